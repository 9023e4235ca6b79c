folder: happenings
entries:
  - key: exhaustions
    name: { en: Exhaustions, it: Sfinimenti }
    icon: tired-eye
    description:
      en: Roll for why the crew must rest now, and what it costs to stop or to press on.
      it: Tira per sapere perché l'equipaggio deve riposare subito, e quanto costa fermarsi o proseguire.
    rows:
      - does: fatigue
        en:
          [
            The Shakes,
            "The nerves that have kept everyone sharp since the entrance give out together, and nobody can work a buckle. Unless they sit until their hands are still, each of the crew gains a fatigue.",
          ]
        it:
          [
            La tremarella,
            "La tensione che vi reggeva dall'ingresso crolla di colpo, e nessuno riesce più ad allacciare una fibbia. Se non vi sedete finché le mani si fermano, ognuno accumula una fatica.",
          ]
      - does: fatigue
        en:
          [
            Nobody Ate,
            "A stomach growls so loudly that two people draw their weapons. The crew stops for a meal, or each gains a fatigue.",
          ]
        it:
          [
            Nessuno ha mangiato,
            "Uno stomaco brontola così forte che in due mettono mano alle armi. O vi fermate a mangiare, o ognuno accumula una fatica.",
          ]
      - does: hours 2
        en:
          [
            Just for a Moment,
            "Everyone sits down while one of them reties a boot. They wake 2 hours later with the lamps still on.",
          ]
        it:
          [
            Solo un attimo,
            "Vi sedete tutti mentre uno si riallaccia uno stivale. Vi svegliate 2 ore dopo, con le lampade ancora accese.",
          ]
      - does: fatigue
        en:
          [
            Stale Breath,
            "Headaches and blue lips say that what the crew is breathing has been breathed too often. They can keep still until it clears, or push on and each gain a fatigue.",
          ]
        it:
          [
            Aria viziata,
            "Il mal di testa e le labbra blu dicono che la vostra aria è già stata respirata troppe volte. Potete stare fermi finché passa, o proseguire e accumulare una fatica a testa.",
          ]
      - does: hours 1
        en:
          [
            Blisters,
            "Someone has been limping quietly for a long time, and the boot comes off red. Once one admits it they all do, and patching feet takes 1 hour.",
          ]
        it:
          [
            Vesciche,
            "Qualcuno zoppica in silenzio da un pezzo, e la calza è rossa. Dopo il primo confessano tutti, e medicare i piedi richiede 1 ora.",
          ]
      - does: fatigue
        en:
          [
            Bent Double,
            "The last stretch was all ducking and crawling, and now no back will straighten. Going on without lying flat for a while gives each of the crew a fatigue.",
          ]
        it:
          [
            Piegati in due,
            "L'ultimo tratto era tutto da fare chini o carponi, e ora nessuna schiena vuole raddrizzarsi. Ripartire senza stendersi un po' costa una fatica a ciascuno.",
          ]
      - does: fatigue
        en:
          [
            Cold in the Bones,
            "This place draws the heat out through the soles of the feet, and words are starting to slur. The crew huddles until the shivering stops, or each gains a fatigue.",
          ]
        it:
          [
            Freddo nelle ossa,
            "Questo posto succhia il calore dalle suole, e cominciate a biascicare. O vi stringete gli uni agli altri finché passano i brividi, o ognuno accumula una fatica.",
          ]
      - does: hours 3
        en:
          [
            Last Night's Tins,
            "The bargain fish that everyone shared before setting out makes its case. Nobody goes anywhere for 3 hours.",
          ]
        it:
          [
            Le scatolette di ieri,
            "Il pesce in offerta che vi siete divisi prima di partire presenta il conto. Per 3 ore nessuno va da nessuna parte.",
          ]
      - en:
          [
            Faces in the Walls,
            "After so long staring down a lamp beam, every stain has eyes. Anyone who will not stop and shut their own makes a [[/save wil]] or suffers a [[/damage d4 wil]].",
          ]
        it:
          [
            Facce sui muri,
            "A furia di fissare il cono della lampada, ogni macchia ha due occhi. Chi non si ferma a chiudere i propri supera un [[/save wil]] o subisce una [[/damage d4 wil]].",
          ]
      - does: fatigue
        en:
          [
            Ship's Midnight,
            "All the crew's watches chime together: by ship's time it is the middle of the night, and the yawning spreads. They take a nap, or each gains a fatigue.",
          ]
        it:
          [
            Mezzanotte di bordo,
            "Tutti i vostri orologi suonano insieme: per l'ora di bordo è notte fonda, e gli sbadigli dilagano. O fate un pisolino, o ognuno accumula una fatica.",
          ]
      - does: hours 1
        en:
          [
            Bad Arithmetic,
            "The crew counts the doors passed so far and no two answers agree, then counts heads and gets one too many. It takes 1 hour of quiet before the sums come right.",
          ]
        it:
          [
            I conti non tornano,
            "Contate le porte superate e ognuno dà un numero diverso, poi contate le teste e ce n'è una di troppo. Serve 1 ora di calma perché i conti tornino.",
          ]
      - does: fatigue
        en:
          [
            Straps,
            "The packs have been getting heavier by the room, and fingers are going dead below the straps. Either everything comes off for a while, or each of the crew gains a fatigue.",
          ]
        it:
          [
            Spallacci,
            "Gli zaini pesano di più a ogni stanza, e gli spallacci vi addormentano le braccia. O posate tutto per un po', o ognuno accumula una fatica.",
          ]
      - en:
          [
            Cramp,
            "Sweat has dried to salt on everyone's collars, and calves are beginning to knot. Whoever goes on without a pause to drink makes a [[/save str]] or suffers a [[/damage d4 dex]].",
          ]
        it:
          [
            Crampi,
            "Il sudore si è seccato in sale sui colletti, e i polpacci cominciano ad annodarsi. Chi prosegue senza una sosta per bere supera un [[/save str]] o subisce una [[/damage d4 dex]].",
          ]
      - does: fatigue
        en:
          [
            Crooked Floor,
            "Everything here is three degrees off true, and the inner ear has had enough. The crew sits until the walls stop sliding, or staggers on with a fatigue each.",
          ]
        it:
          [
            Pavimento storto,
            "Qui tutto è fuori squadra di tre gradi, e il vostro equilibrio ne ha abbastanza. O vi sedete finché le pareti smettono di scivolare, o barcollate avanti con una fatica a testa.",
          ]

  - key: local-changes
    name: { en: Local Changes, it: Cambiamenti locali }
    icon: falling-rocks
    description:
      en: Roll for how the surroundings alter inside a site.
      it: Tira per sapere come cambia l'ambiente all'interno di un sito.
    rows:
      - en:
          [
            The Ceiling Sags,
            "A crack runs overhead from wall to wall, and half the ceiling follows it down. Anyone beneath makes a [[/save dex]] or takes [[/damage d6 crushing]], and the heap is good cover afterwards.",
          ]
        it:
          [
            Il soffitto cede,
            "Una crepa corre da parete a parete, e mezzo soffitto viene giù. Chi è sotto supera un [[/save dex]] o subisce [[/damage d6 crushing]], e da quel momento le macerie offrono un buon riparo.",
          ]
      - does: hours 1
        en:
          [
            The Way Back Shuts,
            "The whole structure settles with a groan, and the doorway that the crew came through is now a hand wide. Opening it again takes 1 hour.",
          ]
        it:
          [
            La via del ritorno si chiude,
            "L'intera struttura si assesta con un gemito, e il passaggio da cui siete entrati ora è largo un palmo. Per riaprirlo serve 1 ora.",
          ]
      - does: chart
        en:
          [
            A Wall Gives Way,
            "One section of wall leans out, thinks about it, and falls flat, opening cracks all round. Through them the crew can see into the neighbouring rooms, and be seen.",
          ]
        it:
          [
            Cade una parete,
            "Un tratto di parete si inclina, ci pensa su e crolla, aprendo crepe tutto intorno. Da lì vedete le stanze adiacenti, e da quelle si vede voi.",
          ]
      - en:
          [
            Black Ice,
            "Damp creeps out of the walls and freezes as it spreads, until the floor shines. From now on anyone who runs here makes a [[/save dex]] or falls for [[/damage d4 crushing]].",
          ]
        it:
          [
            Ghiaccio nero,
            "L'umidità trasuda dalle pareti e gela man mano, finché il pavimento luccica. D'ora in poi chi corre qui dentro supera un [[/save dex]] o cade, con [[/damage d4 crushing]].",
          ]
      - en:
          [
            Puffballs,
            "The crew's warmth ripens a grey crust along the walls, which swells and starts popping. The room fills with spores, and anyone unmasked makes a [[/save str]] or takes [[/damage d4 poison]].",
          ]
        it:
          [
            Funghi a scoppio,
            "Il vostro calore fa maturare la crosta grigia sulle pareti, che si gonfia e comincia a scoppiettare. La stanza si riempie di spore, e chi è senza maschera supera un [[/save str]] o subisce [[/damage d4 poison]].",
          ]
      - does: hours 2
        en:
          [
            Lamp Moths,
            "Thousands of sooty moths pour from a crack and plaster themselves over every light. The crew goes on blind, or waits 2 hours in the dark for them to lose interest.",
          ]
        it:
          [
            Falene,
            "Migliaia di falene color fuliggine escono da una fessura e si incollano a ogni luce. Potete proseguire alla cieca, o aspettare 2 ore al buio che si stanchino.",
          ]
      - en:
          [
            The Floor Opens,
            "The middle of the floor drops into the hollow below, leaving a ledge one boot wide along each wall. Crossing now takes a [[/save dex]], and a fall deals [[/damage d6 crushing]].",
          ]
        it:
          [
            Il pavimento si apre,
            "Il centro del pavimento sprofonda nel vano sottostante, e lungo le pareti resta un bordo largo uno stivale. Ora per attraversare serve un [[/save dex]], e cadere costa [[/damage d6 crushing]].",
          ]
      - en:
          [
            A Note Too Low to Hear,
            "Something deep in the structure starts to vibrate, and the dust arranges itself in rings. Anyone who lingers makes a [[/save wil]] or suffers a [[/damage d4 wil]] from sheer dread.",
          ]
        it:
          [
            Una nota troppo bassa,
            "Qualcosa prende a vibrare nel profondo della struttura, e la polvere si dispone in cerchi. Chi si trattiene supera un [[/save wil]] o subisce, per pura angoscia, una [[/damage d4 wil]].",
          ]
      - fits: wreck station
        en:
          [
            Gravity Stutters,
            "Everything in the room lifts gently to head height and hangs there. When the weight comes back, everyone makes a [[/save dex]] or takes [[/damage d4 crushing]].",
          ]
        it:
          [
            Gravità a singhiozzo,
            "Tutto ciò che è nella stanza si solleva piano fino all'altezza degli occhi e resta sospeso. Quando il peso ritorna, ognuno supera un [[/save dex]] o subisce [[/damage d4 crushing]].",
          ]
      - fits: wreck station
        en:
          [
            A Seam Lets Go,
            "A row of rivets pops like buttons, and stars show through the gap. Whoever forces a panel over it makes a [[/save str]] or takes [[/damage d6 atmosphere]].",
          ]
        it:
          [
            Salta una giuntura,
            "Una fila di rivetti schizza via come bottoni, e dalla fessura si vedono le stelle. Chi ci spinge sopra un pannello supera un [[/save str]] o subisce [[/damage d6 atmosphere]].",
          ]
      - fits: wreck station base
        en:
          [
            Power Surge,
            "A forgotten battery cuts in, every lamp blazes, and the loose cables on the floor start to dance. Getting past them takes a [[/save dex]], with [[/damage d6 energy]] for a wrong step.",
          ]
        it:
          [
            Sbalzo di tensione,
            "Entra in funzione una batteria dimenticata, tutte le luci divampano e i cavi sciolti sul pavimento si mettono a ballare. Per superarli serve un [[/save dex]], e un passo falso costa [[/damage d6 energy]].",
          ]
      - fits: wreck station base
        does: fatigue
        en:
          [
            Fire Drill,
            "A cheerful voice announces a fire that went out long ago, and foam fills the room to the chest. Wading out as it stiffens gives each of the crew a fatigue.",
          ]
        it:
          [
            Antincendio,
            "Una voce allegra annuncia un incendio spento da chissà quanto, e la schiuma riempie la stanza fino al petto. Uscirne mentre si rapprende costa una fatica a ciascuno.",
          ]
      - fits: station base
        meets: "security-system 1"
        en:
          [
            Visiting Hours Are Over,
            "The lighting turns red and shutters roll back in the corners of the ceiling. The security system is awake, and asks to see everyone's badge.",
          ]
        it:
          [
            L'orario di visita è finito,
            "Le luci diventano rosse e agli angoli del soffitto si aprono degli sportelli. Il sistema di sicurezza è sveglio, e vuole vedere il tesserino di tutti.",
          ]
      - fits: base ruin
        does: fatigue
        en:
          [
            Groundwater,
            "Black water wells up through the floor and stops at the thigh, cold enough to hurt. Crossing with the gear held overhead gives each of the crew a fatigue.",
          ]
        it:
          [
            Acqua di falda,
            "Dal pavimento sgorga un'acqua nera, gelida da far male, che si ferma a metà coscia. Guadarla con i bagagli sopra la testa costa una fatica a ciascuno.",
          ]
      - fits: ruin
        en:
          [
            Counterweight,
            "A flagstone sinks, chains run inside the walls, and a stone slab starts down over the way ahead. The last one under makes a [[/save dex]] or takes [[/damage d8 crushing]], and it rises again only when the flagstone is prised up.",
          ]
        it:
          [
            Contrappeso,
            "Una pietra affonda sotto un piede, nei muri scorrono catene e un lastrone cala sul passaggio. L'ultimo a infilarsi supera un [[/save dex]] o subisce [[/damage d8 crushing]], e il lastrone risale solo scalzando la pietra.",
          ]
      - fits: ruin
        en:
          [
            The Appointed Hour,
            "Light enters by a slit, strikes a row of polished stones and becomes a white bar sweeping the room. Anyone in its path makes a [[/save dex]] or takes [[/damage d6 energy]].",
          ]
        it:
          [
            L'ora stabilita,
            "La luce entra da una feritoia, rimbalza su una fila di pietre levigate e diventa una lama bianca che spazza la stanza. Chi è sulla sua strada supera un [[/save dex]] o subisce [[/damage d6 energy]].",
          ]
      - fits: ruin
        does: hours 2
        en:
          [
            Sand Clock,
            "Plugs drop from the mouths of the carvings, and sand pours out until the exits are buried. Digging one clear takes 2 hours.",
          ]
        it:
          [
            Clessidra,
            "Dalle bocche dei bassorilievi cadono i tappi, e la sabbia scorre fino a seppellire le uscite. Per liberarne una servono 2 ore di scavo.",
          ]

  - key: site-advantages
    name: { en: Advantages in a Site, it: Vantaggi in un sito }
    icon: open-treasure-chest
    description:
      en: Roll for a lucky break in a room.
      it: Tira per un colpo di fortuna in una stanza.
    rows:
      - does: chart
        en:
          [
            Chalk Map,
            "An earlier visitor has drawn the neighbouring rooms on the wall, neatly and to scale. One is marked with a rude word.",
          ]
        it:
          [
            Mappa a gessetto,
            "Qualcuno passato prima di voi ha disegnato sulla parete le stanze adiacenti, con cura e in scala. Una è contrassegnata da una parolaccia.",
          ]
      - does: rest
        en:
          [
            Somebody's Bolthole,
            "Behind a hanging tarpaulin is a dry nook with a heater, a heap of blankets and a view of the door. The crew gets a short rest in safety, restoring HP.",
          ]
        it:
          [
            Il rifugio di qualcuno,
            "Dietro un telo c'è una nicchia asciutta con una stufetta, un mucchio di coperte e la vista sull'ingresso. Vi concedete al sicuro un riposo breve, che ripristina i PF.",
          ]
      - credits: 300
        en:
          [
            Unfinished Game,
            "Four hands of cards lie face down round a crate, abandoned in a hurry. The pot comes to 300 credits.",
          ]
        it:
          [
            Partita interrotta,
            "Attorno a una cassa ci sono quattro mani di carte coperte, lasciate in gran fretta. Nel piatto restano 300 crediti.",
          ]
      - item: equipment/laser-cutter
        en:
          [
            Halfway Through,
            "A laser cutter is still wedged in the wall, at the end of half a circle. It starts first time.",
          ]
        it:
          [
            Lavoro a metà,
            "Una taglierina laser è ancora incastrata nella parete, in fondo a un mezzo cerchio. Si accende al primo colpo.",
          ]
      - item: equipment/first-aid-kit
        en:
          [
            The Medic's Bag,
            "A white satchel hangs from a spike, where someone put it to have both hands free. The first aid kit inside is still sealed.",
          ]
        it:
          [
            La borsa del medico,
            "Una sacca bianca pende da uno spuntone, dove qualcuno l'ha appesa per avere le mani libere. Il kit di pronto soccorso all'interno è ancora sigillato.",
          ]
      - item: equipment/rations
        count: "1d4"
        en:
          [
            For the Way Back,
            'A tin wedged high in a corner is labelled "for the way back", with a date eight years gone. It holds 1d4 rations, no worse than when they were new.',
          ]
        it:
          [
            Per il ritorno,
            'Su una latta incastrata in alto c''è scritto "per il ritorno", con una data di otto anni fa. Contiene 1d4 razioni, non peggiori di quando erano fresche.',
          ]
      - item: equipment/stun-grenade
        en:
          [
            Failed Trap,
            "Someone's shin meets a tripwire, and nothing happens. Whoever rigged the stun grenade forgot to loosen the pin, and it is there for the taking.",
          ]
        it:
          [
            Trappola mancata,
            "Uno stinco incontra un filo teso, e non succede niente. Chi ha piazzato la granata stordente si è scordato di allentare la sicura, e ora è vostra.",
          ]
      - credits: 500
        en:
          [
            Collector's Nest,
            "Some small animal has built a nest entirely of shiny things. Among the foil and teeth are rings and coins worth 500 credits.",
          ]
        it:
          [
            Nido da collezionista,
            "Una bestiola si è costruita un nido di sole cose luccicanti. Tra stagnola e denti ci sono anelli e monete per 500 crediti.",
          ]
      - item: equipment/hand-scanner
        en:
          [
            Still Beeping,
            "A faint beep, once a minute, leads to a gap at the foot of the wall. Whoever has the longest arm fishes out a working hand scanner.",
          ]
        it:
          [
            Suona ancora,
            "Un debole bip, uno al minuto, conduce a una fessura ai piedi della parete. Chi ha il braccio più lungo ripesca uno scanner manuale funzionante.",
          ]
      - fits: wreck station base
        does: chart
        en:
          [
            You Are Here,
            "The emergency lighting finds one last spark, and a fire plan glows on the wall. The corner that has not peeled shows the rooms next to this one.",
          ]
        it:
          [
            Voi siete qui,
            "Le luci di emergenza trovano un'ultima scintilla, e sulla parete si illumina il piano di evacuazione. L'angolo che non si è scrostato mostra le stanze adiacenti.",
          ]
      - fits: wreck station base
        does: fuel 2
        en:
          [
            Reserve Line,
            "A yellow pipe along the wall is furred with frost, so there is still something in it. Drained, it gives 2 barrels of fuel for the crew's ship.",
          ]
        it:
          [
            Condotta di riserva,
            "Un tubo giallo lungo la parete è coperto di brina, segno che non è vuoto. Spillandolo ricavate 2 barili di carburante per la vostra nave.",
          ]
      - fits: wreck station
        does: hull 1
        en:
          [
            Damage Control Locker,
            'Behind a pane marked "break in emergency" is a self-welding patch that nobody reached in time. It repairs 1 hull on the crew''s ship.',
          ]
        it:
          [
            Armadietto antifalla,
            'Dietro un vetro con scritto "rompere in caso di emergenza" c''è una toppa autosaldante che nessuno ha raggiunto in tempo. Ripara 1 punto di scafo della vostra nave.',
          ]
      - fits: wreck station base
        meets: "maintenance-android 1"
        en:
          [
            Next in the Queue,
            "A maintenance android unfolds from the wall and apologises for the wait. It takes the crew for the people who reported a fault, and will fix or unlock any one thing.",
          ]
        it:
          [
            Tocca a voi,
            "Un androide di manutenzione esce dalla parete e si scusa per l'attesa. Vi scambia per quelli che hanno segnalato un guasto, e riparerà o aprirà una cosa a vostra scelta.",
          ]
      - fits: base ruin
        does: rest
        en:
          [
            Sweet Water,
            "A thread of clean water has found its way in from the rock, and ferns have grown round the pool. A drink and a wash make a short rest, restoring HP.",
          ]
        it:
          [
            Acqua buona,
            "Un filo d'acqua pulita si è fatto strada nella roccia, e attorno alla pozza sono cresciute le felci. Bere e sciacquarsi vale un riposo breve, che ripristina i PF.",
          ]
      - fits: ruin
        does: chart
        en:
          [
            The Builder's Model,
            "In a niche stands a stone model of this very room and the rooms next to it. A pebble has been placed for each of the crew.",
          ]
        it:
          [
            Il modello del costruttore,
            "In una nicchia c'è un modellino in pietra di questa stanza e di quelle adiacenti. Qualcuno ci ha messo un sassolino per ognuno di voi.",
          ]
      - fits: ruin
        credits: 800
        en:
          [
            Fallen Eye,
            "Frost has cracked a carved face high on the wall, and one of its eyes lies in the dust. It is an opal worth 800 credits.",
          ]
        it:
          [
            L'occhio caduto,
            "Il gelo ha spaccato un volto scolpito in alto sulla parete, e uno degli occhi è finito nella polvere. È un opale da 800 crediti.",
          ]
