entries:
  - key: hit-location
    name: { en: "Hit Location", it: "Zona colpita" }
    icon: targeting
    formula: 1d10
    description:
      en: "House rule: where a construct is hit."
      it: "Regola della casa: dove viene colpito un costrutto."
    rows:
      - { roll: 1-2, key: head, en: "Head", it: "Testa", next: area-head }
      - { roll: 3-4, key: gripping, en: "Gripping limb", it: "Arto prensile", next: area-gripping }
      - { roll: 5-7, key: body, en: "Body", it: "Corpo", next: area-body }
      - { roll: 8-10, key: bearing, en: "Bearing limb", it: "Arto portante", next: area-bearing }

  - key: area-head
    name: { en: "Sub-area: Head", it: "Sottozona: Testa" }
    icon: targeting
    formula: 1d10
    description:
      en: "The part of this location that is hit."
      it: "La parte di questa zona che viene colpita."
    rows:
      - { roll: 1-4, key: surface, en: "Surface", it: "Superficie", next: injury-surface }
      - { roll: 5-8, key: joint, en: "Jointed segment", it: "Segmento articolato", next: injury-joint }
      - { roll: 9-10, key: innards, en: "Innards", it: "Parti interne", next: injury-head-innards }

  - key: area-gripping
    name: { en: "Sub-area: Gripping limb", it: "Sottozona: Arto prensile" }
    icon: targeting
    formula: 1d10
    description:
      en: "The part of this location that is hit."
      it: "La parte di questa zona che viene colpita."
    rows:
      - { roll: 1-4, key: surface, en: "Surface", it: "Superficie", next: injury-surface }
      - { roll: 5-8, key: joint, en: "Jointed segment", it: "Segmento articolato", next: injury-joint }
      - { roll: 9-10, key: grip, en: "Gripping part", it: "Parte prensile", next: injury-grip }

  - key: area-body
    name: { en: "Sub-area: Body", it: "Sottozona: Corpo" }
    icon: targeting
    formula: 1d10
    description:
      en: "The part of this location that is hit."
      it: "La parte di questa zona che viene colpita."
    rows:
      - { roll: 1-6, key: surface, en: "Surface", it: "Superficie", next: injury-surface }
      - { roll: 7-10, key: innards, en: "Innards", it: "Parti interne", next: injury-body-innards }

  - key: area-bearing
    name: { en: "Sub-area: Bearing limb", it: "Sottozona: Arto portante" }
    icon: targeting
    formula: 1d10
    description:
      en: "The part of this location that is hit. For a bearing segment, go on to [crush](tables/injury-support-crush) or [cut and pierce](tables/injury-support-cut)."
      it: "La parte di questa zona che viene colpita. Per un segmento portante, prosegui con [schiacciamento](tables/injury-support-crush) o [taglio e punta](tables/injury-support-cut)."
    rows:
      - { roll: 1-4, key: surface, en: "Surface", it: "Superficie", next: injury-surface }
      - { roll: 5-8, key: joint, en: "Jointed segment", it: "Segmento articolato", next: injury-joint }
      - { roll: 9-10, key: support, en: "Bearing segment", it: "Segmento portante" }

  - key: injury-surface
    name: { en: "Injury: Surface", it: "Lesione: Superficie" }
    icon: broken-bone
    formula: 1d10
    description:
      en: "For any blow. See [what each result does](rules/injuries/effects)."
      it: "Per qualsiasi colpo. Vedi [gli effetti dei risultati](rules/injuries/effects)."
    rows:
      - { roll: 1, key: scratch, en: "Scratch", it: "Graffio" }
      - { roll: 2, key: crack, en: "Crack", it: "Crepa" }
      - { roll: 3, key: dent, en: "Deformation", it: "Deformazione" }
      - { roll: 4, key: cosmetic, en: "Cosmetic damage", it: "Danno estetico" }
      - { roll: 5, key: muscle, en: "Muscle", it: "Muscolo" }
      - { roll: 6, key: joint, en: "Joint", it: "Giuntura" }
      - { roll: 7, key: node, en: "Node", it: "Punto nodale" }
      - { roll: 8, key: torn, en: "Torn off", it: "Strappo" }
      - { roll: 9, key: impairment, en: "Impairment", it: "Funzione ridotta" }
      - { roll: 10, key: loss, en: "Loss of function", it: "Funzione persa" }

  - key: injury-joint
    name: { en: "Injury: Jointed Segment", it: "Lesione: Segmento articolato" }
    icon: broken-bone
    formula: 1d10
    description:
      en: "For any blow. See [what each result does](rules/injuries/effects)."
      it: "Per qualsiasi colpo. Vedi [gli effetti dei risultati](rules/injuries/effects)."
    rows:
      - { roll: 1, key: scratch, en: "Scratch", it: "Graffio" }
      - { roll: 2, key: crack, en: "Crack", it: "Crepa" }
      - { roll: 3, key: dent, en: "Deformation", it: "Deformazione" }
      - { roll: 4, key: cosmetic, en: "Cosmetic damage", it: "Danno estetico" }
      - { roll: 5, key: muscle, en: "Muscle", it: "Muscolo" }
      - { roll: 6, key: joint, en: "Joint", it: "Giuntura" }
      - { roll: 7, key: node, en: "Node", it: "Punto nodale" }
      - { roll: 8, key: torn, en: "Torn off", it: "Strappo" }
      - { roll: 9, key: impairment, en: "Impairment", it: "Funzione ridotta" }
      - { roll: 10, key: loss, en: "Loss of function", it: "Funzione persa" }

  - key: injury-head-innards
    name: { en: "Injury: Innards of the Head", it: "Lesione: Parti interne della testa" }
    icon: broken-bone
    formula: 1d10
    description:
      en: |-
        For any blow. See [what each result does](rules/injuries/effects).
        House rule: the source's row 4 is blank, and repeats row 3.
      it: |-
        Per qualsiasi colpo. Vedi [gli effetti dei risultati](rules/injuries/effects).
        Regola della casa: nella fonte la riga 4 è vuota, e ripete la riga 3.
    rows:
      - { roll: 1, key: control, en: "Central control", it: "Controllo centrale" }
      - { roll: 2, key: crack, en: "Crack", it: "Crepa" }
      - { roll: 3-4, key: dent, en: "Deformation", it: "Deformazione" }
      - { roll: 5, key: neck, en: "Neck or the like", it: "Collo o simile" }
      - { roll: 6, key: innards, en: "Innards", it: "Parti interne" }
      - { roll: 7, key: surface, en: "Surface", it: "Superficie" }
      - { roll: 8, key: neck, en: "Neck or the like", it: "Collo o simile" }
      - { roll: 9, key: innards, en: "Innards", it: "Parti interne" }
      - { roll: 10, key: neck, en: "Neck or the like", it: "Collo o simile" }

  - key: injury-body-innards
    name: { en: "Injury: Innards of the Body", it: "Lesione: Parti interne del corpo" }
    icon: broken-bone
    formula: 1d10
    description:
      en: |-
        For any blow. See [what each result does](rules/injuries/effects).
        House rule: the source's row 4 is blank, and repeats row 3.
      it: |-
        Per qualsiasi colpo. Vedi [gli effetti dei risultati](rules/injuries/effects).
        Regola della casa: nella fonte la riga 4 è vuota, e ripete la riga 3.
    rows:
      - { roll: 1, key: control, en: "Central control", it: "Controllo centrale" }
      - { roll: 2, key: core, en: "The core", it: "Il nucleo" }
      - { roll: 3-4, key: dent, en: "Deformation", it: "Deformazione" }
      - { roll: 5, key: neck, en: "Neck or the like", it: "Collo o simile" }
      - { roll: 6, key: innards, en: "Innards", it: "Parti interne" }
      - { roll: 7, key: surface, en: "Surface", it: "Superficie" }
      - { roll: 8, key: neck, en: "Neck or the like", it: "Collo o simile" }
      - { roll: 9, key: innards, en: "Innards", it: "Parti interne" }
      - { roll: 10, key: neck, en: "Neck or the like", it: "Collo o simile" }

  - key: injury-grip
    name: { en: "Injury: Gripping Part", it: "Lesione: Parte prensile" }
    icon: broken-bone
    formula: 1d10
    description:
      en: |-
        For any blow. See [what each result does](rules/injuries/effects).
        House rule: the source marks both results from 5 up as amputation. Here 5-6 severs the part only partly.
      it: |-
        Per qualsiasi colpo. Vedi [gli effetti dei risultati](rules/injuries/effects).
        Regola della casa: la fonte indica come amputazione entrambi i risultati dal 5 in su. Qui con 5-6 l'amputazione è solo parziale.
    rows:
      - { roll: 1-4, key: drops, en: "Scratch, drops what it holds", it: "Graffio, lascia la presa" }
      - {
          roll: 5-6,
          key: impairment-severed,
          en: "Impairment, partly severed",
          it: "Funzione ridotta, amputazione parziale",
        }
      - { roll: 7-10, key: loss-severed, en: "Loss of function, severed", it: "Funzione persa, amputazione" }

  - key: injury-support-crush
    name: { en: "Injury: Bearing Segment, Crush", it: "Lesione: Segmento portante, schiacciamento" }
    icon: broken-bone
    formula: 1d10
    description:
      en: "For a crushing blow. See [what each result does](rules/injuries/effects)."
      it: "Per un colpo schiacciante. Vedi [gli effetti dei risultati](rules/injuries/effects)."
    rows:
      - { roll: 1-2, key: scratch, en: "Scratch", it: "Graffio" }
      - { roll: 3-4, key: unbalanced, en: "Unbalanced", it: "Sbilanciamento" }
      - { roll: 5-6, key: impairment, en: "Impairment", it: "Funzione ridotta" }
      - { roll: 7-8, key: loss, en: "Loss of function", it: "Funzione persa" }
      - { roll: 9-10, key: falls, en: "Falls over", it: "Caduta" }

  - key: injury-support-cut
    name: { en: "Injury: Bearing Segment, Cut and Pierce", it: "Lesione: Segmento portante, taglio e punta" }
    icon: broken-bone
    formula: 1d10
    description:
      en: |-
        For any blow that does not crush. See [what each result does](rules/injuries/effects).
        House rule: the source has no row for 7, which joins 5-6.
      it: |-
        Per ogni colpo che non sia schiacciante. Vedi [gli effetti dei risultati](rules/injuries/effects).
        Regola della casa: la fonte non ha una riga per il 7, che si unisce a 5-6.
    rows:
      - { roll: 1-2, key: scratch, en: "Scratch", it: "Graffio" }
      - { roll: 3-4, key: unbalanced, en: "Unbalanced", it: "Sbilanciamento" }
      - {
          roll: 5-7,
          key: impairment-risk,
          en: "Impairment, may be severed",
          it: "Funzione ridotta, rischio di amputazione",
        }
      - {
          roll: 8-10,
          key: loss-risk,
          en: "Loss of function, may be severed",
          it: "Funzione persa, rischio di amputazione",
        }
