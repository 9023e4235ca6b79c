type: talent
entries:
  - key: astral-projection
    name: { en: Astral Projection, it: Proiezione astrale }
    icon: aura
    system: { wilCost: { kind: per-unit, amount: 1, every: 10, unit: minute } }
    description:
      en: Your awareness leaves your body and goes anywhere. The body is defenceless until you return.
      it: La tua coscienza lascia il corpo e va ovunque. Il corpo è indifeso fino al tuo ritorno.

  - key: clairvoyance
    name: { en: Clairvoyance, it: Chiaroveggenza }
    icon: crystal-ball
    system: { wilCost: { kind: per-unit, amount: 1, every: 10, unit: minute } }
    description:
      en: Watch distant events, or find where a distant thing is.
      it: Osservi eventi lontani, o scopri dove si trova una cosa distante.

  - key: precognition
    name: { en: Precognition, it: Precognizione }
    icon: sands-of-time
    system: { wilCost: { kind: dice, formula: 2d6, unit: use } }
    description:
      en: Concentrate to learn something of what is to come.
      it: Concentrandoti, scopri qualcosa di ciò che accadrà.

  - key: psychometry
    name: { en: Psychometry, it: Psicometria }
    icon: palm
    system: { wilCost: { kind: fixed, amount: 2, unit: use } }
    description:
      en: Touch a person or a thing to learn about it.
      it: Tocchi una persona o un oggetto e ne apprendi qualcosa.

  - key: retrocognition
    name: { en: Retrocognition, it: Retrocognizione }
    icon: backward-time
    system: { wilCost: { kind: dice, formula: 2d6, unit: use } }
    description:
      en: Concentrate to learn something of what has already happened.
      it: Concentrandoti, scopri qualcosa di ciò che è già accaduto.

  - key: telesthesia
    name: { en: Telesthesia, it: Telestesia }
    icon: third-eye
    system: { wilCost: { kind: dice, formula: 2d6, unit: use } }
    description:
      en: See a target that is far away or invisible.
      it: Vedi un bersaglio lontano o invisibile.
