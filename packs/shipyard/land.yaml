folder: land
type: vehicle
entries:
  - key: amphibious-vehicle
    name: { en: Amphibious Vehicle, it: Veicolo Anfibio }
    icon: flatbed-covered
    system:
      size: medium
      terrain: land
      hp: 3
      armor: 1
      abilities: { int: 11, eng: 9, sys: 8 }
      price: 50000
      fuel: 1200
    description:
      en: A sealed truck that swims rivers and lakes.
      it: Un camion stagno che attraversa a nuoto fiumi e laghi.
    notes:
      en: "House rule: every value but the price. Its fuel lasts 300 km."
      it: "Regola della casa: tutti i valori tranne il prezzo. Il carburante basta per 300 km."

  - key: apc
    name: { en: APC, it: APC }
    icon: apc
    system:
      size: medium
      terrain: land
      hp: 5
      armor: 2
      abilities: { int: 14, eng: 9, sys: 10 }
      price: 350000
      fuel: 1600
    description:
      en: Takes a squad through gunfire, behind steel.
      it: Porta una squadra attraverso il fuoco nemico, dietro l'acciaio.
    notes:
      en: "House rule: every value but the price. Its fuel lasts 400 km."
      it: "Regola della casa: tutti i valori tranne il prezzo. Il carburante basta per 400 km."
    items:
      - key: machine-gun
        name: { en: Machine Gun, it: Mitragliatrice }
        icon: minigun
        system: { damage: d8, form: turret, damageType: kinetic, slots: 1 }
        description:
          en: |-
            It turns on a ring above the roof hatch.
            House rule: the book gives this vehicle no weapon.
          it: |-
            Ruota su un anello sopra la botola.
            Regola della casa: il manuale non dà armi a questo veicolo.

  - key: bicycle
    name: { en: Bicycle, it: Bicicletta }
    icon: dutch-bike
    system:
      size: small
      terrain: land
      hp: 1
      armor: 0
      abilities: { int: 4, eng: 8, sys: 3 }
      price: 800
      fuel: 0
    description:
      en: Quiet, light, and runs on breakfast.
      it: Silenziosa, leggera, e va a colazione.
    notes:
      en: "House rule: every value but the price. It needs no fuel."
      it: "Regola della casa: tutti i valori tranne il prezzo. Non ha bisogno di carburante."

  - key: combat-walker
    name: { en: Combat Walker, it: Camminatore da combattimento }
    icon: battle-mech
    system:
      size: medium
      terrain: land
      hp: 6
      armor: 3
      abilities: { int: 15, eng: 10, sys: 12 }
      price: 800000
      fuel: 1200
    description:
      en: A gun on legs, for ground that stops tracks.
      it: Un cannone con le gambe, per i terreni che fermano i cingoli.
    notes:
      en: "House rule: every value but the price. Its fuel lasts 300 km."
      it: "Regola della casa: tutti i valori tranne il prezzo. Il carburante basta per 300 km."
    items:
      - key: autocannon
        name: { en: Autocannon, it: Cannone automatico }
        icon: cannon-shot
        system: { damage: d10, form: forward, damageType: kinetic, slots: 1 }
        description:
          en: |-
            The walker turns to aim it.
            House rule: the book gives this vehicle no weapon.
          it: |-
            Per puntarlo si gira tutto il camminatore.
            Regola della casa: il manuale non dà armi a questo veicolo.

  - key: ground-car
    name: { en: Ground Car, it: Automobile }
    icon: city-car
    system:
      size: small
      terrain: land
      hp: 2
      armor: 0
      abilities: { int: 9, eng: 11, sys: 9 }
      price: 40000
      fuel: 800
    description:
      en: Four seats and a boot. It draws no attention.
      it: Quattro posti e un bagagliaio. Non dà nell'occhio.
    notes:
      en: "House rule: every value but the price. Its fuel lasts 400 km."
      it: "Regola della casa: tutti i valori tranne il prezzo. Il carburante basta per 400 km."

  - key: half-track-atv
    name: { en: Half Track ATV, it: Mezzo cingolato ATV }
    icon: flatbed
    system:
      size: medium
      terrain: land
      hp: 4
      armor: 1
      abilities: { int: 13, eng: 9, sys: 9 }
      price: 200000
      fuel: 1600
    description:
      en: Hauls people and gear through mud, sand and snow.
      it: Trasporta persone e attrezzi tra fango, sabbia e neve.
    notes:
      en: "House rule: every value but the price. Its fuel lasts 400 km."
      it: "Regola della casa: tutti i valori tranne il prezzo. Il carburante basta per 400 km."

  - key: marauder
    name: { en: Marauder, it: Fuoristrada }
    icon: jeep
    system:
      size: small
      terrain: land
      hp: 3
      armor: 1
      abilities: { int: 11, eng: 12, sys: 7 }
      price: 25000
      fuel: 800
    description:
      en: An open off-roader with a roll cage and scrap plating.
      it: Un mezzo scoperto da sterrato, con roll-bar e lamiere di recupero.
    notes:
      en: "House rule: every value but the price. Its fuel lasts 400 km."
      it: "Regola della casa: tutti i valori tranne il prezzo. Il carburante basta per 400 km."

  - key: motorcycle
    name: { en: Motorcycle, it: Motociclo }
    icon: full-motorcycle-helmet
    system:
      size: small
      terrain: land
      hp: 1
      armor: 0
      abilities: { int: 6, eng: 14, sys: 7 }
      price: 20000
      fuel: 400
    description:
      en: Carries two through gaps that no car can follow.
      it: Porta due persone dove nessuna auto può seguirle.
    notes:
      en: "House rule: every value but the price. Its fuel lasts 200 km."
      it: "Regola della casa: tutti i valori tranne il prezzo. Il carburante basta per 200 km."

  - key: riot-tank
    name: { en: Riot Tank, it: Carro antisommossa }
    icon: tank
    system:
      size: medium
      terrain: land
      hp: 5
      armor: 3
      abilities: { int: 14, eng: 7, sys: 9 }
      price: 210000
      fuel: 800
    description:
      en: Built to clear streets and shrug off what is thrown from them.
      it: Fatto per sgombrare le strade e incassare ciò che ne arriva.
    notes:
      en: "House rule: every value but the price. Its fuel lasts 200 km."
      it: "Regola della casa: tutti i valori tranne il prezzo. Il carburante basta per 200 km."
    items:
      - key: riot-cannon
        name: { en: Riot Cannon, it: Cannone antisommossa }
        icon: turret
        system: { damage: d8, form: turret, damageType: crushing, slots: 1 }
        description:
          en: |-
            It fires heavy baton rounds.
            House rule: the book gives this vehicle no weapon.
          it: |-
            Spara pesanti proiettili di gomma.
            Regola della casa: il manuale non dà armi a questo veicolo.

  - key: tracked-explorer
    name: { en: Tracked Explorer, it: Esploratore cingolato }
    icon: tank-tread
    system:
      size: large
      terrain: land
      hp: 6
      armor: 2
      abilities: { int: 15, eng: 7, sys: 13 }
      price: 400000
      fuel: 4800
    description:
      en: A sealed base camp on tracks, for weeks in the wild.
      it: Un campo base stagno su cingoli, per settimane lontano da tutto.
    notes:
      en: "House rule: every value but the price. Its fuel lasts 800 km."
      it: "Regola della casa: tutti i valori tranne il prezzo. Il carburante basta per 800 km."
