folder: { en: Plerion Extras (English), it: Plerion Extras (Italiano) }
portraits: []
packs:
  feats: { type: Item, label: { en: Feats, it: Doti } }
  tables: { type: RollTable, label: { en: Injury Tables, it: Tabelle delle lesioni } }
  rules: { type: JournalEntry, label: { en: Extra Rules, it: Regole extra } }
