folder: solo
entries:
  - key: installation-origins
    name: { en: "Installation: Origin", it: "Installazione: Origine" }
    icon: ancient-ruins
    description:
      en: Roll when you find an installation, for how it began.
      it: Tira quando trovi un'installazione, per sapere com'è nata.
    rows:
      - { en: Built by an ancient civilization, it: Costruita da un'antica civiltà }
      - { en: Created by an extraterrestrial entity, it: Creata da un'entità extraterrestre }
      - { en: Abandoned military installation, it: Installazione militare abbandonata }
      - { en: Scientific research laboratory, it: Laboratorio di ricerca scientifica }
      - { en: Automated factory, it: Fabbrica automatizzata }
      - { en: Ancient alien temple, it: Antico tempio alieno }
      - { en: Ruined space station, it: Stazione spaziale in rovina }
      - { en: Secret underground complex, it: Complesso sotterraneo segreto }
      - { en: Colony on an unexplored planet, it: Colonia su un pianeta inesplorato }
      - { en: Planetary defense installation, it: Installazione di difesa planetaria }

  - key: installation-purposes
    name: { en: "Installation: Current Purpose", it: "Installazione: Scopo attuale" }
    icon: gears
    description:
      en: Roll once you know an installation's origin, for what it is used for now.
      it: Tira quando conosci l'origine di un'installazione, per sapere a che cosa serve oggi.
    rows:
      - { en: Base of operations for a secret organization, it: Base operativa di un'organizzazione segreta }
      - { en: Nest of alien creatures, it: Tana di creature aliene }
      - { en: Search for ancient technology, it: Ricerca di tecnologia antica }
      - { en: Prison for galactic criminals, it: Prigione per criminali galattici }
      - { en: Genetic experiments, it: Sperimentazione genetica }
      - { en: Repository of valuable resources, it: Deposito di risorse preziose }
      - { en: Space monitoring station, it: Stazione di monitoraggio spaziale }
      - { en: Interstellar communication center, it: Centro di comunicazioni interstellari }
      - { en: Military training center, it: Centro di addestramento militare }
      - { en: Factory for advanced weaponry, it: Fabbrica di armi avanzate }

  - key: installation-features
    name: { en: "Installation: Unique Feature", it: "Installazione: Particolarità" }
    icon: unstable-orb
    description:
      en: Roll on first entering an installation, for what sets it apart.
      it: Tira al primo ingresso in un'installazione, per sapere che cosa la distingue.
    rows:
      - { en: Variable gravity, it: Gravità variabile }
      - { en: Fully automated environment, it: Ambiente completamente automatizzato }
      - { en: Protective force field, it: Campo di forza protettivo }
      - { en: Distorted dimensions inside the installation, it: Dimensioni distorte all'interno dell'installazione }
      - { en: Presence of a sentient AI, it: Presenza di un'IA senziente }
      - { en: Presence of a deadly disease or contagion, it: Presenza di una malattia o di un contagio mortale }
      - { en: Teleportation technology, it: Tecnologia di teletrasporto }
      - { en: Alien ecosystem within the installation, it: Ecosistema alieno all'interno dell'installazione }
      - { en: Presence of an eerie energy field, it: Presenza di un inquietante campo di energia }
      - { en: Built on an alien planet, it: Costruita su un pianeta alieno }

  - key: installation-areas
    name: { en: "Installation: Area", it: "Installazione: Area" }
    icon: doorway
    description:
      en: Roll each time you enter a new area of an installation.
      it: Tira ogni volta che entri in una nuova area di un'installazione.
    rows:
      - en:
          [
            Scientific Laboratory,
            "Security lasers and an electric field guard the one exit of this small room, where disused androids slump between the tanks of genetic experiments.",
          ]
        it:
          [
            Laboratorio scientifico,
            "Laser di sicurezza e un campo elettrico proteggono l'unica uscita di questa piccola stanza, dove androidi in disuso giacciono tra le vasche degli esperimenti genetici.",
          ]
      - en:
          [
            Control Room,
            "Scientists work behind defense robots in a mid-sized room, and one switch drops barricades over both exits and lets in paralyzing gas.",
          ]
        it:
          [
            Sala di controllo,
            "In una sala di media grandezza gli scienziati lavorano al riparo dei robot da difesa, e basta un interruttore per barricare le due uscite e liberare un gas paralizzante.",
          ]
      - en:
          [
            Robot Factory,
            "Worker androids and surveillance robots fill a large hall with three exits, under a roving defense sphere and robotic arms that take anyone for a part.",
          ]
        it:
          [
            Fabbrica di robot,
            "Androidi operai e robot di sorveglianza affollano un grande capannone con tre uscite, sotto una sfera difensiva di ronda e bracci robotici che scambiano chiunque per un pezzo da montare.",
          ]
      - en:
          [
            Neon-Lit Corridor,
            "Of the four exits along this long gallery, one is mined and one teleports, and neither the smugglers nor the tentacled aliens will say which.",
          ]
        it:
          [
            Corridoio illuminato al neon,
            "Delle quattro uscite di questa lunga galleria una è minata e una teletrasporta, e né i contrabbandieri né gli alieni tentacolati vogliono dire quali.",
          ]
      - en:
          [
            Resource Depot,
            "Gravity flips or crushes from shelf to shelf in a narrow store with five exits, where cargo androids haul crates and security robots count them.",
          ]
        it:
          [
            Deposito di risorse,
            "Da uno scaffale all'altro la gravità si inverte o schiaccia, in uno stretto magazzino con cinque uscite dove gli androidi da carico spostano casse e i robot di sicurezza le contano.",
          ]
      - en:
          [
            Military Training Center,
            "Officers drill elite soldiers through a complex of rooms with several exits, on a virtual battlefield whose lasers really kill.",
          ]
        it:
          [
            Centro di addestramento militare,
            "In un complesso di sale con varie uscite gli ufficiali addestrano soldati d'élite, su un campo di battaglia virtuale i cui laser uccidono davvero.",
          ]
      - en:
          [
            Labyrinthine Structures,
            "False walls and invisible energy fields make a maze with exits at random, and the mutant creatures know it better than the space explorers do.",
          ]
        it:
          [
            Strutture labirintiche,
            "Finte pareti e campi di energia invisibili formano un dedalo dalle uscite sparse a caso, che le creature mutanti conoscono meglio degli esploratori spaziali.",
          ]
      - en:
          [
            "Alien Ecosystem, Artificial Forest or Swamp",
            "A whole landscape grows indoors, with several exits, and hunters guide space explorers past its carnivorous plants and most of its camouflaged creatures.",
          ]
        it:
          [
            "Ecosistema alieno, foresta o palude artificiale",
            "Al chiuso cresce un intero paesaggio con varie uscite, dove i cacciatori guidano gli esploratori spaziali alla larga dalle piante carnivore e da quasi tutte le creature mimetizzate.",
          ]
      - en:
          [
            Secret Rooms,
            "Only concealed passages lead in or out of this hidden suite, where mercenaries and thieves sleep soundly behind an invisibility field and a silent alarm.",
          ]
        it:
          [
            Stanze segrete,
            "Si entra e si esce solo per passaggi camuffati da questi locali nascosti, dove mercenari e ladri dormono tranquilli dietro un campo d'invisibilità e un allarme silenzioso.",
          ]
      - en:
          [
            Damaged Area,
            "The exits of this broken-down section are blocked, and its moving platforms carry unstable explosives round and round past mechanical creatures and malfunctioning robots.",
          ]
        it:
          [
            Area danneggiata,
            "Le uscite di questa sezione in avaria sono bloccate, e le piattaforme mobili continuano a portare in giro esplosivi instabili tra creature meccaniche e robot difettosi.",
          ]

  - key: installation-junctions
    name: { en: "Installation: Junction", it: "Installazione: Raccordo" }
    icon: mesh-network
    description:
      en: Roll when you leave one area of an installation for another, for the passage between them.
      it: Tira quando passi da un'area all'altra di un'installazione, per sapere che cosa le collega.
    rows:
      - en:
          [
            Corridor with metal walls and ceiling,
            "It runs shoulder-narrow to a single exit, through lasers and an electric field, with surveillance robots reporting each step to the security system.",
          ]
        it:
          [
            Corridoio con pareti e soffitto di metallo,
            "Largo appena quanto le spalle, porta a un'unica uscita tra laser e un campo elettrico, mentre i robot di sorveglianza riferiscono ogni passo al sistema di sicurezza.",
          ]
      - en:
          [
            Corridor with illuminated wall panels,
            "Technicians and maintenance androids cross this wide passage in a hurry, since the electronic locks on its two exits shut whenever the toxic gas comes on.",
          ]
        it:
          [
            Corridoio con pannelli luminosi alle pareti,
            "Tecnici e androidi di manutenzione attraversano in fretta questo ampio passaggio, perché le serrature elettroniche delle due uscite scattano a ogni getto di gas tossico.",
          ]
      - en:
          [
            Corridor with panoramic windows,
            "Motion sensors raise a force field across the three exits of a long promenade, where space explorers watch the view and secret agents watch them.",
          ]
        it:
          [
            Corridoio con finestre panoramiche,
            "I sensori di movimento sbarrano con un campo di forza le tre uscite di una lunga passeggiata, dove gli esploratori spaziali osservano il panorama e gli agenti segreti osservano loro.",
          ]
      - en:
          [
            Corridor with irregular curves and angles,
            "Each bend hides one of four exits, a barrier or field of energy, or the spot where tentacled aliens and predators wait for lunch.",
          ]
        it:
          [
            Corridoio con curve e angoli irregolari,
            "Ogni curva nasconde una delle quattro uscite, una barriera o un campo di energia, oppure il punto in cui alieni tentacolati e predatori aspettano il pranzo.",
          ]
      - en:
          [
            Corridor with forks and side paths,
            "Five branches lead out, one upside down in inverted gravity and one through a teleporter, and smugglers pay mercenaries to hold the rest.",
          ]
        it:
          [
            Corridoio con biforcazioni e percorsi secondari,
            "Dei cinque rami in uscita uno ha la gravità invertita e uno finisce in un teletrasporto, mentre gli altri sono presidiati da mercenari al soldo dei contrabbandieri.",
          ]
      - en:
          [
            Corridor with vertical sections and multiple levels,
            "The ways out of this shaft are stairs with a gravity trap and elevators that stall, so the space abyss explorers use ropes and put up with the flying aliens.",
          ]
        it:
          [
            Corridoio con tratti verticali e più livelli,
            "Da questo pozzo si esce per scale con una trappola gravitazionale o con ascensori che si bloccano, così gli esploratori dell'abisso spaziale usano le corde e sopportano gli alieni volanti.",
          ]
      - en:
          [
            Corridor with interactive displays or holograms,
            "Touch panels open the exits of a passage crammed with electronics, and a wrong touch brings laser barriers, cameras and a crowd of annoyed scientists and technicians.",
          ]
        it:
          [
            Corridoio con schermi interattivi o ologrammi,
            "Le uscite di questo passaggio zeppo di elettronica si aprono dai pannelli, e un tocco sbagliato attiva barriere laser e telecamere e fa accorrere scienziati e tecnici seccati.",
          ]
      - en:
          [
            Corridor in semi-darkness,
            "It is too dim to see the far end or count the exits, and a sonic trap, nudged by something invisible, wakes the nocturnal creatures and the shadows.",
          ]
        it:
          [
            Corridoio in penombra,
            "È troppo buio per vederne il fondo o contare le uscite, e una trappola sonica, sfiorata da una presenza invisibile, sveglia le creature notturne e le ombre.",
          ]
      - en:
          [
            "Corridor through water, ice, lava or other environments",
            "Every stretch has its own climate, exit and elemental being, and interdimensional explorers are probing the live wires and corrosive force fields in between.",
          ]
        it:
          [
            "Corridoio tra acqua, ghiaccio, lava o altri ambienti",
            "Ogni tratto ha un suo clima, una sua uscita e un suo essere elementale, e gli esploratori interdimensionali saggiano i cavi scoperti e i campi di forza corrosivi tra l'uno e l'altro.",
          ]
      - en:
          [
            Abandoned corridor with sealed doors,
            "Whoever welded every exit of this disused stretch left behind a bomb on a tripwire, radioactive drums, malfunctioning androids and the creatures that have mutated since.",
          ]
        it:
          [
            Corridoio abbandonato con porte sigillate,
            "Chi ha saldato ogni uscita di questo tratto dismesso ci ha lasciato una bomba a strappo, fusti radioattivi, androidi difettosi e creature che nel frattempo sono mutate.",
          ]

  - key: settlement-types
    name: { en: "Settlement: Type", it: "Insediamento: Tipo" }
    icon: habitat-dome
    description:
      en: Roll when you arrive at a new settlement, for what kind of place it is.
      it: Tira quando arrivi in un nuovo insediamento, per sapere che genere di posto è.
    rows:
      - { en: Space City, it: Città spaziale }
      - { en: Lunar Colony, it: Colonia lunare }
      - { en: Orbital Station, it: Stazione orbitale }
      - { en: Underground Base, it: Base sotterranea }
      - { en: Extraterrestrial Outpost, it: Avamposto extraterrestre }
      - { en: City Ship, it: Nave città }

  - key: settlement-sizes
    name: { en: "Settlement: Size", it: "Insediamento: Dimensioni" }
    icon: village
    description:
      en: Roll on first sight of a settlement, for its scale.
      it: Tira quando avvisti un insediamento, per sapere quanto è grande.
    rows:
      - { en: Small, it: Piccolo }
      - { en: Medium, it: Medio }
      - { en: Large, it: Grande }
      - { en: Huge, it: Enorme }
      - { en: Metropolis, it: Metropoli }
      - { en: Ecosphere, it: Ecosfera }
      - { en: Base Ship, it: Nave madre }
      - { en: Miniature, it: Minuscolo }
      - { en: Ruined City, it: Città in rovina }
      - { en: Floating City, it: Città fluttuante }

  - key: settlement-functions
    name: { en: "Settlement: Function", it: "Insediamento: Funzione" }
    icon: cargo-crane
    description:
      en: Roll when you want to know how a settlement earns its keep.
      it: Tira quando vuoi sapere di che cosa vive un insediamento.
    rows:
      - { en: Research Center, it: Centro di ricerca }
      - { en: Commercial Hub, it: Polo commerciale }
      - { en: Military Base, it: Base militare }
      - { en: Administrative Center, it: Centro amministrativo }
      - { en: Resort City, it: Città di villeggiatura }
      - { en: Robotics Factory, it: Fabbrica di robot }
      - { en: University Town, it: Città universitaria }
      - { en: Spaceport, it: Spazioporto }
      - { en: City of Arts, it: Città d'arte }
      - { en: Medical Center, it: Centro medico }
      - { en: Galactic Prison, it: Prigione galattica }
      - { en: Cultural Center, it: Centro culturale }

  - key: settlement-landmarks
    name: { en: "Settlement: Landmark", it: "Insediamento: Luogo di interesse" }
    icon: capitol
    description:
      en: Roll when you look round a settlement or need somewhere to meet.
      it: Tira quando giri per un insediamento o ti serve un luogo per un appuntamento.
    rows:
      - { en: Control Tower, it: Torre di controllo }
      - { en: Galactic Hypermarket, it: Ipermercato galattico }
      - { en: Zero-Gravity Stadium, it: Stadio a gravità zero }
      - { en: Floating Gardens, it: Giardini fluttuanti }
      - { en: Android Factory, it: Fabbrica di androidi }
      - { en: Interstellar Library, it: Biblioteca interstellare }
      - { en: Species Museum, it: Museo delle specie }
      - { en: Stellar Monument, it: Monumento stellare }
      - { en: Technological Cathedral, it: Cattedrale tecnologica }
      - { en: Secret Laboratory, it: Laboratorio segreto }
      - { en: Space Park, it: Parco spaziale }
      - { en: Infinite Energy Well, it: Pozzo di energia infinita }
      - { en: Combat Arena, it: Arena di combattimento }
      - { en: Entertainment Center, it: Centro divertimenti }
      - { en: Extraterrestrial Monument, it: Monumento extraterrestre }
      - { en: Government Palace, it: Palazzo del governo }
      - { en: Research Space Station, it: Stazione spaziale di ricerca }
      - { en: Gravitational Pool, it: Piscina gravitazionale }
      - { en: Galactic Archive, it: Archivio galattico }
      - { en: Antimatter Reactor, it: Reattore ad antimateria }

  - key: settlement-features
    name: { en: "Settlement: Distinctive Feature", it: "Insediamento: Tratto distintivo" }
    icon: round-star
    description:
      en: Roll once for each settlement, for what visitors remember about it.
      it: Tira una volta per insediamento, per sapere che cosa ne ricordano i visitatori.
    rows:
      - { en: Advanced Technology, it: Tecnologia avanzata }
      - { en: Multispecies Coexistence, it: Convivenza tra specie }
      - { en: Artificial Atmosphere, it: Atmosfera artificiale }
      - { en: Powerful Defense System, it: Potente sistema di difesa }
      - { en: Telepathic Communication, it: Comunicazione telepatica }
      - { en: Art-based Culture, it: Cultura basata sull'arte }
      - { en: Technology-based Economy, it: Economia basata sulla tecnologia }
      - { en: Utopian Community, it: Comunità utopica }

  - key: settlement-problems
    name: { en: "Settlement: Problem or Threat", it: "Insediamento: Problema o minaccia" }
    icon: time-bomb
    description:
      en: Roll when you stay in a settlement long enough to learn what is wrong with it.
      it: Tira quando resti in un insediamento abbastanza da capire che cosa non va.
    rows:
      - { en: Space Epidemic, it: Epidemia spaziale }
      - { en: Robot Rebellion, it: Ribellione dei robot }
      - { en: Alien Invasion, it: Invasione aliena }
      - { en: Rampant Crime, it: Criminalità dilagante }
      - { en: Genetic Mutations, it: Mutazioni genetiche }
      - { en: Interstellar War, it: Guerra interstellare }
      - { en: Resource Depletion, it: Esaurimento delle risorse }
      - { en: Cyborg Assassins, it: Cyborg assassini }
      - { en: Cult of the Cosmic God, it: Culto del dio cosmico }
      - { en: Unstable Energy, it: Energia instabile }
      - { en: Space Distortion Machine, it: Macchina che distorce lo spazio }
      - { en: Deadly Computer Virus, it: Virus informatico letale }
      - { en: Mutant Creatures, it: Creature mutanti }
      - { en: Quarantined Planet, it: Pianeta in quarantena }
      - { en: Political Crisis, it: Crisi politica }
      - { en: Presence of Alien Entities, it: Presenza di entità aliene }
      - { en: Uncontrolled Technological Advancement, it: Progresso tecnologico incontrollato }
      - { en: Galactic Dictatorship, it: Dittatura galattica }
      - { en: Natural Threat, it: Minaccia naturale }
      - { en: Failed Experiment, it: Esperimento fallito }

  - key: settlement-rumours
    name: { en: "Settlement: Rumor", it: "Insediamento: Diceria" }
    icon: conversation
    description:
      en: Roll when you listen to the local talk in a settlement.
      it: Tira quando ascolti le chiacchiere della gente di un insediamento.
    rows:
      - { en: Hidden Alien Technology, it: Tecnologia aliena nascosta }
      - { en: Mystery of Ancient Ruins, it: Mistero delle antiche rovine }
      - { en: Hidden Treasure Underground, it: Tesoro nascosto sottoterra }
      - { en: Legend of a Lost World, it: Leggenda di un mondo perduto }
      - { en: Secret Star Route, it: Rotta stellare segreta }
      - { en: Existence of an Immortal Race, it: Esistenza di una razza immortale }
      - { en: Interdimensional Portal, it: Portale interdimensionale }
      - { en: Hunting Alien Species, it: Caccia a specie aliene }
      - { en: Cursed Guardian Spirit, it: Spirito guardiano maledetto }
      - { en: Well of Infinite Knowledge, it: Pozzo della conoscenza infinita }
      - { en: Unknown Energy to Harness, it: Energia sconosciuta da sfruttare }
      - { en: Space Gate to Another Universe, it: Portale spaziale verso un altro universo }
      - { en: History of a Galactic War, it: Storia di una guerra galattica }
      - { en: Relics of an Ancient Civilization, it: Reliquie di un'antica civiltà }
      - { en: Secrets of Interstellar Travel, it: Segreti dei viaggi interstellari }
      - { en: Legend of the Living World, it: Leggenda di un mondo vivente }
      - { en: Forbidden Genetic Experiments, it: Esperimenti genetici proibiti }
      - { en: Ghosts Haunting the Settlement, it: Fantasmi che infestano l'insediamento }
      - { en: Legend of Cosmic Power, it: Leggenda del potere cosmico }
      - { en: Ancient Extraterrestrial Artifact, it: Antico artefatto extraterrestre }

  - key: settlement-encounters
    name: { en: "Settlement: Encounter", it: "Insediamento: Incontro" }
    icon: talk
    formula: 2d6
    description:
      en: Roll when you spend time in a settlement, for what you are drawn into.
      it: Tira quando passi del tempo in un insediamento, per sapere che cosa ti capita.
    rows:
      - { roll: 2, en: Difficult Negotiation, it: Trattativa difficile }
      - { roll: 3, en: Combat with Pirates, it: Combattimento con i pirati }
      - { roll: 4, en: Discovery of a Hidden Base, it: Scoperta di una base nascosta }
      - { roll: 5, en: Rescue of a Ship in Distress, it: Soccorso a una nave in difficoltà }
      - { roll: 6, en: Meeting with a Friendly Alien, it: Incontro con un alieno amichevole }
      - { roll: 7, en: Political Intrigue, it: Intrighi politici }
      - { roll: 8, en: Exploration of an Uncharted Planet, it: Esplorazione di un pianeta sconosciuto }
      - { roll: 9, en: Rescue Mission, it: Missione di salvataggio }
      - { roll: 10, en: Infiltration into a Secret Organization, it: Infiltrazione in un'organizzazione segreta }
      - { roll: 11, en: Investigation of a Mysterious Murder, it: Indagine su un omicidio misterioso }
      - roll: 12
        en: Confrontation with an Extraterrestrial Creature
        it: Faccia a faccia con una creatura extraterrestre
