folder: trade-goods
type: cargo
entries:
  - key: food
    name: { en: Food, it: Cibo }
    icon: grain
    system: { unit: t, cost: 50 }
    description:
      en: |-
        Grain, tins and frozen protein. From agricultural worlds.
        The price is for a tonne, and 100 t of goods take 1 load.
      it: |-
        Cereali, scatolame e proteine surgelate. Dai mondi agricoli.
        Il prezzo è a tonnellata, e 100 t di merci occupano 1 di carico.

  - key: textiles
    name: { en: Textiles, it: Tessili }
    icon: rolled-cloth
    system: { unit: t, cost: 70 }
    description:
      en: |-
        Bales of fibre and bolts of cloth. From agricultural worlds.
        The price is for a tonne, and 100 t of goods take 1 load.
      it: |-
        Balle di fibra e rotoli di stoffa. Dai mondi agricoli.
        Il prezzo è a tonnellata, e 100 t di merci occupano 1 di carico.

  - key: spirits
    name: { en: Spirits, it: Alcol }
    icon: wine-bottle
    system: { unit: t, cost: 300 }
    description:
      en: |-
        Casks of whatever the locals distil. From agricultural worlds.
        The price is for a tonne, and 100 t of goods take 1 load.
      it: |-
        Botti di ciò che si distilla sul posto. Dai mondi agricoli.
        Il prezzo è a tonnellata, e 100 t di merci occupano 1 di carico.

  - key: luxuries
    name: { en: Luxuries, it: Beni di lusso }
    icon: gem-necklace
    system: { unit: t, cost: 900 }
    description:
      en: |-
        Perfume, art and fine furniture. From central worlds.
        The price is for a tonne, and 100 t of goods take 1 load.
      it: |-
        Profumi, opere d'arte e mobili di pregio. Dai mondi centrali.
        Il prezzo è a tonnellata, e 100 t di merci occupano 1 di carico.

  - key: drugs
    name: { en: Drugs, it: Droghe }
    icon: medicines
    system: { unit: kg, cost: 50 }
    description:
      en: |-
        Medicine on one world, contraband on the next. From industrial worlds.
        The price is for a kilogram, and 100 t of goods take 1 load.
      it: |-
        Medicine su un mondo, contrabbando su quello dopo. Dai mondi industriali.
        Il prezzo è al chilo, e 100 t di merci occupano 1 di carico.

  - key: electronics
    name: { en: Electronics, it: Elettronica }
    icon: circuitry
    system: { unit: kg, cost: 800 }
    description:
      en: |-
        Chips, sensors and spare boards. From industrial worlds.
        The price is for a kilogram, and 100 t of goods take 1 load.
      it: |-
        Chip, sensori e schede di ricambio. Dai mondi industriali.
        Il prezzo è al chilo, e 100 t di merci occupano 1 di carico.

  - key: machinery
    name: { en: Machinery, it: Macchinari }
    icon: gears
    system: { unit: t, cost: 600 }
    description:
      en: |-
        Pumps, tractors and factory tooling. From industrial worlds.
        The price is for a tonne, and 100 t of goods take 1 load.
      it: |-
        Pompe, trattori e macchine utensili. Dai mondi industriali.
        Il prezzo è a tonnellata, e 100 t di merci occupano 1 di carico.

  - key: alloys
    name: { en: Alloys, it: Leghe metalliche }
    icon: metal-bar
    system: { unit: t, cost: 400 }
    description:
      en: |-
        Ingots and plate, ready for the yards. From mining worlds.
        The price is for a tonne, and 100 t of goods take 1 load.
      it: |-
        Lingotti e lamiere, pronti per i cantieri. Dai mondi minerari.
        Il prezzo è a tonnellata, e 100 t di merci occupano 1 di carico.

  - key: weapons
    name: { en: Weapons, it: Armi }
    icon: ammo-box
    system: { unit: kg, cost: 700 }
    description:
      en: |-
        Sealed crates of arms, which interest customs. From industrial worlds.
        The price is for a kilogram, and 100 t of goods take 1 load.
      it: |-
        Casse sigillate di armi, che interessano la dogana. Dai mondi industriali.
        Il prezzo è al chilo, e 100 t di merci occupano 1 di carico.

  - key: raws
    name: { en: Raws, it: Materie prime }
    icon: wood-pile
    system: { unit: t, cost: 120 }
    description:
      en: |-
        Crude oil, timber and bulk chemicals. From mining worlds.
        The price is for a tonne, and 100 t of goods take 1 load.
      it: |-
        Greggio, legname e prodotti chimici sfusi. Dai mondi minerari.
        Il prezzo è a tonnellata, e 100 t di merci occupano 1 di carico.

  - key: ores
    name: { en: Ores, it: Minerali }
    icon: ore
    system: { unit: t, cost: 250 }
    description:
      en: |-
        Rock worth refining. From mining worlds.
        The price is for a tonne, and 100 t of goods take 1 load.
      it: |-
        Roccia che vale la pena raffinare. Dai mondi minerari.
        Il prezzo è a tonnellata, e 100 t di merci occupano 1 di carico.

  - key: artifacts
    name: { en: Artifacts, it: Artefatti }
    icon: glowing-artifact
    system: { unit: each, cost: 50000 }
    description:
      en: |-
        Relics for collectors and museums. From central worlds.
        The price is for one, and they take no load.
      it: |-
        Reperti per collezionisti e musei. Dai mondi centrali.
        Il prezzo è al pezzo, e non occupano carico.
