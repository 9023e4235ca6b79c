folder: { en: Plerion Extras (English), it: Plerion Extras (Italiano) }
# The adventurers' and hirelings' tokens, which get the teal ring.
portraits:
  [
    barbarian,
    cloak-dagger,
    monk-face,
    wizard-face,
    bowman,
    hooded-assassin,
    torch,
    compass,
    spears,
    archer,
    visored-helm,
  ]
packs:
  feats: { type: Item, label: { en: Feats, it: Doti } }
  tables: { type: RollTable, label: { en: Injury Tables, it: Tabelle delle lesioni } }
  dungeon-gear: { type: Item, label: { en: Dungeon Gear, it: Equipaggiamento da dungeon } }
  spirits: { type: Item, label: { en: Dungeon Spirits, it: Spiriti da dungeon } }
  hirelings: { type: Actor, label: { en: Dungeon Hirelings, it: Gregari da dungeon } }
  dungeon-foes: { type: Actor, label: { en: Dungeon Foes, it: Nemici da dungeon }, hidden: true }
  tpk: { type: RollTable, label: { en: TPK Locations and Loot, it: Luoghi e bottino di TPK } }
  rules: { type: JournalEntry, label: { en: Extra Rules, it: Regole extra } }
