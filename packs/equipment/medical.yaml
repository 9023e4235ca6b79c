folder: medical
type: gear
entries:
  - key: first-aid-kit
    name: { en: First Aid Kit, it: Kit di pronto soccorso }
    icon: first-aid-kit
    system: { cost: 100, heal: d4, uses: { value: 3, max: 3 } }
    description:
      en: |
        Dressings and painkillers. One use restores d4 HP.
        House rule: it has three uses.
      it: |
        Bende e antidolorifici. Un uso ripristina d4 PF.
        Regola della casa: ha tre usi.

  - key: surgical-medikit
    name: { en: Surgical Medikit, it: Medikit chirurgico }
    icon: scalpel
    system: { cost: 4000, slots: 2, heal: d8, uses: { value: 3, max: 3 } }
    description:
      en: |
        An operating theatre in a case. One use restores d8 HP.
        House rule: it has three uses.
      it: |
        Una sala operatoria in valigia. Un uso ripristina d8 PF.
        Regola della casa: ha tre usi.

  - key: trauma-medikit
    name: { en: Trauma Medikit, it: Kit medico traumatologico }
    icon: defibrilate
    system: { cost: 500, slots: 2, heal: "1", healOnlyAtZero: true, uses: { value: 3, max: 3 } }
    description:
      en: |
        For when nothing is left: one use restores 1 HP to someone at 0.
        House rule: it has three uses.
      it: |
        Per i casi estremi: un uso ripristina 1 PF a chi è a 0.
        Regola della casa: ha tre usi.
