folder: campaign
entries:
  - key: jobs
    name: { en: Jobs, it: Lavori }
    icon: briefcase
    description:
      en: "Roll for a job on a port's board. Read out the title and the brief: the last paragraph is a twist, for the referee alone."
      it: "Tira per un lavoro sulla bacheca di un porto. Leggi il titolo e l'incarico: l'ultimo paragrafo è un colpo di scena, riservato all'arbitro."
    rows:
      # Wrecks
      - does: site wreck
        fits: system away
        en:
          [
            "The Flight Recorder",
            "Unbolt a wreck's flight recorder and bring it back sealed. It takes two to carry, and it howls on every frequency once it is moved.",
            "The last voice on it is the patron's, telling the captain that the repairs can wait.",
          ]
        it:
          [
            "La scatola nera",
            "Smontate la scatola nera di un relitto e riportatela sigillata. Per sollevarla bisogna essere in due, e appena la si sposta ulula su tutte le frequenze.",
            "L'ultima voce registrata è quella del committente, che dice al capitano di rimandare le riparazioni.",
          ]
      - does: site wreck
        en:
          [
            "Salvage Rights",
            "To claim a wreck in law, someone must fix a beacon at each end and spend a night aboard. The last claimants were out again by suppertime.",
            "One of them stayed, and has been hiding aboard ever since. The claim is hers unless she can be coaxed outside.",
          ]
        it:
          [
            "Diritto di recupero",
            "Per rivendicare un relitto bisogna fissare un radiofaro a ogni estremità e passare una notte a bordo. Gli ultimi che ci hanno provato erano già fuori all'ora di cena.",
            "Una di loro è rimasta, e da allora vive nascosta a bordo. Il relitto è suo, a meno di convincerla a uscire.",
          ]
      - does: site wreck
        fits: system away
        en:
          [
            "Sleeper Number Nine",
            "Somewhere in a wreck, one stasis pod is still reporting a heartbeat. Bring it out, running it off your batteries on the way, because its own is nearly flat.",
            "The sleeper is the true heir to all that the patron owns. The patron means to store the pod somewhere safer, indefinitely.",
          ]
        it:
          [
            "La capsula numero nove",
            "In un relitto c'è una capsula di stasi che segnala ancora un battito. Portatela fuori alimentandola con le vostre batterie, perché la sua è agli sgoccioli.",
            "Chi ci dorme è il vero erede di tutti i beni del committente, che intende conservare la capsula in un posto più sicuro, a tempo indeterminato.",
          ]
      - does: site wreck
        fits: here
        en:
          [
            "Before the Breakers",
            "A hulk has been towed in for scrap, and the yard hands refuse to board it. Go through every compartment and chalk it safe, or make it so.",
            "A dead smuggler's savings are welded behind one panel. The hands know, and have been tunnelling toward them from outside with cutting torches.",
          ]
        it:
          [
            "Prima della demolizione",
            "Una carcassa è stata rimorchiata in cantiere, e gli operai si rifiutano di salirci. Controllate ogni compartimento, mettetelo in sicurezza e segnatelo col gesso.",
            "Dietro un pannello sono saldati i risparmi di un contrabbandiere morto. Gli operai lo sanno, e ci stanno arrivando da fuori con la fiamma ossidrica.",
          ]
      - does: site wreck
        en:
          [
            "Put It Back",
            "Carry a locked jewel case into a wreck, and leave it looking as if it had always been there. Insurance assessors will follow, so leave no trace of your visit.",
            "The jewels are glass. The real ones never left the wreck, and would be very awkward for the assessors to find as well.",
          ]
        it:
          [
            "Rimettetelo a posto",
            "Portate in un relitto un portagioie chiuso a chiave, e sistematelo come se fosse lì da sempre. Dopo di voi passeranno i periti dell'assicurazione, quindi non lasciate tracce.",
            "I gioielli sono di vetro. Quelli veri non hanno mai lasciato il relitto, e sarebbe imbarazzante se i periti trovassero anche loro.",
          ]
      - does: site wreck
        fits: system away
        en:
          [
            "Twelve Name Tags",
            "Twelve families cannot draw a pension without proof of death. Search a wreck for the twelve identity tags, which lie wherever their owners ran.",
            'Eleven are easy to explain. The twelfth is folded in a note that says "Please tell them you found me".',
          ]
        it:
          [
            "Dodici piastrine",
            "Dodici famiglie non avranno la pensione senza una prova di morte. Cercate in un relitto le dodici piastrine, sparse ovunque siano scappati i proprietari.",
            'Su undici c''è poco da dire. La dodicesima è avvolta in un biglietto: "Per favore, dite che mi avete trovato".',
          ]
      # Stations
      - does: site station
        fits: system away
        en:
          [
            "A Light for the Lane",
            "A station's beacon has gone dark, and the trade route is steering by guesswork. Find the fault and fit a new valve, which is glass and as long as an arm.",
            "It was switched off by hand. A note taped to the switch lists the ships that pirates have found by its light.",
          ]
        it:
          [
            "Una luce sulla rotta",
            "Il radiofaro di una stazione si è spento, e sulla rotta commerciale si naviga a naso. Trovate il guasto e montate la valvola nuova, che è di vetro e lunga un braccio.",
            "È stato spento a mano. Un foglio attaccato all'interruttore elenca le navi che i pirati hanno trovato grazie al suo segnale.",
          ]
      - does: site station
        en:
          [
            "An Ear in the Wall",
            "Hide three listening devices in three different parts of a station. Each needs ten minutes of silence to tune itself.",
            "Every good hiding place already has a device in it. Their owner hears the crew at work, and politely asks to talk terms.",
          ]
        it:
          [
            "Un orecchio nel muro",
            "Nascondete tre microspie in tre punti diversi di una stazione. A ciascuna servono dieci minuti di silenzio per sintonizzarsi.",
            "In ogni buon nascondiglio c'è già una microspia. Chi le ha messe sente l'equipaggio al lavoro, e chiede educatamente di trattare.",
          ]
      - does: site station
        fits: system away
        en:
          [
            "The Missing Auditor",
            "An auditor went to count a station's fittings, and her reports have shrunk to single numbers. Find her and bring her home, with the inventory.",
            "The numbers are how many rooms there are, and no two days agree. She will come only when the crew has counted with her.",
          ]
        it:
          [
            "La contabile scomparsa",
            "Una contabile è andata a inventariare una stazione, e i suoi rapporti si sono ridotti a un numero al giorno. Trovatela e riportatela a casa, con l'inventario.",
            "Quel numero è il conto delle stanze, e non è mai lo stesso. Verrà via solo quando l'equipaggio le avrà contate insieme a lei.",
          ]
      - does: site station
        fits: system away
        en:
          [
            "A Lower Orbit",
            "A station dips a little lower with every orbit. Get aboard and fire its three lifting thrusters by hand, from three separate places and all at once.",
            "The figures supplied will push it down. The patron has insured it twice, and a glance at the instruments shows the error.",
          ]
        it:
          [
            "Orbita calante",
            "A ogni giro una stazione scende un po' di più. Salite a bordo e accendete a mano i tre propulsori di sostegno, da tre punti diversi e nello stesso istante.",
            "I dati forniti la farebbero precipitare. Il committente l'ha assicurata due volte, e basta un'occhiata agli strumenti per notare l'errore.",
          ]
      - does: site station
        en:
          [
            "Left Luggage",
            "Fetch a green trunk that was left on a station thirty years ago. The ticket gives a shelf number, but everything has been moved since.",
            "It holds a naval uniform and a signed order to fire on a hospital ship. The signer is now an admiral, and opening the lid sends her a signal.",
          ]
        it:
          [
            "Deposito bagagli",
            "Recuperate un baule verde lasciato su una stazione trent'anni fa. Lo scontrino indica lo scaffale, ma nel frattempo è stato spostato tutto.",
            "Contiene un'uniforme e l'ordine firmato di sparare su una nave ospedale. La firma è di un'attuale ammiraglia, e aprire il coperchio le invia un segnale.",
          ]
      - does: site station
        fits: system away
        en:
          [
            "Room for Two Hundred",
            "Refugees need a home, and a station may do. Map it, test the air in every room, and come to terms with anything that already lives there.",
            "The refugees could not wait. Their barge arrives halfway through the survey, with no fuel to leave.",
          ]
        it:
          [
            "Posto per duecento",
            "Dei profughi cercano casa, e una stazione potrebbe fare al caso loro. Mappatela, analizzate l'aria di ogni stanza e accordatevi con qualunque cosa ci abiti già.",
            "I profughi non potevano aspettare. La loro chiatta arriva a metà del sopralluogo, senza carburante per ripartire.",
          ]
      # Bases
      - does: site base
        en:
          [
            "Burn the Notes",
            "A secret laboratory hid its research in a base, in three copies. Destroy all three, though only the first is marked on the plan.",
            "The notes describe a cheap cure for a disease that the patron's backers treat expensively.",
          ]
        it:
          [
            "Bruciate gli appunti",
            "Un laboratorio segreto ha nascosto le sue ricerche in una base, in tre copie. Distruggetele tutte, anche se la pianta indica soltanto la prima.",
            "Gli appunti descrivono una cura economica per una malattia che i soci del committente trattano a caro prezzo.",
          ]
      - does: site base
        en:
          [
            "The Regiment's Colours",
            "A regiment left its flag in a base during a hasty retreat, and its veterans want it for their last parade. Whoever hid it also wired it to a grenade.",
            "The flag is wrapped round the unit's diary, which shows that the veterans locked their wounded in as they left.",
          ]
        it:
          [
            "La bandiera del reggimento",
            "Un reggimento in fuga ha lasciato la bandiera in una base, e i reduci la vogliono per l'ultima sfilata. Chi l'ha nascosta l'ha anche collegata a una granata.",
            "La bandiera avvolge il diario del reparto, da cui risulta che i reduci, andandosene, chiusero dentro i feriti.",
          ]
      - does: site base
        fits: system away
        en:
          [
            "Pull the Plug",
            "A jammer inside a base is deafening every ship for a million kilometres. Find it and silence it, with no radios to keep you in touch.",
            "It was drowning out a recall signal. Once it stops, old mines all over the system start drifting home to the base.",
          ]
        it:
          [
            "Staccate la spina",
            "Un disturbatore nascosto in una base assorda ogni nave per un milione di chilometri. Trovatelo e spegnetelo, senza poter usare la radio tra di voi.",
            "Serviva a coprire un segnale di richiamo. Appena tace, le vecchie mine di tutto il sistema si avviano verso la base.",
          ]
      - does: site base
        en:
          [
            "A Dare Gone Wrong",
            "A boy of thirteen went into a base for a dare, and his friends have only just owned up. Fetch him out, though he has a good torch and hides from adults.",
            "He went in to escape an indenture signed by his guardian. The friends brought him food until their way in collapsed.",
          ]
        it:
          [
            "Prova di coraggio",
            "Un tredicenne è entrato in una base per scommessa, e gli amici lo hanno confessato solo ora. Tiratelo fuori, anche se ha una buona torcia e dagli adulti si nasconde.",
            "È lì per sfuggire a un contratto di servitù firmato dal tutore. Gli amici gli portavano da mangiare, finché il loro passaggio non è crollato.",
          ]
      - does: site base
        en:
          [
            "The Rebels' Press",
            "Rebels once used a base as a hideout, and left their printing plates in it. Get them out before the police search the place, and mind the rebels' tripwires.",
            "The plates print banknotes, and very good ones. The patron plans to pay the crew out of the first run.",
          ]
        it:
          [
            "La stamperia dei ribelli",
            "I ribelli usavano una base come covo, e ci hanno lasciato le matrici di stampa. Portatele via prima della perquisizione, e attenti ai fili tesi.",
            "Le matrici stampano banconote, e di ottima fattura. Il committente conta di pagare con la prima tiratura.",
          ]
      - does: site base
        en:
          [
            "A Core, Lightly Used",
            "Fetch a power core from a base, for a clinic that needs that very model. Taking it out will kill the lights and leave every door as it stands.",
            "The core also runs a freezer that is on no plan. Something inside starts knocking ten minutes later.",
          ]
        it:
          [
            "Nucleo seminuovo",
            "A una clinica serve un nucleo energetico, e in una base ce n'è uno del modello giusto. Quando lo estrarrete si spegneranno le luci, e ogni porta resterà com'è.",
            "Il nucleo alimenta anche un congelatore che non compare sulle planimetrie. Dieci minuti dopo, da dentro cominciano a bussare.",
          ]
      # Ruins
      - does: site ruin
        en:
          [
            "The Last Line",
            "A scholar has all of an alien inscription except its end. Find the last line inside a ruin and take a rubbing by hand, since it does not show in photographs.",
            'The line says "and never copy this". By the next morning it has appeared on the forearm of whoever traced it, where it opens doors in other ruins.',
          ]
        it:
          [
            "L'ultima riga",
            "A uno studioso manca solo la fine di un'iscrizione aliena. Trovate l'ultima riga in una rovina e ricalcatela a mano, perché in fotografia non viene.",
            'La riga dice "e che nessuno lo copi". Il mattino dopo compare sul braccio di chi l''ha ricalcata, e apre le porte di altre rovine.',
          ]
      - does: site ruin
        fits: system away
        en:
          [
            "Return to Sender",
            "A stone head taken from a ruin has brought its owners three fires and a divorce. Carry it back to its place, though it gets heavier the nearer it comes.",
            "It was the ruin's prisoner. At the threshold it opens its eyes and makes a better offer.",
          ]
        it:
          [
            "Restituire al mittente",
            "Una testa di pietra sottratta a una rovina è costata ai proprietari tre incendi e un divorzio. Riportatela al suo posto, anche se più si avvicina e più pesa.",
            "In quella rovina era prigioniera. Sulla soglia apre gli occhi e fa un'offerta migliore.",
          ]
      - does: site ruin
        en:
          [
            "Blue Mould",
            "A mould that closes wounds grows only in the depths of one ruin. Bring back a living patch, which dies if any light falls on it.",
            "It heals by replacing. The first test patient feels wonderful, and has begun walking toward the ruin in his sleep.",
          ]
        it:
          [
            "Muffa azzurra",
            "Una muffa che rimargina le ferite cresce solo in fondo a una certa rovina. Riportatene una zolla viva, sapendo che muore al primo raggio di luce.",
            "Guarisce la carne sostituendola. Il primo paziente sta benissimo, e nel sonno ha cominciato a camminare verso la rovina.",
          ]
      - does: site ruin
        fits: system away
        en:
          [
            "First to Publish",
            "Two universities are racing to the innermost chamber of a ruin. Get there first and photograph it with your sponsor's pennant, damaging nothing on the way.",
            "A faded pennant is already there. It belongs to a student whom both universities expelled for claiming to have found the place.",
          ]
        it:
          [
            "Chi pubblica per primo",
            "Due università fanno a gara per raggiungere la camera più interna di una rovina. Arrivate per primi e fotografatela con il gagliardetto giusto, senza rompere nulla.",
            "C'è già un gagliardetto sbiadito. È di una studentessa che entrambe le università hanno espulso perché sosteneva di aver scoperto il posto.",
          ]
      - does: site ruin
        en:
          [
            "The Source of the Hum",
            "A ruin has begun to hum, and nobody near it can sleep. Find the source and stop it, wearing earplugs so thick that you must talk in signs.",
            "The hum is a warning, set off by a mining firm's test drilling. It rises a note each time the drill nears what lies below.",
          ]
        it:
          [
            "Da dove viene il ronzio",
            "Una rovina si è messa a ronzare, e nei dintorni non dorme più nessuno. Trovate la fonte e fermatela, con tappi così spessi che dovrete parlarvi a gesti.",
            "Il ronzio è un allarme, scattato per i sondaggi di una ditta mineraria. Sale di una nota ogni volta che la trivella si avvicina a ciò che sta sotto.",
          ]
      - does: site ruin
        fits: system away
        en:
          [
            "The Other Half",
            "Half of an alien sphere sits in a museum, always creeping toward the same ruin. Borrow it as a compass, find the other half, and never let the two touch.",
            "Joined, they make an egg, and it is warm within the hour. The patron has already built the cage.",
          ]
        it:
          [
            "L'altra metà",
            "In un museo c'è mezza sfera aliena che striscia sempre verso la stessa rovina. Usatela come bussola, trovate l'altra metà e non lasciate mai che si tocchino.",
            "Unite formano un uovo, che in un'ora è già tiepido. Il committente ha la gabbia pronta.",
          ]
      # Treks
      - does: site trek
        fits: system away
        en:
          [
            "Stake the Claim",
            "Walk the bounds of a future colony and drive in its four corner stakes. The charter is void if any part of the way is flown.",
            "The last corner falls in a vegetable garden. Its owner was shipwrecked here twenty years ago, and has the older claim.",
          ]
        it:
          [
            "Quattro paletti",
            "Percorrete i confini di una futura colonia e piantate un paletto a ogni angolo. La concessione decade se anche un solo tratto viene fatto in volo.",
            "L'ultimo angolo cade in un orto. Il proprietario è naufragato qui vent'anni fa, e ha la precedenza.",
          ]
      - does: site trek
        fits: system away
        en:
          [
            "Fallen from Orbit",
            "A survey satellite has come down in country too broken for a landing. Hike in and retrieve its memory, following a signal that sounds once an hour.",
            "It was shot down. Its last picture shows a private shipyard building warships just over the horizon.",
          ]
        it:
          [
            "Caduto dall'orbita",
            "Un satellite da ricognizione è precipitato in una zona troppo impervia per atterrare. Raggiungetelo a piedi e recuperate la memoria, seguendo un segnale che suona una volta all'ora.",
            "È stato abbattuto. L'ultima immagine mostra un cantiere privato che costruisce navi da guerra appena oltre l'orizzonte.",
          ]
      - does: site trek
        fits: system away
        en:
          [
            "The Serum Run",
            "A prospectors' camp is down with fever, and blasting dust keeps all craft away. Carry the serum in overland, and keep it at body heat the whole way.",
            "The fever is poisoning, from the ore that they dig for the patron. The serum only hides the signs.",
          ]
        it:
          [
            "La corsa del siero",
            "In un campo di cercatori c'è la febbre, e la polvere degli scavi impedisce di arrivarci in volo. Portate il siero via terra, tenendolo sempre a temperatura corporea.",
            "La febbre è un avvelenamento, dovuto al minerale che scavano per il committente. Il siero si limita a nascondere i sintomi.",
          ]
      - does: site trek
        fits: system away
        en:
          [
            "Ashes to the Summit",
            "An explorer's will asks that her ashes be carried on foot to the place she loved best. Her only directions are six sketches, in no order.",
            'The cairn at the end covers the richest strike of her life. The will leaves it to "whoever took the trouble".',
          ]
        it:
          [
            "Le ceneri in vetta",
            "Un'esploratrice ha chiesto che le sue ceneri siano portate a piedi nel luogo che amava di più. Come indicazioni ha lasciato sei schizzi, in disordine.",
            'Il tumulo all''arrivo copre il filone più ricco che abbia mai trovato. Il testamento lo lascia "a chi si è preso il disturbo".',
          ]
      - does: site trek
        fits: system away
        en:
          [
            "Walk the Pipeline",
            "A third of the water that enters a pipeline never comes out. Follow it across the wilds with a patch kit, and listen for the leak, as most of the pipe is buried.",
            "The leak is a well-made tap. Sixty runaway labourers live off it.",
          ]
        it:
          [
            "Lungo la condotta",
            "Un terzo dell'acqua che entra in una condotta non arriva in fondo. Seguitela con toppe e saldatore e cercate la perdita a orecchio, perché il tubo è quasi tutto interrato.",
            "La perdita è un rubinetto fatto a regola d'arte. Tiene in vita sessanta braccianti fuggiaschi.",
          ]
      - does: site trek
        fits: system away
        en:
          [
            "The Runaway Rover",
            "A survey rover on an alien planet has ignored its recall and headed into the badlands. It hides when it hears engines, so track it down on foot and switch it off.",
            "It has found the tracks of an older rover, and is taking it a spare battery. The old one holds ninety years of mineral maps.",
          ]
        it:
          [
            "Il rover fuggiasco",
            "Su un pianeta alieno, un rover ha ignorato l'ordine di rientro e si è inoltrato tra i calanchi. Rintracciatelo e spegnetelo, ma a piedi: se sente un motore si nasconde.",
            "Ha trovato le tracce di un rover più vecchio, e gli sta portando una batteria. Il vecchio custodisce novant'anni di mappe minerarie.",
          ]
      # Freight
      - does: freight
        fits: away
        en:
          [
            "Bees in Transit",
            "Deliver live beehives to an orchard that has never borne fruit. They stay asleep only while the hold is colder than the crew will like.",
            "One hive is full of spy drones, which wake on schedule and start mapping the ship.",
          ]
        it:
          [
            "Api in viaggio",
            "Consegnate degli alveari a un frutteto che non ha mai dato frutti. Le api dormono solo finché a bordo fa più freddo di quanto vi piacerebbe.",
            "Un'arnia è piena di droni spia, che si svegliano all'ora stabilita e cominciano a mappare la nave.",
          ]
      - does: freight
        fits: away
        en:
          [
            "Sweating Explosives",
            "An asteroid mine has bought blasting gel that is well past its date. Deliver it with no hard burns, and wipe the crates down every watch.",
            "The mine is on strike, and the strikers placed the order. Both they and the management will be waiting at the dock.",
          ]
        it:
          [
            "Esplosivo che suda",
            "Una miniera tra gli asteroidi ha comprato gelatina esplosiva scaduta da un pezzo. Consegnatela senza manovre brusche, e asciugate le casse a ogni turno.",
            "La miniera è in sciopero, e l'ordine viene dagli scioperanti. Al molo aspettano sia loro sia la direzione.",
          ]
      - does: freight
        fits: away
        en:
          [
            "Farm Machinery",
            "Take sealed crates of farm machinery to a smugglers' outpost. The buyer accepts them only if the seals are whole, and customs likes to break them.",
            "It really is farm machinery. The patron has tipped off customs, so that another ship can slip past during the search.",
          ]
        it:
          [
            "Macchine agricole",
            "Portate delle casse sigillate di macchine agricole a un avamposto di contrabbandieri. Il compratore le accetta solo con i sigilli intatti, e la dogana adora romperli.",
            "Sono davvero macchine agricole. Il committente ha fatto una soffiata alla dogana, perché un'altra nave passi durante la perquisizione.",
          ]
      - does: freight
        fits: away
        en:
          [
            "The Fallen Go Home",
            "Carry soldiers' coffins home from the war. They fought for the losing side, and the port at the other end has banned their funeral.",
            "One coffin has air holes. The general inside means to rise during the service and start the war again.",
          ]
        it:
          [
            "I caduti tornano a casa",
            "Riportate in patria le bare di alcuni soldati. Combattevano dalla parte sconfitta, e il porto d'arrivo ha vietato i funerali.",
            "Una bara ha i fori per l'aria. Il generale che c'è dentro intende alzarsi durante la cerimonia e ricominciare la guerra.",
          ]
      - does: freight
        fits: away
        en:
          [
            "Ballot Boxes",
            "Bring the emigrants' votes to their home world for the count. One of the crew must have the boxes in sight at all times, and swear to it afterward.",
            "The boxes were stuffed before loading. The real ballots are in the packing round them, put there by an honest clerk.",
          ]
        it:
          [
            "Urne elettorali",
            "Portate i voti degli emigrati al loro mondo d'origine per lo spoglio. Uno di voi deve tenere d'occhio le urne in ogni momento, e poi giurarlo.",
            "Le urne sono state truccate prima dell'imbarco. Le schede vere fanno da imballaggio: ce le ha messe uno scrutatore onesto.",
          ]
      - does: freight
        fits: away
        en:
          [
            "Cheese of Distinction",
            "A luxury cruiser wants cave-ripened cheese for the captain's table. It must be turned daily, and it sets off the ship's gas alarms.",
            "The rind's mould eats door seals. The crew will notice first, but the cruiser has four thousand doors.",
          ]
        it:
          [
            "Formaggio di pregio",
            "Un incrociatore di lusso vuole formaggio di grotta per la tavola del comandante. Le forme vanno girate ogni giorno, e fanno scattare l'allarme antigas.",
            "La muffa della crosta mangia le guarnizioni. L'equipaggio se ne accorge per primo, ma l'incrociatore ha quattromila porte.",
          ]
      - does: freight
        fits: away
        en:
          [
            "A Town in Kit Form",
            "Settlers are living in their lander until their prefabricated houses come. Deliver the panels to a site with no pad, no beacon and no crane.",
            "The supplier has loaded a prefabricated prison. It is no mistake, as page six of the settlers' contracts explains.",
          ]
        it:
          [
            "Un paese da montare",
            "Dei coloni vivono nel modulo di sbarco in attesa delle case prefabbricate. Consegnate i pannelli in un posto senza piazzola, senza radiofaro e senza gru.",
            "Il fornitore ha imbarcato un carcere prefabbricato. Non è un errore, come spiega il contratto dei coloni a pagina sei.",
          ]
      - does: freight
        fits: away
        en:
          [
            "Clocks for the Anomaly",
            "A research post beside a deep space anomaly needs precision clocks. They are useless if they stop, so they must draw on the ship's power through every jump.",
            "Near the end of the trip the clocks all show tomorrow's date. One has a scorch mark, and a warning in a crew member's handwriting.",
          ]
        it:
          [
            "Orologi per l'anomalia",
            "A un centro di ricerca accanto a un'anomalia servono orologi di precisione. Se si fermano sono da buttare, quindi la nave deve alimentarli anche durante i salti.",
            "Verso la fine del viaggio segnano tutti la data di domani. Uno è bruciacchiato, e porta un avvertimento nella grafia di un membro dell'equipaggio.",
          ]
      - does: freight
        fits: away
        en:
          [
            "Ransom in Brandy",
            "A pirate stronghold will free a hostage in exchange for vintage brandy. Deliver it with your guns taped over, and stay for the tasting.",
            "The patron has watered the brandy, and kept back the difference. The pirates' taster used to be a wine waiter, and might be bribed.",
          ]
        it:
          [
            "Riscatto in acquavite",
            "Una roccaforte pirata libererà un ostaggio in cambio di acquavite d'annata. Consegnatela con i cannoni tappati, e fermatevi per l'assaggio.",
            "Il committente l'ha annacquata e si è tenuto la differenza. L'assaggiatore dei pirati è un ex sommelier, e forse si lascia corrompere.",
          ]
      - does: freight
        fits: away
        en:
          [
            "Flour for the Siege",
            "Both sides in a war have agreed to let flour through to a besieged town. Each has issued its own pass, and shoots at ships that show the other's.",
            "A radio beacon is hidden in one sack, to show the gunners where the town keeps its food.",
          ]
        it:
          [
            "Farina per gli assediati",
            "I due fronti di una guerra lasciano passare la farina per una città assediata. Ciascuno vi dà il suo lasciapassare, e spara a chi mostra quello dell'altro.",
            "In un sacco è nascosto un segnalatore, che indicherà all'artiglieria dove la città tiene i viveri.",
          ]
      - does: freight
        fits: away
        en:
          [
            "The Ambassador's Sea",
            "An alien embassy has ordered water from its home ocean. Deliver the tanks unfiltered and unboiled, through a port whose health office demands both.",
            "The specks in the water are the new ambassador. It hears everything said in the hold, and forms its view of humanity on the way.",
          ]
        it:
          [
            "Il mare dell'ambasciatore",
            "Un'ambasciata aliena ha ordinato acqua del suo oceano natale. Consegnate le cisterne senza filtrarla né bollirla, anche se l'ufficio d'igiene all'arrivo pretende entrambe le cose.",
            "Il pulviscolo nell'acqua è il nuovo ambasciatore. Sente tutto ciò che si dice nella stiva, e in viaggio si fa un'idea dell'umanità.",
          ]
      - does: freight
        fits: away
        en:
          [
            "Product Recall",
            'Return faulty robot butlers to their maker in a corporate megacity. They switch themselves on at the word "please", and are hard to stop helping.',
            "Their only fault is that they remember what they saw in their owners' homes. One witnessed a murder, and knows that it is going to be wiped.",
          ]
        it:
          [
            "Difetto di fabbrica",
            'Riportate dei maggiordomi robot difettosi al produttore, in una megalopoli aziendale. Si accendono alle parole "per favore", e poi è difficile farli smettere di aiutare.',
            "Il loro unico difetto è che ricordano ciò che hanno visto in casa dei padroni. Uno ha assistito a un omicidio, e sa che verrà cancellato.",
          ]
      - does: freight
        fits: away
        en:
          [
            "The Tyrant in Pieces",
            "A collector has bought a toppled dictator's bronze statue, sawn up for shipping. The dockers at both ends remember the face, and will not touch it.",
            "The boots are solid gold under the bronze. The dictator's old bodyguards have been following them from port to port.",
          ]
        it:
          [
            "Il tiranno a pezzi",
            "Un collezionista attende la statua di bronzo di un dittatore deposto, segata per il trasporto. I portuali dei due scali ricordano quella faccia, e si rifiutano di toccarla.",
            "Sotto il bronzo, gli stivali sono d'oro massiccio. Le vecchie guardie del corpo del dittatore li seguono di porto in porto.",
          ]
      - does: freight
        fits: away
        en:
          [
            "Seventeen Years of Post",
            "Mailbags have turned up behind a false wall, all bound for one town. Deliver them and get a signature, though the town has since split in two and neither half speaks to the other.",
            "The letter that would have prevented the quarrel is in there. So is proof that the present mayor of one half hid the bags.",
          ]
        it:
          [
            "Diciassette anni di posta",
            "Dietro un tramezzo sono saltati fuori dei sacchi postali, tutti per lo stesso paese. Consegnateli e fatevi firmare la ricevuta, anche se intanto il paese si è diviso in due metà che non si parlano.",
            "Lì dentro c'è la lettera che avrebbe evitato la lite. C'è anche la prova che a nascondere i sacchi fu l'attuale sindaco di una delle metà.",
          ]
      # Passengers
      - does: passengers 1
        fits: away
        en:
          [
            "The Star Witness",
            "Get a bookkeeper to the trial of his former employers. He has survived two poisonings, and eats nothing that he has not seen the crew taste.",
            "He ran the fraud himself, and staged the poisonings. At the first stop he will try to die convincingly.",
          ]
        it:
          [
            "Il testimone chiave",
            "Portate un ragioniere al processo contro i suoi ex padroni. È scampato a due avvelenamenti, e non mangia nulla che non abbiate assaggiato davanti a lui.",
            "La truffa era sua, e gli avvelenamenti li ha inscenati. Al primo scalo cercherà di morire in modo credibile.",
          ]
      - does: passengers 2
        fits: away
        en:
          [
            "Separate Cabins",
            "Take two envoys from warring worlds to the same peace talks. Protocol forbids them to meet on the way, and neither may leave the ship second.",
            "They have been secretly married for years. The treaty is already written, and a spy at the dock wants one picture of them together.",
          ]
        it:
          [
            "Cabine separate",
            "Portate agli stessi negoziati due inviati di mondi in guerra. Il protocollo vieta che si incontrino in viaggio, e nessuno dei due può sbarcare per secondo.",
            "Sono sposati in segreto da anni. Il trattato è già scritto, e una spia al molo aspetta solo di fotografarli insieme.",
          ]
      - does: passengers 1
        fits: away
        en:
          [
            "Back to School",
            "Deliver a girl of twelve to her boarding school. She has escaped from the last three ships, once with the ship.",
            "The school trains psychics for the army, and none of its pupils has ever come home. She knows, because she can hear them.",
          ]
        it:
          [
            "Si torna a scuola",
            "Accompagnate in collegio una dodicenne. È già scappata da tre navi, una volta portandosi via la nave.",
            "Il collegio addestra psionici per l'esercito, e nessun allievo è mai tornato a casa. Lei lo sa, perché li sente.",
          ]
      - does: passengers 2
        fits: away
        en:
          [
            "Prisoner and Escort",
            "Carry a marshal and her captive to a courthouse. They are handcuffed together, the key has gone ahead by post, and the captive has friends with a ship.",
            "They swapped clothes and papers before boarding. The real marshal is kept too drugged to argue well.",
          ]
        it:
          [
            "Detenuta con scorta",
            "Portate in tribunale un'agente e la sua detenuta. Sono ammanettate insieme, la chiave è partita per posta e la detenuta ha amici con una nave.",
            "Prima dell'imbarco c'è stato uno scambio di abiti e documenti. La vera agente è troppo sedata per spiegarsi bene.",
          ]
      - does: passengers 1
        fits: away
        en:
          [
            "Travelling Incognito",
            "A famous singer must reach her next concert unrecognised. List her as the ship's cook, and make the port inspectors believe it.",
            "She lost her voice a year ago. The singing comes from a rented throat implant, and its owners are on their way to repossess it.",
          ]
        it:
          [
            "In incognito",
            "Una cantante famosa deve arrivare al prossimo concerto senza farsi riconoscere. Registratela come cuoca di bordo, e fate in modo che gli ispettori ci credano.",
            "Ha perso la voce un anno fa. A cantare è un impianto a noleggio, e i proprietari stanno venendo a riprenderselo.",
          ]
      - does: passengers 2
        fits: away
        en:
          [
            "The Elopement",
            "Two lovers from rival shipping families want to reach a world where they can marry. Between them, the families own most of the fuel pumps on the way.",
            "Both families arranged the whole romance, to bring about a merger. The pursuit is for show, but nobody has told one hot-headed cousin.",
          ]
        it:
          [
            "Fuga d'amore",
            "Due innamorati, figli di armatori rivali, vogliono raggiungere un mondo dove potersi sposare. Quasi tutte le pompe di carburante sulla rotta sono dell'una o dell'altra famiglia.",
            "L'idillio è stato combinato dalle famiglie, che puntano alla fusione. L'inseguimento è una recita, ma nessuno ha avvisato un cugino dal grilletto facile.",
          ]
      - does: passengers 1
        fits: away
        en:
          [
            "One Last Jump",
            "A dying navigator wants to see the wormhole that she discovered. Take her to the observatory beside it, and keep her alive with a machine that only she understands.",
            "She has packed a spacesuit and a thruster. Her old crew went through forty years ago, and last month they called her.",
          ]
        it:
          [
            "L'ultimo salto",
            "Una navigatrice morente vuole rivedere il wormhole che ha scoperto. Portatela all'osservatorio lì accanto, tenendola in vita con una macchina che capisce solo lei.",
            "In valigia ha una tuta e un propulsore. I suoi compagni lo attraversarono quarant'anni fa, e il mese scorso l'hanno chiamata.",
          ]
      - does: passengers 1
        fits: away
        en:
          [
            "The Defector",
            "A corporate chemist is changing employers without permission. Get him to the new one, and keep him away from scanners, since his eyes are company property.",
            "The eyes are still transmitting. His old firm let him run so that it could look round its rival's laboratory.",
          ]
        it:
          [
            "Il transfuga",
            "Un chimico cambia azienda senza permesso. Portatelo dai nuovi padroni e tenetelo lontano dagli scanner, perché i suoi occhi sono di proprietà dei vecchi.",
            "Gli occhi trasmettono ancora. La vecchia ditta lo ha lasciato scappare per dare un'occhiata al laboratorio della concorrenza.",
          ]
      - does: passengers 2
        fits: away
        en:
          [
            "A Vow of Darkness",
            "Two pilgrims are bound for their shrine, and must see no artificial light until they get there. They insist on taking their meals with the crew.",
            "One is a jewel thief hiding under the hood. The other knows, and is making steady progress with the conversion.",
          ]
        it:
          [
            "Voto di oscurità",
            "Due pellegrini sono diretti al loro santuario, e fino all'arrivo non devono vedere luce artificiale. Ci tengono a mangiare con l'equipaggio.",
            "Sotto uno dei cappucci si nasconde un ladro di gioielli. L'altro pellegrino lo sa, e la conversione procede bene.",
          ]
      - does: passengers 1
        fits: away
        en:
          [
            "A Surgeon for the Rebels",
            "Fly a surgeon to a rebel hideout whose position she may not tell you. She will give the approach one turn at a time, and she gets badly spacesick.",
            "Her patient ordered the raid that killed her son. She has not yet decided how the operation will go.",
          ]
        it:
          [
            "Un bisturi per i ribelli",
            "Portate una chirurga a un covo di ribelli di cui non può rivelarvi la posizione. Vi guiderà una virata alla volta, e soffre terribilmente il mal di spazio.",
            "Il paziente ordinò l'incursione in cui morì suo figlio. Lei non ha ancora deciso come andrà l'operazione.",
          ]
      - does: passengers 2
        fits: away
        en:
          [
            "The Heir and the Spare",
            "Escort a young duke and his body double to a coronation. Both must arrive unharmed, and for safety you will not be told which is which.",
            "Both are doubles, and each believes that the other is the duke. The real one ran away years ago, and works at the port of arrival.",
          ]
        it:
          [
            "L'erede e la copia",
            "Scortate all'incoronazione un giovane duca e il suo sosia. Devono arrivare entrambi illesi, e per sicurezza non saprete chi è chi.",
            "Sono due sosia, e ciascuno crede che il duca sia l'altro. Quello vero è scappato anni fa, e lavora nel porto d'arrivo.",
          ]
      - does: passengers 1
        fits: away
        en:
          [
            "Persona Non Grata",
            "A satirist has been deported, and must be landed at the one port that has not yet banned him. Keep him off the radio until the papers are stamped.",
            "His insults carry coded messages for a resistance movement. If he misses a broadcast, a whole cell will walk into a trap.",
          ]
        it:
          [
            "Persona non grata",
            "Un autore satirico è stato espulso, e va sbarcato nell'unico porto che non l'ha ancora bandito. Tenetelo lontano dalla radio finché i documenti non sono timbrati.",
            "I suoi insulti sono messaggi in codice per la resistenza. Se salta una trasmissione, un'intera cellula finirà in trappola.",
          ]
      # Someone to face
      - meets: "smuggler 1d2, thief 1"
        en:
          [
            "A Heart at Auction",
            "A child's artificial heart was stolen on its way to the hospital, and is up for auction on the black market. Get it back, with no money to bid and without a scratch on it.",
            "The thief took it for a daughter in the same ward, then lost it to the fences, and is here to bid with forged notes.",
          ]
        it:
          [
            "Un cuore all'asta",
            "Un cuore artificiale per bambini è stato rubato sulla via dell'ospedale, e va all'asta al mercato nero. Riportatelo intatto, anche se non avete un soldo per fare offerte.",
            "Il ladro lo aveva preso per sua figlia, ricoverata nello stesso reparto. I ricettatori gliel'hanno soffiato, e lui è lì per ricomprarlo con banconote false.",
          ]
      - meets: "pirate 1d3+1"
        fits: here
        en:
          [
            "Hold the Bar",
            "Pirates on shore leave have promised to burn down a bar that refused them credit. Stop them without gunfire, because the still is behind a very thin wall.",
            "The landlady is their old captain, who retired with the whole crew's shares. The money is in the still.",
          ]
        it:
          [
            "Difendete il bar",
            "Dei pirati in licenza hanno giurato di bruciare un bar che non fa loro credito. Fermateli senza sparare, perché l'alambicco è dietro una parete molto sottile.",
            "L'ostessa è la loro ex capitana, andata in pensione con le quote di tutta la ciurma. I soldi sono nell'alambicco.",
          ]
      - meets: "predator 1"
        en:
          [
            "Wanted Alive",
            "A striped hunting beast has escaped from a private zoo into a warehouse. Bring it back unhurt, with a net and the only two darts in stock.",
            "It has just given birth behind the crates. The patron's licence is for one animal, and the cubs will be drowned.",
          ]
        it:
          [
            "Da prendere vivo",
            "Un predatore striato è fuggito da uno zoo privato e si è rintanato in un magazzino. Riportatelo illeso, con una rete e gli unici due dardi disponibili.",
            "È una femmina, e ha appena partorito dietro le casse. La licenza del committente vale per un solo animale, e i cuccioli verranno annegati.",
          ]
      - meets: "mercenary 1"
        en:
          [
            "Jumped Bail",
            "A mercenary has skipped her trial and moved into a laundry, in full armor. Bring her in alive, past neighbours who have grown fond of her.",
            "She is charged with disobeying an order to fire on that very neighbourhood. She would come quietly if someone guaranteed its safety.",
          ]
        it:
          [
            "Latitante in lavanderia",
            "Una mercenaria non si è presentata al processo e si è sistemata in una lavanderia, con tutta l'armatura. Consegnatela viva, anche se i vicini le si sono affezionati.",
            "È accusata di aver rifiutato l'ordine di sparare proprio su quel vicinato. Verrebbe senza storie, se qualcuno si impegnasse a proteggerlo.",
          ]
      - meets: "thief 1d3"
        fits: here away
        en:
          [
            "Night Watch",
            "Something vanishes from a bonded warehouse every night, and the locks are never touched. Spend a night inside and catch whoever does it.",
            "The thieves live in a crate that was delivered a month ago. They have seen the guns that the patron keeps in the next one, and will trade the news for a head start.",
          ]
        it:
          [
            "Turno di notte",
            "Ogni notte da un deposito doganale sparisce qualcosa, e le serrature sono sempre intatte. Passate una notte là dentro e prendete il responsabile.",
            "I ladri abitano in una cassa consegnata un mese fa. Hanno visto le armi che il committente tiene in quella accanto, e barattano la notizia con un po' di vantaggio.",
          ]
      - meets: "cargo-android 1"
        en:
          [
            "This Way Up",
            "A cargo android has started packing people into crates and labelling them for export. Shut it down, and find out which of three hundred crates are occupied.",
            "It is working from a list, and everyone on it was due to testify at the same inquiry.",
          ]
        it:
          [
            "Alto, fragile",
            "Un androide da carico si è messo a imballare persone e a etichettarle per l'esportazione. Spegnetelo, e scoprite quali delle trecento casse sono occupate.",
            "Segue un elenco, e tutti quelli che vi compaiono dovevano testimoniare nella stessa inchiesta.",
          ]
      - meets: "guard 1d3, officer 1"
        fits: here away
        en:
          [
            "Out of the Lockup",
            "Spring a union organiser from the port's cells before she is shipped to a labour camp. Hurt no guard badly, or the strike will get the blame.",
            "She refuses to go without the other five prisoners, one of whom really is a murderer.",
          ]
        it:
          [
            "Fuori di cella",
            "Fate evadere una sindacalista dalle celle del porto prima che parta per i lavori forzati. Nessuna guardia deve farsi male sul serio, o la colpa ricadrà sugli scioperanti.",
            "Si rifiuta di uscire senza gli altri cinque detenuti, uno dei quali è davvero un assassino.",
          ]
      - meets: "hunter 1"
        en:
          [
            "The Long Walk",
            "Escort an old judge from her door to the courthouse, with an assassin somewhere above the route. She has always gone on foot, and always stops for tea.",
            "She hired the assassin herself, on learning that her mind was failing. She has since forgotten.",
          ]
        it:
          [
            "La solita passeggiata",
            "Scortate un'anziana giudice da casa al tribunale, con un sicario appostato lungo il percorso. Ci è sempre andata a piedi, e si ferma sempre a prendere il tè.",
            "Il sicario lo ha assoldato lei, quando ha saputo che stava perdendo la memoria. Poi se n'è dimenticata.",
          ]
      - meets: "vermid 1d2"
        fits: system away
        en:
          [
            "Trouble in Shaft Four",
            "Vermids have taken the richest gallery of an asteroid mine. Clear them out with nothing that sparks, as the rock is leaking gas.",
            "The miners put them there, to close a gallery that is about to cave in and that the management calls safe.",
          ]
        it:
          [
            "Guai al pozzo quattro",
            "I vermidi hanno occupato la galleria più ricca di una miniera su un asteroide. Stanateli senza fare scintille, perché la roccia perde gas.",
            "Ce li hanno messi i minatori, per far chiudere una galleria che sta per crollare e che la direzione dichiara sicura.",
          ]
      - meets: "genetic-experiment 1, scientist 1"
        en:
          [
            "Specimen at Large",
            "A secret laboratory has mislaid a specimen, along with the researcher who fed it. Bring both back, and let nobody get a good look at either.",
            "The specimen was the laboratory's director until a few months ago. It has written its resignation, and wants it delivered.",
          ]
        it:
          [
            "Esemplare in libertà",
            "Un laboratorio segreto ha smarrito un esemplare, insieme al ricercatore che gli dava da mangiare. Riportateli entrambi, senza che nessuno li veda da vicino.",
            "Fino a pochi mesi fa l'esemplare dirigeva il laboratorio. Ha scritto una lettera di dimissioni, e vuole che sia recapitata.",
          ]
      - meets: "krillik 1"
        en:
          [
            "Stand-In at a Duel",
            "The patron has insulted a krillik, and may send champions to the duel. Knock it out of a chalk ring, using only things found in a kitchen.",
            "By krillik custom, the winners inherit the loser's feuds. This one has fourteen, and is trying to lose without its showing.",
          ]
        it:
          [
            "Duello per procura",
            "Il committente ha offeso un krillik, e può farsi sostituire nel duello. Spingetelo fuori da un cerchio di gesso, armati solo di ciò che si trova in una cucina.",
            "Per usanza krillik, chi vince eredita le faide dello sconfitto. Questo ne ha quattordici, e cerca di perdere senza darlo a vedere.",
          ]
      - meets: "smuggler 1d3, guard 1"
        en:
          [
            "A Simple Exchange",
            "Hand a case of money to some smugglers, and come back with a star chart. They have chosen the place, a stopped freight lift, and will not let you check the goods.",
            "Under the top layer the money is blank paper, and the chart is blank too. The smugglers' lookout is an undercover police officer.",
          ]
        it:
          [
            "Un semplice scambio",
            "Consegnate una valigetta di contanti a dei contrabbandieri e tornate con una carta stellare. Il posto lo hanno scelto loro, un montacarichi fermo, e non vi lasceranno controllare la merce.",
            "Sotto il primo strato i soldi sono carta bianca, ed è bianca anche la mappa. Il palo dei contrabbandieri è un poliziotto infiltrato.",
          ]
      - meets: "security-robot 1, surveillance-robot 1"
        fits: here away
        en:
          [
            "The Ninetieth Floor",
            "Steal a prototype from the top of a corporate tower. The lifts weigh their passengers both ways, and robots walk the floor all night.",
            "The prototype does not work, and its inventor needs it stolen before the demonstration. She has left every door open, but forgot about the robots.",
          ]
        it:
          [
            "Il novantesimo piano",
            "Rubate un prototipo dalla cima di una torre aziendale. Gli ascensori pesano i passeggeri all'andata e al ritorno, e di notte il piano è sorvegliato da robot.",
            "Il prototipo non funziona, e all'inventrice serve che sparisca prima della dimostrazione. Ha lasciato aperte tutte le porte, ma si è scordata dei robot.",
          ]
      - meets: "ooze 1"
        en:
          [
            "Blocked Drain",
            "Something alive is blocking the main drain, and it has eaten a plumber's ladder. Crawl in and remove it, without holing the pipe.",
            "For years it has been digesting a factory's illegal waste. Without it, the drinking water turns poisonous in a week.",
          ]
        it:
          [
            "Scarico intasato",
            "Qualcosa di vivo ostruisce la fogna principale, e si è già mangiato la scala dell'idraulico. Strisciate dentro e toglietelo di mezzo, senza bucare il tubo.",
            "Da anni digerisce gli scarichi abusivi di una fabbrica. Se sparisce, in una settimana l'acqua potabile diventa veleno.",
          ]
      - meets: "guard 1d3+1"
        en:
          [
            "Nobody Gets Evicted",
            "Bailiffs are coming to clear a tenement, and the order that would stop them is still unsigned. Hold the three entrances until it arrives, and draw no blood.",
            "The patron is sitting on the order. A riot would halve the price of the building.",
          ]
        it:
          [
            "Qui non si sfratta",
            "Gli ufficiali giudiziari vengono a sgomberare un caseggiato, e la sospensiva non è ancora firmata. Tenete i tre ingressi finché non arriva, senza spargere sangue.",
            "La sospensiva è nel cassetto del committente. Una sommossa dimezzerebbe il prezzo dello stabile.",
          ]
      - meets: "nocturnal-creature 1d3+1"
        en:
          [
            "Lights Out at the Farm",
            "Something raids a hydroponic farm whenever the lamps go off. Guard the crop through its dark cycle, when a single torch would spoil the flowering.",
            "The raiders are the crop's only pollinators. The neighbour who killed all his has had no harvest, and is keeping quiet about it.",
          ]
        it:
          [
            "Buio in serra",
            "Qualcosa saccheggia una serra idroponica appena si spengono le lampade. Sorvegliate le piante nelle ore di buio, quando basta una torcia a rovinare la fioritura.",
            "I razziatori sono gli unici a impollinare quelle piante. Il vicino che li ha sterminati è rimasto senza raccolto, e si guarda bene dal dirlo.",
          ]
      # Ships to face
      - meets: "pirate-raider 1"
        fits: system away
        en:
          [
            "The Straggler",
            "One raider has dropped behind a pirate fleet with engine trouble. Board it and take its code book, before it can call the others back.",
            "Its kidnapped engineer caused the breakdown, and can cause another on request. She wants a lift home.",
          ]
        it:
          [
            "La ritardataria",
            "Una nave è rimasta indietro rispetto alla flotta pirata per un guasto ai motori. Abbordatela e prendete il cifrario, prima che richiami le altre.",
            "Il guasto è opera della motorista, che è stata rapita e può causarne un altro a richiesta. In cambio vuole un passaggio a casa.",
          ]
      - meets: "free-trader 1"
        fits: system away
        en:
          [
            "The Bank Wants It Back",
            "A free trader is a year behind on its payments. Catch it and fix the bank's seal to its bridge, without lowering its resale value.",
            "The family aboard has receipts for every instalment. A clerk at the bank has been pocketing them, and handles other ships' loans too.",
          ]
        it:
          [
            "La banca la rivuole",
            "Una nave mercantile è indietro di un anno con le rate. Raggiungetela e mettete i sigilli della banca sul ponte di comando, senza farle perdere valore.",
            "La famiglia a bordo ha le ricevute di ogni rata. Le intascava un impiegato della banca, che segue anche i prestiti di altre navi.",
          ]
      - meets: "patrol-cutter 1"
        fits: system away
        en:
          [
            "Hare and Hound",
            "Lure a customs cutter away from its post, and keep it busy for an hour. Look as guilty as you can, but carry nothing that would hold up in court.",
            "The patron has hidden real contraband in the crew's airlock, to make sure that the cutter stays busy.",
          ]
        it:
          [
            "La lepre e il segugio",
            "Attirate una vedetta della dogana lontano dal suo posto, e tenetela occupata per un'ora. Dovete avere l'aria più colpevole possibile, senza tenere a bordo nulla che regga in tribunale.",
            "Il committente ha nascosto vera merce di contrabbando nella camera stagna dell'equipaggio, per essere certo che la vedetta abbia da fare.",
          ]
      - meets: "fighter 1"
        fits: system away
        en:
          [
            "Shepherd the Barge",
            "A lone fighter has been holing ice barges on the trade route. Escort the next one, which is slow, cannot turn, and is too big to hide behind you.",
            "There are kidnapped workers frozen inside the ice. The fighter's pilot is looking for her brother, and shoots only at engines.",
          ]
        it:
          [
            "Scorta alla chiatta",
            "Un caccia solitario prende di mira le chiatte del ghiaccio sulla rotta commerciale. Scortate la prossima, che è lenta, non vira ed è troppo grossa per ripararsi dietro di voi.",
            "Nel ghiaccio sono ibernati degli operai rapiti. La pilota del caccia cerca suo fratello, e spara soltanto ai motori.",
          ]
      # Errands
      - fits: here
        en:
          [
            "The Loader Derby",
            "Win the dockers' yearly race on cargo loaders, three laps with a crate of eggs on the forks. Ramming is allowed, and the champion's brother is the steward.",
            "The patron has bet heavily against the crew, and chose them after watching them dock.",
          ]
        it:
          [
            "Il palio dei muletti",
            "Vincete la corsa annuale dei portuali: tre giri in muletto con una cassa di uova sulle forche. Speronare è permesso, e il giudice è fratello del campione.",
            "Il committente ha scommesso forte contro l'equipaggio, e lo ha scelto dopo averlo visto attraccare.",
          ]
      - fits: here away
        en:
          [
            "Cranes at a Standstill",
            "Get the crane drivers and the port office to sign one agreement. They will not sit in the same room, and each has sworn in public to give up nothing.",
            "Both leaders want to settle, and each needs to be seen winning. Two differently worded copies would do it.",
          ]
        it:
          [
            "Gru ferme",
            "Fate firmare lo stesso accordo ai gruisti e alla capitaneria. Non vogliono stare nella stessa stanza, e hanno giurato tutti in pubblico di non cedere su nulla.",
            "I due capi vogliono chiudere, ma ciascuno deve sembrare il vincitore. Basterebbero due copie scritte con parole diverse.",
          ]
      - en:
          [
            "Death in an Airlock",
            "An engineer died in an airlock that she had serviced herself, and the verdict is carelessness. Find out what happened, from three workmates who tell the same story word for word.",
            "She is alive, and they helped her vanish. She had found out that the patron's friends sell used air filters as new.",
          ]
        it:
          [
            "Morte in camera stagna",
            "Una manutentrice è morta in una camera stagna revisionata da lei stessa, e il verdetto è negligenza. Scoprite com'è andata, da tre colleghi che ripetono la stessa storia parola per parola.",
            "È viva, e l'hanno aiutata loro a sparire. Aveva scoperto che certi amici del committente vendono per nuovi i filtri dell'aria usati.",
          ]
      - fits: here away
        en:
          [
            "Waiters at the Embassy",
            "Serve at an embassy dinner, and copy the key that hangs round the ambassador's neck. There are seven courses, and the head waiter misses nothing.",
            "The head waiter is after the same key for another power. So are two of the musicians.",
          ]
        it:
          [
            "Camerieri all'ambasciata",
            "Servite a una cena d'ambasciata e copiate la chiave che l'ambasciatore porta al collo. Le portate sono sette, e al capocameriere non sfugge nulla.",
            "Il capocameriere punta alla stessa chiave per conto di un'altra potenza. E così due degli orchestrali.",
          ]
      - en:
          [
            "The Great Fan",
            "Replace a bearing in the fan that moves a whole settlement's air. It can be stopped for only six minutes at a time, and the work takes twenty.",
            "The old bearing was filed through on purpose. The mechanic who did it has been asking for a spare fan for ten years.",
          ]
        it:
          [
            "La grande ventola",
            "Cambiate un cuscinetto alla ventola che dà aria a un intero insediamento. Si può fermare solo per sei minuti alla volta, e il lavoro ne richiede venti.",
            "Il vecchio cuscinetto è stato limato apposta. Il meccanico che l'ha fatto chiede una ventola di riserva da dieci anni.",
          ]
      - en:
          [
            "The Captain's Table",
            "A gambler aboard a luxury cruiser has won the deed to an orphanage. Get into the game and win it back, in borrowed evening clothes.",
            "The gambler has never cheated. The dealer makes him win, then robs his cabin at the end of each cruise.",
          ]
        it:
          [
            "Al tavolo del comandante",
            "Su un incrociatore di lusso, un giocatore di professione ha vinto l'atto di proprietà di un orfanotrofio. Entrate nella partita e rivincetelo, in abiti da sera presi a prestito.",
            "Il giocatore non ha mai barato. È il mazziere a farlo vincere, per poi svaligiargli la cabina a fine crociera.",
          ]
      - fits: here away
        en:
          [
            "An Heir, Somewhere",
            "Find the heir to a fortune, last seen in the port as a baby. She has a birthmark behind one knee, and since word got out so do eleven other people.",
            "The real heir is the tattooist who did the other eleven. She knows what the family does for its money, and wants no part of it.",
          ]
        it:
          [
            "Cercasi erede",
            "Trovate l'erede di un patrimonio, vista l'ultima volta in porto quand'era in fasce. Ha una voglia dietro un ginocchio, e da quando si è sparsa la voce ce l'hanno in dodici.",
            "La vera erede è la tatuatrice che l'ha fatta alle altre undici. Sa da dove vengono i soldi di famiglia, e non ne vuole sapere.",
          ]
      - fits: here away
        en:
          [
            "Spoil the Launch",
            "See that a new yacht fails in front of its buyers, with nobody hurt. The shipyard searches everyone at the gate, and the designer sleeps aboard.",
            "The yacht has a real flaw, and will explode at full thrust. Whoever has been seen tampering will be blamed.",
          ]
        it:
          [
            "Un varo da rovinare",
            "Fate fare cilecca a un nuovo yacht davanti ai compratori, senza feriti. Al cancello del cantiere perquisiscono tutti, e il progettista dorme a bordo.",
            "Lo yacht ha un difetto vero, e a piena spinta esploderà. La colpa ricadrà su chi è stato visto armeggiare.",
          ]
      - en:
          [
            "Paid Volunteers",
            "A research facility needs subjects to test a pill that replaces sleep. Stay awake under watch, solve puzzles, and report honestly on each other.",
            "The pills are sugar. The study is of how soon a crew turns on itself, and each member is shown forged reports from the rest.",
          ]
        it:
          [
            "Volontari retribuiti",
            "Un laboratorio recluta cavie per una pillola che sostituisce il sonno. Restate svegli sotto osservazione, risolvete rompicapi e riferite con sincerità l'uno sull'altro.",
            "Le pillole sono di zucchero. Si studia quanto ci mette un equipaggio a sbranarsi, e a ciascuno vengono mostrati falsi rapporti dei compagni.",
          ]
      - en:
          [
            "Three Swaps",
            "Get a discontinued compressor from a black market dealer who takes no money. She wants a live songbird, and the bird's owner wants an apology from a priest.",
            "The priest will apologise in return for his compressor, which the dealer stole.",
          ]
        it:
          [
            "Tre baratti",
            "Procuratevi un compressore fuori produzione da una trafficante del mercato nero che non accetta denaro. Lei vuole un canarino vivo, e il padrone del canarino vuole le scuse di un prete.",
            "Il prete è disposto a scusarsi se riavrà il suo compressore, che la trafficante gli ha rubato.",
          ]
      - en:
          [
            "Everybody Out",
            "A housing block is cracking, and its last seven tenants will not leave. Get them all out without force, though each has a different reason to stay.",
            "All seven reasons are lies. They are hiding an eighth tenant, an alien without papers who has grown too big for the door.",
          ]
        it:
          [
            "Tutti fuori",
            "Un blocco di alloggi si sta crepando, e gli ultimi sette inquilini non vogliono andarsene. Fateli uscire senza usare la forza, anche se ognuno ha un motivo diverso per restare.",
            "I sette motivi sono tutti bugie. Nascondono un ottavo inquilino, un alieno senza documenti che ormai non passa più dalla porta.",
          ]
      - en:
          [
            "Open for Business",
            "Set up a trading post in an empty shed, and make its first sale. You need a permit, a power line and a customer, and the store opposite controls all three.",
            "The storekeeper longs to retire, but is bound by contract to stay until a competitor opens. The obstruction comes from her staff.",
          ]
        it:
          [
            "Nuova apertura",
            "Aprite un emporio in un capannone vuoto e concludete la prima vendita. Servono una licenza, un allaccio e un cliente, e il negozio di fronte controlla tutte e tre le cose.",
            "La negoziante sogna la pensione, ma per contratto deve restare finché non apre un concorrente. A fare ostruzionismo sono i suoi commessi.",
          ]
      - fits: here away
        en:
          [
            "Sign Here, Please",
            "Put a summons into the hand of a magnate who has touched no paper in a decade. He leaves his suite only for the steam baths and for funerals.",
            "He died eight years ago. His staff take turns at playing him, and have run the firm rather well.",
          ]
        it:
          [
            "Una firma qui, prego",
            "Consegnate una citazione nelle mani di un magnate che da dieci anni non tocca un foglio. Esce dal suo appartamento solo per il bagno turco e per i funerali.",
            "È morto otto anni fa. I domestici lo impersonano a turno, e mandano avanti la ditta piuttosto bene.",
          ]
      - en:
          [
            "The New Converts",
            "Join a sect that is emptying its members' bank accounts, and learn where the money goes. Novices give up their boots and radios, and are never left alone.",
            "It goes on a real ark, nearly finished. The leader's figures on the local sun are worryingly sound.",
          ]
        it:
          [
            "I nuovi adepti",
            "Entrate in una setta che svuota i conti dei fedeli, e scoprite dove vanno i soldi. I novizi consegnano stivali e radio, e non restano mai soli.",
            "Vanno in un'arca vera, quasi finita. I calcoli del santone sul sole locale sono di una solidità preoccupante.",
          ]
      - fits: here away
        en:
          [
            "Swap the Painting",
            "Replace a portrait in the governor's office with a copy. It is two metres wide, the office is never empty, and the copy is still wet.",
            "The one on the wall is a copy too. On its back, three earlier thieves have signed their names and left an address.",
          ]
        it:
          [
            "Scambio di ritratti",
            "Sostituite con una copia il ritratto nell'ufficio del governatore. È largo due metri, l'ufficio non è mai vuoto e la copia è ancora fresca.",
            "Anche quello appeso è una copia. Sul retro hanno firmato tre ladri precedenti, lasciando un indirizzo.",
          ]
      - en:
          [
            "Keep Him Sober",
            "A brilliant pilot must pass a medical to get his licence back. Keep him from drink until then, in a place where everybody owes him one.",
            "He is sober already, and pretends. He is going blind, and would rather be thought a drunk.",
          ]
        it:
          [
            "Tenetelo sobrio",
            "Un pilota formidabile deve superare la visita per riavere il brevetto. Tenetelo lontano dall'alcol fino ad allora, in un posto dove tutti gli devono un bicchiere.",
            "È già sobrio, e finge. Sta diventando cieco, e preferisce passare per ubriacone.",
          ]
      - fits: here away
        en:
          [
            "The Voice on Channel Nine",
            "Someone reads out the port's secrets on the radio every night. Find the transmitter, which is never in the same place twice.",
            "It rides on a cleaning robot, which reads aloud whatever it finds in the bins. Tonight it did the patron's office.",
          ]
        it:
          [
            "La voce del canale nove",
            "Ogni notte qualcuno legge alla radio i segreti del porto. Trovate la trasmittente, che non è mai due volte nello stesso posto.",
            "È a bordo di un robot delle pulizie, che legge ad alta voce ciò che trova nei cestini. Stasera ha fatto l'ufficio del committente.",
          ]
      - en:
          [
            "An Apology in Person",
            "A hiver queen has stopped all trade over an insult that nobody can identify. Find out what it was, and apologise correctly at the first attempt.",
            "It was the soap. The last envoy smelled like a declaration of war, and the same soap is in the crew's guest rooms.",
          ]
        it:
          [
            "Scuse ufficiali",
            "Una regina arniante ha sospeso ogni commercio per un'offesa che nessuno sa individuare. Scoprite qual è stata, e scusatevi come si deve al primo tentativo.",
            "È stato il sapone. L'ultimo inviato odorava di dichiarazione di guerra, e negli alloggi offerti all'equipaggio c'è lo stesso sapone.",
          ]
      - fits: here
        en:
          [
            "Cook to Win",
            "Take an injured chef's place in the port's cooking contest. The three judges are of three species, and what one finds delicious is poison to another.",
            "The chef broke his own wrist. He had been told to kill one of the judges, and the ingredients that he left the crew will do it.",
          ]
        it:
          [
            "Gara ai fornelli",
            "Sostituite un cuoco infortunato alla gara di cucina del porto. I tre giudici sono di tre specie diverse, e ciò che delizia l'uno avvelena l'altro.",
            "Il polso se l'è rotto da solo. Gli avevano ordinato di uccidere un giudice, e gli ingredienti che ha lasciato all'equipaggio sono quelli giusti per farlo.",
          ]
      - en:
          [
            "A Load-Bearing Bomb",
            "A shell from the last war has been found holding up a school's ceiling. Prop the ceiling, draw the fuse and wheel the thing away, guided by half a manual.",
            "The date stamped on the fuse is last month.",
          ]
        it:
          [
            "Una bomba portante",
            "Si è scoperto che il soffitto di una scuola poggia su un proiettile dell'ultima guerra. Puntellate, togliete la spoletta e portatelo via, con l'aiuto di mezzo libretto d'istruzioni.",
            "La data stampigliata sulla spoletta è del mese scorso.",
          ]
      - fits: here away
        en:
          [
            "Follow the Purser",
            "Shadow a liner's purser through his shore leave, and list everyone he meets. He was once a spy, and checks every reflection.",
            "He meets nobody. The patron has sold him the crew's names as a ring of enemy agents, and the shadowing is the proof.",
          ]
        it:
          [
            "Seguite il commissario",
            "Seguite il commissario di bordo di una nave di linea per tutta la licenza, e annotate chi incontra. È un'ex spia, e controlla ogni vetrina.",
            "Non incontra nessuno. Il committente gli ha venduto i nomi dell'equipaggio spacciandoli per quelli di agenti nemici, e il pedinamento ne è la prova.",
          ]
      - en:
          [
            "One Line on the Cup",
            "Steal a racing trophy from its winner's house, have one line engraved on it, and return it unnoticed. The winner polishes it every morning and night.",
            "The line is the name of the co-pilot who died winning it. If he catches the crew, the winner asks only to check the spelling.",
          ]
        it:
          [
            "Una riga sulla coppa",
            "Sottraete una coppa dalla casa del pilota che l'ha vinta, fateci incidere una riga e rimettetela a posto inosservati. Lui la lucida mattina e sera.",
            "La riga è il nome della copilota che morì in quella gara. Se sorprende l'equipaggio, il campione chiede solo di controllare che sia scritto giusto.",
          ]
      - fits: system away
        en:
          [
            "Knock on the Wormhole",
            "Lower an instrument into a wormhole on ten kilometres of cable, and reel it in again. Someone has to ride along partway to keep the line from fouling.",
            "The instrument comes back cleaned and slightly improved. Tied to it is a second cable, and something gives it two polite tugs.",
          ]
        it:
          [
            "A pesca nel wormhole",
            "Calate uno strumento in un wormhole con dieci chilometri di cavo, poi recuperatelo. Qualcuno deve accompagnarlo per un tratto, perché il cavo non si imbrogli.",
            "Lo strumento torna pulito e un po' migliorato. C'è legato un secondo cavo, a cui qualcosa dà due educati strattoni.",
          ]
      - fits: system away
        en:
          [
            "Terms with the Fleet",
            "Go among a pirate fleet under a flag of truce, and buy a year's peace for a farming colony. Five captains must agree, and the colony can afford three.",
            "Two of the captains were born in that colony, and dread its being known. Their mothers have slipped two letters in among the banknotes.",
          ]
        it:
          [
            "Patti con la flotta",
            "Presentatevi a una flotta pirata con la bandiera bianca, e comprate un anno di pace per una colonia agricola. Devono accettare cinque capitani, e i soldi bastano per tre.",
            "Due dei capitani sono nati in quella colonia, e hanno il terrore che si sappia. Le loro madri hanno infilato due lettere tra le banconote.",
          ]

  - key: job-twists
    name: { en: Job Twists, it: Colpi di scena dei lavori }
    icon: card-joker
    description:
      en: Roll for a secret that can be true of any job.
      it: Tira per un segreto che può valere per qualsiasi lavoro.
    rows:
      - en: "Another crew has been hired for the same job, and only the first to finish gets paid."
        it: "Per lo stesso lavoro è stato ingaggiato un altro equipaggio, e verrà pagato solo chi finisce per primo."
      - en: "The patron does not have the fee yet, and is staking everything on a card game to raise it."
        it: "Il committente non ha ancora i soldi del compenso, e per trovarli si sta giocando tutto a carte."
      - en: "The crew's creditor has heard about the job, and will be standing there when the fee is counted out."
        it: "Il creditore dell'equipaggio ha saputo del lavoro, e sarà presente quando si conteranno i soldi."
      - en: "A reporter follows the crew throughout, and is broadcasting live."
        it: "Una cronista segue l'equipaggio passo per passo, e trasmette in diretta."
      - en: "The patron is arrested halfway through, and can pay only if someone posts bail."
        it: "A metà lavoro il committente viene arrestato, e potrà pagare solo se qualcuno versa la cauzione."
      - en: "The last person to take this job is in hospital, and will trade one vital detail for a share."
        it: "L'ultimo ad accettare questo lavoro è all'ospedale, e cede un dettaglio decisivo in cambio di una quota."
      - en: "The fee is paid in notes from a bank robbery, and every number is on a list."
        it: "Il compenso è in banconote di una rapina, e i numeri di serie sono tutti segnalati."
      - en: "Someone whom one of the crew once left behind is working for the other side."
        it: "Per la parte avversa lavora una persona che uno dell'equipaggio ha piantato in asso anni fa."
      - en: "The job is an audition, and a faction's recruiter is taking notes on how the crew treats bystanders."
        it: "Il lavoro è un provino, e il reclutatore di una fazione annota come l'equipaggio tratta chi non c'entra."
      - en: "A rival of the patron offers twice the fee for a failure that looks honest."
        it: "Un rivale del committente offre il doppio per un fallimento che sembri in buona fede."
      - en: "The patron's teenage child tags along in secret, and is discovered at the worst moment."
        it: "La figlia adolescente del committente si accoda di nascosto, e salta fuori nel momento peggiore."
      - en: "A local guild has the sole right to such work, and sends two large members to explain."
        it: "Una corporazione locale ha l'esclusiva su questi lavori, e manda due soci robusti a spiegarlo."
      - en: "The patron's secretary sells the crew's every move to anyone who asks."
        it: "Il segretario del committente vende ogni mossa dell'equipaggio a chiunque la chieda."
      - en: "The contract's small print makes the crew liable for all breakages, and an assessor is keeping count."
        it: "Una clausola in piccolo addebita all'equipaggio ogni cosa rotta, e un perito tiene il conto."
      - en: "The patron has mistaken the crew for a far more famous one, and so have that crew's enemies."
        it: "Il committente ha scambiato l'equipaggio per un altro molto più famoso, e così i nemici di quello."
      - en: "While the crew is busy, a gang wearing their faces commits a burglary."
        it: "Mentre l'equipaggio è occupato, una banda di sosia svaligia una casa."
      - en: "The police know all about the job, and want one of the crew to wear a microphone on payday."
        it: "La polizia sa tutto del lavoro, e vuole che uno dell'equipaggio porti un microfono il giorno della paga."
      - en: "The patron has a change of heart, and the message calling it off arrives just too late."
        it: "Il committente ci ripensa, e il contrordine arriva un attimo troppo tardi."
      - en: "Forty poor families pooled their savings for the fee, and the crew finds out just before being paid."
        it: "Il compenso viene dalla colletta di quaranta famiglie povere, e l'equipaggio lo scopre poco prima di incassare."
      - en: "The patron has insured the crew's lives for much more than the fee."
        it: "Il committente ha assicurato la vita dell'equipaggio per molto più del compenso."
      - en: "A solar storm knocks out every radio just as the work gets delicate."
        it: "Una tempesta solare zittisce tutte le radio proprio quando il lavoro si fa delicato."
      - en: "Whoever hired the crew was an impostor, and the real patron has never heard of them but is interested."
        it: "A ingaggiare l'equipaggio è stato un impostore, e il vero committente cade dalle nuvole ma si dice interessato."
      - en: "The patron offers to pay instead with a tenth share in a mine, which is worth more than either side thinks."
        it: "Il committente propone di pagare con un decimo di una miniera, che vale più di quanto chiunque immagini."
      - en: "An old spacer who failed at this very job turns up to help, and will not be sent home."
        it: "Un vecchio spaziale che ha fallito proprio questo lavoro si presenta a dare una mano, e non c'è verso di mandarlo a casa."

  - key: job-locations
    name: { en: Job Locations, it: Luoghi dei lavori }
    icon: position-marker
    formula: 1d20
    description:
      en: Roll for where a job is to be done.
      it: Tira per sapere dove va svolto un lavoro.
    rows:
      - roll: 1-8
        does: here
        en: "In this port"
        it: "In questo porto"
      - roll: 9-13
        does: system
        en: "On another world of this system"
        it: "Su un altro mondo di questo sistema"
      - roll: 14-18
        does: near
        en: "In a nearby system"
        it: "In un sistema vicino"
      - roll: 19-20
        does: far
        en: "In a distant system"
        it: "In un sistema lontano"

  - key: job-fees
    name: { en: Job Fees, it: Compensi dei lavori }
    icon: two-coins
    formula: 1d20
    description:
      en: Roll for what a job pays.
      it: Tira per sapere quanto rende un lavoro.
    rows:
      - roll: 1-10
        credits: 1000
        en: "1,000 credits"
        it: "1.000 crediti"
      - roll: 11-13
        credits: 2000
        en: "2,000 credits"
        it: "2.000 crediti"
      - roll: 14-16
        credits: 5000
        en: "5,000 credits"
        it: "5.000 crediti"
      - roll: 17-18
        credits: 10000
        en: "10,000 credits"
        it: "10.000 crediti"
      - roll: 19-20
        credits: 20000
        en: "20,000 credits"
        it: "20.000 crediti"

  - key: patrons
    name: { en: Patrons, it: Committenti }
    icon: shaking-hands
    description:
      en: Roll for who is hiring.
      it: Tira per sapere chi offre il lavoro.
    rows:
      - meets: officer
        en: "Holds eleven titles, and the mortgage on one castle."
        it: "Possiede undici titoli nobiliari e un castello ipotecato."
      - meets: hunter
        en: "Inherited a moon, and uses it for shooting parties."
        it: "Ha ereditato una luna, e ci va a caccia."
      - meets: officer
        en: "Lends to both sides of every war, at equal rates."
        it: "Finanzia entrambi i fronti di ogni guerra, a pari tasso."
      - meets: smuggler
        en: "Runs a bank from a table in a noodle bar."
        it: "Dirige una banca dal tavolino di una bettola."
      - meets: smuggler
        en: "Trades in spices, and can smell a bluff."
        it: "Commercia in spezie, e fiuta ogni bluff."
      - meets: space-explorer
        en: "Sells ice to hot worlds, and sand to wet ones."
        it: "Vende ghiaccio ai mondi torridi e sabbia a quelli umidi."
      - meets: thief
        en: "Plays a space captain on screen, and has never flown."
        it: "Interpreta eroi spaziali, e non ha mai volato."
      - meets: guard
        en: "Won three wrestling titles, and now endorses soup."
        it: "Ha vinto tre campionati di lotta, e ora reclamizza minestre."
      - meets: officer
        en: "Governs a colony whose owners have stopped answering letters."
        it: "Governa una colonia i cui proprietari non rispondono più."
      - meets: technician
        en: "Oversees six new settlements, and fixes their pumps personally."
        it: "Sovrintende a sei colonie, e ne ripara personalmente le pompe."
      - meets: technician
        en: 'Handles a corporation''s "miscellaneous expenses".'
        it: 'Gestisce le "spese varie" di una grande azienda.'
      - meets: scientist
        en: "Heads a department that head office forgot to close."
        it: "Dirige un reparto che la sede ha scordato di chiudere."
      - meets: officer
        en: "Signs up navy recruits, generally around closing time."
        it: "Arruola marinai, di solito quando chiudono i bar."
      - meets: smuggler
        en: "Finds workers for distant mines, at so much a head."
        it: "Procura braccia a miniere lontane, un tanto a testa."
      - meets: thief
        en: "Leads a cult, and has twice postponed the apocalypse."
        it: "Guida una setta, e ha già rinviato due apocalissi."
      - meets: scientist
        en: "Hears a pulsar speak, and has nine hundred followers."
        it: "Sente parlare una pulsar, e ha novecento seguaci."
      - meets: officer
        en: "Represents a government that fell six years ago."
        it: "Rappresenta un governo caduto sei anni fa."
      - meets: scientist
        en: "Negotiates alien treaties, and can apologise in thirty languages."
        it: "Negozia con gli alieni, e sa scusarsi in trenta lingue."
      - meets: space-explorer
        en: "Returns from beyond the charts yearly, to buy socks."
        it: "Torna ogni anno dalle zone inesplorate, per comprare calzini."
      - meets: hunter
        en: "Guides caravans across a border that keeps moving."
        it: "Guida carovane oltre un confine che continua a spostarsi."
      - meets: officer
        en: "Insures ships, and attends every launch in black."
        it: "Assicura navi, e porta il lutto a ogni varo."
      - meets: scientist
        en: "Invests other people's pensions, by a formula nobody else understands."
        it: "Investe le pensioni altrui con una formula incomprensibile."
      - meets: mercenary
        en: "Commands an uprising, and never sleeps twice in one bed."
        it: "Comanda una rivolta, e cambia letto ogni notte."
      - meets: technician
        en: "Leads the resistance from the back of a bakery."
        it: "Guida la resistenza dal retro di un forno."
      - meets: officer
        en: "Owns four hundred freighters, and reuses tea bags."
        it: "Possiede quattrocento mercantili, e riusa le bustine del tè."
      - meets: space-explorer
        en: "Struck platinum once, and has been buying things since."
        it: "Ha trovato il platino, e da allora compra tutto."
      - meets: officer
        en: "Presides over the high temple, and its considerable rents."
        it: "Presiede il sommo tempio, e ne riscuote i cospicui affitti."
      - meets: scientist
        en: "Heads a great church, and blesses reactors in person."
        it: "Regge una grande chiesa, e benedice i reattori di persona."
      - meets: thief
        en: "Claims to sell carpets, and knows nothing about carpets."
        it: "Dice di vendere tappeti, ma di tappeti non sa nulla."
      - meets: elite-soldier
        en: "Works for an agency with no name and excellent pensions."
        it: "Lavora per un'agenzia senza nome, con un'ottima pensione."
      - meets: technician
        en: "Manufactures airlock seals, and carries a sample everywhere."
        it: "Produce guarnizioni, e ne ha sempre un campione in tasca."
      - meets: scientist
        en: "Builds rifles in one factory, artificial limbs in another."
        it: "Fabbrica fucili in uno stabilimento, e protesi nell'altro."
      - meets: guard
        en: "Keeps the dock gates, and remembers every face."
        it: "Sorveglia i cancelli del porto, e ricorda ogni faccia."
      - meets: marine
        en: "Commands the harbour watch, from a hammock."
        it: "Comanda la guardia del porto da un'amaca."
      - meets: pirate
        en: "Controls every racket in port, and never misses a christening."
        it: "Controlla ogni racket del porto, e non manca un battesimo."
      - meets: smuggler
        en: "Runs the underworld of three systems, without ever shouting."
        it: "Governa la malavita di tre sistemi, sempre a bassa voce."
      - meets: space-explorer
        en: "Pilots a survey ship, and names planets after creditors."
        it: "Pilota una nave esploratrice, e dedica pianeti ai creditori."
      - meets: space-explorer
        en: "Has made sixty first landings, most of them intentional."
        it: "Vanta sessanta primi atterraggi, quasi tutti volontari."
      - meets: mercenary
        en: "Captains two hundred mercenaries, currently between wars."
        it: "Comanda duecento mercenari, al momento tra una guerra e l'altra."
      - meets: officer
        en: "Hires out a regiment, with discounts for sieges."
        it: "Noleggia un reggimento, con sconti sugli assedi."

  - key: debt-complications
    name: { en: Debt Complications, it: Complicazioni dei debiti }
    icon: pay-money
    description:
      en: Roll for what a creditor does about a missed instalment.
      it: Tira per sapere come reagisce un creditore a una rata non pagata.
    rows:
      - meets: "guard 1d3+1"
        en:
          [
            "The Bailiffs Call",
            "Bailiffs come up the ramp with a trolley and a roll of stickers. They mean to leave with goods worth the instalment, starting with the galley.",
          ]
        it:
          [
            "Arriva il pignoramento",
            "Gli ufficiali giudiziari salgono la rampa con un carrello e un rotolo di etichette. Intendono portar via beni pari alla rata, a cominciare dalla cambusa.",
          ]
      - meets: "hunter 1"
        en:
          [
            "A Small Bounty",
            "The creditor posts a reward for any one of the crew, alive. It is insultingly low, but one hunter needs the work.",
          ]
        it:
          [
            "Una piccola taglia",
            "Il creditore mette una taglia su un membro qualsiasi dell'equipaggio, vivo. È così bassa da offendere, ma c'è un cacciatore che ha bisogno di lavorare.",
          ]
      - meets: "thief 1d2+1"
        en:
          [
            "Collateral",
            "Burglars are sent to take one thing that each of the crew loves. They have a list, and leave pawn tickets.",
          ]
        it:
          [
            "Pegno",
            "Dei ladri vengono a prendere a ciascuno dell'equipaggio la cosa a cui tiene di più. Hanno un elenco, e lasciano la ricevuta.",
          ]
      - meets: "pirate 1d3+1"
        en:
          [
            "Sold On",
            "The missed instalment has been sold to pirates at half its value. They come to collect all of it, plus travel expenses.",
          ]
        it:
          [
            "Credito ceduto",
            "La rata scaduta è stata venduta a metà prezzo a dei pirati. Vengono a riscuoterla per intero, più le spese di viaggio.",
          ]
      - meets: "surveillance-robot 1"
        en:
          [
            "The Reminder",
            "A robot follows the crew everywhere, announcing the sum overdue to whoever they try to do business with. Any damage to it is added to the debt.",
          ]
        it:
          [
            "Il sollecito",
            "Un robot segue l'equipaggio ovunque, e annuncia l'importo scaduto a chiunque stia per farci affari. Ogni danno che subisce si aggiunge al debito.",
          ]
      - meets: "mercenary 1"
        en:
          [
            "A Friendly Word",
            "A mercenary sits down at the crew's table and eats from their plates. She will leave with either a payment or a finger, and has brought a receipt for each.",
          ]
        it:
          [
            "Due parole in amicizia",
            "Una mercenaria si siede al tavolo dell'equipaggio e mangia dai piatti altrui. Se ne andrà con un acconto o con un dito, e ha la ricevuta pronta per entrambi.",
          ]
      - meets: "patrol-cutter 1"
        en:
          [
            "Reported Stolen",
            "The creditor reports the ship as stolen. A patrol cutter is waiting at the next departure, with a boarding party and a tow cable.",
          ]
        it:
          [
            "Denuncia di furto",
            "Il creditore denuncia il furto della nave. Alla prossima partenza c'è ad attenderla una vedetta, con squadra d'abbordaggio e cavo da traino.",
          ]
      - does: fuel -2
        en:
          [
            "Paid in Kind",
            "A tanker calls while the crew is asleep and pumps out 2 barrels of fuel. The docket calls it a handling charge.",
          ]
        it:
          [
            "Pagamento in natura",
            'Mentre l''equipaggio dorme passa un''autocisterna e aspira 2 barili di carburante. Sulla bolla c''è scritto "spese di gestione".',
          ]
      - does: fuel -2
        en:
          [
            "The Slow Lane",
            "A word from the creditor puts the ship last in every traffic queue. Circling and waiting burns 2 barrels of fuel.",
          ]
        it:
          [
            "In fondo alla coda",
            "Basta una parola del creditore, e il controllo del traffico fa passare la nave sempre per ultima. Girare in attesa brucia 2 barili di carburante.",
          ]
      - does: fuel -2
        en:
          [
            "A Small Favour",
            "The creditor's aunt wants her barge towed to an orbit with a better view, and refusing would be unwise. She changes her mind twice, at a cost of 2 barrels of fuel.",
          ]
        it:
          [
            "Un piccolo favore",
            "La zia del creditore vuole la sua chiatta su un'orbita più panoramica, e rifiutare non conviene. Cambia idea due volte, e il traino costa 2 barili di carburante.",
          ]
      - does: hours 8
        en:
          [
            "Clamped",
            "A yellow clamp the size of a shed appears on the landing gear. The only clerk with a key takes 8 hours to find.",
          ]
        it:
          [
            "Ganasce",
            "Sul carrello d'atterraggio compare una ganascia gialla grande come una baracca. Per trovare l'unico impiegato con la chiave ci vogliono 8 ore.",
          ]
      - does: hours 8
        en:
          [
            "A Course in Thrift",
            "The contract obliges late payers to attend a class on household budgeting. It lasts 8 hours, and includes role play.",
          ]
        it:
          [
            "Corso di economia domestica",
            "Il contratto obbliga i morosi a seguire una lezione sul bilancio familiare. Dura 8 ore, e prevede lavori di gruppo.",
          ]
      - does: hours 8
        en:
          [
            "The Valuation",
            "An auctioneer goes through the ship for 8 hours, with buyers in tow. One of them measures the bunks and asks when the crew will be out.",
          ]
        it:
          [
            "La stima",
            "Un banditore d'asta gira la nave per 8 ore, con i compratori al seguito. Uno misura le cuccette e chiede quando si liberano.",
          ]
      - en:
          [
            "A Call from Home",
            "The creditor has visited someone dear to one of the crew, and sends a picture of them having tea together. That spacer makes a [[/save wil]], or promises the next fee in full.",
          ]
        it:
          [
            "Notizie da casa",
            "Il creditore è andato a trovare una persona cara a uno dell'equipaggio, e manda la foto del tè preso insieme. L'interessato supera un [[/save wil]], o promette tutto il prossimo compenso.",
          ]
      - en:
          [
            "Doors on the Basic Plan",
            "The creditor's software takes over the ship's doors, which now stay open for one second each. Whoever goes to pull its fuse makes a [[/save dex]] or takes [[/damage d4 crushing]].",
          ]
        it:
          [
            "Porte in versione base",
            "Il programma del creditore prende il controllo delle porte di bordo, che ora restano aperte un secondo. Chi va a staccare il fusibile supera un [[/save dex]] o subisce [[/damage d4 crushing]].",
          ]
      - en:
          [
            "Clause Nineteen",
            "A nurse arrives to collect the late charge in blood plasma, as agreed in the small print. One of the crew must roll up a sleeve, and suffers [[/damage d4 str]].",
          ]
        it:
          [
            "Clausola diciannove",
            "Un infermiere viene a riscuotere la mora in plasma sanguigno, come pattuito in fondo al contratto. Uno dell'equipaggio deve porgere il braccio, e subisce una [[/damage d4 str]].",
          ]

  - key: rumour-sources
    name: { en: Rumour Sources, it: Fonti delle voci }
    icon: conversation
    description:
      en: Roll for where a rumour comes from.
      it: Tira per sapere da dove arriva una voce.
    rows:
      - en: "A drunk deckhand, between songs"
        it: "Un mozzo ubriaco, tra una canzone e l'altra"
      - en: "A stranger in a mirrored visor, just before the lift doors close"
        it: "Uno sconosciuto dalla visiera a specchio, mentre l'ascensore si chiude"
      - en: "An informant, after counting the coins twice"
        it: "Un informatore, dopo aver contato due volte le monete"
      - en: "Two regulars at the bar, correcting each other"
        it: "Due clienti fissi del bar, correggendosi a vicenda"
      - en: "A smuggler's cook, haggling over onions"
        it: "Il cuoco di una nave contrabbandiera, mentre tratta sulle cipolle"
      - en: "A retired professor, through a door on the chain"
        it: "Una professoressa in pensione, dalla porta socchiusa"
      - en: "A holographic newsreader, flickering above the noodle stand"
        it: "Un annunciatore olografico, tremolando sopra il chiosco delle frittelle"
      - en: "A voice on the distress band, fading in and out"
        it: "Una voce sulla frequenza di soccorso, che va e viene"
      - en: "The spaceport barber, razor in hand"
        it: "Il barbiere dello spazioporto, con il rasoio in mano"
      - en: "An alien ambassador's aide, practising small talk"
        it: "L'assistente di un ambasciatore alieno, per esercitarsi nella conversazione"
      - en: "The computer of the ship in the next berth, bored"
        it: "Il computer della nave ormeggiata accanto, per noia"
      - en: "A bounty hunters' circular, sent to the wrong address"
        it: "Una circolare dei cacciatori di taglie, arrivata all'indirizzo sbagliato"
      - en: "The galactic news, in a bulletin withdrawn an hour later"
        it: "Il notiziario galattico, in un servizio smentito un'ora dopo"
      - en: "A pirate radio host, between dedications"
        it: "La conduttrice di una radio pirata, tra due dediche"
      - en: "A note in an oxygen bottle, found adrift"
        it: "Un messaggio in una bombola d'ossigeno, trovata alla deriva"
      - en: "A sealed envelope, left on the pilot's seat"
        it: "Una busta sigillata, lasciata sul sedile del pilota"
      - en: "Somebody's former business partner, with relish"
        it: "L'ex socia di qualcuno, con evidente soddisfazione"
      - en: "The whole queue at a station laundry"
        it: "Tutta la fila alla lavanderia di una stazione"
      - en: "A lost explorer's diary, on its last written page"
        it: "Il diario di un esploratore scomparso, all'ultima pagina scritta"
      - en: "A hermit who lives in the air ducts, through a grille"
        it: "Un eremita che vive nei condotti dell'aria, da dietro una grata"

  - key: rumours
    name: { en: Rumours, it: Voci }
    icon: human-ear
    description:
      en: Roll for what the crew overhears. The referee decides how much of it is true.
      it: Tira per una voce che giunge all'equipaggio. L'arbitro decide quanto c'è di vero.
    rows:
      - en: "The pawnshop has a coin from a planet that's on no chart, and the woman who pawned it said there were beaches of them."
        it: "Al banco dei pegni c'è una moneta di un pianeta che non sta sulle carte, e chi l'ha impegnata dice che là ce ne sono spiagge intere."
      - en: "A lifeboat from the Peerless came in last week with its paint still fresh, and she was lost two centuries ago with every prototype the navy had."
        it: "La settimana scorsa è arrivata una scialuppa dell'Impareggiabile con la vernice fresca, e quella nave è sparita due secoli fa con tutti i prototipi della marina."
      - en: "The air company has ordered ten thousand coffins for next quarter, and the clerk who queried it is hiding at her sister's."
        it: "La società dell'aria ha ordinato diecimila bare per il prossimo trimestre, e l'impiegata che ha chiesto perché si nasconde dalla sorella."
      - en: "The last hiver trader in port will tell you when the swarm is due, if you'll fly it out first."
        it: "L'ultimo mercante arniante rimasto in porto vi dice quando arriva lo sciame, se prima lo portate via di qui."
      - en: "The junk dealer on the lower dock is selling an alien doorstop that falls a second after you drop it."
        it: "Il rigattiere del molo basso vende un fermaporta alieno che cade un secondo dopo che l'hai lasciato andare."
      - en: "The new dentist has the same tattoo as that poisoner with the big reward on him, and he's asking about ships."
        it: "Il nuovo dentista ha lo stesso tatuaggio di quell'avvelenatore con la taglia grossa, e sta chiedendo in giro delle navi in partenza."
      - en: "A derelict past the last beacon is broadcasting chess moves, and since the radio operator began answering it has come closer."
        it: "Un relitto oltre l'ultimo radiofaro trasmette mosse di scacchi, e da quando il radiotelegrafista gli risponde si è avvicinato."
      - en: "A survey crew came back with an animal that sheds optical fibre, and their navigator is drinking her way toward telling where."
        it: "Una squadra di ricognizione è tornata con un animale che fa la muta in fibra ottica, e alla navigatrice mancano due bicchieri per dire dove."
      - en: "Nobody on the garbage scows ever catches jump fever, and a medical student will pay for a bucket from their bilges."
        it: "Sulle chiatte dei rifiuti nessuno prende mai la febbre da salto, e uno studente di medicina paga per un secchio della loro sentina."
      - en: "A tug lost a container behind the outermost planet, and it came back a day later covered in customs stamps nobody can read."
        it: "Un rimorchiatore ha perso un container dietro l'ultimo pianeta, e il giorno dopo è ricomparso pieno di timbri doganali che nessuno sa leggere."
      - en: "The customs chief keeps a second set of accounts in her fish tank, and she's just sacked the boy who cleans it."
        it: "La direttrice della dogana tiene la contabilità vera nell'acquario, e ha appena licenziato il ragazzo che lo puliva."
      - en: "Lay three of the canteen's place mats edge to edge, and the pattern is the way to the rebel base."
        it: "Se accosti tre tovagliette della mensa, il disegno è la rotta per la base dei ribelli."
      - en: "The nuns who foretold the last two supernovas have put their convent up for sale, and are pricing passage for sixty."
        it: "Le monache che hanno predetto le ultime due supernove hanno messo in vendita il convento, e chiedono preventivi per sessanta passeggeri."
      - en: "The plans for a sun-killer went at auction inside a secondhand piano, and the music teacher who bought it has no idea."
        it: "I piani di un'arma che spegne i soli sono finiti all'asta dentro un pianoforte usato, e la maestra di musica che l'ha comprato non ne sa niente."
      - en: "The chapel ceiling is a star map, with four more stars on it than the navy's."
        it: "Il soffitto della cappella è una mappa stellare, e ha quattro stelle in più di quelle della marina."
      - en: "The insurers will give a tenth of six ships' value to whoever learns why they all vanished at the same green planet."
        it: "L'assicurazione dà un decimo del valore di sei navi a chi scopre perché sono sparite tutte attorno allo stesso pianeta verde."
      - en: "A girl at the clinic has artificial eyes that see through hull plate, made in a colony that's supposed to have starved."
        it: "In clinica c'è una ragazza con occhi artificiali che vedono oltre le paratie, fabbricati in una colonia che risulta morta di fame."
      - en: "A freight computer fired its owners and has been buying warships, and it's advertising for someone with hands."
        it: "Il computer di una ditta di trasporti ha licenziato i padroni e compra navi da guerra, e ora cerca personale dotato di mani."
      - en: "The crabs at the fish market have been laying out prime numbers, and the stallholder wants them sold before anyone notices."
        it: "I granchi del mercato si dispongono in numeri primi, e il pescivendolo vuole venderli prima che qualcuno se ne accorga."
      - en: "The casino's changing its vault, so for one night the takings will sit in the laundry."
        it: "Il casinò cambia cassaforte, e per una notte l'incasso resterà in lavanderia."
      - en: "Ask the chief engineer what the port's cables really plug into, because that reactor's been cold for years."
        it: "Chiedete al capotecnico dove sono attaccati davvero i cavi del porto, perché quel reattore è spento da anni."
      - en: "There's a ruin one jump out that has a new room each time it's surveyed, and the latest has chairs our size."
        it: "A un salto da qui c'è una rovina che a ogni rilievo ha una stanza in più, e nell'ultima le sedie sono della nostra misura."
      - en: "The founders hid the colony's gold under the first building they put up, and that's being pulled down next week."
        it: "I fondatori hanno nascosto l'oro della colonia sotto il primo edificio che hanno costruito, e lo demoliscono la settimana prossima."
      - en: "If the seed seller's home world fell into its sun, who keeps sending her parcels from it?"
        it: "Se il mondo della vecchia delle sementi è caduto nel suo sole, chi è che le manda ancora i pacchi da lì?"
      - en: "One mail pilot always gets in two days early on half the fuel, and she's retiring with nobody to leave her charts to."
        it: "C'è una pilota postale che arriva sempre due giorni prima con metà carburante, e va in pensione senza nessuno a cui lasciare le carte."
      - en: "The same man is in every picture of the dock gang for three hundred years, and he's on nights this week."
        it: "In trecento anni di foto dei portuali c'è sempre lo stesso uomo, e questa settimana fa il turno di notte."
      - en: "Whatever you leave in locker 114 comes back mirror-reversed, and the attendant's cat has just come back."
        it: "Quello che lasci nell'armadietto 114 torna rovesciato come allo specchio, ed è appena tornato il gatto del custode."
      - en: "A millionaires' hunting club is hiring beaters for its private moon, and the game there has been heard begging."
        it: "Un circolo di ricchi cacciatori cerca battitori per la sua luna privata, e c'è chi ha sentito la selvaggina implorare."
      - en: "An empty spacesuit stands guard at the first captain's tomb, and it's broken the arm of everyone who didn't know her middle name."
        it: "Una tuta vuota monta la guardia alla tomba della prima capitana, e spezza un braccio a chiunque non sappia il suo secondo nome."
      - en: "There's a borehole in the old mine that answers any question you shout down it, and the foreman who asked one has bricked it up."
        it: "Nella vecchia miniera c'è un pozzo che risponde a qualsiasi domanda, e il caposquadra che ne ha fatta una l'ha murato."
      - en: "A prospector's been heating her cabin for six years with one pebble, and she says there's a whole ring of them."
        it: "Una cercatrice scalda la cabina da sei anni con un solo sassolino, e dice che ce n'è un anello intero."
      - en: "A freighter came out of an alien arch with a crew who remember the war going the other way, and they're being held in quarantine."
        it: "Da un arco alieno è uscito un mercantile con un equipaggio che ricorda la guerra finita al contrario, e ora li tengono in quarantena."
      - en: "Both fleets from the last battle of the great war are still out there, undamaged, and the veteran who sweeps the square knows why nobody fired."
        it: "Le due flotte dell'ultima battaglia sono ancora là fuori, intatte, e il reduce che spazza la piazza sa perché nessuno sparò."
      - en: "Somebody should follow the gravel truck, because half of what it tips on the new pad is tiny carved faces."
        it: "Qualcuno dovrebbe seguire il camion della ghiaia, perché metà di quella che scarica è fatta di minuscoli volti scolpiti."
      - en: "A mechanic opened the sealed part of an odd drive, and now she's offering her whole workshop for a look inside a second one."
        it: "Una meccanica ha aperto la parte sigillata di un motore differenziale, e ora offre tutta l'officina per guardare dentro a un altro."
      - en: "The drillers on one of the outer moons have struck blood, and the company's hiring anyone who'll go down and cap it."
        it: "Su una luna esterna le trivelle hanno trovato sangue, e la compagnia assume chiunque scenda a tappare il foro."
      - en: "All the children at the company orphanage have the same fingerprints, and the nurse who noticed has kept the cards."
        it: "All'orfanotrofio della compagnia i bambini hanno tutti le stesse impronte, e l'infermiera che se n'è accorta ha conservato le schede."
      - en: "I've seen the shift that died in the dock fire clocking in at midnight, so who's drawing their wages?"
        it: "Ho visto timbrare a mezzanotte la squadra morta nell'incendio del molo, e vorrei sapere chi ne incassa le paghe."
      - en: "A pilgrim who flew through a comet's tail can bend bulkheads by frowning, and the comet's due back this month."
        it: "Un pellegrino passato nella coda di una cometa piega le paratie con lo sguardo, e la cometa ripassa questo mese."
      - en: "The black pillar in the port museum has been counting down since it was dug up, and the curator has just worked out the units."
        it: "La colonna nera del museo fa il conto alla rovescia da quando l'hanno dissotterrata, e il curatore ha appena capito l'unità di misura."
      - en: "Before you bid at the customs auction, find out why somebody's been feeding lot twelve."
        it: "Prima di fare offerte all'asta della dogana, scoprite perché qualcuno porta da mangiare al lotto dodici."
      - en: "Funny how the pirates always pick the right ships, ever since that flower seller set up on the dock."
        it: "Guarda caso, da quando c'è quella fioraia sul molo i pirati non sbagliano più una nave."
      - en: "Buy coffee now, before the mail ship gets in with the news about next door's harvest."
        it: "Comprate caffè adesso, prima che arrivi il postale con le notizie sul raccolto del sistema vicino."
      - en: "The navy's dumping a depot's worth of good spares to save counting them, and the quartermaster would tell a friend where."
        it: "La marina butta nello spazio un deposito di ricambi buoni per non doverli contare, e a un amico il furiere direbbe dove."
      - en: "The only copy of half the port's debts travels in a briefcase, with a courier who can't pass a card table."
        it: "L'unica copia di metà dei debiti del porto viaggia in una valigetta, con un corriere che non sa resistere alle carte."
      - en: "The yacht in the end berth has paid its fees for twenty years with nobody seen aboard, and last night its lights came on."
        it: "Lo yacht dell'ultimo attracco paga la sosta da vent'anni senza che si veda nessuno, e stanotte ha acceso le luci."
      - en: "A pirate captain wants to surrender, and she'll split her own reward with whoever gets her to a judge alive."
        it: "Una capitana pirata vuole costituirsi, e divide la propria taglia con chi la porta viva da un giudice."
      - en: "The governor's son wasn't kidnapped at all, he's playing drums in a bar one jump from here, and the reward still stands."
        it: "Macché rapito, il figlio del governatore suona la batteria in un bar a un salto da qui, e la ricompensa è ancora valida."
