# The board shows what follows a row's colon as a line of its own.
entries:
  - key: tpk-locations
    name: { en: TPK Locations, it: Luoghi di TPK }
    icon: treasure-map
    formula: 1d100
    description:
      en: Every game begins at the first. The list is our own.
      it: Ogni partita comincia dal primo. La lista è nostra.
    rows:
      - roll: 1
        en: "Goblin Lair: smoke, stolen boots and far too many eyes"
        it: "Covo dei goblin: fumo, stivali rubati e davvero troppi occhi"
      - roll: 2
        en: "Troll's Toll Bridge: the rates have just gone up"
        it: "Ponte del troll: il pedaggio è appena aumentato"
      - roll: 3
        en: "Flooded Crypt: the coffins have come loose"
        it: "Cripta allagata: le bare hanno mollato gli ormeggi"
      - roll: 4
        en: "Mushroom Forest: the spores hum a tune"
        it: "Foresta di funghi: le spore canticchiano"
      - roll: 5
        en: "Crossroads Tavern: everyone stops talking"
        it: "Taverna del crocevia: tutti smettono di parlare"
      - roll: 6
        en: "Leaning Wizard's Tower: it leans a new way every hour"
        it: "Torre pendente del mago: ogni ora pende da un'altra parte"
      - roll: 7
        en: "Abandoned Mine: a cart rolls up from below"
        it: "Miniera abbandonata: un carrello sale dal fondo"
      - roll: 8
        en: "Witch's Hut: the table is laid for all of you"
        it: "Capanna della strega: la tavola è apparecchiata per tutti voi"
      - roll: 9
        en: "Spider Gorge: the only bridge is sticky"
        it: "Gola dei ragni: l'unico ponte è appiccicoso"
      - roll: 10
        en: "Dragon's Hoard: one of the hills of gold is breathing"
        it: "Tesoro del drago: una delle colline d'oro respira"
      - roll: 11
        en: "City Sewers: someone has put up street signs"
        it: "Fogne cittadine: qualcuno ha messo le targhe alle vie"
      - roll: 12
        en: "Haunted Mill: it grinds without wind or grain"
        it: "Mulino infestato: macina senza vento né grano"
      - roll: 13
        en: "Bandit Camp: they are electing a new chief"
        it: "Campo dei briganti: stanno eleggendo il nuovo capo"
      - roll: 14
        en: "Frozen Lake: lights move under the ice"
        it: "Lago ghiacciato: sotto il ghiaccio si muovono luci"
      - roll: 15
        en: "Ruined Library: the books have gone feral"
        it: "Biblioteca in rovina: i libri si sono inselvatichiti"
      - roll: 16
        en: "Arena: the crowd is chanting your names"
        it: "Arena: la folla scandisce i vostri nomi"
      - roll: 17
        en: "Sunken Temple: the tide is on its way back"
        it: "Tempio sommerso: la marea sta tornando"
      - roll: 18
        en: "Giant's Kitchen: the oven is warming up"
        it: "Cucina del gigante: il forno si sta scaldando"
      - roll: 19
        en: "Hall of Mirrors: one reflection is late"
        it: "Sala degli specchi: un riflesso è in ritardo"
      - roll: 20
        en: "Old Battlefield: nobody told the dead who won"
        it: "Vecchio campo di battaglia: nessuno ha detto ai morti chi ha vinto"
      - roll: 21
        en: "Smugglers' Cove: a ship waits with no lights"
        it: "Cala dei contrabbandieri: una nave attende a luci spente"
      - roll: 22
        en: "Royal Ball: you are wearing the wrong masks"
        it: "Ballo di corte: indossate le maschere sbagliate"
      - roll: 23
        en: "Dwarven Forge: cold for centuries, and warm today"
        it: "Forgia nanica: fredda da secoli, oggi è tiepida"
      - roll: 24
        en: "Whispering Marsh: it knows your nicknames"
        it: "Palude dei sussurri: conosce i vostri soprannomi"
      - roll: 25
        en: "Hedge Maze: the gardener has very large shears"
        it: "Labirinto di siepi: il giardiniere ha cesoie enormi"
      - roll: 26
        en: "Harpy Cliffs: the nests glitter"
        it: "Scogliere delle arpie: i nidi luccicano"
      - roll: 27
        en: "Castle Dungeon: the jailer is locked in too"
        it: "Segrete del castello: anche il carceriere è chiuso dentro"
      - roll: 28
        en: "Night Market: prices are in memories"
        it: "Mercato notturno: i prezzi sono in ricordi"
      - roll: 29
        en: "Buried Pyramid: the way in is at the tip"
        it: "Piramide sepolta: si entra dalla punta"
      - roll: 30
        en: "Volcano's Rim: a ceremony is one guest short"
        it: "Orlo del vulcano: alla cerimonia manca un ospite"
      - roll: 31
        en: "Fairy Ring: the dance began a century ago"
        it: "Cerchio delle fate: la danza è iniziata un secolo fa"
      - roll: 32
        en: "Ghost Ship: the captain needs a crew"
        it: "Nave fantasma: al capitano serve una ciurma"
      - roll: 33
        en: "Alchemist's Cellar: all the labels have fallen off"
        it: "Cantina dell'alchimista: tutte le etichette si sono staccate"
      - roll: 34
        en: "Orc War Camp: it is the night of the poetry contest"
        it: "Accampamento degli orchi: è la sera della gara di poesia"
      - roll: 35
        en: "Mountain Pass: one loud word will bring the snow down"
        it: "Passo montano: basta una parola forte per far cadere la neve"
      - roll: 36
        en: "Statue Garden: every face looks surprised"
        it: "Giardino delle statue: ogni volto sembra sorpreso"
      - roll: 37
        en: "Thieves' Guild: your purses got here first"
        it: "Gilda dei ladri: le vostre borse sono arrivate prima di voi"
      - roll: 38
        en: "Bottomless Stair: someone is coming up, out of breath"
        it: "Scala senza fondo: qualcuno sale, senza fiato"
      - roll: 39
        en: "Plague Village: the bell rings by itself"
        it: "Villaggio appestato: la campana suona da sola"
      - roll: 40
        en: "Crystal Cavern: every sound comes back sharper"
        it: "Caverna di cristallo: ogni suono torna più tagliente"
      - roll: 41
        en: "Vampire's Dining Room: the host is not eating"
        it: "Sala da pranzo del vampiro: il padrone di casa non mangia"
      - roll: 42
        en: "Clockwork Vault: the floor ticks"
        it: "Caveau a orologeria: il pavimento ticchetta"
      - roll: 43
        en: "Desert Oasis: it was a mile further east this morning"
        it: "Oasi nel deserto: stamattina era un miglio più a est"
      - roll: 44
        en: "Kobold Workshop: a grand test is about to begin"
        it: "Officina dei coboldi: sta per iniziare un grande collaudo"
      - roll: 45
        en: "Elven Court: you have already given offence"
        it: "Corte elfica: avete già offeso qualcuno"
      - roll: 46
        en: "Belly of a Whale: others have settled here"
        it: "Ventre della balena: altri ci hanno messo su casa"
      - roll: 47
        en: "Gallows Hill: there is one noose for each of you"
        it: "Colle delle forche: c'è un cappio per ciascuno"
      - roll: 48
        en: "Silent Monastery: the floorboards creak"
        it: "Monastero del silenzio: le assi scricchiolano"
      - roll: 49
        en: "Underground River: the ferryman wants exact change"
        it: "Fiume sotterraneo: il traghettatore vuole i soldi contati"
      - roll: 50
        en: "Sphinx's Gate: she has run out of riddles and wants yours"
        it: "Porta della sfinge: ha finito gli enigmi e vuole i vostri"
      - roll: 51
        en: "Travelling Circus: the biggest cage is open"
        it: "Circo itinerante: la gabbia più grande è aperta"
      - roll: 52
        en: "Cloud Castle: the weather is clearing"
        it: "Castello sulle nuvole: il cielo si sta rasserenando"
      - roll: 53
        en: "Necromancer's School: today is the practical exam"
        it: "Scuola del negromante: oggi c'è la prova pratica"
      - roll: 54
        en: "Giant Anthill: the queen grants audiences"
        it: "Formicaio gigante: la regina concede udienza"
      - roll: 55
        en: "Dark Lighthouse: a fleet is nearing the rocks"
        it: "Faro spento: una flotta si avvicina agli scogli"
      - roll: 56
        en: "Courtroom: the judge is someone you robbed"
        it: "Tribunale: il giudice è uno che avete derubato"
      - roll: 57
        en: "Hollow Oak: it is larger inside, and lived in"
        it: "Quercia cava: dentro è più grande, e abitata"
      - roll: 58
        en: "Salt Flats: something is raising dust, fast"
        it: "Distesa di sale: qualcosa alza polvere, in fretta"
      - roll: 59
        en: "Room of Chests: some of them are drooling"
        it: "Stanza dei forzieri: alcuni sbavano"
      - roll: 60
        en: "Besieged Keep: both sides take you for reinforcements"
        it: "Rocca assediata: entrambe le parti vi credono rinforzi"
      - roll: 61
        en: "Dragon Graveyard: one skeleton is missing"
        it: "Cimitero dei draghi: manca uno scheletro"
      - roll: 62
        en: "Hot Springs: weapons must be left at the door"
        it: "Terme: le armi vanno lasciate all'ingresso"
      - roll: 63
        en: "Fallen Star: the crater is growing things"
        it: "Stella caduta: nel cratere cresce qualcosa"
      - roll: 64
        en: "Cultists' Barn: the robes are just your size"
        it: "Fienile dei cultisti: le tuniche sono della vostra taglia"
      - roll: 65
        en: "Rope Town: it hangs over a chasm, and is fraying"
        it: "Borgo di corde: pende su un baratro e si sta sfilacciando"
      - roll: 66
        en: "Minotaur's Labyrinth: he is lost as well"
        it: "Labirinto del minotauro: si è perso anche lui"
      - roll: 67
        en: "Burning Granary: someone is still inside"
        it: "Granaio in fiamme: dentro c'è ancora qualcuno"
      - roll: 68
        en: "Mermaids' Reef: the concert is free"
        it: "Scoglio delle sirene: il concerto è gratuito"
      - roll: 69
        en: "Observatory: a star is looking back"
        it: "Osservatorio: una stella ricambia lo sguardo"
      - roll: 70
        en: "Werewolf Wedding: the moon rises after the toast"
        it: "Nozze dei lupi mannari: la luna sorge dopo il brindisi"
      - roll: 71
        en: "Bone Orchard: the harvest is ready"
        it: "Frutteto d'ossa: il raccolto è maturo"
      - roll: 72
        en: "Stranded Caravan: the camels know something"
        it: "Carovana bloccata: i cammelli sanno qualcosa"
      - roll: 73
        en: "Giant Chessboard: your side is short of pawns"
        it: "Scacchiera gigante: ai vostri mancano i pedoni"
      - roll: 74
        en: "Ice Palace: the thaw has begun"
        it: "Palazzo di ghiaccio: è cominciato il disgelo"
      - roll: 75
        en: "Rat King's Throne: he proposes an alliance"
        it: "Trono del re dei ratti: propone un'alleanza"
      - roll: 76
        en: "Wishing Well: it wants something for a change"
        it: "Pozzo dei desideri: per una volta è lui a volere qualcosa"
      - roll: 77
        en: "Golem Quarry: the workers are on strike"
        it: "Cava dei golem: gli operai sono in sciopero"
      - roll: 78
        en: "Drowned Town: the lamps are still lit"
        it: "Città annegata: i lampioni sono ancora accesi"
      - roll: 79
        en: "Griffin's Eyrie: an egg is hatching in your hands"
        it: "Nido del grifone: un uovo vi si schiude in mano"
      - roll: 80
        en: "Toymaker's Attic: the dolls look like you"
        it: "Soffitta del giocattolaio: le bambole vi somigliano"
      - roll: 81
        en: "Tar Pits: a knight is sinking, with dignity"
        it: "Pozze di pece: un cavaliere affonda con dignità"
      - roll: 82
        en: "Oracle's Cave: she has started packing"
        it: "Grotta dell'oracolo: lei sta già facendo i bagagli"
      - roll: 83
        en: "Jousting Field: the champion's armor is empty"
        it: "Campo del torneo: l'armatura del campione è vuota"
      - roll: 84
        en: "Slime Cistern: the water is climbing the steps"
        it: "Cisterna delle melme: l'acqua sale i gradini"
      - roll: 85
        en: "Stone Circle: there is one more stone at each count"
        it: "Cerchio di pietre: a ogni conta c'è una pietra in più"
      - roll: 86
        en: "Devil's Counting House: your signatures are on file"
        it: "Banco del diavolo: le vostre firme sono in archivio"
      - roll: 87
        en: "Jungle Ziggurat: the monkeys wear priests' hats"
        it: "Ziggurat nella giungla: le scimmie portano cappelli da sacerdote"
      - roll: 88
        en: "Sleeping City: even the fountains snore"
        it: "Città addormentata: russano perfino le fontane"
      - roll: 89
        en: "Wrecked Airship: it is balanced on a peak"
        it: "Aeronave naufragata: è in bilico su una vetta"
      - roll: 90
        en: "Hydra's Ford: the heads cannot agree"
        it: "Guado dell'idra: le teste non si mettono d'accordo"
      - roll: 91
        en: "Painted Gallery: one landscape has a draught"
        it: "Galleria dei dipinti: da un paesaggio arriva uno spiffero"
      - roll: 92
        en: "Turtle Island: it is about to dive"
        it: "Isola tartaruga: sta per immergersi"
      - roll: 93
        en: "Rival Party's Camp: they have your map"
        it: "Campo della compagnia rivale: hanno la vostra mappa"
      - roll: 94
        en: "Upside-Down Chapel: the bells are in the cellar"
        it: "Cappella capovolta: le campane sono in cantina"
      - roll: 95
        en: "Titan's Skull: a thought is still moving in it"
        it: "Cranio del titano: dentro si muove ancora un pensiero"
      - roll: 96
        en: "Hall of Doors: someone is knocking on all of them"
        it: "Sala delle porte: qualcuno bussa a tutte"
      - roll: 97
        en: "Lich's Study: he is one word from finishing"
        it: "Studio del lich: gli manca una parola per finire"
      - roll: 98
        en: "Gates of the Underworld: you are on the list"
        it: "Porte dell'oltretomba: siete sulla lista"
      - roll: 99
        en: "Edge of the World: the railing is broken"
        it: "Orlo del mondo: la ringhiera è rotta"
      - roll: 100
        en: "Your Home Village: everything is almost as you left it"
        it: "Il vostro villaggio: è quasi tutto come lo avevate lasciato"
