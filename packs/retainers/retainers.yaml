type: character
entries:
  - key: manservant
    name: { en: Manservant, it: Servitore }
    icon: bow-tie
    system:
      assistant: true
      hp: 2
      abilities: { str: 12, dex: 10, wil: 10 }
    description:
      en: A discreet attendant, who carries the bags and keeps the family's secrets.
      it: Un domestico discreto, che porta i bagagli e custodisce i segreti di famiglia.
    notes:
      en: |
        He serves a [Highborn](archetypes/highborn).
        House rule: his DEX and WIL are 10.
      it: |
        È al servizio di un [Nobile](archetypes/highborn).
        Regola della casa: ha 10 in DES e in VOL.
    items:
      - copy: equipment/knife
      - copy: equipment/rations
      - copy: equipment/personal-comms
