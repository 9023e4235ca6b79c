type: talent
entries:
  - key: ergokinesis
    name: { en: Ergokinesis, it: Ergocinesi }
    icon: lightning-arc
    system: { wilCost: { kind: dice, formula: 1d6, unit: use }, damage: d6, damageType: energy, tags: [blast] }
    description:
      en: |
        Steer the flow of energy, or release it as a weapon.
        House rule: as an attack it deals d6 to everyone in the blast.
      it: |
        Dirigi il flusso dell'energia, o la liberi come arma.
        Regola della casa: come attacco infligge d6 a chiunque sia nell'esplosione.

  - key: levitation
    name: { en: Levitation, it: Levitazione }
    icon: meditation
    system: { wilCost: { kind: per-unit, amount: 1, every: 1, unit: minute } }
    description:
      en: Float yourself or anything else, up to 100 kg for each point of your current WIL.
      it: Fai fluttuare te stesso o qualsiasi cosa, fino a 100 kg per punto di VOL attuale.

  - key: materialization
    name: { en: Materialization, it: Materializzazione }
    icon: cubeforce
    system: { wilCost: { kind: dice, formula: 2d6, unit: use } }
    description:
      en: Call an object out of nothing, as large as a small vehicle. It lasts a minute for each point of your current WIL.
      it: Fai apparire dal nulla un oggetto, grande fino a un piccolo veicolo. Dura un minuto per punto di VOL attuale.

  - key: mending
    name: { en: Mending, it: Risanamento }
    icon: healing
    system: { wilCost: { kind: dice, formula: 2d6, unit: use }, mends: true }
    description:
      en: Heal someone at once, restoring all their STR and HP.
      it: Guarisci qualcuno all'istante, ripristinandone tutta la FOR e i PF.

  - key: petrification
    name: { en: Petrification, it: Pietrificazione }
    icon: stone-bust
    system: { wilCost: { kind: half-base } }
    description:
      en: Turn a thing or a person to stone, for up to a day for each point of your current WIL.
      it: Tramuti in pietra un oggetto o una persona, fino a un giorno per punto di VOL attuale.

  - key: psychic-surgery
    name: { en: Psychic Surgery, it: Chirurgia Psichica }
    icon: scalpel-strike
    system: { wilCost: { kind: dice, formula: 2d6, unit: use } }
    description:
      en: Operate with blades of thought, which can work inside a body without opening it.
      it: Operi con lame di pensiero, capaci di agire dentro un corpo senza aprirlo.

  - key: psychokinesis
    name: { en: Psychokinesis, it: Psicocinesi }
    icon: magic-palm
    system: { wilCost: { kind: dice, formula: 1d6, unit: use } }
    description:
      en: Move and handle anything that you can see, without touching it.
      it: Muovi e manovri senza toccarla qualsiasi cosa tu veda.

  - key: pyrokinesis
    name: { en: Pyrokinesis, it: Pirocinesi }
    icon: fire-ray
    system: { wilCost: { kind: dice, formula: 1d6, unit: use }, damage: d6, damageType: energy, tags: [blast] }
    description:
      en: |
        Command flame and heat, or hurl them as a weapon.
        House rule: as an attack it deals d6 to everyone in the blast.
      it: |
        Comandi fiamme e calore, o li scagli come arma.
        Regola della casa: come attacco infligge d6 a chiunque sia nell'esplosione.

  - key: shapeshifting
    name: { en: Shapeshifting, it: Mutaforma }
    icon: transform
    system: { wilCost: { kind: half-base } }
    description:
      en: Become anything of your own mass. Whether you can change back depends on what you became.
      it: Diventi qualsiasi cosa abbia la tua massa. Poter tornare indietro dipende dalla forma assunta.

  - key: teleportation
    name: { en: Teleportation, it: Teletrasporto }
    icon: teleport
    system: { wilCost: { kind: per-unit, amount: 1, every: 1000, unit: km } }
    description:
      en: Go, with what you wear, to a place that you see by eye or by [Clairvoyance](talents/clairvoyance).
      it: Ti trasporti, con ciò che indossi, in un luogo che vedi con gli occhi o con la [Chiaroveggenza](talents/clairvoyance).
