folder: tools
type: plerion-extras.gear
entries:
  - key: crowbar
    name: { en: Crowbar, it: Piede di porco }
    icon: crowbar
    system: { price: 5 }
    description:
      en: The loud kind of key.
      it: Una chiave di quelle rumorose.

  - key: hatchet
    name: { en: Hatchet, it: Accetta }
    icon: hatchet
    system: { price: 5 }
    description:
      en: For firewood and stuck doors.
      it: Per la legna e le porte incastrate.

  - key: animal-trap
    name: { en: Animal Trap, it: Tagliola }
    icon: wolf-trap
    system: { price: 5 }
    description:
      en: It catches small game.
      it: Cattura la piccola selvaggina.

  - key: lockpicks
    name: { en: Lockpicks, it: Grimaldelli }
    icon: lockpicks
    system: { price: 5 }
    description:
      en: The quiet kind of key.
      it: Una chiave di quelle silenziose.

  - key: pen-and-ink
    name: { en: Pen and Ink, it: Penna e inchiostro }
    icon: quill-ink
    system: { price: 5 }
    description:
      en: For maps, contracts and last words.
      it: Per mappe, contratti e ultime volontà.

  - key: fishing-rod
    name: { en: Fishing Rod, it: Canna da pesca }
    icon: fishing-pole
    system: { price: 5 }
    description:
      en: With line and hooks.
      it: Con lenza e ami.

  - key: shovel
    name: { en: Shovel, it: Pala }
    icon: spade
    system: { price: 5 }
    description:
      en: It digs things up, and buries them.
      it: Dissotterra e sotterra.

  - key: grappling-hook
    name: { en: Grappling Hook, it: Rampino }
    icon: grapple
    system: { price: 5 }
    description:
      en: The rope is sold apart.
      it: La corda si compra a parte.

  - key: pickaxe
    name: { en: Pickaxe, it: Piccone }
    icon: mining
    system: { price: 5 }
    description:
      en: For when there is no door.
      it: Per quando la porta non c'è.

  - key: folding-pole
    name: { en: Folding Pole, it: Pertica pieghevole }
    icon: bo
    system: { price: 5 }
    description:
      en: Let it touch the floor before you do.
      it: Falle toccare il pavimento prima di te.
