folder: sites
entries:
  - key: room-details
    name: { en: Room Details, it: Dettagli delle stanze }
    icon: magnifying-glass
    description:
      en: One telling, curious or useful thing to add to any room.
      it: Un particolare rivelatore, curioso o utile da aggiungere a una stanza qualsiasi.
    rows:
      - fits: wreck station base
        en: "A mug is chained to the wall, and says MINE."
        it: "Una tazza è incatenata alla parete, con la scritta MIA."
      - fits: wreck station base
        en: "Pencil marks record a child's height, and stop at one metre ten."
        it: "Dei segni a matita registrano la statura di un bambino, e si fermano a un metro e dieci."
      - fits: wreck station base
        en: 'Someone has written 4471 on a pipe, and under it, "stop forgetting".'
        it: 'Su un tubo qualcuno ha scritto 4471, e sotto: "vedi di ricordartelo".'
      - fits: wreck station base
        en: "A wall speaker plays the same eight bars of dance music, very softly."
        it: "Un altoparlante ripete pianissimo le stesse otto battute di un ballabile."
      - fits: wreck station base
        en: "The fire extinguisher is full, and light enough to throw."
        it: "L'estintore è carico, e abbastanza leggero da poterlo lanciare."
      - fits: wreck station base
        en: "A line of bullet holes has been circled and numbered in chalk."
        it: "Una fila di fori di proiettile è stata cerchiata e numerata col gesso."
      - fits: wreck station base
        en: "A floor panel lifts on a hollow that would hide one person."
        it: "Un pannello del pavimento si solleva su un'intercapedine in cui può nascondersi una persona."
      - fits: wreck station base
        en: "The security camera has a sock over it."
        it: "La telecamera di sorveglianza è incappucciata con un calzino."
      - fits: wreck station base
        en: "An evacuation plan on the wall shows the neighbouring rooms, correctly."
        it: "Una pianta di evacuazione alla parete mostra le stanze vicine, e non sbaglia."
      - fits: wreck station base
        en: "A bucket under a drip was emptied within the last day."
        it: "Il secchio sotto una perdita è stato svuotato da meno di un giorno."
      - fits: wreck station base
        en: "Paper streamers from a birthday are still taped to the ceiling."
        it: "Al soffitto sono ancora attaccati i festoni di un compleanno."
      - fits: wreck station base
        en: "One magnetic boot is stuck high on the wall, laced up."
        it: "Uno stivale magnetico è attaccato in alto sulla parete, ben allacciato."
      - fits: wreck station base
        en: "A notice counts the days since the last accident, in minus numbers."
        it: "Un contatore dei giorni senza incidenti segna un numero negativo."
      - fits: wreck station base
        en: "Frost on a cold pipe holds the print of a bare hand."
        it: "La brina su un tubo conserva l'impronta di una mano nuda."
      - fits: wreck station base
        en: "The intercom works, and every other room can hear it."
        it: "L'interfono funziona, e lo si sente in tutte le altre stanze."
      - fits: wreck station base
        en: "A chess problem is scratched into the paint, with rude comments in a second hand."
        it: "Sulla vernice è inciso un problema di scacchi, con i commenti sgarbati di un'altra mano."
      - fits: wreck station base
        en: "Every screw within reach has been taken out and stood on its head."
        it: "Tutte le viti raggiungibili sono state svitate e messe in piedi sulla testa."
      - fits: wreck station base
        en: "A tomato plant grows from a helmet under a work lamp."
        it: "Una pianta di pomodoro cresce in un casco, sotto una lampada da lavoro."
      - fits: wreck station base
        en: "A ribbon tied to the air vent flutters in, then out."
        it: "Un nastro legato alla presa d'aria viene risucchiato, poi soffiato fuori."
      - fits: wreck station base
        en: "The duty roster has one name down for every shift of the last week."
        it: "Sul foglio dei turni, l'ultima settimana ha lo stesso nome in ogni casella."
      - fits: wreck station base
        en: "A vending machine offers one last bar of nougat, hanging by a corner."
        it: "In un distributore resta un ultimo torrone, appeso per un angolo."
      - fits: wreck station base
        en: "A valve is tagged DO NOT TOUCH, and polished bright with touching."
        it: "Una valvola con la scritta NON TOCCARE è lucida a forza di essere toccata."
      - fits: wreck station base
        en: "Drag marks cross the floor, with a shirt button lying between them."
        it: "Due strisciate attraversano il pavimento, e in mezzo c'è un bottone di camicia."
      - fits: wreck station base
        en: "A hammock made of cargo netting is slung near the ceiling."
        it: "Vicino al soffitto è tesa un'amaca fatta con una rete da carico."
      - fits: wreck station base
        en: "One power socket is live, and six adaptors are stacked in it."
        it: "Una sola presa ha corrente, e regge una pila di sei adattatori."
      - fits: wreck station base
        en: "A window with curtains and a sea view has been painted on the wall."
        it: "Sulla parete è dipinta una finestra con le tendine e la vista sul mare."
      - fits: wreck station base
        en: "A patch in the wall turns out to be a dinner tray, neatly welded."
        it: "Una toppa sulla parete si rivela un vassoio della mensa, saldato a regola d'arte."
      - fits: wreck station base
        en: "Tally marks in groups of seven cover a whole panel."
        it: "Un intero pannello è coperto di tacche a gruppi di sette."
      - fits: wreck station base
        en: "A floor polisher lies on its back, its brushes worn to the metal."
        it: "Una lucidatrice giace a ruote in su, con le spazzole consumate fino al metallo."
      - fits: wreck station base
        en: "The light switch has been wired to work the next room's lights."
        it: "L'interruttore è stato collegato alle luci della stanza accanto."
      - fits: wreck station base
        en: "A shrine of washers and candle ends surrounds the photograph of a dog."
        it: "Un altarino di rondelle e mozziconi di candela circonda la foto di un cane."
      - fits: wreck station base
        en: "An inspection sticker passes everything as safe, and is dated next year."
        it: "Un bollino d'ispezione dichiara tutto a norma, con la data dell'anno prossimo."
      - fits: wreck station base
        en: "A smell of oranges comes from behind a riveted panel."
        it: "Da dietro un pannello rivettato arriva un profumo di arance."
      - fits: wreck station base
        en: "Thirty metres of sound cable hang coiled on a hook."
        it: "A un gancio sono appesi trenta metri di cavo in buono stato."
      - fits: wreck station base
        en: "A letter of resignation is pinned to the wall with a screwdriver."
        it: "Una lettera di dimissioni è inchiodata alla parete con un cacciavite."
      - fits: wreck station base
        en: "Old sealant foam has swallowed a corner and most of a chair."
        it: "La schiuma sigillante ha inghiottito un angolo e quasi tutta una sedia."
      - fits: wreck station base
        en: "One floor plate booms when stepped on, and has a cross chalked on it."
        it: "Una lastra del pavimento rimbomba se la si calpesta, ed è segnata con una croce di gesso."
      - fits: wreck station base
        en: "A plush animal sits strapped into a fold-down seat, wearing an oxygen mask."
        it: "Un pupazzo è legato a uno strapuntino, con la maschera dell'ossigeno sul muso."
      - fits: wreck station base
        en: "The warning signs have been relabelled by hand in an alien script."
        it: "I cartelli di pericolo sono stati ritradotti a mano in un alfabeto alieno."
      - fits: wreck station base
        en: "A convex mirror near the ceiling shows the whole room at a glance."
        it: "Uno specchio convesso vicino al soffitto mostra tutta la stanza in un colpo d'occhio."
      - fits: wreck station base
        en: "Cigarette ends are heaped under the one smoke alarm with no battery."
        it: "I mozziconi sono ammucchiati sotto l'unico rilevatore di fumo senza pila."
      - fits: wreck station base
        en: "A tide line of rust runs round the walls at chest height."
        it: "Una riga di ruggine corre sulle pareti all'altezza del petto, dove arrivava l'acqua."
      - fits: wreck station base
        en: 'A voice recorder holds forty minutes of snoring, then the words "who are you?"'
        it: 'Su un registratore si sente russare per quaranta minuti, poi una voce dice "e tu chi sei?"'
      - fits: wreck station base
        en: "The repainting of the walls from grey to yellow stops in mid-stroke."
        it: "Qualcuno ridipingeva di giallo le pareti grigie, e si è fermato a metà pennellata."
      - fits: wreck station base
        en: "A sweepstake on the cause of everyone's death is taped up, with one entry ticked."
        it: "Alla parete c'è la lista delle scommesse su come sarebbero morti tutti, con una voce spuntata."
      - fits: wreck station base
        en: "A lever under a glass cover sets off the sprinklers in this room."
        it: "Una leva sotto un vetrino fa partire gli spruzzatori antincendio della stanza."
      - fits: wreck station base
        en: 'Another salvage crew has sprayed its mark here, then crossed it out and added "all yours".'
        it: 'Un''altra squadra di recupero ha lasciato qui la sua sigla, poi l''ha cancellata e ha aggiunto "tutto vostro".'
      - fits: wreck station base
        en: "A torn, empty pressure suit sits against the wall with its legs crossed."
        it: "Una tuta pressurizzata vuota e piena di strappi siede contro la parete a gambe accavallate."
      - fits: wreck station base
        en: "The insulation has been gnawed off the wiring up to knee height."
        it: "I cavi hanno la guaina rosicchiata fino all'altezza del ginocchio."
      - fits: wreck station base
        en: "A wedding ring stands in for a fuse in an open junction box."
        it: "In una scatola elettrica aperta, una fede nuziale fa le veci di un fusibile."
      - fits: wreck station base
        en: "Two clocks hang side by side, one labelled HERE and one HOME."
        it: "Due orologi sono appesi fianco a fianco, uno con la scritta QUI e l'altro CASA."
      - fits: wreck station base
        en: "Ball bearings from a split carton have rolled into every corner."
        it: "Le sfere d'acciaio uscite da un cartone rotto sono rotolate in ogni angolo."
      - fits: wreck station base
        en: "A stretcher on wheels is parked here, with its brake off."
        it: "Qui è parcheggiata una barella a ruote, senza freno."
      - fits: wreck station base
        en: "A strike poster demands a second blanket for everyone."
        it: "Un manifesto di sciopero reclama una seconda coperta per tutti."
      - fits: wreck station base
        en: "Soot outlines the place where someone stood with an arm raised."
        it: "La fuliggine disegna la sagoma di qualcuno con un braccio alzato."
      - fits: wreck station base
        en: "A wall terminal is still logged in, as a junior cook."
        it: "Un terminale a muro è ancora collegato con le credenziali di un aiuto cuoco."
      - fits: wreck station base
        en: "Someone beat on a pipe until it flattened, and the spanner lies below."
        it: "Qualcuno ha battuto su un tubo fino ad appiattirlo, e la chiave inglese è lì sotto."
      - fits: wreck station base
        en: "A hoop made of hose is fixed high on the wall, with scores beneath it."
        it: "In alto è fissato un canestro fatto con un tubo di gomma, e sotto ci sono i punteggi."
      - fits: wreck station base
        en: "A hydraulic jack holds up the ceiling, and would be very useful elsewhere."
        it: "Un martinetto idraulico regge il soffitto, e altrove farebbe molto comodo."
      - fits: wreck station base
        en: "Empty food tins hang in a bunch from the ceiling, and rattle at a touch."
        it: "Dal soffitto pende un grappolo di lattine vuote, che fa baccano appena lo si sfiora."
      - fits: wreck station base
        en: "A brass plaque thanks a donor whose name has been filed off."
        it: "Una targa d'ottone ringrazia un benefattore il cui nome è stato limato via."
      - fits: wreck station base
        en: "An old leak has grown a stalactite of blue salts, brittle as sugar."
        it: "Una vecchia perdita ha formato una stalattite di sali azzurri, fragile come zucchero."
      - fits: wreck station base
        en: "Luminous arrows on the floor have been peeled up and stuck back in a circle."
        it: "Le frecce fosforescenti del pavimento sono state staccate e riattaccate in cerchio."
      - fits: wreck station base
        en: "A packed suitcase stands ready, with a ticket tucked under the strap."
        it: "Una valigia è pronta, con un biglietto infilato sotto la cinghia."
      - fits: wreck station base
        en: "A peephole has been drilled in the wall and plugged with chewing gum."
        it: "Nella parete è stato trapanato uno spioncino, poi tappato con una gomma da masticare."
      - fits: wreck station base
        en: "A knitted cover has been fitted over the alarm bell."
        it: "Il campanello d'allarme ha una fodera fatta a maglia."
      - fits: wreck station base
        en: "A crack in the wall is dated in marker at each place it had reached."
        it: "Accanto a una crepa nella parete, le date a pennarello ne seguono l'avanzata."
      - fits: wreck station base
        en: 'A suggestions box is stuffed with slips that all say "the noise".'
        it: 'La cassetta dei suggerimenti è piena di foglietti che dicono tutti "il rumore".'
      - fits: wreck station base
        en: "A steel drum of grease stands open, heavy enough to stop a bullet."
        it: "C'è un fusto di grasso aperto, abbastanza massiccio da fermare un proiettile."
      - fits: wreck station base
        en: "One square metre of the floor has been scrubbed down to bright metal."
        it: "Un metro quadro di pavimento è stato strofinato fino a scoprire il metallo."
      - fits: ruin
        en: "A seven-fingered handprint is pressed into the stone as if into dough."
        it: "Una mano a sette dita è impressa nella pietra come in un impasto."
      - fits: ruin
        en: "An archaeologist's string grid covers the floor, with one square dug out."
        it: "Un reticolo di spago da archeologi copre il suolo, e un solo quadrato è stato scavato."
      - fits: ruin
        en: "One name has been chiselled out of an inscription, eleven times."
        it: "Da un'iscrizione lo stesso nome è stato scalpellato via undici volte."
      - fits: ruin
        en: "A vein of crystal in the wall stores lamplight, and gives it back for an hour."
        it: "Una vena di cristallo nel muro assorbe la luce delle torce e la restituisce per un'ora."
      - fits: ruin
        en: "Words spoken here come back a full minute later."
        it: "Le parole dette qui tornano indietro dopo un minuto intero."
      - fits: ruin
        en: "A root as thick as a thigh has come through the wall, and can be climbed."
        it: "Una radice grossa come una coscia ha sfondato il muro, e ci si può arrampicare."
      - fits: ruin
        en: "A board game is scratched on a flagstone, with the pebbles still in play."
        it: "Su una lastra è inciso un tavoliere, con i sassolini fermi a metà partita."
      - fits: ruin
        en: "One block is warm, and the dust will not settle on it."
        it: "Uno dei blocchi è tiepido, e la polvere non ci si posa."
      - fits: ruin
        en: "A trickle of water runs up a groove in the wall."
        it: "Un filo d'acqua risale una scanalatura del muro."
      - fits: ruin
        en: "A carving shows a ship very like the crew's, with small figures running from it."
        it: "Un rilievo mostra una nave molto simile alla vostra, e delle figurine che ne scappano."
      - fits: ruin
        en: "Fresh flowers lie in a niche, tied with fuse wire."
        it: "In una nicchia ci sono fiori freschi, legati con del filo elettrico."
      - fits: ruin
        en: "A tourist has carved two names and a heart across a priceless frieze."
        it: "Un turista ha inciso due nomi e un cuore su un fregio inestimabile."
      - fits: ruin
        en: "The builders left a plan of the nearby rooms scratched on a block."
        it: "I costruttori hanno lasciato su un blocco lo schizzo delle stanze vicine."
      - fits: ruin
        en: "A stone head lies on its cheek, round enough to roll."
        it: "Una testa di pietra giace su una guancia, abbastanza tonda da rotolare."
      - fits: ruin
        en: "Holes in the wall sound a chord when the air moves, and fall silent when someone is coming."
        it: "Dei fori nel muro suonano un accordo a ogni corrente d'aria, e tacciono quando arriva qualcuno."
      - fits: ruin
        en: "The handrail is set two metres off the floor."
        it: "Il corrimano è fissato a due metri da terra."
      - fits: ruin
        en: "Under a flaking mural, an older one shows the same battle with the other side winning."
        it: "Sotto un affresco che si sfalda, uno più antico mostra la stessa battaglia vinta dagli altri."
      - fits: ruin
        en: "Hundreds of thumb-sized clay figures stand along the wall, all covering their ears."
        it: "Lungo il muro centinaia di statuine grandi un pollice si tappano le orecchie."
      - fits: ruin
        en: "A line of salt has been poured across the floor, and scuffed through."
        it: "Qualcuno ha versato a terra una linea di sale, e un piede l'ha spezzata."
      - fits: ruin
        en: "A numbered tag hangs from a hook where something was taken for a museum."
        it: "Un cartellino numerato pende dal gancio di qualcosa che è finito in un museo."
      - fits: ruin
        en: "A broken jar has been mended with gold, and broken again."
        it: "Un vaso rotto è stato riparato con l'oro, e poi rotto di nuovo."
      - fits: ruin
        en: "The mortar is full of tiny teeth."
        it: "La malta è piena di dentini."
      - fits: ruin
        en: "A camera on a tripod points at a blank wall, its memory full."
        it: "Una macchina fotografica su un treppiede punta un muro spoglio, con la memoria piena."
      - fits: ruin
        en: "A paw print crosses one floor tile, made before the clay was fired."
        it: "Una mattonella porta l'orma di una zampa, lasciata prima della cottura."
      - fits: ruin
        en: "A stone spout gives a cupful of clean water when its tongue is pressed."
        it: "Un mascherone versa una tazza d'acqua pulita se gli si preme la lingua."
      - fits: ruin
        en: "Drifted sand lies smooth as a sheet, and would show any track."
        it: "La sabbia portata dal vento è liscia come un lenzuolo, e mostrerebbe qualsiasi orma."
      - fits: ruin
        en: "A modern steel prop is wedged under a cracked beam of stone."
        it: "Un puntello d'acciaio moderno sostiene un architrave incrinato."
      - fits: ruin
        en: "A stone lamp still holds oil, and burns with a green flame."
        it: "Una lucerna di pietra ha ancora il suo olio, che brucia con una fiamma verde."
      - fits: ruin
        en: "Two hollows in the floor show where generations knelt."
        it: "Due conche nel pavimento mostrano dove si sono inginocchiate generazioni intere."
      - fits: ruin
        en: 'Someone has chalked a translation under the glyphs: "Do not (eat? marry?) the guests."'
        it: 'Sotto i glifi qualcuno ha tentato una traduzione col gesso: "Non (mangiare? sposare?) gli ospiti".'
      - fits: ruin
        en: "A dead explorer's bones have been laid out with respect, in the wrong order."
        it: "Le ossa di un esploratore sono state ricomposte con rispetto, nell'ordine sbagliato."
      - fits: ruin
        en: "One pillar is painted wood, and hollow enough to stand in."
        it: "Un pilastro è di legno dipinto, e dentro ci sta una persona in piedi."
      - fits: ruin
        en: "Carved eyes along the wall have each been stopped with a dab of mud."
        it: "Gli occhi scolpiti lungo il muro sono stati tappati uno per uno con il fango."
      - fits: ruin
        en: "A bronze gong hangs here, with its beater chained out of reach."
        it: "C'è un gong di bronzo, con il mazzuolo incatenato troppo lontano per colpirlo."
      - fits: ruin
        en: "A stone arrowhead and a laser burn mark the same block."
        it: "Sullo stesso blocco ci sono una punta di freccia conficcata e una bruciatura di laser."
      - fits: ruin
        en: "Shadows here fall a little toward the light."
        it: "Qui le ombre pendono un poco verso la luce."
      - fits: ruin
        en: "A toy cart with five wheels lies where it was dropped."
        it: "Un carretto giocattolo a cinque ruote è rimasto dov'era caduto."
      - fits: ruin
        en: "A guide line is tied to a spike, and ends a few paces on in a chewed tuft."
        it: "Una sagola legata a un chiodo finisce dopo pochi passi in un ciuffo masticato."
      - fits: ruin
        en: "Lichen grows only inside the carved letters, and picks them out in orange."
        it: "Il lichene cresce solo dentro le lettere incise, e le ripassa in arancione."
      - fits: ruin
        en: "A calendar of pegs and holes runs along the wall, with three holes to go."
        it: "Lungo il muro corre un calendario a pioli, e mancano tre fori alla fine."
      - fits: trek
        en: "A cairn has a boot on top, its toe pointing to the nearest drinkable water."
        it: "In cima a un ometto di pietre c'è uno stivale, con la punta verso l'acqua potabile più vicina."
      - fits: trek
        en: 'A survey stake gives this spot a number and the name "Mistake".'
        it: 'Un picchetto dei topografi assegna al luogo un numero e il nome "Sbaglio".'
      - fits: trek
        en: "Three-toed prints cross the way, each with room to sit in."
        it: "Delle orme a tre dita tagliano il cammino, e in ognuna ci si potrebbe sedere."
      - fits: trek
        en: "A torn parachute is snagged on a rock, its harness unbuckled."
        it: "Un paracadute strappato è impigliato a una roccia, con l'imbracatura slacciata."
      - fits: trek
        en: "The ashes in a ring of stones are still warm underneath."
        it: "In un cerchio di sassi la cenere è ancora calda sotto la superficie."
      - fits: trek
        en: "A spent rocket stage lies on its side, dry within."
        it: "Uno stadio di razzo giace su un fianco, e dentro è asciutto."
      - fits: trek
        en: 'A grave is marked with a propeller blade and the words "He said it was edible".'
        it: 'Una tomba è segnata da una pala d''elica con la scritta "Diceva che era commestibile".'
      - fits: trek
        en: "A shed skin, eight paces long, is caught between two stones."
        it: "Fra due pietre è rimasta una pelle di muta lunga otto passi."
      - fits: trek
        en: "A lone boulder is easy to climb, and gives a view of the next stretch."
        it: "Un masso isolato si scala facilmente, e dall'alto si vede il tratto successivo."
      - fits: trek
        en: "Clean water wells from a crack, where someone has left a ladle."
        it: "Da una fessura sgorga acqua pulita, e qualcuno ci ha lasciato un mestolo."
      - fits: trek
        en: "Seed husks hang in the air like glass bells, and chime as you pass."
        it: "Gusci di semi fluttuano nell'aria come campanelle di vetro, e tintinnano al vostro passaggio."
      - fits: trek
        en: "Lightning has left a branching tube of glass standing in the ground."
        it: "Un fulmine ha lasciato nel terreno un tubo di vetro ramificato."
      - fits: trek
        en: "A rover is sunk to its axles, and its horn still works."
        it: "Un fuoristrada è affondato fino agli assi, e il clacson funziona ancora."
      - fits: trek
        en: "A bush of blue berries is stripped bare on one side and untouched on the other."
        it: "Un cespuglio di bacche blu è spoglio da un lato e intatto dall'altro."
      - fits: trek
        en: "Bones are stacked by size on a flat stone."
        it: "Su una pietra piatta ci sono delle ossa impilate in ordine di grandezza."
      - fits: trek
        en: "A single fence post carries a sign forbidding entry to both sides."
        it: "Un palo solitario regge un cartello che vieta l'accesso da entrambi i lati."
      - fits: trek
        en: "A slab is crowded with fossils, and one of them has a metal hinge."
        it: "Una lastra è fitta di fossili, e uno ha una cerniera di metallo."
      - fits: trek
        en: "Dry pods underfoot go off like pistol shots."
        it: "Dei baccelli secchi scoppiano sotto i piedi come colpi di pistola."
      - fits: trek
        en: "Strips of orange tape mark a route, lower and more widely spaced as they go."
        it: "Dei nastri arancioni segnano un percorso, sempre più bassi e sempre più radi."
      - fits: trek
        en: "An apple tree, light years from any orchard, grows from an old rubbish pit."
        it: "Da una vecchia buca dei rifiuti cresce un melo, ad anni luce da qualsiasi frutteto."
      - fits: trek
        en: "A rock has been rubbed smooth and greasy, three metres up."
        it: "Una roccia è liscia e unta a forza di strusciate, a tre metri d'altezza."
      - fits: trek
        en: "Stones spell out HELP, and smaller ones add NEVER MIND."
        it: "Dei sassi compongono la parola AIUTO, e altri più piccoli aggiungono NON IMPORTA."
      - fits: trek
        en: "An eggshell lies in two halves, either of which would do for a bath."
        it: "Un guscio d'uovo è spaccato in due metà, ognuna buona per farci il bagno."
      - fits: trek
        en: "A patch of bitter herb masks the scent of anyone who rolls in it."
        it: "Un ciuffo d'erba amara copre l'odore di chi ci si rotola."
      - fits: trek
        en: "A hunter's hide of netting and sticks has room for two."
        it: "In un capanno da caccia di rete e frasche c'è posto per due."
      - fits: trek
        en: "A cable as thick as an arm comes out of the ground, hums, and goes back in."
        it: "Un cavo grosso come un braccio esce dal terreno, ronza e ci rientra."
      - fits: trek
        en: "Stones have crept across the ground, each leaving a track behind it."
        it: "Alcune pietre hanno strisciato sul terreno, lasciandosi dietro ciascuna il suo solco."
      - fits: trek
        en: "An iron meteorite sits in its own dent, too heavy for one person to lift."
        it: "Un meteorite di ferro sta nella sua buca, troppo pesante per una persona sola."
      - fits: trek
        en: "A radio tracking collar lies here, still fastened and still sending."
        it: "A terra c'è un radiocollare, ancora chiuso e ancora acceso."
      - fits: trek
        en: "A folding chair has been set up to face the best view."
        it: "Una sedia pieghevole è sistemata davanti al panorama migliore."
      - fits: trek
        en: "Red ochre figures on a rock show which local animal to run from."
        it: "Su una roccia, delle figure in ocra rossa spiegano da quale animale del posto conviene scappare."
      - fits: trek
        en: "Resin oozes from a stump, and burns even when wet."
        it: "Da un ceppo cola una resina che brucia anche bagnata."
      - fits: trek
        en: "A heap of dung glitters with buckles and zip teeth."
        it: "In un mucchio di sterco luccicano fibbie e denti di cerniera."
      - fits: trek
        en: "Warm air breathes from a hole in the ground, enough to dry socks by."
        it: "Da un buco nel terreno soffia aria calda, quanto basta per asciugare i calzini."
      - fits: trek
        en: "A bottle wedged between stones holds a sketch map of the next two stretches."
        it: "Una bottiglia incastrata fra i sassi contiene lo schizzo dei due tratti successivi."
      - fits: trek
        en: "A perfect circle, ten paces across, has been bleached white."
        it: "Un cerchio perfetto di dieci passi è sbiancato come gesso."
      - fits: trek
        en: "A scarecrow in a flight suit has been clawed, always from behind."
        it: "Uno spaventapasseri in tuta di volo è pieno di unghiate, tutte sulla schiena."
      - fits: trek
        en: "A sledge made from a hull panel lies abandoned, its ropes still good."
        it: "Una slitta ricavata da un pannello di scafo giace abbandonata, con le funi ancora buone."
      - fits: trek
        en: "Two skulls lie locked together by the horns."
        it: "Due teschi giacciono ancora incastrati per le corna."
      - fits: trek
        en: "A prospector's claim notice has three names on it, two crossed out."
        it: "L'avviso di una concessione mineraria porta tre nomi, due dei quali cancellati."
