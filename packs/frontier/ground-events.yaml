folder: happenings
entries:
  - key: transport-malfunctions
    name: { en: Transport Malfunctions, it: Malfunzionamenti del trasporto }
    icon: flat-tire
    description:
      en: Roll for what goes wrong with whatever carries the crew and its gear across a planet.
      it: Tira per il guasto che colpisce ciò che porta l'equipaggio e i bagagli su un pianeta.
    rows:
      - does: hours 3
        en:
          [
            Grit in Everything,
            "Dust as fine as flour has worked into every joint, and the transport shrieks at each movement. Stripping and wiping it takes 3 hours.",
          ]
        it:
          [
            Polvere dappertutto,
            "Una polvere fine come farina è entrata in ogni snodo, e il mezzo stride a ogni movimento. Smontarlo e ripulirlo richiede 3 ore.",
          ]
      - en:
          [
            Whipping Strap,
            "A load strap that has been fraying since morning parts with a crack. Whoever is nearest makes a [[/save dex]] or catches the buckle for [[/damage d4]].",
          ]
        it:
          [
            Cinghia spezzata,
            "Una cinghia che si sfilacciava dal mattino cede di schianto. Chi è più vicino supera un [[/save dex]] o si prende la fibbia in faccia, con [[/damage d4]].",
          ]
      - en:
          [
            Swollen Cell,
            "A power cell among the gear has puffed up like a loaf and begun to whistle. Whoever throws it clear makes a [[/save dex]] or takes [[/damage d6 energy]].",
          ]
        it:
          [
            Batteria gonfia,
            "Tra i bagagli una batteria è lievitata come una pagnotta e comincia a fischiare. Chi la lancia lontano supera un [[/save dex]] o subisce [[/damage d6 energy]].",
          ]
      - does: hours 5
        en:
          [
            Loyal Compass,
            "The direction finder has locked on to a magnet in the crew's own luggage. They notice on passing the morning's campsite, 5 hours later.",
          ]
        it:
          [
            Bussola fedele,
            "Il navigatore si è agganciato a una calamita che sta nei vostri bagagli. Ve ne accorgete 5 ore dopo, ripassando dal campo del mattino.",
          ]
      - does: fatigue
        en:
          [
            Sunk at the Halt,
            "The ground where the crew set everything down for lunch is a crust over deep, soft muck. Hauling the transport out gives each of them a fatigue.",
          ]
        it:
          [
            Affondati durante la sosta,
            "Il terreno scelto per il pranzo è solo una crosta su una poltiglia profonda. Tirare fuori il mezzo costa una fatica a ciascuno.",
          ]
      - en:
          [
            Cracked Frame,
            "The transport's main strut has split, and someone must hold the weight while it is splinted. They make a [[/save str]] or end up underneath, taking [[/damage d6 crushing]].",
          ]
        it:
          [
            Telaio incrinato,
            "Il montante principale del mezzo si è crepato, e qualcuno deve reggere il peso mentre lo si stecca. Supera un [[/save str]] o ci finisce sotto, con [[/damage d6 crushing]].",
          ]
      - does: hours 2
        en:
          [
            One Small Pin,
            "The whole transport turns out to depend on a pin the length of a finger, which has dropped out. Filing a new one from a spoon takes 2 hours.",
          ]
        it:
          [
            Un piccolo perno,
            "Si scopre che tutto il mezzo dipende da un perno lungo un dito, caduto chissà dove. Per ricavarne un altro da un cucchiaio servono 2 ore di lima.",
          ]
      - en:
          [
            Tainted Water,
            "Lubricant from the transport has been seeping into the drinking water, which explains the flavour. Everyone makes a [[/save str]] or suffers a [[/damage d4 str]] from the cramps.",
          ]
        it:
          [
            Acqua contaminata,
            "Il lubrificante del mezzo è filtrato nell'acqua da bere, il che spiega il sapore. Ognuno supera un [[/save str]] o subisce per i crampi una [[/damage d4 str]].",
          ]
      - does: hours 4
        en:
          [
            A Trail of Belongings,
            "A cargo flap has been hanging open for some time. Going back to pick up the crew's things, sock by sock, takes 4 hours.",
          ]
        it:
          [
            Una scia di bagagli,
            "Un vano del carico è rimasto aperto per un bel pezzo. Tornare indietro a raccogliere tutto, un calzino dopo l'altro, richiede 4 ore.",
          ]
      - meets: "predator 1"
        en:
          [
            Mating Call,
            "A dry bearing in the transport has begun to give a long, rising moan. A predator has come a great way to answer it.",
          ]
        it:
          [
            Richiamo d'amore,
            "Un cuscinetto a secco del mezzo ha preso a emettere un lungo gemito crescente. Un predatore ha fatto molta strada per rispondere.",
          ]
      - does: fatigue
        en:
          [
            Permanent List,
            "Something in the transport has bent, and it now drags hard to the left. Wrestling it straight all day gives each of the crew a fatigue.",
          ]
        it:
          [
            Tira a sinistra,
            "Qualcosa nel mezzo si è piegato, e ora tira forte a sinistra. Tenerlo dritto a forza di braccia per tutto il giorno costa una fatica a ciascuno.",
          ]
      - en:
          [
            Theft Alarm,
            "The transport's security tag decides that it has been stolen, and electrifies every handle. Whoever digs it out makes a [[/save wil]] to pick the right wire, or takes [[/damage d4 energy]].",
          ]
        it:
          [
            Antifurto,
            "L'antifurto decide che il mezzo è stato rubato e dà corrente a tutte le maniglie. Chi lo smonta sceglie il filo giusto con un [[/save wil]] o subisce [[/damage d4 energy]].",
          ]
      - does: hours 6
        en:
          [
            Sealant Burst,
            "The can of emergency foam goes off by itself and sets hard. Chipping the transport out of a pink boulder takes 6 hours.",
          ]
        it:
          [
            Schiuma d'emergenza,
            "La bombola di sigillante scatta da sola, e la schiuma indurisce subito. Liberare il mezzo da un macigno rosa richiede 6 ore di scalpello.",
          ]
      - en:
          [
            Rivet Ticks,
            "Grey ticks have eaten the transport's rivets and curled up in the holes, where they hold nearly as well. It comes apart at the worst moment, and everyone makes a [[/save dex]] or takes [[/damage d4 crushing]] in the spill.",
          ]
        it:
          [
            Zecche dei rivetti,
            "Certe zecche grigie hanno mangiato i rivetti del mezzo e si sono acciambellate nei fori, dove tengono quasi altrettanto. Mollano sul più bello, e ognuno supera un [[/save dex]] o subisce nella caduta [[/damage d4 crushing]].",
          ]

  - key: weather-shifts
    name: { en: Weather Shifts, it: Cambi di tempo }
    icon: lightning-storm
    description:
      en: Roll for what the sky does next.
      it: Tira per sapere che cosa ha in serbo il cielo.
    rows:
      - en:
          [
            Glass Hail,
            "A tinkling comes across the land, and then hail with edges. Everyone makes a [[/save dex]] to get under something, or takes [[/damage d4]].",
          ]
        it:
          [
            Grandine di vetro,
            "Prima arriva un tintinnio, poi una grandine che taglia. Ognuno trova riparo con un [[/save dex]] o subisce [[/damage d4]].",
          ]
      - does: hours 6
        en:
          [
            Wall of Dust,
            "The horizon turns brown, grows taller and arrives. For 6 hours there is nothing to do but sit roped together and chew grit.",
          ]
        it:
          [
            Muro di polvere,
            "L'orizzonte diventa marrone, si alza e vi arriva addosso. Per 6 ore non resta che stare seduti, legati in cordata, a masticare sabbia.",
          ]
      - en:
          [
            Dry Lightning,
            "Buckles buzz and sparks jump between fingers under a low green cloud. Whoever carries the most metal makes a [[/save dex]] to shed it in time, or takes [[/damage d8 energy]].",
          ]
        it:
          [
            Fulmini a secco,
            "Sotto una nube bassa e verde le fibbie ronzano e scoccano scintille tra le dita. Chi porta più metallo se ne libera in tempo con un [[/save dex]] o subisce [[/damage d8 energy]].",
          ]
      - does: fatigue
        en:
          [
            Oven Wind,
            "The wind swings round and blows as if from a furnace door, until tools are too hot to hold. Each of the crew gains a fatigue by evening.",
          ]
        it:
          [
            Vento di fornace,
            "Il vento gira e soffia rovente, finché gli attrezzi scottano in mano. Entro sera ognuno di voi accumula una fatica.",
          ]
      - en:
          [
            Flash Flood,
            "Rain that fell far away comes down the low ground as a waist-high rush of mud. Anyone caught there holds on with a [[/save str]] or is rolled along for [[/damage d6 crushing]].",
          ]
        it:
          [
            Piena improvvisa,
            "La pioggia caduta lontano scende a valle in un'onda di fango alta fino alla cintola. Chi ne è sorpreso si aggrappa con un [[/save str]] o viene travolto, con [[/damage d6 crushing]].",
          ]
      - does: hours 3
        en:
          [
            Milk Fog,
            "Fog rises so thick that nobody can see their own boots, and voices come from the wrong side. Feeling the way through loses 3 hours.",
          ]
        it:
          [
            Nebbia di latte,
            "Sale una nebbia così fitta che nessuno si vede gli stivali, e le voci arrivano dal lato sbagliato. Avanzare a tentoni fa perdere 3 ore.",
          ]
      - en:
          [
            Cold Snap,
            "The clouds part and the heat goes straight up through the hole, leaving frost that spreads at walking pace. Anyone without a suit or warm clothing makes a [[/save str]] or suffers a [[/damage d4 dex]] from numb hands.",
          ]
        it:
          [
            Gelo fulmineo,
            "Le nubi si aprono e il calore scappa dal buco, lasciando una brina che avanza a passo d'uomo. Chi non ha una tuta o abiti pesanti supera un [[/save str]] o, con le mani intirizzite, subisce una [[/damage d4 dex]].",
          ]
      - en:
          [
            Sour Rain,
            "The first drops leave white spots on the gear, and the next ones smoke. Whoever stays out to cover the baggage takes [[/damage d4]].",
          ]
        it:
          [
            Pioggia acida,
            "Le prime gocce lasciano macchie bianche sui bagagli, le successive fumano. Chi resta fuori a coprirli subisce [[/damage d4]].",
          ]
      - en:
          [
            Spore Fall,
            "Golden fluff drifts down, smelling of whichever kitchen each person grew up in. Anyone who breathes it makes a [[/save wil]] or wanders off toward home, suffering a [[/damage d4 wil]].",
          ]
        it:
          [
            Nevicata di spore,
            "Scende una lanugine dorata, che per ognuno ha l'odore della cucina dell'infanzia. Chi la respira supera un [[/save wil]] o si incammina verso casa, con una [[/damage d4 wil]].",
          ]
      - does: fatigue
        en:
          [
            Ashfall,
            "A mountain beyond the horizon has blown its top, and warm grey flakes are settling shin deep. Clearing them from everything, over and over, gives each of the crew a fatigue.",
          ]
        it:
          [
            Pioggia di cenere,
            "Oltre l'orizzonte è saltata la cima di un monte, e fiocchi grigi e tiepidi si posano fino agli stinchi. Spazzarli via da tutto, di continuo, costa una fatica a ciascuno.",
          ]
      - en:
          [
            Whirlwinds,
            "Five thin columns of wind stroll across the route, juggling stones. Whoever picks the way between them makes a [[/save wil]], or everyone is pelted for [[/damage d4 crushing]].",
          ]
        it:
          [
            Trombe d'aria,
            "Cinque esili colonne di vento passeggiano sul percorso facendo roteare sassi. Chi guida il gruppo supera un [[/save wil]], altrimenti la sassaiola infligge a tutti [[/damage d4 crushing]].",
          ]
      - meets: "nocturnal-creature 1d3+1"
        en:
          [
            Night at Noon,
            "Cloud as black as slate shuts out the day, until the crew's lamps are the only light. Nocturnal creatures climb out of their burrows, early and confused.",
          ]
        it:
          [
            Notte a mezzogiorno,
            "Nubi color ardesia spengono il giorno, e resta solo la luce delle vostre lampade. Le creature notturne escono dalle tane, in anticipo e disorientate.",
          ]
      - does: site ruin
        en:
          [
            The Gale Digs,
            "A gale blows for an hour and takes a whole hillside of loose soil away with it. Where the hill was stands the doorway of a ruin, swept clean.",
          ]
        it:
          [
            La burrasca scava,
            "Una burrasca soffia per un'ora e si porta via un intero pendio di terra smossa. Al suo posto c'è l'ingresso di una rovina, spazzato di fresco.",
          ]
      - does: rest
        en:
          [
            A Kind Hour,
            "The wind drops, the light turns to honey and the rocks are just warm enough to lie on. The crew gets a short rest, restoring HP.",
          ]
        it:
          [
            Un'ora di grazia,
            "Il vento cade, la luce si fa di miele e le rocce sono tiepide al punto giusto per sdraiarsi. Vi godete un riposo breve, che ripristina i PF.",
          ]

  - key: ground-advantages
    name: { en: Advantages on the Ground, it: Vantaggi in superficie }
    icon: oasis
    description:
      en: Roll for a lucky break on a day of travel.
      it: Tira per un colpo di fortuna in un giorno di viaggio.
    rows:
      - does: rest
        en:
          [
            Hot Spring,
            "Steam leads to a chain of blue pools, where someone has left a bench and a hook for towels. A soak counts as a short rest, restoring HP.",
          ]
        it:
          [
            Sorgente calda,
            "Il vapore vi guida a una fila di pozze azzurre, dove qualcuno ha lasciato una panca e un gancio per gli asciugamani. Il bagno vale un riposo breve, che ripristina i PF.",
          ]
      - item: equipment/rations
        count: "1d4"
        en:
          [
            Easy Hunting,
            "The fat, flightless things that live here defend themselves by standing very still. A few minutes' work yields 1d4 rations.",
          ]
        it:
          [
            Caccia facile,
            "Le bestiole grasse di queste parti si difendono restando perfettamente immobili. Pochi minuti di lavoro fruttano 1d4 razioni.",
          ]
      - item: equipment/first-aid-kit
        en:
          [
            Stitchmoss,
            "A gashed animal rolls in a patch of red moss and trots off with the wound closed. There is enough left to serve as a first aid kit.",
          ]
        it:
          [
            Muschio da sutura,
            "Un animale ferito si rotola in una chiazza di muschio rosso e trotta via con lo squarcio già chiuso. Ne resta abbastanza da valere un kit di pronto soccorso.",
          ]
      - does: rest
        en:
          [
            Herders' Tea,
            "A family of herders has the kettle on before the crew has finished saying hello, and to refuse would be an insult. Three cups make a short rest, restoring HP.",
          ]
        it:
          [
            Il tè dei pastori,
            "Una famiglia di pastori mette su il bollitore prima che abbiate finito di salutare, e rifiutare sarebbe un'offesa. Tre tazze fanno un riposo breve, che ripristina i PF.",
          ]
      - credits: 400
        en:
          [
            Garnet Mounds,
            "The local burrowers roof their mounds with whatever shines. A light hand can pick off 400 credits in raw garnets without waking them.",
          ]
        it:
          [
            Tumuli di granati,
            "Gli animaletti scavatori del posto rivestono le tane con tutto ciò che luccica. Con mano leggera si staccano granati grezzi per 400 crediti senza svegliarli.",
          ]
      - does: fuel 2
        en:
          [
            Spent Booster,
            "A rocket stage stands nose down in the ground, with nests in its nozzles. Its tank still holds 2 barrels of fuel that the crew's ship can use.",
          ]
        it:
          [
            Stadio esaurito,
            "Lo stadio di un razzo è piantato a testa in giù nel terreno, con i nidi negli ugelli. Nel serbatoio restano 2 barili di carburante buono per la vostra nave.",
          ]
      - item: equipment/survival-kit
        en:
          [
            Surveyor's Cairn,
            "An orange pole marks a heap of stones with a locker inside. It holds a survival kit and a visitors' book, last signed nineteen years ago.",
          ]
        it:
          [
            Il cippo del topografo,
            "Un palo arancione segnala un mucchio di pietre con dentro una cassetta. Contiene un kit di sopravvivenza e un registro dei visitatori, firmato l'ultima volta diciannove anni fa.",
          ]
      - item: equipment/binoculars
        en:
          [
            The Best View,
            "At the top of a rise, a skeleton in a folding chair faces a truly magnificent view. It has no more use for its binoculars.",
          ]
        it:
          [
            Il belvedere,
            "In cima a un'altura, uno scheletro su una sedia pieghevole contempla un panorama davvero magnifico. Il binocolo non gli serve più.",
          ]
      - credits: 600
        en:
          [
            Weather Balloon,
            "A collapsed balloon is draped over the rocks, its recorder still ticking. The label promises 600 credits to whoever reads out the serial number by radio, and the institute pays at once.",
          ]
        it:
          [
            Pallone sonda,
            "Un pallone sgonfio è afflosciato sulle rocce, con il registratore che ancora ticchetta. L'etichetta promette 600 crediti a chi ne comunica il numero di serie, e l'istituto paga all'istante.",
          ]
      - meets: "hunter 1"
        en:
          [
            Company on the Road,
            "Isk Derrow, a hunter, is going the same way and is sick of her own conversation. She will point out the safe water and the bad ground in exchange for news.",
          ]
        it:
          [
            Compagnia per strada,
            "La cacciatrice Isk Derrow va nella vostra direzione ed è stufa di parlare da sola. In cambio di notizie vi indica l'acqua buona e il terreno cattivo.",
          ]
      - item: equipment/climbing-kit
        en:
          [
            Left on the Cliff,
            "Good new rope hangs down the only cliff in the way, fixed by someone who knew how. The last one up can collect a full climbing kit.",
          ]
        it:
          [
            Corde fisse,
            "Dall'unica parete che vi sbarra la strada pende una corda nuova, fissata da mani esperte. L'ultimo a passare recupera un intero kit da arrampicata.",
          ]
      - does: site base
        en:
          [
            A Straight Line,
            "The low sun picks out a buried cable running dead straight across the land. It ends at the unlocked back door of a base that is on no map.",
          ]
        it:
          [
            Una linea retta,
            "La luce radente rivela un cavo interrato che taglia dritto il paesaggio. Finisce alla porta di servizio, aperta, di una base che non figura su nessuna mappa.",
          ]
      - item: equipment/personal-drone
        en:
          [
            Stray Drone,
            "A small drone has been circling the same rock since its owner's signal stopped. Wipe its lens and it follows the crew, who now own a personal drone.",
          ]
        it:
          [
            Drone randagio,
            "Un piccolo drone gira attorno allo stesso masso da quando ha perso il segnale del padrone. Basta pulirgli la lente perché vi segua: ora avete un drone personale.",
          ]
      - item: equipment/chemical-light-stick
        count: "1d6"
        en:
          [
            Lantern Reeds,
            "The reeds in this hollow glow green for hours once they are snapped. The 1d6 ripe ones work as chemical light-sticks.",
          ]
        it:
          [
            Canne lanterna,
            "Le canne di questa conca, una volta spezzate, brillano di verde per ore. Ce ne sono 1d6 mature, che valgono come bastoncini luminescenti.",
          ]
