folder: occult
type: plerion-extras.gear
entries:
  - key: bone-dust
    name: { en: Bone Dust, it: Polvere d'ossa }
    icon: powder-bag
    system: { price: 10 }
    description:
      en: A pouch of it, for a wizard's rites.
      it: Un sacchetto, per i riti di un mago.

  - key: quicksilver
    name: { en: Quicksilver, it: Mercurio }
    icon: vial
    system: { price: 10 }
    description:
      en: Drink the vial to summon a spirit for ten seconds.
      it: Bevi la fiala per evocare uno spirito per dieci secondi.

  - key: blood
    name: { en: Vial of Blood, it: Fiala di sangue }
    icon: bottled-shadow
    system: { price: 10 }
    description:
      en: Better not to ask whose.
      it: Meglio non chiedere di chi.

  - key: holy-water
    name: { en: Holy Water, it: Acqua santa }
    icon: holy-water
    system: { price: 10 }
    description:
      en: Bless and Vision each use a bottle.
      it: Benedire e Visione ne consumano una boccetta ciascuna.

  - key: incense
    name: { en: Incense, it: Incenso }
    icon: incense
    system: { price: 10 }
    description:
      en: For a cleric's rites.
      it: Per i riti di un chierico.
