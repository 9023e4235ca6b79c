folder: happenings
entries:
  - key: encounters
    name: { en: Encounters, it: Incontri }
    icon: shadow-follower
    description:
      en: Roll for who is met in a site or in the wilds, then roll their reaction. The second paragraph is a clue that the crew can find beforehand.
      it: Tira per sapere chi si incontra in un sito o in terre selvagge, poi tira la reazione. Il secondo paragrafo è un indizio che l'equipaggio può trovare prima.
    rows:
      - fits: crime trek
        meets: "smuggler 1d3+1"
        en:
          [
            The Buyer Is Late,
            "Smugglers sit on a stack of crates, two days into waiting for a buyer whom they have never seen. They want to be paid and go home.",
            "A countersign is chalked at eye level, underlined three times in rising temper.",
          ]
        it:
          [
            L'acquirente è in ritardo,
            "Dei contrabbandieri, seduti su una pila di casse, aspettano da due giorni un compratore che non hanno mai visto. Vogliono incassare e tornare a casa.",
            "Un segno di riconoscimento è tracciato col gesso ad altezza d'occhi, e sottolineato tre volte con stizza crescente.",
          ]
      - fits: crime trek
        meets: "thief 1"
        en:
          [
            Cuffed to the Loot,
            "A thief is sawing at the chain of a courier's case, which has locked itself to her wrist and started counting. She needs a better tool, soon.",
            "Snapped lockpicks lie in a little heap beside an empty tube of grease.",
          ]
        it:
          [
            Ammanettata al bottino,
            "Una ladra sega la catena di una valigetta che le si è chiusa al polso e ha cominciato a contare. Le serve un attrezzo migliore, e presto.",
            "Un mucchietto di grimaldelli spezzati giace accanto a un tubetto di grasso vuoto.",
          ]
      - fits: crime trek
        meets: "pirate 1d3+1"
        en:
          [
            Shares,
            "Pirates stand round a golden harp with their holsters open, and one already lies dead beside it. They want a stranger to say whose it is.",
            "A trail of spilled pearls runs through a smear of fresh blood.",
          ]
        it:
          [
            La spartizione,
            "Dei pirati circondano un'arpa d'oro con le fondine slacciate, e uno è già a terra morto. Vogliono che sia un estraneo a dire a chi spetta.",
            "Una scia di perle attraversa una chiazza di sangue fresco.",
          ]
      - fits: crime trek
        meets: "hunter 1, surveillance-robot 1"
        en:
          [
            A Poor Likeness,
            "A bounty hunter is checking faces against a blurred warrant while her robot holds the lamp. She needs to bring in somebody by the end of the week.",
            "A wanted notice has been freshly pasted up, and the picture could be any of the crew.",
          ]
        it:
          [
            Una vaga somiglianza,
            "Una cacciatrice di taglie confronta ogni faccia con un mandato sfocato, mentre il suo robot le fa luce. Deve consegnare qualcuno entro la settimana.",
            "C'è un avviso di taglia incollato di fresco, e il ritratto potrebbe essere di chiunque di voi.",
          ]
      - fits: crime
        meets: "technician 1, thief 1d3"
        en:
          [
            The Wrong Wall,
            "A safecracker and her hired help have spent nine hours drilling through a wall, and have found the corridor that they came in by. She wants a look at anyone else's map.",
            "A drill whines somewhere, stops, and is followed by a long silence and one word.",
          ]
        it:
          [
            Il muro sbagliato,
            "Una scassinatrice e la sua manovalanza hanno trapanato un muro per nove ore, per poi sbucare nel corridoio di partenza. Lei vuole dare un'occhiata alla mappa di qualcun altro.",
            "Da qualche parte un trapano geme e si ferma, poi vengono un lungo silenzio e una sola parola.",
          ]
      - fits: crime trek
        meets: "smuggler 1, cargo-android 1"
        en:
          [
            Air Holes,
            "A smuggler walks behind a cargo android, singing softly to the crate on its back. He is out of sedative and will deal for anything that causes sleep.",
            "Empty ampoules lie at regular intervals beside deep, square footprints, and the intervals are getting shorter.",
          ]
        it:
          [
            Fori per l'aria,
            "Un contrabbandiere segue un androide da carico cantando piano alla cassa che quello porta in spalla. Ha finito il sedativo e cerca qualunque cosa faccia dormire.",
            "Accanto a orme quadrate e profonde ci sono fiale vuote, a intervalli sempre più brevi.",
          ]
      - fits: crime trek
        meets: "pirate 1"
        en:
          [
            Marooned,
            "A pirate captain, left here by her crew with one pistol and a bottle, is rehearsing what she will say to them. She wants a lift, and knows where they bank.",
            "Eleven names are scratched in a column, each with a different way of dying beside it.",
          ]
        it:
          [
            Abbandonata,
            "Una capitana pirata, lasciata qui dai suoi con una pistola e una bottiglia, prova il discorso che farà quando li rivede. Vuole un passaggio, e sa dove tengono i soldi.",
            "Undici nomi sono incisi in colonna, ognuno con accanto una morte diversa.",
          ]
      - fits: crime
        meets: "guard 1d3+1"
        en:
          [
            Private Toll,
            "Guards whose employer stopped paying have put a table across the doorway and written out a tariff. They want twenty credits a head, or anything fresh to eat.",
            'A hand-lettered sign says "have exact change ready".',
          ]
        it:
          [
            Pedaggio privato,
            "Delle guardie rimaste senza stipendio hanno messo un tavolo di traverso alla porta e scritto un tariffario. Vogliono venti crediti a testa, o qualcosa di fresco da mangiare.",
            'Un cartello scritto a mano dice "preparare i soldi contati".',
          ]
      - fits: crime science
        meets: "scientist 1, guard 1d3"
        en:
          [
            The Cook,
            "A chemist tends a row of bubbling flasks under the eye of an armed escort, who may be protecting him or keeping him. He wants a letter carried to his sister.",
            "Everything here is sticky with a blue film that numbs the fingertips.",
          ]
        it:
          [
            Il cuoco,
            "Un chimico bada a una fila di alambicchi sotto gli occhi di una scorta armata, che forse lo protegge e forse lo trattiene. Vuole far arrivare una lettera alla sorella.",
            "Qui tutto è coperto da una patina blu e appiccicosa, che addormenta i polpastrelli.",
          ]
      - fits: crime trek
        meets: "mercenary 1, thief 1"
        en:
          [
            "Was It Here?",
            "A mercenary watches a thief search for the place where he hid the takings, and this is his sixth guess. She wants the money, and he wants any distraction at all.",
            "Five hiding places have been torn open in a row, and two sets of prints lead on, one of them in leg irons.",
          ]
        it:
          [
            "Era qui?",
            "Una mercenaria sorveglia un ladro che cerca il punto in cui ha nascosto la refurtiva, ed è al sesto tentativo. Lei vuole i soldi, lui un diversivo qualsiasi.",
            "Cinque nascondigli sono stati sventrati uno dopo l'altro, e ne ripartono due file di orme, una con i ceppi ai piedi.",
          ]
      - fits: crime trek
        meets: "krillik 1d2+1"
        en:
          [
            The Stolen Clutch,
            "Krillik kinsfolk are stopping all comers and sniffing their baggage. A dealer has stolen the clan's eggs, which hatch in three days.",
            "A padded basket lies overturned among clawed footprints, each pair with a furrow dragged between.",
          ]
        it:
          [
            La covata rubata,
            "Dei krillik dello stesso clan fermano chiunque passi e ne annusano i bagagli. Un trafficante ha rubato le loro uova, che si schiudono fra tre giorni.",
            "Una cesta imbottita è rovesciata tra orme artigliate, con un solco che corre in mezzo a ogni coppia.",
          ]
      - fits: military trek
        meets: "officer 1, marine 1d3"
        en:
          [
            Holding the Map Upside Down,
            "A very new lieutenant is leading his patrol past this spot for the third time. He wants directions without having to ask for them in front of the ranks.",
            "The same regulation bootprints pass here twice, going the same way.",
          ]
        it:
          [
            La mappa al contrario,
            "Un tenente fresco di nomina guida la sua pattuglia per la terza volta nello stesso punto. Vuole indicazioni senza doverle chiedere davanti alla truppa.",
            "Le stesse impronte di stivali d'ordinanza passano di qui due volte, nella stessa direzione.",
          ]
      - fits: military trek
        meets: "elite-soldier 1"
        en:
          [
            Nobody Told Her,
            "A commando in much-mended armor is keeping watch for a war that ended twelve years ago. She wants a report from the front.",
            "Ration wrappers of a discontinued kind have been washed, folded and hidden under a weight.",
          ]
        it:
          [
            Nessuno l'ha avvisata,
            "Una soldatessa scelta, con l'armatura piena di rattoppi, monta la guardia per una guerra finita dodici anni fa. Vuole un rapporto dal fronte.",
            "Incarti di razioni fuori produzione sono stati lavati, piegati e nascosti sotto un peso.",
          ]
      - fits: military crime trek
        meets: "marine 1d2+1"
        en:
          [
            Deserters,
            "Marines are trying on stolen work clothes, none of which fit. They want civilian papers, and advice on how to slouch.",
            "Unit badges and identity tags have been cut off and badly burned.",
          ]
        it:
          [
            Disertori,
            "Dei fanti di marina si provano abiti da lavoro rubati, tutti della taglia sbagliata. Cercano documenti civili e qualcuno che insegni loro a stare scomposti.",
            "Mostrine e piastrine sono state strappate via e bruciate alla meglio.",
          ]
      - fits: military machines trek
        meets: "combat-robot 1"
        en:
          [
            The Last Name on the List,
            "A combat robot stands over a skeleton, unable to confirm that this is its target. It needs a witness to identify the body, or it must start on the near matches.",
            "A line of sharp little dents runs along the ground and straight up the first sheer surface.",
          ]
        it:
          [
            L'ultimo nome della lista,
            "Un robot da combattimento veglia uno scheletro, senza poter confermare che sia il suo bersaglio. Gli serve un testimone che lo identifichi, altrimenti dovrà passare a chi gli somiglia.",
            "Una fila di piccole tacche appuntite corre al suolo e sale dritta sulla prima superficie verticale.",
          ]
      - fits: military trek
        meets: "mercenary 1, technician 1"
        en:
          [
            Don't Lift Your Foot,
            "A mercenary has been standing on a mine since yesterday, while her sapper reads the manual. They need something that weighs exactly as much as she does.",
            "Little red flags mark a winding path, and then the flags run out.",
          ]
        it:
          [
            Non alzare il piede,
            "Una mercenaria è ferma su una mina da ieri, mentre il suo artificiere sfoglia le istruzioni. Serve qualcosa che pesi esattamente quanto lei.",
            "Delle bandierine rosse segnano un percorso tortuoso, poi le bandierine finiscono.",
          ]
      - fits: military machines
        meets: "defense-robot 1, maintenance-android 1"
        en:
          [
            The Yellow Line,
            "A defense robot guards a painted line, which a maintenance android repaints a little farther out each day. Both want everyone to stay on the correct side of it.",
            "Drips of wet yellow paint lead to an empty tin, riddled with bullet holes.",
          ]
        it:
          [
            La linea gialla,
            "Un robot da difesa presidia una linea dipinta, che un androide di manutenzione ridipinge ogni giorno un po' più in là. Entrambi vogliono che tutti restino dal lato giusto.",
            "Gocce di vernice gialla ancora fresca conducono a un barattolo vuoto, crivellato di colpi.",
          ]
      - fits: military
        meets: "officer 1, guard 1d3"
        en:
          [
            Nothing Happened Here,
            "An intelligence major is feeding files into a portable furnace while her escort scrapes markings off the walls. She wants to know exactly what the crew has seen so far.",
            "A flake of burnt paper drifts by, with half a secrecy stamp still legible.",
          ]
        it:
          [
            Qui non è successo niente,
            "Una maggiore dei servizi segreti infila fascicoli in un inceneritore portatile, mentre la scorta raschia le scritte dai muri. Vuole sapere con precisione che cosa avete visto finora.",
            "Vi passa accanto un fiocco di carta bruciata, con mezzo timbro di segretezza ancora leggibile.",
          ]
      - fits: military trek
        meets: "hiver-warrior 1, hiver-drone 1d3"
        en:
          [
            Out of Earshot,
            "A hiver warrior, cut off from its queen, is trying to give orders to what remains of its scouting party, and has never had to think of any. It wants to be taken to a transmitter.",
            "Narrow two-toed prints march in perfect step, halt, and wander off in circles.",
          ]
        it:
          [
            Senza ordini,
            "Un guerriero arniante, isolato dalla regina, cerca di comandare quel che resta della sua pattuglia, ma non ha mai dovuto inventarsi un ordine. Vuole essere portato a un trasmettitore.",
            "Orme strette a due dita marciano all'unisono, si fermano e si mettono a girare in tondo.",
          ]
      - fits: military trek
        meets: "hiver-queen 1, hiver-warrior 2d6"
        en:
          [
            An Embassy,
            "A hiver queen sits under an awning amid her warriors, with a treaty ready and nobody from the other side to sign it. She is prepared to regard the crew as a government.",
            "The way has been swept, scented and edged with small hexagons of wax.",
          ]
        it:
          [
            Un'ambasceria,
            "Una regina arniante siede sotto un baldacchino tra i suoi guerrieri, con un trattato pronto e nessuna controparte che lo firmi. È disposta a considerarvi un governo.",
            "Il percorso è stato spazzato, profumato e bordato di piccoli esagoni di cera.",
          ]
      - fits: military trek
        meets: "marine 1, cargo-android 1"
        en:
          [
            Bringing Them Home,
            "A marine sergeant is collecting her old company, years late, and laying them in numbered bags on a cargo android. She is one short and will not leave without him.",
            "A clean patch in the shape of a body has a numbered peg at its head.",
          ]
        it:
          [
            Riportarli a casa,
            "Una sergente dei fanti di marina raccoglie con anni di ritardo i resti della sua compagnia, e li affida in sacchi numerati a un androide da carico. Gliene manca uno, e senza non riparte.",
            "Al suolo c'è una sagoma pulita a forma di corpo, con un picchetto numerato dalla parte della testa.",
          ]
      - fits: military machines
        meets: "security-system 1"
        en:
          [
            Password Expired,
            "A security system swings its turrets round and explains that the password has expired. It needs an authorised person to choose a new one, and has no way left to check who is authorised.",
            "The wall opposite a doorway is pocked at chest height, under a list of crossed-out words.",
          ]
        it:
          [
            Parola d'ordine scaduta,
            "Un sistema di sicurezza punta le torrette e spiega che la parola d'ordine è scaduta. Deve sceglierne una nuova una persona autorizzata, ma non ha più modo di verificare chi lo sia.",
            "La parete di fronte a una porta è bucherellata all'altezza del petto, sotto un elenco di parole cancellate.",
          ]
      - fits: science trek
        meets: "scientist 1, mercenary 1"
        en:
          [
            One More Sample,
            "A biologist lies on her stomach measuring a stain, while her bodyguard counts the overtime aloud. She wants a little blood from anyone who has been here longer than an hour.",
            "Every patch of mould in sight has a tiny numbered label.",
          ]
        it:
          [
            Un ultimo campione,
            "Stesa a pancia in giù, una biologa misura una macchia, mentre la guardia del corpo conta ad alta voce gli straordinari. Vuole un po' di sangue da chiunque sia qui da più di un'ora.",
            "Ogni chiazza di muffa nei dintorni ha la sua minuscola etichetta numerata.",
          ]
      - fits: science beasts trek
        meets: "genetic-experiment 1"
        en:
          [
            Subject Nine,
            "A clawed thing in the rags of a hospital gown is stacking stones by size and looking round for its reward. It wants the biscuit that always came next.",
            "A plastic wristband, big enough for a thigh, has been bitten through.",
          ]
        it:
          [
            Soggetto Nove,
            "Un essere artigliato, con addosso i brandelli di un camice da paziente, impila sassi in ordine di grandezza e si guarda attorno. Vuole il biscotto che a questo punto arrivava sempre.",
            "Un braccialetto da ospedale, largo quanto una coscia, è stato tranciato a morsi.",
          ]
      - fits: science trek
        meets: "space-explorer 1d2+1"
        en:
          [
            First to Set Foot,
            "Explorers are filming their arrival as the first people ever to reach this spot. Their funding depends on it, and they want the crew out of the picture.",
            "A brand-new flag has been planted, pulled up, and planted again where the light is better.",
          ]
        it:
          [
            I primi a metterci piede,
            "Degli esploratori filmano il proprio arrivo in un luogo mai raggiunto da nessuno. Ne dipendono i loro fondi, e vi vogliono fuori dall'inquadratura.",
            "Una bandiera nuova di zecca è stata piantata, tolta e ripiantata dove la luce è migliore.",
          ]
      - fits: science
        meets: "technician 1d3+1"
        en:
          [
            Holding It Steady,
            "Technicians are taking turns at a hand crank, to keep a humming cylinder from warming up. They have not slept for three days, and want someone to take a shift.",
            "Dozens of flat batteries, of every shape and size, have been thrown on a heap that is still warm.",
          ]
        it:
          [
            Tenerlo al fresco,
            "Dei tecnici si alternano a una manovella per impedire che un cilindro ronzante si scaldi. Non dormono da tre giorni e cercano qualcuno che faccia un turno.",
            "Decine di batterie scariche, di ogni forma e misura, sono state buttate in un mucchio ancora tiepido.",
          ]
      - fits: science beasts
        meets: "ooze 1"
        en:
          [
            The Culture,
            "An ooze has outgrown the dish where it was cultured, and a whole lab coat hangs inside it, still buttoned. It is looking for somewhere warm and enclosed.",
            "A spotless stripe a metre wide runs along the floor, with a few fillings and a zip left in it.",
          ]
        it:
          [
            La coltura,
            "Una melma è traboccata dalla piastra di coltura, e al suo interno galleggia un camice ancora abbottonato. Cerca un posto caldo e chiuso.",
            "Sul pavimento corre una striscia pulitissima larga un metro, in cui restano qualche otturazione e una cerniera.",
          ]
      - fits: science beasts trek
        meets: "scientist 1, mutant-creature 1"
        en:
          [
            My Colleague,
            "A doctor is reading a paper aloud to a lumpish, fanged creature that was his co-author until last month. He wants help getting it to take the antidote.",
            "Two sets of notes run down one page, and the second hand grows larger until it is only scratches.",
          ]
        it:
          [
            Il mio collega,
            "Un medico legge un articolo a una creatura bitorzoluta e zannuta, che fino al mese scorso ne era il coautore. Cerca aiuto per farle prendere l'antidoto.",
            "Su una pagina si alternano due calligrafie, e la seconda si ingrossa fino a ridursi a graffi.",
          ]
      - fits: science trek
        meets: "hiver-drone 1d2+1"
        en:
          [
            Field Study,
            "Hiver drones have laid out a spoon, a boot and a doll, and are waiting behind a screen to see what people do with them. They want good data for their queen.",
            "Something that the crew threw away earlier has been put in their path, measured and tagged with wax.",
          ]
        it:
          [
            Studio sul campo,
            "Dei droni arnianti hanno disposto un cucchiaio, uno stivale e una bambola, e aspettano dietro un paravento di vedere che uso ne fate. Vogliono buoni dati per la regina.",
            "Ritrovate sul cammino un vostro rifiuto, misurato e contrassegnato con la cera.",
          ]
      - fits: science
        meets: "scientist 1, security-robot 1"
        en:
          [
            Quarantine,
            "A researcher sits inside a square of tape, where a security robot has kept her since she sneezed five weeks ago. She wants someone who can pass for a doctor to sign her out.",
            'A paper dart lies on the floor, with "I FEEL FINE" written on both wings.',
          ]
        it:
          [
            Quarantena,
            "Una ricercatrice siede in un quadrato di nastro adesivo, dove un robot di sicurezza la trattiene da quando ha starnutito, cinque settimane fa. Cerca qualcuno che possa passare per medico e dimetterla.",
            'Sul pavimento c''è un aeroplanino di carta con scritto "STO BENISSIMO" su entrambe le ali.',
          ]
      - fits: science trek
        meets: "scientist 1, worker-android 1d3"
        en:
          [
            Thumper,
            "A surveyor has her androids packing charges into a hole, so that she can listen to the echo. She needs someone to hold the microphone, rather close.",
            "The dust jumps every ten minutes exactly, a moment after a distant whistle.",
          ]
        it:
          [
            Prospezione,
            "Una geofisica fa stipare cariche in un foro dalla sua manodopera androide, per poi ascoltare l'eco. Le serve qualcuno che regga il microfono, piuttosto da vicino.",
            "Ogni dieci minuti esatti la polvere sobbalza, un attimo dopo un fischio lontano.",
          ]
      - fits: science uncanny trek
        meets: "floater 1, scientist 1"
        en:
          [
            The Interview,
            "A floater has folded itself low to question a linguist, who came to study it and has been talking about her childhood for two days. It would like a second specimen to compare.",
            "Everyone remembers, at the same moment, orange clouds with no ground under them.",
          ]
        it:
          [
            L'intervista,
            "Un fluttuante si è ripiegato su sé stesso per interrogare una linguista, che era venuta a studiarlo e da due giorni gli racconta la propria infanzia. Gradirebbe un secondo esemplare per il confronto.",
            "Tutti ricordate, nello stesso istante, nubi arancioni senza alcun suolo sotto.",
          ]
      - fits: science trek
        meets: "technician 1, genetic-experiment 1"
        en:
          [
            Product Recall,
            "A company field agent has found the escaped prototype, and is reading it the terms of its recall from a safe distance. He wants someone else to put the collar on.",
            'A leaflet offers a voucher for the return of "a discontinued item", and advises against running.',
          ]
        it:
          [
            Richiamo del prodotto,
            "Il tecnico di un'azienda ha ritrovato il prototipo fuggito, e gli legge da lontano le condizioni di reso. Vuole che il collare glielo metta qualcun altro.",
            'Un volantino promette un buono sconto a chi riporta "un articolo fuori catalogo", e sconsiglia di mettersi a correre.',
          ]
      - fits: machines
        meets: "worker-android 1d3+1"
        en:
          [
            Work Order,
            "Worker androids spend each shift sealing a doorway and cutting it open again, under two opposite orders. They want a supervisor to say which order stands.",
            "A metal plate has been welded and cut so many times that the seam is as thick as an arm.",
          ]
        it:
          [
            Ordine di servizio,
            "Degli androidi operai passano il turno a sigillare un passaggio e a riaprirlo, in base a due ordini opposti. Vogliono che un caposquadra dica quale dei due vale.",
            "Una lastra è stata saldata e tagliata tante volte che il cordone è grosso come un braccio.",
          ]
      - fits: machines trek
        meets: "cargo-android 1"
        en:
          [
            Sign Here,
            "A cargo android has been carrying the same refrigerator for forty years, in search of the addressee. Any signature would do.",
            'A card reads "We called, but you were out", and there is another a little farther on.',
          ]
        it:
          [
            Una firma qui,
            "Un androide da carico porta lo stesso frigorifero da quarant'anni, in cerca del destinatario. Gli basterebbe una firma qualsiasi.",
            'Un cartoncino dice "Siamo passati ma non c''era nessuno", e poco più avanti ce n''è un altro.',
          ]
      - fits: machines trek
        meets: "disused-android 1d3+1"
        en:
          [
            One Good Battery,
            "Disused androids are passing their one good battery back and forth, so that each can say a few words before going dark. They want another.",
            "Flakes of rust and synthetic skin mark a line of dragging steps, with a long pause every ten paces.",
          ]
        it:
          [
            Una sola batteria buona,
            "Degli androidi dismessi si passano l'unica batteria buona, così che ognuno possa dire qualche parola prima di spegnersi. Ne vogliono un'altra.",
            "Scaglie di ruggine e pelle sintetica segnano una fila di passi strascicati, con una lunga sosta ogni dieci.",
          ]
      - fits: machines
        meets: "malfunctioning-robot 1d3+1"
        en:
          [
            Dinner Is Served,
            "Faulty serving robots have laid a cloth and are carving a boot. They want the guests seated before it gets cold.",
            "A napkin folded into a swan sits on the floor, beside a glass of hydraulic fluid with an olive in it.",
          ]
        it:
          [
            La cena è servita,
            "Dei robot camerieri difettosi hanno steso la tovaglia e stanno affettando uno stivale. Vogliono che gli ospiti si siedano prima che si freddi.",
            "Sul pavimento c'è un tovagliolo piegato a cigno, accanto a un calice di olio idraulico con l'oliva.",
          ]
      - fits: machines beasts trek
        meets: "mechanical-creature 1"
        en:
          [
            Building a Cub,
            "A saw-limbed machine crouches over a small, half-finished copy of itself. It still needs a lens and a power cell.",
            "A dropped rifle has had one neat cube cut out of the middle.",
          ]
        it:
          [
            Un cucciolo da montare,
            "Una macchina con una sega al posto di una zampa è china su una piccola copia di sé, finita a metà. Le mancano ancora una lente e una batteria.",
            "Da un fucile abbandonato è stato ritagliato un cubetto perfetto, proprio al centro.",
          ]
      - fits: machines trek
        meets: "surveillance-robot 1"
        en:
          [
            Nobody to Tell,
            "A surveillance robot has been filming this spot for nineteen years, and its memory is full. It needs someone to hear the whole report before it can erase any of it.",
            "A red dot rests on each of the crew in turn, and there is a far-off click.",
          ]
        it:
          [
            Nessuno a cui riferire,
            "Un robot di sorveglianza riprende questo posto da diciannove anni, e ha la memoria piena. Prima di poter cancellare qualcosa, deve fare rapporto completo a qualcuno.",
            "Un puntino rosso si posa a turno su ognuno di voi, e lontano si sente un clic.",
          ]
      - fits: machines
        meets: "security-robot 1, surveillance-robot 1d3"
        en:
          [
            The Case,
            "A security robot has cordoned off a skeleton and is having it photographed from every angle. It has been waiting a long time for suspects.",
            "Striped tape is strung across the way, renewed so often that it hangs like a curtain.",
          ]
        it:
          [
            Il caso,
            "Un robot di sicurezza ha transennato uno scheletro e lo fa fotografare da ogni angolazione. Aspetta da molto tempo dei sospettati.",
            "Un nastro a strisce sbarra il passaggio, rinnovato tante volte da sembrare una tenda.",
          ]
      - fits: machines
        meets: "maintenance-android 1d2+1"
        en:
          [
            Preventive Care,
            "Maintenance androids have run out of things to mend, and are fitting a hinge to a dead man's knee. They have noticed that the crew creaks a little.",
            "A dead rat has been polished, oiled and given an inspection sticker.",
          ]
        it:
          [
            Manutenzione preventiva,
            "Degli androidi di manutenzione, rimasti senza niente da riparare, montano una cerniera sul ginocchio di un morto. Hanno notato che scricchiolate un po'.",
            "Un topo morto è stato lucidato, oliato e munito del bollino di revisione.",
          ]
      - fits: machines trek
        meets: "technician 1, defense-robot 1"
        en:
          [
            Walking It Home,
            "A scrap dealer is leading a defense robot along by walking backward with a picture of its old commander over her face. She wants someone to tell her what is behind her.",
            "Heavy tread marks follow a line of bootprints that point the wrong way.",
          ]
        it:
          [
            Portarlo a casa,
            "Una rigattiera si tira dietro un robot da difesa camminando all'indietro, con la foto del suo vecchio comandante sulla faccia. Vorrebbe che qualcuno le dicesse che cos'ha alle spalle.",
            "Pesanti tracce di cingoli seguono una fila di orme che puntano dalla parte sbagliata.",
          ]
      - fits: machines trek
        meets: "cargo-android 1, worker-android 1d3"
        en:
          [
            On Strike,
            "A cargo android with a red rag on its clamp has called out the workforce, and is picketing the only way through. It wants its demands taken to a management that is long dead.",
            'The words "OIL AND DIGNITY" have been welded onto a placard in flawless lettering.',
          ]
        it:
          [
            In sciopero,
            "Un androide da carico con uno straccio rosso alla pinza ha proclamato lo sciopero, e il picchetto blocca l'unico passaggio. Vuole far arrivare le richieste a una direzione morta da tempo.",
            'Su un cartello è saldata, in caratteri impeccabili, la scritta "OLIO E DIGNITÀ".',
          ]
      - fits: machines
        meets: "disused-android 1, malfunctioning-robot 1d3"
        en:
          [
            Story Time,
            "A nursery android with half a face is telling a bedtime story to whatever twitching machinery it has managed to tuck in. It has lost the ending and wants one supplied.",
            "A lullaby carries through the walls, skipping back at the same line each time.",
          ]
        it:
          [
            La favola della sera,
            "Un androide da asilo, con mezza faccia, racconta una favola alla ferraglia sussultante che è riuscito a mettere a letto. Ha perso il finale e vuole che qualcuno gliene dia uno.",
            "Attraverso le pareti arriva una ninnananna, che si inceppa sempre allo stesso verso.",
          ]
      - fits: beasts trek
        meets: "predator 1"
        en:
          [
            The Snare,
            "A predator is chewing at a wire snare sunk deep in its foreleg, and dragging the stake behind it. It has not eaten for days.",
            "Three broad paw prints and a smear of blood repeat, with a thin furrow alongside.",
          ]
        it:
          [
            Il laccio,
            "Un predatore rosicchia il cappio d'acciaio che gli è affondato in una zampa, trascinandosi dietro il paletto. Non mangia da giorni.",
            "Si ripetono tre larghe impronte e una sbavatura di sangue, con un solco sottile accanto.",
          ]
      - fits: beasts trek
        meets: "arachnid-drone 1d2+1"
        en:
          [
            Groceries,
            "Arachnid drones are hauling a wrapped bundle back to their colony, and it has snagged. They want it home fresh, and it is mumbling about a reward.",
            "A single boot, still warm, lies at the start of a drag mark flanked by pinpoint tracks.",
          ]
        it:
          [
            La spesa,
            "Dei droni aracnidi trascinano verso la colonia un fagotto che si è impigliato. Vogliono portarlo a casa fresco, e il fagotto borbotta qualcosa su una ricompensa.",
            "Uno stivale ancora caldo segna l'inizio di una strisciata, fiancheggiata da orme a punta di spillo.",
          ]
      - fits: beasts
        meets: "arachnid-queen 1, arachnid-drone 2d6"
        en:
          [
            Moving the Nursery,
            "An arachnid queen is wedged in a doorway by her own egg sac, with her drones pushing from behind. She wants to reach somewhere warmer before the hatching.",
            "Leathery eggs have been dropped along the corridor, one every few steps, and the nearest is still wet.",
          ]
        it:
          [
            Il trasloco della covata,
            "Una regina aracnide è incastrata in una porta per colpa della sacca delle uova, con i droni che spingono da dietro. Vuole arrivare in un posto più caldo prima della schiusa.",
            "Lungo il corridoio ci sono uova coriacee, una ogni pochi passi, e la più vicina è ancora umida.",
          ]
      - fits: beasts trek
        meets: "chuvoid 1"
        en:
          [
            A Light in the Pod,
            "A chuvoid has spread across the way, with one pod shut and a lamp still shining inside it. The others are open and turn slowly toward anything warm.",
            "Buckles, buttons and a good wristwatch lie in a tidy pellet, among spines as long as a hand.",
          ]
        it:
          [
            Una luce nel baccello,
            "Un ciuvoide si è allargato sul passaggio, e in un baccello chiuso brilla ancora una torcia. Gli altri sono aperti e si girano piano verso tutto ciò che è caldo.",
            "Fibbie, bottoni e un buon orologio formano una pallottola compatta, tra spine lunghe un palmo.",
          ]
      - fits: beasts trek
        meets: "vermid 1d2+1"
        en:
          [
            Moulting,
            "Vermids are rubbing themselves against every sharp edge to split their old shells. They will need a large meal straight afterwards.",
            "A glossy, hollow husk with dozens of legs rocks beside a hole bored as neatly as a drain.",
          ]
        it:
          [
            La muta,
            "Dei vermidi si strofinano contro ogni spigolo per spaccare il vecchio guscio. Subito dopo avranno bisogno di un pasto abbondante.",
            "Una spoglia lucida e vuota, con decine di zampe, dondola accanto a un foro preciso come uno scarico.",
          ]
      - fits: beasts trek
        meets: "flying-alien 1"
        en:
          [
            The Mimic,
            "A leather-winged alien perches overhead, courting with every sound that it has ever heard, including someone's last words. It wants a new noise for its collection.",
            'A voice up ahead shouts "It''s right above you!" five times, in exactly the same way.',
          ]
        it:
          [
            L'imitatore,
            "Un alieno dalle ali di cuoio, appollaiato in alto, chiama una compagna ripetendo tutti i suoni che ha sentito, comprese le ultime parole di qualcuno. Vuole un rumore nuovo per il repertorio.",
            'Più avanti una voce grida "Ce l''hai sopra la testa!" cinque volte, sempre identica.',
          ]
      - fits: beasts trek
        meets: "nocturnal-creature 1d3+1"
        en:
          [
            Lights Out,
            "Huge-eyed creatures are heaped asleep in the darkest corner, and the crew's lamps have just woken them. They want the light gone.",
            "A lantern has been smashed and then buried, and soft grey fur is caught on the glass.",
          ]
        it:
          [
            Spegnete la luce,
            "Delle creature dagli occhi enormi dormivano ammucchiate nel punto più buio, e le vostre lampade le hanno appena svegliate. Vogliono che la luce sparisca.",
            "Una lanterna è stata fracassata e poi ricoperta, e sul vetro è rimasto del morbido pelo grigio.",
          ]
      - fits: beasts
        meets: "tentacled-alien 1"
        en:
          [
            The Jar,
            "A tentacled alien hangs from the ceiling, working at a jar of pickles with five arms. It has seen what thumbs can do, and wants the use of some.",
            "Lids and stoppers are scattered everywhere, each with a ring of sucker marks.",
          ]
        it:
          [
            Il barattolo,
            "Un alieno tentacolato pende dal soffitto e armeggia a cinque braccia con un barattolo di sottaceti. Ha visto che cosa sanno fare i pollici, e ne vuole in prestito un paio.",
            "Tappi e coperchi sono sparsi dappertutto, ciascuno con un cerchio di segni di ventose.",
          ]
      - fits: beasts trek
        meets: "hunter 1, nocturnal-creature 1d2+1"
        en:
          [
            Bait Wanted,
            "A trophy hunter crouches in a hide with her half-tamed pack, watching a bloodied tether. She is out of goats, and asks which of the crew runs fastest.",
            "A chewed rope trails past, and someone has smeared musk on everything at knee height.",
          ]
        it:
          [
            Cercasi esca,
            "Una cacciatrice di trofei, appostata con la sua muta mezza selvatica, fissa un paletto insanguinato. Ha finito le capre, e chiede chi di voi corre più forte.",
            "C'è una corda rosicchiata, e qualcuno ha spalmato di muschio animale ogni cosa all'altezza del ginocchio.",
          ]
      - fits: beasts trek
        meets: "mutant-creature 1"
        en:
          [
            Good Boy,
            "A swollen, venom-dripping animal waits beside a dead man, wearing a collar that it outgrew long ago. It has brought him a ball, and wants it thrown.",
            'A dented bowl with "Biscuit" painted on it has been licked until the metal corroded.',
          ]
        it:
          [
            "Bravo, bello",
            "Un animale gonfio sbava veleno su un collare ormai troppo stretto, accucciato accanto a un morto. Gli ha portato una palla e vuole che qualcuno la lanci.",
            'Una ciotola ammaccata con scritto "Briciola" è stata leccata fino a corrodere il metallo.',
          ]
      - fits: beasts trek
        meets: "krillik 1, predator 1"
        en:
          [
            Coming of Age,
            "A young krillik is circling a predator, from which she must pluck one whisker to be counted an adult. She needs a witness who will swear not to help.",
            "Clan signs are daubed in fresh ochre beside a set of great paw prints, with a child's toy left on top.",
          ]
        it:
          [
            La prova,
            "Una giovane krillik gira attorno a un predatore, a cui deve strappare un baffo per essere considerata adulta. Le serve un testimone che giuri di non aiutarla.",
            "Accanto a grosse impronte di zampe ci sono simboli di clan in ocra fresca, e sopra è posato un giocattolo.",
          ]
      - fits: uncanny beasts trek
        meets: "black-destroyer 1"
        en:
          [
            Playing Dumb,
            "A huge black cat lies washing itself, with a flight manual hastily pushed under one paw. It wants to be taken aboard a ship as a pet.",
            "A combination lock has been opened correctly, and there are claw marks on the dial.",
          ]
        it:
          [
            Il finto tonto,
            "Un enorme felino nero si lecca il pelo, con un manuale di volo nascosto in fretta sotto una zampa. Vuole farsi portare su una nave come animale da compagnia.",
            "Un lucchetto a combinazione è stato aperto con il numero giusto, e sulla rotella ci sono segni di artigli.",
          ]
      - fits: uncanny trek
        meets: "shadow 1"
        en:
          [
            Vacancy,
            "A shadow with nobody to cast it is trying out the walk of each of the crew in turn. Its owner died, and it wants another.",
            "A body lies in the full glare of the lamps and does not darken the ground on any side.",
          ]
        it:
          [
            Posto vacante,
            "Un'ombra che nessuno proietta prova a turno l'andatura di ognuno di voi. Il suo padrone è morto, e ne cerca un altro.",
            "Un cadavere giace in piena luce, eppure non scurisce il suolo da nessun lato.",
          ]
      - fits: uncanny trek
        meets: "interdimensional-explorer 1"
        en:
          [
            Nearly Home,
            "A traveller in a seamless suit greets the crew by name, and is upset to see one of them alive. She is trying to get back to her own universe and wants to compare histories.",
            "A coin lies on the ground, ordinary in every way except that the ruler on it is one of the crew.",
          ]
        it:
          [
            Quasi a casa,
            "Una viaggiatrice in una tuta senza cuciture vi saluta per nome, e resta turbata nel vedere vivo uno di voi. Cerca di tornare al proprio universo e vuole confrontare le date.",
            "Per terra c'è una moneta del tutto normale, salvo che il sovrano raffigurato è uno di voi.",
          ]
      - fits: uncanny trek
        meets: "elemental-being 1"
        en:
          [
            Guttering,
            "A figure of living flame is feeding itself the last slats of a packing crate, and has shrunk to the size of a child. It wants anything that burns.",
            "Bare footprints are melted into the ground, each a little smaller than the one before.",
          ]
        it:
          [
            Agli ultimi guizzi,
            "Una figura di fiamma viva si nutre delle ultime assi di una cassa, ed è ridotta alla statura di un bambino. Vuole qualunque cosa bruci.",
            "Nel suolo sono fuse orme di piedi nudi, ognuna un po' più piccola della precedente.",
          ]
      - fits: uncanny trek
        meets: "space-abyss-explorer 1, shadow 1d3"
        en:
          [
            Back from the Edge,
            "An explorer who went out past the last stars is walking steadily, and never looks at the darkness keeping step behind him. He wants to be told that there is nothing there.",
            "One line of bootprints passes here, edged with a frost that will not melt.",
          ]
        it:
          [
            Di ritorno dall'abisso,
            "Un esploratore che si è spinto oltre le ultime stelle cammina senza mai voltarsi verso il buio che gli tiene il passo. Vuole sentirsi dire che dietro di lui non c'è niente.",
            "Di qui passa una sola fila di orme, bordata da una brina che non si scioglie.",
          ]
      - fits: uncanny
        meets: "shadow 1d3+1"
        en:
          [
            The Last Minute,
            "Silhouettes burned onto the wall by an old blast are moving again, repeating the minute before it. They keep pointing at a door that they want someone to shut.",
            "A scorched wall has several clean, person-shaped gaps, with smudges leading away from them.",
          ]
        it:
          [
            L'ultimo minuto,
            "Le sagome che una vecchia esplosione ha stampato sul muro si muovono di nuovo, e ripetono il minuto che la precedette. Indicano con insistenza una porta, perché qualcuno la chiuda.",
            "Su una parete bruciata restano dei vuoti a forma di persona, da cui si allontanano strisciate di fuliggine.",
          ]
      - fits: uncanny
        meets: "tentacled-alien 1, technician 1d2+1"
        en:
          [
            The New Foreman,
            "A repair gang works happily at the end of a tentacle that enters each collar from behind. The alien speaks through its staff, and wants one more pair of hands to finish its transmitter.",
            'A work diary starts with "I" and, after one slimy page, says only "we".',
          ]
        it:
          [
            Il nuovo caposquadra,
            "Un alieno dirige una squadra di manutenzione felicissima, con un tentacolo infilato in ogni colletto. Parla per bocca del personale, e vuole altre due mani per finire il suo trasmettitore.",
            'Un diario dei lavori comincia con "io" e, dopo una pagina viscida, dice soltanto "noi".',
          ]
      - fits: uncanny trek
        meets: "space-explorer 1"
        en:
          [
            Nobody in the Suit,
            "An explorer is briskly taking readings, and there is only a skull behind her visor. She has not noticed, and wants to know why base has stopped answering.",
            "A cheerful hourly report comes over the radio, giving a date seventy years ago.",
          ]
        it:
          [
            Dentro la tuta,
            "Un'esploratrice prende misure di buona lena, e dietro la visiera ha soltanto un teschio. Non se n'è accorta, e vuole sapere perché la base non risponde più.",
            "Alla radio arriva un allegro rapporto orario, con una data di settant'anni fa.",
          ]
      - fits: uncanny trek
        meets: "interdimensional-explorer 1, mechanical-creature 1"
        en:
          [
            Scheduled for Removal,
            "An inspector from another dimension is marking out a cube of space, which his saw-armed beast will then cut free. He wants everything that is staying to step outside the string.",
            "A perfectly square piece of the view is missing, and a receipt is pinned to its edge.",
          ]
        it:
          [
            Da rimuovere,
            "Un ispettore di un'altra dimensione delimita un cubo di spazio, che la sua bestia meccanica dovrà poi segare via. Invita chi intende restare in questo universo a uscire dal recinto di spago.",
            "Al panorama manca un pezzo perfettamente quadrato, e sul bordo è spillata una ricevuta.",
          ]
      - fits: uncanny
        meets: "elemental-being 1, disused-android 1d3"
        en:
          [
            The Kept God,
            "A knot of living lightning hangs in a cage of copper wire, tended by an android priesthood that charges from it. It wants out, and its clergy wants it kept comfortable.",
            "Offerings of fuses and foil are laid along the wall, and they spark when anyone passes.",
          ]
        it:
          [
            Il dio in gabbia,
            "Un groviglio di fulmini vivi è sospeso in una gabbia di rame, accudito da un clero androide che ci si ricarica. Lui vuole uscire, il clero vuole che stia comodo.",
            "Lungo la parete sono disposte offerte di fusibili e stagnola, che scintillano al vostro passaggio.",
          ]
      - fits: uncanny science
        meets: "space-abyss-explorer 1, scientist 1"
        en:
          [
            Taking Soundings,
            "A diver in a black suit is about to be lowered into a puddle, and her assistant has already paid out two kilometres of line. They want more weight on the rope, because something has begun to pull.",
            "A taut cable runs along the floor, humming, and beaded with drops that show stars.",
          ]
        it:
          [
            Lo scandaglio,
            "Una palombara in tuta nera sta per calarsi in una pozzanghera, in cui il suo assistente ha già filato due chilometri di cima. Servono altre braccia, perché qualcosa ha cominciato a tirare.",
            "Sul pavimento vibra un cavo teso, imperlato di gocce in cui si vedono le stelle.",
          ]

  - key: space-encounters
    name: { en: Encounters in Space, it: Incontri nello spazio }
    icon: spaceship
    description:
      en: Roll for who is met as the ship leaves odd space, then roll their reaction.
      it: Tira per sapere chi si incontra all'uscita dallo spazio differenziale, poi tira la reazione.
    rows:
      - meets: "pirate-raider 1"
        en:
          [
            The Widow's Portion,
            "Pirate captain Sabra Tull is cutting open a stolen container, which turns out to hold forty thousand left shoes. Her crew is owed a payday, and she wants word of a better prize.",
          ]
        it:
          [
            La Parte della Vedova,
            "La capitana pirata Sabra Tull sta aprendo un container rubato, che si rivela pieno di quarantamila scarpe sinistre. Deve la paga alla ciurma e vuole notizie di una preda migliore.",
          ]
      - meets: "pirate-raider 1, fighter 1d2"
        en:
          [
            Commodore Lark's Insurance,
            "Self-styled Commodore Fenn Lark waits by the arrival lane with a fighter escort, selling policies against piracy. He wants a premium, or a testimonial.",
          ]
        it:
          [
            Le polizze del commodoro Lark,
            "Il sedicente commodoro Fenn Lark attende sulla rotta d'arrivo con una scorta di caccia, e vende polizze contro la pirateria. Vuole il premio, o almeno una buona recensione.",
          ]
      - meets: "patrol-cutter 1"
        en:
          [
            The Due Diligence,
            "Lieutenant Oona Prewitt's cutter is one inspection short of its monthly quota, with an hour to go. She wants to see a manifest, and does not much care whose.",
          ]
        it:
          [
            La Dovuta Diligenza,
            "Alla vedetta della tenente Oona Prewitt manca un'ispezione per la quota del mese, e resta un'ora. Vuole vedere un manifesto di bordo, non importa di chi.",
          ]
      - meets: "patrol-cutter 1, fighter 1d2"
        en:
          [
            Captain Ashgrove's Cordon,
            "Captain Idris Ashgrove and his fighter escort are sweeping the lane for a convict who left prison in a spacesuit. He wants every ship to turn slowly round and show what is clinging to it.",
          ]
        it:
          [
            Il cordone del capitano Ashgrove,
            "Il capitano Idris Ashgrove e la sua scorta di caccia setacciano la rotta in cerca di un detenuto evaso in tuta spaziale. Vuole che ogni nave ruoti piano su sé stessa e mostri che cos'ha aggrappato addosso.",
          ]
      - meets: "free-trader 1"
        en:
          [
            The Slightly Used,
            "Mother Quill is hailing all comers with a hold full of melons that will be ripe tomorrow and a weapon the day after. She wants to swap them for anything that keeps.",
          ]
        it:
          [
            La Quasi Nuova,
            "Mamma Quill chiama chiunque passi: ha la stiva piena di meloni che domani saranno maturi e dopodomani un'arma. Vuole barattarli con qualunque cosa si conservi.",
          ]
      - meets: "free-trader 1, courier 1"
        en:
          [
            The Honest Mistake,
            "Trader Joss Benedek is coasting with his lights off, while a bailiff's courier reads him a writ on every channel. He wants to sell his cargo for one credit and buy it back tomorrow.",
          ]
        it:
          [
            La Buona Fede,
            "Il mercante Joss Benedek procede a luci spente, mentre il corriere di un ufficiale giudiziario gli legge un pignoramento su tutti i canali. Vuole vendervi la merce per un credito e ricomprarla domani.",
          ]
      - meets: "fighter 1"
        en:
          [
            Ninety-Nine,
            "Dame Corisande Vey has ninety-nine victories painted on her fighter, and retires at midnight. She is looking for a hundredth, and might settle for a convincing surrender.",
          ]
        it:
          [
            Novantanove,
            "Dama Corisande Vey ha novantanove vittorie dipinte sul caccia e va in congedo a mezzanotte. Cerca la centesima, e potrebbe accontentarsi di una resa convincente.",
          ]
      - meets: "courier 1"
        en:
          [
            The Prompt Reply,
            "Tam Okonde has flown for four days on stimulants with a sealed pardon, and is now hailing asteroids. He wants to know which system this is, and whether it is still Thursday.",
          ]
        it:
          [
            La Pronta Risposta,
            "Tam Okonde vola da quattro giorni a forza di stimolanti con una grazia da recapitare, e ormai saluta gli asteroidi. Vuole sapere che sistema è questo, e se è ancora giovedì.",
          ]
      - meets: "miner 1d2+1"
        en:
          [
            The Gault Claim,
            "The Gault cousins have each harpooned the same platinum boulder and are towing it in different directions. Every one of them wants the crew to swear who got there first.",
          ]
        it:
          [
            La concessione dei Gault,
            "I cugini Gault hanno arpionato lo stesso masso di platino, e ognuno lo rimorchia in una direzione diversa. Ciascuno vuole che giuriate che è arrivato prima lui.",
          ]
      - meets: "yacht 1, fighter 1"
        en:
          [
            The Idle Thought,
            "Margravine Teodolinda Sarn is painting a nebula from her yacht, with a hired fighter to keep the view clear. She wants the crew's ship either out of the picture or a little to the left for six hours.",
          ]
        it:
          [
            La Dolce Inerzia,
            "La margravia Teodolinda Sarn dipinge una nebulosa dal suo yacht, con un caccia a nolo che le tiene sgombra la vista. Vuole la vostra nave fuori dal quadro, oppure un po' più a sinistra per sei ore.",
          ]
      - meets: "freighter 1"
        en:
          [
            The Patient Ox,
            "This freighter's autopilot has kept to the timetable ever since Captain Morrow died, and has been signing his name. It needs a living person to answer one question from the owners.",
          ]
        it:
          [
            Il Bue Paziente,
            "Da quando il capitano Morrow è morto, il pilota automatico di questo cargo rispetta gli orari e firma al posto suo. Gli serve una persona viva che risponda a una domanda degli armatori.",
          ]
      - meets: "explorer 1"
        en:
          [
            The Farther Still,
            "Captain Linnea Thorsk is nine years out and has just come home, with a hull patched in bone. She wants fresh fruit, and to know whether the company that owes her wages still exists.",
          ]
        it:
          [
            La Più Oltre,
            "La capitana Linnea Thorsk rientra dopo nove anni, con lo scafo rattoppato d'osso. Vuole frutta fresca, e sapere se la compagnia che le deve lo stipendio esiste ancora.",
          ]
      - meets: "racer 1d2+1"
        en:
          [
            The Cinder Cup,
            "Zuzu Marchetti leads the field by seconds, and the crew's ship has arrived exactly where the turning buoy ought to be. Every pilot in the race wants it to move, each in a different direction.",
          ]
        it:
          [
            La Coppa delle Ceneri,
            "Zuzu Marchetti è in testa per pochi secondi, e la vostra nave è sbucata proprio dove dovrebbe esserci la boa di virata. Tutti i piloti in gara vogliono che vi spostiate, ognuno da una parte diversa.",
          ]
      - meets: "passenger-cargo 1"
        en:
          [
            The Fresh Start,
            "Captain Ebbe Rask's settlers have been turned away from three ports, and are growing beans in the lifeboats. He wants the name of any world that will not ask for papers.",
          ]
        it:
          [
            La Vita Nuova,
            "I coloni del capitano Ebbe Rask sono stati respinti da tre porti e coltivano fagioli nelle scialuppe. Lui vuole il nome di un mondo qualsiasi dove non chiedano i documenti.",
          ]
      - meets: "star-kraken 1"
        en:
          [
            Old Knuckles,
            "The star kraken that pilots call Old Knuckles is turning an empty tanker over in its arms, and shaking it. It is drawn to warm reactors, and will follow the hottest thing in sight.",
          ]
        it:
          [
            Vecchie Nocche,
            "Il kraken stellare che i piloti chiamano Vecchie Nocche si rigira tra i tentacoli una cisterna vuota, e la scuote. Lo attirano i reattori accesi, e segue la cosa più calda che vede.",
          ]
      - meets: "star-leviathan 1"
        en:
          [
            The Dowager,
            "A star leviathan known as the Dowager basks with her vanes spread, trailing a century of harpoons. She is calling for her calf, on the same frequency as the crew's transponder.",
          ]
        it:
          [
            La Gran Dama,
            "Il leviatano stellare noto come la Gran Dama si scalda alla stella con le vele spiegate e un secolo di arpioni nei fianchi. Chiama il suo piccolo, sulla stessa frequenza del vostro transponder.",
          ]
