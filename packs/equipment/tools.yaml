folder: tools
type: gear
entries:
  - key: combat-engineering-toolkit
    name: { en: Combat Engineering Toolkit, it: Kit di strumenti da geniere }
    icon: trench-spade
    system: { cost: 500, slots: 2 }
    description:
      en: Spades, cutters and probes, for digging in, breaching a wall or clearing a minefield.
      it: Pale, cesoie e sonde, per trincerarsi, aprire una breccia o bonificare un campo minato.

  - key: duct-tape
    name: { en: Duct Tape, it: Nastro adesivo }
    icon: bandage-roll
    system: { cost: 5, quantity: 2, bundle: 2 }
    description:
      en: Patches a hose, binds a prisoner, holds a ship together until port. Two rolls share a slot.
      it: Rattoppa un tubo, lega un prigioniero, tiene insieme una nave fino al porto. Due rotoli occupano uno spazio.

  - key: laser-drill
    name: { en: Laser Drill, it: Trapano laser }
    icon: drill
    system: { cost: 200 }
    description:
      en: Bores a narrow hole through rock, ice or a lock, given time.
      it: Apre un foro sottile in roccia, ghiaccio o serrature, se ne ha il tempo.

  - key: laser-cutter
    name: { en: Laser Cutter, it: Taglierina laser }
    icon: laser-sparks
    system: { cost: 200 }
    description:
      en: Slices through hatches, bars and hull plate, slowly and very brightly.
      it: Taglia portelli, sbarre e lamiere, lentamente e con molta luce.

  - key: toolkit
    name: { en: Toolkit, it: Kit di strumenti }
    icon: toolbox
    system: { cost: 400 }
    description:
      en: The tools of one trade. Choose mechanical, engineering, starship or weapon, and add it to the name.
      it: Gli attrezzi di un mestiere. Scegli tra meccanico, ingegneria, astronave e arma, e aggiungilo al nome.

  - key: portable-micro-fusion-generator
    name: { en: Portable Micro-fusion Generator, it: Generatore di microfusione portatile }
    icon: power-generator
    system: { cost: 11000, slots: 2 }
    description:
      en: Powers a camp, a workshop or a dead ship's doors, far from any grid.
      it: Alimenta un campo, un'officina o le porte di un relitto, lontano da ogni rete.
