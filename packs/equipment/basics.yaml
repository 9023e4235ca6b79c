folder: basics
type: gear
entries:
  - key: rations
    name: { en: Rations, it: Razioni }
    icon: canned-fish
    system: { cost: null, quantity: 3, bundle: 3, food: true }
    description:
      en: Food and water for three days, one portion a day. Going without leaves you deprived.
      it: Cibo e acqua per tre giorni, una porzione al giorno. Chi resta senza è deprivato.

  - key: clothing
    name: { en: Clothing, it: Vestiario }
    icon: clothes
    system: { cost: null }
    description:
      en: "A spare outfit: something clean for the starport, or a way to pass for a local."
      it: "Un cambio d'abito: qualcosa di pulito per lo spazioporto, o un modo per passare per uno del posto."

  - key: backpack
    name: { en: Backpack, it: Zaino }
    icon: light-backpack
    system: { cost: null, slots: 0, extraSlots: 2 }
    description:
      en: |
        A rugged pack that leaves the hands free.
        House rule: it takes no slot and adds two. Only one backpack counts.
      it: |
        Uno zaino robusto che lascia le mani libere.
        Regola della casa: non occupa spazi e ne aggiunge due. Conta un solo zaino.

  - key: pouch
    name: { en: Pouch, it: Borsello }
    icon: knapsack
    system: { cost: null, slots: 0, extraSlots: 1 }
    description:
      en: |
        A belt pouch for whatever must stay within reach.
        House rule: it takes no slot and adds one. Only one pouch counts.
      it: |
        Un borsello da cintura per ciò che deve restare a portata di mano.
        Regola della casa: non occupa spazi e ne aggiunge uno. Conta un solo borsello.
