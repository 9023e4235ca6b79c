folder: solo
entries:
  - key: solo-npcs
    name: { en: "NPC: Occupation", it: "PNG: Occupazione" }
    icon: person
    description:
      en: Roll when someone new enters the story, for what they do.
      it: Tira quando entra in scena una persona nuova, per sapere che cosa fa.
    rows:
      - { en: Administrator, it: Amministratore }
      - { en: Bureaucrat, it: Burocrate }
      - { en: Dissident, it: Dissidente }
      - { en: Farmer, it: Contadino }
      - { en: Artist, it: Artista }
      - { en: Policeman, it: Poliziotto }
      - { en: Hacker, it: Hacker }
      - { en: Cultist, it: Cultista }
      - { en: Worker, it: Operaio }
      - { en: Clerk, it: Impiegato }
      - { en: Sailor, it: Marinaio }
      - { en: Scholar, it: Studioso }
      - { en: Mercenary, it: Mercenario }
      - { en: Scientist, it: Scienziato }
      - { en: Thug, it: Teppista }
      - { en: Smuggler, it: Contrabbandiere }
      - { en: Speculator, it: Speculatore }
      - { en: Rogue, it: Fuorilegge }
      - { en: Swindler, it: Truffatore }
      - { en: Anarchist, it: Anarchico }

  - key: solo-factions
    name: { en: "NPC: Faction", it: "PNG: Fazione" }
    icon: three-friends
    description:
      en: Roll when you need a faction, or want to know whose side someone is on.
      it: Tira quando ti serve una fazione, o vuoi sapere da che parte sta qualcuno.
    rows:
      - { en: Agrarians, it: Agrari }
      - { en: Capitalists, it: Capitalisti }
      - { en: Conflagrators, it: Incendiari }
      - { en: Assassins, it: Assassini }
      - { en: Cyberneticists, it: Cibernetici }
      - { en: Explorers, it: Esploratori }
      - { en: Hunters, it: Cacciatori }
      - { en: Marines, it: Fanti di marina }
      - { en: Opportunists, it: Opportunisti }
      - { en: Syndicalists, it: Sindacalisti }
      - { en: Mercenaries, it: Mercenari }
      - { en: Transhumanists, it: Transumanisti }
      - { en: Smugglers, it: Contrabbandieri }
      - { en: Nomads, it: Nomadi }
      - { en: Technocrats, it: Tecnocrati }
      - { en: Religious Zealots, it: Fanatici religiosi }
      - { en: Space Pirates, it: Pirati spaziali }
      - { en: Eco-Warriors, it: Ecoguerrieri }
      - { en: Diplomats, it: Diplomatici }
      - { en: Revolutionary Rebels, it: Ribelli rivoluzionari }

  - key: solo-corporations
    name: { en: "NPC: Corporation", it: "PNG: Corporazione" }
    icon: factory
    formula: 1d20
    description:
      en: Roll when a corporation comes up, for its line of business.
      it: Tira quando spunta una corporazione, per sapere in che settore opera.
    rows:
      - { roll: 1, en: Agriculture, it: Agricoltura }
      - { roll: 2, en: Chemistry, it: Chimica }
      - { roll: 3, en: Analytics, it: Analisi dei dati }
      - { roll: 4, en: Cloning, it: Clonazione }
      - { roll: 5, en: Design, it: Design }
      - { roll: 6, en: Commerce, it: Commercio }
      - { roll: 7, en: Electronics, it: Elettronica }
      - { roll: 8, en: AI, it: Intelligenza artificiale }
      - { roll: 9, en: Construction, it: Costruzioni }
      - { roll: 10, en: Energy, it: Energia }
      - { roll: 11, en: Cybernetics, it: Cibernetica }
      - { roll: 12-13, en: Manufacturing, it: Manifattura }
      - { roll: 14, en: Biotech, it: Biotecnologia }
      - { roll: 15, en: Fashion, it: Moda }
      - { roll: 16, en: Robotics, it: Robotica }
      - { roll: 17, en: Nanotechnology, it: Nanotecnologia }
      - { roll: 18, en: Spaceships, it: Astronavi }
      - { roll: 19, en: Pharmaceuticals, it: Farmaceutica }
      - { roll: 20, en: Weapons, it: Armamenti }

  - key: solo-motives
    name: { en: "NPC: Motive", it: "PNG: Movente" }
    icon: targeting
    description:
      en: Roll when it matters what a person or a faction is after.
      it: Tira quando conta sapere a che cosa mira una persona o una fazione.
    rows:
      - { en: Aid conspiracy, it: Favorire una cospirazione }
      - { en: Exploration, it: Esplorazione }
      - { en: Collect weapons, it: Accumulare armi }
      - { en: Fame, it: Fama }
      - { en: Colonize world, it: Colonizzare un mondo }
      - { en: Form faction, it: Fondare una fazione }
      - { en: Infiltration, it: Infiltrazione }
      - { en: Inside info, it: Informazioni riservate }
      - { en: Equality, it: Uguaglianza }
      - { en: Investment, it: Investimento }
      - { en: Kill NPC, it: Uccidere un PNG }
      - { en: Enthrall NPC, it: Soggiogare un PNG }
      - { en: Piracy, it: Pirateria }
      - { en: Uncover secret, it: Scoprire un segreto }
      - { en: Local control, it: Controllo locale }
      - { en: Revolution, it: Rivoluzione }
      - { en: Vengeance, it: Vendetta }
      - { en: Philanthropy, it: Filantropia }
      - { en: Trade deal, it: Accordo commerciale }
      - { en: Wealth, it: Ricchezza }

  - key: solo-traits
    name: { en: "NPC: Trait", it: "PNG: Tratto" }
    icon: finger-print
    description:
      en: Roll when you get to know someone, for what makes them useful or dangerous.
      it: Tira quando conosci meglio una persona, per sapere che cosa la rende utile o pericolosa.
    rows:
      - { en: Access to gear, it: Sa procurarsi l'equipaggiamento }
      - { en: Blackmailer, it: Ricattatore }
      - { en: Ace pilot, it: Asso del pilotaggio }
      - { en: Con artist, it: Truffatore }
      - { en: Always careful, it: Sempre prudente }
      - { en: Faction member, it: Membro di una fazione }
      - { en: Always charming, it: Sempre affascinante }
      - { en: Gifted mechanic, it: Meccanico di talento }
      - { en: Always loyal, it: Sempre leale }
      - { en: Data broker, it: Mercante di dati }
      - { en: Good with maps, it: Abile con le mappe }
      - { en: Good with tech, it: Abile con la tecnologia }
      - { en: No family ties, it: Senza legami familiari }
      - { en: Has connections, it: Ha buoni agganci }
      - { en: Owed favors, it: Ha favori da riscuotere }
      - { en: Very attractive, it: Molto attraente }
      - { en: Very wealthy, it: Molto ricco }
      - { en: Knows secrets, it: Conosce segreti }
      - { en: Mild telepathy, it: Lieve telepatia }
      - { en: Streetwise, it: Conosce la legge della strada }

  - key: solo-job-types
    name: { en: "Solo Job: Type", it: "Lavoro in solitaria: Tipo" }
    icon: briefcase
    description:
      en: Roll when you spend a day in port looking for a job, and take whichever of the two tasks fits.
      it: Tira quando passi un giorno in porto a cercare lavoro, e scegli il più adatto dei due incarichi.
    rows:
      - { en: Protect or Deliver, it: Proteggere o consegnare }
      - { en: Investigate or Explore, it: Investigare o esplorare }
      - { en: Hunt or Capture, it: Cacciare o catturare }
      - { en: Transport or Escort, it: Trasportare o scortare }
      - { en: Retrieve or Recover, it: Recuperare o riprendere }
      - { en: Negotiate or Mediate, it: Negoziare o mediare }
      - { en: Rob or Steal, it: Rapinare o rubare }
      - { en: Secure or Defend, it: Mettere in sicurezza o difendere }
      - { en: Research or Study, it: Fare ricerche o studiare }
      - { en: Rescue or Evacuate, it: Salvare o evacuare }
      - { en: Race or Compete, it: Gareggiare o competere }
      - { en: Trade or Exchange, it: Commerciare o scambiare }
      - { en: Sabotage or Spy, it: Sabotare o spiare }
      - { en: Colonize or Establish, it: Colonizzare o fondare }
      - { en: Repair or Maintain, it: Riparare o fare manutenzione }
      - { en: Assist or Aid, it: Assistere o aiutare }
      - { en: Infiltrate or Spy, it: Infiltrarsi o spiare }
      - { en: Escort or Guard, it: Scortare o sorvegliare }
      - { en: Deliver or Transfer, it: Consegnare o trasferire }
      - { en: Locate or Find, it: Localizzare o trovare }

  - key: solo-job-focuses
    name: { en: "Solo Job: Focus", it: "Lavoro in solitaria: Oggetto" }
    icon: magnifying-glass
    description:
      en: Roll once you know a job's type, for the place or thing that it concerns.
      it: Tira quando conosci il tipo di lavoro, per sapere quale luogo o cosa riguarda.
    rows:
      - { en: Space Station, it: Stazione spaziale }
      - { en: Alien Planet, it: Pianeta alieno }
      - { en: Derelict Ship, it: Nave abbandonata }
      - { en: Corporate Megacity, it: Megalopoli corporativa }
      - { en: Smuggler's Outpost, it: Avamposto di contrabbandieri }
      - { en: Pirate Stronghold, it: Roccaforte dei pirati }
      - { en: Interstellar Trade Route, it: Rotta commerciale interstellare }
      - { en: Research Facility, it: Centro di ricerca }
      - { en: Deep Space Anomaly, it: Anomalia nello spazio profondo }
      - { en: Asteroid Mining Colony, it: Colonia mineraria su un asteroide }
      - { en: Spaceport Hub, it: Grande spazioporto }
      - { en: Diplomatic Embassy, it: Ambasciata }
      - { en: Rebel Hideout, it: Nascondiglio dei ribelli }
      - { en: War-Torn Sector, it: Settore devastato dalla guerra }
      - { en: Luxury Space Cruiser, it: Astronave da crociera di lusso }
      - { en: Ancient Alien Ruin, it: Antiche rovine aliene }
      - { en: Black Market, it: Mercato nero }
      - { en: Space Pirate Fleet, it: Flotta di pirati spaziali }
      - { en: Secret Laboratory, it: Laboratorio segreto }
      - { en: Mysterious Wormhole, it: Wormhole misterioso }
