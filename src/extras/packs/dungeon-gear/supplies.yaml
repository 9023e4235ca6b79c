folder: supplies
type: plerion-extras.gear
entries:
  - key: rope
    name: { en: Rope, it: Corda }
    icon: rope-coil
    system: { price: 2 }
    description:
      en: Twenty feet of it.
      it: Ne hai venti piedi.

  - key: iron-spike
    name: { en: Iron Spike, it: Chiodo di ferro }
    icon: nails
    system: { price: 2 }
    description:
      en: It wedges a door or holds a rope.
      it: Blocca una porta o regge una corda.

  - key: chalk
    name: { en: Chalk, it: Gesso }
    icon: chalk-outline-murder
    system: { price: 2 }
    description:
      en: For marking the way back.
      it: Per segnare la via del ritorno.

  - key: paper
    name: { en: Sheet of Paper, it: Foglio di carta }
    icon: scroll-unfurled
    system: { price: 2 }
    description:
      en: Room for one map.
      it: Ci sta una mappa.

  - key: tinderbox
    name: { en: Tinderbox, it: Acciarino }
    icon: flint-spark
    system: { price: 2 }
    description:
      en: Flint, steel and dry moss.
      it: Selce, acciaio e muschio secco.

  - key: torches
    name: { en: Torches, it: Torce }
    icon: torch
    system: { price: 2, quantity: 4 }
    description:
      en: Sold in fours.
      it: Si vendono a quattro a quattro.

  - key: tent
    name: { en: Tent, it: Tenda }
    icon: camping-tent
    system: { price: 2 }
    description:
      en: It keeps off most of the rain.
      it: Tiene fuori quasi tutta la pioggia.

  - key: dice
    name: { en: Dice, it: Dadi }
    icon: rolling-dices
    system: { price: 2 }
    description:
      en: Honest ones, the seller swears.
      it: Onesti, giura il venditore.

  - key: caltrops
    name: { en: Caltrops, it: Triboli }
    icon: caltrops
    system: { price: 2 }
    description:
      en: Scatter them to slow a pursuer.
      it: Spargili per rallentare chi ti insegue.

  - key: bandages
    name: { en: Bandages, it: Bende }
    icon: bandage-roll
    system: { price: 2 }
    description:
      en: Clean linen, for now.
      it: Lino pulito, per ora.

  - key: rations
    name: { en: Rations, it: Razioni }
    icon: sliced-bread
    system: { price: 2 }
    description:
      en: Food for a day. A rest uses one.
      it: Cibo per un giorno. Un riposo ne consuma una.

  - key: waterskin
    name: { en: Waterskin, it: Otre }
    icon: water-flask
    system: { price: 2 }
    description:
      en: A rest needs one to drink from.
      it: Per riposare ne serve uno da cui bere.

  - key: lamp-oil
    name: { en: Lamp Oil, it: Olio da lampada }
    icon: round-bottom-flask
    system: { price: 20, damage: d6+1 }
    description:
      en: The flask fills a lantern ten times. Set alight, it does its damage every round for 3 rounds.
      it: La fiasca riempie dieci volte una lanterna. Incendiato, infligge il suo danno a ogni round per 3 round.
