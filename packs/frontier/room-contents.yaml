folder: sites
entries:
  - key: room-hazards
    name: { en: Room Hazards, it: Pericoli delle stanze }
    icon: hazard-sign
    description:
      en: Read out the warning sign first. The rest happens only to a crew that ignores it.
      it: Leggi prima il segnale d'allarme. Il resto capita solo a chi lo ignora.
    rows:
      - fits: wreck station base
        en:
          [
            Security Lasers,
            "Drifting dust sparks along thin, straight lines. Whoever crosses makes a [[/save dex]] or takes [[/damage d6 energy]].",
          ]
        it:
          [
            Laser di sicurezza,
            "Il pulviscolo scintilla lungo linee dritte e sottili. Chi attraversa fa un [[/save dex]] o subisce [[/damage d6 energy]].",
          ]
      - fits: wreck station base
        en:
          [
            Live Floor,
            "A fallen cable twitches in a puddle. A step in the wet means a [[/save str]] or [[/damage d6 energy direct]].",
          ]
        it:
          [
            Pavimento sotto tensione,
            "Un cavo caduto sussulta in una pozza. Un passo sul bagnato richiede un [[/save str]] per non subire [[/damage d6 energy direct]].",
          ]
      - fits: wreck station base
        en:
          [
            Paralysing Gas,
            "Small nozzles in the ceiling are ringed with yellow crust. Movement sets them off, and the unmasked make a [[/save str]] or suffer [[/damage d6 dex]].",
          ]
        it:
          [
            Gas paralizzante,
            "Sul soffitto ci sono piccoli ugelli orlati di croste gialle. Scattano al minimo movimento, e chi è senza maschera fa un [[/save str]] o subisce una [[/damage d6 dex]].",
          ]
      - fits: wreck station base
        en:
          [
            Loading Arm,
            "A folded robot arm stands in an arc of dents. It tries to stack anyone within reach, for [[/damage d8 crushing]] unless they pass a [[/save dex]].",
          ]
        it:
          [
            Braccio di carico,
            "Un braccio meccanico ripiegato sta al centro di un arco di ammaccature. Cerca di impilare chiunque gli arrivi a tiro, e infligge [[/damage d8 crushing]] a chi fallisce un [[/save dex]].",
          ]
      - fits: wreck station base
        en:
          [
            Inverted Gravity,
            "Litter is lying on the ceiling. Anyone who walks under it makes a [[/save dex]] or falls upward for [[/damage d6 crushing]].",
          ]
        it:
          [
            Gravità invertita,
            "Le cartacce sono posate sul soffitto. Chi ci passa sotto fa un [[/save dex]] o cade all'insù e subisce [[/damage d6 crushing]].",
          ]
      - fits: wreck station base
        en:
          [
            Defence Sphere,
            "A chrome ball in a wall socket turns to follow the warmest person. It fires at the first drawn weapon, whose owner makes a [[/save dex]] or takes [[/damage d6 energy]].",
          ]
        it:
          [
            Sfera di difesa,
            "Una palla cromata incassata nella parete ruota per seguire la persona più calda. Spara alla prima arma sfoderata, e chi la impugna fa un [[/save dex]] o subisce [[/damage d6 energy]].",
          ]
      - fits: wreck station base ruin trek
        en:
          [
            Tripwire Charge,
            "A taut wire glints at shin height, leading to a taped-up tin. Whoever snags it makes a [[/save dex]] or takes [[/damage d8 kinetic]].",
          ]
        it:
          [
            Carica a strappo,
            "Un filo teso luccica all'altezza degli stinchi e finisce in un barattolo avvolto nel nastro. Chi ci inciampa fa un [[/save dex]] o subisce [[/damage d8 kinetic]].",
          ]
      - fits: wreck station base
        en:
          [
            Steam Leak,
            "The paint is blistered in a fan below a knocking pipe. It blows after every third knock, and bad timing calls for a [[/save dex]] against [[/damage d6 energy]].",
          ]
        it:
          [
            Fuga di vapore,
            "Sotto un tubo che batte, la vernice è piena di bolle. Il getto parte ogni tre colpi, e chi sbaglia il tempo fa un [[/save dex]] per evitare [[/damage d6 energy]].",
          ]
      - fits: wreck station base
        en:
          [
            Cracked Isotope Case,
            "Cameras fill with white specks near a split lead box. Staying over a minute takes a [[/save str]] to avoid [[/damage d4 str]].",
          ]
        it:
          [
            Contenitore di isotopi,
            "Vicino a una cassetta di piombo spaccata le telecamere si riempiono di puntini bianchi. Chi resta più di un minuto fa un [[/save str]] o subisce una [[/damage d4 str]].",
          ]
      - fits: wreck station base
        en:
          [
            Silent Alarm,
            "A red diode blinks at ankle height. Stepping over its beam takes a [[/save dex]], and a failure tells every occupant where the crew is.",
          ]
        it:
          [
            Allarme silenzioso,
            "Un diodo rosso lampeggia all'altezza delle caviglie. Per scavalcare il raggio serve un [[/save dex]], e se fallisce tutti gli occupanti sanno dove siete.",
          ]
      - fits: wreck station base
        en:
          [
            Sonic Deterrent,
            "Every piece of glass near a wall horn is in crumbs. A raised voice sets it howling, and everyone makes a [[/save wil]] or suffers [[/damage d4 wil]].",
          ]
        it:
          [
            Dissuasore sonico,
            "Intorno a una tromba a muro ogni vetro è in briciole. Basta alzare la voce perché si metta a urlare, e tutti fanno un [[/save wil]] o subiscono una [[/damage d4 wil]].",
          ]
      - fits: wreck station
        en:
          [
            Failing Patch,
            "A plate on the outer wall whistles, and crumbs creep toward it. Any jolt tears it loose, and the unsealed make a [[/save str]] or take [[/damage d6 atmosphere]].",
          ]
        it:
          [
            Toppa che cede,
            "Una piastra sullo scafo fischia, e le briciole le strisciano incontro. Al primo urto salta, e chi non ha una tuta sigillata fa un [[/save str]] o subisce [[/damage d6 atmosphere]].",
          ]
      - fits: wreck station base
        en:
          [
            Sweating Explosives,
            "Oily beads stand on a crate of blasting sticks. Whoever runs or fights here makes a [[/save dex]], and on a failure everyone present takes [[/damage d10 kinetic]].",
          ]
        it:
          [
            Esplosivo che trasuda,
            "Una cassa di candelotti è imperlata di gocce oleose. Chi corre o combatte qui fa un [[/save dex]], e se fallisce tutti i presenti subiscono [[/damage d10 kinetic]].",
          ]
      - fits: wreck station base
        en:
          [
            Coolant Pool,
            "A knee-deep mist hides the floor and frosts the boots. Waders make a [[/save str]] or take [[/damage d4 energy direct]] from the cold.",
          ]
        it:
          [
            Pozza di refrigerante,
            "Una nebbia alta fino al ginocchio nasconde il pavimento e ghiaccia gli stivali. Chi ci entra fa un [[/save str]] o subisce [[/damage d4 energy direct]] per il gelo.",
          ]
      - fits: wreck station base
        en:
          [
            Runaway Platform,
            "Two greased rails cross the floor, and both are humming. A freight platform shoots along them, dealing [[/damage d6 crushing]] to anyone who fails a [[/save dex]].",
          ]
        it:
          [
            Piattaforma impazzita,
            "Due rotaie ingrassate attraversano il pavimento, e vibrano. Una piattaforma da carico le percorre di schianto e infligge [[/damage d6 crushing]] a chi fallisce un [[/save dex]].",
          ]
      - fits: wreck station base
        en:
          [
            Eager Fire System,
            "A heat sensor flashes at each breath the crew lets out. Any shot or flame floods the room with smothering gas: a [[/save str]] or [[/damage d6 atmosphere]].",
          ]
        it:
          [
            Antincendio zelante,
            "Un sensore di calore lampeggia a ogni vostro respiro. Uno sparo o una fiamma riempie la stanza di gas soffocante: serve un [[/save str]] per non subire [[/damage d6 atmosphere]].",
          ]
      - fits: wreck station base ruin
        en:
          [
            Invisible Barrier,
            "Scorched dust lies across the floor in a ruled line. Walking into the field above it deals [[/damage d4 energy]], with a [[/save dex]] to pull back in time.",
          ]
        it:
          [
            Barriera invisibile,
            "Una riga di polvere bruciata attraversa il pavimento. Il campo che la sovrasta infligge [[/damage d4 energy]] a chi non si ferma in tempo con un [[/save dex]].",
          ]
      - fits: wreck station base ruin
        en:
          [
            Stray Teleporter,
            "Half a crate lies at the edge of a ring on the floor, cleanly sliced. Anyone who steps inside makes a [[/save wil]] or lands alone in a random room.",
          ]
        it:
          [
            Teletrasporto guasto,
            "Sul bordo di un cerchio nel pavimento c'è mezza cassa, tagliata di netto. Chi ci entra fa un [[/save wil]] o si ritrova da solo in una stanza a caso.",
          ]
      - fits: wreck station base
        en:
          [
            Acid Drip,
            "The floor is eaten to lace under a bulging ceiling tile. Passing beneath calls for a [[/save dex]] against [[/damage d4 poison direct]].",
          ]
        it:
          [
            Stillicidio acido,
            "Sotto un pannello rigonfio del soffitto il pavimento è ridotto a un merletto. Chi passa di lì fa un [[/save dex]] per evitare [[/damage d4 poison direct]].",
          ]
      - fits: ruin
        en:
          [
            Dart Wall,
            "A row of carved mouths faces a row of chips in the opposite wall. Whoever walks between makes a [[/save dex]] or takes [[/damage d6 poison]].",
          ]
        it:
          [
            Parete dei dardi,
            "A una fila di bocche scolpite corrisponde una fila di scheggiature sul muro di fronte. Chi passa in mezzo fa un [[/save dex]] o subisce [[/damage d6 poison]].",
          ]
      - fits: ruin
        en:
          [
            Tilting Slab,
            "One flagstone has no dust in its joints. It tips under a person's weight, and a failed [[/save dex]] means a drop for [[/damage d6 crushing]].",
          ]
        it:
          [
            Lastra basculante,
            "Una sola lastra non ha polvere nelle fughe. Si ribalta sotto il peso di una persona, che fa un [[/save dex]] o precipita e subisce [[/damage d6 crushing]].",
          ]
      - fits: ruin
        en:
          [
            Loose Keystone,
            "Grit trickles from overhead at every word. A loud noise brings the stones down, and all make a [[/save dex]] or take [[/damage d8 crushing]].",
          ]
        it:
          [
            Chiave di volta smossa,
            "A ogni parola cade dall'alto un filo di sabbia. Un rumore forte fa crollare le pietre, e tutti fanno un [[/save dex]] o subiscono [[/damage d8 crushing]].",
          ]
      - fits: ruin
        en:
          [
            Spiral Glyph,
            "A skeleton sits cross-legged in front of a carved spiral. Anyone whose eye follows the line makes a [[/save wil]] to look away, or suffers [[/damage d6 wil]].",
          ]
        it:
          [
            Glifo a spirale,
            "Uno scheletro siede a gambe incrociate davanti a una spirale incisa. Chi la segue con lo sguardo fa un [[/save wil]] per staccarsene, o subisce una [[/damage d6 wil]].",
          ]
      - fits: ruin
        en:
          [
            Burning Lens,
            "A glassy furrow runs across the floor from beneath a crystal. Any lamp shone here comes back as a beam, and its bearer makes a [[/save dex]] or takes [[/damage d8 energy]].",
          ]
        it:
          [
            Lente ustoria,
            "Da sotto un cristallo parte un solco vetrificato. La luce di una torcia torna indietro come un raggio, e chi la regge fa un [[/save dex]] o subisce [[/damage d8 energy]].",
          ]
      - fits: ruin
        en:
          [
            False Wall,
            "One stretch of masonry is only plaster, and sand leaks from its foot. A knock bursts it, burying whoever fails a [[/save str]] for [[/damage d6 crushing]].",
          ]
        it:
          [
            Falso muro,
            "Un tratto di muratura è solo intonaco, e alla base perde sabbia. Un colpetto lo sfonda, e chi fallisce un [[/save str]] resta sepolto e subisce [[/damage d6 crushing]].",
          ]
      - fits: ruin trek
        en:
          [
            Heavy Ground,
            "A circle of pebbles has been pressed as flat as coins. Anyone who enters it weighs five times as much, and makes a [[/save str]] or takes [[/damage d6 crushing]].",
          ]
        it:
          [
            Suolo pesante,
            "In un cerchio i ciottoli sono schiacciati come monete. Chi ci entra pesa cinque volte tanto, e fa un [[/save str]] o subisce [[/damage d6 crushing]].",
          ]
      - fits: ruin trek
        en:
          [
            Puffballs,
            "Swollen grey globes grow through a small carcass. A touch bursts them, and the unmasked make a [[/save str]] or take [[/damage d6 poison]].",
          ]
        it:
          [
            Vesce,
            "Dei globi grigi e gonfi crescono attraverso una piccola carcassa. Scoppiano appena sfiorati, e chi è senza maschera fa un [[/save str]] o subisce [[/damage d6 poison]].",
          ]
      - fits: ruin trek
        en:
          [
            Snare Vine,
            "Clean bones hang in a creeper that smells of honey. It whips round the nearest ankle, squeezing for [[/damage d6 crushing]] unless a [[/save str]] tears it off.",
          ]
        it:
          [
            Liana a laccio,
            "Ossa ripulite pendono da un rampicante che profuma di miele. Si avvinghia alla caviglia più vicina e infligge [[/damage d6 crushing]] a chi non lo strappa via con un [[/save str]].",
          ]
      - fits: ruin trek
        en:
          [
            Bad Air,
            "Dead insects ring a dip in the ground. Whoever stoops there unsealed makes a [[/save str]] or takes [[/damage d6 atmosphere]].",
          ]
        it:
          [
            Aria morta,
            "Un anello di insetti morti circonda un avvallamento. Chi vi si china senza tuta sigillata fa un [[/save str]] o subisce [[/damage d6 atmosphere]].",
          ]
      - fits: trek
        en:
          [
            Quicksand,
            "A hat lies on a patch of very smooth ground. Anyone who steps there makes a [[/save str]] or loses a piece of gear in getting out.",
          ]
        it:
          [
            Sabbie mobili,
            "Un cappello è posato su un tratto di terreno liscissimo. Chi ci mette piede fa un [[/save str]] o per uscirne ci rimette un oggetto.",
          ]
      - fits: trek
        en:
          [
            Geyser,
            "A crusted hole gurgles, then sucks its water back down. Those who stay to watch make a [[/save dex]] or take [[/damage d8 energy]].",
          ]
        it:
          [
            Geyser,
            "Un foro incrostato gorgoglia, poi risucchia la sua acqua. Chi resta a guardare fa un [[/save dex]] o subisce [[/damage d8 energy]].",
          ]
      - fits: trek
        en:
          [
            Old Mines,
            "Rain has bared a rusty disc with three prongs. There are more, and crossing without probing takes a [[/save dex]] to avoid [[/damage d8 kinetic]].",
          ]
        it:
          [
            Vecchie mine,
            "La pioggia ha scoperto un disco arrugginito con tre punte. Ce ne sono altri, e chi avanza senza sondare fa un [[/save dex]] o subisce [[/damage d8 kinetic]].",
          ]
      - fits: trek
        en:
          [
            Flash Flood,
            "Thunder sounds far off, and a trickle underfoot turns brown. A minute later, anyone still on low ground makes a [[/save str]] or takes [[/damage d6 crushing]].",
          ]
        it:
          [
            Piena improvvisa,
            "Tuona in lontananza, e un rigagnolo si fa marrone. Un minuto dopo, chi è ancora in basso fa un [[/save str]] o subisce [[/damage d6 crushing]].",
          ]
      - fits: trek
        en:
          [
            Glass Nettles,
            "A bed of clear stalks tinkles, and the animal tracks go round it. Pushing through means a [[/save dex]] or [[/damage d4 kinetic]].",
          ]
        it:
          [
            Ortiche di vetro,
            "Una distesa di steli trasparenti tintinna, e le piste degli animali le girano intorno. Chi la attraversa fa un [[/save dex]] o subisce [[/damage d4 kinetic]].",
          ]
      - fits: trek
        en:
          [
            Dry Lightning,
            "Hair stands on end, and blue fire crawls along gun barrels. Whoever carries the most metal drops it, or makes a [[/save dex]] against [[/damage d8 energy]].",
          ]
        it:
          [
            Fulmini a secco,
            "I capelli si drizzano, e un fuoco azzurro corre sulle canne delle armi. Chi porta più metallo lo getta, oppure fa un [[/save dex]] per evitare [[/damage d8 energy]].",
          ]
      - fits: trek
        en:
          [
            Trapper's Pit,
            "A square of cut brush lies wilting on the ground. The first to tread on it makes a [[/save dex]] or lands on stakes for [[/damage d6 kinetic]].",
          ]
        it:
          [
            Fossa del bracconiere,
            "Un quadrato di frasche tagliate è appassito sul terreno. Il primo che lo calpesta fa un [[/save dex]] o finisce sui pali e subisce [[/damage d6 kinetic]].",
          ]

  - key: room-finds
    name: { en: Room Finds, it: Ritrovamenti }
    icon: open-chest
    description:
      en: What a search turns up, and where.
      it: Che cosa salta fuori cercando, e dove.
    rows:
      - fits: wreck station base
        item: equipment/first-aid-kit
        en: "A first aid kit, in a wall bracket with its seal unbroken"
        it: "Un kit di pronto soccorso, nel supporto a muro con il sigillo intatto"
      - fits: wreck station base
        item: equipment/duct-tape
        count: "1d4"
        en: "Rolls of duct tape, threaded on a loose pipe"
        it: "Rotoli di nastro adesivo, infilati su un tubo staccato"
      - fits: wreck station base
        item: equipment/rations
        count: "1d4"
        en: "Ration packs, hoarded behind a vent cover"
        it: "Razioni, imboscate dietro una griglia di aerazione"
      - fits: wreck station base ruin
        item: equipment/flashlight
        en: "A flashlight, rolled against the foot of the wall"
        it: "Una torcia elettrica, rotolata ai piedi della parete"
      - fits: wreck station base ruin
        item: equipment/chemical-light-stick
        count: "2d4"
        en: "Unused light sticks, spilling from a dropped bag"
        it: "Bastoncini luminescenti nuovi, usciti da una borsa caduta"
      - fits: wreck station
        item: equipment/vacuum-emergency-kit
        en: "A vacuum emergency kit, behind glass that says BREAK"
        it: "Un kit di emergenza per vuoto, dietro un vetro con la scritta ROMPERE"
      - fits: wreck station
        item: equipment/emergency-spacesuit
        en: "An emergency spacesuit, folded small and used as a cushion"
        it: "Una tuta spaziale di emergenza, ripiegata e usata come cuscino"
      - fits: wreck station
        item: equipment/space-rescue-ball
        en: "A rescue ball, still packed, in an overhead net"
        it: "Una sfera di salvataggio ancora imballata, in una rete sul soffitto"
      - fits: wreck station base
        item: equipment/toolkit
        en: "A mechanic's toolkit, open beside an unfinished repair"
        it: "Un kit di strumenti da meccanico, aperto accanto a una riparazione mai finita"
      - fits: wreck station base
        item: equipment/laser-cutter
        en: "A laser cutter, hanging from the cut it was making"
        it: "Una taglierina laser, appesa al taglio che stava facendo"
      - fits: wreck station base
        item: equipment/portable-computer
        en: "A portable computer, wedged behind a panel with its password on the lid"
        it: "Un computer portatile, incastrato dietro un pannello con la password sul coperchio"
      - fits: wreck station base
        item: equipment/playing-cards
        en: "A deck of cards with five aces, on top of a junction box"
        it: "Un mazzo di carte con cinque assi, sopra una scatola elettrica"
      - fits: wreck station base
        item: equipment/smokes
        en: "A pack of cigarettes, tucked behind the NO SMOKING sign"
        it: "Un pacchetto di sigarette, nascosto dietro il cartello VIETATO FUMARE"
      - fits: wreck station base
        item: equipment/helmet
        en: "A helmet, on a hook, with LUCKY painted over a dent"
        it: "Un casco appeso a un gancio, con la scritta FORTUNATO sopra un'ammaccatura"
      - fits: wreck station base
        item: equipment/energy-pistol
        en: "An energy pistol, taped inside a light fitting"
        it: "Una pistola energetica, fissata col nastro dentro una plafoniera"
      - fits: wreck station base
        item: equipment/stun-baton
        en: "A stun baton, forgotten on its wall charger"
        it: "Un bastone stordente, dimenticato in carica alla parete"
      - fits: wreck station
        item: equipment/boarding-blade
        en: "A boarding blade, driven into a seam in the wall"
        it: "Una lama da abbordaggio, piantata in una giuntura della parete"
      - fits: wreck station base
        item: equipment/emp-grenade
        count: "1d4"
        en: "EMP grenades, in a lunchbox marked FOR THE COMPUTER"
        it: "Granate EMP, in un portavivande con la scritta PER IL COMPUTER"
      - fits: station base
        item: equipment/ballistic-vest
        en: "A ballistic vest, in a parcel delivered too late"
        it: "Un gilet balistico, in un pacco consegnato troppo tardi"
      - fits: wreck station base
        item: equipment/trauma-medikit
        en: "A trauma medikit, on the floor with its catches just undone"
        it: "Un kit medico traumatologico, a terra con le chiusure appena sganciate"
      - fits: wreck station base
        item: modules/electronics
        count: "1d4"
        en: "Spare circuit boards, bagged by the kilo under a floor plate"
        it: "Schede elettroniche di ricambio, in sacchetti da un chilo sotto una lastra del pavimento"
      - fits: wreck station base
        item: modules/spirits
        en: "A tonne of spirits, in casks labelled as floor cleaner"
        it: "Una tonnellata di alcolici, in fusti etichettati come detersivo per pavimenti"
      - fits: wreck station base
        item: cybernetics/eye-implant
        en: "An eye implant, in sterile wrapping with a gift tag"
        it: "Un impianto oculare, in confezione sterile con un biglietto d'auguri"
      - fits: wreck station base
        item: equipment/personal-drone
        en: "A personal drone, switched off and stuck among the ceiling cables"
        it: "Un drone personale, spento e impigliato fra i cavi del soffitto"
      - fits: base ruin trek
        item: equipment/environment-mask
        count: "1d4"
        en: "Filter masks, in a carton with an expedition's stencil"
        it: "Maschere ambientali, in un cartone con il marchio di una spedizione"
      - fits: base ruin trek
        item: equipment/shotgun
        en: "A shotgun, wrapped in oilcloth and pushed into a crack"
        it: "Un fucile da caccia, avvolto nella tela cerata e spinto in una fenditura"
      - fits: ruin trek
        item: equipment/climbing-kit
        en: "A climbing kit, neatly coiled beside an iron spike"
        it: "Un kit da arrampicata, ben arrotolato accanto a un chiodo da roccia"
      - fits: ruin trek
        item: equipment/binoculars
        en: "Binoculars, hanging by their strap from a spur of stone"
        it: "Un binocolo, appeso per la cinghia a uno spuntone di pietra"
      - fits: ruin trek
        item: equipment/rations
        count: "1d6"
        en: "Tinned rations, cached under a stone daubed with a cross"
        it: "Razioni in scatola, nascoste sotto una pietra segnata con una croce"
      - fits: ruin trek
        item: equipment/distress-flare
        count: "1d4"
        en: "Distress flares, laid out in a row and never lit"
        it: "Bengala, disposti in fila e mai accesi"
      - fits: ruin trek
        item: equipment/survival-kit
        en: "A survival kit, unopened, beside the bones of its owner"
        it: "Un kit di sopravvivenza mai aperto, accanto alle ossa del proprietario"
      - fits: ruin trek
        item: equipment/backpack
        en: "A good backpack, emptied and weighted down with a rock"
        it: "Un ottimo zaino, svuotato e fermato con un sasso"
      - fits: ruin trek
        item: equipment/survival-knife
        en: "A survival knife, stuck upright in the ground as a marker"
        it: "Un coltello di sopravvivenza, piantato a terra come segnale"
      - fits: ruin trek
        item: equipment/first-aid-kit
        en: "A first aid kit, dragged into an empty burrow and barely chewed"
        it: "Un kit di pronto soccorso, trascinato in una tana vuota e appena rosicchiato"
      - fits: ruin trek
        item: equipment/hand-scanner
        en: "A hand scanner, face down in the dirt and still beeping"
        it: "Uno scanner manuale, a faccia in giù nella terra, che suona ancora"
      - fits: ruin trek
        item: equipment/grapnel-launcher-cable
        en: "A grapnel launcher, at the end of its own tangled cable"
        it: "Un lanciarampino, in fondo al suo stesso cavo aggrovigliato"
      - fits: ruin trek
        item: equipment/frag-grenade
        count: "1d4"
        en: "Frag grenades, in a rotting bandolier under loose stones"
        it: "Granate a frammentazione, in una bandoliera marcia sotto un mucchio di sassi"
      - fits: ruin
        item: equipment/laser-drill
        en: "A laser drill, left in a half-bored hole in the wall"
        it: "Un trapano laser, lasciato nel muro in un foro fatto a metà"
      - fits: ruin
        item: equipment/universal-translator
        en: "A universal translator, propped in front of an inscription"
        it: "Un traduttore universale, appoggiato davanti a un'iscrizione"
      - fits: ruin
        item: equipment/shield
        en: "A shield of green bronze, lying over a hole as a lid"
        it: "Uno scudo di bronzo verde, messo a coperchio su una buca"
      - fits: ruin
        item: equipment/chainmail
        en: "A coat of chainmail, folded in a jar of oil"
        it: "Una cotta di maglia, ripiegata in una giara d'olio"
      - fits: ruin
        item: equipment/monofilament-blade
        en: "A monofilament blade, sunk to the hilt in the floor where it was dropped"
        it: "Una lama monofilamento, affondata fino all'elsa nel pavimento su cui è caduta"
      - fits: ruin
        item: equipment/seer-eye
        en: "The Seer Eye, set in the brow of a carved face and looking back"
        it: "L'Occhio Veggente, incastonato nella fronte di un volto scolpito, che ricambia lo sguardo"
      - fits: trek
        item: equipment/projectile-rifle
        en: "A projectile rifle, splinted to a stick and used as a crutch"
        it: "Un fucile a proiettili, legato a un bastone e usato come stampella"
      - fits: trek
        item: equipment/cold-weather-clothing
        en: "Cold weather clothing, shed piece by piece along the way"
        it: "Abiti per il freddo, seminati un capo alla volta lungo il cammino"
      - fits: trek
        item: equipment/prefabricated-cabin
        en: "A prefabricated cabin, still strapped to its airdrop pallet"
        it: "Una cabina prefabbricata, ancora legata al bancale con cui fu paracadutata"
      - fits: trek
        item: equipment/chainsaw
        en: "A chainsaw, jammed in a log that has healed around it"
        it: "Una motosega, incastrata in un tronco che le si è richiuso intorno"
      - fits: trek
        item: modules/ores
        en: "A tonne of ore, sacked up for a pickup that never came"
        it: "Una tonnellata di minerale, insaccata per un trasporto mai arrivato"
      - fits: wreck station base
        credits: 50
        en: "Small change, in a jar labelled SWEARING"
        it: "Spiccioli, in un barattolo con l'etichetta PAROLACCE"
      - fits: wreck station base
        credits: 150
        en: "A collection for someone's retirement, in an envelope behind a pipe"
        it: "La colletta per un pensionamento, in una busta dietro un tubo"
      - fits: wreck station base
        credits: 400
        en: "A roll of banknotes, in the toe of a work boot"
        it: "Un rotolo di banconote, nella punta di uno scarpone"
      - fits: wreck station base
        credits: 1000
        en: "A bribe in unmarked credit chips, folded into an inspector's clipboard"
        it: "Una bustarella di chip anonimi, nella cartellina di un ispettore"
      - fits: wreck station base
        credits: 5000
        en: "Bearer bonds, stuffed into the wall as insulation"
        it: "Titoli al portatore, pigiati nella parete a fare da isolante"
      - fits: wreck station base ruin trek
        credits: 250
        en: "A money belt, still buckled round a skeleton"
        it: "Una cintura portasoldi, ancora allacciata a uno scheletro"
      - fits: ruin
        credits: 100
        en: "Triangular silver coins, pushed into the cracks for luck"
        it: "Monete triangolari d'argento, infilate nelle crepe come portafortuna"
      - fits: ruin
        credits: 3000
        en: "A gold funeral mask, in a sack that a looter put down for a moment"
        it: "Una maschera funebre d'oro, in un sacco che un tombarolo aveva posato un attimo"
      - fits: ruin trek
        credits: 600
        en: "An expedition's wages, in a cash box buried not quite deep enough"
        it: "Le paghe di una spedizione, in una cassetta sepolta non abbastanza a fondo"
      - fits: ruin trek
        credits: 1500
        en: "Uncut opals, lining an abandoned nest"
        it: "Opali grezzi, a foderare un nido abbandonato"
      - fits: trek
        credits: 300
        en: "Gold dust, in a prospector's sock under a rusted pan"
        it: "Polvere d'oro, nel calzino di un cercatore sotto un setaccio arrugginito"
      - fits: trek
        credits: 800
        en: "Platinum contacts, in the wreckage of a fallen satellite"
        it: "Contatti di platino, fra i resti di un satellite precipitato"
