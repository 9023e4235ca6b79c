# The packs, in sidebar order. Each is built from the folder of its name, once per language (docs/content.md).

folder: { en: Plerion (English), it: Plerion (italiano) }

packs:
  equipment:
    type: Item
    label: { en: Equipment, it: Equipaggiamento }
  cybernetics:
    type: Item
    label: { en: Cybernetics, it: Cibernetica }
  talents:
    type: Item
    label: { en: Psionic Talents, it: Talenti psionici }
  bestiary:
    type: Actor
    label: { en: Bestiary, it: Bestiario }
    hidden: true

# Tokens for player characters, which get the teal ring.
portraits:
  - astronaut-helmet
  - cyborg-face
  - alien-stare
  - robot-helmet
