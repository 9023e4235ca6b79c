folder: survival
type: gear
entries:
  - key: chemical-light-stick
    name: { en: Chemical Light-stick, it: Bastoncino luminescente }
    icon: test-tubes
    system: { cost: 1 }
    description:
      en: Snap it for a soft glow that needs no power or air. Cheap enough to drop down a shaft.
      it: Spezzalo per avere un chiarore che non richiede energia né aria. Costa così poco da poterlo gettare in un pozzo.

  - key: climbing-kit
    name: { en: Climbing Kit, it: Kit da arrampicata }
    icon: mountain-climbing
    system: { cost: 500, slots: 2 }
    description:
      en: Rope, harness and anchors, to get a whole crew up a cliff or down a crater.
      it: Corda, imbrago e chiodi, per portare l'equipaggio su una parete o in fondo a un cratere.

  - key: cold-weather-clothing
    name: { en: Cold Weather Clothing, it: Abbigliamento per il freddo }
    icon: moncler-jacket
    system: { cost: 500, slots: 2 }
    description:
      en: Insulated layers for ice worlds and unheated wrecks.
      it: Strati isolanti per mondi di ghiaccio e relitti senza riscaldamento.

  - key: desert-suit
    name: { en: Desert Suit, it: Abito da deserto }
    icon: robe
    system: { cost: 1000, slots: 2 }
    description:
      en: Sheds heat, keeps out sand and saves the body's water.
      it: Disperde il calore, tiene fuori la sabbia e conserva l'acqua del corpo.

  - key: distress-flare
    name: { en: Distress Flare, it: Bengala }
    icon: firework-rocket
    system: { cost: 15, slots: 2 }
    description:
      en: A burning signal that rescuers see from far away. So does everyone else.
      it: Un segnale ardente che i soccorsi vedono da lontano. E non solo loro.

  - key: diving-hardsuit
    name: { en: Diving Hardsuit, it: Tuta da sub }
    icon: diving-helmet
    system: { cost: 20000, slots: 2, armor: 1 }
    description:
      en: A rigid suit with its own air, built for the pressure of deep water.
      it: Uno scafandro rigido con riserva d'aria, fatto per la pressione degli abissi.

  - key: environment-mask
    name: { en: Environment Mask, it: Maschera ambientale }
    icon: gas-mask
    system: { cost: 50 }
    description:
      en: Filters dust, spores and fumes. It is no help in vacuum.
      it: Filtra polveri, spore ed esalazioni. Nel vuoto non serve a nulla.

  - key: grapnel-launcher-cable
    name: { en: Grapnel Launcher & Cable, it: Lanciarampino e cavo }
    icon: grapple
    system: { cost: 150, slots: 2 }
    description:
      en: Fires a hook and line to a ledge, a roof or a drifting hull.
      it: Spara un rampino con cavo verso una cengia, un tetto o uno scafo alla deriva.

  - key: parachute
    name: { en: Parachute, it: Paracadute }
    icon: parachute
    system: { cost: 500, slots: 2 }
    description:
      en: Makes a long fall safe, if there is air to catch and height to open in.
      it: Rende sicura una lunga caduta, se ci sono aria e quota sufficienti.

  - key: gravchute
    name: { en: Gravchute, it: Paracadute antigravità }
    icon: falling
    system: { cost: 2500, slots: 2 }
    description:
      en: Slows a fall by antigravity, so it works where there is no air.
      it: Frena la caduta con l'antigravità, quindi funziona anche senza atmosfera.

  - key: prefabricated-cabin
    name: { en: Prefabricated Cabin, it: Cabina prefabbricata }
    icon: habitat-dome
    system: { cost: 2000, slots: 2 }
    description:
      en: "Unfolds into a weatherproof shelter: somewhere to spend a safe night."
      it: "Si apre in un riparo a prova di intemperie: un posto dove passare una notte al sicuro."

  - key: space-rescue-ball
    name: { en: Space Rescue Ball, it: Sfera di salvataggio spaziale }
    icon: mesh-ball
    system: { cost: 150, slots: 2 }
    description:
      en: An airtight bubble for one person with no suit. Someone else has to tow it.
      it: Una bolla stagna per una persona senza tuta. Qualcun altro deve trainarla.

  - key: survival-kit
    name: { en: Survival Kit, it: Kit di sopravvivenza }
    icon: camping-tent
    system: { cost: 150, slots: 2 }
    description:
      en: Fire starter, water filter, tarp and compass, for living off an unknown land.
      it: Acciarino, filtro per l'acqua, telo e bussola, per cavarsela in terre ignote.

  - key: vacuum-emergency-kit
    name: { en: Vacuum Emergency Kit, it: Kit di emergenza per vuoto }
    icon: scuba-tanks
    system: { cost: 500 }
    description:
      en: Patches, sealant and a small air bottle, for the first minutes of a hull breach.
      it: Toppe, sigillante e una bomboletta d'aria, per i primi minuti dopo una falla.

  - key: wingsuit
    name: { en: Wingsuit, it: Tuta alare }
    icon: hang-glider
    system: { cost: 500, slots: 2 }
    description:
      en: Turns a fall into a long glide, in an atmosphere. Plan the landing first.
      it: Trasforma una caduta in una lunga planata, se c'è atmosfera. Pensa prima all'atterraggio.
