type: creature
entries:
  - key: thief
    name: { en: Thief, it: Ladro }
    icon: robber
    system: { hp: 2, armor: 0, abilities: { str: 8, dex: 14, wil: 12 } }
    description: { en: To be written., it: Da scrivere. }
