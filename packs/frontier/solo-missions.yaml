folder: solo
entries:
  - key: solo-mission-types
    name: { en: "Solo Mission: Type", it: "Missione in solitaria: Tipo" }
    icon: scroll-unfurled
    description:
      en: Roll first when making a mission, for the kind of work it is.
      it: Tira per prima cosa quando crei una missione, per sapere di che genere è.
    rows:
      - { en: Exploration, it: Esplorazione }
      - { en: Recovery, it: Recupero }
      - { en: Rescue, it: Salvataggio }
      - { en: Infiltration, it: Infiltrazione }
      - { en: Smuggling, it: Contrabbando }
      - { en: Protection, it: Protezione }
      - { en: Bounty Hunting, it: Caccia ai ricercati }
      - { en: Scientific Experiment, it: Esperimento scientifico }
      - { en: Diplomacy, it: Diplomazia }
      - { en: War, it: Guerra }

  - key: solo-objectives
    name: { en: "Solo Mission: Objective", it: "Missione in solitaria: Obiettivo" }
    icon: target-laser
    description:
      en: Roll when making a mission, for what counts as success.
      it: Tira quando crei una missione, per sapere che cosa bisogna ottenere.
    rows:
      - { en: Recover a valuable artifact, it: Recuperare un prezioso artefatto }
      - { en: Explore an unknown planet, it: Esplorare un pianeta sconosciuto }
      - { en: Rescue hostages, it: Salvare degli ostaggi }
      - { en: Infiltrate an enemy base, it: Infiltrarsi in una base nemica }
      - { en: Smuggle a secret cargo, it: Contrabbandare un carico segreto }
      - { en: Protect an important diplomat, it: Proteggere un importante diplomatico }
      - { en: Capture a wanted criminal, it: Catturare un criminale ricercato }
      - { en: Conduct a secret experiment, it: Condurre un esperimento segreto }
      - { en: Mediate a conflict between two factions, it: Mediare un conflitto tra due fazioni }
      - { en: Destroy an enemy ship, it: Distruggere una nave nemica }
      - { en: Uncover a conspiracy, it: Scoprire una cospirazione }
      - { en: Liberate a planet under enemy siege, it: Liberare un pianeta dall'assedio nemico }

  - key: solo-patrons
    name: { en: "Solo Mission: Patron", it: "Missione in solitaria: Committente" }
    icon: shaking-hands
    formula: 1d20
    description:
      en: Roll when your search for a patron succeeds, for who makes the offer.
      it: Tira quando la ricerca di un committente va a buon fine, per sapere chi fa l'offerta.
    rows:
      - { roll: 1, en: Aristocrat, it: Aristocratico }
      - { roll: 2-3, en: Financier, it: Finanziere }
      - { roll: 4, en: Trader, it: Commerciante }
      - { roll: 5, en: Celebrity, it: Celebrità }
      - { roll: 6, en: Colonial supervisor, it: Sovrintendente coloniale }
      - { roll: 7, en: Corporate employee, it: Dipendente di una corporazione }
      - { roll: 8, en: Recruiter, it: Reclutatore }
      - { roll: 9, en: Cult leader, it: Capo di una setta }
      - { roll: 10, en: Diplomat, it: Diplomatico }
      - { roll: 11, en: Border traveler, it: Viaggiatore di frontiera }
      - { roll: 12, en: Rebel leader, it: Capo dei ribelli }
      - { roll: 13, en: Tycoon, it: Magnate }
      - { roll: 14, en: High priest, it: Sommo sacerdote }
      - { roll: 15, en: Secret agent, it: Agente segreto }
      - { roll: 16, en: Manufacturer, it: Industriale }
      - { roll: 17, en: Dock guardian, it: Guardiano del porto }
      - { roll: 18, en: Kingpin, it: Boss della malavita }
      - { roll: 19, en: Explorer ship pilot, it: Pilota di una nave da esplorazione }
      - { roll: 20, en: Mercenary captain, it: Capitano mercenario }

  - key: solo-clients
    name: { en: "Solo Mission: Client", it: "Missione in solitaria: Cliente" }
    icon: contract
    description:
      en: Roll when you want to know whose interests a mission serves.
      it: Tira quando vuoi sapere per conto di chi si svolge una missione.
    rows:
      - { en: Intergalactic Government, it: Governo intergalattico }
      - { en: Space Corporation, it: Corporazione spaziale }
      - { en: Underworld Syndicate, it: Cartello criminale }
      - { en: Secret Organization, it: Organizzazione segreta }
      - { en: Group of Explorers, it: Gruppo di esploratori }
      - { en: Wealthy Collector, it: Collezionista facoltoso }
      - { en: Alien Representative, it: Rappresentante alieno }
      - { en: Rebel Faction, it: Fazione ribelle }
      - { en: Advanced Artificial Intelligence, it: Intelligenza artificiale avanzata }
      - { en: Survivor of a Destroyed Planet, it: Superstite di un pianeta distrutto }

  - key: solo-adversaries
    name: { en: "Solo Mission: Adversary", it: "Missione in solitaria: Avversario" }
    icon: pirate-skull
    description:
      en: Roll when making a mission, for who wants it to fail.
      it: Tira quando crei una missione, per sapere chi vuole vederla fallire.
    rows:
      - { en: Space Pirates, it: Pirati spaziali }
      - { en: Aggressive Aliens, it: Alieni aggressivi }
      - { en: Unscrupulous Mercenaries, it: Mercenari senza scrupoli }
      - { en: Corrupt Local Government, it: Governo locale corrotto }
      - { en: Armed Rebels, it: Ribelli armati }
      - { en: Criminal Clan, it: Clan criminale }
      - { en: Genetically Modified Experiments, it: Cavie geneticamente modificate }
      - { en: Terrorist Organization, it: Organizzazione terroristica }
      - { en: Rogue AI, it: IA fuori controllo }
      - { en: Awakened Ancient Alien Race, it: Antica razza aliena risvegliata }

  - key: solo-rewards
    name: { en: "Solo Mission: Reward", it: "Missione in solitaria: Ricompensa" }
    icon: coins
    description:
      en: Roll when terms are discussed, for what a mission pays.
      it: Tira quando si discute il compenso, per sapere che cosa frutta una missione.
    rows:
      - { en: Huge sum of money, it: Enorme somma di denaro }
      - { en: Advanced technology, it: Tecnologia avanzata }
      - { en: Secret information, it: Informazioni segrete }
      - { en: Access to rare resources, it: Accesso a risorse rare }
      - { en: Political favors, it: Favori politici }
      - { en: Upgrades for the ship or crew, it: Migliorie per l'astronave o l'equipaggio }
      - { en: Powerful allies, it: Potenti alleati }
      - { en: Maps of secret star routes, it: Mappe di rotte stellari segrete }
      - { en: Debt or criminal record clearance, it: Cancellazione di debiti o precedenti penali }
      - { en: Safe passage through enemy territories, it: Passaggio sicuro attraverso territori nemici }
      - { en: Forbidden knowledge, it: Conoscenze proibite }
      - { en: Possession of a secret base, it: Possesso di una base segreta }

  - key: solo-obstacles
    name: { en: "Solo Mission: Obstacle", it: "Missione in solitaria: Ostacolo" }
    icon: barrier
    description:
      en: Roll when a mission is going too smoothly, for what gets in the way.
      it: Tira quando una missione fila troppo liscia, per sapere che cosa si mette di traverso.
    rows:
      - { en: Dangerous asteroid field, it: Pericoloso campo di asteroidi }
      - { en: Unstable gravitational field, it: Campo gravitazionale instabile }
      - { en: Powerful enemy ship, it: Potente nave nemica }
      - { en: Advanced technological traps, it: Trappole ad alta tecnologia }
      - { en: Impenetrable energy shield, it: Scudo energetico impenetrabile }
      - { en: Pirate raid, it: Incursione di pirati }
      - { en: Complicated political intrigue, it: Complessi intrighi politici }
      - { en: Deadly computer virus, it: Virus informatico letale }
      - { en: Aggressive alien creatures, it: Creature aliene aggressive }
      - { en: Loss of communications, it: Comunicazioni interrotte }
      - { en: Space storm, it: Tempesta spaziale }
      - { en: Traitors within the crew, it: Traditori nell'equipaggio }

  - key: solo-locations
    name: { en: "Solo Mission: Location", it: "Missione in solitaria: Luogo" }
    icon: direction-signs
    description:
      en: Roll when a mission needs a setting for its next scene.
      it: Tira quando a una missione serve un luogo per la prossima scena.
    rows:
      - { en: Galactic Casino, it: Casinò galattico }
      - { en: Smuggler's Den, it: Covo dei contrabbandieri }
      - { en: Asteroid Mining Colony, it: Colonia mineraria su un asteroide }
      - { en: Space Pirate Hideout, it: Nascondiglio dei pirati spaziali }
      - { en: Interstellar Bazaar, it: Bazar interstellare }
      - { en: Rebel Outpost, it: Avamposto ribelle }
      - { en: Space Station Hub, it: Stazione spaziale di transito }
      - { en: Alien Diplomatic Embassy, it: Ambasciata aliena }
      - { en: Forbidden Planet, it: Pianeta proibito }
      - { en: Space Battle Wreckage, it: Relitti di una battaglia spaziale }
      - { en: Cybernetic Research Facility, it: Centro di ricerca cibernetica }
      - { en: Intergalactic Arena, it: Arena intergalattica }
      - { en: Celestial Observatory, it: Osservatorio astronomico }
      - { en: Wormhole Gate Nexus, it: Crocevia di wormhole }
      - { en: Quantum Nebula, it: Nebulosa quantistica }
      - { en: Starship Graveyard, it: Cimitero di astronavi }
      - { en: Cosmic Anomaly, it: Anomalia cosmica }
      - { en: Rogue AI's Virtual Realm, it: Mondo virtuale di un'IA fuori controllo }
      - { en: Gas Giant Mining Platform, it: Piattaforma estrattiva su un gigante gassoso }
      - { en: Lost Arkship Sanctuary, it: Santuario di una nave arca perduta }

  - key: solo-technologies
    name: { en: "Solo Mission: Technology or Artifact", it: "Missione in solitaria: Tecnologia o artefatto" }
    icon: glowing-artifact
    description:
      en: Roll when a mission turns on a device that someone wants found, moved or destroyed.
      it: Tira quando una missione ruota attorno a un congegno da trovare, trasportare o distruggere.
    rows:
      - { en: Quantum Phase Drive, it: Motore a fase quantistica }
      - { en: Holo-Disguise Matrix, it: Matrice di travestimento olografico }
      - { en: Hyper-Communicator Beacon, it: Radiofaro per ipercomunicazioni }
      - { en: Neural Interface Helm, it: Casco a interfaccia neurale }
      - { en: Warp-Resonance Crystal, it: Cristallo a risonanza di curvatura }
      - { en: Anti-Gravity Gauntlets, it: Guanti antigravità }
      - { en: Plasma Energy Lance, it: Lancia al plasma }
      - { en: Null-Field Generator, it: Generatore di campo annullante }
      - { en: Sentient Data Core, it: Nucleo dati senziente }
      - { en: Dimensional Rift Key, it: Chiave dei varchi dimensionali }
      - { en: Nanite Repair Swarm, it: Sciame di naniti riparatori }
      - { en: Graviton Manipulator, it: Manipolatore di gravitoni }
      - { en: Time-Warp Chronometer, it: Cronometro a distorsione temporale }
      - { en: Quantum Entanglement Communicator, it: Comunicatore a correlazione quantistica }
      - { en: Ion-Blade Sword, it: Spada a ioni }
      - { en: Dark Matter Detector, it: Rilevatore di materia oscura }
      - { en: Singularity Core Reactor, it: Reattore a singolarità }
      - { en: Psionic Amplifier Crown, it: Corona di amplificazione psionica }
      - { en: Reality Shifter Device, it: Alteratore di realtà }
      - { en: Omni-Tool Multifunction Device, it: Attrezzo multifunzione universale }

  - key: solo-cultures
    name: { en: "Solo Mission: Cultural Element", it: "Missione in solitaria: Elemento culturale" }
    icon: stone-bust
    description:
      en: Roll when a mission takes you among strangers, for something that shapes their lives.
      it: Tira quando una missione ti porta tra gente sconosciuta, per sapere che cosa ne segna la vita.
    rows:
      - { en: Intergalactic Mercenary Guild, it: Gilda intergalattica dei mercenari }
      - { en: Ancient Prophecy of the Chosen One, it: Antica profezia del prescelto }
      - { en: Hyper-Religious Pilgrimage Sites, it: Mete di fervente pellegrinaggio }
      - { en: Holographic Art Galleries, it: Gallerie d'arte olografica }
      - { en: Galactic Code of Honor, it: Codice d'onore galattico }
      - { en: Telepathic Communication Rituals, it: Riti di comunicazione telepatica }
      - { en: Android Rights Movement, it: Movimento per i diritti degli androidi }
      - { en: Bounty Hunter Guilds, it: Gilde di cacciatori di taglie }
      - { en: Universal Translator Devices, it: Traduttori universali }
      - { en: Celestial Festivals of Light, it: Feste celesti della luce }
      - { en: Interstellar Trade Cartels, it: Cartelli commerciali interstellari }
      - { en: Martial Arts Academies, it: Accademie di arti marziali }
      - { en: Spacefaring Nomadic Tribes, it: Tribù nomadi dello spazio }
      - { en: Transdimensional Diplomatic Summits, it: Vertici diplomatici transdimensionali }
      - { en: Clans of Psychic Sensitives, it: Clan di sensitivi }
      - { en: Exotic Alien Cuisine, it: Cucina aliena esotica }
      - { en: Cybernetic Enhancement Rituals, it: Riti di potenziamento cibernetico }
      - { en: Virtual Reality Gaming Tournaments, it: Tornei in realtà virtuale }
      - { en: Space Opera Theater Productions, it: Spettacoli teatrali di space opera }
      - { en: Mysterious Ancient Monoliths, it: Antichi monoliti misteriosi }

  - key: solo-hazards
    name: { en: "Solo Mission: Environmental Hazard", it: "Missione in solitaria: Pericolo ambientale" }
    icon: hazard-sign
    description:
      en: Roll when a mission's route crosses dangerous space.
      it: Tira quando la rotta di una missione attraversa una zona pericolosa.
    rows:
      - { en: Solar Flare Radiation, it: Radiazioni di un brillamento solare }
      - { en: Ion Storm Electromagnetic Pulses, it: Impulsi elettromagnetici di una tempesta ionica }
      - { en: Microscopic Spaceborne Parasites, it: Parassiti spaziali microscopici }
      - { en: Gravitational Vortex Anomalies, it: Vortici gravitazionali anomali }
      - { en: Quantum Flux Disruptions, it: Perturbazioni del flusso quantistico }
      - { en: Cosmic Dust Meteor Shower, it: Pioggia di meteore e polvere cosmica }
      - { en: Temporal Rift Zones, it: Zone di frattura temporale }
      - { en: Magnetic Field Disturbances, it: Disturbi del campo magnetico }
      - { en: Black Hole Gravitational Pull, it: Attrazione gravitazionale di un buco nero }
      - { en: Nebular Ion Clouds, it: Nubi ioniche di una nebulosa }
      - { en: Radiation Leaks from Space Wrecks, it: Fughe radioattive da relitti spaziali }
      - { en: Toxic Atmosphere Planets, it: Pianeti dall'atmosfera tossica }
      - { en: Electromagnetic Interference, it: Interferenze elettromagnetiche }
      - { en: Rogue Asteroid Collisions, it: Collisioni con asteroidi vaganti }
      - { en: Solar Eclipse Radiation, it: Radiazioni di un'eclissi solare }
      - { en: Magnetic Storms on Gas Giants, it: Tempeste magnetiche su giganti gassosi }
      - { en: Quantum Singularity Instabilities, it: Instabilità di una singolarità quantistica }
      - { en: Stellar Quasar Outbursts, it: Eruzioni di quasar }
      - { en: Tidal Forces of Binary Stars, it: Forze di marea di stelle binarie }
      - { en: Celestial Radiation Belt Surges, it: Picchi nelle fasce di radiazione }
