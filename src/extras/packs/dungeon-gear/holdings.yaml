folder: holdings
type: plerion-extras.gear
entries:
  - key: mule
    name: { en: Mule, it: Mulo }
    icon: donkey
    system: { price: 30 }
    description:
      en: It carries much, and has opinions.
      it: Porta molto e ha le sue opinioni.

  - key: horse
    name: { en: Horse, it: Cavallo }
    icon: horse-head
    system: { price: 100 }
    description:
      en: Good on the road, and no use in a fight.
      it: Buono in viaggio, inutile in battaglia.

  - key: warhorse
    name: { en: Warhorse, it: Cavallo da guerra }
    icon: mounted-knight
    system: { price: 1000 }
    description:
      en: Trained to stand the noise and the blood.
      it: Addestrato a sopportare il frastuono e il sangue.

  - key: cart
    name: { en: Cart, it: Carro }
    icon: old-wagon
    system: { price: 30 }
    description:
      en: The cheapest thing on wheels.
      it: La cosa su ruote che costa meno.

  - key: coach
    name: { en: Coach, it: Diligenza }
    icon: old-wagon
    system: { price: 100 }
    description:
      en: The dearest thing on wheels.
      it: La cosa su ruote che costa di più.

  - key: rowboat
    name: { en: Rowboat, it: Barca a remi }
    icon: canoe
    system: { price: 50 }
    description:
      en: The cheapest thing afloat.
      it: La cosa galleggiante che costa meno.

  - key: galley
    name: { en: Galley, it: Galea }
    icon: galley
    system: { price: 200000 }
    description:
      en: Other ships cost less than this, and more than a rowboat.
      it: Le altre navi costano meno di questa e più di una barca a remi.

  - key: house
    name: { en: House, it: Casa }
    icon: wood-cabin
    system: { price: 1000 }
    description:
      en: A roof of your own.
      it: Un tetto tutto tuo.

  - key: manor
    name: { en: Manor, it: Maniero }
    icon: castle
    system: { price: 100000 }
    description:
      en: Other homes cost less than this, and more than a house.
      it: Le altre dimore costano meno di questa e più di una casa.

  - key: lodging
    name: { en: Night at an Inn, it: Notte in locanda }
    icon: bed
    system: { price: 1 }
    description:
      en: A bed, or part of one.
      it: Un letto, o una sua parte.

  - key: supper
    name: { en: Supper, it: Cena }
    icon: hot-meal
    system: { price: 1 }
    description:
      en: Whatever is in the pot.
      it: Quel che c'è in pentola.

  - key: beer
    name: { en: Beer, it: Birra }
    icon: beer-stein
    system: { price: 1, quantity: 4 }
    description:
      en: A coin buys about four.
      it: Una moneta ne paga circa quattro.
