folder: { en: Plerion Extras (English), it: Plerion Extras (Italiano) }
portraits: []
packs:
  rules: { type: JournalEntry, label: { en: Extra Rules, it: Regole extra } }
