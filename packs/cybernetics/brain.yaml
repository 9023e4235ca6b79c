type: implant
entries:
  - key: brain-augmentation
    name: { en: Brain Augmentation, it: Aumento del cervello }
    icon: brain
    system: { cost: 30000, bonuses: { wil: 2 }, brain: true }
    description:
      en: |
        Quicker, steadier thought gives +2 WIL while the implant works.
        House rule: it is a brain implant, and inhibits psionics for good, even once removed.
      it: |
        Un pensiero più rapido e saldo dà +2 VOL finché l'impianto funziona.
        Regola della casa: è un impianto cerebrale e inibisce la psionica per sempre, anche se rimosso.

  - key: cortical-implant
    name: { en: Cortical Implant, it: Impianto corticale }
    icon: microchip
    system: { cost: 5000, brain: true }
    description:
      en: |
        A display on your retinas lets you watch and tune your vital functions and other implants.
        House rule: it is a brain implant, and inhibits psionics for good, even once removed.
      it: |
        Un visore sulla retina ti fa controllare e regolare le funzioni vitali e gli altri impianti.
        Regola della casa: è un impianto cerebrale e inibisce la psionica per sempre, anche se rimosso.

  - key: direct-neural-interface
    name: { en: Direct Neural Interface, it: Interfaccia neurale diretta }
    icon: jack-plug
    system: { cost: 4000, brain: true }
    description:
      en: |
        You work weapon systems, vehicles and starships by thought.
        House rule: it is a brain implant, and inhibits psionics for good, even once removed.
      it: |
        Comandi con il pensiero sistemi d'arma, veicoli e astronavi.
        Regola della casa: è un impianto cerebrale e inibisce la psionica per sempre, anche se rimosso.

  - key: mindshield
    name: { en: Mindshield, it: Scudo mentale }
    icon: shield-reflect
    system: { cost: 30000, immune: [mental], brain: true }
    description:
      en: |
        No psionic talent can read or control your mind.
        House rule: it is a brain implant, and inhibits psionics for good, even once removed.
        House rule: it also stops mental attacks that are not talents, such as a Clash of Wills.
      it: |
        Nessun talento psionico può leggere o controllare la tua mente.
        Regola della casa: è un impianto cerebrale e inibisce la psionica per sempre, anche se rimosso.
        Regola della casa: ferma anche gli attacchi mentali che non sono talenti, come uno Scontro di volontà.

  - key: neural-datalink
    name: { en: Neural Datalink, it: Collegamento dati neurale }
    icon: mesh-network
    system: { cost: 6000, brain: true }
    description:
      en: |
        Your mind joins the net directly, and can dive into cyberspace.
        House rule: it is a brain implant, and inhibits psionics for good, even once removed.
      it: |
        La tua mente si collega direttamente alla rete e può immergersi nel ciberspazio.
        Regola della casa: è un impianto cerebrale e inibisce la psionica per sempre, anche se rimosso.

  - key: spacesense
    name: { en: Spacesense, it: Senso spaziale }
    icon: orbital
    system: { cost: 10000, brain: true }
    description:
      en: |
        You feel your place and motion in space, and a built-in planner plots routes for you.
        House rule: it is a brain implant, and inhibits psionics for good, even once removed.
      it: |
        Percepisci posizione e moto nello spazio, e un pianificatore integrato traccia le rotte per te.
        Regola della casa: è un impianto cerebrale e inibisce la psionica per sempre, anche se rimosso.
