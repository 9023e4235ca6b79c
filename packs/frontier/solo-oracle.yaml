folder: solo
entries:
  - key: oracle-complications
    name: { en: "Oracle: Complication", it: "Oracolo: Complicazione" }
    icon: crystal-ball
    description:
      en: 'Roll when the oracle answers with a "but" and no catch or consolation comes to mind.'
      it: 'Tira quando l''oracolo risponde con un "ma" e non ti viene in mente né un intoppo né una consolazione.'
    rows:
      - key: minor-improves
        en: A small trouble eases, as when a leak slows to a drip.
        it: Un piccolo guaio si attenua, come una perdita che si riduce a un gocciolio.
      - key: minor-worsens
        en: "A nuisance grows: the rattle gets louder, or the queue longer."
        it: "Una seccatura cresce: il cigolio si fa più forte, o la coda più lunga."
      - key: minor-added
        en: There is one more small thing to deal with, such as a fee, a flat battery or a witness.
        it: "C'è una piccola grana in più da sbrigare: una tassa, una batteria scarica, un testimone."
      - key: minor-removed
        en: One petty obstacle goes away by itself, like a guard at the end of a shift.
        it: Un ostacolo da poco si toglie di mezzo da solo, come una guardia a fine turno.
      - key: major-improves
        en: Your biggest problem gives you some room, in time, distance or money.
        it: Il problema più grosso vi concede un po' di margine, in tempo, distanza o denaro.
      - key: major-worsens
        en: What was already serious turns urgent, and days become hours.
        it: Ciò che era già grave diventa urgente, e i giorni si riducono a ore.
      - key: major-added
        en: Fresh trouble arrives, on the scale of a warrant, a fire or a hull breach.
        it: Arriva un guaio nuovo, del calibro di un mandato d'arresto, un incendio o una falla nello scafo.
      - key: major-removed
        en: "A real threat drops out of the story: the hunt is called off, or the blockade lifted."
        it: "Una minaccia seria esce di scena: la caccia viene sospesa, o il blocco revocato."
      - key: positive-spark
        en: Roll a spark, and read it in your favor.
        it: Tira una scintilla e leggila a tuo favore.
      - key: negative-spark
        en: Take the worst meaning that a new spark will bear.
        it: Dai a una nuova scintilla il peggior significato possibile.

  - key: plot-twists
    name: { en: "Oracle: Plot Twist", it: "Oracolo: Colpo di scena" }
    icon: vortex
    formula: 1d100
    description:
      en: Roll when the oracle's d100 shows doubles, such as 33 or 77.
      it: Tira quando il d100 dell'oracolo dà due cifre uguali, come 33 o 77.
    rows:
      - roll: 1-5
        key: diversion
        en: All this was staged to keep you busy while the real job was done elsewhere.
        it: Era tutta una messinscena per tenervi occupati, mentre il vero colpo avveniva altrove.
      - roll: 6-10
        key: secret
        en: A file that should have been wiped turns up, with a crime in it and a name you know.
        it: "Salta fuori un archivio che andava cancellato: dentro ci sono un delitto e un nome che conoscete."
      - roll: 11-15
        key: trap
        en: The way out closes behind you. Whoever arranged it knew when you would come.
        it: La via d'uscita vi si chiude alle spalle. Chi ha teso la trappola sapeva quando sareste arrivati.
      - roll: 16-20
        key: false-assumption
        en: The one fact that nobody thought to check is wrong, and the plan rests on it.
        it: L'unico dato che nessuno ha pensato di controllare è sbagliato, e il piano si regge su quello.
      - roll: 21-25
        key: alliance
        en: Two parties who quarrel in public have been splitting the takings all along.
        it: Due rivali che in pubblico si azzuffano si spartiscono da sempre gli incassi.
      - roll: 26-30
        key: enemy-benefits
        en: Your last success cleared the way for an enemy, who sends thanks.
        it: Il vostro ultimo successo ha spianato la strada a un nemico, che manda a ringraziare.
      - roll: 31-35
        key: return
        en: Someone you had written off walks in, thinner and with questions.
        it: Si rifà viva una persona che davate per persa, con qualche chilo in meno e parecchie domande.
      - roll: 36-40
        key: worse-enemy
        en: Your opponent is afraid of someone, and that someone has just noticed you.
        it: Il vostro avversario ha paura di qualcuno, e quel qualcuno si è appena accorto di voi.
      - roll: 41-45
        key: common-goal
        en: An enemy wants just what you want, and holds the half of the means that you lack.
        it: Un nemico ha il vostro stesso scopo, e possiede proprio ciò che vi manca per raggiungerlo.
      - roll: 46-50
        key: identity
        en: One of those involved answers to the wrong name, and it is the real one.
        it: Una delle persone coinvolte si volta al nome sbagliato, che poi è quello vero.
      - roll: 51-55
        key: betrayal
        en: A friend has sold your plans, and for less than you would have guessed.
        it: Un amico ha venduto i vostri piani, e per meno di quanto avreste immaginato.
      - roll: 56-60
        key: too-late
        en: What you came to do needed doing an hour ago.
        it: Quello che siete venuti a fare andava fatto un'ora fa.
      - roll: 61-65
        key: true-enemy
        en: You have been after the wrong culprit, and the right one has been giving you directions.
        it: Davate la caccia al colpevole sbagliato, e a indicarvi la strada era quello giusto.
      - roll: 66-70
        key: enemy-allies
        en: Those who were staying out of it have had an offer from the other side, and taken it.
        it: Chi finora era rimasto neutrale ha ricevuto un'offerta dai vostri avversari, e l'ha accettata.
      - roll: 71-75
        key: new-threat
        en: An alarm sounds for a danger that neither side had planned on.
        it: Suona l'allarme per un pericolo che nessuna delle parti aveva messo in conto.
      - roll: 76-80
        key: disappearance
        en: The person or thing you most need was here a minute ago.
        it: La persona o la cosa che più vi serve era qui fino a un minuto fa.
      - roll: 81-85
        key: relationship
        en: An old picture shows that two supposed strangers were once family, lovers or cellmates.
        it: Una vecchia foto rivela che due presunti estranei sono stati parenti, amanti o compagni di cella.
      - roll: 86-90
        key: connection
        en: The same signature appears on this affair and on another that you had put aside.
        it: La stessa firma compare in questa faccenda e in un'altra che avevate accantonato.
      - roll: 91-95
        key: hidden-power
        en: Pushed too far, the most harmless person here shows a talent, an implant or years of training.
        it: Messa alle strette, la persona più innocua tra i presenti sfodera un talento, un impianto o anni di addestramento.
      - roll: 96-100
        key: roll-twice
        en: "Two twists strike at once: roll for each, and if they match, double the stakes."
        it: "Due colpi di scena in una volta: tira per ciascuno e, se coincidono, raddoppia la posta."
        does: twice

  - key: spark-actions
    name: { en: "Spark: Action", it: "Scintilla: Azione" }
    icon: sparkles
    formula: 1d100
    description:
      en: "Roll when a question needs more than a yes or a no, and pair the word with one from [Spark: Theme](frontier/spark-themes)."
      it: "Tira quando a una domanda non basta un sì o un no, e abbina la parola a una di [Scintilla: Tema](frontier/spark-themes)."
    rows:
      - { roll: 1, en: Explore, it: Esplorare }
      - { roll: 2, en: Navigate, it: Navigare }
      - { roll: 3, en: Battle, it: Combattere }
      - { roll: 4, en: Negotiate, it: Negoziare }
      - { roll: 5, en: Infiltrate, it: Infiltrarsi }
      - { roll: 6, en: Smuggle, it: Contrabbandare }
      - { roll: 7, en: Sabotage, it: Sabotare }
      - { roll: 8, en: Discover, it: Scoprire }
      - { roll: 9, en: Rescue, it: Salvare }
      - { roll: 10, en: Investigate, it: Investigare }
      - { roll: 11, en: Duel, it: Duellare }
      - { roll: 12, en: Betray, it: Tradire }
      - { roll: 13, en: Communicate, it: Comunicare }
      - { roll: 14, en: Evade, it: Eludere }
      - { roll: 15, en: Confront, it: Affrontare }
      - { roll: 16, en: Trade, it: Commerciare }
      - { roll: 17, en: Pilot, it: Pilotare }
      - { roll: 18, en: Defend, it: Difendere }
      - { roll: 19, en: Hack, it: Hackerare }
      - { roll: 20, en: Captivate, it: Ammaliare }
      - { roll: 21, en: Scheme, it: Tramare }
      - { roll: 22, en: Colonize, it: Colonizzare }
      - { roll: 23, en: Salvage, it: Recuperare }
      - { roll: 24, en: Parley, it: Parlamentare }
      - { roll: 25, en: Uncover, it: Portare alla luce }
      - { roll: 26, en: Decode, it: Decodificare }
      - { roll: 27, en: Command, it: Comandare }
      - { roll: 28, en: Inherit, it: Ereditare }
      - { roll: 29, en: Reveal, it: Rivelare }
      - { roll: 30, en: Persuade, it: Persuadere }
      - { roll: 31, en: Outwit, it: Raggirare }
      - { roll: 32, en: Outmaneuver, it: Spiazzare }
      - { roll: 33, en: Steal, it: Rubare }
      - { roll: 34, en: Lead, it: Guidare }
      - { roll: 35, en: Conquer, it: Conquistare }
      - { roll: 36, en: Observe, it: Osservare }
      - { roll: 37, en: Expose, it: Smascherare }
      - { roll: 38, en: Flee, it: Fuggire }
      - { roll: 39, en: Protect, it: Proteggere }
      - { roll: 40, en: Unite, it: Unire }
      - { roll: 41, en: Surrender, it: Arrendersi }
      - { roll: 42, en: Thrust, it: Spingere }
      - { roll: 43, en: Train, it: Addestrare }
      - { roll: 44, en: Repel, it: Respingere }
      - { roll: 45, en: Reforge, it: Riforgiare }
      - { roll: 46, en: Inscribe, it: Incidere }
      - { roll: 47, en: Manipulate, it: Manipolare }
      - { roll: 48, en: Build, it: Costruire }
      - { roll: 49, en: Nurture, it: Accudire }
      - { roll: 50, en: Clash, it: Scontrarsi }
      - { roll: 51, en: Ally, it: Allearsi }
      - { roll: 52, en: Conspire, it: Cospirare }
      - { roll: 53, en: Evacuate, it: Evacuare }
      - { roll: 54, en: Intercept, it: Intercettare }
      - { roll: 55, en: Launch, it: Lanciare }
      - { roll: 56, en: Forge, it: Forgiare }
      - { roll: 57, en: Defy, it: Disobbedire }
      - { roll: 58, en: Encrypt, it: Cifrare }
      - { roll: 59, en: Rebuild, it: Ricostruire }
      - { roll: 60, en: Conjure, it: Evocare }
      - { roll: 61, en: Liberate, it: Liberare }
      - { roll: 62, en: Outrun, it: Seminare gli inseguitori }
      - { roll: 63, en: Deceive, it: Ingannare }
      - { roll: 64, en: Rally, it: Radunare }
      - { roll: 65, en: Pursue, it: Inseguire }
      - { roll: 66, en: Decontaminate, it: Decontaminare }
      - { roll: 67, en: Decipher, it: Decifrare }
      - { roll: 68, en: Disrupt, it: Scompigliare }
      - { roll: 69, en: Counter, it: Contrastare }
      - { roll: 70, en: Redeem, it: Riscattare }
      - { roll: 71, en: Illuminate, it: Illuminare }
      - { roll: 72, en: Outsmart, it: Giocare d'astuzia }
      - { roll: 73, en: Reclaim, it: Riconquistare }
      - { roll: 74, en: Mediate, it: Mediare }
      - { roll: 75, en: Exterminate, it: Sterminare }
      - { roll: 76, en: Stargaze, it: Osservare le stelle }
      - { roll: 77, en: Barter, it: Barattare }
      - { roll: 78, en: Enlighten, it: Aprire gli occhi }
      - { roll: 79, en: Inoculate, it: Inoculare }
      - { roll: 80, en: Traverse, it: Attraversare }
      - { roll: 81, en: Uplift, it: Elevare }
      - { roll: 82, en: Compromise, it: Scendere a patti }
      - { roll: 83, en: Broadcast, it: Trasmettere }
      - { roll: 84, en: Repair, it: Riparare }
      - { roll: 85, en: Challenge, it: Sfidare }
      - { roll: 86, en: Thrive, it: Prosperare }
      - { roll: 87, en: Outshine, it: Eclissare }
      - { roll: 88, en: Outflank, it: Aggirare }
      - { roll: 89, en: Reconstruct, it: Ricomporre }
      - { roll: 90, en: Ascend, it: Ascendere }
      - { roll: 91, en: Paralyze, it: Paralizzare }
      - { roll: 92, en: Tranquilize, it: Sedare }
      - { roll: 93, en: Destabilize, it: Destabilizzare }
      - { roll: 94-95, en: Override, it: Scavalcare }
      - { roll: 96, en: Retaliate, it: Vendicarsi }
      - { roll: 97, en: Reinforce, it: Rinforzare }
      - { roll: 98, en: Utilize, it: Utilizzare }
      - { roll: 99, en: Venture, it: Avventurarsi }
      - { roll: 100, en: Persevere, it: Perseverare }

  - key: spark-themes
    name: { en: "Spark: Theme", it: "Scintilla: Tema" }
    icon: sparkles
    formula: 1d100
    description:
      en: "Roll after [Spark: Action](frontier/spark-actions), for who or what the action concerns."
      it: "Tira dopo [Scintilla: Azione](frontier/spark-actions), per sapere chi o che cosa riguarda l'azione."
    rows:
      - { roll: 1, en: Galaxy, it: Galassia }
      - { roll: 2, en: Starship, it: Astronave }
      - { roll: 3, en: Planet, it: Pianeta }
      - { roll: 4, en: Adventure, it: Avventura }
      - { roll: 5, en: War, it: Guerra }
      - { roll: 6, en: Rebellion, it: Ribellione }
      - { roll: 7, en: Exploration, it: Esplorazione }
      - { roll: 8, en: Technology, it: Tecnologia }
      - { roll: 9-10, en: Artifact, it: Artefatto }
      - { roll: 11, en: Empire, it: Impero }
      - { roll: 12, en: Hero, it: Eroe }
      - { roll: 13, en: Villain, it: Antagonista }
      - { roll: 14, en: Alien, it: Alieno }
      - { roll: 15-16, en: Heroine, it: Eroina }
      - { roll: 17, en: Diplomacy, it: Diplomazia }
      - { roll: 18, en: Treasure, it: Tesoro }
      - { roll: 19, en: Supernova, it: Supernova }
      - { roll: 20, en: Escape, it: Fuga }
      - { roll: 21, en: Espionage, it: Spionaggio }
      - { roll: 22, en: Space Station, it: Stazione spaziale }
      - { roll: 23, en: Mutation, it: Mutazione }
      - { roll: 24, en: Cyborg, it: Cyborg }
      - { roll: 25, en: Plague, it: Pestilenza }
      - { roll: 26, en: Pirate, it: Pirata }
      - { roll: 27, en: Bounty Hunter, it: Cacciatore di taglie }
      - { roll: 28, en: Cosmic Anomaly, it: Anomalia cosmica }
      - { roll: 29, en: Comet, it: Cometa }
      - { roll: 30, en: Asteroid, it: Asteroide }
      - { roll: 31, en: Prophecy, it: Profezia }
      - { roll: 32, en: Lost Colony, it: Colonia perduta }
      - { roll: 33, en: Invasion, it: Invasione }
      - { roll: 34, en: Refugee, it: Rifugiato }
      - { roll: 35, en: AI, it: Intelligenza artificiale }
      - { roll: 36, en: Market, it: Mercato }
      - { roll: 37, en: Uprising, it: Insurrezione }
      - { roll: 38, en: Resistance, it: Resistenza }
      - { roll: 39, en: Star Map, it: Mappa stellare }
      - { roll: 40, en: Energy Source, it: Fonte di energia }
      - { roll: 41, en: Horror, it: Orrore }
      - { roll: 42, en: Celestial Being, it: Essere celeste }
      - { roll: 43, en: Starport, it: Spazioporto }
      - { roll: 44, en: Star Chart, it: Carta astrale }
      - { roll: 45, en: Genetic Engineering, it: Ingegneria genetica }
      - { roll: 46, en: Conspiracy, it: Cospirazione }
      - { roll: 47, en: Language, it: Lingua }
      - { roll: 48, en: Intergalactic War, it: Guerra intergalattica }
      - { roll: 49, en: Wormhole, it: Wormhole }
      - { roll: 50, en: World, it: Mondo }
      - { roll: 51, en: Religion, it: Religione }
      - { roll: 52, en: Cult, it: Culto }
      - { roll: 53, en: Event, it: Evento }
      - { roll: 54, en: Anomaly, it: Anomalia }
      - { roll: 55, en: Ruins, it: Rovine }
      - { roll: 56, en: Telepathy, it: Telepatia }
      - { roll: 57, en: Precognition, it: Precognizione }
      - { roll: 58, en: Distortion, it: Distorsione }
      - { roll: 59, en: Source, it: Fonte }
      - { roll: 60, en: Singularity, it: Singolarità }
      - { roll: 61, en: Nebula, it: Nebulosa }
      - { roll: 62, en: Spatial Phenomenon, it: Fenomeno spaziale }
      - { roll: 63, en: Caste, it: Casta }
      - { roll: 64, en: Faction, it: Fazione }
      - { roll: 65, en: Voyage, it: Traversata }
      - { roll: 66, en: Intelligence, it: Intelligenza }
      - { roll: 67, en: Debris, it: Detriti }
      - { roll: 68, en: Psychic, it: Sensitivo }
      - { roll: 69, en: Oracle, it: Oracolo }
      - { roll: 70, en: Vision, it: Visione }
      - { roll: 71, en: Revelation, it: Rivelazione }
      - { roll: 72, en: Omen, it: Presagio }
      - { roll: 73, en: Myth, it: Mito }
      - { roll: 74, en: Discovery, it: Scoperta }
      - { roll: 75, en: Structure, it: Struttura }
      - { roll: 76, en: Colonization, it: Colonizzazione }
      - { roll: 77, en: Exodus, it: Esodo }
      - { roll: 78, en: Empress, it: Imperatrice }
      - { roll: 79, en: Princess, it: Principessa }
      - { roll: 80, en: Council, it: Consiglio }
      - { roll: 81, en: Senate, it: Senato }
      - { roll: 82, en: Machine, it: Macchina }
      - { roll: 83, en: Commander, it: Comandante }
      - { roll: 84, en: General, it: Generale }
      - { roll: 85, en: Admiral, it: Ammiraglio }
      - { roll: 86, en: Ambassador, it: Ambasciatore }
      - { roll: 87, en: Trader, it: Commerciante }
      - { roll: 88, en: Captain, it: Capitano }
      - { roll: 89, en: Civilization, it: Civiltà }
      - { roll: 90, en: Species, it: Specie }
      - { roll: 91, en: Culture, it: Cultura }
      - { roll: 92, en: Tribe, it: Tribù }
      - { roll: 93, en: Guardian, it: Custode }
      - { roll: 94, en: Colonist, it: Colono }
      - { roll: 95, en: Protector, it: Protettore }
      - { roll: 96, en: Hunter, it: Cacciatore }
      - { roll: 97, en: Expanse, it: Vastità }
      - { roll: 98, en: Alliance, it: Alleanza }
      - { roll: 99, en: Journey, it: Viaggio }
      - { roll: 100, en: Survivor, it: Sopravvissuto }

  - key: ground-events
    name: { en: "Solo Events: On the Ground", it: "Eventi in solitaria: A terra" }
    icon: hiking
    formula: 2d6
    description:
      en: Roll when time passes on the ground, to see whether your luck turns.
      it: Tira quando passa del tempo a terra, per sapere se la fortuna gira.
    rows:
      - roll: 2-6
        en: Unfavorable encounter or disaster (roll a spark)
        it: Incontro sfavorevole o disastro (tira per una scintilla)
      - { roll: 7, en: Nothing, it: Nulla }
      - roll: 8-12
        en: Favorable encounter or good fortune (roll a spark)
        it: Incontro favorevole o colpo di fortuna (tira una scintilla)

  - key: solo-space-encounters
    name: { en: "Solo Encounters: In Space", it: "Incontri in solitaria: Nello spazio" }
    icon: radar-sweep
    formula: 2d6
    description:
      en: Roll when [Space Events](tables/space-events) gives an encounter, and then roll on [Reactions](tables/reactions).
      it: Tira quando da [Eventi nello spazio](tables/space-events) esce un incontro, poi tira su [Reazioni](tables/reactions).
    rows:
      - { roll: 2-3, en: Star Kraken, it: Kraken stellare }
      - { roll: 4-6, en: Pirates, it: Pirati }
      - { roll: 7, en: Patrol, it: Pattuglia }
      - { roll: 8-10, en: Freelancers, it: Indipendenti }
      - { roll: 11-12, en: Star Leviathan, it: Leviatano stellare }

  - key: installation-events
    name: { en: "Solo Events: In an Installation", it: "Eventi in solitaria: In un'installazione" }
    icon: flashlight
    formula: 2d6
    description:
      en: Roll for each area or junction that you explore in an installation.
      it: Tira per ogni area o raccordo che esplori in un'installazione.
    rows:
      - { roll: 2-3, en: Exhaustion (need to rest), it: Sfinimento (bisogno di riposo) }
      - { roll: 4-6, en: Trap, it: Trappola }
      - { roll: 7, en: Encounter (roll on reaction), it: Incontro (tira sulla reazione) }
      - { roll: 8-10, en: Clue regarding next encounter, it: Indizio sul prossimo incontro }
      - { roll: 11-12, en: Advantage, it: Vantaggio }
