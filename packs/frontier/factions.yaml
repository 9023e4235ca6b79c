folder: campaign
entries:
  - key: factions
    name: { en: Factions, it: Fazioni }
    icon: flag-objective
    description:
      en: "Roll for a power in the subsector: its name, its kind, and how to know its people."
      it: "Tira per una potenza del sottosettore: il nome, il tipo e come riconoscerne la gente."
    rows:
      - en:
          [
            "Seed Vault League",
            "Agrarians",
            "Its people wear their family's seeds in a locket, and sniff the soil in your plant pots before they will talk business.",
          ]
        it:
          [
            "Lega della Semente",
            "Agricoltori",
            "La sua gente porta al collo i semi di famiglia, e prima di parlare d'affari annusa la terra dei vostri vasi.",
          ]
      - en:
          [
            "Third Harvest Cooperative",
            "Agrarians",
            "Burnt pink by grow lamps, its members bring a crate of onions to every meeting and remember who did not take one.",
          ]
        it:
          [
            "Cooperativa Terzo Raccolto",
            "Agricoltori",
            "I soci, arrossati dalle lampade delle serre, portano a ogni incontro una cassa di cipolle e si ricordano di chi non ne ha prese.",
          ]
      - en:
          [
            "Orlo & Daughters",
            "Capitalists",
            "Its clerks wear dove-grey gloves, ask warmly after your health, and write the answer down.",
          ]
        it:
          [
            "Orlo & Figlie",
            "Capitalisti",
            "I suoi impiegati, in guanti color tortora, si informano con premura della vostra salute e annotano la risposta.",
          ]
      - en:
          [
            "Evergreen Mortgage Company",
            "Capitalists",
            "Its partners show their net worth on a lapel screen, and fall silent when a larger number enters the room.",
          ]
        it:
          [
            "Credito Sempreverde",
            "Capitalisti",
            "I soci esibiscono il patrimonio su uno schermino al bavero, e ammutoliscono quando entra una cifra più alta.",
          ]
      - en:
          [
            "Ash Parliament",
            "Conflagrators",
            "Its members have no eyebrows, and vote on what to burn next by a show of lit matches.",
          ]
        it:
          [
            "Parlamento della Cenere",
            "Conflagratori",
            "I suoi membri non hanno sopracciglia, e votano il prossimo rogo per alzata di fiammifero.",
          ]
      - en:
          [
            "Clean Slate Brigade",
            "Conflagrators",
            "Its crews arrive in scorched foil coats, carry the children and pets out with great care, and then light the building.",
          ]
        it:
          [
            "Brigata Tabula Rasa",
            "Conflagratori",
            "Le sue squadre arrivano in cappotti d'alluminio bruciacchiati, portano fuori con ogni cura bambini e animali, e poi danno fuoco al palazzo.",
          ]
      - en:
          [
            "Office of Condolences",
            "Assassins",
            "Its staff dress in well-cut mourning, and send the family flowers a day early.",
          ]
        it:
          [
            "Ufficio Condoglianze",
            "Assassini",
            "Il personale veste un lutto di ottimo taglio, e manda i fiori alla famiglia con un giorno d'anticipo.",
          ]
      - en:
          [
            "Felt Slipper Society",
            "Assassins",
            "Its members look like somebody's retired aunt or uncle, oil every hinge they pass, and never drink what they have poured.",
          ]
        it:
          [
            "Circolo della Pantofola",
            "Assassini",
            "I soci hanno l'aria di zii in pensione, oliano ogni cardine che incontrano e non bevono mai quello che hanno versato.",
          ]
      - en:
          [
            "Copper Choir",
            "Cyberneticists",
            "Its people go about in threes, cabled together at the neck, and take turns with the words of a sentence.",
          ]
        it:
          [
            "Coro di Rame",
            "Cibernetici",
            "I suoi adepti girano a tre a tre, uniti da un cavo alla nuca, e si spartiscono le parole di ogni frase.",
          ]
      - en:
          [
            "Spare Hand Workshop",
            "Cyberneticists",
            "Its fitters leave their forearm panels open to show off the work, and measure your limbs while you talk.",
          ]
        it:
          [
            "Officina Mano di Scorta",
            "Cibernetici",
            "I suoi montatori tengono aperti gli sportelli degli avambracci per far ammirare il lavoro, e mentre parlate vi prendono le misure.",
          ]
      - en:
          [
            "Blank Margin Club",
            "Explorers",
            "Its members tattoo each new route on their skin, and undress without warning to settle an argument.",
          ]
        it:
          [
            "Club del Margine Bianco",
            "Esploratori",
            "I soci si tatuano addosso ogni nuova rotta, e per chiudere una discussione si spogliano senza preavviso.",
          ]
      - en:
          [
            "Overdue Expedition",
            "Explorers",
            "Its scouts wear their grandparents' patched survey suits, and will not sleep twice in one place until the mission is over.",
          ]
        it:
          [
            "Spedizione Ritardataria",
            "Esploratori",
            "I suoi ricognitori portano le tute rattoppate dei nonni, e finché la missione non sarà conclusa non dormiranno due volte nello stesso posto.",
          ]
      - en:
          [
            "Downwind Lodge",
            "Hunters",
            "Its members wear hides over their pressure suits, speak in whispers, and eat some of everything they shoot.",
          ]
        it:
          [
            "Loggia Sottovento",
            "Cacciatori",
            "I suoi membri indossano pellicce sopra la tuta, parlano sottovoce e assaggiano tutto ciò che abbattono.",
          ]
      - en:
          [
            "Order of the Long Leash",
            "Hunters",
            "Its trackers keep six-legged hounds, and politely ask each new acquaintance for a worn sock.",
          ]
        it:
          [
            "Ordine del Guinzaglio Lungo",
            "Cacciatori",
            "I suoi battitori allevano segugi a sei zampe, e a ogni nuova conoscenza chiedono con garbo un calzino usato.",
          ]
      - en:
          [
            "Unrelieved Ninth",
            "Marines",
            "Its troops polish armor older than they are, and salute the empty chair of a general who promised to come back.",
          ]
        it:
          [
            "Nona Legione di Guardia",
            "Marines",
            "I suoi soldati lucidano corazze più vecchie di loro, e salutano la sedia vuota di un generale che aveva promesso di tornare.",
          ]
      - en:
          [
            "Doorknocker Battalion",
            "Marines",
            'Its shaven-headed boarders wear a bolt from every hatch they have blown, and shout "clear" on entering a bar.',
          ]
        it:
          [
            "Battaglione Battiporta",
            "Marines",
            'I suoi assaltatori, rasati a zero, portano al collo un bullone per ogni portello sfondato e gridano "libero" anche entrando al bar.',
          ]
      - en:
          [
            "Weathervane Party",
            "Opportunists",
            "Its people wear reversible jackets, and are first to congratulate the winner of anything.",
          ]
        it:
          [
            "Partito della Banderuola",
            "Opportunisti",
            "I suoi iscritti hanno la giacca reversibile, e sono sempre i primi a congratularsi con chi vince.",
          ]
      - en:
          [
            "Morning After Company",
            "Opportunists",
            "Its reps reach every disaster ahead of the medics, in clean boots, with blankets and a price list.",
          ]
        it:
          [
            "Compagnia del Giorno Dopo",
            "Opportunisti",
            "I suoi piazzisti arrivano su ogni disastro prima dei medici, con gli stivali puliti, le coperte e il listino.",
          ]
      - en:
          [
            "Airlock Workers' Union",
            "Syndicalists",
            "Its members wear a red wrench on the belt, and stop for their break on the second, even under fire.",
          ]
        it:
          [
            "Unione Addetti ai Portelli",
            "Sindacalisti",
            "Gli iscritti portano alla cintura una chiave inglese rossa, e vanno in pausa spaccando il secondo, anche sotto il fuoco.",
          ]
      - en:
          [
            "Fourth Shift",
            "Syndicalists",
            'Its hoarse, ink-stained delegates call everyone "cousin", and want to know what your ship pays its robots.',
          ]
        it:
          [
            "Quarto Turno",
            "Sindacalisti",
            'I suoi delegati, rauchi e sporchi d''inchiostro, chiamano tutti "cugino" e vogliono sapere quanto pagate i robot di bordo.',
          ]
      - en:
          [
            "Half in Advance Company",
            "Mercenaries",
            "Its soldiers carry their contract in a clear sleeve on the breastplate, and check it before returning fire.",
          ]
        it:
          [
            "Compagnia Metà in Anticipo",
            "Mercenari",
            "I suoi soldati tengono il contratto in una busta trasparente sul pettorale, e lo consultano prima di rispondere al fuoco.",
          ]
      - en:
          [
            "Peacock Guard",
            "Mercenaries",
            "Its officers fight in plumes and blue enamel, with a camera drone along to film the next advertisement.",
          ]
        it:
          [
            "Guardia del Pavone",
            "Mercenari",
            "I suoi ufficiali combattono in pennacchi e smalto azzurro, seguiti da un drone che gira la prossima pubblicità.",
          ]
      - en:
          [
            "Second Draft",
            "Transhumanists",
            "Its followers have gills this year, and introduce themselves by name and version number.",
          ]
        it:
          [
            "Seconda Stesura",
            "Transumanisti",
            "Quest'anno i suoi seguaci hanno le branchie, e si presentano con nome e numero di versione.",
          ]
      - en:
          [
            "Chrysalis Institute",
            "Transhumanists",
            "Tall, poreless and cured of sleep, its fellows speak to the unaltered as gently as to the dying.",
          ]
        it:
          [
            "Istituto Crisalide",
            "Transumanisti",
            "Alti, senza pori e guariti dal sonno, i suoi membri parlano ai non modificati con la dolcezza che si usa coi moribondi.",
          ]
      - en:
          [
            "False Bottom Line",
            "Smugglers",
            "Its pilots wear coats that clink, knock on every wall they lean against, and always declare one small thing.",
          ]
        it:
          [
            "Linea Doppiofondo",
            "Contrabbandieri",
            "I suoi piloti hanno cappotti che tintinnano, bussano su ogni parete a cui si appoggiano e in dogana dichiarano sempre una cosetta.",
          ]
      - en:
          [
            "Aunt Vesna's Laundry",
            "Smugglers",
            "Its runners smell of starch, push hampers through every checkpoint, and quote their prices in shirts.",
          ]
        it:
          [
            "Lavanderia Zia Vesna",
            "Contrabbandieri",
            "I suoi fattorini profumano d'amido, spingono ceste oltre ogni posto di blocco e fanno i prezzi in camicie.",
          ]
      - en:
          [
            "Kettle Fleet",
            "Nomads",
            "Its families braid bright wire into their hair, and pour three cups of tea before asking a stranger's name.",
          ]
        it:
          [
            "Flotta del Bollitore",
            "Nomadi",
            "Le sue famiglie si intrecciano cavetti colorati nei capelli, e versano tre tazze di tè prima di chiedere il nome a un forestiero.",
          ]
      - en:
          [
            "Unmoored Nation",
            "Nomads",
            "Its long-boned people walk with canes under gravity, and leave the engines running even at funerals.",
          ]
        it:
          [
            "Nazione Senza Ormeggi",
            "Nomadi",
            "La sua gente dalle ossa lunghe affronta la gravità col bastone, e lascia i motori accesi anche ai funerali.",
          ]
      - en:
          [
            "Bureau of Tolerances",
            "Technocrats",
            "Its inspectors carry calipers in a holster, and give every opinion with a margin of error.",
          ]
        it:
          [
            "Ente delle Tolleranze",
            "Tecnocrati",
            "I suoi ispettori portano il calibro nella fondina, e accompagnano ogni opinione con il margine d'errore.",
          ]
      - en:
          [
            "Thousand Year Plan",
            "Technocrats",
            "Its planners wear identical beige smocks, and look you up in a binder to see what you will do next.",
          ]
        it:
          [
            "Piano Millenario",
            "Tecnocrati",
            "I suoi funzionari, tutti in camice beige, vi cercano in un raccoglitore per sapere che cosa state per fare.",
          ]
      - en:
          [
            "Church of the Held Breath",
            "Religious Zealots",
            "Its faithful have bloodshot eyes from praying in open airlocks, and invite doubters to join them.",
          ]
        it:
          [
            "Chiesa del Fiato Sospeso",
            "Fanatici religiosi",
            "I fedeli hanno gli occhi rossi a furia di pregare nelle camere stagne aperte, e invitano gli scettici a unirsi a loro.",
          ]
      - en:
          [
            "Procession of the Last Sun",
            "Religious Zealots",
            "Its pilgrims wear soot-black veils, and go about switching off other people's lights to prepare them for the end.",
          ]
        it:
          [
            "Processione dell'Ultimo Sole",
            "Fanatici religiosi",
            "I suoi pellegrini, velati di nero fuliggine, spengono le luci in casa d'altri per abituarli alla fine.",
          ]
      - en:
          [
            "Voluntary Toll",
            "Space Pirates",
            "Its boarders wear the caps of the captains they have robbed, and always leave a receipt.",
          ]
        it:
          [
            "Pedaggio Volontario",
            "Pirati dello spazio",
            "I suoi predoni sfoggiano i berretti dei capitani che hanno rapinato, e rilasciano sempre la ricevuta.",
          ]
      - en:
          [
            "Lamprey Court",
            "Space Pirates",
            "Its raiders file their teeth, give themselves noble titles, and duel over who sits where at dinner.",
          ]
        it:
          [
            "Corte della Lampreda",
            "Pirati dello spazio",
            "I suoi razziatori si limano i denti, si danno titoli nobiliari e si sfidano a duello per il posto a tavola.",
          ]
      - en:
          [
            "Bindweed Front",
            "Eco-Warriors",
            "Its fighters grow moss on their armor, and leave a fast-rooting seed in every engine they are left alone with.",
          ]
        it:
          [
            "Fronte della Gramigna",
            "Eco-guerrieri",
            "I suoi militanti si lasciano crescere il muschio sulla corazza, e infilano un seme in ogni motore incustodito.",
          ]
      - en:
          [
            "Wake for the Extinct",
            "Eco-Warriors",
            "Each of its members wears the mask of a vanished animal, and plays its call outside the homes of those responsible.",
          ]
        it:
          [
            "Veglia degli Estinti",
            "Eco-guerrieri",
            "Ogni membro porta la maschera di un animale scomparso, e ne fa risuonare il verso sotto le finestre dei responsabili.",
          ]
      - en:
          [
            "Embassy at Large",
            "Diplomats",
            "Its sashed envoys unroll a small carpet wherever they stop, and claim immunity while standing on it.",
          ]
        it:
          [
            "Ambasciata Itinerante",
            "Diplomatici",
            "I suoi inviati, con tanto di fascia, srotolano un tappetino ovunque si fermino e da lì sopra invocano l'immunità.",
          ]
      - en:
          [
            "Standing Conference",
            "Diplomats",
            "Its plump, sleepless attachés can apologise in forty languages without admitting anything in one.",
          ]
        it:
          [
            "Conferenza Permanente",
            "Diplomatici",
            "I suoi addetti, pasciuti e insonni, sanno scusarsi in quaranta lingue senza ammettere nulla in nessuna.",
          ]
      - en:
          [
            "Free Air Movement",
            "Revolutionary Rebels",
            "Its partisans wear smashed oxygen meters as badges, and know each other by one whistled bar of a banned song.",
          ]
        it:
          [
            "Movimento Aria Libera",
            "Ribelli rivoluzionari",
            "I suoi partigiani hanno per distintivo un contatore d'ossigeno sfondato, e si riconoscono fischiando l'attacco di una canzone proibita.",
          ]
      - en:
          [
            "Lower Deck Republic",
            "Revolutionary Rebels",
            "Its ministers are young, thin and wanted, and carry the whole government around in two suitcases.",
          ]
        it:
          [
            "Repubblica dei Ponti Bassi",
            "Ribelli rivoluzionari",
            "I suoi ministri sono giovani, magri e ricercati, e si portano dietro l'intero governo in due valigie.",
          ]
  - key: faction-goals
    name: { en: Faction Goals, it: Obiettivi delle fazioni }
    icon: stairs-goal
    description:
      en: "Roll for what a faction wants, and keep it secret. Read out one piece of news for each of the six steps of its clock."
      it: "Tira per sapere che cosa vuole una fazione, e tienilo segreto. Leggi una notizia per ciascuno dei sei passi del suo orologio."
    rows:
      - en:
          [
            "Corner the fuel trade",
            "Its agents are paying good money for rusty tanks, provided they do not leak.",
            "Three tanker pilots have retired in the same week, each with a new house.",
            "Its guards were seen at a refinery the night before it closed for repairs.",
            "Half the fuel depots in the subsector turn out to be in its name, and offers are out for the rest.",
            "The last independent fuel dealer is sleeping beside the pumps with a shotgun.",
            "Every fuel pump now bears its seal, and its enemies are told that the hose is broken.",
          ]
        it:
          [
            "Accaparrarsi il commercio del carburante",
            "I suoi agenti pagano bene le cisterne arrugginite, purché non perdano.",
            "Tre piloti di navi cisterna sono andati in pensione la stessa settimana, ognuno con una casa nuova.",
            "Le sue guardie sono state viste in una raffineria, la notte prima che chiudesse per guasto.",
            "Metà dei depositi di carburante del sottosettore risulta a suo nome, e per gli altri è già partita un'offerta.",
            "L'ultimo distributore indipendente dorme accanto alle pompe, con il fucile.",
            "Ogni pompa porta ormai il suo sigillo, e per i suoi nemici il tubo è sempre guasto.",
          ]
      - en:
          [
            "Install a governor of its own",
            "Free soup is being served under its banner in the poorest quarters.",
            "Its agents have bought a harmless schoolteacher six expensive suits.",
            "A governor's private accounts have reached the press, in one of its envelopes.",
            "Crowds arrive on its shuttles to demand that a schoolteacher be made governor.",
            "The governor's guards have taken its money and called in sick, all on the same day.",
            "Its schoolteacher is sworn in as governor, and signs forty decrees without reading one.",
          ]
        it:
          [
            "Insediare un proprio governatore",
            "Nei quartieri più poveri si distribuisce minestra sotto le sue insegne.",
            "I suoi agenti hanno comprato sei abiti di lusso a un innocuo maestro di scuola.",
            "I conti privati di un governatore sono arrivati alla stampa, in una delle sue buste.",
            "Dalle sue navette sbarcano folle che vogliono un maestro di scuola come governatore.",
            "Le guardie del governatore hanno preso i suoi soldi e si sono date malate, tutte lo stesso giorno.",
            "Il suo maestro di scuola giura da governatore, e firma quaranta decreti senza leggerne uno.",
          ]
      - en:
          [
            "Build a warship in secret",
            "Its recruiters want welders with no family and no curiosity.",
            "Nine hundred meals a day are being shipped at its expense to an empty asteroid.",
            "A prospector who strayed near its beacons has come home with the sensor logs wiped.",
            "A smuggled picture shows an armored hull in its colours, with mounts for twelve guns.",
            "Its gunners have been practising on a small moon, which is now smaller.",
            "Its new warship has parked over a busy port, and nobody has asked it for the docking fee.",
          ]
        it:
          [
            "Costruire in segreto una nave da guerra",
            "I suoi reclutatori cercano saldatori senza famiglia e senza curiosità.",
            "Novecento pasti al giorno partono a sue spese per un asteroide disabitato.",
            "Un cercatore passato troppo vicino ai suoi radiofari è rientrato con i registri dei sensori cancellati.",
            "Una foto trafugata mostra uno scafo corazzato con i suoi colori, e gli alloggiamenti per dodici cannoni.",
            "I suoi artiglieri si sono esercitati su una piccola luna, che ora è più piccola.",
            "La sua nuova nave da guerra staziona sopra un grande porto, e nessuno osa chiedere la tassa d'attracco.",
          ]
      - en:
          [
            "Drive its rival into bankruptcy",
            "Its agents have been taking other people's bookkeepers out to lunch.",
            "Old promissory notes are being bought at its door, by the kilo.",
            "Several suppliers have been paid from its purse to take a long holiday.",
            "Its lawyers now hold every debt its rival ever signed, and want them all paid at once.",
            "Its rival is paying wages in furniture, and has begged in vain for thirty more days.",
            "Its rival's ships have gone at auction, and the sign from the headquarters is now a canteen table.",
          ]
        it:
          [
            "Mandare in rovina la fazione rivale",
            "I suoi agenti portano spesso a pranzo i contabili altrui.",
            "Alla sua porta si comprano vecchie cambiali, un tanto al chilo.",
            "Diversi fornitori hanno ricevuto dalle sue casse di che prendersi una lunga vacanza.",
            "I suoi avvocati hanno in mano ogni debito della fazione rivale, e li vogliono saldati tutti insieme.",
            "La fazione rivale paga gli stipendi in mobilio, e ha implorato invano altri trenta giorni.",
            "Le navi della fazione rivale sono finite all'asta, e l'insegna della sede fa da tavolo in una mensa.",
          ]
      - en:
          [
            "Break an old leader out of prison",
            "An extra place is being laid at all its dinners.",
            "Its agents have paid a retired plumber a fortune for some old drawings.",
            "Six of its best people have been arrested for petty crimes, and none wants a lawyer.",
            "A tunnel has been found two cells away from its old leader, who is serving three life terms.",
            "Its old leader is to be moved to a safer prison, and its ships are gathering along the route.",
            "The prison transport has arrived empty, and its old leader is home with a list of names.",
          ]
        it:
          [
            "Far evadere un vecchio capo",
            "A tutte le sue cene si apparecchia un posto in più.",
            "I suoi agenti hanno pagato una fortuna a un idraulico in pensione per certi vecchi disegni.",
            "Sei dei suoi elementi migliori sono in arresto per reati da nulla, e nessuno vuole l'avvocato.",
            "È stato scoperto un cunicolo a due celle da quella del suo vecchio capo, che sconta tre ergastoli.",
            "Il suo vecchio capo sarà trasferito in un carcere più sicuro, e le sue navi si radunano lungo la rotta.",
            "Il trasporto dei detenuti è arrivato vuoto, e il suo vecchio capo è a casa con una lista di nomi.",
          ]
      - en:
          [
            "Open a jump route nobody else knows",
            "Its buyers are collecting the logbooks of dead navigators.",
            "Thirty of its probes have left for the same patch of nothing, and one has come back.",
            "One of its pilots was carried out of a bar by colleagues, halfway through a boast.",
            "Its scout has beaten the mail by a week, along a jump route that is on no chart.",
            "Beacons are being laid along its shortcut, and ships that try to follow are fired on.",
            "Its convoys now cross the subsector in half the time, and the coordinates are worth a ship.",
          ]
        it:
          [
            "Aprire una rotta di salto segreta",
            "I suoi emissari fanno incetta dei diari di navigatori defunti.",
            "Trenta sue sonde sono partite verso lo stesso punto vuoto, e una è tornata.",
            "Un suo pilota è stato trascinato fuori da un bar dai colleghi, a metà di una vanteria.",
            "Un suo ricognitore ha battuto il postale di una settimana, per una rotta di salto che non è sulle carte.",
            "Lungo la sua scorciatoia si posano i radiofari, e chi prova ad accodarsi viene preso a cannonate.",
            "I suoi convogli attraversano ormai il sottosettore in metà tempo, e le coordinate valgono quanto una nave.",
          ]
      - en:
          [
            "Found a colony of its own",
            "Its couriers keep passing through customs with jars of dirt.",
            "A midwife, a well digger and a beekeeper have all joined its payroll.",
            "Its members are selling their furniture and returning things they borrowed years ago.",
            "Its claim to a remote moon has been posted, with room for two thousand settlers.",
            "Its first domes are up, and the prospectors who were there first have ten days to leave.",
            "Its colony has a flag, a newborn and a customs shed, and answers to no outside law.",
          ]
        it:
          [
            "Fondare una propria colonia",
            "I suoi corrieri continuano a passare la dogana con barattoli di terra.",
            "Tra i suoi stipendiati sono comparsi una levatrice, uno scavatore di pozzi e un apicoltore.",
            "I suoi membri vendono i mobili e restituiscono cose prese in prestito anni fa.",
            "È stata affissa la sua rivendicazione su una luna sperduta, con posto per duemila coloni.",
            "Le sue prime cupole sono in piedi, e i cercatori arrivati prima hanno dieci giorni per sloggiare.",
            "La sua colonia ha una bandiera, un neonato e una dogana, e non riconosce leggi altrui.",
          ]
      - en:
          [
            "Raise a lost treasure ship",
            "Its agents have paid an absurd price at auction for one dented spoon.",
            "A very old ship's steward has been moved to a private clinic at its expense.",
            "Every heavy tug for hire has been booked in its name, destination left blank.",
            "Its crews have found a lost treasury ship, adrift in the clouds of a gas giant.",
            "Its cables are on the treasure ship, and scavengers are circling to see if they hold.",
            "The treasure ship is in its dock, and its lowest hirelings are tipping in platinum.",
          ]
        it:
          [
            "Recuperare una nave del tesoro perduta",
            "I suoi agenti hanno pagato all'asta una cifra assurda per un cucchiaio ammaccato.",
            "Un vecchissimo cameriere di bordo è stato trasferito a sue spese in una clinica privata.",
            "Tutti i rimorchiatori pesanti sono prenotati a suo nome, con la destinazione in bianco.",
            "Le sue squadre hanno trovato una nave del tesoro scomparsa, alla deriva tra le nubi di un gigante gassoso.",
            "I suoi cavi hanno agganciato la nave del tesoro, e gli sciacalli girano intorno per vedere se reggono.",
            "La nave del tesoro è nel suo bacino, e anche l'ultimo dei suoi galoppini lascia mance in platino.",
          ]
      - en:
          [
            "Control the subsector's mail",
            "Its technicians have offered to mend a broken relay for nothing.",
            "Its people have had remarkable luck lately in bids, bets and ambushes.",
            "Its congratulations reached a bride an hour before the proposal did.",
            "A sacked postal clerk swears that half the subsector's mail passes through its back room.",
            "The last free mail boat has been grounded, on a complaint from its lawyers.",
            "All mail now travels under its stamp, and sometimes arrives with the spelling corrected.",
          ]
        it:
          [
            "Controllare la posta del sottosettore",
            "I suoi tecnici si sono offerti di riparare gratis un ripetitore guasto.",
            "Da qualche tempo i suoi hanno una fortuna sfacciata in appalti, scommesse e agguati.",
            "Le sue felicitazioni sono arrivate a una sposa un'ora prima della proposta di matrimonio.",
            "Un postino licenziato giura che metà della posta del sottosettore passa dal suo retrobottega.",
            "L'ultimo postale indipendente è fermo in porto, per un esposto dei suoi avvocati.",
            "Tutta la posta viaggia ormai con il suo timbro, e a volte arriva con l'ortografia corretta.",
          ]
      - en:
          [
            "Win the loyalty of the docks",
            "A crane driver's funeral has been paid for out of its funds, band included.",
            "Its doctors have opened a free clinic for bad backs.",
            "A foreman who spoke against its gifts has been shipped three systems away in a crate.",
            "Dockers in three ports are wearing its armband, and urging the rest to try one on.",
            "Every crane stopped for one hour at its signal, just to see if it could be done.",
            "No crate moves without its nod, and its rival's cargo is rotting on the quays.",
          ]
        it:
          [
            "Conquistare la fedeltà dei portuali",
            "Il funerale di un gruista è stato pagato con i suoi fondi, banda compresa.",
            "I suoi medici hanno aperto un ambulatorio gratuito per il mal di schiena.",
            "Un caposquadra che sparlava dei suoi regali è stato spedito a tre sistemi di distanza, dentro una cassa.",
            "In tre porti gli scaricatori indossano la sua fascia, e invitano gli altri a provarsela.",
            "A un suo cenno tutte le gru si sono fermate per un'ora, tanto per fare una prova.",
            "Nessuna cassa si muove senza il suo assenso, e la merce della fazione rivale marcisce sui moli.",
          ]
      - en:
          [
            "Wake an outlawed machine mind",
            "Its buyers are combing junk stalls for a plug that nobody has made in a century.",
            "Enough coolant for a town has been delivered to one of its cellars.",
            "Robots passing its doors have begun to stop and bow.",
            "A runaway technician says that its engineers are rebuilding a machine mind banned after the last war.",
            "During its latest test, every screen in port asked what year it was.",
            "The machine mind is awake and on its council, and has yet to be wrong.",
          ]
        it:
          [
            "Risvegliare una mente artificiale proibita",
            "I suoi compratori setacciano i rigattieri in cerca di una spina fuori produzione da un secolo.",
            "In una sua cantina è stato consegnato tanto refrigerante da bastare a una città.",
            "I robot che passano davanti alle sue porte hanno preso a fermarsi e inchinarsi.",
            "Secondo un tecnico in fuga, i suoi ingegneri ricostruiscono una mente artificiale bandita dopo l'ultima guerra.",
            "Durante il suo ultimo collaudo, tutti gli schermi del porto hanno chiesto che anno fosse.",
            "La mente artificiale è sveglia, siede nel suo consiglio e finora non ne ha sbagliata una.",
          ]
      - en:
          [
            "Marry into a powerful dynasty",
            "A dancing master has been seen leaving its headquarters in tears.",
            "A hired historian has discovered distinguished ancestors for all its leaders.",
            "A young noble seen quarrelling with its envoys has abruptly entered a monastery.",
            "Its envoys have asked for the hand of a dynasty's heiress, on behalf of one of their own.",
            "The wedding date is set, and its guards have already found poison in two trial cakes.",
            "The wedding is over, and its ships now fly the dynasty's crest and pay no duty.",
          ]
        it:
          [
            "Imparentarsi con una potente dinastia",
            "Un maestro di ballo è stato visto uscire in lacrime dalla sua sede.",
            "Uno storico a pagamento ha scoperto antenati illustri a tutti i suoi capi.",
            "Un giovane nobile, visto litigare con i suoi inviati, è entrato di colpo in convento.",
            "I suoi inviati hanno chiesto la mano dell'erede di una dinastia, per conto di uno dei loro.",
            "La data delle nozze è fissata, e le sue guardie hanno già trovato veleno in due torte di prova.",
            "Le nozze sono celebrate, e le sue navi portano lo stemma della dinastia e non pagano più dazio.",
          ]
      - en:
          [
            "Unmask the spy in its ranks",
            "All its locks have been changed twice this month.",
            "Five of its officers have each let slip a different date for the same shipment.",
            "A telepath has been hired at triple rates, just to sit in its canteen.",
            "A reward has been posted for the name of whoever is selling its secrets.",
            "Its suspects are down to three, and one is asking round the docks for a quiet passage.",
            "The spy was its own treasurer, who has now told everything about the people who paid.",
          ]
        it:
          [
            "Smascherare la spia nelle proprie file",
            "Questo mese tutte le sue serrature sono state cambiate due volte.",
            "Cinque suoi responsabili si sono lasciati sfuggire cinque date diverse per la stessa spedizione.",
            "Un telepate è stato assunto a tariffa tripla, solo per starsene seduto nella sua mensa.",
            "È stata messa una taglia sulla talpa che vende i suoi segreti.",
            "I suoi sospettati sono rimasti in tre, e uno cerca sui moli un passaggio discreto.",
            "La spia era il suo tesoriere, che ora ha raccontato tutto sul conto di chi lo pagava.",
          ]
      - en:
          [
            "Put its own money into circulation",
            "Its agents have stood bail for a famous engraver.",
            "Its workers are getting their bonus in little blue tokens, good at one bar.",
            "A bank stayed shut for three days, after a rumour traced to its people.",
            "Its blue tokens have been declared a currency, and shops that take them get a guard for free.",
            "Money changers list its coin above the credit, and the banks have hired gunmen.",
            "Wages and port fees are now paid in its coin, and its mint works through the night.",
          ]
        it:
          [
            "Battere una propria moneta",
            "I suoi agenti hanno pagato la cauzione a un celebre incisore.",
            "Chi lavora al suo servizio riceve i premi in gettoni azzurri, validi in un solo bar.",
            "Una banca ha chiuso per tre giorni, dopo una voce messa in giro dai suoi.",
            "I suoi gettoni azzurri sono stati dichiarati moneta, e ai negozi che li accettano spetta una guardia gratis.",
            "I cambiavalute quotano la sua moneta sopra il credito, e le banche hanno assoldato dei sicari.",
            "Salari e tasse portuali si pagano ormai nella sua moneta, e la sua zecca lavora anche di notte.",
          ]
      - en:
          [
            "Own the only cure for a fever",
            "Its agents are offering children a credit for every live marsh snail.",
            "A chemist has left in its shuttle halfway through giving a lecture.",
            "A spotted fever is going round the ports, and none of its people has missed a day's work.",
            "Its laboratory has a cure for spotted fever, and its lawyers are suing everyone else who is close.",
            "The last wild beds of the snail that yields the cure have been salted by its crews.",
            "Every dose of the cure comes from its vault, and governments are queuing at the door.",
          ]
        it:
          [
            "Possedere l'unica cura per una febbre",
            "I suoi agenti offrono ai bambini un credito per ogni lumaca di palude viva.",
            "Una chimica è partita su una sua navetta nel bel mezzo di una lezione.",
            "Nei porti gira una febbre a chiazze, e nessuno dei suoi ha perso un giorno di lavoro.",
            "Il suo laboratorio ha una cura per la febbre a chiazze, e i suoi avvocati fanno causa a chiunque ci sia vicino.",
            "Le sue squadre hanno cosparso di sale le ultime paludi dove vive la lumaca da cui si ricava la cura.",
            "Ogni dose della cura esce dal suo caveau, e i governi fanno la fila alla porta.",
          ]
      - en:
          [
            "Seize an orbital station",
            "Its people have opened a noodle stall on a trading station, right beside the control room.",
            "One of its members has set off three false fire alarms, and was holding a stopwatch each time.",
            "Two hundred of its people have booked rooms for a chess tournament, and brought very long luggage.",
            "Its people have barricaded the docks of a trading station, and are demanding the keys to the rest.",
            "Only the station's control room still holds out, and its engineers have turned off the heating.",
            "The station is under its flag, with a new name and double the docking fee.",
          ]
        it:
          [
            "Impadronirsi di una stazione orbitale",
            "I suoi hanno aperto un chiosco di frittelle su una stazione commerciale, proprio accanto alla sala comandi.",
            "Un suo membro ha fatto scattare tre falsi allarmi antincendio, sempre con il cronometro in mano.",
            "Duecento dei suoi hanno prenotato per un torneo di scacchi, e si sono presentati con bagagli molto lunghi.",
            "I suoi hanno barricato i moli di una stazione commerciale, e pretendono le chiavi di tutto il resto.",
            "Della stazione resiste solo la sala comandi, e i suoi tecnici hanno spento il riscaldamento.",
            "La stazione batte la sua bandiera, con un nome nuovo e la tassa d'attracco raddoppiata.",
          ]
      - en:
          [
            "Strike a pact with an uncontacted species",
            "Its agents are hiring linguists, mimes and anyone with perfect pitch.",
            "One of its ships left full of salt and came back full of singing glass.",
            "A guest suite at its headquarters has been flooded with ammonia, on purpose.",
            "Its envoys have been filmed bargaining with a species that is in no catalogue.",
            "An alien delegation is coming to sign, and its rival is hiring anyone who can get there first.",
            "The pact is sealed, and the aliens will trade and speak only through its interpreters.",
          ]
        it:
          [
            "Stringere un patto con una specie sconosciuta",
            "I suoi agenti ingaggiano linguisti, mimi e chiunque abbia l'orecchio assoluto.",
            "Una sua nave è partita piena di sale ed è tornata piena di vetro che canta.",
            "Nella sua sede un appartamento per gli ospiti è stato allagato di ammoniaca, di proposito.",
            "I suoi inviati sono stati filmati mentre trattano con una specie che non figura in nessun catalogo.",
            "Una delegazione aliena è in viaggio per la firma, e la fazione rivale assolda chiunque possa intercettarla.",
            "Il patto è concluso, e gli alieni commerciano e parlano solo tramite i suoi interpreti.",
          ]
      - en:
          [
            "Erase all proof of an old crime",
            "Every copy of a dull memoir has been bought by its agents.",
            "A port archive is being restored at its expense, and has lost a year in the process.",
            "Its tugs have pushed a thirty-year-old wreck into a sun, as a public service.",
            "A survivor says that its people once left a liner to die, and are now destroying the evidence.",
            "The last witness is in hiding with the flight recorder, and its agents are going door to door.",
            "The inquiry has closed for lack of evidence, and the history books now credit its people with the rescue attempt.",
          ]
        it:
          [
            "Cancellare le prove di un vecchio crimine",
            "I suoi agenti hanno comprato tutte le copie di un noioso volume di memorie.",
            "Un archivio portuale viene restaurato a sue spese, e nei lavori è andata persa un'annata.",
            "I suoi rimorchiatori hanno spinto in un sole un relitto di trent'anni fa, a titolo di pubblica utilità.",
            "Una superstite accusa i suoi di aver lasciato morire i passeggeri di una nave, e di far sparire ora le prove.",
            "I suoi agenti cercano casa per casa l'ultima testimone, che si nasconde con la scatola nera.",
            "L'inchiesta è chiusa per mancanza di prove, e i testi di storia lodano i suoi per aver tentato i soccorsi.",
          ]
