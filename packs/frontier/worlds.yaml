folder: worlds
entries:
  - key: world-sights
    name: { en: World Sights, it: Vedute dei mondi }
    icon: sunrise
    description:
      en: Read aloud as the crew arrives, choosing a row that suits the landscape.
      it: Leggi ad alta voce all'arrivo dell'equipaggio, scegliendo una riga adatta al paesaggio.
    rows:
      - fits: barren
        en: "Every footprint ever made around the landing field is still there, including one line that heads for the horizon and does not come back."
        it: "Intorno al campo d'atterraggio è rimasta ogni orma mai impressa, compresa una fila che va verso l'orizzonte e non torna indietro."
      - fits: barren
        en: "Craters overlap craters all the way to the horizon, and someone has painted a huge yellow number on the floor of the flattest."
        it: "I crateri si accavallano fino all'orizzonte, e sul fondo del più piatto qualcuno ha dipinto un enorme numero giallo."
      - fits: barren
        en: "Your thrusters throw up a sheet of grey dust, which falls back all at once and leaves the parked ships looking like their own statues."
        it: "I propulsori sollevano un velo di polvere grigia, che ricade tutto insieme e trasforma le navi in sosta nelle statue di se stesse."
      - fits: barren
        en: "A single crack runs a third of the way round the world, and the landing lights lead straight down into it."
        it: "Un'unica crepa corre per un terzo del globo, e le luci d'atterraggio ci si infilano dritte dentro."
      - fits: barren
        en: "Black basalt columns pave the plain like tiles, without a speck of lichen, and the ship's shadow slides over them as sharp as a stencil."
        it: "Colonne di basalto nero piastrellano la pianura, senza una macchia di lichene, e l'ombra della nave ci scivola sopra come ritagliata con le forbici."
      - fits: frozen
        en: "Rust-red cracks web the ice from pole to pole, and as you descend one of them opens wide enough to swallow a freighter."
        it: "Crepe color ruggine solcano il ghiaccio da un polo all'altro, e mentre scendete una si allarga tanto da poter inghiottire un mercantile."
      - fits: frozen
        en: "Geysers stand in a row along the horizon, ten kilometres tall, and their spray comes down on the hull as fine, ticking frost."
        it: "All'orizzonte si allineano geyser alti dieci chilometri, e i loro spruzzi ricadono sullo scafo in una brina sottile che ticchetta."
      - fits: frozen
        en: "The landing field is clear blue ice, and deep beneath your struts lies the previous landing field, with a ship still parked on it."
        it: "La pista è di limpido ghiaccio azzurro, e molto sotto i vostri carrelli si vede la pista precedente, con una nave ancora in sosta."
      - fits: frozen
        en: "An ocean has frozen in the middle of a storm, and the approach runs down the trough between two green waves as high as hills."
        it: "Un oceano è gelato in piena tempesta, e la rotta d'arrivo corre nel cavo fra due onde verdi alte come colline."
      - fits: frozen
        en: "Blades of ice, each taller than a mast, lean the same way across the plain, with one square mown out of them for ships."
        it: "Lame di ghiaccio più alte di un pennone pendono tutte dalla stessa parte, tranne in un quadrato falciato apposta per le navi."
      - fits: arid
        en: "Red mesas rise from a maze of dry canyons, and one thread of green along the deepest shows where all the water went."
        it: "Altipiani rossi si levano da un labirinto di gole asciutte, e un filo verde in fondo alla più profonda rivela dov'è finita tutta l'acqua."
      - fits: arid
        en: "Stone quays stand along the edge of a cracked mud plain, their boats still tied up, two hundred kilometres from the nearest shore."
        it: "Moli di pietra orlano una distesa di fango screpolato, con le barche ancora ormeggiate, a duecento chilometri dalla riva più vicina."
      - fits: arid
        en: "Grey nets hang across every ridge to comb the morning fog, and a child with a jar is waiting to catch the drip from your coolant lines."
        it: "Su ogni crinale reti grigie pettinano la nebbia del mattino, e un bambino con un barattolo aspetta già la condensa dei vostri tubi."
      - fits: arid
        en: "Rain trails from a lone purple cloud and dries before it lands, while the thorn scrub underneath holds up thousands of open cups."
        it: "La pioggia pende da una nube viola e si asciuga prima di toccare terra, mentre sotto i rovi tendono migliaia di calici aperti."
      - fits: arid
        en: "Hills striped in ochre, pink and white crumble in your downdraught, baring the ribs of some animal longer than the ship."
        it: "Colline a strisce ocra, rosa e bianche si sbriciolano sotto i vostri getti, scoprendo le costole di un animale più lungo della nave."
      - fits: desert
        en: "Dunes the colour of apricots roll to the horizon, and a gang with shovels is just finishing digging out your berth."
        it: "Dune color albicocca si rincorrono fino all'orizzonte, e una squadra armata di pale sta finendo di disseppellire la vostra piazzola."
      - fits: desert
        en: "A wall of sand three kilometres high is walking toward the port, with lightning inside it, and the ground crew waves at you to hurry."
        it: "Un muro di sabbia alto tre chilometri marcia sul porto, pieno di fulmini, e da terra vi fanno segno di sbrigarvi."
      - fits: desert
        en: "The salt flat is so white and level that you see three ports shimmering on it, and only the smallest has a shadow."
        it: "Sulla distesa di sale, bianca e liscia, vedete tremolare tre porti, e soltanto il più piccolo fa ombra."
      - fits: desert
        en: "Years of landings have fused the sand into a shallow bowl of green glass, which rings like a bell when you touch down."
        it: "Anni di atterraggi hanno fuso la sabbia in una conca di vetro verde, che al vostro arrivo rintocca come una campana."
      - fits: desert
        en: "When the engines stop you hear the black dunes humming, one low note that makes the cups creep across the galley table."
        it: "A motori spenti sentite cantare le dune nere, una sola nota bassa che fa camminare le tazze sul tavolo della cambusa."
      - fits: tidally-locked
        en: "One half of the world is scorched white and the other is black ice, and you aim for the thin copper ribbon of dusk between them."
        it: "Metà del mondo è calcinata, l'altra è ghiaccio nero, e voi puntate al sottile nastro di crepuscolo color rame che le separa."
      - fits: tidally-locked
        en: "The shadows here have never moved, so each rock trails a long stripe of frost, and the berths are laid out in the shade of a mountain."
        it: "Qui le ombre non si sono mai mosse: ogni sasso si porta dietro una striscia di brina, e le piazzole stanno al riparo di una montagna."
      - fits: tidally-locked
        en: "A hurricane stands for ever over the middle of the day side, so that the whole world stares at you like a white-pupilled eye."
        it: "Un uragano staziona da sempre al centro dell'emisfero diurno, e il mondo intero vi fissa come un occhio dalla pupilla bianca."
      - fits: tidally-locked
        en: "Glaciers creep out of the endless night and melt at the first touch of light, sending a thousand red waterfalls toward the day."
        it: "I ghiacciai strisciano fuori dalla notte perenne e fondono al primo tocco di luce, rovesciando mille cascate rosse verso il giorno."
      - fits: tidally-locked
        en: "Black-leaved trees all face the same unending sunset, bent double by a cold wind that has never once changed direction."
        it: "Alberi dalle foglie nere guardano tutti lo stesso tramonto senza fine, piegati in due da un vento freddo che non ha mai cambiato direzione."
      - fits: savanna
        en: "You circle twice while a herd of six-legged grazers, as wide as a river, finishes crossing the landing strip."
        it: "Fate due giri d'attesa mentre una mandria di erbivori a sei zampe, larga come un fiume, finisce di attraversare la pista."
      - fits: savanna
        en: "Insect mounds forty metres tall stand over the yellow grass, and the port has hung its windsock from one of them."
        it: "Sull'erba gialla svettano termitai di quaranta metri, e a uno di essi il porto ha appeso la sua manica a vento."
      - fits: savanna
        en: "A line of grass fire crawls across the plain, with long-legged birds strolling ahead of it and eating whatever runs out."
        it: "Una linea di fuoco avanza nell'erba, preceduta da trampolieri che passeggiano e mangiano tutto ciò che ne scappa fuori."
      - fits: savanna
        en: "Flat-topped trees dot the golden plain, and before your hull has cooled a family of tawny predators is asleep in its shade."
        it: "Alberi a ombrello punteggiano la pianura dorata, e lo scafo è ancora caldo quando una famiglia di predatori fulvi si addormenta alla sua ombra."
      - fits: savanna
        en: "Game trails converge like spokes on one brown waterhole, where the things you took for boulders lift their heads and yawn."
        it: "Le piste degli animali convergono a raggiera su una pozza bruna, dove quelli che credevate macigni alzano la testa e sbadigliano."
      - fits: arctic
        en: "Green auroras hang so low over the snowfields that you fly through them, and sparks crawl along the hull for minutes afterward."
        it: "Le aurore verdi pendono così basse sui nevai che le attraversate, e per qualche minuto lo scafo formicola di scintille."
      - fits: arctic
        en: "Icebergs jostle in a black fjord, and on each one fat, whiskered animals roll over to watch you pass."
        it: "Gli iceberg si urtano in un fiordo nero, e su ognuno grassi animali baffuti si girano sulla schiena per guardarvi passare."
      - fits: arctic
        en: "You land blind in blowing snow, between two rows of fire pots, and someone ties a guide rope to your ramp before saying hello."
        it: "Atterrate alla cieca nella tormenta, tra due file di bracieri, e qualcuno lega una corda alla vostra rampa prima ancora di salutare."
      - fits: arctic
        en: "The brief thaw has turned the tundra crimson with moss and silver with ponds, and midges rise from it like smoke."
        it: "Il breve disgelo ha acceso la tundra di muschio cremisi e stagni d'argento, da cui i moscerini salgono come fumo."
      - fits: arctic
        en: "A slab of glacier the size of a town slides into the sea below you, and the boom arrives just as you open the hatch."
        it: "Sotto di voi un pezzo di ghiacciaio grande come un paese scivola in mare, e il boato arriva proprio mentre aprite il portello."
      - fits: steppe
        en: "Silver grass runs unbroken to every horizon, and the wind drives waves through it so like the sea that you check the chart."
        it: "L'erba argentea corre ininterrotta fino all'orizzonte, e il vento solleva onde così simili a quelle del mare che ricontrollate la carta."
      - fits: steppe
        en: "A rider on a shaggy, long-necked beast races your shadow across the plain, and very nearly beats it to the landing field."
        it: "Un cavaliere su una bestia irsuta dal collo lungo insegue la vostra ombra nella prateria, e per poco non la batte sul traguardo della pista."
      - fits: steppe
        en: "Grassy burial mounds march across the plain in a dead straight line, each with a blue rag on a pole, and pilots steer by them."
        it: "Tumuli erbosi attraversano la pianura in fila perfetta, ciascuno con uno straccio blu su un palo, e i piloti li usano per orientarsi."
      - fits: steppe
        en: "Tumbleweeds as big as houses bowl across the brown flats and pile up against the port's windward fence."
        it: "Cespugli secchi grandi come case rotolano per la piana bruna e si ammucchiano contro la recinzione sopravvento del porto."
      - fits: steppe
        en: "The land is so flat that you can see four separate thunderstorms, each standing on its own leg of rain, and one tree."
        it: "La terra è così piatta che si vedono quattro temporali diversi, ognuno ritto sulla sua gamba di pioggia, e un solo albero."
      - fits: continental
        en: "You cross snowy peaks, then autumn woods, then a brown river delta that fans out into the sea like the veins of a leaf."
        it: "Sorvolate cime innevate, poi boschi d'autunno, poi un delta bruno che si apre nel mare come le nervature di una foglia."
      - fits: continental
        en: "Two continents face each other across a strait, their coasts matching like a torn ticket, and the beacon calls you to the narrowest point."
        it: "Due continenti si fronteggiano su uno stretto, con le coste che combaciano come un biglietto strappato, e il segnale vi chiama nel punto più angusto."
      - fits: continental
        en: "You break out of low cloud over wet green hills, and the first air through the hatch smells of mud and cut grass."
        it: "Sbucate dalle nubi basse su colline verdi e fradicie, e la prima aria che entra dal portello sa di fango e d'erba tagliata."
      - fits: continental
        en: "An inland sea pours over the edge of a plateau in a waterfall thirty kilometres wide, and you descend through one rainbow after another."
        it: "Un mare interno trabocca da un altopiano in una cascata larga trenta chilometri, e voi scendete attraversando un arcobaleno dopo l'altro."
      - fits: continental
        en: "White chalk cliffs run along the coast for an hour of flight, and the seabirds leave them in one long peel as you pass."
        it: "Scogliere di gesso orlano la costa per un'ora di volo, e al vostro passaggio gli uccelli marini se ne staccano come una lunga buccia."
      - fits: relic
        en: "What looked like a mountain range from orbit turns out to have windows, row on row, each one taller than your ship."
        it: "Quella che dall'orbita sembrava una catena montuosa si rivela piena di finestre, fila su fila, ognuna più alta della vostra nave."
      - fits: relic
        en: "The landing field is the open palm of a fallen statue, and the rest of it takes ten minutes to fly over."
        it: "Il campo d'atterraggio è il palmo aperto di una statua caduta, e per sorvolare il resto ci vogliono dieci minuti."
      - fits: relic
        en: "Along an avenue abandoned before your species could write, lamps light one after another beneath the ship and go out behind it."
        it: "Lungo un viale abbandonato prima che la vostra specie sapesse scrivere, i lampioni si accendono uno dopo l'altro sotto la nave e si spengono dietro."
      - fits: relic
        en: "Bronze gears the size of lakes lie half sunk in the turf, and on your way down the nearest advances by one tooth."
        it: "Ingranaggi di bronzo grandi come laghi affiorano dal terreno, e mentre scendete il più vicino scatta avanti di un dente."
      - fits: relic
        en: "The vanished builders left a staircase that climbs through the clouds and stops, with steps made for legs four metres long."
        it: "I costruttori scomparsi hanno lasciato una scalinata che buca le nuvole e si interrompe, con gradini fatti per gambe di quattro metri."
      - fits: forest
        en: "You sink past branches for a full minute, through green and then brown twilight, and land on a stump with room for six ships."
        it: "Scendete tra i rami per un minuto intero, in una penombra prima verde e poi bruna, e vi posate su un ceppo con posto per sei navi."
      - fits: forest
        en: "Pollen lifts off the conifers in yellow banks, so thick that someone has already written a greeting in it on your viewport."
        it: "Il polline si alza dalle conifere in banchi gialli, così fitto che poco dopo l'atterraggio qualcuno vi ha già scritto un saluto sull'oblò."
      - fits: forest
        en: "The scarlet canopy folds its leaves at the noise of your engines, leaving a grey wake of bare branches a hundred kilometres long."
        it: "Al rumore dei motori le chiome scarlatte chiudono le foglie, e dietro di voi resta una scia grigia di rami lunga cento chilometri."
      - fits: forest
        en: "Night has fallen on the woods, and shelf fungus lights every trunk a soft blue, far brighter than the landing beacons."
        it: "Sui boschi è scesa la notte, e funghi a mensola accendono ogni tronco di un azzurro molto più vivo dei fari della pista."
      - fits: forest
        en: "Fog fills the valleys between ridges of black pine, and the only clearing in sight has saplings already pushing through its fresh ash."
        it: "La nebbia colma le valli tra crinali di pini neri, e nell'unica radura in vista i germogli bucano già la cenere fresca."
      - fits: archipelago
        en: "Islands trail across the sea in order of age, from a smoking cone at one end to a bare ring of reef at the other."
        it: "Le isole si allineano sul mare in ordine d'età, dal primo cono fumante all'ultimo, nudo anello di corallo."
      - fits: archipelago
        en: "The tide goes out as you descend, and a hundred islands become one country of shining sand, with people hurrying across it."
        it: "Mentre scendete la marea si ritira, e cento isole diventano un solo paese di sabbia lucente, che qualcuno attraversa di corsa."
      - fits: archipelago
        en: "Limestone pillars stand out of a jade sea, each wearing a tuft of jungle, with rope bridges sagging between the nearest ones."
        it: "Pilastri di calcare spuntano da un mare di giada, ciascuno col suo ciuffo di giungla, e tra i più vicini pendono ponti di corda."
      - fits: archipelago
        en: "The landing pad takes up the whole of one island, and a boat with an orange sail is already putting out from the next."
        it: "La piazzola occupa un'isola intera, e da quella accanto sta già salpando una barca con la vela arancione."
      - fits: archipelago
        en: "Whirlpools turn in every channel between the black skerries, and each scrap of land has its own small cloud moored above it."
        it: "In ogni canale tra gli scogli neri gira un gorgo, e ogni lembo di terra ha la sua nuvoletta ormeggiata sopra."
      - fits: waterworld
        en: "With no shore to stop it, one great swell circles the world for ever, and the floating dock is climbing it as you arrive."
        it: "Senza una riva che la fermi, un'unica grande onda fa da sempre il giro del mondo, e al vostro arrivo il molo galleggiante la sta scalando."
      - fits: waterworld
        en: "A shadow five times the length of the ship keeps pace with you under the water, and turns away just short of the landing raft."
        it: "Un'ombra lunga cinque volte la nave vi accompagna sotto il pelo dell'acqua, e vira poco prima della zattera d'atterraggio."
      - fits: waterworld
        en: "The only solid thing on the whole blue globe is a mat of living kelp, which dips a metre when you set down on it."
        it: "L'unica cosa solida su tutto il globo azzurro è un tappeto di alghe vive, che cede di un metro quando vi ci posate."
      - fits: waterworld
        en: "You come in by night over a shoreless ocean, and your downdraught draws a line of green fire in the plankton."
        it: "Arrivate di notte su un oceano senza rive, e i vostri getti tracciano nel plancton una linea di fuoco verde."
      - fits: waterworld
        en: "The sea is so clear and calm that you can follow the port's anchor chains down, past shoal after shoal, to a drowned mountain range."
        it: "Il mare è così limpido e calmo che si vedono le catene del porto scendere, di banco in banco, fino a una cordigliera sommersa."
      - fits: tropical
        en: "Warm rain hammers the hull, stops as if turned off at a tap, and leaves the whole jungle steaming and shrieking."
        it: "Una pioggia calda martella lo scafo, cessa come se avessero chiuso un rubinetto e lascia tutta la giungla a fumare e strillare."
      - fits: tropical
        en: "A black river and a yellow one run side by side through the jungle without mixing, and you follow the seam to the port."
        it: "Un fiume nero e uno giallo scorrono affiancati nella giungla senza mescolarsi, e voi ne seguite la cucitura fino al porto."
      - fits: tropical
        en: "Vines have swallowed the ship in the next berth right up to its fins, and its captain says it landed nine days ago."
        it: "I rampicanti hanno inghiottito fino alle derive la nave della piazzola accanto, e il suo capitano dice di essere atterrato nove giorni fa."
      - fits: tropical
        en: "Mangroves on roots like stilts wade out into a warm lagoon, and the pink blossom covering them takes flight as you pass."
        it: "Mangrovie dalle radici a trampolo avanzano in una laguna tiepida, e i fiori rosa che le ricoprono prendono il volo al vostro passaggio."
      - fits: tropical
        en: "Flowers as wide as cargo hatches turn to follow the heat of your engines, and the air outside smells of overripe fruit."
        it: "Fiori larghi come portelloni si girano a seguire il calore dei motori, e fuori l'aria sa di frutta troppo matura."
      - fits: hothouse
        en: "You sink through forty kilometres of yellow cloud, the hull creaking louder at each one, into an orange gloom where nothing casts a shadow."
        it: "Affondate per quaranta chilometri di nubi gialle, con lo scafo che geme sempre più forte, fino a una penombra arancione dove nulla fa ombra."
      - fits: hothouse
        en: "The air is so thick that it bends the horizon upward, and you seem to be landing at the bottom of a red-hot bowl."
        it: "L'aria è così densa che piega l'orizzonte all'insù, e vi sembra di atterrare sul fondo di una scodella rovente."
      - fits: hothouse
        en: "Metal frost glitters on the mountaintops, the only places cool enough for it, and the port clings to the highest of them."
        it: "Una brina di metallo luccica sulle vette, gli unici luoghi abbastanza freschi, e il porto sta aggrappato alla più alta."
      - fits: hothouse
        en: "Acid drizzle takes the paint off your bow on the way down, and every ship in the hangar is the same bare grey."
        it: "Durante la discesa una pioviggine acida vi svernicia la prua, e nell'hangar tutte le navi sono dello stesso grigio nudo."
      - fits: hothouse
        en: "The last of the sea is simmering in its basin, ringed by white terraces of salt, under a lid of steam that never lifts."
        it: "Quel che resta del mare sobbolle nel suo bacino, tra bianche terrazze di sale, sotto un coperchio di vapore che non si alza mai."
      - fits: ecumenopolis
        en: "Streets cover the world from pole to pole, and the outline of the old oceans shows only as a change in the style of the roofs."
        it: "Le strade coprono il mondo da un polo all'altro, e il profilo degli antichi oceani si indovina solo dal diverso stile dei tetti."
      - fits: ecumenopolis
        en: "You descend a shaft between towers, past two hundred floors of balconies, and dock at a sign saying that ground level is closed."
        it: "Scendete in un pozzo tra le torri, lungo duecento piani di balconi, e attraccate accanto a un cartello che avvisa che il pianterreno è chiuso."
      - fits: ecumenopolis
        en: "The tip of the world's highest mountain pokes up through the endless rooftops, with a railing round it and a bench."
        it: "La punta della montagna più alta del mondo sbuca dalla distesa infinita dei tetti, con una ringhiera intorno e una panchina."
      - fits: ecumenopolis
        en: "Rain falls on a roofscape without edges, and the gutters join into rivers that thunder down between the blocks into the dark."
        it: "Piove su un mare di tetti senza confini, e le grondaie si uniscono in fiumi che precipitano rombando nel buio tra gli isolati."
      - fits: ecumenopolis
        en: "Dawn crosses the world-city one district at a time, flashing from so many windows that the pilot has to land squinting."
        it: "L'alba attraversa la città planetaria un quartiere alla volta, e lampeggia su tante finestre che bisogna atterrare a occhi socchiusi."
      - fits: garden-world
        en: "Meadows slope down to clear lakes, and the air at the hatch is so sweet that you notice how the ship smells."
        it: "I prati digradano verso laghi limpidi, e dal portello entra un'aria così dolce che vi accorgete di quanto puzza la nave."
      - fits: garden-world
        en: "Wild orchards are in flower across half a continent, and your landing raises a blizzard of petals that takes minutes to settle."
        it: "Mezzo continente di frutteti selvatici è in fiore, e l'atterraggio solleva una tormenta di petali che impiega minuti a posarsi."
      - fits: garden-world
        en: "Small velvet-horned animals that have never learned to be afraid gather round the ramp, and one walks straight aboard."
        it: "Bestiole dalle corna di velluto, che non hanno mai imparato ad avere paura, si radunano intorno alla rampa, e una sale dritta a bordo."
      - fits: garden-world
        en: "Warm springs spill down a hillside from one white basin to the next, between lawns that nobody has ever needed to mow."
        it: "Sorgenti tiepide scendono da un colle di vasca bianca in vasca bianca, tra prati che nessuno ha mai avuto bisogno di tosare."
      - fits: garden-world
        en: "Seeds on silk parachutes drift up past the ship from valleys striped with wildflowers, and your scorch mark is the only blemish in sight."
        it: "Semi appesi a paracadute di seta salgono da valli rigate di fiori, e la bruciatura dei vostri motori è l'unica macchia in vista."
      - fits: hellworld
        en: "Slabs of black crust drift on a sea of lava, and the port stands on the largest, which is not where the chart left it."
        it: "Lastre di crosta nera vanno alla deriva su un mare di lava, e il porto sta sulla più grande, che non è dove la carta l'aveva lasciata."
      - fits: hellworld
        en: "It is raining glass, sideways, and the hangar doors open for exactly as long as it takes you to get through."
        it: "Piove vetro, di traverso, e le porte dell'hangar restano aperte esattamente il tempo che vi serve per passare."
      - fits: hellworld
        en: "Lightning strikes the iron hills so often that they glow, and you take eleven hits between the clouds and the pad."
        it: "I fulmini battono le colline di ferro fino ad arroventarle, e tra le nubi e la piazzola ne incassate undici."
      - fits: hellworld
        en: "Tornadoes of burning gas wander over a cinder plain, and the route in is marked by the ships that tried a different one."
        it: "Trombe di gas in fiamme vagano su una piana di scorie, e la rotta d'arrivo è segnata dalle navi che ne hanno provata un'altra."
      - fits: hellworld
        en: "The ground heaves in slow waves, coughing green fumes from every crack, and the dockers chain your ship down before they let you out."
        it: "Il suolo si solleva in onde lente, tossendo fumi verdi da ogni crepa, e i portuali incatenano la nave prima di farvi scendere."
      - fits: tainted
        en: "The valleys look green and welcoming, but everyone on the landing field wears a mask, and so do their pack animals."
        it: "Le valli sembrano verdi e accoglienti, ma sul campo d'atterraggio tutti portano la maschera, comprese le bestie da soma."
      - fits: tainted
        en: "The sea has a rainbow sheen from shore to shore, and pink foam stands along the beaches in drifts as high as a house."
        it: "Il mare è iridescente da una riva all'altra, e sulle spiagge una schiuma rosa si accumula in banchi alti come case."
      - fits: tainted
        en: "Violet spores lie in the lowlands like milk in a saucer, and every path you can see keeps to the ridges."
        it: "Spore violette ristagnano nelle pianure come latte in un piattino, e tutti i sentieri che vedete si tengono sui crinali."
      - fits: tainted
        en: "Your radiation counter starts ticking above a forest of rust-coloured trees, where decades of fallen leaves lie without rotting."
        it: "Il contatore di radiazioni comincia a ticchettare sopra una foresta color ruggine, dove decenni di foglie cadute giacciono senza marcire."
      - fits: tainted
        en: "Turquoise lakes lie among orange hills, as pretty as enamel, and each is rimmed with a white line of bird bones."
        it: "Laghi turchesi brillano come smalti tra colline arancioni, e ognuno è orlato da una riga bianca di ossa d'uccello."
      - fits: ruined
        en: "Perfectly round lakes lie wherever the old roads meet, and your chart still gives each of them the name of a city."
        it: "Ovunque le vecchie strade si incontrino c'è un lago perfettamente rotondo, e la vostra carta dà ancora a ciascuno il nome di una città."
      - fits: ruined
        en: "The cable of a fallen space elevator lies wrapped round the equator, a black wall running over mountains and into the sea."
        it: "Il cavo di un ascensore spaziale caduto avvolge l'equatore, un muro nero che scavalca le montagne e si tuffa in mare."
      - fits: ruined
        en: "Gutted towers lean on one another under a fall of ash, and you land on a motorway between lanes of traffic that never got out."
        it: "Torri sventrate si sorreggono a vicenda sotto una nevicata di cenere, e atterrate su un'autostrada tra colonne di veicoli che non fecero in tempo."
      - fits: ruined
        en: "Wreckage from the last war still falls from orbit, streaking the sky all day, and the ground crew does not bother to look up."
        it: "I resti dell'ultima guerra cadono ancora dall'orbita e rigano il cielo tutto il giorno, ma a terra nessuno alza più la testa."
      - fits: ruined
        en: "You set down in the shell of a stadium, where a faded banner still welcomes visitors to a final that was never played."
        it: "Vi posate nel guscio di uno stadio, dove uno striscione sbiadito dà ancora il benvenuto a una finale che non si giocò mai."
      - fits: gas-giant
        en: "The colony hangs from a cluster of patched balloons, in a canyon of butterscotch cloud with no floor to it."
        it: "La colonia pende da un grappolo di palloni rattoppati, in una gola di nubi color caramello che non ha fondo."
      - fits: gas-giant
        en: "A storm wider than most planets turns slowly below, and the floating dock rides its rim like a crumb circling a drain."
        it: "Sotto di voi gira lenta una tempesta più larga di molti pianeti, e il molo sospeso ne segue l'orlo come una briciola nel lavandino."
      - fits: gas-giant
        en: "Living gasbags a kilometre across graze the ammonia clouds, and you almost dock with one before you spot the platform behind it."
        it: "Palloni viventi larghi un chilometro brucano le nubi d'ammoniaca, e per poco non attraccate a uno di loro prima di scorgere la piattaforma lì dietro."
      - fits: gas-giant
        en: "On the night side, lightning lights the clouds from below, and shows the floating port's long hoses dangling into the depths."
        it: "Sul lato notturno i lampi illuminano le nubi da sotto, e rivelano i lunghi tubi che dal porto sospeso penzolano nell'abisso."
      - fits: gas-giant
        en: "You chase the colony along a jet stream between a cream band and a brown one, until the gale falls still and the dock drifts alongside."
        it: "Inseguite la colonia in una corrente a getto, tra una fascia color panna e una bruna, finché la bufera sembra fermarsi e il molo vi si affianca."
      - fits: gas-giant
        en: "The hangar is slung beneath the colony and floored with open grating, so your first step ashore is over ten thousand kilometres of amber haze."
        it: "L'hangar è appeso sotto la colonia e ha per pavimento una grata, così il primo passo lo fate sopra diecimila chilometri di foschia ambrata."
      - fits: ice-giant
        en: "The planet is a smooth blue ball without a single mark, until one speck of dirt on the viewport grows into the floating port."
        it: "Il pianeta è una palla azzurra senza un solo segno, finché un granello di sporco sull'oblò cresce e diventa il porto sospeso."
      - fits: ice-giant
        en: "Icicles of frozen methane hang a hundred metres below the floating colony, and workers on ropes are knocking them off to keep it aloft."
        it: "Ghiaccioli di metano lunghi cento metri pendono dalla colonia sospesa, e operai in cordata li staccano a mazzate per tenerla in quota."
      - fits: ice-giant
        en: "The world rolls on its side inside thin, sooty rings, and you drop toward lamps afloat in a polar night that will last twenty years."
        it: "Il mondo rotola su un fianco tra sottili anelli di fuliggine, e scendete verso lampade sospese in una notte polare che durerà vent'anni."
      - fits: ice-giant
        en: "White streaks of cloud tear across the indigo faster than sound, and the colony, shaped like an arrowhead, points into the wind and shudders."
        it: "Strisce di nubi bianche solcano l'indaco più veloci del suono, e la colonia, a forma di punta di freccia, tiene la prua al vento e trema."
      - fits: ice-giant
        en: "An updraught from the blue-green deep rattles the hull with diamond grit, which the floating dock sweeps over its edge like any other dirt."
        it: "Una corrente sale dagli abissi verdazzurri e vi mitraglia lo scafo di polvere di diamante, che sul molo sospeso spazzano via come qualsiasi sporcizia."
      - fits: ice-giant
        en: "Sinking through the teal haze is like diving in deep water, and the colony looms up under its heated balloon, glowing like a jellyfish."
        it: "Calare nella foschia color petrolio è come immergersi in acque profonde, e la colonia appare sotto il suo pallone riscaldato, luminosa come una medusa."
      - fits: dwarf
        en: "The horizon is so close that the landing field curves over it, and the dockers come bounding out of their burrow in ten-metre strides."
        it: "L'orizzonte è così vicino che la pista ci scompare dietro, e i portuali escono dal loro cunicolo a balzi di dieci metri."
      - fits: dwarf
        en: "A plain of pink nitrogen ice lies under the stars, blank except for one round hatch with warm light leaking from its edges."
        it: "Sotto le stelle si stende una piana di azoto ghiacciato rosa, vuota tranne che per una botola tonda dai cui bordi filtra una luce calda."
      - fits: dwarf
        en: "The little world spins so fast that it has stretched into an egg, and you make for the shaft at its pole while the stars whirl."
        it: "Il piccolo mondo gira così in fretta che si è allungato come un uovo, e puntate al pozzo sul polo mentre le stelle vorticano."
      - fits: dwarf
        en: "One patch of salt shines from the floor of a coal-black crater, and the tunnel mouths around it have tracked white paths in all directions."
        it: "Una chiazza di sale splende sul fondo di un cratere nero come carbone, e dalle gallerie tutt'intorno partono scie di impronte bianche."
      - fits: dwarf
        en: "The thin atmosphere is freezing out for a century of winter, and settles as blue snow on the chimneys of the buried colony."
        it: "La tenue atmosfera sta gelando per un inverno lungo un secolo, e si posa in neve azzurra sugli sfiati della colonia sepolta."
      - fits: dwarf
        en: "A lone ice volcano oozes slush down its flank, and the windows cut into its foot throw long yellow stripes across the dark plain."
        it: "Un solitario vulcano di ghiaccio cola fanghiglia lungo un fianco, e le finestre scavate ai suoi piedi gettano lunghe strisce gialle sulla piana buia."
      - fits: asteroid-belt
        en: "A dozen hollowed rocks are lashed together with cable, and baskets of groceries slide along the lines from one to the next."
        it: "Una dozzina di rocce scavate sono legate insieme con cavi, lungo i quali i cesti della spesa scorrono dall'una all'altra."
      - fits: asteroid-belt
        en: "The port is a hole in the end of a tumbling, potato-shaped rock, its rim bright with the paint of ships that mistimed it."
        it: "Il porto è un buco in cima a un sasso a forma di patata che ruota su se stesso, con l'orlo striato dalla vernice delle navi che hanno sbagliato il tempo."
      - fits: asteroid-belt
        en: "Gravel patters on the hull as you near a heap of rubble held together by an enormous net, with lit portholes peering through the mesh."
        it: "La ghiaia picchietta sullo scafo mentre accostate un mucchio di detriti tenuto insieme da un'enorme rete, con oblò accesi che sbirciano tra le maglie."
      - fits: asteroid-belt
        en: "An asteroid of solid nickel has been sliced clean in half, and you watch your own ship approach in the polished face."
        it: "Un asteroide di nichel massiccio è stato tagliato di netto a metà, e nella faccia lucidata guardate avvicinarsi la vostra stessa nave."
      - fits: asteroid-belt
        en: "Every boulder along the approach has an owner's mark daubed on it, down to one the size of a kettle."
        it: "Ogni masso lungo la rotta d'arrivo porta dipinto il marchio del proprietario, compreso uno grande come un bollitore."
      - fits: asteroid-belt
        en: "Among the grey rocks turns one of clear ice, glowing green from the gardens that have been tunnelled into its heart."
        it: "Tra le rocce grigie ne ruota una di ghiaccio trasparente, accesa di verde dagli orti scavati nel suo cuore."
      - fits: oneill-cylinder
        en: "Three long mirrors open from the cylinder like petals, and through the glass beneath them you watch fields and hedges roll past."
        it: "Tre lunghi specchi si aprono dal cilindro come petali, e attraverso le vetrate vedete scorrere campi e siepi."
      - fits: oneill-cylinder
        en: "From the dock at the axis you look down thirty kilometres of rolled-up countryside, with a rope of cloud twisting along the middle."
        it: "Dal molo sull'asse lo sguardo corre lungo trenta chilometri di campagna arrotolata, con una treccia di nuvole che si torce nel mezzo."
      - fits: oneill-cylinder
        en: "Two cylinders turn side by side in opposite directions, one lit and green, the other dark and stripped for parts."
        it: "Due cilindri ruotano affiancati in senso opposto, uno verde e illuminato, l'altro buio e spogliato per i ricambi."
      - fits: oneill-cylinder
        en: "The lift from the dock slides down the end wall, and your weight comes back as a lake swings slowly into place overhead."
        it: "L'ascensore scende dal molo lungo la parete di fondo, e il peso vi ritorna mentre un lago va a sistemarsi sopra le vostre teste."
      - fits: oneill-cylinder
        en: "The cylinder's great windows have been patched with so many kinds of glass that the valleys inside lie in pools of red, amber and blue."
        it: "Le grandi vetrate del cilindro sono state rappezzate con tanti vetri diversi che le valli all'interno sono chiazzate di rosso, d'ambra e di blu."
      - fits: oneill-cylinder
        en: "The builders' name runs the length of the hull in letters a kilometre high, coming round every two minutes with one of them missing."
        it: "Il nome dei costruttori corre lungo il cilindro in lettere alte un chilometro, e ripassa ogni due minuti, sempre con una lettera in meno."
      - fits: bernal-sphere
        en: "Outside it is a ball of rough slag, but the docking tunnel opens on a round green valley with a river running round its waist."
        it: "Da fuori è una palla di scorie, ma il tunnel d'attracco sbuca in una valle verde e tonda, con un fiume che le fa da cintura."
      - fits: bernal-sphere
        en: "Someone on cloth wings is flapping across the weightless centre of the sphere, carrying your docking papers in a satchel."
        it: "Qualcuno con un paio d'ali di tela attraversa il centro senza peso della sfera, portando in una sacca i vostri documenti d'attracco."
      - fits: bernal-sphere
        en: "A collar of mirrors surrounds the sphere, and glass farm rings are stacked at each pole like plates, fogged from within."
        it: "Un collare di specchi circonda la sfera, e a ogni polo le serre ad anello sono impilate come piatti, appannate dall'interno."
      - fits: bernal-sphere
        en: "Terraces climb the inside of the globe until they meet overhead, so every doorstep in the world has a view of your arrival."
        it: "Le terrazze risalgono l'interno del globo fino a chiudersi in alto, così il vostro arrivo si vede da ogni soglia del mondo."
      - fits: bernal-sphere
        en: "The hull has been painted with the seas and continents of some other world, and the dock lies where its capital would be."
        it: "Sullo scafo sferico sono dipinti i mari e i continenti di un altro mondo, e il molo si apre dove sorgerebbe la capitale."
      - fits: bernal-sphere
        en: "A dropped wrench clangs in the polar dock, and the sound goes all round the inside of the sphere and comes back from behind you."
        it: "Una chiave inglese sbatte nel molo polare, e il suono fa tutto il giro della sfera per tornarvi alle spalle."
      - fits: stanford-torus
        en: "A white wheel turns beneath a tilted mirror, and the pilot rolls the ship to match until the hub stands still and the stars spin."
        it: "Una ruota bianca gira sotto uno specchio inclinato, e la nave rolla per assecondarla finché il mozzo si ferma e a girare sono le stelle."
      - fits: stanford-torus
        en: "The spoke lift lets you out on the only street, which curves up out of sight in both directions between plum trees."
        it: "L'ascensore del raggio vi lascia sull'unica strada, che s'incurva verso l'alto in entrambe le direzioni tra due filari di susini."
      - fits: stanford-torus
        en: "Five of the wheel's spokes are gleaming metal, and the sixth is a bundle of cables that everyone tells you is perfectly safe."
        it: "Cinque raggi della ruota sono di metallo lucente, e il sesto è un fascio di cavi che a detta di tutti è sicurissimo."
      - fits: stanford-torus
        en: "Shutters close in turn around the glass rim, so that you can watch night travel round the wheel like a bead on a hoop."
        it: "Le imposte si chiudono a turno lungo l'anello di vetro, e vedete la notte fare il giro della ruota come una perla su un filo."
      - fits: stanford-torus
        en: "The wheel has a slight wobble, and an old ore barge has been welded to the rim to balance it, with curtains in the portholes."
        it: "La ruota oscilla un poco, e per bilanciarla hanno saldato al cerchione una vecchia chiatta, che ora ha le tendine agli oblò."
      - fits: stanford-torus
        en: "Wheat, ponds, rooftops and wheat again flick past the ring's skylights, the whole world going by once a minute while you wait for a berth."
        it: "Grano, stagni, tetti e ancora grano sfilano dietro i lucernari dell'anello: il mondo intero vi passa davanti ogni minuto mentre aspettate un attracco."
      - fits: dyson-sphere
        en: "The stars go out across half the sky, hidden by a wall with no visible curve, and it is still six hours to the door."
        it: "Le stelle si spengono in metà del cielo, nascoste da una parete di cui non si vede la curva, e all'ingresso mancano ancora sei ore."
      - fits: dyson-sphere
        en: "An iris wide enough to admit a planet opens by the smallest crack, and a blade of captive daylight falls across your ship."
        it: "Un diaframma da cui passerebbe un pianeta si apre di uno spiraglio, e una lama di giorno prigioniero cade sulla vostra nave."
      - fits: dyson-sphere
        en: "Inside the shell there is no horizon, only land rising into noon haze, and each freckle on the far sky is an ocean."
        it: "Dentro il guscio non c'è orizzonte, solo terra che sale nella foschia del mezzogiorno, e ogni lentiggine del cielo è un oceano."
      - fits: dyson-sphere
        en: "The shell's outer face glows dull red with waste heat, and you fly for an hour between cooling fins taller than any mountain."
        it: "La faccia esterna del guscio rosseggia di calore, e volate per un'ora tra alette di raffreddamento più alte di qualsiasi montagna."
      - fits: dyson-sphere
        en: "The sphere was never finished, and light pours from a gap where the scaffolding still stands, with the port perched on one bolt."
        it: "La sfera non è mai stata finita, e la luce sgorga da un varco ancora irto di impalcature, dove il porto sta appollaiato su un bullone."
      - fits: dyson-sphere
        en: "Identical hexagonal plates slide beneath you, each the size of a continent, until one comes along with an arrow painted on it."
        it: "Sotto di voi scorrono piastre esagonali tutte uguali, ognuna grande come un continente, finché ne arriva una con sopra dipinta una freccia."
      - fits: ringworld
        en: "A blue thread drawn across the system widens into a ribbon, then a road, then a country with weather and a million kilometres between its walls."
        it: "Un filo azzurro teso attraverso il sistema diventa un nastro, poi una strada, poi un paese con le sue nuvole e un milione di chilometri tra i due bordi."
      - fits: ringworld
        en: "From the landing field the rest of the world rises as a thin arch over the sky, chequered with other people's days and nights."
        it: "Dal campo d'atterraggio il resto del mondo si leva in cielo come un arco sottile, a scacchi di giorni e notti altrui."
      - fits: ringworld
        en: "You clear a rim wall a thousand kilometres high, and find the clouds heaped against its foot like dust along a skirting board."
        it: "Scavalcate un muro di bordo alto mille chilometri, e trovate le nuvole ammucchiate ai suoi piedi come polvere lungo un battiscopa."
      - fits: ringworld
        en: "You approach along the ring's underside, where the whole landscape is stamped in reverse, with seas for bulges and mountains for dents."
        it: "Arrivate lungo il rovescio dell'anello, dove tutto il paesaggio è stampato al contrario: i mari sono gobbe e le montagne ammaccature."
      - fits: ringworld
        en: "Night comes across the ring's plains as a ruler-straight edge, faster than you can fly, and the port lights its lamps just in time."
        it: "La notte avanza sulle pianure dell'anello con un bordo tirato a riga, più veloce di voi, e il porto accende le lampade appena in tempo."
      - fits: ringworld
        en: "Wind has worn the soil through to the ring's foundation, and ships land on the bald patch, a pearly surface that nothing has ever scratched."
        it: "Il vento ha consumato il suolo fino alle fondamenta dell'anello, e le navi atterrano sulla chiazza calva, una madreperla che nulla ha mai graffiato."
      - fits: volcanic
        en: "A sulphur plume opens like an umbrella over the moon's edge, and yellow flakes are settling on the hull before you have landed."
        it: "Un pennacchio di zolfo si apre a ombrello sul bordo della luna, e i fiocchi gialli coprono lo scafo prima ancora dell'atterraggio."
      - fits: volcanic
        en: "The parent planet fills the sky above a lake of lava, which climbs its banks toward the landing pad with every tide."
        it: "Il pianeta riempie il cielo sopra un lago di lava, che a ogni marea risale le sponde verso la piazzola."
      - fits: volcanic
        en: "Glowing rivers vein the moon's night side, and you land on rock so new that the chart has it pencilled in."
        it: "Fiumi incandescenti venano il lato notturno della luna, e atterrate su una roccia così nuova che sulla carta è segnata a matita."
      - fits: habitable
        en: "The parent planet hangs huge above the moon's pine woods, and lies just as huge in every lake you cross."
        it: "Il pianeta pende enorme sulle pinete della sua luna, e altrettanto enorme si specchia in ogni lago che sorvolate."
      - fits: habitable
        en: "In this moon's gentle gravity the trees grow as thin as fishing rods, and tall, slow waves take an age to fall on the beach."
        it: "Nella lieve gravità di questa luna gli alberi crescono sottili come canne da pesca, e onde alte e lente ci mettono un secolo a frangersi."
      - fits: habitable
        en: "You land just as the planet's shadow sweeps over the moon's meadows, and all the flowers close with a rustle."
        it: "Atterrate proprio mentre l'ombra del pianeta spazza i prati della luna, e tutti i fiori si chiudono con un fruscio."
      - fits: mckendree-cylinder
        en: "You enter through the end cap and keep flying for two hours, over one continent and underneath another."
        it: "Entrate dalla calotta del cilindro e continuate a volare per due ore, sopra un continente e sotto un altro."
      - fits: mckendree-cylinder
        en: "The black cylinder is thousands of kilometres long, and has gathered a small moon of its own out of lost cargo and ice."
        it: "Il cilindro nero è lungo migliaia di chilometri, e si è fatto una piccola luna tutta sua con ghiaccio e casse smarrite."
      - fits: mckendree-cylinder
        en: "A full-grown hurricane is climbing the cylinder's inner wall, and the dockers are betting on when it will cross the ceiling."
        it: "Un uragano in piena regola sta risalendo la parete interna del cilindro, e i portuali scommettono su quando passerà sul soffitto."
      - fits: bishop-ring
        en: "The ring has no roof, so you simply fly in over the wall and drop from vacuum into a spring shower."
        it: "L'anello non ha tetto, così vi basta scavalcare il muro per passare dal vuoto a un acquazzone di primavera."
      - fits: bishop-ring
        en: "One great lamp hangs at the centre of a hoop two thousand kilometres across, lighting a band of forests and lakes that is open to space."
        it: "Un'unica grande lampada pende al centro di un cerchio di duemila chilometri, e illumina una fascia di boschi e laghi aperta sullo spazio."
      - fits: bishop-ring
        en: "A wisp of air spills through a notch in the rim wall, and the ring trails it round like a white scarf."
        it: "Un filo d'aria sfugge da una breccia nel muro di bordo, e l'anello se lo trascina dietro come una sciarpa bianca."
      - fits: banks-orbital
        en: "A bracelet three million kilometres across turns once a day, dull silver on the outside and all blue sea and cloud within."
        it: "Un bracciale di tre milioni di chilometri compie un giro al giorno, argento opaco all'esterno, tutto mare azzurro e nuvole all'interno."
      - fits: banks-orbital
        en: "You pass a plate of desert, a plate of ocean and a bare plate still waiting for its landscape, with the mountains stacked at one end."
        it: "Superate un settore di deserto, uno d'oceano e uno ancora in attesa del suo paesaggio, con le montagne accatastate in un angolo."
      - fits: banks-orbital
        en: "Ships dock beneath the orbital's floor, and a lift brings you up into a midnight meadow lit by the daytime on the far side."
        it: "Le navi attraccano sotto il pavimento dell'orbitale, e un ascensore vi porta in un prato di mezzanotte, rischiarato dal giorno del lato opposto."
      - fits: other
        en: "A string of mismatched lamps leads you in, and the last of them turns out to be held by someone in a patched pressure suit."
        it: "Una fila di lampade scompagnate vi guida all'arrivo, e si scopre che l'ultima la regge qualcuno in una tuta pressurizzata piena di toppe."
      - fits: other
        en: "Every ship that ever called has painted its name on the wall of the berth, and a pot and brush are waiting for you."
        it: "Ogni nave passata di qui ha dipinto il proprio nome sulla parete dell'attracco, e vi aspettano già barattolo e pennello."
      - fits: other
        en: "The approach takes you through the ribs of the ship that brought the first settlers, picked clean and hung with signal lights."
        it: "La rotta d'arrivo passa tra le costole della nave che portò i primi coloni, spolpata e addobbata di luci di segnalazione."
      - fits: other
        en: "The word WELCOME stands over the berths in nine languages, and the scorch mark of a bad landing runs through six of them."
        it: "Sopra gli attracchi c'è scritto BENVENUTI in nove lingue, e la bruciatura di una manovra sbagliata ne cancella sei."

  - key: world-tags
    name: { en: World Tags, it: Tratti dei mondi }
    icon: planet-core
    description:
      en: Roll twice for what sets a main world apart.
      it: Tira due volte per ciò che distingue un mondo principale.
    rows:
      - en:
          [
            Mercenary Cradle,
            "Every family has someone away with the mercenary guild, and lays a place at table with the latest pay packet on the plate.",
          ]
        it:
          [
            Culla di mercenari,
            "Ogni famiglia ha qualcuno via con la gilda dei mercenari, e gli apparecchia il posto con l'ultima paga nel piatto.",
          ]
      - en:
          [
            Awaited Stranger,
            "A prophecy says the chosen one will come by ship, so every visitor is politely asked to try on a very old glove.",
          ]
        it:
          [
            Straniero atteso,
            "Una profezia dice che il prescelto arriverà per nave, e a ogni visitatore si chiede con garbo di provare un vecchissimo guanto.",
          ]
      - en:
          [
            Pilgrims' Goal,
            "Pilgrims go from the dock to a saint's empty spacesuit on their knees, and the locals rent out the kneepads.",
          ]
        it:
          [
            Meta di pellegrini,
            "I pellegrini vanno in ginocchio dal molo alla tuta spaziale vuota di una santa, e la gente del posto noleggia le ginocchiere.",
          ]
      - en:
          [
            Stranded Holograms,
            "A touring gallery went bankrupt here and nobody can switch it off, so people walk through luminous tigers on their way to work.",
          ]
        it:
          [
            Ologrammi abbandonati,
            "Una mostra itinerante è fallita qui e nessuno sa spegnerla, così per andare al lavoro si passa attraverso tigri luminose.",
          ]
      - en:
          [
            Knotted Promises,
            "Each promise is worn as a knot on a wrist cord until it is kept, and people count yours before they deal.",
          ]
        it:
          [
            Promesse annodate,
            "Ogni promessa si porta al polso come un nodo finché non è mantenuta, e prima di trattare tutti contano i vostri.",
          ]
      - en:
          [
            Shared Minute,
            "For one minute each day, everyone hears everyone else's thoughts. A bell gives warning, and those with secrets start to sing.",
          ]
        it:
          [
            Minuto in comune,
            "Per un minuto al giorno ognuno sente i pensieri di tutti. Lo annuncia una campana, e chi ha un segreto si mette a cantare.",
          ]
      - en:
          [
            Android Refuge,
            "Runaway androids are safe here, and their neighbours wear painted seams on their faces so that no hunter can tell who is which.",
          ]
        it:
          [
            Rifugio di androidi,
            "Gli androidi in fuga qui sono al sicuro, e i vicini si dipingono giunture sul viso perché nessun cacciatore possa distinguerli.",
          ]
      - en:
          [
            Hunters' Truce,
            "No bounty may be collected here, so hunters and their quarry eat at the same counter and watch each other's luggage.",
          ]
        it:
          [
            Tregua dei cacciatori,
            "Qui non si riscuotono taglie, così cacciatori e prede mangiano allo stesso banco tenendo d'occhio l'uno i bagagli dell'altro.",
          ]
      - en:
          [
            Faulty Phrasebook,
            'The locals learned the trade tongue from one broken translator, and greet every visitor warmly with "Surrender your cargo."',
          ]
        it:
          [
            Traduttore guasto,
            'Qui la lingua franca l''hanno imparata da un traduttore rotto, e accolgono ogni ospite con un caloroso "Consegnate la merce".',
          ]
      - en:
          [
            Lantern Vigil,
            "A lamp stays lit for every ship that left and never arrived, and visiting crews are asked if they can put any of them out.",
          ]
        it:
          [
            Veglia delle lanterne,
            "Resta accesa una lampada per ogni nave partita e mai arrivata, e agli equipaggi di passaggio si chiede se possono farne spegnere qualcuna.",
          ]
      - en:
          [
            Cartel Seal,
            "One cartel holds the sole right to import salt, and a host who trusts you will pass an unstamped pinch under the table.",
          ]
        it:
          [
            Sigillo del cartello,
            "Un cartello ha l'esclusiva sull'importazione del sale, e chi si fida di voi ve ne passa sotto il tavolo un pizzico senza bollo.",
          ]
      - fits: crowded
        en:
          [
            Wrestling Schools,
            "Two schools of wrestling divide every household, and a grandmother may throw you just to see which way you fall.",
          ]
        it:
          [
            Scuole di lotta,
            "Due scuole di lotta dividono ogni famiglia, e può capitare che una nonna vi atterri solo per vedere con che stile cadete.",
          ]
      - en:
          [
            Nomad Anchorage,
            "Every seventh year a wandering fleet calls, ten thousand lamps strung across the dark, and leaves behind those too old to jump again.",
          ]
        it:
          [
            Approdo dei nomadi,
            "Ogni sette anni passa una flotta nomade, diecimila lumi in fila nel buio, e sbarca chi è troppo vecchio per un altro salto.",
          ]
      - fits: crowded
        en:
          [
            Endless Peace Talks,
            "Two distant powers have been negotiating here for sixty years, and the envoys' grandchildren have started marrying each other.",
          ]
        it:
          [
            Negoziati infiniti,
            "Due potenze lontane trattano qui la pace da sessant'anni, e i nipoti degli ambasciatori cominciano a sposarsi tra loro.",
          ]
      - en:
          [
            Psychic Bloodline,
            "One clan feels whatever its neighbours feel. Its members sit up with the dying, to carry half the pain.",
          ]
        it:
          [
            Stirpe di sensitivi,
            "Un clan sente tutto ciò che provano i vicini. I suoi membri vegliano i moribondi, per prendersi metà del dolore.",
          ]
      - en:
          [
            Live Cuisine,
            "The local delicacy is served alive and fairly quick, and a guest who lets it reach the door pays for everyone.",
          ]
        it:
          [
            Cucina viva,
            "La specialità locale si serve viva e piuttosto svelta, e l'ospite che la lascia arrivare alla porta paga per tutti.",
          ]
      - en:
          [
            Heirloom Implants,
            "Artificial hands and eyes came with the founders and are handed down at funerals, along with a few of their owners' habits.",
          ]
        it:
          [
            Impianti di famiglia,
            "Mani e occhi artificiali arrivati con i fondatori si ereditano ai funerali, insieme a qualche vizio dei precedenti proprietari.",
          ]
      - en:
          [
            The Long Game,
            "Everyone plays a part in a make-believe war that has run for ninety years, and the person mopping the dock is a dreaded admiral.",
          ]
        it:
          [
            La lunga partita,
            "Tutti hanno un ruolo in una guerra per gioco che dura da novant'anni, e chi lava il molo è un temutissimo ammiraglio.",
          ]
      - en:
          [
            Opera Fever,
            "Any quarrel that matters is sung, in costume, and bystanders are expected to come in on the chorus.",
          ]
        it: [Febbre dell'opera, "Ogni lite che conti si canta, in costume, e ai passanti tocca fare il coro."]
      - en:
          [
            The Monolith,
            "A black slab older than the colony stays at blood heat. Lay an ear to it and you hear a pulse, which quickens when a ship comes in.",
          ]
        it:
          [
            Il monolito,
            "Una lastra nera, più antica della colonia, è tiepida come un corpo. Chi vi accosta l'orecchio sente un battito, che accelera quando arriva una nave.",
          ]
      - en:
          [
            Mixed Households,
            "No home is thought respectable with only one species in it, so every table has three heights of chair and a tank.",
          ]
        it:
          [
            Famiglie miste,
            "Una casa con una sola specie non è ritenuta perbene, e ogni tavola ha sedie di tre altezze e una vasca.",
          ]
      - en:
          [
            Bottled Air,
            "People collect air from other worlds and uncork it at weddings, and someone will make an offer for what is in your cabins.",
          ]
        it:
          [
            Aria in bottiglia,
            "Si colleziona l'aria di altri mondi per stapparla ai matrimoni, e qualcuno vi farà un'offerta per quella delle vostre cabine.",
          ]
      - en:
          [
            The Old Gun,
            "A colossal cannon from a forgotten war tracks every arriving ship, and the locals oil it daily without knowing what makes it fire.",
          ]
        it:
          [
            Il vecchio cannone,
            "Un cannone colossale, avanzo di una guerra dimenticata, segue ogni nave in arrivo, e qui lo oliano ogni giorno senza sapere che cosa lo faccia sparare.",
          ]
      - en:
          [
            Nothing Left Plain,
            "Every surface is carved or painted, and by lamplight whole flocks of gilded birds seem to lift off the walls.",
          ]
        it:
          [
            Tutto decorato,
            "Ogni superficie è intagliata o dipinta, e al lume delle lampade interi stormi di uccelli dorati sembrano staccarsi dai muri.",
          ]
      - en:
          [
            Menders,
            "New things are distrusted until they have broken once, so traders dent their goods and repair them in gold before a sale.",
          ]
        it:
          [
            Aggiustatori,
            "Di un oggetto non ci si fida finché non si è rotto una volta, così i mercanti lo ammaccano e lo riparano in oro prima di venderlo.",
          ]
      - en:
          [
            Compulsory Contentment,
            'The founders declared this a perfect society, so complaints are phrased as praise: "How bracing, the heating is off again."',
          ]
        it:
          [
            Felicità d'obbligo,
            'I fondatori dichiararono perfetta questa società, perciò ci si lamenta per elogi: "Che bel fresco, il riscaldamento è di nuovo spento".',
          ]
      - en:
          [
            Birth Debt,
            "Every newborn is handed a bill for the founders' voyage. Nobody may leave until it is paid, so departing holds are searched with long steel probes.",
          ]
        it:
          [
            Debito di nascita,
            "Ogni neonato riceve il conto del viaggio dei fondatori. Nessuno parte prima di averlo saldato, e le stive in uscita si frugano con lunghi spilloni d'acciaio.",
          ]
      - en:
          [
            Mutineers' Heirs,
            "Everyone descends from one mutiny. The airlock that the officers left by is kept oiled, and visiting captains are taken to see it.",
          ]
        it:
          [
            Eredi degli ammutinati,
            "Discendono tutti da un ammutinamento. Il portello da cui uscirono gli ufficiali è ancora ben oliato, e lo si mostra a ogni capitano in visita.",
          ]
      - en:
          [
            Wrong Destination,
            "The first settlers were bound for somewhere else, and their descendants still keep a packed bag by the bed.",
          ]
        it:
          [
            Destinazione sbagliata,
            "I primi coloni erano diretti altrove, e i loro discendenti tengono ancora la valigia pronta accanto al letto.",
          ]
      - en:
          [
            Working Masks,
            "Each trade has its mask, and whoever wears it is the doctor or the pilot, with no questions about yesterday's.",
          ]
        it:
          [
            Maschere di mestiere,
            "Ogni mestiere ha la sua maschera, e chi la indossa è il medico o il pilota, senza domande su chi lo fosse ieri.",
          ]
      - en:
          [
            Gift Rivalry,
            "Enemies ruin each other with presents that must be outdone within the year, so think before you accept that fruit basket.",
          ]
        it:
          [
            Guerra di regali,
            "I nemici si rovinano a colpi di regali, da superare entro l'anno: pensateci bene prima di accettare quel cesto di frutta.",
          ]
      - en:
          [
            Cold Sleepers,
            "Half the people lie in the old colony ship's freezers while the rest use their homes and jobs, and they swap each new year.",
          ]
        it:
          [
            Sonno a turni,
            "Metà della gente dorme nelle celle frigorifere della vecchia nave coloniale mentre l'altra ne usa case e mestieri, e a capodanno si danno il cambio.",
          ]
      - en:
          [
            Propertied Dead,
            "The dead keep what they owned, so the best rooms stand empty and rent is left in a dish beside the portrait.",
          ]
        it:
          [
            Morti possidenti,
            "I morti conservano i loro beni, così le stanze migliori restano vuote e l'affitto si lascia in un piattino accanto al ritratto.",
          ]
      - en:
          [
            Names for Sale,
            "There is a fixed stock of names, bought and pawned like jewellery, and someone down on their luck will ask what you want for yours.",
          ]
        it:
          [
            Nomi in vendita,
            "I nomi sono in numero fisso, si comprano e si impegnano come gioielli, e qualche spiantato vi chiederà quanto volete per il vostro.",
          ]
      - en:
          [
            Guest Right,
            "Whoever first hands you a drink answers for your conduct for three days, and follows you about looking anxious.",
          ]
        it:
          [
            Diritto d'ospitalità,
            "Il primo che vi offre da bere risponde della vostra condotta per tre giorni, e vi segue dappertutto con aria ansiosa.",
          ]
      - en:
          [
            Sacred Cats,
            "The descendants of the first ship's cat may not be moved, and departures have been put off for days by one asleep on a thruster.",
          ]
        it:
          [
            Gatti sacri,
            "I discendenti del gatto della prima nave non si possono spostare, e uno addormentato su un propulsore può rinviare una partenza di giorni.",
          ]
      - en:
          [
            Hand Talk,
            "A generation deafened by engines left a language of signs, and the real bargaining goes on below the edge of the table.",
          ]
        it:
          [
            Lingua delle mani,
            "Una generazione assordata dai motori ha tramandato una lingua dei segni, e la vera trattativa si svolge sotto il bordo del tavolo.",
          ]
      - en:
          [
            Former Prison,
            "The guards left long ago, and the prisoners' heirs hold the keys. One cell block is still locked, and food still goes in.",
          ]
        it:
          [
            Ex colonia penale,
            "Le guardie se ne sono andate da un pezzo, e le chiavi sono passate agli eredi dei detenuti. Un braccio è ancora chiuso, e ogni giorno vi si porta da mangiare.",
          ]
      - en:
          [
            Wagers on Everything,
            "Odds are chalked up on births, repairs and marriages, and the crew is at four to one to leave on time.",
          ]
        it:
          [
            Scommesse su tutto,
            "Nascite, riparazioni e matrimoni hanno la loro quota scritta col gesso, e la vostra partenza in orario è data quattro a uno.",
          ]
      - en:
          [
            Court in Exile,
            "A deposed royal family lodges here, and pays for its groceries with dukedoms on a world it will never see again.",
          ]
        it:
          [
            Corte in esilio,
            "Qui alloggia una famiglia reale deposta, che paga la spesa con ducati su un mondo che non rivedrà mai.",
          ]
      - en:
          [
            Seven Faces,
            "Most people here are clones of seven founders, so they tell each other apart by their scarves and cannot stop staring at your nose.",
          ]
        it:
          [
            Sette volti,
            "Quasi tutti sono cloni di sette fondatori, perciò si riconoscono dalla sciarpa e non riescono a smettere di fissarvi il naso.",
          ]
      - en:
          [
            Helpful Lichen,
            "A blue lichen grows on every resident's neck and keeps off fevers. It glows in the dark, brighter when its bearer is happy.",
          ]
        it:
          [
            Lichene amico,
            "Sul collo di ogni abitante cresce un lichene azzurro che tiene lontane le febbri. Al buio brilla, e più forte se chi lo porta è felice.",
          ]
      - en:
          [
            News Hunger,
            "The first to hear a piece of news owns it and may charge for retelling, so arriving crews are met at a run.",
          ]
        it:
          [
            Fame di notizie,
            "Una notizia appartiene al primo che la sente, che può farsi pagare per ripeterla, perciò agli equipaggi si va incontro di corsa.",
          ]
      - en:
          [
            Written Off,
            "A clerical error lists this world as destroyed, and the residents, who have had no bills since, ask you not to correct it.",
          ]
        it:
          [
            Dato per distrutto,
            "Per un errore d'archivio questo mondo risulta distrutto, e gli abitanti, che da allora non ricevono fatture, vi pregano di non rettificare.",
          ]
      - en:
          [
            Living Library,
            "Each adult has one book by heart and is introduced by its title, and the only reactor manual is eighty-six and coughing.",
          ]
        it:
          [
            Biblioteca vivente,
            "Ogni adulto sa a memoria un'opera e si presenta col suo titolo, e l'unico manuale di reattori ha ottantasei anni e una brutta tosse.",
          ]
      - en:
          [
            Paid Scapegoat,
            "Someone is hired each year to be blamed for everything, and goes wherever things break, to be shouted at.",
          ]
        it:
          [
            Capro espiatorio,
            "Ogni anno si assume qualcuno che abbia la colpa di tutto, e che accorre a farsi insultare ovunque si rompa qualcosa.",
          ]
      - en:
          [
            Retired Pirates,
            "The sweet old people here all have prices on their heads, and cannot see a ship without remarking where they would board it.",
          ]
        it:
          [
            Pirati in pensione,
            "Qui i cari vecchietti hanno tutti una taglia sulla testa, e non sanno guardare una nave senza dire da dove l'abborderebbero.",
          ]
      - en:
          [
            Two Calendars,
            "Half the people keep the founders' calendar and half the local one, so every contract has two deadlines and somebody is always on holiday.",
          ]
        it:
          [
            Due calendari,
            "Metà della gente segue il calendario dei fondatori e metà quello locale, così ogni contratto ha due scadenze e qualcuno è sempre in festa.",
          ]
      - en:
          [
            Peace Ribbons,
            "Weapons are tied with a paper ribbon on arrival, and whoever tears one must explain why to everyone it frightened, one at a time.",
          ]
        it:
          [
            Nastri di pace,
            "All'arrivo le armi vengono legate con un nastro di carta, e chi lo strappa deve spiegarsi con tutti quelli che ha spaventato, uno per uno.",
          ]
      - en:
          [
            Married to Ships,
            "Each regular ship is given a local spouse, who keeps its berth, guards its good name and expects letters.",
          ]
        it:
          [
            Sposi delle navi,
            "A ogni nave abituale si assegna un coniuge del posto, che le tiene l'attracco, ne difende il buon nome e si aspetta delle lettere.",
          ]
      - en:
          [
            Same Dream,
            "All who sleep here dream of the same flooded house. Each year the water stands one stair higher.",
          ]
        it: [Lo stesso sogno, "Chiunque dorma qui sogna la stessa casa allagata. Ogni anno l'acqua sale di un gradino."]
      - en:
          [
            Perpetual Stew,
            "One pot has simmered since the first landing, and each crew must add something from its stores before it may do business.",
          ]
        it:
          [
            Zuppa perpetua,
            "Una pentola sobbolle dal giorno del primo sbarco, e ogni equipaggio deve aggiungerci qualcosa delle sue scorte prima di fare affari.",
          ]
      - en:
          [
            Early Funerals,
            "People hold their funerals at forty, so as to hear the speeches, and from then on say exactly what they think.",
          ]
        it:
          [
            Funerali anticipati,
            "Il funerale si celebra a quarant'anni, per poter ascoltare i discorsi, e da quel giorno ognuno dice esattamente ciò che pensa.",
          ]
      - en:
          [
            Tattooed Contracts,
            "A deal binds only once it is inked on both parties, so terms are brief and the best traders are running out of room.",
          ]
        it:
          [
            Contratti tatuati,
            "Un accordo vale solo se tatuato su entrambe le parti, perciò le clausole sono brevi e i mercanti migliori non hanno più posto.",
          ]
      - en:
          [
            Under Observation,
            "An alien scholar has been studying the locals for two centuries, and they pass the time by inventing customs for it.",
          ]
        it:
          [
            Sotto osservazione,
            "Uno studioso alieno osserva gli abitanti da due secoli, e loro ingannano il tempo inventandogli nuove usanze.",
          ]
      - en:
          [
            Sponsored Colony,
            "A drinks firm paid for the settlement and then went bust, but its jingle is still sung at every birth and deathbed.",
          ]
        it:
          [
            Colonia sponsorizzata,
            "Una ditta di bibite finanziò l'insediamento e poi fallì, ma il suo motivetto si canta ancora a ogni culla e a ogni capezzale.",
          ]
      - en:
          [
            Year Away,
            "Nobody counts as an adult before a year's work on a stranger's ship, so hopeful youths line the dock holding their own mops.",
          ]
        it:
          [
            Un anno fuori,
            "Non si è adulti senza un anno di lavoro su una nave straniera, e il molo è pieno di ragazzi speranzosi con lo spazzolone già in mano.",
          ]
      - en:
          [
            Losing Side,
            "This world backed the loser of the last war, and the old flag is still sewn into the lining of every coat.",
          ]
        it:
          [
            I vinti,
            "Nell'ultima guerra questo mondo stava con chi ha perso, e la vecchia bandiera è ancora cucita nella fodera di ogni giacca.",
          ]
      - en:
          [
            Hired Witnesses,
            "Nothing has officially happened unless a witness in a yellow sash saw it, and for a little extra they will look at the wall.",
          ]
        it:
          [
            Testimoni a nolo,
            "Nulla è ufficialmente accaduto se non l'ha visto un testimone con la fascia gialla, che con un piccolo extra guarda il muro.",
          ]
      - en:
          [
            Plague Manners,
            "Since the epidemic, people stand two metres apart and pass money with tongs. Cough in public, and your door is welded shut for a month.",
          ]
        it:
          [
            Galateo della peste,
            "Dai tempi dell'epidemia si sta a due metri di distanza e ci si passa il denaro con le pinze. A chi tossisce in pubblico saldano la porta per un mese.",
          ]
      - en:
          [
            Dead Letters,
            "The sector's undeliverable mail ends up here, and is read aloud in the evenings, one instalment at a time.",
          ]
        it:
          [
            Lettere smarrite,
            "La posta non recapitabile del settore finisce qui, dove la sera si legge ad alta voce, a puntate.",
          ]
      - fits: planet
        en:
          [
            Walking Town,
            "Homes are built on runners and hauled a little further every year, on a circuit of the world that is now one third done.",
          ]
        it:
          [
            Case in cammino,
            "Le case poggiano su pattini e ogni anno vengono trainate un po' più in là, in un giro del mondo giunto ormai a un terzo.",
          ]
      - fits: planet
        en:
          [
            Sky Shame,
            "It is indecent to be seen by the sky, so everyone carries a parasol outdoors and pilots are thought thrillingly depraved.",
          ]
        it:
          [
            Pudore del cielo,
            "Farsi vedere dal cielo è indecente, perciò all'aperto tutti portano un parasole e i piloti passano per affascinanti depravati.",
          ]
      - fits: planet
        en:
          [
            Meteor Harvest,
            "Whatever falls from the sky belongs to the first to touch it, and your landing was watched by people in running shoes.",
          ]
        it:
          [
            Raccolto di meteore,
            "Ciò che cade dal cielo è del primo che lo tocca, e al vostro atterraggio assisteva gente pronta a scattare.",
          ]
      - fits: planet
        en:
          [
            Giant Drawings,
            "Each family tends a figure laid out kilometres wide, and begs arriving pilots to say what it looks like from above.",
          ]
        it:
          [
            Disegni giganti,
            "Ogni famiglia cura una figura tracciata per chilometri, e supplica i piloti in arrivo di dire che effetto fa dall'alto.",
          ]
      - fits: planet
        en:
          [
            Stalled Terraforming,
            "The firm hired to remake the climate stopped at the brochure, and every home has a picture of how the view should look by now.",
          ]
        it:
          [
            Terraformazione ferma,
            "La ditta che doveva rifare il clima si è fermata all'opuscolo, e in ogni casa è appeso il panorama come dovrebbe essere ormai.",
          ]
      - fits: planet
        en:
          [
            Punctual Quakes,
            "The world shudders every day at the same hour, and people lift their cups without pausing in the conversation.",
          ]
        it:
          [
            Scosse puntuali,
            "Il mondo trema ogni giorno alla stessa ora, e la gente solleva la tazza senza interrompere il discorso.",
          ]
      - fits: planet
        en:
          [
            Forbidden North,
            "Nobody travels north of a line of red posts, the maps stop there, and the beds all face the other way.",
          ]
        it:
          [
            Nord proibito,
            "Nessuno va a nord di una fila di pali rossi, le mappe finiscono lì e tutti i letti sono girati dall'altra parte.",
          ]
      - fits: planet
        en:
          [
            Birth Stars,
            "Each child is given a star at birth. When its owner dies, every lamp is put out so that the mourners can watch it set.",
          ]
        it:
          [
            Stelle di nascita,
            "A ogni neonato si affida una stella. Quando muore chi la custodiva si spengono tutte le luci, e si resta a guardarla finché tramonta.",
          ]
      - fits: habitat
        en:
          [
            Weight and Rank,
            "The well-off live where gravity is fullest, and show off their thick calves to the willowy poor of the upper decks.",
          ]
        it:
          [
            Peso e rango,
            "I benestanti vivono dove la gravità è piena, e ostentano i polpacci robusti davanti ai poveri filiformi dei ponti alti.",
          ]
      - fits: habitat
        en:
          [
            Auctioned Weather,
            "Tomorrow's weather goes to the highest bidder, and a feud between two gardeners has kept it raining since spring.",
          ]
        it:
          [
            Meteo all'asta,
            "Il tempo di domani va al miglior offerente, e per una faida tra due giardinieri piove dalla primavera.",
          ]
      - fits: habitat
        en:
          [
            Closed Loop,
            "Visitors are weighed on arrival and again on leaving, and must pay for any part of the habitat they are taking with them.",
          ]
        it:
          [
            Ciclo chiuso,
            "Gli ospiti vengono pesati all'arrivo e alla partenza, e pagano ogni etto di habitat che si portano via addosso.",
          ]
      - fits: habitat
        en:
          [
            Hull Listeners,
            "Everyone stops once an hour to lay a hand on the nearest bulkhead, and any child can tell you which pump is sickening.",
          ]
        it:
          [
            Orecchio allo scafo,
            "Ogni ora tutti si fermano a posare una mano sulla paratia più vicina, e qualsiasi bambino sa dirvi quale pompa si sta ammalando.",
          ]
      - fits: habitat
        en:
          [
            Unlabelled Switches,
            "The builders left no manual, so each switch is guarded by a family that has sworn never to find out what it does.",
          ]
        it:
          [
            Interruttori senza nome,
            "I costruttori non hanno lasciato istruzioni, e ogni interruttore è custodito da una famiglia che ha giurato di non scoprire mai a che cosa serve.",
          ]
      - fits: habitat
        en:
          [
            Duct Goats,
            "Feral goats have lived in the ventilation for generations, and their bells are the way people know the air is moving.",
          ]
        it:
          [
            Capre dei condotti,
            "Da generazioni nei condotti d'aerazione vivono capre inselvatichite, e finché si sentono i campanacci si sa che l'aria circola.",
          ]
      - fits: habitat
        en:
          [
            Flame Taboo,
            "An open flame is the worst obscenity in the habitat, and teenagers meet in the storerooms to look at a match.",
          ]
        it:
          [
            Tabù della fiamma,
            "Nell'habitat non c'è oscenità peggiore di una fiamma libera, e gli adolescenti si trovano nei magazzini per guardare un fiammifero.",
          ]
      - fits: crowded
        en:
          [
            Hereditary Queues,
            "The wait for a flat runs to decades, and the queue has its own midwives, schools and inherited places.",
          ]
        it:
          [
            Code ereditarie,
            "Per un alloggio si aspetta decenni, e la coda ha le sue levatrici, le sue scuole e i suoi posti lasciati in eredità.",
          ]
      - fits: crowded
        en:
          [
            Three Shifts,
            "Three nations share the same streets and beds for eight hours each, and know one another only by notes left on the pillow.",
          ]
        it:
          [
            Tre turni,
            "Tre popoli usano le stesse strade e gli stessi letti per otto ore ciascuno, e si conoscono solo dai biglietti lasciati sul cuscino.",
          ]
      - fits: crowded
        en:
          [
            Solitude Parlours,
            "The great luxury is an empty room, rented by the minute, and your cargo hold would fetch a fortune.",
          ]
        it:
          [
            Saloni di solitudine,
            "Il lusso supremo è una stanza vuota, affittata al minuto, e la vostra stiva renderebbe una fortuna.",
          ]
      - fits: crowded
        en:
          [
            Crowds for Hire,
            "Agencies supply mourners, fans or rioters by the thousand, and the same faces often turn up on both sides.",
          ]
        it:
          [
            Folle a noleggio,
            "Le agenzie forniscono dolenti, tifosi o rivoltosi a migliaia, e spesso le stesse facce compaiono da entrambe le parti.",
          ]
      - fits: crowded
        en:
          [
            Fame by Lottery,
            "One citizen a week is drawn by lot to be adored by millions, and last week's can be found in any dockside bar.",
          ]
        it:
          [
            Fama a sorte,
            "Ogni settimana si estrae un cittadino che milioni di persone adoreranno, e quello della settimana prima si trova in un bar del porto.",
          ]
      - fits: crowded
        en:
          [
            Street Dialects,
            "Speech changes so much from block to block that interpreters wait at the main crossings, like porters.",
          ]
        it:
          [
            Dialetti di strada,
            "La parlata cambia tanto da un isolato all'altro che agli incroci principali aspettano gli interpreti, come facchini.",
          ]
      - fits: crowded
        en:
          [
            Instant Fashions,
            "Crazes sweep through millions in a day, and by tomorrow half the port will be wearing a copy of your pilot's jacket.",
          ]
        it:
          [
            Mode lampo,
            "Una mania contagia milioni di persone in un giorno, e domani mezzo porto indosserà una copia della giacca del vostro pilota.",
          ]
      - fits: sparse
        en:
          [
            Many Hats,
            "The customs officer is also the dentist and the innkeeper, and will not discuss one job while dressed for another.",
          ]
        it:
          [
            Troppi mestieri,
            "Il doganiere è anche il dentista e l'oste, e non parla di un mestiere mentre è vestito per un altro.",
          ]
      - fits: sparse
        en:
          [
            Padded Census,
            "Supplies are sent by the head, so stuffed dummies sit in the windows, each with a name and a medical history.",
          ]
        it:
          [
            Censimento gonfiato,
            "I rifornimenti arrivano un tanto a testa, perciò alle finestre siedono fantocci di stracci, ognuno con nome e cartella clinica.",
          ]
      - fits: sparse
        en:
          [
            All Cousins,
            "Everyone is related, and unmarried visitors find themselves seated beside someone in their best clothes at every meal.",
          ]
        it:
          [
            Tutti cugini,
            "Sono tutti parenti, e gli ospiti non sposati si ritrovano sempre seduti accanto a qualcuno col vestito buono.",
          ]
      - fits: sparse
        en:
          [
            Built for Millions,
            "The colony was laid out for a multitude that never came, so everyone has a boulevard of their own to sweep.",
          ]
        it:
          [
            Fatto per milioni,
            "La colonia fu progettata per una moltitudine mai arrivata, e ognuno ha un viale tutto suo da spazzare.",
          ]
      - fits: sparse
        en:
          [
            Evening Roll Call,
            "Every name is called each night and must be answered, and yours go on the list from the day you land.",
          ]
        it:
          [
            Appello serale,
            "Ogni sera si chiamano tutti i nomi e bisogna rispondere, e i vostri entrano nell'elenco dal giorno dello sbarco.",
          ]
      - fits: sparse
        en:
          [
            Not Speaking,
            "The two founding families fell out over a borrowed ladder, and save up their messages for visitors to carry across the room.",
          ]
        it:
          [
            Non si parlano,
            "Le due famiglie fondatrici hanno litigato per una scala prestata, e aspettano gli ospiti per farsi portare i messaggi da un capo all'altro della stanza.",
          ]
      - fits: sparse
        en:
          [
            Ship Day,
            "A landing is rare enough to stop all work, and a three-piece band that badly needs the practice is waiting at the foot of the ramp.",
          ]
        it:
          [
            Giorno di nave,
            "Un arrivo è così raro che ogni lavoro si ferma, e ai piedi della rampa aspetta una banda di tre elementi molto fuori esercizio.",
          ]

  - key: world-troubles
    name: { en: World Troubles, it: Guai dei mondi }
    icon: hazard-sign
    description:
      en: Roll for what is going wrong on a main world, and who wants a crew's help.
      it: Tira per sapere che cosa va storto su un mondo principale, e chi cerca l'aiuto di un equipaggio.
    rows:
      - en:
          [
            Glass Lung,
            "A cough that crystallises the lungs is spreading, and the doctor has six days of serum. The nearest stock is one jump away, held by a dealer who has just tripled the price.",
          ]
        it:
          [
            Polmone di vetro,
            "Si diffonde una tosse che cristallizza i polmoni, e il medico ha siero per sei giorni. La scorta più vicina è a un salto da qui, in mano a un grossista che ha appena triplicato il prezzo.",
          ]
      - en:
          [
            The Carrier Has Left,
            "A passenger who left yesterday is carrying a fever without knowing it. The nurse who signed the health pass will pay anything to have that ship caught before it docks.",
          ]
        it:
          [
            Il portatore è partito,
            "Un passeggero partito ieri cova una febbre senza saperlo. L'infermiera che gli ha firmato il certificato pagherebbe qualsiasi cifra perché la nave sia raggiunta prima che attracchi.",
          ]
      - en:
          [
            Loaders on Strike,
            "The imported cargo robots have sat down on the food stores and want their memory wipes stopped. They will talk only to someone who has never owned them, and the food is spoiling.",
          ]
        it:
          [
            Scaricatori in sciopero,
            "I robot da carico d'importazione si sono seduti sulle scorte di cibo e chiedono che si smetta di cancellare loro la memoria. Trattano solo con chi non li ha mai posseduti, e intanto il cibo va a male.",
          ]
      - en:
          [
            Overprotective,
            "An old rescue robot has decided that everywhere is dangerous, and has carried eight people off to its shelter. Their families want a crew to fake a shipwreck and draw it away.",
          ]
        it:
          [
            Iperprotettivo,
            "Un vecchio robot di soccorso ha deciso che ogni luogo è pericoloso, e ha già portato otto persone nel suo rifugio. Le famiglie cercano un equipaggio che simuli un naufragio per attirarlo fuori.",
          ]
      - en:
          [
            Survey Stakes,
            "Alien scouts are planting numbered markers through people's homes, for a fleet due in a month. The residents want the markers quietly moved to some empty rock.",
          ]
        it:
          [
            Picchetti,
            "Esploratori alieni piantano picchetti numerati in casa della gente, per una flotta attesa tra un mese. Gli abitanti vorrebbero che qualcuno li spostasse con discrezione su un sasso disabitato.",
          ]
      - en:
          [
            Eggs in the Cargo,
            "Six crates of a shipment turned out to be hiver eggs, and only five have been burned. The importer needs the sixth traced before it hatches, and before anyone reads the invoice.",
          ]
        it:
          [
            Uova tra la merce,
            "Sei casse di una spedizione contenevano uova di arniante, e ne sono state bruciate solo cinque. L'importatore deve rintracciare la sesta prima che si schiuda, e prima che qualcuno legga la fattura.",
          ]
      - fits: sparse
        en:
          [
            Protection Money,
            "A gang calls every month in an armed tug to collect, and this month there is nothing left to give. The residents want a ship that can pass for a navy patrol by the day after tomorrow.",
          ]
        it:
          [
            Il pizzo,
            "Ogni mese una banda passa a riscuotere con un rimorchiatore armato, e stavolta non c'è più niente da dare. Agli abitanti serve entro dopodomani una nave che possa passare per una pattuglia della marina.",
          ]
      - en:
          [
            False Beacon,
            "Wreckers are luring freighters onto debris with a copy of the port's signal. The harbour pilot wants a ship to play the victim before the year's supply run arrives.",
          ]
        it:
          [
            Falso radiofaro,
            "Dei predoni attirano i mercantili tra i detriti imitando il segnale del porto. Il pilota portuale cerca una nave che faccia da esca prima che arrivino i rifornimenti dell'anno.",
          ]
      - en:
          [
            Patented Children,
            "Since a cheap gene treatment, babies here are born able to see in the dark, and its maker claims them as company property. The parents need the original consent forms stolen before the collectors land.",
          ]
        it:
          [
            Bambini brevettati,
            "Dopo una terapia genica a buon mercato, qui i bambini nascono capaci di vedere al buio, e la ditta li reclama come sua proprietà. I genitori vogliono far rubare i moduli di consenso prima che sbarchino gli esattori.",
          ]
      - en:
          [
            The Crop Has Turned,
            "The staple crop has mutated, and those who eat it no longer sleep. The growers need clean seed from the founders' ship, adrift at the system's edge, before tempers give out.",
          ]
        it:
          [
            Raccolto mutato,
            "La coltura principale è mutata, e chi la mangia non dorme più. Ai coltivatori servono le sementi sane della nave dei fondatori, alla deriva ai margini del sistema, prima che saltino i nervi a tutti.",
          ]
      - en:
          [
            Two Fleets,
            "Both sides in a distant war have booked the port for repairs in the same week. The dockmaster will pay a crew to delay either one by three days, by any means short of shooting.",
          ]
        it:
          [
            Due flotte,
            "I due schieramenti di una guerra lontana hanno prenotato il porto per la stessa settimana. Il capomolo paga chi riesce a ritardarne uno di tre giorni, con ogni mezzo tranne i cannoni.",
          ]
      - en:
          [
            The Deserters,
            "Twelve deserters are hiding here, and their commander will shell the port unless they are handed over in two days. Their hosts want them smuggled out, or convincingly dead.",
          ]
        it:
          [
            I disertori,
            "Qui si nascondono dodici disertori, e il loro comandante bombarderà il porto se non li riavrà entro due giorni. Chi li ospita li vuole lontani, oppure morti in modo convincente.",
          ]
      - en:
          [
            Running Dry,
            "The clean water will last three weeks. A prospector has found a comet that would do for a century, and needs a ship to tow it and guns to discourage its other finder.",
          ]
        it:
          [
            A secco,
            "L'acqua potabile basta per tre settimane. Una cercatrice ha trovato una cometa che durerebbe un secolo, e le servono una nave per trainarla e armi per scoraggiare l'altro scopritore.",
          ]
      - en:
          [
            Empty Reserve,
            "The keeper of the emergency fuel sold it drum by drum, and the inspection is in five days. The keeper wants to borrow a tankful for one afternoon, while a deputy wants proof.",
          ]
        it:
          [
            Riserva vuota,
            "Il custode del carburante d'emergenza l'ha venduto un fusto alla volta, e tra cinque giorni c'è l'ispezione. Lui vorrebbe un pieno in prestito per un pomeriggio, la sua vice vorrebbe le prove.",
          ]
      - en:
          [
            The Patient Assassin,
            "A cyborg sits at the dock and has courteously announced whom it will kill when its contract starts, in four days. The target wants passage out, or the client found and talked round.",
          ]
        it:
          [
            Il sicario paziente,
            "Un cyborg siede al molo e ha annunciato con cortesia chi ucciderà tra quattro giorni, quando scatta il contratto. La vittima cerca un passaggio, o qualcuno che trovi il mandante e lo dissuada.",
          ]
      - en:
          [
            Sleeper Implant,
            "A well-liked teacher has found a list of names in an old army implant, and wakes each night nearer the first one's door. The teacher begs to be tied up and flown to a surgeon.",
          ]
        it:
          [
            Impianto dormiente,
            "Un maestro benvoluto ha trovato una lista di nomi nel suo vecchio impianto militare, e ogni notte si sveglia più vicino alla porta del primo. Supplica di essere legato e portato in volo da un chirurgo.",
          ]
      - en:
          [
            One-Way Pilgrimage,
            "A preacher has filled an old liner with believers, to meet their god inside a star. It leaves in three days, and a mother wants her son taken off it, or the engines spoiled.",
          ]
        it:
          [
            Pellegrinaggio di sola andata,
            "Un predicatore ha riempito di fedeli una vecchia nave di linea, per incontrare il loro dio dentro una stella. Si parte fra tre giorni, e una madre vuole il figlio a terra, o i motori fuori uso.",
          ]
      - en:
          [
            Something Answered,
            "A sect has been beaming hymns into deep space for years, and now the hymns are coming back, from closer each night. Its terrified founder wants the transmitter flown far away, still singing.",
          ]
        it:
          [
            Qualcuno ha risposto,
            "Da anni una setta trasmette inni nello spazio profondo, e ora gli inni tornano indietro, ogni notte da più vicino. La fondatrice, atterrita, vuole che il trasmettitore sia portato lontano mentre ancora canta.",
          ]
      - en:
          [
            Cracked Core,
            "The reactor that came with the first settlers is failing, and will burst within the week. Its keeper has it unbolted and crated, and needs a pilot with very smooth hands.",
          ]
        it:
          [
            Nocciolo incrinato,
            "Il reattore arrivato con i primi coloni sta cedendo, e scoppierà entro la settimana. La custode l'ha già sbullonato e imballato, e cerca un pilota dalla mano molto leggera.",
          ]
      - en:
          [
            Wandering Beam,
            "A derelict power satellite has slipped its aim, and its beam is burning a line toward the port. The residents have four days to get someone aboard, past its anti-theft guns.",
          ]
        it:
          [
            Raggio vagante,
            "Un satellite energetico abbandonato ha perso la mira, e il suo raggio traccia un solco rovente verso il porto. Restano quattro giorni per mandare qualcuno a bordo, superando i cannoncini antifurto.",
          ]
      - en:
          [
            The Long Corridor,
            "Since a salvaged engine was tested in a warehouse, the way to its back wall has grown to ninety kilometres and is still growing. The owner wants the engine stopped and the night shift brought out.",
          ]
        it:
          [
            Il corridoio lungo,
            "Da quando in un magazzino hanno provato un motore di recupero, la parete di fondo dista novanta chilometri e continua ad allontanarsi. Il proprietario vuole che qualcuno spenga il motore e riporti fuori il turno di notte.",
          ]
      - en:
          [
            Arriving Twice,
            "A buoy that warps space has delivered the same freighter twice, and both captains claim the cargo, the ship and the spouse. The spouse will pay to have the buoy shut off before a third arrives.",
          ]
        it:
          [
            Arrivata due volte,
            "Una boa che distorce lo spazio ha recapitato due volte la stessa nave, ed entrambi i capitani reclamano merce, scafo e moglie. La moglie paga chi spegne la boa prima che arrivi il terzo.",
          ]
      - en:
          [
            Airlock Virus,
            "A virus is passing between docked ships, and opens their airlocks nine days after infection. Its remorseful author has a cure, which must be carried by hand to three ships already gone.",
          ]
        it:
          [
            Virus dei portelli,
            "Un virus passa tra le navi attraccate, e nove giorni dopo il contagio ne apre i portelli. L'autore, pentito, ha la cura, che va portata a mano a tre navi già partite.",
          ]
      - en:
          [
            Held to Ransom,
            "Extortionists have locked the port's beacon, and a hospital ship is coming in blind. The dockers want a crew to guide it down, or to visit the shuttle that the demands come from.",
          ]
        it:
          [
            Sotto riscatto,
            "Dei ricattatori hanno bloccato il radiofaro del porto, e una nave ospedale sta arrivando alla cieca. I portuali cercano chi la guidi all'attracco, o faccia visita alla navetta da cui partono le richieste.",
          ]
      - en:
          [
            Metal Eaters,
            "The vermin have developed a taste for hull alloy, and two ships will never fly again. The ratcatcher knows where the nest is, and needs armed company and something large as bait.",
          ]
        it:
          [
            Mangiametallo,
            "I parassiti del porto hanno preso gusto alla lega degli scafi, e due navi non voleranno più. L'acchiappatopi sa dov'è il nido, e chiede una scorta armata e qualcosa di grosso come esca.",
          ]
      - en:
          [
            Still Growing,
            "A mutant pet has reached the size of a shuttle and eaten a shed. The neighbours will shoot it in three days, unless its young owner finds a ship to take it somewhere roomy.",
          ]
        it:
          [
            Cresce ancora,
            "Un cucciolo mutante è diventato grande come una navetta e si è mangiato un capanno. Fra tre giorni i vicini lo abbatteranno, se la padroncina non trova una nave che lo porti in un posto spazioso.",
          ]
      - en:
          [
            Forgotten Quarantine,
            "An automated picket fires on any local who tries to leave, over a plague that ended years ago. The doctor needs outsiders to carry clean blood samples aboard it, before a desperate family makes a run.",
          ]
        it:
          [
            Quarantena dimenticata,
            "Una vedetta automatica spara su ogni abitante che provi a partire, per un morbo finito da anni. Il medico cerca forestieri che le portino a bordo campioni di sangue sano, prima che una famiglia disperata tenti la fuga.",
          ]
      - en:
          [
            Yellow Flag,
            "A refugee ship has been held off the port for forty days on a rumour of disease, and its air is failing. The captain wants a neutral crew to come aboard and report what is really there.",
          ]
        it:
          [
            Bandiera gialla,
            "Una nave di profughi è tenuta al largo da quaranta giorni per una voce di contagio, e l'aria sta finendo. Il capitano chiede che un equipaggio neutrale salga a bordo e riferisca come stanno le cose.",
          ]
      - en:
          [
            Missing Mediator,
            "The one person both local factions trust has vanished, three days before their truce runs out. Each side will pay for a search, and the mediator, who is hiding on a nearby barge, is sick of them all.",
          ]
        it:
          [
            Mediatrice scomparsa,
            "L'unica persona di cui si fidano entrambe le fazioni locali è sparita a tre giorni dalla fine della tregua. Tutte e due pagano per ritrovarla, ma lei, nascosta su una chiatta, non ne può più di nessuno.",
          ]
      - en:
          [
            Sold at Cards,
            "A stranger has arrived with a valid deed to the whole world, won at cards, and gives everyone a month to leave. The residents have pooled a stake, and need a player whose face is not known.",
          ]
        it:
          [
            Perso a carte,
            "Un forestiero è arrivato con un regolare atto di proprietà del mondo intero, vinto a carte, e dà a tutti un mese per sloggiare. Gli abitanti hanno raccolto la posta, e cercano un giocatore che lui non conosca.",
          ]
      - en:
          [
            Borrowed Voices,
            "A bodiless alien is speaking through one resident after another, and each takes longer to wake. It wants a lift back to the wreck it came from, and needs someone to ride in.",
          ]
        it:
          [
            Voci in prestito,
            "Un alieno senza corpo parla per bocca di un abitante dopo l'altro, e ognuno ci mette di più a risvegliarsi. Vuole un passaggio fino al relitto da cui proviene, e qualcuno dentro cui viaggiare.",
          ]
      - en:
          [
            The Souvenir,
            "A vast, silent creature has hung over the port ever since a trader left with a pearl as big as a barrel, and it sinks lower daily. The dockers want the egg fetched back.",
          ]
        it:
          [
            Il souvenir,
            "Una creatura immensa e muta incombe sul porto da quando un mercante è partito con una perla grossa come un barile, e ogni giorno si abbassa. I portuali vogliono che qualcuno vada a riprendere l'uovo.",
          ]
      - en:
          [
            Runaway Fabricator,
            "A salvaged fabricator was told to make chairs and will not stop, and it has started on the walls for material. The stop code is with its seller, in jail one system over.",
          ]
        it:
          [
            Fabbricatore impazzito,
            "A un fabbricatore di recupero è stato ordinato di fare sedie: non smette più, e per la materia prima ha attaccato i muri. Il codice d'arresto lo sa il venditore, in galera nel sistema vicino.",
          ]
      - en:
          [
            The Predictor,
            "An imported machine foretells each resident's day so well that nobody will act without it, and for next week it prints only blank cards. Its owner wants it flown to the maker before panic sets in.",
          ]
        it:
          [
            La macchina indovina,
            "Una macchina d'importazione predice le giornate così bene che nessuno fa più nulla senza consultarla, ma per la settimana prossima stampa solo schede bianche. Il proprietario vuole portarla dal costruttore prima che scoppi il panico.",
          ]
      - en:
          [
            The Tribute,
            "A distant tyrant's envoy has come for ten young hostages, to be educated at court. The parents want the transport to meet pirates on the way, and are looking for some pirates.",
          ]
        it:
          [
            Il tributo,
            "L'inviato di un tiranno lontano è venuto a prendere dieci giovani ostaggi, da educare a corte. I genitori vorrebbero che il trasporto incontrasse dei pirati, e stanno cercando i pirati.",
          ]
      - en:
          [
            The Poet,
            "A foreign dictator's agents have traced an exiled poet here, and are buying up every berth out. The poet wants the manuscript carried to a printer, and the neighbours want the poet carried with it.",
          ]
        it:
          [
            La poetessa,
            "Gli agenti di un dittatore straniero hanno rintracciato qui una poetessa in esilio, e comprano ogni posto in partenza. Lei chiede che il manoscritto arrivi a un editore, i vicini che ci arrivi anche lei.",
          ]
      - en:
          [
            Nine Days to Impact,
            "A rock the size of a hill will hit the port in nine days. A miner has the charges to turn it, but no ship, and the hermit who lives on it refuses to move.",
          ]
        it:
          [
            Nove giorni all'impatto,
            "Un masso grande come una collina colpirà il porto tra nove giorni. Un minatore ha le cariche per deviarlo ma non la nave, e l'eremita che ci abita sopra non intende traslocare.",
          ]
      - en:
          [
            The Same Hour,
            "A visiting physicist's laboratory has been repeating one hour for a month, and the bubble is widening. Her assistant wants someone to go in and change her mind in under sixty minutes.",
          ]
        it:
          [
            Sempre la stessa ora,
            "Da un mese il laboratorio di una fisica in trasferta ripete la stessa ora, e la bolla si allarga. Il suo assistente cerca chi entri e le faccia cambiare idea in meno di sessanta minuti.",
          ]
      - fits: planet
        en:
          [
            Migration Route,
            "A herd of armoured burrowers has changed course, and will pass under the port in four days. A tracker thinks that a ship flying very low, playing the right bellow, could turn them.",
          ]
        it:
          [
            Rotta migratoria,
            "Un branco di scavatori corazzati ha cambiato strada, e tra quattro giorni passerà in mezzo all'abitato. Secondo una guida, una nave a volo radente che trasmetta il muggito giusto potrebbe deviarlo.",
          ]
      - fits: planet
        en:
          [
            The Mountain Swells,
            "A volcano is about to bury an outlying farm, whose owners will not leave without their breeding stock. Their daughter is hiring any hold that can be hosed out afterward.",
          ]
        it:
          [
            La montagna si gonfia,
            "Un vulcano sta per seppellire una fattoria isolata, e i padroni non partono senza le bestie da riproduzione. La figlia noleggia qualunque stiva si possa poi lavare con la pompa.",
          ]
      - fits: planet
        en:
          [
            Overdue Expedition,
            "A survey party on the far side of the world has stopped answering, with five days of supplies left. Its backer wants the samples recovered, and the families have scraped together a rival offer for the people.",
          ]
        it:
          [
            Spedizione in ritardo,
            "Una spedizione dall'altra parte del mondo non risponde più, e ha scorte per cinque giorni. Il finanziatore paga per recuperare i campioni, le famiglie hanno racimolato una controfferta per le persone.",
          ]
      - fits: planet
        en:
          [
            Unexploded,
            "A landslide has uncovered a bomb from an old war, big enough to crack the crust, and it has begun asking for orders. A historian needs a lift to the dead flagship that holds the recall code.",
          ]
        it:
          [
            Inesplosa,
            "Una frana ha scoperto una bomba di una vecchia guerra, capace di spaccare la crosta, che ha cominciato a chiedere ordini. A uno storico serve un passaggio fino al relitto dell'ammiraglia, dov'è il codice di revoca.",
          ]
      - fits: habitat
        en:
          [
            Off Balance,
            "Someone has hidden thousands of tonnes of contraband in the hull, and the habitat's wobble worsens daily. The engineer wants it found and flown off, and does not care who keeps it.",
          ]
        it:
          [
            Fuori asse,
            "Qualcuno ha nascosto nello scafo migliaia di tonnellate di contrabbando, e l'habitat oscilla ogni giorno di più. L'ingegnera vuole che sia trovato e portato via, e non le importa chi se lo tiene.",
          ]
      - fits: habitat
        en:
          [
            Stuck at Noon,
            "The shades over the habitat's farms have jammed open, and after twelve days of noon the crops are scorching. The growers need a ship to reach the hinge and evict whatever has nested in it.",
          ]
        it:
          [
            Fermi a mezzogiorno,
            "Gli schermi sopra i campi dell'habitat si sono bloccati aperti, e dopo dodici giorni di mezzogiorno i raccolti bruciano. Ai coltivatori serve una nave per raggiungere il cardine e sfrattare ciò che ci ha fatto il nido.",
          ]
      - fits: habitat
        en:
          [
            Sold for Scrap,
            "Breakers with a forged salvage licence have started cutting up a section where people still live. The residents want the cutters held off until the real register can be fetched.",
          ]
        it:
          [
            Venduto a peso,
            "Dei demolitori con una licenza falsa hanno cominciato a tagliare un settore ancora abitato. I residenti cercano chi li tenga a bada finché non arriva il vero registro.",
          ]
      - fits: crowded
        en:
          [
            Bread Queues,
            "A speculator is keeping forty grain barges parked in orbit while prices climb, and the riots have begun. The bakers' union wants one barge brought in tonight, with or without its owner's leave.",
          ]
        it:
          [
            Code per il pane,
            "Uno speculatore tiene in orbita quaranta chiatte di grano mentre i prezzi salgono, e sono cominciati i tumulti. I fornai ne vogliono una in porto stanotte, con o senza il permesso del padrone.",
          ]
      - fits: crowded
        en:
          [
            The Stolen Cup,
            "The championship trophy has been stolen, and half a million supporters are preparing to burn the rival district. The thief, appalled, wants outsiders to put it back before the final.",
          ]
        it:
          [
            La coppa rubata,
            "Hanno rubato il trofeo del campionato, e mezzo milione di tifosi si prepara a incendiare il quartiere rivale. Il ladro, sgomento, cerca dei forestieri che lo rimettano a posto prima della finale.",
          ]
      - fits: crowded
        en:
          [
            Bad Medicine,
            "Fake heart pills have reached a hundred thousand homes. A pharmacist has traced them to a factory ship that leaves tomorrow, and needs its delivery list to know whom to warn.",
          ]
        it:
          [
            Medicine false,
            "Pillole per il cuore contraffatte sono finite in centomila case. Una farmacista è risalita a una nave fabbrica che parte domani, e le serve l'elenco delle consegne per sapere chi avvertire.",
          ]
      - fits: sparse
        en:
          [
            The Only Mechanic,
            "The one person who can keep the place running has eloped on a passing trader, and things are already breaking. The residents want a letter delivered, with an apology that everyone has signed.",
          ]
        it:
          [
            L'unica meccanica,
            "La sola persona capace di far funzionare tutto è scappata per amore su un mercantile, e le cose cominciano a rompersi. Gli abitanti vogliono farle avere una lettera di scuse, firmata da tutti.",
          ]
      - fits: sparse
        en:
          [
            Three Short,
            "The colony's charter lapses if next week's count comes up short, and it is three people short. A mining firm is waiting to claim the place, so the residents want a crew to pose as settlers.",
          ]
        it:
          [
            Ne mancano tre,
            "La concessione della colonia decade se alla verifica della prossima settimana non si arriva al minimo, e mancano tre persone. Una ditta mineraria è pronta a subentrare, e si cerca un equipaggio che si finga del posto.",
          ]

  - key: settlements
    name: { en: Settlements, it: Insediamenti }
    icon: habitat-dome
    description:
      en: Roll for the place where the crew lands.
      it: Tira per il luogo in cui sbarca l'equipaggio.
    rows:
      - en:
          [
            Second Opinion,
            "Ships bring their hopeless cases to this clinic, whose gate is an arch of crutches left by those who walked out.",
          ]
        it:
          [
            Secondo Parere,
            "Le navi portano i casi disperati a questa clinica, che ha per ingresso un arco di stampelle lasciate da chi ne è uscito a piedi.",
          ]
      - en:
          [
            Fair Weight,
            "A trading post built round a pair of scales big enough for a loaded freighter, with a thumb carved on one pan.",
          ]
        it:
          [
            Peso Giusto,
            "Un emporio sorto intorno a una bilancia capace di reggere un mercantile carico, con un pollice scolpito su uno dei piatti.",
          ]
      - en:
          [
            Standfast,
            "This garrison guards against an enemy nobody has named, and its watchtower has a window on every side but one.",
          ]
        it:
          [
            Piè Fermo,
            "Il presidio vigila contro un nemico che nessuno ha mai nominato, e la sua torre ha finestre su tutti i lati tranne uno.",
          ]
      - en:
          [
            Triplicate,
            "The world's records are kept here, in three identical halls, in case of fire and of a second fire.",
          ]
        it:
          [
            Triplice Copia,
            "Qui si conservano i registri del mondo, in tre sale identiche, in caso d'incendio e di un secondo incendio.",
          ]
      - en:
          [
            Long Weekend,
            "Crews spend their leave at this resort, where the swimming pool is a ball of warm water hanging in mid-air.",
          ]
        it:
          [
            Ponte Lungo,
            "Gli equipaggi passano la licenza in questa località, dove la piscina è una sfera d'acqua tiepida sospesa a mezz'aria.",
          ]
      - en:
          [
            Spare Hands,
            "Visiting ships leave their robots here for repair, and unclaimed arms wave from a rack along the whole length of the dock.",
          ]
        it:
          [
            Mani di Scorta,
            "Le navi lasciano qui i robot da riparare, e le braccia mai reclamate salutano da una rastrelliera lunga quanto il molo.",
          ]
      - en:
          [
            Footnote,
            "A college founded by scholars who lost an argument elsewhere, with the whole of their reply carved round the refectory wall.",
          ]
        it:
          [
            Nota a Margine,
            "Un collegio fondato da studiosi che altrove persero una disputa, con la loro replica incisa per intero sui muri del refettorio.",
          ]
      - en:
          [
            Mind the Step,
            "The port's control tower is an old liner stood on its tail, so all its doors are in the floor.",
          ]
        it:
          [
            Occhio al Gradino,
            "La torre di controllo di questo scalo è una vecchia nave di linea ritta sulla coda, con tutte le porte nel pavimento.",
          ]
      - en:
          [
            Wet Paint,
            "Artists live here rent-free in return for work on one mural, begun at the dock eighty years ago and still short of the bar.",
          ]
        it:
          [
            Vernice Fresca,
            "Gli artisti alloggiano gratis purché lavorino a un unico affresco, iniziato al molo ottant'anni fa e non ancora arrivato al bar.",
          ]
      - en:
          [
            Good Conduct,
            "Other worlds pay to keep their prisoners here, and the bell above the gate is rung once for every release.",
          ]
        it:
          [
            Buona Condotta,
            "Altri mondi pagano per tenere qui i loro detenuti, e la campana sopra il cancello suona un rintocco per ogni scarcerazione.",
          ]
      - en:
          [
            Last Word,
            "Speakers of dying languages come here to be written down, in a round library where each shelf ends with a portrait.",
          ]
        it:
          [
            Ultima Parola,
            "Gli ultimi a parlare una lingua vengono qui a dettarla, in una biblioteca rotonda dove ogni scaffale termina con un ritratto.",
          ]
      - en:
          [
            Null Result,
            "A research station has grown up round a tank of perfectly dark water, watched day and night for a flash that has yet to come.",
          ]
        it:
          [
            Esito Negativo,
            "Una stazione di ricerca cresciuta intorno a una vasca d'acqua nerissima, sorvegliata giorno e notte in attesa di un lampo che non arriva.",
          ]
      - en:
          [
            Slag Chapel,
            "Engineers bring dead drives here to be blessed and broken up, under a nave built out of exhaust bells.",
          ]
        it:
          [
            Pieve delle Scorie,
            "I macchinisti portano qui i motori morti per farli benedire e smontare, sotto una navata costruita con gli ugelli.",
          ]
      - en: [Nine Kettles, "A refuelling stop named for its row of copper stills, eight of which make fuel."]
        it:
          [
            Nove Paioli,
            "Uno scalo di rifornimento che prende il nome dalla sua fila di alambicchi di rame, otto dei quali producono carburante.",
          ]
      - en:
          [
            Widow's Share,
            "Salvage is auctioned here beneath a figurehead in black, and a tenth of every price goes into the box at her feet.",
          ]
        it:
          [
            Parte della Vedova,
            "Qui si battono all'asta i recuperi, sotto una polena vestita a lutto, e un decimo di ogni prezzo finisce nella cassetta ai suoi piedi.",
          ]
      - en:
          [
            Forty Days,
            "Once a quarantine station and now an inn, it still has the glass wall down the middle of the dining room.",
          ]
        it:
          [
            Quaranta Giorni,
            "Un tempo lazzaretto e oggi locanda, ha ancora la parete di vetro che taglia in due la sala da pranzo.",
          ]
      - en:
          [
            Loose Tooth,
            "Prizefighters train at this camp, in a cage slung from a cargo crane and raised a metre after every round.",
          ]
        it:
          [
            Dente che Balla,
            "I pugili si allenano in questo ritiro, dentro una gabbia appesa a una gru che sale di un metro a ogni ripresa.",
          ]
      - en:
          [
            Green Promise,
            "Seed from a hundred worlds is stored here, and one plant of each kind drifts overhead in a glass float.",
          ]
        it:
          [
            Promessa Verde,
            "Qui si custodiscono le sementi di cento mondi, e una pianta per specie galleggia sopra le teste in una boccia di vetro.",
          ]
      - en:
          [
            All Our Cousins,
            "The place lives off its museum of thinking species, where visitors of a kind not yet shown are asked to sit for a cast.",
          ]
        it:
          [
            Tutti i Parenti,
            "Il posto vive del suo museo delle specie pensanti, dove a chi non è ancora rappresentato si chiede di posare per un calco.",
          ]
      - en:
          [
            Free Lunch,
            "Workshops huddle round an alien pillar that gives out endless power, and a dial on its side that has lately begun to move.",
          ]
        it:
          [
            Pasto Gratis,
            "Le officine si stringono intorno a un pilastro alieno che eroga energia senza fine, con un quadrante che da poco ha cominciato a muoversi.",
          ]
      - en:
          [
            Tiptoe,
            "Antimatter is stored here for passing ships, in a silver flask three storeys high, and everyone wears felt slippers.",
          ]
        it:
          [
            Punta di Piedi,
            "Qui si tiene l'antimateria per le navi di passaggio, in un fiasco d'argento alto tre piani, e tutti portano pantofole di feltro.",
          ]
      - en:
          [
            Nothing to Declare,
            "The customs post is famous for its hall of confiscated goods, which include an entire, slightly smaller customs post.",
          ]
        it:
          [
            Nulla da Dichiarare,
            "La dogana è famosa per la sala dei beni sequestrati, tra i quali figura un'intera dogana, un po' più piccola.",
          ]
      - en:
          [
            Dead Reckoning,
            "Navigators come to correct their charts against a brass model of the subsector, which fills a hangar and has one star too many.",
          ]
        it:
          [
            Punto Stimato,
            "I navigatori vengono a correggere le carte su un modello in ottone del sottosettore, che riempie un hangar e ha una stella di troppo.",
          ]
      - en:
          [
            Jam Works,
            "Officially this is a cannery, though the windowless white block at its centre takes in live animals and has never shipped a jar.",
          ]
        it:
          [
            La Conserviera,
            "Ufficialmente produce marmellate, ma nel blocco bianco senza finestre al centro entrano animali vivi e non è mai uscito un vasetto.",
          ]
      - en:
          [
            Encore,
            "Touring companies rehearse here before they face richer worlds, in a theatre made from the split hull of a troopship.",
          ]
        it:
          [
            Bis,
            "Le compagnie di giro provano qui prima di affrontare mondi più ricchi, in un teatro ricavato dallo scafo spaccato di un trasporto truppe.",
          ]
      - en:
          [
            Sign Here,
            "Spacers between ships wait at this hiring port, round a column nailed so thick with notices that it has doubled in width.",
          ]
        it:
          [
            Firma Qui,
            "Gli spaziali senza imbarco aspettano in questo porto, intorno a una colonna che a forza di annunci inchiodati è raddoppiata di spessore.",
          ]
      - en:
          [
            Founder's Boots,
            "Official business is done here, at the foot of a monument whose money ran out at the ankles.",
          ]
        it:
          [
            Stivali del Fondatore,
            "Gli affari ufficiali si sbrigano qui, ai piedi di un monumento per il quale i soldi finirono alle caviglie.",
          ]
      - en:
          [
            Cold Comfort,
            "Travellers in frozen sleep are warehoused here between ships, in a blue-lit gallery with a luggage label on every toe.",
          ]
        it:
          [
            Sala d'Aspetto,
            "I viaggiatori ibernati restano qui in deposito tra una nave e l'altra, in una galleria azzurra, ciascuno con l'etichetta legata all'alluce.",
          ]
      - en:
          [
            Bent Fin,
            "Pilots learn their trade at this school, and the great padded wall at the end of the dock is signed by all who have hit it.",
          ]
        it:
          [
            Pinna Storta,
            "In questa scuola si formano i piloti, e il grande muro imbottito in fondo al molo porta le firme di tutti quelli che l'hanno centrato.",
          ]
      - en:
          [
            Double or Nothing,
            "A gambling stop whose wheel is an old radar dish, with the keys of lost ships hanging above it like a chandelier.",
          ]
        it:
          [
            Tutto o Niente,
            "Uno scalo per giocatori, con una vecchia parabola per roulette e le chiavi delle navi perse appese sopra a mo' di lampadario.",
          ]
      - en:
          [
            The Ear,
            "A listening post under a dish so large that the living quarters hang from its rim, and doors may not be slammed.",
          ]
        it:
          [
            L'Orecchio,
            "Un posto d'ascolto con un'antenna così grande che gli alloggi pendono dal suo bordo, e dove è vietato sbattere le porte.",
          ]
      - en:
          [
            Keelrest,
            "Hulls are patched inside the ribcage of a void-dwelling animal, whose bones still give off the starlight that it fed on.",
          ]
        it:
          [
            Posachiglia,
            "Qui si rattoppano gli scafi tra le costole di un animale del vuoto, che emanano ancora la luce delle stelle di cui si nutriva.",
          ]
      - en: [Low Embers, "Veterans of every side convalesce here, around a stove cast from their melted medals."]
        it:
          [
            Brace Bassa,
            "I reduci di ogni bandiera passano qui la convalescenza, intorno a una stufa fusa con le loro medaglie.",
          ]
      - en:
          [
            Three Keys,
            "Crews leave their valuables at this depository, whose vault door was taken from a battleship and still has a shell stuck in it.",
          ]
        it:
          [
            Tre Chiavi,
            "Gli equipaggi lasciano i valori in questo deposito, la cui porta blindata viene da una corazzata e ha ancora un proiettile conficcato.",
          ]
      - en:
          [
            Elbow Room,
            "The market fills a single corridor, and ends at an alien statue whose eleven outstretched hands are rented as stalls.",
          ]
        it:
          [
            Gomito a Gomito,
            "Il mercato occupa un unico corridoio, e finisce davanti a una statua aliena le cui undici mani tese si affittano come bancarelle.",
          ]
      - en:
          [
            Hasty Vows,
            "Couples come from stricter worlds to marry at once, under a bower of docking cable with a divorce desk behind it.",
          ]
        it:
          [
            Nozze Leste,
            "Da mondi più severi si viene qui a sposarsi su due piedi, sotto un pergolato di cavi d'ormeggio con dietro lo sportello dei divorzi.",
          ]
      - en:
          [
            True Metre,
            "Instruments are sent here to be tested against the sector's standard weights, which sit under bell jars in a guarded rotunda.",
          ]
        it:
          [
            Metro Esatto,
            "Qui si tarano gli strumenti sui pesi campione del settore, custoditi sotto campane di vetro in una rotonda piantonata.",
          ]
      - en:
          [
            Lamplighters' Rest,
            "The crews who service the system's buoys are based here, and the first buoy, long retired, still blinks over the canteen.",
          ]
        it:
          [
            Riposo dei Lampionai,
            "È la base di chi cura le boe del sistema, e la prima boa, da tempo in pensione, lampeggia ancora sopra la mensa.",
          ]
      - en:
          [
            Mother Yeast,
            "Ships stock up on biscuit at this victualling port, where a tower of living dough is fed on the hour and held down with straps.",
          ]
        it:
          [
            Lievito Madre,
            "In questo scalo le navi fanno scorta di gallette, e una torre di pasta viva viene nutrita ogni ora e tenuta ferma con le cinghie.",
          ]
      - en:
          [
            Black Box,
            "Wreck inquiries are heard here, in a chamber walled with flight recorders, any of which will play if touched.",
          ]
        it:
          [
            Scatola Nera,
            "Qui si tengono le inchieste sui naufragi, in un'aula tappezzata di registratori di bordo che si mettono a parlare appena li si sfiora.",
          ]
      - en:
          [
            Small Hours,
            "A stopover for crews out of step with every clock, whose all-night diner has served breakfast without a break for a century.",
          ]
        it:
          [
            Ore Piccole,
            "Una sosta per equipaggi sfasati rispetto a ogni orologio, con una tavola calda che serve la colazione senza interruzione da un secolo.",
          ]
      - en:
          [
            The One Tree,
            "This rest camp was built round a single oak, brought as an acorn, and ten minutes beneath it come with the docking fee.",
          ]
        it:
          [
            Albero Solo,
            "Il luogo di riposo è sorto intorno a un'unica quercia, arrivata in forma di ghianda, e la tassa d'attracco comprende dieci minuti alla sua ombra.",
          ]
      - en:
          [
            Slow Post,
            "Couriers swap their mailbags here, beneath a wall of pigeonholes so tall that the sorters work in climbing harness.",
          ]
        it:
          [
            Fermo Posta,
            "Qui i corrieri si scambiano i sacchi, sotto un casellario così alto che gli smistatori lavorano imbracati.",
          ]
      - en:
          [
            Hush,
            "Monks run this retreat for the space-weary, around a huge bell that has been wrapped in quilts since the day it was cast.",
          ]
        it:
          [
            Sottovoce,
            "Dei monaci tengono questo eremo per chi è stanco dello spazio, intorno a un'enorme campana avvolta nelle trapunte dal giorno della fusione.",
          ]
      - fits: planet
        en:
          [
            Long Ladder,
            "A mining camp that spirals down the side of its own pit, and moves the tavern one turn lower every ten years.",
          ]
        it:
          [
            Scala Lunga,
            "Un campo minerario che scende a spirale lungo il proprio scavo, e ogni dieci anni sposta l'osteria un giro più in basso.",
          ]
      - fits: planet
        en:
          [
            Clear Night,
            "Astronomers keep this mountaintop, and ships must land unlit beside the great white dome, guided by a voice.",
          ]
        it:
          [
            Notte Serena,
            "La vetta è degli astronomi, e le navi devono atterrare a luci spente accanto alla grande cupola bianca, guidate da una voce.",
          ]
      - fits: planet
        en:
          [
            Near Miss,
            "This gunnery range keeps its barracks at the foot of the target, a red obelisk that has never been hit.",
          ]
        it:
          [
            Per un Pelo,
            "Il poligono d'artiglieria ha le caserme ai piedi del bersaglio, un obelisco rosso che nessuno ha mai colpito.",
          ]
      - fits: planet
        en:
          [
            Saint Sulphur,
            "Invalids come for the hot mud, which bubbles up inside a marble bathhouse that is slowly sinking into it.",
          ]
        it:
          [
            San Zolfo,
            "I malati vengono per i fanghi caldi, che ribollono dentro terme di marmo in cui le terme stesse affondano piano.",
          ]
      - fits: planet
        en:
          [
            First Furrow,
            "Crops are tested here in long glasshouses, which radiate from the landing capsule of the first settlers, now the tool shed.",
          ]
        it:
          [
            Primo Solco,
            "Qui si sperimentano le colture, in lunghe serre disposte a raggiera intorno alla capsula dei primi coloni, oggi capanno degli attrezzi.",
          ]
      - fits: planet
        en:
          [
            The Brow,
            "Archaeologists live on the forehead of a buried stone face. They have dug down to the eyelids, which are warm.",
          ]
        it:
          [
            La Fronte,
            "Gli archeologi abitano sulla fronte di un volto di pietra sepolto. Lo scavo è arrivato alle palpebre, che sono tiepide.",
          ]
      - fits: planet
        en:
          [
            Slingshot,
            "Freight is flung to orbit from here, along a rail that runs up a mountainside and rattles every plate in the place.",
          ]
        it:
          [
            La Fionda,
            "Da qui le merci vengono scagliate in orbita, lungo una rotaia che risale una montagna e fa tremare tutti i piatti del paese.",
          ]
      - fits: habitat
        en:
          [
            Still Point,
            "The weightless freight dock doubles as a stadium, and arriving ships are asked not to drift through the goal.",
          ]
        it:
          [
            Punto Fermo,
            "Il molo merci senza peso fa anche da stadio, e le navi in arrivo sono pregate di non attraversare la porta.",
          ]
      - fits: habitat
        en:
          [
            Underfoot,
            "The hull crews live in this lowest of all decks, around a plaza of glass where the stars slide by beneath their boots.",
          ]
        it:
          [
            Sottopiede,
            "Le squadre dello scafo vivono sul ponte più basso, intorno a una piazza di vetro dove le stelle scorrono sotto gli stivali.",
          ]
      - fits: habitat
        en:
          [
            Great Lung,
            "The habitat's air is cleaned here, behind a fan as tall as a cathedral, and every street has a handrail.",
          ]
        it:
          [
            Gran Polmone,
            "Qui si depura l'aria dell'habitat, dietro una ventola alta come una cattedrale, e ogni strada ha il suo corrimano.",
          ]
      - fits: habitat
        en:
          [
            Last Rivet,
            "The builders' temporary camp became the habitat's port, and the golden rivet that would finish the job still waits on its cushion.",
          ]
        it:
          [
            Ultimo Rivetto,
            "Il campo provvisorio dei costruttori è diventato il porto dell'habitat, e il rivetto d'oro che chiuderebbe i lavori aspetta ancora sul cuscino.",
          ]
      - fits: habitat
        en:
          [
            Rivers' End,
            "All the habitat's water returns to this pumping station, where lost property is fished from a grating and laid out on shelves.",
          ]
        it:
          [
            Finefiume,
            "Tutta l'acqua dell'habitat torna a questa stazione di pompaggio, dove gli oggetti smarriti si ripescano da una grata e si espongono sugli scaffali.",
          ]
      - fits: crowded
        en:
          [
            Aisle Nine Hundred,
            "A city has grown inside one enormous shop, and its districts are still called Footwear, Bedding and Returns.",
          ]
        it:
          [
            Corsia Novecento,
            "Una città è cresciuta dentro un unico immenso negozio, e i quartieri si chiamano ancora Calzature, Biancheria e Resi.",
          ]
      - fits: crowded
        en:
          [
            Ten Thousand Windows,
            "The administrative capital is one palace, with a counter behind every window and inns along the corridors for those still looking.",
          ]
        it:
          [
            Diecimila Sportelli,
            "La capitale amministrativa è un solo palazzo, con locande lungo i corridoi per chi sta ancora cercando l'ufficio giusto.",
          ]
      - fits: crowded
        en:
          [
            Finals,
            "Half a million students live in this university city, under a clock tower that counts down to the examinations.",
          ]
        it:
          [
            Ultimo Appello,
            "In questa città universitaria vive mezzo milione di studenti, sotto una torre il cui orologio conta alla rovescia fino agli esami.",
          ]
      - fits: crowded
        en:
          [
            Firststep,
            "An offworld firm assembles androids in this factory city, and each one walks out over the same bridge, where crowds gather to shout names.",
          ]
        it:
          [
            Primopasso,
            "In questa città fabbrica una ditta straniera assembla androidi, che escono tutti dallo stesso ponte tra una folla che grida nomi da dar loro.",
          ]
      - fits: crowded
        en:
          [
            Neverclose,
            "The pleasure district never shuts, and its great wheel turns so slowly that the cabins are let as hotel rooms.",
          ]
        it:
          [
            Sempreaperto,
            "La città dei divertimenti non chiude mai, e la sua ruota panoramica gira così piano che le cabine si affittano come camere d'albergo.",
          ]
      - fits: sparse
        en:
          [
            Help Yourself,
            "A supply depot with one long shed, a price list and an honesty box, watched over by a very large dog.",
          ]
        it:
          [
            Servitevi Pure,
            "Un deposito di provviste con un capannone, un listino e una cassetta per i soldi, sorvegliata da un cane molto grosso.",
          ]
      - fits: sparse
        en:
          [
            Grand Terminus,
            "One berth and a bench make up the port, under a departures board with two hundred lines and a single entry.",
          ]
        it:
          [
            Gran Terminale,
            "Il porto consiste in un attracco e una panchina, sotto un tabellone delle partenze con duecento righe e una sola voce.",
          ]
      - fits: sparse
        en:
          [
            Kettle On,
            "A family keeps this rescue station, where twenty bunks are always made up beneath a red lamp that can be seen from orbit.",
          ]
        it:
          [
            Minestra Calda,
            "Una famiglia tiene questo posto di soccorso, con venti brande sempre rifatte sotto una lampada rossa che si vede dallo spazio.",
          ]

  - key: system-hazards
    name: { en: System Hazards, it: Pericoli dei sistemi }
    icon: sun-radiations
    description:
      en: Roll for what endangers ships in a star system.
      it: Tira per ciò che minaccia le navi in un sistema stellare.
    rows:
      - en: "Flares sweep the inner orbits with ten minutes' warning"
        it: "Brillamenti che spazzano le orbite interne con dieci minuti di preavviso"
      - en: "Ion storms trip every breaker aboard, life support included"
        it: "Tempeste ioniche che fanno saltare ogni interruttore, supporto vitale compreso"
      - en: "Drifting mites settle on hulls and eat the airlock seals"
        it: "Acari vaganti che si posano sugli scafi e rodono le guarnizioni"
      - en: "Gravity eddies spin ships end over end and tear cargo loose"
        it: "Gorghi gravitazionali che ribaltano le navi e strappano la merce dai fermi"
      - en: "Quantum flux corrupts jump plots, one digit at a time"
        it: "Un flusso quantico che altera i calcoli di salto, una cifra alla volta"
      - en: "A stream of comet grit scours viewports blind and punctures radiators"
        it: "Uno sciame di polvere cometaria che smeriglia gli oblò e fora i radiatori"
      - en: "An unmarked rift where an hour aboard costs a week outside"
        it: "Una faglia non segnalata, dove un'ora a bordo vale una settimana fuori"
      - en: "Shifting magnetic fields drag steel hulls off course and wreckage after them"
        it: "Campi magnetici instabili che deviano gli scafi e vi attirano contro la ferraglia"
      - en: "A fist-sized black hole crosses the main lane, marked by one buoy"
        it: "Un minuscolo buco nero sulla rotta principale, segnalato da una sola boa"
      - en: "Charged nebula clouds make hulls spark at whatever they dock with"
        it: "Nubi ionizzate che caricano gli scafi, con una scarica a ogni attracco"
      - en: "A broken warship trails reactor fuel across the approach"
        it: "Il relitto di una nave da guerra che semina scorie radioattive sulla rotta d'arrivo"
      - en: "An evaporating planet sheds a tail of gas that corrodes hulls"
        it: "Un pianeta che evapora, con una coda di gas che corrode gli scafi"
      - en: "Abandoned jammers drown every channel in marching music"
        it: "Disturbatori abbandonati che coprono ogni canale di marce militari"
      - en: "Soot-black asteroids from a recent collision, on no chart yet"
        it: "Asteroidi neri come fuliggine, nati da uno scontro recente e ancora fuori dalle carte"
      - en: "Each eclipse ends in a radiation flash that burns out open sensors"
        it: "Eclissi che finiscono con un lampo di radiazioni, fatale ai sensori scoperti"
      - en: "Magnetic storms round the outer worlds hurl lightning at ships scooping fuel"
        it: "Tempeste magnetiche sui mondi esterni, che fulminano le navi in cerca di carburante"
      - en: "A lost drive's singularity flickers, crushing whatever is near when it reappears"
        it: "La singolarità di un motore perduto, che riappare a tratti stritolando ciò che trova"
      - en: "A distant quasar's bursts wipe unshielded computers every nineteen hours"
        it: "Un quasar lontano che ogni diciannove ore azzera i computer non schermati"
      - en: "Tides from two dead stars passing nearby crack the keels of long ships"
        it: "Le maree di due stelle morte di passaggio, che incrinano le chiglie più lunghe"
      - en: "A radiation belt swells without warning to swallow the parking orbits"
        it: "Una fascia di radiazioni che si gonfia all'improvviso e inghiotte le orbite di sosta"

  - key: system-secrets
    name: { en: System Secrets, it: Segreti dei sistemi }
    icon: treasure-map
    description:
      en: Roll for something hidden in a star system that the crew could find and use.
      it: Tira per qualcosa di nascosto in un sistema stellare, che l'equipaggio può trovare e sfruttare.
    rows:
      - en: "A navy fuel dump lies inside a hollow comet, and still opens to a password printed in old training manuals."
        it: "In una cometa cava c'è un deposito di carburante della marina, che si apre ancora con la parola d'ordine stampata sui vecchi manuali."
      - en: "A pay ship lost in the last war tumbles in a polar orbit, with a regiment's wages in its safe."
        it: "Una nave persa nell'ultima guerra ruota in un'orbita polare, con le paghe di un reggimento in cassaforte."
      - en: "One navigation buoy has logged every ship to pass for sixty years, including those that paid not to be seen."
        it: "Una boa di navigazione registra da sessant'anni ogni nave che passa, comprese quelle che hanno pagato per non essere viste."
      - en: "A smugglers' lane, marked with dabs of ultraviolet paint on drifting rocks, reaches the main world unseen by any sensor."
        it: "Una rotta di contrabbandieri, segnata con vernice ultravioletta su sassi alla deriva, raggiunge il mondo principale senza che alcun sensore la veda."
      - en: "Three hundred colonists are still asleep in a ship that overshot, and they hold the original title to the main world."
        it: "Trecento coloni dormono ancora in una nave che mancò l'arrivo, e hanno con sé l'atto di proprietà originale del mondo principale."
      - en: "An automated shipyard on the system's edge repairs any vessel that transmits the anthem of a state that no longer exists."
        it: "Ai margini del sistema un cantiere automatico ripara ogni nave che trasmetta l'inno di uno Stato che non esiste più."
      - en: "A surveyor listed one asteroid as worthless slag, meaning to come back for the platinum, and died that winter."
        it: "Un perito registrò un asteroide come scoria senza valore, contando di tornare a prendersi il platino, e morì quell'inverno."
      - en: "A struck-off surgeon fits implants and new faces, no questions asked, aboard an ore barge that never delivers any ore."
        it: "Una chirurga radiata installa impianti e facce nuove senza fare domande, a bordo di una chiatta mineraria che non consegna mai niente."
      - en: "The local pirates keep their plunder in a wreck broadcasting a plague warning, and leave only the cook on guard."
        it: "I pirati della zona tengono il bottino in un relitto che trasmette un allarme di contagio, e di guardia lasciano solo il cuoco."
      - en: "An alien hoop, just wide enough for a shuttle, sends whatever passes through it to its twin across the system."
        it: "Un cerchio alieno, largo appena quanto una navetta, spedisce ciò che lo attraversa al suo gemello dall'altra parte del sistema."
      - en: "A prototype fighter sits under camouflage netting in a crater, with the test pilot's resignation on the seat."
        it: "In un cratere, sotto un telo mimetico, c'è il prototipo di un caccia, con le dimissioni del collaudatore sul sedile."
      - en: "A spy relay copies all the system's messages for an agency that has closed, and would serve whoever changed its battery."
        it: "Un ripetitore spia copia tutti i messaggi del sistema per un'agenzia ormai chiusa, e servirebbe chiunque gli cambiasse la batteria."
      - en: "A greenhouse pod abandoned in a warm orbit has filled with a spice thought to be extinct."
        it: "Una serra abbandonata in un'orbita tiepida si è riempita di una spezia che si credeva estinta."
      - en: "An admiral who was given a state funeral is keeping bees in a small habitat, and knows the fleet's override codes."
        it: "Un'ammiraglia che ebbe funerali di Stato alleva api in un piccolo habitat, e conosce i codici di comando della flotta."
      - en: "A dormant minefield surrounds the outermost planet, and its control key is on sale in the port as a paperweight."
        it: "Un campo minato inattivo circonda il pianeta più esterno, e la sua chiave di comando è in vendita al porto come fermacarte."
      - en: "Void whales calve behind the farthest world, and shed plates of hide that turn a laser better than hull armor."
        it: "Le balene del vuoto partoriscono dietro il mondo più lontano, e perdono placche di pelle che fermano un laser meglio di una corazza."
      - en: "Every ninety days, unmarked ships lock together at an empty coordinate for a black market that admits anyone bringing fresh fruit."
        it: "Ogni novanta giorni navi senza insegne si agganciano in un punto vuoto per un mercato nero, aperto a chiunque porti frutta fresca."
      - en: "A museum's collection, evacuated during a siege, is still orbiting in forty containers labelled as fertiliser."
        it: "La collezione di un museo, evacuata durante un assedio, orbita ancora in quaranta container con la scritta concime."
      - en: "A lifeboat frozen into a comet holds the recorder that proves a famous disaster was an insurance fraud."
        it: "Una scialuppa incastrata in una cometa conserva il registratore che prova come un celebre disastro fosse una truffa all'assicurazione."
      - en: "A scrapped freighter was never struck from the register, and its clean transponder is still aboard, in working order."
        it: "Un mercantile in disarmo non è mai stato cancellato dal registro, e il suo transponder incensurato è ancora a bordo, funzionante."
      - en: "The mind of a wrecked survey ship will trade its charts of three unvisited systems for an evening's conversation."
        it: "La mente di una nave da ricognizione naufragata cede le carte di tre sistemi inesplorati in cambio di una serata di conversazione."
      - en: "Warm brine under the crust of a nameless moonlet closes wounds overnight, and one ship's medic has been bottling it."
        it: "Sotto la crosta di una piccola luna senza nome c'è una salamoia tiepida che chiude le ferite in una notte, e un medico di bordo la imbottiglia."
      - en: "Freight that missed its catcher has been collecting at one gravitational balance point for a century, and legally belongs to nobody."
        it: "Da un secolo le merci lanciate fuori bersaglio si accumulano in un punto d'equilibrio gravitazionale, e per legge non sono di nessuno."
      - en: "A prison that appears in no budget orbits far above the planets, and its supply contract has just fallen vacant."
        it: "Una prigione che non figura in alcun bilancio orbita lontano dai pianeti, e il suo appalto per i rifornimenti si è appena liberato."
      - en: "An alien probe swaps any object placed in its hatch for one left by the previous visitor, however long ago."
        it: "Una sonda aliena scambia ogni oggetto posato nel suo sportello con quello lasciato dal visitatore precedente, non importa quanto tempo prima."
      - en: "The losers of a rebellion hid two thousand rifles in a water tanker, and the map is a verse of their drinking song."
        it: "I vinti di una rivolta nascosero duemila fucili in una nave cisterna, e la mappa è una strofa della loro canzone da osteria."
      - en: "An abandoned telescope, sharp enough to read a hull number anywhere in the system, still takes requests on an open channel."
        it: "Un telescopio abbandonato, capace di leggere la matricola di uno scafo ovunque nel sistema, accetta ancora richieste su un canale aperto."
      - en: "A dead tycoon circles the system in a fully provisioned yacht, which the will leaves to the first mourner to visit."
        it: "Un magnate defunto gira per il sistema in uno yacht con la cambusa piena, che il testamento lascia al primo che verrà a piangerlo."
      - en: "Inside one shell of black ice, big enough to hide a cruiser, no tracker can signal and no telepath can be heard."
        it: "Dentro un guscio di ghiaccio nero, grande abbastanza per un incrociatore, nessun localizzatore trasmette e nessun telepate si fa sentire."
      - en: "A disused mass driver can still fling a ship across the system in hours, and its caretaker longs to be asked."
        it: "Una catapulta orbitale in disuso può ancora scagliare una nave attraverso il sistema in poche ore, e il custode non aspetta altro."
