entries:
  - key: ships
    name: { en: 3. Ships, it: 3. Le navi }
    pages:
      - key: vehicles
        name: { en: Vehicles and starships, it: Veicoli e astronavi }
        en: |
          A vehicle is built like a character, and makes [saves](rules/spacers/saves) in the same way. See also [Ships under fire](rules/ships/under-fire), [Crew actions](rules/ships/crew-actions), [Modules](rules/ships/modules) and [Travel](rules/galaxy/travel).
          | Score | In place of | Covers |
          | Hull | HP | Hits that it can shrug off |
          | Integrity (INT) | STR | Holding together |
          | Engines (ENG) | DEX | Speed and handling |
          | Systems (SYS) | WIL | Sensors and computers |
          ## Size and fuel
          | Size | Load | Land, litres a km | Water or air, litres a km | Starship, barrels a parsec |
          | Small | 10 | 2 | 3 | 1 |
          | Medium | 20 | 4 | 6 | 5 |
          | Large | 30 | 6 | 10 | 10 |
          A barrel holds 160 litres and costs about 200 credits. The smaller of two vehicles is the nimbler, which the referee may count as impaired or enhanced.
          House rule: the book also gives 10 parsecs a barrel, and a setting switches to that. For the 20 vehicles it gives only prices, so their scores are ours. A new crew's ship has fuel for at least 4 parsecs.
          ## Load
          One load is a module or a weapon, 100 tonnes of cargo, 10 barrels or 2 passengers. A broad module takes two, and the crew none.
          **At full load, hull is 0.** Past it, the ship is overloaded: it recovers no hull or scores, and from the second day loses a module daily, each of which takes up a load until repaired.
          House rule: the three standard modules take no load. Cargo, fuel and passengers are each totalled and rounded up, and artifacts weigh nothing.
        it: |
          Un veicolo è fatto come un personaggio, e fa i [tiri salvezza](rules/spacers/saves) allo stesso modo. Vedi anche [Navi sotto tiro](rules/ships/under-fire), [Azioni dell'equipaggio](rules/ships/crew-actions), [Moduli](rules/ships/modules) e [Viaggi](rules/galaxy/travel).
          | Punteggio | Al posto di | Riguarda |
          | Scafo | PF | I colpi che incassa senza danni |
          | Integrità (INT) | FOR | Restare tutto d'un pezzo |
          | Motori (MOT) | DES | Velocità e manovra |
          | Sistemi (SIS) | VOL | Sensori e calcolatori |
          ## Taglia e carburante
          | Taglia | Carico | Terra, litri al km | Acqua o aria, litri al km | Astronave, barili a parsec |
          | Piccola | 10 | 2 | 3 | 1 |
          | Media | 20 | 4 | 6 | 5 |
          | Grande | 30 | 6 | 10 | 10 |
          Un barile contiene 160 litri e costa circa 200 crediti. Tra due veicoli il più piccolo è il più svelto, e l'arbitro può tenerne conto con compromesso o potenziato.
          Regola della casa: il manuale indica anche 10 parsec a barile, e un'impostazione passa a quel valore. Dei 20 veicoli dà solo il prezzo, quindi i loro punteggi sono nostri. La nave di un nuovo equipaggio ha carburante per almeno 4 parsec.
          ## Carico
          Un punto di carico è un modulo o un'arma, 100 tonnellate di merce, 10 barili o 2 passeggeri. Un modulo ampio ne prende due, l'equipaggio nessuno.
          **A pieno carico, lo scafo è 0.** Oltre, la nave è sovraccarica: non recupera scafo né punteggi, e dal secondo giorno perde un modulo al giorno, che prende un punto di carico finché non lo si ripara.
          Regola della casa: i tre moduli standard non prendono carico. Merci, carburante e passeggeri si sommano a parte e si arrotondano per eccesso, e gli artefatti non pesano.

      - key: under-fire
        name: { en: Ships under fire, it: Navi sotto tiro }
        en: |
          Ships fight as [people do](rules/danger/combat), but a starship's round is **10 minutes**. Guns hit in the round that they fire. Ordnance ([torpedoes](modules/torpedoes), [bombs](modules/bombs) and [mass drivers](modules/mass-driver)) needs a [lock](rules/ships/crew-actions) and takes time to arrive. For a stranger's intentions, roll its [reaction](tables/vehicle-reactions).
          Damage, less armor (3 at most), comes off hull and then off INT, which calls for an INT save. At 0 INT the ship is a wreck. At **exactly 0 hull**, roll an [Effect](tables/vehicle-effects):
          | d6 | Effect, until it is dealt with |
          | 1 | A module is out |
          | 2 | A weapon is out |
          | 3 | Fire: [[/damage d6]] each round to the unprotected who are in it or fighting it |
          | 4 | No manoeuvring, and anything airborne starts to fall |
          | 5 | A breach lets the outside in |
          | 6 | A console blows up: [[/save dex]] or [[/damage d6]] for whoever is at it |
          House rule: a failed INT save rolls an Effect too. Hull returns only by repair, unless the referee turns on the setting that restores it after a fight. A fire catches one of the seated crew at random, and burns them each round until a WIL save puts it out. When a console blows up, everyone in a seat saves.
          ## When the ship fails its crew
          House rule: a breach deals [[/damage d6]] a round to its victim, as harm from the atmosphere, until a WIL save seals it. A day without [Life Support](modules/life-support) [deprives](rules/danger/rest) whoever has no sealed suit.
          House rule: when a ship is wrecked or [destroys itself](modules/self-destruct), the referee may have all aboard make a [[/save dex]] or take [[/damage d12]]. An [Escape Pod](modules/escape-pod) enhances that save.
          ## Repairs
          | Job | Roll | Mends | Takes |
          | Repair | [[/save wil]] | One module, or a point of hull, armor or a score | [[/r 2d6+6]] hours and [[/r 1d6]]% of the ship's price for each try, given the parts |
          | Jury-rig | [[/save wil]] | One module or a point of hull, for 1d6 rounds | An action |
          House rule: the book repairs only modules, hull, armor and INT. Here ENG and SYS are repaired in the same way.
        it: |
          Le navi combattono [come le persone](rules/danger/combat), ma il round di un'astronave dura **10 minuti**. I cannoni colpiscono nel round in cui sparano. Gli ordigni ([siluri](modules/torpedoes), [bombe](modules/bombs) e [driver di massa](modules/mass-driver)) richiedono un [aggancio](rules/ships/crew-actions) e impiegano tempo ad arrivare. Per le intenzioni di uno sconosciuto, tira la sua [reazione](tables/vehicle-reactions).
          Il danno, tolta l'armatura (al massimo 3), scala dallo scafo e poi dall'INT, il che impone un tiro salvezza su INT. A 0 INT la nave è un relitto. A **0 scafo esatti**, tira un [Effetto](tables/vehicle-effects):
          | d6 | Effetto, finché non si rimedia |
          | 1 | Salta un modulo |
          | 2 | Salta un'arma |
          | 3 | Incendio: [[/damage d6]] a round per chi ci sta dentro o lo affronta senza difese |
          | 4 | Niente manovre, e ciò che è in aria comincia a precipitare |
          | 5 | Una breccia fa entrare quel che c'è fuori |
          | 6 | Scoppia una console: [[/save des]] o [[/damage d6]] per chi la occupa |
          Regola della casa: anche un tiro salvezza su INT fallito provoca un Effetto. Lo scafo torna solo con le riparazioni, a meno che l'arbitro attivi l'impostazione che lo ripristina dopo lo scontro. Un incendio coglie a caso uno di chi occupa un posto, e lo brucia a ogni round finché un tiro salvezza su VOL lo spegne. Quando esplode una console, tira chiunque occupi un posto.
          ## Quando la nave tradisce l'equipaggio
          Regola della casa: una breccia infligge alla sua vittima [[/damage d6]] a round, come danno da atmosfera, finché un tiro salvezza su VOL non la sigilla. Un giorno senza [Supporto vitale](modules/life-support) rende [deprivato](rules/danger/rest) chi non ha una tuta sigillata.
          Regola della casa: quando una nave diventa un relitto o [si autodistrugge](modules/self-destruct), l'arbitro può chiedere a tutti a bordo un [[/save des]] per non subire [[/damage d12]]. Una [Capsula di salvataggio](modules/escape-pod) potenzia quel tiro.
          ## Riparazioni
          | Lavoro | Tiro | Ripristina | Richiede |
          | Riparare | [[/save vol]] | Un modulo, o un punto di scafo, armatura o punteggio | [[/r 2d6+6]] ore e [[/r 1d6]]% del prezzo della nave a tentativo, se ci sono i ricambi |
          | Riparare al volo | [[/save vol]] | Un modulo o un punto di scafo, per 1d6 round | Un'azione |
          Regola della casa: il manuale fa riparare solo moduli, scafo, armatura e INT. Qui MOT e SIS si riparano allo stesso modo.

      - key: crew-actions
        name: { en: Crew actions, it: Azioni dell'equipaggio }
        en: |
          Everyone aboard gets an action each round. These are the usual ones, and the referee can allow more.
          | Action | Save | Result |
          | Fire | None | One weapon's [damage](rules/ships/under-fire). Guns on one target keep the highest die |
          | Boost engines | WIL | More thrust for 1d6 rounds, with another module off. Threatens locks. A 20 costs 1 SYS |
          | Boost weapons | WIL | One more damage die for 1d6 rounds, with another module off. A 20 costs 1 SYS |
          | Dodge | The enemy pilot's WIL | If they fail, their attacks are impaired for a round and their locks are threatened |
          | Jam | WIL | With an [ECM array](modules/ecm-array): while you keep it up, the target is cut off, and its scans, locks and attacks are impaired |
          | Lock on | The ship's SYS | Takes your whole round. From the next, one attack is enhanced; or impaired, but it ignores armor and disables a module of your choice |
          | Plot a course | WIL | The ship can [jump](rules/galaxy/travel) after 1d4 rounds. Doing anything else starts it over |
          | Ram | The ship's ENG | Both ships take half the rammed one's maximum hull, less their own armor |
          | Point defence | SYS, opposed by SYS for ordnance or ENG for fighters | A win downs the torpedo, or hits the fighter |
          **Ordnance** is launched under a lock from an earlier round, and hits if there is a lock when it arrives. A threatened lock must be saved again at once, or it is lost.
          House rule: ordnance arrives next round, and waits up to 3 rounds for a new lock. Boosted engines enhance ENG saves. With nobody in the seat, a foe's ship or one with an AI saves on SYS. An empty seat counts as one operator: in a round it locks or it fires. Dodge and Jam follow the English edition.
          House rule: Ram follows the Italian edition, which halves the hull of the ship that is rammed. The English edition halves the rammer's. The half rounds up, and a failed save misses.
          House rule: a vehicle rams people with an ENG save, for a crushing blast of d8, d10 or d12 as it is small, medium or large. It dodges them with its own pilot's WIL save.
        it: |
          Ognuno a bordo ha un'azione a round. Queste sono le più comuni, e l'arbitro può ammetterne di nuove.
          | Azione | Tiro salvezza | Risultato |
          | Spara | Nessuna | Il [danno](rules/ships/under-fire) di un'arma. Più cannoni su un bersaglio tengono il dado più alto |
          | Spingi i motori | VOL | Più spinta per 1d6 round, con un altro modulo spento. Minaccia gli agganci. Un 20 costa 1 SIS |
          | Potenzia le armi | VOL | Un dado di danno in più per 1d6 round, con un altro modulo spento. Un 20 costa 1 SIS |
          | Schiva | VOL del pilota nemico | Se fallisce, i suoi attacchi sono compromessi per un round e i suoi agganci minacciati |
          | Disturba | VOL | Con un [array ECM](modules/ecm-array): finché insisti il bersaglio è isolato, e ha scansioni, agganci e attacchi compromessi |
          | Aggancia | SIS della nave | Ti prende tutto il round. Dal seguente, un attacco è potenziato; oppure compromesso, ma ignora l'armatura e spegne un modulo a tua scelta |
          | Traccia la rotta | VOL | La nave può [saltare](rules/galaxy/travel) dopo 1d4 round. Fare altro azzera il lavoro |
          | Sperona | MOT della nave | Le due navi subiscono metà dello scafo massimo di quella speronata, meno la propria armatura |
          | Difesa di punto | SIS, contro SIS per gli ordigni o MOT per i caccia | Se vinci abbatti il siluro, o colpisci il caccia |
          Un **ordigno** parte con un aggancio ottenuto in un round precedente, e colpisce se all'arrivo c'è un aggancio. Un aggancio minacciato richiede subito un nuovo tiro salvezza, o si perde.
          Regola della casa: un ordigno arriva al round seguente, e attende un nuovo aggancio fino a 3 round. I motori spinti potenziano i tiri salvezza su MOT. Con il posto vuoto, una nave nemica o dotata di IA tira su SIS. Un posto vuoto vale un solo operatore: in un round aggancia oppure spara. Schiva e Disturba seguono l'edizione inglese.
          Regola della casa: Sperona segue l'edizione italiana, che dimezza lo scafo della nave speronata. L'edizione inglese dimezza quello di chi sperona. La metà si arrotonda per eccesso, e un tiro fallito va a vuoto.
          Regola della casa: un veicolo sperona le persone con un tiro salvezza su MOT, e infligge d8, d10 o d12 schiaccianti a esplosione secondo che sia piccolo, medio o grande. Le schiva con un tiro salvezza su VOL del proprio pilota.

      - key: modules
        name: { en: Modules, it: Moduli }
        en: |
          Modules are a ship's equipment, and take up its [load](rules/ships/vehicles). Most just work; a tricky use may call for a WIL save. Invent others as you need them.
          | For | Modules |
          | Every ship | [Main Reactor](modules/main-reactor), [Sub-light Drive](modules/sub-light-drive), [Life Support](modules/life-support) |
          | Reaching other stars | [Odd Drive](modules/odd-drive) (broad) |
          | Fighting | [Torpedoes](modules/torpedoes), [Bombs](modules/bombs), [Mass Driver](modules/mass-driver), [Combat Drones](modules/combat-drones), [Point Defence](modules/point-defence), [ECM Array](modules/ecm-array), [Stealth Package](modules/stealth-package) |
          | Carrying (all broad) | [Cargo Bay](modules/cargo-bay), [Crew Quarters](modules/crew-quarters), [Passenger Quarters](modules/passenger-quarters), [Stasis Chambers](modules/cryogenic-stasis-chambers), [Flight Deck](modules/flight-deck-or-shuttle-bay) |
          | Working | [Sickbay](modules/sickbay), [Laboratory](modules/laboratory-or-science-facility), [Interior Scanners](modules/interior-scanners), [Artificial Intelligence](modules/integrated-artificial-intelligence) |
          | The worst day | [Secondary Reactor](modules/secondary-reactor), [Emergency Power](modules/emergency-power), [Escape Pod](modules/escape-pod), [Self-Destruct](modules/self-destruct) |
          A gunner flies one drone for every 3 WIL, and each drone attacks by itself. Stealth impairs every scan and [lock](rules/ships/crew-actions) on the ship.
          House rule: where the book gives no die, a torpedo is d12, a drone d6 and a gun d10. Bombs and mass drivers work exactly as torpedoes do. Any damage destroys a drone. A secondary reactor stands in for the main one, but not for boosts.
        it: |
          I moduli sono l'equipaggiamento di una nave, e ne occupano il [carico](rules/ships/vehicles). Quasi tutti funzionano e basta; un uso delicato può richiedere un tiro salvezza su VOL. Inventane altri quando servono.
          | Per | Moduli |
          | Ogni nave | [Reattore principale](modules/main-reactor), [Motore sub-luce](modules/sub-light-drive), [Supporto vitale](modules/life-support) |
          | Raggiungere altre stelle | [Motore differenziale](modules/odd-drive) (ampio) |
          | Combattere | [Siluri](modules/torpedoes), [Bombe](modules/bombs), [Driver di massa](modules/mass-driver), [Droni da combattimento](modules/combat-drones), [Difesa di punto](modules/point-defence), [Array ECM](modules/ecm-array), [Pacchetto Stealth](modules/stealth-package) |
          | Trasportare (tutti ampi) | [Stiva](modules/cargo-bay), [Alloggi dell'equipaggio](modules/crew-quarters), [Ponte Passeggeri](modules/passenger-quarters), [Camere di stasi](modules/cryogenic-stasis-chambers), [Molo Shuttle](modules/flight-deck-or-shuttle-bay) |
          | Lavorare | [Infermeria](modules/sickbay), [Laboratorio](modules/laboratory-or-science-facility), [Scanner interni](modules/interior-scanners), [Intelligenza Artificiale](modules/integrated-artificial-intelligence) |
          | Il giorno peggiore | [Reattore secondario](modules/secondary-reactor), [Alimentazione di emergenza](modules/emergency-power), [Capsula di salvataggio](modules/escape-pod), [Autodistruzione](modules/self-destruct) |
          Un artigliere guida un drone ogni 3 punti di VOL, e ogni drone attacca per conto suo. Lo stealth compromette ogni scansione e [aggancio](rules/ships/crew-actions) sulla nave.
          Regola della casa: dove il manuale non dà un dado, un siluro fa d12, un drone d6 e un cannone d10. Bombe e driver di massa funzionano proprio come i siluri. Qualsiasi danno distrugge un drone. Un reattore secondario sostituisce quello principale, ma non basta a potenziare motori o armi.

      - key: shipbuilding
        name: { en: Shipbuilding, it: Costruire una nave }
        en: |
          A bare ship has 3 hull, no armor, 10 in each score and the three standard [modules](rules/ships/modules). The **Shipbuilder**, in the Actors list, adds up the rest.
          | Part | Millions of credits |
          | A small, medium or large ship | 5, 20 or 50 |
          | Each point above the base | 1. Two points given up elsewhere pay for one |
          | Each turret | 1 |
          | Each module | 1, or 3 if broad |
          For scale, 10 is an ordinary score and 18 a famous one; 6 hull is sturdy, and 10 a warship's.
          A refit changes the ship's price by what it charges.
          House rule: hull and armor count as points. Forward guns are free, and torpedoes and drones cost what modules do. The ready-made ships keep their printed prices, which these sums do not always match.
          ## Ready-made
          | Size | Ships |
          | Small | [Fighter](shipyard/fighter), [Racer](shipyard/racer), [Courier](shipyard/courier) |
          | Medium | [Yacht](shipyard/yacht), [Trader](shipyard/trader), [Miner](shipyard/miner), [Passenger Cargo](shipyard/passenger-cargo), [Explorer](shipyard/explorer) |
          | Large | [Freighter](shipyard/freighter), [Cruiser](shipyard/cruiser) |
        it: |
          Una nave spoglia ha 3 di scafo, niente armatura, 10 in ogni punteggio e i tre [moduli](rules/ships/modules) standard. Il **Cantiere**, nell'elenco degli attori, somma il resto.
          | Voce | Milioni di crediti |
          | Una nave piccola, media o grande | 5, 20 o 50 |
          | Ogni punto sopra la base | 1. Due punti ceduti altrove ne pagano uno |
          | Ogni torretta | 1 |
          | Ogni modulo | 1, o 3 se ampio |
          Per regolarsi, 10 è un punteggio comune e 18 uno celebre; 6 di scafo è solido, 10 è da nave da guerra.
          Modificare una nave ne cambia il prezzo di quanto costa il lavoro.
          Regola della casa: scafo e armatura contano come punti. I cannoni frontali sono gratis, e siluri e droni costano come i moduli. Le navi già pronte tengono il prezzo stampato, che non sempre coincide con queste somme.
          ## Già pronte
          | Taglia | Navi |
          | Piccola | [Caccia](shipyard/fighter), [Da corsa](shipyard/racer), [Corriere](shipyard/courier) |
          | Media | [Yacht](shipyard/yacht), [Mercantile](shipyard/trader), [Minatore](shipyard/miner), [Trasporto passeggeri](shipyard/passenger-cargo), [Esploratore](shipyard/explorer) |
          | Grande | [Cargo](shipyard/freighter), [Incrociatore](shipyard/cruiser) |
