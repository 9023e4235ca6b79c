folder: sites
entries:
  - key: room-purposes
    name: { en: Room Purposes, it: Funzioni delle stanze }
    icon: doorway
    description:
      en: What a room or a stretch of land is, and what is plainly there.
      it: Che cos'è una stanza o un tratto di territorio, e che cosa vi si vede subito.
    rows:
      - fits: wreck station base
        en: [Galley, "Pans hang from clips above a stove with a rail round it."]
        it: [Cambusa, "Le pentole sono agganciate sopra un fornello con la ringhierina."]
      - fits: wreck station base
        en: [Mess, "Steel tables are bolted down in rows, and one has a tablecloth."]
        it: [Mensa, "I tavoli d'acciaio sono imbullonati in fila, e uno solo ha la tovaglia."]
      - fits: wreck station base
        en: [Bunkroom, "Bunks are stacked three high, each with a curtain and a name on tape."]
        it: [Camerata, "Le cuccette sono impilate a tre a tre, ognuna con la tendina e un nome sul nastro adesivo."]
      - fits: wreck station base
        en: [Infirmary, "A padded table waits under a jointed lamp, its straps undone."]
        it: [Infermeria, "Un lettino imbottito aspetta sotto una lampada snodata, con le cinghie slacciate."]
      - fits: wreck station base
        en: [Laboratory, "Centrifuges and glove boxes crowd a bench scarred by acid."]
        it: [Laboratorio, "Centrifughe e cappe sigillate affollano un bancone segnato dagli acidi."]
      - fits: wreck station base
        en: [Machine Shop, "A lathe stands in curls of swarf, with a half-made part in its jaws."]
        it: [Officina, "Un tornio circondato di trucioli stringe ancora un pezzo lasciato a metà."]
      - fits: wreck station base
        en: [Armory, "Gun racks stand behind wire mesh, with a painted outline for each missing weapon."]
        it:
          [
            Armeria,
            "Dietro una rete metallica ci sono le rastrelliere, con una sagoma dipinta per ogni arma che manca.",
          ]
      - fits: wreck station base
        en: [Hydroponics, "Bean vines have climbed out of their trays and over the grow lamps."]
        it: [Serra idroponica, "I fagioli sono usciti dalle vasche e si sono arrampicati sulle lampade."]
      - fits: wreck station base
        en: [Air Plant, "Fans turn behind banks of filters furred with grey lint."]
        it: [Centrale dell'aria, "Le ventole girano dietro batterie di filtri coperti di lanugine grigia."]
      - fits: wreck station base
        en: [Water Recycler, "A chain of tanks runs from brown to clear, with a tin cup hanging on the last."]
        it: [Depuratore, "Una serie di serbatoi va dal marrone al limpido, e all'ultimo è appesa una tazza di latta."]
      - fits: wreck station base
        en: [Computer Core, "Racks of processors stand in a bath of clear coolant."]
        it: [Nucleo informatico, "Le file di processori sono immerse in un bagno di refrigerante trasparente."]
      - fits: wreck station base
        en: [Radio Room, "A headset dangles from a console papered with call signs."]
        it: [Sala radio, "Una cuffia penzola da una console tappezzata di nominativi."]
      - fits: wreck station base
        en: [Brig, "Behind the bars are a shelf to sleep on and a drain."]
        it: [Cella, "Dietro le sbarre ci sono un tavolaccio e uno scarico."]
      - fits: wreck station base
        en: [Showers, "Coin-fed nozzles line a tiled wall, at a credit a minute."]
        it: [Docce, "Lungo una parete piastrellata si allineano le docce a gettone, un credito al minuto."]
      - fits: wreck station base
        en: [Laundry, "Overalls are packed behind the round windows of the washing drums."]
        it: [Lavanderia, "Le tute da lavoro sono pigiate dietro gli oblò delle lavatrici."]
      - fits: wreck station base
        en: [Cold Store, "Meat hooks run on a rail over shelves of frosted cartons."]
        it: [Cella frigorifera, "I ganci da macellaio scorrono su una rotaia, sopra scaffali di cartoni brinati."]
      - fits: wreck station base
        en: [Gym, "A treadmill faces a poster of a forest path."]
        it: [Palestra, "Un tapis roulant guarda il manifesto di un sentiero nel bosco."]
      - fits: wreck station base
        en: [Chapel, "The altar revolves, to offer a choice of six faiths."]
        it: [Cappella, "L'altare è girevole e offre una scelta di sei religioni."]
      - fits: wreck station base
        en: [Robot Bay, "Charging cradles line the wall, with spare limbs hung above them by size."]
        it: [Rimessa dei robot, "Sopra le culle di ricarica sono appesi gli arti di ricambio, in ordine di taglia."]
      - fits: wreck station base
        en: [Battery Room, "Cells as tall as a person are joined by bare copper bars."]
        it: [Sala batterie, "Accumulatori alti come una persona sono collegati da barre di rame nudo."]
      - fits: wreck station base
        en: [Spares Store, "Hundreds of drawers carry part numbers and no other clue."]
        it: [Magazzino ricambi, "Centinaia di cassetti riportano un codice e nessun altro indizio."]
      - fits: wreck station base
        en: [Waste Compactor, "A steel ram has stopped halfway through a bale of rubbish."]
        it: [Compattatore, "Un pistone d'acciaio si è fermato a metà di una balla di rifiuti."]
      - fits: wreck station base
        en: [Suit Room, "Empty suit stands face a bench strewn with perished seals."]
        it: [Deposito tute, "I sostegni vuoti delle tute stanno davanti a una panca cosparsa di guarnizioni marce."]
      - fits: wreck station base
        en: [Security Office, "A swivel chair faces twelve monitors, nine of them showing snow."]
        it: [Posto di guardia, "Una sedia girevole fronteggia dodici monitor, nove dei quali senza segnale."]
      - fits: wreck station base
        en: [Rec Room, "Sagging sofas surround a games table with magnetic pieces."]
        it: [Sala svago, "Dei divani sfondati circondano un tavolo da gioco con i pezzi magnetici."]
      - fits: wreck station base
        en: [Morgue, "Six steel drawers are set in the wall, and the lowest was used for beer."]
        it: [Obitorio, "Nella parete ci sono sei cassetti d'acciaio, e il più basso serviva per la birra."]
      - fits: wreck station base
        en: [Briefing Room, "Folding chairs face a projector stuck on slide two of ninety."]
        it: [Sala riunioni, "Le sedie pieghevoli guardano un proiettore fermo alla seconda diapositiva di novanta."]
      - fits: wreck station base
        en: [Hidden Still, "Copper tubing coils behind a false partition, ending over a jam jar."]
        it:
          [
            Distilleria clandestina,
            "Dietro un finto tramezzo una serpentina di rame finisce sopra un barattolo da marmellata.",
          ]
      - fits: wreck station base
        en: [Burnt Compartment, "The furniture has melted into shapes that give no hint of its use."]
        it: [Vano bruciato, "Gli arredi si sono fusi in forme da cui non si capisce più a che cosa servissero."]
      - fits: wreck station
        en: [Escape Pods, "Of the launch cradles only one still holds a pod, and that is tagged for repair."]
        it: [Capsule di salvataggio, 'Sulle rampe di lancio resta una sola capsula, con il cartellino "da riparare".']
      - fits: wreck station
        en: [Observation Lounge, "Reclining seats face a pitted window full of stars."]
        it: [Belvedere, "Le poltrone reclinabili sono rivolte a una vetrata butterata e piena di stelle."]
      - fits: wreck station
        en: [Gun Turret, "A gunner's seat hangs in gimbals between two ammunition feeds."]
        it: [Torretta, "Il sedile del cannoniere è sospeso a un giunto cardanico fra due nastri di munizioni."]
      - fits: wreck station
        en: [Shuttle Bay, "Docking clamps gape over a scorched patch of deck."]
        it: [Hangar navette, "Le ganasce d'attracco sono spalancate su un tratto di ponte annerito."]
      - fits: wreck station
        en: [Stasis Ward, "Glass-lidded caskets stand open, each with a folded towel at its foot."]
        it: [Sala di stasi, "Le capsule hanno il coperchio di vetro alzato e un asciugamano piegato ai piedi."]
      - fits: wreck
        en: [Cargo Hold, "Containers have burst their lashings and piled up against one wall."]
        it: [Stiva, "I container hanno strappato le cinghie e si sono ammucchiati contro una paratia."]
      - fits: wreck
        en: [Captain's Cabin, "A real wooden bed stands under a framed master's certificate."]
        it: [Cabina del capitano, "Un letto di legno vero sta sotto un brevetto di comando in cornice."]
      - fits: wreck
        en: [Chart Room, "A star projector shows one course, corrected many times."]
        it: [Sala nautica, "Un proiettore stellare mostra una sola rotta, corretta molte volte."]
      - fits: wreck
        en: [Fuel Bunker, "A catwalk crosses ribbed tanks whose gauges all read differently."]
        it: [Cisterne, "Una passerella scavalca serbatoi nervati, e non ci sono due indicatori d'accordo."]
      - fits: wreck
        en: [Purser's Office, "Pay envelopes sit in pigeonholes behind a brass grille, all slit open."]
        it: [Ufficio del commissario, "Dietro una grata d'ottone le buste paga sono nel casellario, tutte già aperte."]
      - fits: station
        en: [Market Row, "Shuttered stalls advertise noodles, boots and second-hand lungs."]
        it: [Mercato, "Le bancarelle chiuse pubblicizzano zuppe, stivali e polmoni di seconda mano."]
      - fits: station
        en: [Customs Hall, "A rope maze leads to a desk with eleven rubber stamps."]
        it: [Dogana, "Un labirinto di cordoni conduce a una scrivania con undici timbri."]
      - fits: station
        en: [Capsule Hotel, "Sleeping tubes are stacked like a honeycomb, with slippers in each."]
        it: [Albergo a capsule, "I loculi per dormire sono impilati ad alveare, ciascuno con le sue pantofole."]
      - fits: station
        en: [Park, "A plastic-lined pond and one real tree stand under a painted sky."]
        it: [Parco, "Sotto un cielo dipinto ci sono un laghetto di plastica e un unico albero vero."]
      - fits: station base
        en: [Schoolroom, "Low desks face an alphabet in which A is for Airlock."]
        it: [Aula scolastica, "I banchi guardano un alfabetiere in cui la A è quella di Asfissia."]
      - fits: station base
        en: [Assembly Line, "Jointed arms hang over a belt of half-built casings."]
        it: [Linea di montaggio, "Dei bracci snodati pendono su un nastro di involucri montati a metà."]
      - fits: station base
        en: [Shooting Range, "Paper targets hang from wires, with most of the holes in the wall behind."]
        it: [Tiro a segno, "I bersagli di carta pendono dai fili, e quasi tutti i fori sono nel muro dietro."]
      - fits: station base
        en: [Artificial Swamp, "Duckboards cross warm reed beds that feed on the drains."]
        it: [Palude artificiale, "Delle passerelle attraversano canneti tiepidi che si nutrono degli scarichi."]
      - fits: station base
        en: [Bar, "Stools are upended on a counter cut from a shuttle's wing."]
        it: [Bar, "Gli sgabelli sono capovolti su un bancone ricavato dall'ala di una navetta."]
      - fits: base
        en: [Rover Garage, "A six-wheeled crawler sits on blocks, with five wheels."]
        it: [Autorimessa, "Un fuoristrada a sei ruote sta sui cavalletti, e di ruote ne ha cinque."]
      - fits: base
        en: [Drill Head, "A derrick straddles a capped borehole that is warm to the touch."]
        it: [Trivella, "Un traliccio sovrasta un pozzo tappato, tiepido al tatto."]
      - fits: base
        en: [Core Library, "Cylinders of rock lie in numbered troughs, in order of depth."]
        it: [Archivio dei carotaggi, "Cilindri di roccia riposano in canalette numerate, in ordine di profondità."]
      - fits: base
        en: [Weather Office, "Pen recorders have spilled their paper in loops across the floor."]
        it: [Ufficio meteo, "I pennini dei registratori hanno riversato a terra spire e spire di carta."]
      - fits: base
        en: [Storm Shelter, "Benches and water drums stand between walls of sandbags."]
        it: [Rifugio antitempesta, "Panche e bidoni d'acqua stanno fra pareti di sacchi di sabbia."]
      - fits: ruin
        en: [Cistern, "Steps go down into black water that has left forty tidemarks."]
        it: [Cisterna, "Dei gradini scendono in un'acqua nera che ha lasciato quaranta segni di livello."]
      - fits: ruin
        en: [Ossuary, "Bones are sorted into niches by shape, and some shapes are new to medicine."]
        it: [Ossario, "Le ossa sono divise nelle nicchie per forma, e certe forme la medicina non le conosce."]
      - fits: ruin
        en: [Granary, "Stone bins hold seed that has turned to grey gravel."]
        it: [Granaio, "Nelle arche di pietra le sementi sono diventate ghiaia grigia."]
      - fits: ruin
        en:
          [Tablet Archive, "Clay tablets fill the shelves, and one shelf has dropped its whole argument on the floor."]
        it:
          [
            Archivio di tavolette,
            "Gli scaffali sono pieni di tavolette d'argilla, e uno ha rovesciato a terra tutto il suo ragionamento.",
          ]
      - fits: ruin
        en: [Orrery, "Stone planets ride on bronze arms, one more than this system has."]
        it: [Planetario, "Su bracci di bronzo girano pianeti di pietra, uno in più di quanti ne ha il sistema."]
      - fits: ruin
        en: [Baths, "Dry basins step down in tiers, shaped for bodies with a tail."]
        it: [Terme, "Le vasche asciutte digradano a terrazze, sagomate per corpi con la coda."]
      - fits: ruin
        en: [Feast Hall, "A stone table has bowls hollowed straight into its top."]
        it: [Sala dei banchetti, "Le scodelle sono scavate direttamente nel piano di una tavola di pietra."]
      - fits: ruin
        en: [Foundry, "A crucible lies tipped over a frozen tongue of green metal."]
        it: [Fonderia, "Un crogiolo giace rovesciato su una lingua rappresa di metallo verde."]
      - fits: ruin
        en: [Statue Gallery, "Two rows of statues have been turned to face the wall."]
        it: [Galleria delle statue, "Due file di statue sono state girate verso il muro."]
      - fits: ruin
        en: [Court of Judgement, "Three high seats look down on a ring set in the floor."]
        it: [Tribunale, "Tre alti seggi dominano un anello fissato al pavimento."]
      - fits: ruin
        en: [Hatchery, "Egg-shaped hollows are ranged round a cold hearth."]
        it: [Incubatoio, "Delle conche a forma di uovo sono disposte intorno a un focolare spento."]
      - fits: ruin
        en: [Map Floor, "A mosaic shows the coasts of this world as they no longer are."]
        it: [Sala della mappa, "Un mosaico mostra le coste di questo mondo come non sono più."]
      - fits: ruin
        en: [Chime Room, "Slabs of slate hang on chains, worn hollow where they were struck."]
        it: [Sala dei litofoni, "Lastre d'ardesia pendono da catene, incavate nel punto in cui venivano percosse."]
      - fits: ruin
        en: [Stone Garden, "Trees carved from jade stand in beds of real soil."]
        it: [Giardino di pietra, "Alberi scolpiti nella giada sono piantati in aiuole di terra vera."]
      - fits: ruin
        en: [Sleeping Niches, "Polished alcoves honeycomb the walls, each with a stone pillow."]
        it: [Dormitorio, "Le pareti sono traforate di alcove levigate, ognuna con il suo cuscino di pietra."]
      - fits: ruin
        en: [Embalming Room, "A grooved slab drains into a row of stoppered jars."]
        it: [Sala dell'imbalsamazione, "Una lastra scanalata scola in una fila di vasi tappati."]
      - fits: ruin
        en: [Masons' Yard, "A half-carved face looks out of a block, with the chisel lying beside it."]
        it: [Bottega degli scalpellini, "Un volto sbozzato affiora da un blocco, e lo scalpello è ancora lì accanto."]
      - fits: ruin
        en: [Arena, "Tiers of seats ring a floor of raked red sand."]
        it: [Arena, "Le gradinate circondano un fondo di sabbia rossa rastrellata."]
      - fits: ruin
        en: [Tribute Room, "A balance hangs from the roof, with pans that could each hold a person."]
        it: [Sala dei tributi, "Dalla volta pende una bilancia, e su ogni piatto starebbe una persona."]
      - fits: ruin
        en: [Well House, "The lip of the well is notched by ropes, and a dropped stone makes no sound."]
        it: [Pozzo, "L'orlo è solcato dalle corde, e un sasso lasciato cadere non fa alcun rumore."]
      - fits: ruin
        en: [Mask Room, "Pottery masks hang on pegs, each with three eyeholes."]
        it: [Sala delle maschere, "Ai pioli sono appese maschere di terracotta, ognuna con tre fori per gli occhi."]
      - fits: ruin
        en: [Water Clock, "Bowls drip into bowls, and the last has just begun to fill."]
        it: [Orologio ad acqua, "Ogni coppa gocciola in un'altra, e l'ultima ha appena cominciato a riempirsi."]
      - fits: ruin
        en: [Fallen Dome, "The painted ceiling lies on the floor in pieces, face up."]
        it: [Cupola crollata, "Il soffitto dipinto è a terra in pezzi, a faccia in su."]
      - fits: ruin
        en: [Pillar Forest, "Columns stand in no order, each cut from a different stone."]
        it: [Selva di colonne, "Le colonne sorgono senza ordine, ognuna di una pietra diversa."]
      - fits: ruin
        en: [Beast Pens, "The stone stalls have tether rings as thick as a wrist."]
        it: [Stalle, "Le poste di pietra hanno anelli da cavezza grossi come un polso."]
      - fits: ruin
        en: [Kitchens, "Beehive ovens squat under a crust of soot."]
        it: [Cucine, "I forni a cupola sono coperti da una crosta di fuliggine."]
      - fits: ruin
        en: [Dye Works, "Sunken vats are stained crimson, yellow and a colour that hurts to look at."]
        it: [Tintoria, "Le vasche sono macchiate di cremisi, di giallo e di un colore che fa male agli occhi."]
      - fits: ruin
        en: [Oubliettes, "Stone lids cover a row of pits, and each lid is scratched on the underside."]
        it: [Segrete, "Una fila di fosse è chiusa da coperchi di pietra, tutti graffiati dal lato di sotto."]
      - fits: ruin
        en: [Mirror Room, "Sheets of polished obsidian pass one reflection back and forth."]
        it: [Sala degli specchi, "Lastre di ossidiana lucida si rimandano lo stesso riflesso."]
      - fits: ruin
        en: [Trophy Hall, "Broken weapons of many makes are mortared into the walls."]
        it: [Sala dei trofei, "Nelle pareti sono murate armi spezzate di ogni foggia."]
      - fits: ruin
        en: [Scribes' Benches, "The same nine signs are scratched over and over on slates, getting better."]
        it:
          [
            Scuola degli scribi,
            "Gli stessi nove segni sono incisi più e più volte sulle lavagne, sempre un po' meglio.",
          ]
      - fits: ruin
        en: [Millhouse, "A millstone stands in a circular track worn knee deep."]
        it: [Mulino, "Intorno alla macina i passi hanno scavato un solco che arriva al ginocchio."]
      - fits: trek
        en: [Ford, "A brown river runs thigh deep over rolling stones."]
        it: [Guado, "Un fiume torbido scorre alto fino alla coscia su ciottoli malfermi."]
      - fits: trek
        en: [Scree Slope, "Loose plates of rock slide and clink at every step."]
        it: [Ghiaione, "A ogni passo le scaglie di roccia scivolano e tintinnano."]
      - fits: trek
        en: [Salt Pan, "A white crust has cracked into tiles with upturned edges."]
        it: [Distesa di sale, "Una crosta bianca si è spaccata in piastrelle dai bordi rialzati."]
      - fits: trek
        en: [Reed Marsh, "Hollow reeds stand over head height and hoot in the wind."]
        it: [Canneto, "Le canne cave superano la testa e fischiano al vento."]
      - fits: trek
        en: [Hot Springs, "Blue pools steam on terraces of yellow crust."]
        it: [Sorgenti calde, "Pozze azzurre fumano su terrazze di concrezioni gialle."]
      - fits: trek
        en: [Lava Field, "Old lava lies in black ropes that chew through boot soles."]
        it: [Campo di lava, "La vecchia colata è rappresa in corde nere che mangiano le suole."]
      - fits: trek
        en: [Fungus Wood, "Grey caps spread overhead, and drip long after rain."]
        it: [Bosco di funghi, "I cappelli grigi fanno da tetto, e gocciolano a lungo dopo la pioggia."]
      - fits: trek
        en: [Red Canyon, "Banded cliffs hold driftwood jammed far above head height."]
        it: [Gola rossa, "Fra le pareti striate ci sono tronchi incastrati ben più in alto della testa."]
      - fits: trek
        en: [Windy Ridge, "Every shrub on the crest grows flat and points the same way."]
        it: [Crinale ventoso, "Sulla cresta ogni arbusto cresce sdraiato e indica la stessa direzione."]
      - fits: trek
        en: [Crater Lake, "A round green lake lies inside a rim of shattered rock."]
        it: [Lago craterico, "Un lago verde e rotondo riposa dentro un orlo di roccia frantumata."]
      - fits: trek
        en: [Booming Dunes, "The sand gives a low note whenever it slides."]
        it: [Dune sonore, "Ogni volta che frana, la sabbia manda una nota grave."]
      - fits: trek
        en: [Petrified Forest, "Trunks of agate lie where they fell, snapped into drums."]
        it: [Foresta pietrificata, "I tronchi d'agata giacciono dove sono caduti, spezzati in rocchi."]
      - fits: trek
        en: [Waterfall, "A river drops off a ledge and soaks everything in spray."]
        it: [Cascata, "Un fiume salta da una cengia e infradicia tutto di spruzzi."]
      - fits: trek
        en: [Tall Grass, "Copper grass closes overhead, and springs back without a trace."]
        it: [Erba alta, "L'erba color rame si chiude sopra la testa e si rialza senza lasciare traccia."]
      - fits: trek
        en: [Boulder Maze, "Round rocks lean together, with sandy gaps between."]
        it: [Labirinto di massi, "Macigni tondi si appoggiano l'uno all'altro su un fondo di sabbia."]
      - fits: trek
        en: [Burnt Woods, "Black poles stand in ash, with red shoots at their feet."]
        it: [Bosco bruciato, "Pali neri si alzano dalla cenere, con germogli rossi ai piedi."]
      - fits: trek
        en: [Giant's Ribs, "The ribcage of a long-dead animal arches over the turf."]
        it: [Costole del gigante, "La gabbia toracica di un animale morto da secoli si inarca sopra il prato."]
      - fits: trek
        en: [Tar Pits, "Dust and leaves lie on ponds of slowly blistering tar."]
        it: [Pozze di catrame, "Polvere e foglie galleggiano su stagni di catrame che si gonfiano piano in bolle."]
      - fits: trek
        en: [Basalt Steps, "Six-sided columns climb like organ pipes, and each rings its own note underfoot."]
        it:
          [Gradini di basalto, "Colonne esagonali salgono come canne d'organo, e sotto i passi ognuna dà la sua nota."]
      - fits: trek
        en: [Dry Riverbed, "Bleached cobbles wind between undercut banks."]
        it: [Greto asciutto, "I ciottoli sbiancati serpeggiano fra sponde scavate."]
      - fits: trek
        en: [Thorn Scrub, "Hooked bushes are hung with tufts of everything that has passed."]
        it: [Macchia spinosa, "Ai cespugli uncinati è rimasto un ciuffo di tutto ciò che è passato."]
      - fits: trek
        en: [Stone Arch, "A span of sandstone crosses a ravine, polished by the wind."]
        it: [Arco naturale, "Un ponte di arenaria levigato dal vento scavalca un burrone."]
      - fits: trek
        en: [Sinkhole, "The ground has dropped away, taking a grove down with it upright."]
        it: [Dolina, "Il terreno è sprofondato portandosi dietro un boschetto, ancora in piedi."]
      - fits: trek
        en: [Crystal Field, "Blades of gypsum stand waist high and split the light."]
        it: [Campo di cristalli, "Lame di gesso alte fino alla vita scompongono la luce."]
      - fits: trek
        en: [Peat Bog, "The moss quakes underfoot between pools the colour of tea."]
        it: [Torbiera, "Il muschio trema sotto i piedi fra pozze color del tè."]
      - fits: trek
        en: [Shingle Shore, "Slow waves rattle the pebbles below a line of purple weed."]
        it: [Riva di ciottoli, "Onde lente fanno rotolare i sassi sotto una striscia di alghe viola."]
      - fits: trek
        en: [Empty Mounds, "Towers of chewed clay stand abandoned, riddled with fist-sized holes."]
        it: [Termitai vuoti, "Torri d'argilla masticata, ormai deserte, sono crivellate di buchi grossi come un pugno."]
      - fits: trek
        en: [Balloon Grove, "Gas-filled gourds strain upward on their vines, creaking."]
        it: [Boschetto dei palloni, "Zucche piene di gas tirano verso l'alto i loro tralci, cigolando."]
      - fits: trek
        en: [Rock Shelter, "An overhang keeps the ground dry, and its roof is black from old fires."]
        it: [Riparo sotto roccia, "Una sporgenza annerita da vecchi fuochi tiene asciutto il terreno."]
      - fits: trek
        en: [Mud Flats, "Grey mud shines like a mirror, and keeps any boot that is loosely laced."]
        it: [Piana di fango, "Il fango grigio luccica come uno specchio, e si tiene ogni stivale allacciato male."]
      - fits: trek
        en: [Flower Meadow, "White blooms snap shut in a wave ahead of anyone walking."]
        it: [Prato fiorito, "Le corolle bianche si chiudono a ondate davanti a chi cammina."]
      - fits: trek
        en: [Rock Chimneys, "Spires of soft stone each balance a hard boulder on top."]
        it: [Camini di roccia, "Ogni guglia di pietra tenera regge in equilibrio un masso duro."]
      - fits: wreck-entry
        en: [Main Airlock, "A rubber mat says WELCOME ABOARD under a pressure gauge with a bent needle."]
        it: [Camera stagna principale, "Uno zerbino dice BENVENUTI A BORDO sotto un manometro con la lancetta storta."]
      - fits: wreck-entry
        en: [Cargo Lock, "A loaded pallet truck stands where it was left, across the yellow lines."]
        it: [Camera stagna merci, "Un carrello carico è rimasto dov'era, di traverso sulle strisce gialle."]
      - fits: wreck-entry
        en: [Service Lock, "Four safety lines are clipped to the rail, and one has been cut."]
        it:
          [Camera stagna di servizio, "Alla sbarra sono agganciate quattro cime di sicurezza, e una è stata tagliata."]
      - fits: wreck-head
        en: [Bridge, "The captain's chair faces a cracked viewport, its harness still buckled."]
        it: [Ponte di comando, "La poltrona del capitano guarda un vetro incrinato, con le cinture ancora allacciate."]
      - fits: wreck-head
        en: [Flight Deck, "Twin control yokes are lashed together with a belt."]
        it: [Cabina di pilotaggio, "Le due cloche sono legate insieme con una cintura."]
      - fits: wreck-head
        en: [Armored Bridge, "Behind closed shutters, the plotting table still shows the last thing the sensors saw."]
        it:
          [
            Ponte corazzato,
            "Dietro le serrande abbassate, il tavolo tattico mostra ancora l'ultima cosa vista dai sensori.",
          ]
      - fits: wreck-tail
        en: [Engine Room, "The main drive lies open, its parts laid out in order on a sheet."]
        it: [Sala macchine, "Il motore principale è aperto, con i pezzi disposti in ordine su un lenzuolo."]
      - fits: wreck-tail
        en: [Reactor Room, "The control rods have been driven home with a sledgehammer, which is still here."]
        it:
          [
            Sala del reattore,
            "Le barre di controllo sono state spinte a fondo a colpi di mazza, e la mazza è ancora qui.",
          ]
      - fits: wreck-tail
        en: [Jump Drive, "The coils have fused into one lump, rainbowed by heat."]
        it: [Motore di salto, "Le bobine si sono fuse in un blocco solo, reso iridescente dal calore."]
      - fits: wreck-passage
        en: [Main Corridor, "Coloured stripes run along the deck, and the key to them has peeled off."]
        it: [Corridoio principale, "Sul ponte corrono strisce colorate, ma la legenda si è staccata."]
      - fits: wreck-passage
        en: [Buckled Corridor, "The deck has rucked up like a carpet."]
        it: [Corridoio deformato, "Il pavimento si è increspato come un tappeto."]
      - fits: wreck-passage
        en: [Pipe Run, "Lagged pipes line both sides, each ticking at its own pace."]
        it: [Galleria dei tubi, "Sui due lati corrono tubi fasciati, e ognuno ticchetta con un ritmo suo."]
      - fits: wreck-passage
        en: [Neon Corridor, "Pink tubes buzz and stutter along the ceiling."]
        it: [Corridoio al neon, "Sul soffitto dei tubi rosa ronzano e balbettano."]
      - fits: wreck-passage
        en: [Porthole Gallery, "A row of portholes shows the ship's own debris keeping pace."]
        it: [Galleria degli oblò, "Da una fila di oblò si vedono i detriti della nave che le tengono dietro."]
      - fits: wreck-passage
        en: [Gangway, "An open grating rings underfoot above bundles of cable."]
        it: [Passerella, "Una grata risuona sotto i piedi, sopra fasci di cavi."]
      - fits: wreck-passage
        en: [Locker Passage, "Dented lockers line the way, most of them hanging open."]
        it: [Corridoio degli armadietti, "Lungo il passaggio si allineano armadietti ammaccati, quasi tutti aperti."]
      - fits: wreck-passage
        en: [Padded Passage, "Quilted walls have gone shiny where shoulders brushed them."]
        it: [Corridoio imbottito, "Le pareti trapuntate sono lucide dove le sfioravano le spalle."]
      - fits: station-entry
        en: [Docking Bay, "A concertina tube hangs slack beside a board of mooring fees."]
        it: [Molo d'attracco, "Un tunnel a soffietto pende floscio accanto al tariffario degli ormeggi."]
      - fits: station-entry
        en: [Arrivals, "Luggage is heaped on a stopped belt, under a board that says DELAYED all the way down."]
        it:
          [
            Arrivi,
            "I bagagli sono ammucchiati su un nastro fermo, sotto un tabellone che dice IN RITARDO da cima a fondo.",
          ]
      - fits: station-entry
        en: [Freight Dock, "A crane holds one container a hand's breadth off the deck."]
        it: [Scalo merci, "Una gru tiene un container sospeso a un palmo dal ponte."]
      - fits: station-head
        en: [Hub Control, "Consoles line a drum-shaped wall, so that the operators sat above each other's heads."]
        it:
          [
            Controllo del mozzo,
            "Le console rivestono una parete a tamburo, e gli operatori sedevano l'uno sopra la testa dell'altro.",
          ]
      - fits: station-head
        en: [Main Bearing, "The whole station grinds round a greased axle, watched by a single desk."]
        it:
          [
            Cuscinetto centrale,
            "L'intera stazione gira stridendo su un asse ingrassato, sorvegliato da una sola scrivania.",
          ]
      - fits: station-head
        en: [Traffic Control, "Stars wheel past a glass dome, above radar screens marked up in grease pencil."]
        it:
          [
            Controllo del traffico,
            "Le stelle ruotano oltre una cupola di vetro, sopra schermi radar annotati a matita grassa.",
          ]
      - fits: station-passage
        en: [Lift Spoke, "A lift cage is stuck on its rail, with rungs running past it."]
        it: [Raggio dell'ascensore, "La cabina è bloccata sulla guida, e accanto corre una fila di pioli."]
      - fits: station-passage
        en: [Glass Spoke, "Through clear walls the ring can be seen curving away on both sides."]
        it: [Raggio di vetro, "Dalle pareti trasparenti si vede l'anello incurvarsi da entrambi i lati."]
      - fits: station-passage
        en: [Freight Spoke, "Empty hooks file past on an overhead chain."]
        it: [Raggio merci, "Dei ganci vuoti sfilano appesi a una catena."]
      - fits: station-passage
        en: [Advert Spoke, "Holograms wake one after another to sell discontinued drinks."]
        it:
          [Raggio delle pubblicità, "Gli ologrammi si svegliano uno dopo l'altro per vendere bibite fuori produzione."]
      - fits: station-passage
        en: [Ballast Spoke, "Water thumps through the mains that keep the ring in balance."]
        it: [Raggio della zavorra, "L'acqua batte nelle condotte che tengono l'anello in equilibrio."]
      - fits: station-passage
        en: [Unfinished Spoke, "Bare ribs and silver insulation show where the panelling was never fitted."]
        it: [Raggio incompiuto, "Centine nude e isolante argentato aspettano pannelli mai montati."]
      - fits: base-entry
        en: [Dust Lock, "Stiff brushes and air hoses hang over a grating clogged with grit."]
        it: [Camera di spolvero, "Spazzole dure e tubi d'aria pendono su una grata intasata di sabbia."]
      - fits: base-entry
        en: [Gatehouse, "A turnstile stands by a visitors' book with more names in than out."]
        it: [Portineria, "Accanto a un tornello, il registro dei visitatori conta più entrate che uscite."]
      - fits: base-entry
        en: [Decontamination, "Painted footprints lead under three arches of spray nozzles."]
        it: [Decontaminazione, "Delle orme dipinte passano sotto tre archi di ugelli."]
      - fits: base-head
        en: [Command Centre, "A horseshoe of desks faces a lit plan of the base."]
        it: [Centro di comando, "Le scrivanie a ferro di cavallo guardano una pianta luminosa della base."]
      - fits: base-head
        en: [Operations Room, "A relief model of the district is stuck with flags, most of them knocked flat."]
        it: [Sala operativa, "Un plastico della zona è irto di bandierine, quasi tutte abbattute."]
      - fits: base-head
        en: [Director's Post, "Every override in the base is wired to one desk, with a camp bed under it."]
        it:
          [
            Postazione del direttore,
            "Tutti i comandi della base fanno capo a una scrivania, sotto la quale c'è una branda.",
          ]
      - fits: ruin-entry
        en: [Gate of Giants, "Two colossi stand guard, both worn away above the knee."]
        it: [Porta dei giganti, "Due colossi montano la guardia, entrambi consumati dal ginocchio in su."]
      - fits: ruin-entry
        en: [Looters' Breach, "Blasted blocks lie scattered round a rusty winch."]
        it: [Breccia dei tombaroli, "Blocchi divelti dall'esplosivo sono sparsi intorno a un argano arrugginito."]
      - fits: ruin-entry
        en: [Washing Porch, "A trough runs beneath carvings that show, step by step, how visitors should wash."]
        it:
          [
            Portico delle abluzioni,
            "Sopra una vasca, i rilievi spiegano passo per passo come devono lavarsi i visitatori.",
          ]
      - fits: ruin-head
        en: [Throne Room, "The throne is cut from a meteorite, and its armrests are worn smooth."]
        it: [Sala del trono, "Il trono è scolpito in un meteorite, e ha i braccioli consumati."]
      - fits: ruin-head
        en: [Founder's Tomb, "A sarcophagus four metres long is bound shut with bands of newer metal."]
        it: [Tomba del fondatore, "Un sarcofago di quattro metri è serrato da fasce di un metallo più recente."]
      - fits: ruin-head
        en: [Inner Sanctum, "A black stone turns in the air above an altar, once a minute."]
        it: [Sancta sanctorum, "Una pietra nera ruota a mezz'aria sopra un altare, un giro al minuto."]
      - fits: ruin-head
        en: [Star Chamber, "Gems set in the dome map the sky, and one star has been gouged out."]
        it:
          [Camera delle stelle, "Le gemme incastonate nella volta disegnano il cielo, e una stella è stata cavata via."]
      - fits: ruin-passage
        en: [Processional Way, "Carved figures file along both walls, carrying gifts."]
        it: [Via processionale, "Su entrambe le pareti sfilano figure scolpite cariche di doni."]
      - fits: ruin-passage
        en: [Uneven Stair, "The steps come in threes, two short and one tall."]
        it: [Scala diseguale, "I gradini vanno a tre a tre, due bassi e uno alto."]
      - fits: ruin-passage
        en: [Dry Aqueduct, "A ledge runs beside a channel lined with lime."]
        it: [Acquedotto asciutto, "Un camminamento costeggia un canale incrostato di calcare."]
      - fits: ruin-passage
        en: [Leaning Colonnade, "The pillars have all tilted together, and still hold the roof."]
        it: [Colonnato pendente, "Le colonne si sono inclinate tutte insieme, e reggono ancora il tetto."]
      - fits: ruin-passage
        en: [Melted Tunnel, "The stone is glazed and rippled, like the inside of a throat."]
        it: [Galleria fusa, "La pietra è vetrificata e ondulata come l'interno di una gola."]
      - fits: ruin-passage
        en: [Stone Bridge, "A span with no parapet crosses a trench full of potsherds."]
        it: [Ponte di pietra, "Un'arcata senza parapetto scavalca un fossato pieno di cocci."]
      - fits: trek-entry
        en: [Gravel Bar, "A bank of firm gravel in a river bend will just bear a ship."]
        it: [Banco di ghiaia, "Nell'ansa di un fiume, un banco di ghiaia compatta regge a stento una nave."]
      - fits: trek-entry
        en: [Old Landing Strip, "A rag of windsock flies over cracked slabs."]
        it: [Vecchia pista, "Un brandello di manica a vento sventola su lastroni crepati."]
      - fits: trek-entry
        en: [Table Rock, "The flat top of a mesa bears the scorch rings of earlier landings."]
        it: [Tavolato, "La cima piatta di un'altura porta i cerchi bruciati di altri atterraggi."]
      - fits: trek-head
        en: [Summit Beacon, "A lattice mast stands on the peak, with a logbook in a tin at its foot."]
        it:
          [
            Faro di vetta,
            "Sulla cima si alza un traliccio, e ai suoi piedi una scatola di latta custodisce un registro.",
          ]
      - fits: trek-head
        en: [Crash Site, "A furrow ends at a lander lying on its back."]
        it: [Luogo dello schianto, "Un solco finisce contro un modulo di atterraggio a pancia all'aria."]
      - fits: trek-head
        en: [Stone Circle, "Nine monoliths lean inward over ground where nothing grows."]
        it: [Cerchio di pietre, "Nove monoliti si piegano verso un terreno dove non cresce nulla."]
      - fits: trek-head
        en: [Last Camp, "Faded tents surround a table laid for supper, with a stone on each plate."]
        it: [Ultimo campo, "Tende sbiadite circondano una tavola apparecchiata, con un sasso su ogni piatto."]
