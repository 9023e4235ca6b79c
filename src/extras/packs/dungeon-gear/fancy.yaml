folder: fancy
type: plerion-extras.gear
entries:
  - key: mirror
    name: { en: Mirror, it: Specchio }
    icon: mirror-mirror
    system: { price: 20 }
    description:
      en: It looks round corners.
      it: Guarda dietro gli angoli.

  - key: lantern
    name: { en: Lantern, it: Lanterna }
    icon: old-lantern
    system: { price: 20 }
    description:
      en: It burns [oil](dungeon-gear/lamp-oil).
      it: Brucia [olio](dungeon-gear/lamp-oil).

  - key: spyglass
    name: { en: Spyglass, it: Cannocchiale }
    icon: spyglass
    system: { price: 20 }
    description:
      en: See trouble while it is still small.
      it: Per vedere i guai finché sono piccoli.

  - key: hourglass
    name: { en: Hourglass, it: Clessidra }
    icon: hourglass
    system: { price: 20 }
    description:
      en: It keeps time where there is no sun.
      it: Misura il tempo dove non c'è sole.

  - key: board-game
    name: { en: Board Game, it: Gioco da tavolo }
    icon: chess-knight
    system: { price: 20 }
    description:
      en: For long watches.
      it: Per i lunghi turni di guardia.

  - key: fine-clothes
    name: { en: Fine Clothes, it: Abiti eleganti }
    icon: cloak
    system: { price: 20 }
    description:
      en: They open the front door.
      it: Aprono la porta principale.

  - key: holy-symbol
    name: { en: Holy Symbol, it: Simbolo sacro }
    icon: holy-symbol
    system: { price: 20 }
    description:
      en: What a cleric holds up to turn the unholy.
      it: Ciò che un chierico alza per scacciare gli empi.
