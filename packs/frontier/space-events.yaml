folder: happenings
entries:
  - key: ship-malfunctions
    name: { en: Ship Malfunctions, it: Malfunzionamenti della nave }
    icon: auto-repair
    description:
      en: Roll for why a module has stopped working.
      it: Tira per sapere perché un modulo ha smesso di funzionare.
    rows:
      - en:
          [
            Counterfeit Fuse,
            "The module's main fuse turns out to be a bolt, carefully painted. The box of spares came from the same stall.",
          ]
        it:
          [
            Fusibile falso,
            "Il fusibile principale del modulo si rivela un bullone dipinto con cura. La scatola dei ricambi viene dalla stessa bancarella.",
          ]
      - en:
          [
            A Warm Place to Nest,
            "A six-legged dock rat has shredded the module's wiring for bedding. She is still behind the panel, with nine young.",
          ]
        it:
          [
            Un nido al caldo,
            "Una pantegana a sei zampe si è fatta la cuccia con i cavi del modulo. È ancora dietro il pannello, con nove piccoli.",
          ]
      - en:
          [
            Licence Expired,
            "The module thanks the crew for trying it and locks itself. The firm that sold the renewals went under eleven years ago.",
          ]
        it:
          [
            Licenza scaduta,
            "Il modulo vi ringrazia per averlo provato e si blocca. La ditta che vendeva i rinnovi è fallita undici anni fa.",
          ]
      - en:
          [
            One Grain of Grit,
            "A crack like a pistol shot, and a short hiss as the hull seals itself. The grain has gone through three bulkheads, a mug and the module's control board.",
          ]
        it:
          [
            Un granello,
            "Uno schiocco come di pistola, poi il breve sibilo dello scafo che si sigilla. Il granello ha passato tre paratie, una tazza e la scheda di controllo del modulo.",
          ]
      - en:
          [
            Somebody's Stash,
            "Smoke pours from the module, smelling of good tobacco. Someone once hid forty cartons in its cooling duct and never came back for them.",
          ]
        it:
          [
            La scorta di qualcuno,
            "Dal modulo esce un fumo che sa di buon tabacco. Qualcuno ha nascosto quaranta stecche nel condotto di raffreddamento e non è mai tornato a prenderle.",
          ]
      - en:
          [
            The Missing Wrench,
            "That rattle has been there since the last refit, and now it ends in a blue flash. A wrench lies welded across the module's terminals, with the mechanic's name on the handle.",
          ]
        it:
          [
            La chiave perduta,
            "Quel tintinnio c'era dall'ultima revisione, e ora finisce in un lampo azzurro. Sui morsetti del modulo si è saldata una chiave inglese, con il nome del meccanico sul manico.",
          ]
      - en:
          [
            Wrong Century,
            "The module's clock has come out of the jump three hundred years fast. It declares itself overdue for servicing and refuses all orders.",
          ]
        it:
          [
            Secolo sbagliato,
            "L'orologio del modulo è uscito dal salto avanti di trecento anni. Sostiene di aver saltato troppe revisioni e rifiuta ogni comando.",
          ]
      - en:
          [
            Green Ice,
            "A pinhole in a coolant line has been weeping for weeks. The module's controls now sit inside a block of green ice as big as a bunk.",
          ]
        it:
          [
            Ghiaccio verde,
            "Un forellino nel circuito del refrigerante gocciola da settimane. Ora i comandi del modulo stanno dentro un blocco di ghiaccio verde grosso come una branda.",
          ]
      - en:
          [
            Gasket Mould,
            "Orange fur has eaten every rubber seal in the module. It came aboard on someone's boots, and the soles are going too.",
          ]
        it:
          [
            Muffa delle guarnizioni,
            "Una peluria arancione ha divorato tutte le guarnizioni del modulo. È salita a bordo sotto gli stivali di qualcuno, e anche le suole sono a buon punto.",
          ]
      - en:
          [
            Soup,
            "The gravity hiccups as the jump ends, and a full bowl of noodles sails down the corridor. It finds the only open junction box on the ship.",
          ]
        it:
          [
            Minestra,
            "A fine salto la gravità ha un singhiozzo, e una scodella piena attraversa in volo il corridoio. Centra l'unica scatola di derivazione aperta di tutta la nave.",
          ]
      - en:
          [
            A Temporary Repair,
            'The tape holding the module''s power coupling together lets go at last. On it is written "replace at next port", in three different hands.',
          ]
        it:
          [
            Riparazione provvisoria,
            'Il nastro che teneva insieme l''alimentazione del modulo alla fine cede. Sopra c''è scritto "sostituire al prossimo porto", in tre calligrafie diverse.',
          ]
      - en:
          [
            Mirror Image,
            "One part of the module has come back from odd space reversed, serial number and all. Its plugs no longer fit, and its screws turn the wrong way.",
          ]
        it:
          [
            Allo specchio,
            "Un pezzo del modulo è tornato dallo spazio differenziale rovesciato, numero di serie compreso. Le spine non entrano più e le viti girano al contrario.",
          ]
      - en:
          [
            Badly Fitted Tracker,
            "A tracking beacon, spliced into the module's supply by an amateur, has burned out and taken the circuit with it. Its last message left an hour ago.",
          ]
        it:
          [
            Localizzatore montato male,
            "Un localizzatore, collegato al modulo da un dilettante, si è bruciato portandosi dietro il circuito. L'ultimo messaggio è partito un'ora fa.",
          ]
      - en:
          [
            The Wrong Note,
            "The ship settles on a hum that makes everyone's teeth itch. One by one the module's mounting bolts unscrew themselves and roll away across the deck.",
          ]
        it:
          [
            La nota sbagliata,
            "La nave si assesta su un ronzio che fa prudere i denti. Uno dopo l'altro, i bulloni del modulo si svitano da soli e rotolano via sul ponte.",
          ]

  - key: space-anomalies
    name: { en: Space Anomalies, it: Anomalie spaziali }
    icon: vortex
    description:
      en: Roll for the hazard that awaits the ship as it leaves odd space. Saves and damage are the ship's.
      it: Tira per il pericolo che attende la nave all'uscita dallo spazio differenziale. Tiri salvezza e danni riguardano la nave.
    rows:
      - en:
          [
            Stellar Flare,
            "A loop of fire peels off the star, and the only shade is a tumbling rock six minutes away. The ship gets behind it with an [[/save eng]] or takes [[/damage d4 hull]].",
          ]
        it:
          [
            Brillamento,
            "Dalla stella si stacca un arco di fuoco, e l'unica ombra è quella di un macigno a sei minuti di volo. La nave lo raggiunge con un [[/save eng]] o subisce [[/damage d4 hull]].",
          ]
      - en:
          [
            Black Gravel,
            "Stones darker than soot are blotting out the stars ahead, a few at a time. A [[/save sys]] finds the gap between them, and failure means [[/damage d4 hull]].",
          ]
        it:
          [
            Ghiaia nera,
            "Sassi più scuri della fuliggine cancellano le stelle di prua, poche alla volta. Un [[/save sys]] trova il varco, altrimenti sono [[/damage d4 hull]].",
          ]
      - does: fuel -1
        en:
          [
            An Invisible Weight,
            "Every loose object aboard slides toward the same wall. Something the size of a plum and the mass of a moon is passing, and pulling clear burns 1 barrel of fuel.",
          ]
        it:
          [
            Un peso invisibile,
            "A bordo tutto ciò che non è fissato scivola verso la stessa parete. Sta passando un corpo grande come una prugna e pesante come una luna, e per sganciarsi si brucia 1 barile di carburante.",
          ]
      - en:
          [
            Leftover Minefield,
            "A recorded voice asks for the password of a navy disbanded sixty years ago, and counts down from thirty. Unless a [[/save sys]] fakes the answer, the last live mine deals [[/damage d6 hull]].",
          ]
        it:
          [
            Campo minato residuato,
            "Una voce registrata chiede la parola d'ordine di una flotta sciolta da sessant'anni e conta alla rovescia da trenta. Se un [[/save sys]] non falsifica la risposta, l'ultima mina attiva infligge [[/damage d6 hull]].",
          ]
      - does: hours 9
        en:
          [
            Slow Patch,
            "The stars turn blue and every broadcast rises to a squeak. The crossing takes one cup of tea aboard, while 9 hours pass outside.",
          ]
        it:
          [
            Sacca di tempo lento,
            "Le stelle virano al blu e ogni trasmissione diventa uno squittio. A bordo la traversata dura quanto una tazza di tè, ma fuori passano 9 ore.",
          ]
      - does: fatigue
        en:
          [
            Pulsar Beat,
            "A dead star's beam sweeps the ship every four seconds and sets off every alarm each time. They have to be silenced by hand all the way through, and each of the crew gains a fatigue.",
          ]
        it:
          [
            Battito di pulsar,
            "Il fascio di una stella morta investe la nave ogni quattro secondi e ogni volta fa scattare tutti gli allarmi. Vanno zittiti a mano per l'intero tragitto, e ognuno di voi accumula una fatica.",
          ]
      - en:
          [
            Splitting Comet,
            "A comet cracks in three just off the bow, jetting steam and slabs of ice as big as barns. Outrunning them takes an [[/save eng]], and being caught costs [[/damage d6 hull]].",
          ]
        it:
          [
            Cometa in frantumi,
            "Proprio davanti alla prua una cometa si spacca in tre, sputando vapore e lastre di ghiaccio grandi come fienili. Per distanziarle serve un [[/save eng]], e farsi raggiungere costa [[/damage d6 hull]].",
          ]
      - en:
          [
            Ion Storm,
            "Violet fire creeps along the aerials, and everyone's hair stands on end. A [[/save sys]] bleeds off the charge before it punches its own way out for [[/damage d4 hull]].",
          ]
        it:
          [
            Tempesta ionica,
            "Un fuoco viola striscia lungo le antenne e a tutti si rizzano i capelli. Un [[/save sys]] disperde la carica prima che si apra una strada da sé, con [[/damage d4 hull]].",
          ]
      - does: hours 4
        en:
          [
            Vacuum Barnacles,
            "The ship ploughs through a spawning cloud, and thousands of thumb-sized shells cement themselves over the ports and sensors. Going out with scrapers takes 4 hours.",
          ]
        it:
          [
            Cirripedi del vuoto,
            "La nave attraversa una nube di larve, e migliaia di gusci grossi come un pollice si cementano su oblò e sensori. Uscire a raschiarli richiede 4 ore.",
          ]
      - en:
          [
            Your Own Echo,
            "Odd space spits out a copy of the ship, ten seconds behind the times and on the same course. An [[/save eng]] gets out of its way, or it deals [[/damage d4 hull]] and fades, its crew still waving their arms.",
          ]
        it:
          [
            La vostra eco,
            "Lo spazio differenziale sputa una copia della nave, in ritardo di dieci secondi e sulla stessa rotta. Un [[/save eng]] la schiva, altrimenti infligge [[/damage d4 hull]] e svanisce con l'equipaggio che ancora si sbraccia.",
          ]
      - does: fuel -2
        en:
          [
            Beacon Adrift,
            "The approach beacon has slipped its orbit and is confidently guiding all traffic to nowhere. By the time the stars give it away, turning back costs 2 barrels of fuel.",
          ]
        it:
          [
            Radiofaro alla deriva,
            "Il radiofaro di avvicinamento ha perso l'orbita e guida con sicurezza tutto il traffico verso il nulla. Quando le stelle lo smentiscono, tornare indietro costa ormai 2 barili di carburante.",
          ]
      - en:
          [
            Snapped Skyhook,
            "Nine thousand kilometres of elevator cable are cartwheeling through the lane, with one car still attached. The ship times its dash with an [[/save eng]] or is lashed for [[/damage d4 hull]].",
          ]
        it:
          [
            Ascensore spezzato,
            "Novemila chilometri di cavo di un ascensore orbitale roteano sulla rotta, con una cabina ancora attaccata. La nave coglie l'attimo con un [[/save eng]] o prende una frustata da [[/damage d4 hull]].",
          ]
      - does: site wreck
        en:
          [
            Dead Water,
            "The drive note sags as the ship enters an eddy where a century of lost cargo circles. The current lets go after one lap, which passes within a rope's throw of a whole wreck, open for boarding.",
          ]
        it:
          [
            Acque morte,
            "Il motore cala di tono in un gorgo dove gira un secolo di merci perdute. La corrente vi lascia andare dopo un giro, che passa a un tiro di cima da un relitto intero, pronto da abbordare.",
          ]
      - en:
          [
            Refinery Fog,
            "A yellow cloud of dumped acid hangs across the approach, and the ship's name is already running down its side. A [[/save sys]] finds the shortest way out before the corrosion deals [[/damage d4 hull]].",
          ]
        it:
          [
            Nebbia di raffineria,
            "Una nube gialla di acidi di scarico sbarra la rotta, e il nome della nave sta già colando lungo la fiancata. Un [[/save sys]] trova l'uscita più vicina prima che la corrosione infligga [[/damage d4 hull]].",
          ]

  - key: distress-calls
    name: { en: Distress Calls, it: Chiamate di soccorso }
    icon: radar-dish
    description:
      en: Roll for who is calling, and what comes of answering.
      it: Tira per sapere chi chiama, e che cosa succede se si risponde.
    rows:
      - does: fuel -2
        en:
          [
            Dry Tanks,
            "Odile Brannock of the tug Second Helping trusted her fuel gauge, and is drifting starward with both her children aboard. She needs 2 barrels and can pay only with a favour, but she knows every dockmaster in the subsector.",
          ]
        it:
          [
            Serbatoi a secco,
            "Odile Brannock, del rimorchiatore Doppia Porzione, si è fidata dell'indicatore e va alla deriva verso la stella con i due figli. Le servono 2 barili di carburante e può ripagarvi solo con un favore, ma conosce ogni capitano di porto del sottosettore.",
          ]
      - does: site wreck
        en:
          [
            Thirty Years Late,
            "Purser Anselm Tuck calmly reports a small fire and asks for help at anyone's convenience. The recording is thirty years old, and leads to a wreck that nobody has claimed.",
          ]
        it:
          [
            Trent'anni di ritardo,
            "Il commissario di bordo Anselm Tuck segnala con calma un piccolo incendio e chiede aiuto, con comodo. La registrazione ha trent'anni e conduce a un relitto che nessuno ha rivendicato.",
          ]
      - meets: "pirate-raider 1"
        en:
          [
            The Same Cough Twice,
            "A boy called Pim says that the grown-ups won't wake up, and coughs in the same place each time he says it. Whoever follows the signal finds a speaker on a buoy, and a pirate raider warming its engines behind it.",
          ]
        it:
          [
            Lo stesso colpo di tosse,
            "Un bambino di nome Pim dice che i grandi non si svegliano, e ogni volta tossisce nello stesso punto. Chi segue il segnale trova un trasmettitore su una boa e, dietro, una nave pirata che scalda i motori.",
          ]
      - credits: 1500
        en:
          [
            Locked Out,
            "Baron Ilario Quench stepped outside to admire his yacht, and it no longer recognises his voice. He has forty minutes of air, and pays 1,500 credits to be let in and never hear of it again.",
          ]
        it:
          [
            Chiuso fuori,
            "Il barone Ilario Quench è uscito ad ammirare il suo yacht, che ora non ne riconosce più la voce. Ha quaranta minuti d'aria, e paga 1.500 crediti per rientrare e non sentirne parlare mai più.",
          ]
      - does: site station
        en:
          [
            Whisper from a Locker,
            "Nessa Okoro-Lind, a cook, is calling from inside a cupboard on a station that the charts mark as closed. She gives the docking code, and asks the crew not to use the doorbell.",
          ]
        it:
          [
            Un sussurro dalla dispensa,
            "La cuoca Nessa Okoro-Lind chiama da dentro un armadio, su una stazione che le carte danno per chiusa. Vi detta il codice di attracco e vi prega di non suonare il campanello.",
          ]
      - does: hours 8
        en:
          [
            Two Weeks Early,
            "Dov Harrake, alone with his wife on an ore barge, wants to know if anyone out there has ever delivered a baby. Helping takes 8 hours, and the girl is named after the crew's ship.",
          ]
        it:
          [
            Con due settimane di anticipo,
            "Dov Harrake, solo con la moglie su una chiatta mineraria, chiede se qualcuno in ascolto ha mai fatto nascere un bambino. Assisterli richiede 8 ore, e la piccola prende il nome della vostra nave.",
          ]
      - does: fuel 3
        en:
          [
            Too Heavy to Stop,
            "The tanker Ample Margin has lost half her braking thrust, and Captain Yeva Sorrel must shed weight or miss the system altogether. Anyone who matches speed and runs a hose across keeps 3 barrels of fuel.",
          ]
        it:
          [
            Troppo pesante per frenare,
            "La cisterna Ampio Margine ha perso metà della spinta frenante, e la capitana Yeva Sorrel deve alleggerirsi o mancherà l'intero sistema. Chi la affianca e collega un tubo si tiene 3 barili di carburante.",
          ]
      - meets: "officer 1, marine 1d3"
        en:
          [
            Put Off the Ship,
            "Commander Tullia Marsk and what is left of her guard have been in a lifeboat for five days, owing to what she calls a navigation exercise. Once aboard she admits to a mutiny, and asks how fast this ship can go.",
          ]
        it:
          [
            Sbarcata a forza,
            "La comandante Tullia Marsk è da cinque giorni in una scialuppa con quel che resta della sua scorta, per via di ciò che chiama un'esercitazione. Una volta a bordo ammette l'ammutinamento e chiede quanto corre la vostra nave.",
          ]
      - does: site ruin
        en:
          [
            The Door Closed,
            "Professor Emeric Vaun's students went into a ruin on a nearby moon while he stayed outside to label things. That was two days ago, and he will show anyone the entrance.",
          ]
        it:
          [
            La porta si è richiusa,
            "Gli studenti del professor Emeric Vaun sono entrati in una rovina su una luna vicina, mentre lui restava fuori a scrivere etichette. Sono passati due giorni, ed è pronto a mostrare l'ingresso a chiunque.",
          ]
      - meets: "vermid 1d3+1"
        en:
          [
            Scratching on the Roof,
            "Prospector Hob Tansy has drilled into a nest, and holds the microphone to his cabin wall so that the crew can hear it. The vermids are between him and any ship that lands.",
          ]
        it:
          [
            Graffi sul tetto,
            "Il cercatore Hob Tansy ha trivellato un nido, e appoggia il microfono alla parete della cabina per farvelo sentire. Tra lui e qualunque nave atterri ci sono i vermidi.",
          ]
      - does: site base
        en:
          [
            Relief Overdue,
            "Sergeant Ruda Kesk reports, as she has every day for six years, that her relief has not come and that she can no longer hold the base's lower doors. Today she adds the landing coordinates, against regulations.",
          ]
        it:
          [
            Il cambio non arriva,
            "La sergente Ruda Kesk comunica, come ogni giorno da sei anni, che il cambio non è arrivato e che le porte interne della base non reggeranno. Oggi, contro il regolamento, aggiunge le coordinate di atterraggio.",
          ]
      - item: modules/spirits
        count: "1d4"
        en:
          [
            Runaway Ferment,
            "Brother Calloway's cargo of plum mash has started fermenting again, and the abbey's freighter is bulging at the seams. Rescuers who help to vent the vats are blessed, and sent off with 1d4 tonnes of spirits.",
          ]
        it:
          [
            Fermentazione fuori controllo,
            "Il mosto di prugne di fratello Calloway ha ripreso a fermentare, e il cargo dell'abbazia si gonfia a vista d'occhio. Chi aiuta a sfiatare i tini riparte con una benedizione e 1d4 tonnellate di alcol.",
          ]
      - does: site trek
        en:
          [
            Down with the Mail,
            "Mail pilot Junia Ferrow has crashed on the nearest world with a broken leg and the quarter's payroll. There is nowhere to land close by, so reaching her means a trek across country.",
          ]
        it:
          [
            Precipitata con la posta,
            "La pilota postale Junia Ferrow è caduta sul mondo più vicino, con una gamba rotta e le paghe del trimestre. Nei dintorni non si può atterrare, e per raggiungerla serve una spedizione a piedi.",
          ]
      - credits: 800
        en:
          [
            Spinning Bus,
            "A jammed thruster has the shuttle Prudence turning end over end, and driver Malo Ibsen can barely be heard over thirty pilgrims. Docking takes an [[/save eng]], with [[/damage d4 hull]] on a failure. Either way the hat goes round, and comes back with 800 credits.",
          ]
        it:
          [
            Navetta in testacoda,
            "Un propulsore inceppato fa piroettare la navetta Prudenza, e la voce del pilota Malo Ibsen si perde tra quelle di trenta pellegrini. Per agganciarla serve un [[/save eng]], con [[/damage d4 hull]] se fallisce. In ogni caso la colletta vi frutta 800 crediti.",
          ]

  - key: space-advantages
    name: { en: Advantages in Space, it: Vantaggi nello spazio }
    icon: falling-star
    description:
      en: Roll for a lucky break as the ship leaves odd space.
      it: Tira per un colpo di fortuna all'uscita dallo spazio differenziale.
    rows:
      - does: fuel 2
        en:
          [
            Drop Tank,
            "A racer's discarded tank tumbles past, covered in sponsors' names. There are 2 barrels of fuel still in it.",
          ]
        it:
          [
            Serbatoio sganciato,
            "Vi rotola accanto il serbatoio di una nave da corsa, coperto di nomi di sponsor. Dentro ci sono ancora 2 barili di carburante.",
          ]
      - does: hull 1
        en:
          [
            Apprentice's Exam,
            "A shipyard school's tender needs a real dent for its final exam. A trembling student repairs 1 hull for nothing, while three examiners watch from outside.",
          ]
        it:
          [
            L'esame dell'apprendista,
            "Alla nave scuola di un cantiere serve un'ammaccatura vera per la prova finale. Un allievo tremante vi ripara gratis 1 punto di scafo, mentre tre esaminatori lo osservano da fuori.",
          ]
      - does: chart
        en:
          [
            Lonely Beacon Keeper,
            "Old Marguerite Oss has had nobody to talk to since the last supply run. In return for the gossip she reads out her own notes on a neighbouring star system, which goes on the chart.",
          ]
        it:
          [
            La guardiana del faro,
            "La vecchia Marguerite Oss non parla con nessuno dall'ultimo rifornimento. In cambio di due pettegolezzi vi legge i suoi appunti su un sistema stellare vicino, che finisce sulla vostra carta.",
          ]
      - credits: 500
        en:
          [
            "Right Place, Right Time",
            "The ship's cameras happen to catch two freighters scraping sides. An insurer is on the line within the minute, paying 500 credits for the recording.",
          ]
        it:
          [
            Testimoni per caso,
            "Le telecamere della nave riprendono due cargo che si strisciano le fiancate. Entro un minuto chiama un assicuratore, che paga 500 crediti per la registrazione.",
          ]
      - item: modules/textiles
        count: "2d6"
        en:
          [
            Lost Container,
            "A container has burst one corner and is trailing a kilometre of red cloth. Its owner's mark lapsed years ago, and 2d6 tonnes of textiles are still neatly baled.",
          ]
        it:
          [
            Container smarrito,
            "Un container con uno spigolo sfondato si tira dietro un chilometro di stoffa rossa. Il marchio del proprietario è scaduto da anni, e 2d6 tonnellate di tessili sono ancora ben imballate.",
          ]
      - does: fuel 1
        en:
          [
            Following Current,
            "The ship has come out in the wake of something far bigger, and was carried the last of the way. The gauge shows 1 barrel of fuel more than the sums allow.",
          ]
        it:
          [
            Corrente a favore,
            "La nave è finita nella scia di qualcosa di molto più grosso, che l'ha trascinata per l'ultimo tratto. L'indicatore segna 1 barile di carburante in più di quanto dicano i conti.",
          ]
      - does: rest
        en:
          [
            Noodle Barge,
            "A barge hung with lanterns pulls alongside and announces its ten-thousandth customer. Hot broth and a steam bath are on the house, and count as a short rest that restores HP.",
          ]
        it:
          [
            La chiatta del brodo,
            "Una chiatta carica di lanterne vi affianca e vi proclama suoi decimillesimi clienti. Brodo caldo e bagno di vapore sono offerti dalla casa, e valgono un riposo breve che ripristina i PF.",
          ]
      - item: equipment/vacuum-emergency-kit
        en:
          [
            Spacers' Shrine,
            'A saint welded out of exhaust pipes floats beside the lane, over a locker marked "take or leave". Today it holds a vacuum emergency kit.',
          ]
        it:
          [
            L'edicola degli spaziali,
            'Accanto alla rotta fluttua una santa fatta di tubi di scarico, sopra uno stipetto con scritto "prendi o lascia". Oggi contiene un kit di emergenza per vuoto.',
          ]
      - meets: "free-trader 1"
        en:
          [
            An Offer of Work,
            "Captain Bas Olivane of the free trader Fair Enough has signed two contracts for the same week, in opposite directions. He comes alongside to offer either one, and will waive his cut.",
          ]
        it:
          [
            Un'offerta di lavoro,
            "Bas Olivane, capitano del mercantile Affare Fatto, ha firmato due contratti per la stessa settimana in direzioni opposte. Vi affianca per cedervene uno a scelta, e rinuncia alla sua percentuale.",
          ]
      - item: modules/ores
        count: "1d4"
        en:
          [
            Split Boulder,
            "Two rocks collide in silence off the bow, and one opens like a nut on a core of bright metal. A net gathers 1d4 tonnes of ore.",
          ]
        it:
          [
            Macigno spaccato,
            "Due rocce si scontrano in silenzio davanti alla prua, e una si apre come una noce su un cuore di metallo lucido. Con una rete si raccolgono 1d4 tonnellate di minerali.",
          ]
      - does: chart
        en:
          [
            Homing Probe,
            "A pitted survey probe mistakes the ship for its mother and nuzzles up to the airlock. It unloads eighty years of work, which reveals a neighbouring star system.",
          ]
        it:
          [
            La sonda torna a casa,
            "Una sonda tutta butterata scambia la nave per quella che l'ha lanciata e si accuccia contro il portello. Scarica ottant'anni di rilievi, che rivelano un sistema stellare vicino.",
          ]
      - credits: 1000
        en:
          [
            Elopement,
            "A couple in a stolen family launch need a captain to marry them before their fathers catch up. They pay 1,000 credits for the short version.",
          ]
        it:
          [
            Fuga d'amore,
            "Due innamorati su una lancia rubata in famiglia cercano un capitano che li sposi prima che arrivino i padri. Pagano 1.000 crediti per la versione breve.",
          ]
      - does: hull 1
        en:
          [
            Cleaner Shoal,
            "Silver, hand-sized grazers settle on the ship to eat its rust, and pack the cracks with something harder. When they move on, 1 hull has been repaired.",
          ]
        it:
          [
            Banco di pulitori,
            "Creature argentee grandi come una mano si posano sulla nave a brucare la ruggine, e stuccano le crepe con qualcosa di più duro. Quando ripartono, 1 punto di scafo è riparato.",
          ]
      - does: fuel 3
        en:
          [
            Clerical Error,
            "A naval fuel drone greets the ship as the flagship Implacable and will not be corrected. It pumps 3 barrels of fuel aboard and wishes the admiral a pleasant war.",
          ]
        it:
          [
            Errore d'ufficio,
            "Un drone cisterna della flotta vi saluta come l'ammiraglia Implacabile e non sente ragioni. Vi pompa a bordo 3 barili di carburante e augura all'ammiraglio una buona guerra.",
          ]
