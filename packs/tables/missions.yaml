folder: missions
entries:
  - key: mission-who
    name: { en: "Mission: Who", it: "Missione: Chi" }
    icon: person
    formula: 1d6
    description:
      en: Roll when making a mission, for who is asking.
      it: Tira quando crei una missione, per sapere chi la chiede.
    rows:
      - { roll: 1, en: An organization, it: Un'organizzazione }
      - { roll: 2, en: A local authority, it: Un ente locale }
      - { roll: 3, en: An old friend or relative, it: Un vecchio amico o parente }
      - { roll: 4, en: An old mentor, it: Un vecchio mentore }
      - { roll: 5, en: A local population in need, it: Una popolazione locale bisognosa }
      - roll: 6
        key: a-blackmailer
        en: Someone who means the crew harm, and knows enough to blackmail them
        it: Qualcuno che vuole male all'equipaggio, e ne sa abbastanza per ricattarlo

  - key: mission-what
    name: { en: "Mission: What", it: "Missione: Che cosa" }
    icon: scroll-unfurled
    formula: 1d6
    description:
      en: Roll when making a mission, for the job to be done.
      it: Tira quando crei una missione, per il lavoro da svolgere.
    rows:
      - { roll: 1, en: Recover an Artifact, it: Recuperare un Artefatto }
      - { roll: 2, en: Stop the pirates, it: Fermare i pirati }
      - { roll: 3, en: Salvage a derelict, it: Recuperare un relitto }
      - { roll: 4, en: Extinguish a debt, it: Estinguere un debito }
      - roll: 5
        key: escort-or-delivery
        en: Get something safely to its destination, as its escort or its courier
        it: Far arrivare qualcosa a destinazione, come scorta o come corrieri
      - { roll: 6, en: Rescue someone, it: Salvare qualcuno }

  - key: mission-why
    name: { en: "Mission: Why", it: "Missione: Perché" }
    icon: light-bulb
    formula: 1d6
    description:
      en: Roll when making a mission, for the crew's reason to accept.
      it: Tira quando crei una missione, per il motivo che spinge l'equipaggio ad accettare.
    rows:
      - roll: 1
        key: to-help-the-inquirer
        en: Whoever is asking needs the help
        it: Chi lo chiede ha davvero bisogno di aiuto
      - roll: 2
        key: for-the-reward
        en: The reward is too good to pass up
        it: La ricompensa è troppo ghiotta per rinunciarvi
      - roll: 3
        key: a-prophecy
        en: It was foretold that the crew would do this
        it: Una profezia dice che sarà l'equipaggio a farlo
      - roll: 4
        key: conscience
        en: The crew could not live with themselves if they refused
        it: Se rifiutasse, l'equipaggio non si darebbe pace
      - roll: 5
        key: to-seek-fortune-and-glory
        en: It could make the crew rich and famous
        it: Potrebbe rendere l'equipaggio ricco e famoso
      - roll: 6
        key: to-avenge-a-wrong
        en: There is a score to settle, the crew's own or someone else's
        it: C'è un conto da regolare, dell'equipaggio o di altri

  - key: mission-where
    name: { en: "Mission: Where", it: "Missione: Dove" }
    icon: treasure-map
    formula: 1d6
    description:
      en: Roll when making a mission, for where it leads.
      it: Tira quando crei una missione, per sapere dove conduce.
    rows:
      - { roll: 1, en: Pirate Base, it: Base Pirata }
      - { roll: 2, en: Nearby Colony, it: Colonia vicina }
      - { roll: 3, en: Faraway System, it: Sistema lontano }
      - { roll: 4, en: Derelict Ship, it: Nave abbandonata }
      - { roll: 5, en: Government Facility, it: Struttura governativa }
      - { roll: 6, en: Drifter Fleet, it: Flotta vagabonda }

  - key: mission-how
    name: { en: "Mission: How", it: "Missione: Come" }
    icon: conversation
    formula: 1d6
    description:
      en: Roll when making a mission, for how the crew comes to hear of it.
      it: Tira quando crei una missione, per sapere come l'equipaggio ne viene a conoscenza.
    rows:
      - roll: 1
        key: an-unexpected-visitor
        en: A visitor tracks the crew down during a lull
        it: Durante una pausa, un visitatore rintraccia l'equipaggio
      - roll: 2
        key: an-old-acquaintance
        en: Someone from the crew's past gets in touch to ask a favour
        it: Una persona del passato dell'equipaggio si fa viva per chiedere un favore
      - roll: 3
        key: local-rumors
        en: The crew picks it up from the local gossip
        it: L'equipaggio lo viene a sapere dalle chiacchiere del posto
      - roll: 4
        key: condition-of-release
        en: The crew is in custody, and taking the job is the price of freedom
        it: L'equipaggio è agli arresti, e accettare l'incarico è il prezzo della libertà
      - roll: 5
        key: by-chance
        en: The crew stumbles into it while doing something else
        it: L'equipaggio ci finisce dentro per caso, mentre fa altro
      - roll: 6
        key: a-found-object
        en: An object falls into the crew's hands, and points the way
        it: Un oggetto capita tra le mani dell'equipaggio, e indica la strada

  - key: mission-obstacle
    name: { en: "Mission: Obstacle", it: "Missione: Ostacolo" }
    icon: barrier
    formula: 1d6
    description:
      en: Roll when making a mission, for the twist that gets in the way.
      it: Tira quando crei una missione, per l'imprevisto che la complica.
    rows:
      - roll: 1
        key: interference
        en: Someone is working to make the crew fail
        it: Qualcuno trama per far fallire l'equipaggio
        next: mission-interference
      - roll: 2
        key: deception
        en: The crew was lied to about what the job really is
        it: All'equipaggio hanno mentito sulla vera natura dell'incarico
      - roll: 3
        key: different-target
        en: The target turns out not to be what the crew prepared for
        it: L'obiettivo non si rivela quello per cui l'equipaggio si era preparato
      - roll: 4
        key: impostor-in-the-party
        en: One of those travelling with the crew is hiding who they really are
        it: Uno dei compagni di viaggio nasconde chi è davvero
      - roll: 5
        key: too-late-or-too-early
        en: The timing is wrong, and the crew gets there too late or too soon
        it: I tempi sono sbagliati, e l'equipaggio giunge in ritardo o in anticipo
      - roll: 6
        key: target-elsewhere
        en: The crew reaches the place, and the target is not there
        it: L'equipaggio raggiunge il posto, e l'obiettivo non c'è

  - key: mission-interference
    name: { en: "Mission: Interference", it: "Missione: Interferenza" }
    icon: stop-sign
    formula: 1d6
    description:
      en: Roll when someone is working against the mission, for the form that it takes.
      it: Tira quando qualcuno trama contro la missione, per sapere in che modo.
    rows:
      - roll: 1-2
        key: ship-malfunction
        en: The ship breaks down at the worst moment
        it: La nave si guasta nel momento peggiore
      - roll: 3-4
        key: another-party
        en: Another group gets in the way
        it: Un altro gruppo si mette di traverso
      - roll: 5-6
        key: an-authority
        en: The authorities step in
        it: Intervengono le autorità
