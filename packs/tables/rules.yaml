folder: rules
entries:
  - key: psionic-talents
    name: { en: Psionic Talents, it: Talenti psionici }
    icon: psychic-waves
    formula: 1d20
    description:
      en: Roll once for each talent of a new psion, and again on a repeat.
      it: Tira una volta per ogni talento di un nuovo psionico, e tira di nuovo in caso di doppione.
    rows:
      - { roll: 1, en: Astral Projection, it: Proiezione astrale, item: talents/astral-projection }
      - { roll: 2, en: Clairvoyance, it: Chiaroveggenza, item: talents/clairvoyance }
      - { roll: 3, en: Dreamwalking, it: Camminasogni, item: talents/dreamwalking }
      - { roll: 4, en: Ergokinesis, it: Ergocinesi, item: talents/ergokinesis }
      - { roll: 5, en: Levitation, it: Levitazione, item: talents/levitation }
      - { roll: 6, en: Materialization, it: Materializzazione, item: talents/materialization }
      - { roll: 7, en: Mending, it: Risanamento, item: talents/mending }
      - { roll: 8, en: Petrification, it: Pietrificazione, item: talents/petrification }
      - { roll: 9, en: Precognition, it: Precognizione, item: talents/precognition }
      - { roll: 10, en: Psychic Surgery, it: Chirurgia Psichica, item: talents/psychic-surgery }
      - { roll: 11, en: Psychokinesis, it: Psicocinesi, item: talents/psychokinesis }
      - { roll: 12, en: Psychometry, it: Psicometria, item: talents/psychometry }
      - { roll: 13, en: Pyrokinesis, it: Pirocinesi, item: talents/pyrokinesis }
      - { roll: 14, en: Retrocognition, it: Retrocognizione, item: talents/retrocognition }
      - { roll: 15, en: Shapeshifting, it: Mutaforma, item: talents/shapeshifting }
      - { roll: 16, en: Telesthesia, it: Telestesia, item: talents/telesthesia }
      - { roll: 17, en: Telepathy, it: Telepatia, item: talents/telepathy }
      - { roll: 18, en: Teleportation, it: Teletrasporto, item: talents/teleportation }
      - { roll: 19, en: Thought Control, it: Controllo del pensiero, item: talents/thought-control }
      - { roll: 20, en: Xenoglossy, it: Xenoglossia, item: talents/xenoglossy }

  - key: scars
    name: { en: Scars, it: Cicatrici }
    icon: scar-wound
    formula: 1d12
    description:
      en: "When a hit leaves a player character at exactly 0 HP, do not roll: read the row that matches the damage taken. See [what each scar does](rules/danger/scars)."
      it: "Quando un colpo lascia un personaggio giocante a 0 PF esatti, non tirare: leggi la riga pari al danno subito. Vedi [gli effetti di ogni cicatrice](rules/danger/scars)."
    rows:
      - { roll: 1, en: Lasting Scar, it: Cicatrice Duratura, next: scar-location }
      - { roll: 2, en: Rattling Blow, it: Colpo sferzante }
      - { roll: 3, en: Walloped, it: Sbattuto }
      - { roll: 4, en: Broken Limb, it: Arto spezzato, next: broken-limb-location }
      - { roll: 5, en: Diseased, it: Malato }
      - { roll: 6, en: Reorienting Head Wound, it: Ferita alla Testa disorientante, next: head-wound-ability }
      - { roll: 7, en: Hamstrung, it: Azzoppato }
      - { roll: 8, en: Deafened, it: Assordato }
      - { roll: 9, en: Re-brained, it: Traumatizzato }
      - { roll: 10, en: Sundered, it: Mutilato }
      - { roll: 11, en: Mortal Wound, it: Ferita mortale }
      - { roll: 12, en: Doomed, it: Condannato }

  - key: scar-location
    name: { en: Scar Location, it: Posizione della cicatrice }
    icon: stitched-wound
    formula: 1d6
    description:
      en: Roll after a Lasting Scar, to see where the mark is.
      it: Tira dopo una Cicatrice Duratura, per sapere dove resta il segno.
    rows:
      - { roll: 1, en: Neck, it: Collo }
      - { roll: 2, en: Hands, it: Mani }
      - { roll: 3, en: Eye, it: Occhio }
      - { roll: 4, en: Chest, it: Petto }
      - { roll: 5, en: Legs, it: Gambe }
      - { roll: 6, en: Ear, it: Orecchio }

  - key: broken-limb-location
    name: { en: Broken Limb Location, it: Arto spezzato }
    icon: broken-bone
    formula: 1d6
    description:
      en: Roll after a Broken Limb, to see which bone gave way.
      it: Tira dopo un Arto spezzato, per sapere quale osso ha ceduto.
    rows:
      - { roll: 1-2, en: Leg, it: Gamba }
      - { roll: 3-4, en: Arm, it: Braccio }
      - { roll: 5, en: Rib, it: Costola }
      - { roll: 6, en: Skull, it: Cranio }

  - key: head-wound-ability
    name: { en: Head Wound Ability, it: Abilità della ferita alla testa }
    icon: head-shot
    formula: 1d6
    description:
      en: Roll after a Reorienting Head Wound, for the ability that may improve.
      it: Tira dopo una Ferita alla Testa disorientante, per la caratteristica che può migliorare.
    rows:
      - { roll: 1-2, en: STR, it: FOR }
      - { roll: 3-4, en: DEX, it: DES }
      - { roll: 5-6, en: WIL, it: VOL }

  - key: reactions
    name: { en: Reactions, it: Reazioni }
    icon: shaking-hands
    formula: 2d6
    description:
      en: Roll when the crew meets someone whose attitude is in doubt.
      it: Tira quando l'equipaggio incontra qualcuno dall'atteggiamento incerto.
    rows:
      - { roll: 2, en: Hostile, it: Ostile }
      - { roll: 3-5, en: Wary, it: Prudente }
      - { roll: 6-8, en: Curious, it: Curioso }
      - { roll: 9-11, en: Kind, it: Gentile }
      - { roll: 12, en: Helpful, it: Disponibile }

  - key: vehicle-reactions
    name: { en: Vehicle Reactions, it: Reazioni dei veicoli }
    icon: radar-dish
    formula: 2d6
    description:
      en: Roll when the crew meets a ship or vehicle whose intentions are in doubt.
      it: Tira quando l'equipaggio incontra una nave o un veicolo dalle intenzioni incerte.
    rows:
      - { roll: 2, en: Hostile, it: Ostile }
      - { roll: 3-5, en: Wary, it: Prudente }
      - { roll: 6-8, en: Curious, it: Curioso }
      - { roll: 9-11, en: Kind, it: Gentile }
      - { roll: 12, en: Helpful, it: Disponibile }

  - key: vehicle-effects
    name: { en: Vehicle Effects, it: Effetti sul veicolo }
    icon: burning-dot
    formula: 1d6
    description:
      en: Roll when a hit leaves a ship or vehicle at exactly 0 hull.
      it: Tira quando un colpo lascia una nave o un veicolo a 0 punti scafo esatti.
    rows:
      - roll: 1
        key: module-disabled
        en: "Module disabled: a secondary module is out until it is repaired"
        it: "Modulo fuori uso: un modulo secondario resta spento fino alla riparazione"
      - roll: 2
        key: weapon-disabled
        en: "Weapon disabled: one weapon is silent until it is repaired"
        it: "Arma fuori uso: un'arma tace fino alla riparazione"
      - roll: 3
        key: fire-on-board
        en: "Fire on board: until it is out, d6 damage a round to the unprotected who are in it or fighting it"
        it: "Incendio a bordo: finché arde, d6 danni a round a chi ci sta dentro o lo affronta senza difese"
        damage: d6
        per: round
      - roll: 4
        key: engines-hit
        en: "Engines hit: no manoeuvring until they are repaired, and anything airborne starts to fall"
        it: "Motori colpiti: niente manovre fino alla riparazione, e ciò che è in aria comincia a precipitare"
      - roll: 5
        key: hull-breach
        en: "Hull breach: until it is sealed, those nearby face the vacuum or the air outside"
        it: "Breccia nello scafo: finché resta aperta, chi è vicino è esposto al vuoto o all'aria esterna"
      - roll: 6
        key: controls-explode
        en: "Controls explode: whoever is at them makes a DEX save or takes d6 damage"
        it: "Comandi esplosi: chi li manovra supera un tiro salvezza su DES o subisce d6 danni"
        damage: d6
        save: dex

  - key: die-of-fate
    name: { en: Die of Fate, it: Dado del Fato }
    icon: perspective-dice-six-faces-random
    formula: 1d6
    description:
      en: Roll when only luck can settle what happens next.
      it: Tira quando solo la sorte può decidere che cosa succede.
    rows:
      - { roll: 1-3, en: Bad luck, it: Sfortuna }
      - { roll: 4-6, en: Good luck, it: Fortuna }
