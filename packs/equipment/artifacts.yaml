folder: artifacts
type: gear
entries:
  - key: infinity-sphere
    name: { en: Infinity Sphere, it: Sfera dell'Infinito }
    icon: stone-sphere
    system:
      cost: null
      artifact: true
      uses: { value: 1, max: 1 }
      activation: { minWil: 16, save: wil, rechargeDays: 30 }
    description:
      en: |
        A flawless sphere that fits in the palm and takes its user anywhere at once. It calls for WIL above 15 and a WIL save, and works once in 30 days.
        House rule: a failed save spends that use too.
      it: |
        Una sfera perfetta che sta in un palmo e porta all'istante ovunque si voglia. Richiede VOL superiore a 15 e un tiro salvezza su VOL, e funziona una volta ogni 30 giorni.
        Regola della casa: anche un tiro salvezza fallito spende quell'uso.

  - key: seer-eye
    name: { en: Seer Eye, it: Occhio Veggente }
    icon: all-seeing-eye
    system: { cost: null, artifact: true, activation: { save: wil } }
    description:
      en: |
        Make a WIL save to gain [Clairvoyance](talents/clairvoyance) for a while, psion or not. On a failure you lose the eye.
        House rule: it lasts 10 minutes, and costs no WIL.
      it: |
        Supera un tiro salvezza su VOL per ottenere per un po' la [Chiaroveggenza](talents/clairvoyance), anche senza essere psionico. Se fallisci, perdi l'occhio.
        Regola della casa: dura 10 minuti, e non costa VOL.
    backlash: { en: Its user loses the eye., it: Chi lo ha usato perde l'occhio. }

  - key: neutralizer
    name: { en: Neutralizer, it: Neutralizzatore }
    icon: unstable-orb
    system: { cost: null, artifact: true, uses: { value: 1, max: 1 } }
    description:
      en: It ends all life in a biosphere in an instant, as its makers found out. It works once.
      it: Estingue in un istante ogni vita di una biosfera, come scoprirono i suoi creatori. Funziona una sola volta.

  - key: precursor-remembrance
    name: { en: Precursor Remembrance, it: Memento dei Precursori }
    icon: locked-chest
    system: { cost: null, artifact: true, uses: { value: 1, max: 1 }, activation: { minWil: 17 } }
    description:
      en: A plain casket that holds all that the Precursors knew. A mind below 17 WIL cannot bear it. One that can gains their knowledge and boundless mental power, then leaves for a higher plane. It works once.
      it: Un semplice scrigno che racchiude tutto il sapere dei Precursori. Una mente con VOL inferiore a 17 non lo regge. Chi ci riesce ottiene quel sapere e poteri mentali senza limiti, poi ascende a un piano superiore. Funziona una sola volta.
