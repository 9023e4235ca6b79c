folder: people
entries:
  - key: person-roles
    name: { en: Roles, it: Ruoli }
    icon: person
    description:
      en: Roll for what a person does.
      it: Tira per sapere che cosa fa una persona.
    rows:
      - meets: officer
        en: "Runs the port, and assigns berths by personal grudge."
        it: "Dirige il porto, e assegna gli attracchi secondo i rancori."
      - meets: officer
        en: "Manages the emergency stores, down to the last candle."
        it: "Amministra le scorte d'emergenza, fino all'ultima candela."
      - meets: officer
        en: "Runs the customs shed, and reads every manifest twice."
        it: "Dirige la dogana, e legge ogni manifesto due volte."
      - meets: officer
        en: "Issues the permits needed to apply for permits."
        it: "Rilascia i permessi necessari per richiedere i permessi."
      - meets: technician
        en: "Prints a banned newsletter on the backs of labels."
        it: "Stampa un bollettino proibito sul retro delle etichette."
      - meets: scientist
        en: "Taught history, until one lesson proved too accurate."
        it: "Insegnava storia, fino a una lezione troppo precisa."
      - meets: technician
        en: "Grows mushrooms in a row of retired fuel tanks."
        it: "Coltiva funghi in una fila di serbatoi dismessi."
      - meets: hunter
        en: "Breeds meat lizards, and shoots whatever comes for them."
        it: "Alleva lucertole da carne, e spara a chi le insidia."
      - meets: technician
        en: "Paints nose art on ships, sometimes by request."
        it: "Dipinge le prue delle navi, a volte su richiesta."
      - meets: space-explorer
        en: "Travels from port to port, collecting spacers' songs."
        it: "Gira di porto in porto raccogliendo canti di spaziali."
      - meets: guard
        en: "Patrols the docks with a stun baton and sandwiches."
        it: "Pattuglia i moli con manganello e panini."
      - meets: hunter
        en: "Tracks down fugitives for the police of three systems."
        it: "Rintraccia latitanti per la polizia di tre sistemi."
      - meets: technician
        en: 'Unlocks ship computers for owners who "lost the code".'
        it: 'Sblocca computer di bordo a chi "ha perso il codice".'
      - meets: thief
        en: "Skims one credit from every docking fee, by wire."
        it: "Sottrae via cavo un credito a ogni tassa d'attracco."
      - meets: guard
        en: "Guards a shrine to the dark between the stars."
        it: "Custodisce un santuario dedicato al buio tra le stelle."
      - meets: space-explorer
        en: "Recruits for a sect that worships a distress signal."
        it: "Fa proseliti per una setta che adora un SOS."
      - meets: technician
        en: "Welds hull plates on the night shift."
        it: "Salda lamiere di scafo nel turno di notte."
      - meets: guard
        en: "Hauls freight, and breaks up the other dockers' fights."
        it: "Scarica merci, e seda le risse tra portuali."
      - meets: technician
        en: "Keeps the register of arrivals, departures and wrecks."
        it: "Tiene il registro di arrivi, partenze e naufragi."
      - meets: smuggler
        en: "Minds the pawnshop counter, and its back door."
        it: "Bada al banco dei pegni, e alla porta sul retro."
      - meets: space-explorer
        en: "Crews long-haul freighters, and has just missed one."
        it: "Naviga sui mercantili, e ne ha appena perso uno."
      - meets: space-explorer
        en: "Flies the port tug, which is mostly dents."
        it: "Pilota il rimorchiatore del porto, tutto un'ammaccatura."
      - meets: scientist
        en: "Compiles the dictionary of an extinct alien language."
        it: "Compila il dizionario di una lingua aliena estinta."
      - meets: scientist
        en: "Studies old treaties, and finds some still in force."
        it: "Studia vecchi trattati, e ne scopre alcuni ancora in vigore."
      - meets: mercenary
        en: "Escorts payrolls, and charges by the bullet."
        it: "Scorta le paghe, e mette in conto ogni proiettile."
      - meets: officer
        en: "Commands a free company, currently down to four."
        it: "Comanda una compagnia di ventura, ormai ridotta a quattro."
      - meets: scientist
        en: "Scrapes visiting hulls in search of new life."
        it: "Raschia gli scafi di passaggio cercando nuove forme di vita."
      - meets: scientist
        en: "Measures the local gravity, and dislikes the results."
        it: "Misura la gravità locale, e non gradisce i risultati."
      - meets: mercenary
        en: "Collects debts, carrying a wrench and a receipt book."
        it: "Riscuote debiti, con chiave inglese e blocchetto delle ricevute."
      - meets: pirate
        en: "Charges crews for seeing that nothing catches fire."
        it: "Si fa pagare dagli equipaggi perché nulla prenda fuoco."
      - meets: smuggler
        en: "Imports untaxed medicine in coffins."
        it: "Importa medicine di contrabbando dentro le bare."
      - meets: smuggler
        en: "Moves people across borders, listed as livestock."
        it: "Fa passare il confine alle persone, dichiarandole bestiame."
      - meets: smuggler
        en: "Buys cargoes in transit, and resells them before arrival."
        it: "Compra merci in viaggio, e le rivende prima dell'arrivo."
      - meets: officer
        en: "Buys up the salvage rights to overdue ships."
        it: "Rastrella i diritti di recupero sulle navi in ritardo."
      - meets: pirate
        en: "Robs mail ships, but forwards the love letters."
        it: "Rapina navi postali, ma inoltra le lettere d'amore."
      - meets: thief
        en: "Empties cabins while their crews are on leave."
        it: "Svuota le cabine mentre gli equipaggi sono in licenza."
      - meets: thief
        en: "Sells building plots on a gas giant."
        it: "Vende terreni edificabili su un gigante gassoso."
      - meets: thief
        en: "Inspects ships and collects fines, with no authority whatever."
        it: "Ispeziona navi e incassa multe, senza averne alcun titolo."
      - meets: pirate
        en: "Frees impounded ships, on principle."
        it: "Libera le navi sotto sequestro, per principio."
      - meets: mercenary
        en: "Blows up debt registries, always after closing time."
        it: "Fa saltare gli archivi dei debiti, sempre dopo la chiusura."

  - key: person-motives
    name: { en: Motives, it: Moventi }
    icon: compass
    description:
      en: Roll for what a person wants.
      it: Tira per sapere che cosa vuole una persona.
    rows:
      - en: "Must get a sealed box to five conspirators before their signal is given."
        it: "Deve far arrivare una scatola sigillata a cinque congiurati prima che scatti il segnale."
      - en: "Needs the port's lights out for ten minutes, and has sworn not to say why."
        it: "Ha bisogno che le luci del porto si spengano per dieci minuti, e ha giurato di non dire perché."
      - en: "Wants to see a star that appears on one old chart and no other."
        it: "Vuole vedere una stella che compare su una vecchia carta e su nessun'altra."
      - en: "Means to finish the survey that a dead friend left off in mid-sentence."
        it: "Intende finire l'esplorazione che un'amica morta lasciò a metà di una frase."
      - en: "Owns six of a famous gunsmith's seven pistols, and knows who wears the last."
        it: "Possiede sei delle sette pistole di un celebre armaiolo, e sa chi porta l'ultima."
      - en: "Is stockpiling rifles against a raid that nobody else believes is coming."
        it: "Accumula fucili in vista di una razzia a cui nessun altro crede."
      - en: "Longs to be in a ballad, and will tag along on anything dangerous enough."
        it: "Sogna di finire in una ballata, e si accoda a qualsiasi impresa abbastanza pericolosa."
      - en: "Intends to break the speed record to the next system, in someone else's ship."
        it: "Vuole battere il primato di velocità fino al sistema vicino, con la nave di qualcun altro."
      - en: "Has the deed to an empty moon and thirty volunteers, and lacks only transport."
        it: "Ha la concessione di una luna deserta e trenta volontari: manca solo il trasporto."
      - en: "Wants to resettle an abandoned childhood home, once someone finds out why it emptied."
        it: "Vuole ripopolare la colonia della propria infanzia, appena qualcuno scoprirà perché si svuotò."
      - en: "Is founding a league of independent crews, and has badges but no members."
        it: "Sta fondando una lega di equipaggi indipendenti, e ha i distintivi ma non gli iscritti."
      - en: "Hopes to get three feuding salvage clans round one table, unarmed."
        it: "Spera di mettere allo stesso tavolo, senza armi, tre clan rivali di recuperanti."
      - en: "Needs a reference from a captain to get hired aboard a certain yacht."
        it: "Cerca le referenze di un capitano per farsi assumere su un certo yacht."
      - en: "Has spent two years getting close to a gang, and now must bring it a ship."
        it: "Ha impiegato due anni per avvicinare una banda, e ora deve portarle una nave."
      - en: "Will pay well to learn next month's patrol routes a week early."
        it: "Paga bene per conoscere con una settimana d'anticipo le rotte delle pattuglie."
      - en: "Wants one look at the sealed bids for the port's fuel contract."
        it: "Vuole dare una sola occhiata alle offerte sigillate per l'appalto del carburante."
      - en: "Is buying out indentured workers one at a time, and has eleven to go."
        it: "Riscatta i lavoratori a contratto forzato uno alla volta, e ne mancano undici."
      - en: "Wants clones to inherit like anyone else, and needs a test case flown to court."
        it: "Vuole che i cloni ereditino come tutti, e deve portarne uno davanti a un tribunale lontano."
      - en: "Hopes to buy a tenth share in a small ship, and give its captain constant advice."
        it: "Cerca una piccola nave di cui comprare un decimo, per poi dare consigli di continuo."
      - en: "Has sunk a fortune into an inventor who has stopped answering letters."
        it: "Ha investito una fortuna in un inventore che non risponde più alle lettere."
      - en: "Means to kill the captain who cast off with the lifeboats half empty."
        it: "Intende uccidere il capitano che fece partire le scialuppe mezze vuote."
      - en: "Wants a certain witness dead before the hearing, or at least very far away."
        it: "Vuole un certo testimone morto prima dell'udienza, o almeno molto lontano."
      - en: "Is making a rich young heir unable to decide anything alone."
        it: "Sta plagiando un ricco erede, che ormai non decide più nulla da solo."
      - en: "Is buying up a judge's gambling debts, and needs the last one from offworld."
        it: "Sta comprando i debiti di gioco di un giudice, e l'ultimo si trova su un altro mondo."
      - en: "Knows when a bullion ship will stop to cool its drive, and needs partners."
        it: "Sa quando una nave carica di lingotti si fermerà a raffreddare i motori, e cerca soci."
      - en: "Holds a privateer's licence for a war that could end any day, and is in a hurry."
        it: "Ha una patente di corsa per una guerra che può finire da un giorno all'altro, e ha fretta."
      - en: "Wants to know why the same ship docks every month with nobody aboard."
        it: "Vuole sapere perché ogni mese attracca la stessa nave senza nessuno a bordo."
      - en: "Is hunting for the page that was cut from the first settlers' log."
        it: "Dà la caccia alla pagina tagliata dal diario di bordo dei primi coloni."
      - en: "Aims to own every fuel pump in the port, and one old woman will not sell."
        it: "Punta a possedere ogni pompa di carburante del porto, ma una vecchia non vuole vendere."
      - en: "Wants the dockmaster disgraced, and has a tame successor ready."
        it: "Vuole screditare il capomolo, e ha già pronto un successore docile."
      - en: "Has an uprising planned to the minute, except for how to fetch its leader from exile."
        it: "Ha pianificato un'insurrezione minuto per minuto, ma non sa come farne rientrare il capo dall'esilio."
      - en: "Wants every docker in the subsector to stop work on one day, and needs the date carried."
        it: "Vuole che tutti i portuali del sottosettore si fermino lo stesso giorno, e cerca chi diffonda la data."
      - en: "Is ruining a former partner by inches, and wants to be there for the last one."
        it: "Sta rovinando un ex socio un poco alla volta, e vuole assistere al colpo finale."
      - en: "Remembers the engine note of the ship that burned the old homestead, and listens to every arrival."
        it: "Ricorda il rombo della nave che incendiò la vecchia casa, e tende l'orecchio a ogni arrivo."
      - en: "Pays for stranded spacers to get home, and has more names than seats."
        it: "Paga il ritorno a casa agli spaziali rimasti a terra, e ha più nomi che posti."
      - en: "Wants a school delivered to a mining camp, in crates, with the teacher."
        it: "Vuole far arrivare una scuola a un campo minerario, in casse, maestra compresa."
      - en: "Is one signature from a trade deal, and the other party has gone on pilgrimage."
        it: "È a una firma da un accordo commerciale, e la controparte è partita in pellegrinaggio."
      - en: "Is sure that other worlds would love the local cheese, if any ship would carry it twice."
        it: "Giura che altri mondi adorerebbero il formaggio locale, se una nave accettasse di trasportarlo due volte."
      - en: "Holds a winning lottery ticket that expires in twenty days, three jumps from here."
        it: "Ha un biglietto vincente della lotteria da incassare entro venti giorni, a tre salti da qui."
      - en: "Wants to buy an island, carries its picture, and prices every favour in metres of beach."
        it: "Vuole comprarsi un'isola, ne tiene la foto in tasca e calcola ogni favore in metri di spiaggia."

  - key: person-manners
    name: { en: Manners, it: Modi di fare }
    icon: conversation
    description:
      en: Roll for a habit to act out when a person speaks.
      it: Tira per un vezzo da interpretare quando una persona parla.
    rows:
      - en: "Repeats your last three words before answering."
        it: "Ripete le vostre ultime tre parole prima di rispondere."
      - en: "Speaks so softly that everyone has to lean in."
        it: "Parla così piano che tutti devono sporgersi."
      - en: "Peels a fruit throughout the conversation, and never eats it."
        it: "Sbuccia un frutto per tutta la conversazione, e non lo mangia mai."
      - en: 'Calls everyone "captain", except the captain.'
        it: 'Chiama tutti "capitano", tranne il capitano.'
      - en: "Numbers every point, and loses count after the second."
        it: "Numera ogni argomento, e dopo il secondo perde il conto."
      - en: 'Ends each sentence with "over", even face to face.'
        it: 'Chiude ogni frase con "passo", anche di persona.'
      - en: "Laughs at bad news, and apologises at once."
        it: "Ride alle cattive notizie, e subito se ne scusa."
      - en: "Keeps hold of the nearest fixture, in case the gravity fails."
        it: "Si tiene sempre a qualcosa, nel caso mancasse la gravità."
      - en: "Writes down what you say, and underlines the oddest words."
        it: "Annota quello che dite, e sottolinea le parole più impensate."
      - en: "Consults a small lizard before agreeing to anything."
        it: "Consulta una lucertolina prima di accettare qualsiasi cosa."
      - en: "Shouts, after years beside an engine."
        it: "Urla, dopo anni passati accanto a un motore."
      - en: "Straightens your collar while talking to you."
        it: "Vi sistema il colletto mentre parla."
      - en: "Quotes an aunt's proverbs, none of which quite applies."
        it: "Cita i proverbi di una zia, mai del tutto a proposito."
      - en: 'Leaves a long silence, then says "No," then agrees.'
        it: 'Tace a lungo, poi dice "No", poi accetta.'
      - en: "Turns over a one-minute sandglass whenever you start speaking."
        it: "Gira una clessidra da un minuto ogni volta che prendete la parola."
      - en: "Presses food on visitors, and watches until it is finished."
        it: "Offre cibo agli ospiti, e li fissa finché non l'hanno finito."
      - en: "Gives the odds of everything, to one decimal place."
        it: "Dà le probabilità di ogni cosa, con un decimale."
      - en: "Talks while walking away, and expects you to keep up."
        it: "Parla camminando, e tocca a voi tenere il passo."
      - en: "Guesses aloud what your boots cost."
        it: "Stima ad alta voce il prezzo dei vostri stivali."
      - en: "Finishes your sentences, wrongly."
        it: "Finisce le vostre frasi, sbagliando."
      - en: "Takes a pull from an oxygen mask before every important word."
        it: "Tira una boccata da una maschera d'ossigeno prima di ogni parola importante."
      - en: "Knocks twice on the wall at any mention of vacuum."
        it: "Bussa due volte sulla parete quando qualcuno nomina il vuoto."
      - en: "Acts out every story with cups and cutlery."
        it: "Mette in scena ogni racconto con tazze e posate."
      - en: "Addresses all remarks to the quietest person present."
        it: "Si rivolge sempre e solo alla persona più silenziosa."
      - en: "Swears by listing engine parts."
        it: "Impreca elencando pezzi di motore."
      - en: 'Says "between ourselves" before remarks that everybody knows.'
        it: 'Premette "detto tra noi" a cose che sanno tutti.'
      - en: "Knits without looking, faster when the talk turns to money."
        it: "Lavora a maglia senza guardare, più in fretta quando si parla di soldi."
      - en: "Yawns at threats, and perks up at gossip."
        it: "Sbadiglia alle minacce, e si rianima ai pettegolezzi."
      - en: "Sniffs each newcomer, and names the last port they visited."
        it: "Annusa chi arriva, e ne indovina l'ultimo scalo."
      - en: "Gets your name wrong in a new way each time."
        it: "Sbaglia i vostri nomi ogni volta in un modo nuovo."
      - en: "Changes seats until the door is in view."
        it: "Cambia posto finché non ha la porta davanti."
      - en: "Hums the same four notes while thinking."
        it: "Canticchia sempre le stesse quattro note mentre riflette."
      - en: "Says goodbye three or four times, with one more thing after each."
        it: "Si congeda tre o quattro volte, e ogni volta ha ancora una cosa da dire."
      - en: "Takes every figure of speech literally, and asks for details."
        it: "Prende alla lettera ogni modo di dire, e chiede i particolari."
      - en: "Wears a voice box that runs two seconds behind the gestures."
        it: "Usa un sintetizzatore vocale in ritardo di due secondi sui gesti."
      - en: "Flips a coin for small decisions, and overrules it."
        it: "Lancia una moneta per le piccole decisioni, e poi fa il contrario."
      - en: "Grows more polite as the anger rises."
        it: "Più si arrabbia, più diventa cortese."
      - en: "Takes apart whatever is on the table, and hands you the screws."
        it: "Smonta qualunque cosa ci sia sul tavolo, e vi dà da tenere le viti."
      - en: 'Says "we" for successes and "you" for problems.'
        it: 'Dice "noi" per i successi e "voi" per i problemi.'
      - en: "Sighs at every request, as though it were the ninth today."
        it: "Sospira a ogni richiesta, come se fosse la nona della giornata."

  - key: person-secrets
    name: { en: Secrets, it: Segreti }
    icon: domino-mask
    description:
      en: Roll for what a person is hiding.
      it: Tira per sapere che cosa nasconde una persona.
    rows:
      - en: "Has the key to a navy storeroom that was left off the inventory."
        it: "Ha la chiave di un magazzino della marina sfuggito all'inventario."
      - en: "Keeps a suit of power armor under the floor, with someone else's name on it."
        it: "Tiene sotto il pavimento un'armatura potenziata, con sopra un nome altrui."
      - en: "Blackmails three neighbours, each of whom suspects the other two."
        it: "Ricatta tre vicini, ognuno dei quali sospetta degli altri due."
      - en: "Pays every month to keep one photograph in a drawer."
        it: "Paga ogni mese perché una certa fotografia resti in un cassetto."
      - en: "Won a famous race under a false name, and let another pilot die to do it."
        it: "Ha vinto una celebre regata sotto falso nome, lasciando morire un avversario."
      - en: "Once flew a liner through a blockade, and the survivors are still trying to say thank you."
        it: "Ha forzato un blocco al timone di una nave di linea, e i superstiti cercano ancora chi ringraziare."
      - en: "Took the name and papers of a passenger who died in the next bunk."
        it: "Ha preso nome e documenti a chi morì nella cuccetta accanto."
      - en: "Has sold the same ship to four buyers, who are all due this month."
        it: "Ha venduto la stessa nave a quattro compratori, tutti attesi questo mese."
      - en: "Keeps an escape pod fuelled and hidden, with room for one more."
        it: "Tiene nascosta una capsula di salvataggio col pieno, e c'è un posto in più."
      - en: "Records every conversation, to be published in the event of an accident."
        it: "Registra ogni conversazione, da rendere pubblica in caso di disgrazia."
      - en: "Reports every arrival to a foreign power, in letters about gardening."
        it: "Segnala ogni arrivo a una potenza straniera, in lettere che parlano di giardinaggio."
      - en: "Belongs to two rival secret societies, and has orders from each to watch the other."
        it: "Appartiene a due società segrete rivali, e da ciascuna ha l'ordine di spiare l'altra."
      - en: "Has promised marriage in five ports, and meant it every time."
        it: "Ha fatto promesse di matrimonio in cinque porti, ogni volta in buona fede."
      - en: "Charms everyone by means of a pheromone implant, which is running low."
        it: "Deve tutto il suo fascino a un impianto a feromoni, che si sta esaurendo."
      - en: "Slips aboard docked ships at night and fixes things."
        it: "Di notte sale di nascosto sulle navi attraccate e aggiusta quello che trova."
      - en: "Designed a valve fitted to half the ships in the sector, and knows how it fails."
        it: "Ha progettato una valvola montata su metà delle navi del settore, e sa come si guasta."
      - en: "Hides a wanted former commander behind a false wall."
        it: "Nasconde dietro una finta parete un vecchio comandante ricercato."
      - en: "Served six years for a friend's crime, and the friend is now powerful."
        it: "Ha scontato sei anni al posto di un amico, che oggi è potente."
      - en: "Sells visiting crews' flight plans, and has a buyer for yours."
        it: "Vende i piani di volo degli equipaggi di passaggio, e ha già un compratore per il vostro."
      - en: "Carries a bank's stolen records in a false tooth."
        it: "Porta in un dente finto gli archivi rubati di una banca."
      - en: "Erased an inhabited world from the charts, at its own request."
        it: "Ha cancellato dalle carte un mondo abitato, su richiesta dei suoi abitanti."
      - en: "Knows a way through a minefield by heart, as a nursery rhyme."
        it: "Sa a memoria il passaggio attraverso un campo minato, in forma di filastrocca."
      - en: "Can open any door in the port with a code left by the installer."
        it: "Può aprire ogni porta dello scalo con un codice dimenticato dall'installatore."
      - en: "Shelters an outlawed artificial mind in a music box, and takes its advice."
        it: "Ospita in un carillon una mente artificiale fuorilegge, e ne segue i consigli."
      - en: "Came out of a vat nine years ago, and bought the family stories second-hand."
        it: "Viene da una vasca di clonazione, e i ricordi di famiglia li ha comprati usati."
      - en: "Slept two centuries in a freezer, and bluffs through all recent history."
        it: "Ha dormito due secoli in una cella criogenica, e su tutta la storia recente tira a indovinare."
      - en: "Shared a nursery with a pirate queen, who still answers every call."
        it: "Ha passato l'infanzia con una regina dei pirati, che risponde ancora alle sue chiamate."
      - en: "Plays chess by post with an admiral, who gossips in the margins."
        it: "Gioca a scacchi per posta con un ammiraglio, che spettegola nei margini."
      - en: "Holds a crime boss's token, good for one favour of any size."
        it: "Conserva il pegno di un capo della malavita, valido per un favore di qualsiasi entità."
      - en: "Once saved an alien hatchling, whose nine hundred siblings consider themselves in debt."
        it: "Ha salvato un cucciolo alieno, i cui novecento fratelli si ritengono in debito."
      - en: "Was the face of a wartime recruiting poster, and dreads meeting veterans."
        it: "Ha prestato il volto a un manifesto di arruolamento, e ha il terrore di incontrare i reduci."
      - en: "Is hiding from a besotted monarch, who has a warship out searching."
        it: "Si nasconde da un monarca innamorato, che ha mandato una nave da guerra a fare ricerche."
      - en: "Owns half the lodgings in port, through six companies, and enjoys hearing people curse the landlord."
        it: "Possiede metà degli alloggi del porto tramite sei società, e si diverte a sentir maledire la proprietà."
      - en: "Has inherited a fortune that cannot be claimed without facing a murder charge."
        it: "Ha ereditato una fortuna che non può reclamare senza rispondere di un omicidio."
      - en: "Saw who really fired the first shot of the last war."
        it: "Ha visto chi sparò davvero il primo colpo dell'ultima guerra."
      - en: "Knows what the crew's ship was called before, and why the name was changed."
        it: "Sa come si chiamava prima la nave dell'equipaggio, e perché le cambiarono nome."
      - en: "Hears lies as a faint ringing, and has learned not to wince."
        it: "Sente le bugie come un lieve fischio, e ha imparato a non fare smorfie."
      - en: "Picks up the dreams of anyone asleep nearby, and has just overheard a murder."
        it: "Capta i sogni di chi dorme nei paraggi, e in uno ha appena assistito a un delitto."
      - en: "Grew up in the smugglers' tunnels under the dock, and knows which are still open."
        it: "Ha passato l'infanzia nei cunicoli dei contrabbandieri sotto il molo, e sa quali sono ancora aperti."
      - en: "Fences for every pickpocket in the subsector, and can get anything back within a week."
        it: "Piazza la refurtiva di tutti i borsaioli del sottosettore, e può recuperare qualsiasi cosa in una settimana."
