entries:
  - key: starter
    name: { en: Many Happy Returns, it: Cento di questi giorni }
    pages:
      - key: running-it
        name: { en: Running It, it: Come giocarla }
        en: |
          ## The story
          - The Widows' Fund pays Captain Gaspar Lund for life, and gets his station when he dies. He is 110.
          - Ninety widows and orphans are waiting for it. His thirty lodgers would have to go.
          - Ten years ago the lodgers froze him, with fifteen minutes to live.
          - They wake him for one minute a year, to prove that he has a pulse. **Six are left.**
          - Odile, the Fund's notary, is secretly his daughter. She wonders why he stopped writing.
          ## The evening
          - **Port.** Open **Home**, then **Jobs**. Read the brief as Odile, and press **Take**. At the ramp Bruna, the Fund's president, shows the crew a piece of her ceiling.
          - **Jump.** On the **Star map**, pick the job's star and press **Jump**. Skip any rolled event: play the undertaker's ship, from the job's notes.
          - **Station.** Press **Open the site**, then **The crew enters** for each room. Read the description aloud, and keep the note to yourself. Each room also rolls an event: skip any that does not suit. Let clues come easily. Rooms 2, 4 and 7 are talk. Rooms 3 and 5 are danger.
          - **Trouble.** **Add to a fight** brings in a room's occupants, and **They find it** offers its loot. Nobody here finishes off the fallen. Keep [Combat](rules/danger/combat) handy.
          - **Hub.** Save half an hour, and bring a timer.
          - **Return.** Pick the home star, press **Refuel** and **Load the fuel** if need be, jump back, tell Odile and press **Pay**. She pays for any report.
          ## How it ends
          - **One minute, one pulse.** The lodgers gain a year. The Fund cuts its pensions again, and Bruna remembers who signed.
          - **All six, or no pulse recorded.** The Fund takes the station. Thirty lodgers ask the crew for a lift, to anywhere.
          - **A new deed.** The Fund moves in now and the lodgers stay, but there is air for only ninety. Bruna makes the crew draw the thirty names left behind.
          - **Odile gets his last minutes**, here or in port. Her secret comes out and ruins her. Unless there is a new deed, the lodgers lose their home.
          Let any other plan work, and ask who pays for it.
        it: |
          ## La storia
          - La Cassa delle Vedove paga un vitalizio al capitano Gaspar Lund, e alla sua morte ne avrà la stazione. Lui ha 110 anni.
          - Novanta tra vedove e orfani aspettano di entrarci. I suoi trenta inquilini dovrebbero andarsene.
          - Dieci anni fa gli inquilini lo hanno congelato, quando gli restavano quindici minuti di vita.
          - Lo svegliano un minuto all'anno, per dimostrare che il cuore batte ancora. **Ne restano sei.**
          - Nessuno sa che Odile, notaia della Cassa, è sua figlia. Lei si chiede perché lui non scriva più.
          ## La serata
          - **Porto.** Apri la **Plancia**, poi **Lavori**. Leggi l'incarico con la voce di Odile e premi **Accetta**. Sulla rampa Bruna, presidente della Cassa, mostra all'equipaggio un pezzo del suo soffitto.
          - **Salto.** Sulla **Mappa stellare** scegli la stella del lavoro e premi **Salta**. Ignora l'eventuale evento tirato: gioca la nave del becchino, che trovi nelle note del lavoro.
          - **Stazione.** Premi **Apri il sito**, poi **L'equipaggio entra** a ogni stanza. Leggi la descrizione ad alta voce e tieni per te la nota. Ogni stanza tira anche un evento: ignora quelli fuori posto. Non lesinare gli indizi. Nelle stanze 2, 4 e 7 si parla. Nella 3 e nella 5 si rischia.
          - **Guai.** **Aggiungi allo scontro** schiera gli occupanti di una stanza, e **Lo trovano** ne offre il bottino. Qui nessuno infierisce sui caduti. Tieni sottomano [Combattimento](rules/danger/combat).
          - **Mozzo.** Riservagli mezz'ora, e procurati un cronometro.
          - **Ritorno.** Scegli la stella di casa, se serve premi **Rifornisci** e **Imbarca il carburante**, salta, lascia che riferiscano a Odile e premi **Paga**. Lei paga qualunque sia il rapporto.
          ## Come finisce
          - **Un minuto, un battito.** Gli inquilini guadagnano un anno. La Cassa taglia ancora le pensioni, e Bruna ricorda chi ha firmato.
          - **Tutti e sei, o nessun battito registrato.** La Cassa prende la stazione. Trenta inquilini chiedono un passaggio, per dove capita.
          - **Un nuovo atto.** La Cassa entra subito e gli inquilini restano, ma l'aria basta per novanta. Bruna fa estrarre all'equipaggio i trenta nomi da lasciare a terra.
          - **Gli ultimi minuti vanno a Odile**, qui o in porto. Il suo segreto viene a galla e la rovina. Senza un nuovo atto, gli inquilini perdono la casa.
          Lascia che anche ogni altro piano riesca, e chiediti chi ne fa le spese.
        data:
          patron:
            name: { en: Odile Ferrant, it: Odile Ferrant }
            face: human-5
            scores: smuggler
            role:
              en: "Serves as notary to the Dock Widows' Fund, and is still apologising for one contract thirty years on."
              it: "Fa la notaia per la Cassa delle Vedove del Porto, e dopo trent'anni si scusa ancora per un contratto."
            manner:
              en: "Lifts her eyepatch to read small print, and rubber-stamps something whenever a feeling comes on."
              it: "Solleva la benda dall'occhio per leggere le clausole, e timbra qualcosa ogni volta che sta per commuoversi."
            motive:
              en: "Wants someone to look Captain Lund in the face, and tell her how he seemed."
              it: "Vuole che qualcuno guardi in faccia il capitano Lund, e le dica come l'ha trovato."
            secret:
              en: "Is Lund's daughter, bought him a comfortable old age with the widows' money, and has not dared to visit since."
              it: "È la figlia di Lund, gli ha comprato una vecchiaia serena con i soldi delle vedove, e da allora non osa andarlo a trovare."
          faction:
            name: { en: "Dock Widows' Fund", it: Cassa delle Vedove del Porto }
            kind: { en: Mutual aid society, it: Società di mutuo soccorso }
            about:
              en: "Every docker pays in a credit a shift, and no crane moves if the widows say so. Thirty years ago they bought a station from a man of eighty with a bad cough, for a monthly sum until his death. They have now paid for it three times."
              it: "Ogni portuale versa un credito a turno, e se le vedove dicono di no non si muove una gru. Trent'anni fa hanno comprato la nuda proprietà di una stazione da un ottantenne con una brutta tosse, in cambio di un vitalizio. Ormai l'hanno pagata tre volte."
            goal:
              en: "Get ninety widows and orphans out of a condemned hostel, whoever has to make room."
              it: "Portare via novanta tra vedove e orfani da un ospizio pericolante, a chiunque tocchi fare posto."
            steps:
              - en: "Pensions are cut by a third, and the hostel's heating goes off at noon."
                it: "Le pensioni calano di un terzo, e all'ospizio il riscaldamento si spegne a mezzogiorno."
              - en: "An auditor wheels thirty years of accounts out of the notary's office."
                it: "Un revisore porta via in carriola trent'anni di conti dallo studio della notaia."
              - en: "A staircase falls in at the hostel, and every crane stops for the funeral."
                it: "All'ospizio crolla una scala, e tutte le gru si fermano per il funerale."
              - en: "Wedding rings are pawned by the bucket, to buy an old ore barge."
                it: "Le fedi finiscono al banco dei pegni a secchiate, per comprare una vecchia chiatta mineraria."
              - en: "Dockers weld bunks into the barge by day, and drill with crowbars by night."
                it: "Di giorno i portuali saldano brande nella chiatta, di notte si addestrano con i piedi di porco."
              - en: "The barge unloads at Long Afternoon, and anyone who is not on the list rides it back."
                it: "La chiatta scarica a Lungo Pomeriggio, e riparte con chiunque non sia sulla lista."
            leader:
              name: { en: Bruna Adeyo, it: Bruna Adeyo }
              face: human-1
              scores: guard
              role:
                en: "Drives a crane by day, and presides over the Fund from a room that she shares with eleven others."
                it: "Di giorno manovra una gru, e presiede la Cassa da una stanza che divide con altre undici persone."
              manner:
                en: "Carries a piece of the hostel's ceiling in her handbag, and has people hold it while she talks."
                it: "Tiene in borsetta un pezzo del soffitto dell'ospizio, e lo dà da reggere a chi la ascolta."
              motive:
                en: "Wants her son asleep under a sound roof, since that piece landed on his pillow."
                it: "Vuole che suo figlio dorma sotto un tetto sano, da quando quel pezzo gli è caduto sul cuscino."
              secret:
                en: "Knows that Lund has lodgers, and has told the members that he lives alone."
                it: "Sa che Lund ha degli inquilini, e alle socie ha raccontato che vive da solo."
          job:
            title: { en: Many Happy Returns, it: Cento di questi giorni }
            brief:
              en: >-
                "Thirty years ago, on my advice, the Widows' Fund bought a station called Long Afternoon. We pay Captain Lund every month, and move in when he dies. He is turning a hundred and ten. Once a year we check. This cuff works on his wrist alone, and needs one minute to record a pulse: no pulse, and the place is ours. My inspectors keep coming back drunk, without having met him, so you will put it on him yourselves. You will also give him this pear cake. It is customary. Keep it level, and do not read the card."
              it: >-
                «Trent'anni fa, su mio consiglio, la Cassa delle Vedove ha comprato una stazione, Lungo Pomeriggio. Paghiamo il capitano Lund ogni mese, ed entriamo quando muore. Sta per compiere centodieci anni. Una volta all'anno controlliamo. Questo bracciale funziona solo al suo polso, e in un minuto registra il battito: niente battito, e la stazione è nostra. I miei ispettori tornano sempre ubriachi e senza averlo visto, quindi glielo metterete voi. Gli darete anche questa torta di pere. È la prassi. Tenetela dritta, e non leggete il biglietto.»
            twist:
              en: >-
                Lund lies in a stasis casket in the hub, with six minutes to live. His thirty lodgers wake him for one minute a year to satisfy the cuff, and buy their air filters with the Fund's payments. Every minute saved is another year of home for them, and another year in a collapsing hostel for ninety widows and orphans. Nobody has asked Lund. The card in the cake box reads: "Ten years without a letter, Papa. Have I done something? Didi."
              it: >-
                Lund giace in una capsula di stasi nel mozzo, e gli restano sei minuti di vita. I suoi trenta inquilini lo svegliano un minuto all'anno per accontentare il bracciale, e con il vitalizio comprano i filtri dell'aria. Ogni minuto risparmiato è un altro anno di casa per loro, e un altro anno in un ospizio che crolla per novanta tra vedove e orfani. A Lund nessuno ha chiesto niente. Il biglietto nella scatola della torta dice: «Dieci anni senza una lettera, papà. Ti ho fatto qualcosa? Didi».
            notes:
              en: >-
                After the outward jump, the trader Due Course bars the way. Mr Pym, undertaker, bought the rights to Lund's funeral and has waited here ten years with a hold full of black crepe. In a whisper, he demands the cuff. TALK: a slice of cake, or a promise to call him first, wins him over. He confides that the station's hub is freezing, and warms up for one minute a year. PAY: 200 credits, towards the wreath. RUN: click ENG on the ship's sheet. They get by either way, but a failed save lets him fire once. FIGHT: hull works as HP, and INT as STR. His turret is worn out, so mark each shot impaired (d4). He gives up when hit, or after his second shot. Warn the players first that repairs cost a fortune. This once, Fenn mends the ship at the station for nothing: reset its numbers and Effects by hand.
              it: >-
                Dopo il salto di andata, il mercantile A Tempo Debito sbarra la strada. Il signor Pym, becchino, ha comprato l'esclusiva sul funerale di Lund e aspetta da dieci anni con la stiva piena di crespo nero. Sottovoce, pretende il bracciale. PARLARE: basta una fetta di torta, o la promessa di avvisarlo per primo. Confida che il mozzo della stazione è gelido, e si scalda un minuto all'anno. PAGARE: 200 crediti, per la corona. FUGGIRE: clicca MOT sulla scheda della nave. Passano comunque, ma se il tiro fallisce lui spara una volta. COMBATTERE: lo scafo vale come i PF, INT come FOR. La sua torretta è logora: segna ogni colpo come compromesso (d4). Rinuncia appena è colpito, o dopo il secondo sparo. Avverti prima che le riparazioni costano una fortuna. Per stavolta Fenn ripara la nave gratis alla stazione: ripristina a mano punteggi ed Effetti.
            foes: [{ who: free-trader, count: 1 }]
          site:
            name: { en: Long Afternoon, it: Lungo Pomeriggio }
            origin:
              en: "A fuel stop that Captain Lund won at cards. He planted pear trees in it, and never asked a stranded traveller to leave."
              it: "Uno scalo di rifornimento che il capitano Lund vinse a carte. Ci piantò dei peri, e non mandò mai via un viaggiatore rimasto a piedi."
            purpose:
              en: "Thirty lodgers live here, and once a year they throw a birthday party to keep an inspector away from the hub. They are frightened, hospitable and very bad at lying."
              it: "Ci vivono trenta inquilini, che una volta all'anno danno una festa di compleanno per tenere un ispettore lontano dal mozzo. Sono spaventati, ospitali e pessimi bugiardi."
            feature:
              en: "The lamps have been stuck at four in the afternoon for years. One side of the ring is warm and crowded, and the other has been left to freeze to save power."
              it: "Da anni le lampade sono ferme alle quattro del pomeriggio. Un lato dell'anello è caldo e affollato, l'altro è lasciato al gelo per risparmiare corrente."
            encounters:
              - name: { en: The Photographer, it: Il fotografo }
                doing:
                  en: "A one-wheeled robot wants everyone to squeeze in and smile. If they do, it shows its album: nine birthdays, with the same drip of gravy a little further down the captain's tie in each."
                  it: "Un robot su una ruota vuole che tutti si stringano e sorridano. Se lo accontentano mostra l'album: nove compleanni, e in ognuno la stessa goccia di sugo un po' più in basso sulla cravatta del capitano."
                clue:
                  en: "A flash goes off round the curve, and a tinny voice asks for one more."
                  it: "Oltre la curva scatta un lampo, e una voce metallica chiede un'altra posa."
                members: [{ who: surveillance-robot, count: 1 }]
              - name: { en: The Stowaway, it: La clandestina }
                doing:
                  en: "Widow Amsel, 78, came in the crew's own ship to measure for curtains. She has paid in for forty years, and has just found somebody's cot in the cabin that she was promised. She asks the crew what she should do."
                  it: "La vedova Amsel, 78 anni, si è nascosta sulla nave dell'equipaggio per venire a prendere le misure delle tende. Versa la quota da quarant'anni, e nella cabina che le hanno promesso ha appena trovato una culla. Chiede all'equipaggio che cosa deve fare."
                clue:
                  en: "A swatch of flowered cloth is pinned beside a porthole."
                  it: "Accanto a un oblò è appuntato un campione di stoffa a fiori."
                members: [{ who: technician, count: 1 }]
              - name: { en: "Last Year's Inspector", it: "L'ispettore dell'anno scorso" }
                doing:
                  en: "Corvin posted his report and stayed, for love of the cook. He tries to hide behind a coat. For a promise not to mention him, he tells what the three levers in the Air Plant (6) do."
                  it: "Corvin ha spedito il rapporto ed è rimasto, per amore della cuoca. Prova a nascondersi dietro un cappotto. Se gli si promette di non nominarlo, spiega a che servono le tre leve della Centrale dell'aria (6)."
                clue:
                  en: "A briefcase with the Fund's crest has been planted with parsley."
                  it: "In una valigetta con lo stemma della Cassa cresce del prezzemolo."
                members: [{ who: smuggler, count: 1 }]
              - name: { en: The Bosun, it: Il Nostromo }
                doing:
                  en: "The captain's many-armed pet drops from a vent and begins to unscrew the cuff. It will swap for anything more complicated. Shown the cake, it sets off for the hub, and waits for the crew to follow."
                  it: "La bestiola del capitano, tutta tentacoli, cala da una presa d'aria e comincia a svitare il bracciale. Lo molla in cambio di qualsiasi oggetto più complicato. Se vede la torta si avvia verso il mozzo, e aspetta che la seguano."
                clue:
                  en: "A door handle lies in pieces, sorted by size and slightly damp."
                  it: "Una maniglia giace smontata, con i pezzi in ordine di grandezza e un po' umidi."
                members: [{ who: tentacled-alien, count: 1 }]
              - name: { en: "Mr Pym's Apprentice", it: "L'apprendista del signor Pym" }
                doing:
                  en: "Lisk has slipped aboard with a tape measure, and sizes up the crew out of habit. She offers 500 credits if the cuff goes home blank. She has had no wages since she was hired, and runs from any weapon."
                  it: "Lisk si è intrufolata con un metro da sarta, e per abitudine prende le misure all'equipaggio. Offre 500 crediti perché il bracciale torni a casa vuoto. Non vede una paga da quando l'hanno assunta, e scappa davanti a qualsiasi arma."
                clue:
                  en: "A thread of black crepe hangs from a ventilation grille."
                  it: "Da una griglia di aerazione pende un filo di crespo nero."
                members: [{ who: thief, count: 1 }]
              - name: { en: The Odd-Job Android, it: "L'androide tuttofare" }
                doing:
                  en: "It trundles by, reciting its faults: leak in the Cold Spoke, ten years overdue, captain, ten years overdue. It opens any hatch reported as jammed, and will carry a cake perfectly level."
                  it: "Passa sui cingoli recitando i guasti: perdita nel Raggio freddo, in sospeso da dieci anni, capitano, in sospeso da dieci anni. Apre ogni portello segnalato come bloccato, e sa portare una torta perfettamente dritta."
                clue:
                  en: "Narrow tread marks run through the confetti."
                  it: "Due stretti solchi di cingoli attraversano i coriandoli."
                members: [{ who: maintenance-android, count: 1 }]
            rooms:
              - name: { en: Airlock, it: Camera stagna }
                look:
                  en: "The hatch opens on golden light and a banner: HAPPY 100TH, CAPTAIN. Just past the sill the floor slides by, turning with the ring, and a thin man in a paper hat walks on the spot to stay level with you."
                  it: "Il portello si apre su una luce dorata e uno striscione: AUGURI PER I 100 ANNI, CAPITANO. Appena oltre la soglia il pavimento scorre, girando con l'anello, e un uomo magro con un cappellino di carta cammina sul posto per restarvi di fronte."
                detail:
                  en: "One way, bunting leads towards an accordion and the smell of onions. The other way is a frosted door marked NOTHING IN HERE. Who is carrying the cake?"
                  it: "Da una parte i festoni portano verso una fisarmonica e un odore di cipolle. Dall'altra c'è una porta coperta di brina, con scritto QUI NON C'È NIENTE. Chi di voi porta la torta?"
                note:
                  en: "The bunting leads to the Mess (2), and the unlocked door to the Workshop (3). Teach saves here: roll a d20, and pass on the score or less. Ask for one only when there is a risk, and let a sensible plan, such as passing the cake across, skip it."
                  it: "I festoni portano alla Mensa (2), la porta, che non è chiusa a chiave, all'Officina (3). Qui insegna i tiri salvezza: si tira un d20, e si riesce con un risultato pari o inferiore al punteggio. Chiedine uno solo se c'è un rischio, e lascia che un piano sensato, come passarsi la torta, lo eviti."
                hazard:
                  en: "Whoever steps across with the cake makes a [[/save dex]]. On a failure it lands on its side, still edible, and the card falls open: 'Ten years without a letter, Papa. Have I done something? Didi.'"
                  it: "Chi varca la soglia con la torta fa un [[/save dex]]. Se fallisce, la torta atterra su un fianco, ancora mangiabile, e il biglietto si apre: «Dieci anni senza una lettera, papà. Ti ho fatto qualcosa? Didi»."
                occupants:
                  name: { en: "Fenn, the mechanic", it: "Fenn, il meccanico" }
                  doing:
                    en: "He says that the captain is napping, and offers to take the cuff to him while the crew eats. If they agree, it comes back in an hour with a true pulse and frost on the strap, and one minute is gone. Pressed for a visit, he suggests the Captain's Cabin (8), from the doorway. He touches his hat whenever he lies."
                    it: "Dice che il capitano sta riposando, e si offre di portargli il bracciale mentre l'equipaggio mangia. Se accettano, lo riporta dopo un'ora con un battito autentico e la brina sul cinturino, e un minuto se n'è andato. Se insistono per vederlo propone la Cabina del capitano (8), ma dalla soglia. A ogni bugia si tocca il cappellino."
                  members: [{ who: technician, count: 1 }]
              - name: { en: Mess, it: Mensa }
                look:
                  en: "Two dozen people cheer, a little too promptly. Their party clothes have been let out, taken in and darned for years. Every plate is nearly empty except the ones laid for you."
                  it: "Due dozzine di persone vi acclamano, un po' troppo a tempo. Hanno abiti della festa allargati, ristretti e rammendati per anni. Tutti i piatti sono quasi vuoti, tranne quelli apparecchiati per voi."
                detail:
                  en: "Fifteen candles stand on a shelf, nine burnt and six new. Under it a small girl, pinned into a yellow dress, is practising one line: 'Make a wish, Captain.'"
                  it: "Su una mensola ci sono quindici candeline, nove consumate e sei nuove. Lì sotto una bambina, in un vestito giallo tenuto su con gli spilli, ripassa una sola battuta: «Esprimi un desiderio, capitano»."
                note:
                  en: "Each candle is one of Lund's minutes. The lodgers restage the same party so that he will not notice the years. Pia, 6, proudly tells anyone that she is the fifth girl to wear the dress, and that the password for the Carpeted Spoke (7) is 'seconds, please'. Talk needs no roll: give a true answer to anyone who is kind or sharp."
                  it: "Ogni candelina è un minuto di Lund. Gli inquilini rimettono in scena la stessa festa perché lui non si accorga degli anni. Pia, 6 anni, racconta fiera di essere la quinta bambina a portare quel vestito, e che la parola d'ordine per il Raggio della passatoia (7) è «il bis, per favore». Per parlare non si tira: dai una risposta vera a chi è gentile o acuto."
                hazard:
                  en: "Whoever joins the toasts in pear brandy makes a [[/save str]]. On a failure, they answer the cook's next question truthfully. On a pass, she answers theirs."
                  it: "Chi si unisce ai brindisi con l'acquavite di pere fa un [[/save str]]. Se fallisce, risponde con sincerità alla prossima domanda della cuoca. Se riesce, tocca a lei rispondere."
                find:
                  text:
                    en: "The inspector's usual envelope, under a napkin, with most of the lodgers' savings in it"
                    it: "La solita busta per l'ispettore, sotto un tovagliolo, con quasi tutti i risparmi degli inquilini"
                  credits: 300
                occupants:
                  name: { en: "Halima, the cook", it: "Halima, la cuoca" }
                  doing:
                    en: "She fills glasses, and points out who came here how: the deserter, the twins left in a lifeboat, herself with a price on her head. None has papers for any other port. She wants to know what the crew will report."
                    it: "Riempie i bicchieri e racconta come ciascuno è arrivato: il disertore, i gemelli lasciati in una scialuppa, lei stessa con una taglia sulla testa. Nessuno ha documenti buoni per un altro porto. Vuole sapere che cosa riferirà l'equipaggio."
                  members: [{ who: pirate, count: 1 }]
              - name: { en: Workshop, it: Officina }
                look:
                  en: "Your breath smokes. Two old men in identical cardigans sit on a bench in the dark, with mop heads for beards. One has half a face. Each is holding a length of pipe like a walking stick."
                  it: "Il fiato si condensa. Due vecchi con lo stesso cardigan siedono al buio su una panca, con uno straccio per barba. Uno ha mezza faccia. Entrambi stringono un pezzo di tubo come un bastone da passeggio."
                detail:
                  en: "Eleven rubber wrists hang over the bench, each tagged FAILED. A thick cable runs past a charging socket and up a narrow shaft. The cuff beeps, and both heads turn."
                  it: "Sopra la panca pendono undici polsi di gomma, ognuno con il cartellino FALLITO. Un grosso cavo passa accanto a una presa di ricarica e sale in un pozzo stretto. Il bracciale fa bip, e le due teste si girano."
                note:
                  en: "Fenn built these to fool the cuff. Teach a fight: press Add to a fight, then Start a fight. Whoever passes a DEX save acts before the foes. Attacks always hit: damage less armor comes off HP, then off STR, with a save to stay standing. Against a crew of two or three, the second android only sings. One that fails morale sits back down. If the crew never comes here and wants a fight, send the pair to the Orchard (4)."
                  it: "Fenn li ha costruiti per ingannare il bracciale. Insegna lo scontro: premi Aggiungi allo scontro, poi Inizia lo scontro. Chi supera un tiro salvezza su DES agisce prima dei nemici. Gli attacchi colpiscono sempre: il danno meno l'armatura si toglie dai PF, poi dalla FOR, con un tiro salvezza per restare in piedi. Contro due o tre personaggi, il secondo androide si limita a cantare. Quello che fallisce il morale torna a sedersi. Se l'equipaggio non passa di qui e ha voglia di battersi, manda i due nel Frutteto (4)."
                find:
                  text:
                    en: "A stun baton under the bench, tagged FOR WHEN THEY GET UP"
                    it: "Un bastone stordente sotto la panca, con il cartellino PER QUANDO SI ALZANO"
                  item: equipment/stun-baton
                  count: 1
                occupants:
                  name: { en: Gaspar One and Gaspar Two, it: Gaspar Uno e Gaspar Due }
                  doing:
                    en: "They want the cuff's battery, and shuffle after it, swinging and saying 'Never felt better'. Any other battery stops them, and so does being led to the socket. They leave the fallen alone, and Fenn runs in to stabilise anyone with critical damage."
                    it: "Vogliono la batteria del bracciale, e le arrancano dietro menando colpi e ripetendo «Mai stato meglio». Li ferma qualsiasi altra batteria, oppure basta attirarli alla presa. Lasciano stare i caduti, e Fenn accorre a stabilizzare chi subisce un danno critico."
                  members: [{ who: disused-android, count: 2 }]
              - name: { en: Orchard, it: Frutteto }
                look:
                  en: "Pear trees climb the curve of the floor, with hammocks between them and sprinklers overhead. One enormous nightshirt is drying on a line. A red stair carpet leads up into a narrow corridor."
                  it: "I peri risalgono la curva del pavimento, con le amache tra i tronchi e gli irrigatori in alto. Su un filo asciuga un'enorme camicia da notte. Una passatoia rossa sale in un corridoio stretto."
                detail:
                  en: "A child's height is notched into the oldest trunk: DIDI 5, DIDI 8, DIDI 12. Next to it she has carved herself, with an eyepatch. The captain's deckchair stands nearby, and a branch has grown through it."
                  it: "Sul tronco più vecchio è incisa la statura di una bambina: DIDI 5, DIDI 8, DIDI 12. Accanto si è intagliata un ritratto, con una benda sull'occhio. Poco più in là c'è la sdraio del capitano, e un ramo ci è cresciuto attraverso."
                note:
                  en: "The lodgers know that Didi is the captain's daughter, but have no idea that she is Odile. Let the players work it out. The nightshirt is Dov's, from the Carpeted Spoke (7), and he will leave his post to save it from rain. Teach the short rest here: ten quiet minutes and some water restore all HP, though no STR."
                  it: "Gli inquilini sanno che Didi è la figlia del capitano, ma non immaginano che sia Odile. Lascia che i giocatori ci arrivino da soli. La camicia è di Dov, che sta nel Raggio della passatoia (7) e lascerebbe il posto per salvarla dalla pioggia. Qui insegna il riposo breve: dieci minuti di calma e un po' d'acqua ridanno tutti i PF, ma non la FOR."
                find:
                  text:
                    en: "Dried pears on a string, with a sign that says HELP YOURSELF"
                    it: "Pere secche infilate su uno spago, con il cartello SERVITEVI"
                  item: equipment/rations
                  count: 3
              - name: { en: Cold Spoke, it: Raggio freddo }
                look:
                  en: "An iced ladder follows the cable up a shaft no wider than your shoulders. You weigh less with every rung. Halfway up, a split pipe knocks three times and spits white vapour across the way."
                  it: "Una scaletta ghiacciata segue il cavo su per un pozzo largo quanto le vostre spalle. A ogni piolo pesate meno. A metà strada un tubo spaccato batte tre colpi e sputa vapore bianco sul passaggio."
                detail:
                  en: "The pipe is stencilled STASIS COOLANT, PUMP IN AIR PLANT. Beyond it, coloured light shows round the edge of a hatch."
                  it: "Sul tubo è stampigliato REFRIGERANTE PER STASI, POMPA IN CENTRALE DELL'ARIA. Più su, dai bordi di un portello filtrano luci colorate."
                note:
                  en: "This is the quick, unguarded way, and it comes out behind the doctor. Teach hazards: show the danger first, and roll only if they chance it. Counting the knocks enhances the save (the better of two d20). Taping the pipe, or pulling PUMP in the Air Plant (6), makes the climb safe."
                  it: "È la via rapida e incustodita, e sbuca alle spalle della dottoressa. Insegna i pericoli: prima mostrali, e fai tirare solo chi rischia lo stesso. Contare i colpi potenzia il tiro salvezza (il migliore di due d20). Rattoppare il tubo, o tirare la leva POMPA nella Centrale dell'aria (6), rende sicura la salita."
                hazard:
                  en: "Whoever climbs past the leak makes a [[/save dex]] or takes [[/damage d4 energy]] from the cold."
                  it: "Chi supera la perdita fa un [[/save dex]], e se fallisce subisce [[/damage d4 energy]] per il gelo."
              - name: { en: Air Plant, it: "Centrale dell'aria" }
                look:
                  en: "Air filters fill the racks, each washed and reused until it is grey. A brass plate says SAFE FOR 90 PERSONS, and someone has scratched under it WE CHECKED."
                  it: "Le rastrelliere sono piene di filtri dell'aria, lavati e riusati fino a diventare grigi. Una targa d'ottone dice PORTATA 90 PERSONE, e sotto qualcuno ha inciso ABBIAMO CONTROLLATO."
                detail:
                  en: "An account book hangs on a string beside three big levers. They are labelled PUMP, PEARS and DO NOT."
                  it: "Un registro dei conti pende da uno spago accanto a tre grosse leve. Le etichette dicono POMPA, PERE e QUESTA NO."
                note:
                  en: "The accounts show that every credit from the Fund goes on filters and coolant, and that nobody has bought the captain food in ten years. PUMP stops the leak in the Cold Spoke (5) for ten minutes, harmlessly. PEARS makes it rain in the Orchard (4), which draws Dov out of the Carpeted Spoke (7). DO NOT announces 'Waking the captain' and counts down from ten: count aloud. Unless it is pushed back, Lund loses a minute before the doctor can freeze him again."
                  it: "Dai conti risulta che ogni credito della Cassa va in filtri e refrigerante, e che da dieci anni nessuno compra cibo per il capitano. POMPA ferma per dieci minuti, senza danni, la perdita nel Raggio freddo (5). PERE fa piovere nel Frutteto (4), e Dov esce dal Raggio della passatoia (7). QUESTA NO annuncia «Risveglio del capitano» e conta da dieci a zero: conta ad alta voce. Se nessuno la rimette a posto, Lund perde un minuto prima che la dottoressa lo ricongeli."
                find:
                  text:
                    en: "Duct tape, in a box marked LEAK, TOMORROW"
                    it: "Nastro adesivo, in una scatola con scritto PERDITA, DOMANI"
                  item: equipment/duct-tape
                  count: 2
              - name: { en: Carpeted Spoke, it: Raggio della passatoia }
                look:
                  en: "The carpet climbs a warm, narrow stair, past hooks full of paper hats. A very large man sits across the whole width of it, knitting, with a baton in his wool basket."
                  it: "La passatoia sale per una scala tiepida e stretta, tra ganci carichi di cappellini di carta. Un omone la occupa per tutta la larghezza, seduto a sferruzzare, con un manganello nel cesto della lana."
                detail:
                  en: "A notice on the hatch behind him reads: SAME CLOTHES. SAME PLACES. NO NEWS. SIXTY SECONDS, THEN LID."
                  it: "Sul portello alle sue spalle un avviso dice: STESSI VESTITI. STESSI POSTI. NIENTE NOTIZIE. SESSANTA SECONDI, POI COPERCHIO."
                note:
                  en: "This is the safe way, if Dov can be moved. He gives way to Pia's password from the Mess (2), to rain on his washing, or to news of the captain's daughter. Teach WIL: a good reason just works, and a bluff needs a save. If attacked he uses only the baton, and yields at 0 HP."
                  it: "È la via sicura, se si riesce a spostare Dov. Cede alla parola d'ordine di Pia, che è in Mensa (2), alla pioggia sul suo bucato o a notizie della figlia del capitano. Insegna la VOL: una buona ragione funziona e basta, un bluff richiede un tiro salvezza. Se lo attaccano usa solo il manganello, e si arrende a 0 PF."
                hazard:
                  en: "Whoever bluffs or bullies Dov makes a [[/save wil]]. On a failure he rings a bell, and all the lodgers come to stand silently on the stair. They follow the crew from then on."
                  it: "Chi prova a ingannare o intimidire Dov fa un [[/save wil]]. Se fallisce lui suona una campanella, e tutti gli inquilini vengono a mettersi in silenzio sulla scala. Da quel momento seguono l'equipaggio ovunque."
                occupants:
                  name: { en: Dov, it: Dov }
                  doing:
                    en: "He carried the captain up here ten years ago, and has knitted him a scarf every year since. He asks for the password. He hates the whole arrangement, and is longing for someone to ask him why."
                    it: "Dieci anni fa ha portato su il capitano in braccio, e da allora gli fa una sciarpa all'anno. Chiede la parola d'ordine. Detesta tutta la faccenda, e non vede l'ora che qualcuno gli domandi perché."
                  members: [{ who: guard, count: 1 }]
              - name: { en: "Captain's Cabin", it: Cabina del capitano }
                look:
                  en: "Behind a gauze curtain, a bearded figure sits up in bed and waves. 'Never felt better,' it says. It waves again, in exactly the same way. There is dust on its slippers."
                  it: "Dietro una tenda di garza, una figura barbuta seduta nel letto vi saluta con la mano. «Mai stato meglio», dice. Poi saluta di nuovo, nello stesso identico modo. Sulle pantofole c'è la polvere."
                detail:
                  en: "Ten years of unopened letters are stacked on the desk, each rubber-stamped several more times than it needs. Beside them lie a half-written reply and a cash box with four letter dials."
                  it: "Sulla scrivania sono impilati dieci anni di lettere mai aperte, ognuna con molti più timbri del necessario. Accanto ci sono una risposta lasciata a metà e una cassetta con la serratura a quattro lettere."
                note:
                  en: "The letters are signed Didi. The reply says: 'Dear Didi, I have taken too much from your widows. Bring a pear cake and we will draw up a new deed: they move in now, and my lodgers stay. It only takes five minutes, two witnesses and that cuff of yours. I feel a little'. The lid of the box asks WHAT CAKE? It opens to PEAR, or to tools. Teach loot: press They find it, and the players take it from the card. Items fill slots, and with all ten full a character has 0 HP."
                  it: "Le lettere sono firmate Didi. La risposta dice: «Cara Didi, alle tue vedove ho preso troppo. Porta una torta di pere e facciamo un nuovo atto: loro entrano subito, e i miei inquilini restano. Bastano cinque minuti, due testimoni e quel tuo bracciale. Mi sento un po'». Sul coperchio della cassetta c'è scritto TORTA DI? Si apre con PERE, o con degli attrezzi. Insegna il bottino: premi Lo trovano, e i giocatori lo prendono dalla chat. Gli oggetti occupano spazi, e chi li ha pieni tutti e dieci è a 0 PF."
                find:
                  text:
                    en: "In the cash box, the captain's old pistol, labelled FOR WHOEVER BRINGS THE CAKE"
                    it: "Nella cassetta, la vecchia pistola del capitano, con l'etichetta PER CHI PORTA LA TORTA"
                  item: equipment/energy-pistol
                  count: 1
                occupants:
                  name: { en: Gaspar Three, it: Gaspar Tre }
                  doing:
                    en: "Fenn's best android is convincing from the doorway. The cuff rejects it. If handled, it flails about, apologising and spraying soup, until someone tells it that the job is done."
                    it: "Il miglior androide di Fenn, visto dalla soglia, convince. Il bracciale lo rifiuta. Se lo toccano si dimena, chiede scusa e spruzza minestra, finché qualcuno non gli dice che il lavoro è finito."
                  members: [{ who: malfunctioning-robot, count: 1 }]
              - name: { en: Hub, it: Mozzo }
                look:
                  en: "You float into a birthday party tied down with string. In the middle, in a stasis casket, lies a tiny old man with gravy on his tie and an empty fork in his hand. A dial on the lid shows how long he has to live. It is marked in minutes."
                  it: "Entrate fluttuando in una festa di compleanno legata con lo spago. Al centro, in una capsula di stasi, c'è un vecchietto con il sugo sulla cravatta e una forchetta vuota in mano. Un quadrante sul coperchio segna quanto gli resta da vivere. È graduato in minuti."
                detail:
                  en: "A woman with a stopwatch has her hand on the latch. 'We never have time for the cake,' she says. 'Please. Let me explain before you open it.'"
                  it: "Una donna con un cronometro tiene la mano sulla chiusura. «Per la torta non c'è mai tempo», dice. «Vi prego. Lasciatemi spiegare, prima di aprire.»"
                note:
                  en: "Set a real timer to six minutes, less any lost, and run it while the lid is open. Anyone may shut it to argue. Tell the players the other costs: the pulse takes one minute, answering Odile's card two, the cake three, and a new deed, recorded on the cuff, five (or all that he has left). At zero he dies, and no kit or talent prevents it. The casket can travel. Lund's first words are: 'I have counted four different girls in that yellow dress. How long has it been, and who is paying?' He wants cake, his daughter, and nobody put out of doors. He suggests the deed if nobody else does, knows that the air is enough for only ninety, and does whatever the crew advises. Roll no dice for this."
                  it: "Imposta un vero cronometro su sei minuti, meno quelli persi, e fallo correre a coperchio aperto. Chiunque può richiuderlo per discutere. Di' ai giocatori gli altri costi: un minuto per il battito, due per rispondere al biglietto di Odile, tre per la torta, cinque per un nuovo atto, registrato sul bracciale (o tutti quelli che restano). A zero muore, e non c'è kit o talento che tenga. La capsula si può trasportare. Le prime parole di Lund sono: «Ho contato quattro bambine diverse in quel vestito giallo. Quanto tempo è passato, e chi sta pagando?». Vuole la torta, sua figlia, e che nessuno finisca per strada. Se nessuno propone l'atto lo fa lui, sa che l'aria basta solo per novanta, e segue il consiglio dell'equipaggio. Qui non si tirano dadi."
                find:
                  text:
                    en: "The doctor's first aid kit, given to anyone who is hurt, whatever they decide"
                    it: "Il kit di pronto soccorso della dottoressa, offerto a chi è ferito, qualunque cosa decida"
                  item: equipment/first-aid-kit
                  count: 1
                occupants:
                  name: { en: Doctor Sabe, it: Dottoressa Sabe }
                  doing:
                    en: "She froze him at his hundredth birthday, to give everyone time to say goodbye, and then someone mentioned the contract. She tells the whole story, and begs for one minute, one pulse and no news. She will not fight. She has taken care never to learn the name of a single widow."
                    it: "Lo ha congelato alla festa dei cent'anni, per dare a tutti il tempo di salutarlo, poi qualcuno ha nominato il contratto. Racconta tutto, e implora un minuto, un battito e niente notizie. Non combatte. Ha fatto bene attenzione a non imparare il nome di una sola vedova."
                  members: [{ who: scientist, count: 1 }]
