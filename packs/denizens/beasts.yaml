folder: beasts
type: creature
entries:
  - key: elemental-being
    name: { en: Elemental Being, it: Essere elementale }
    icon: spark-spirit
    system:
      hp: 12
      armor: 2
      abilities: { str: 14, dex: 8, wil: 10 }
      numberAppearing: "1"
      immune: [poison, atmosphere]
      resistant: [energy]
    description:
      en: A walking column of slag and lightning, with loose bolts in orbit around it.
      it: Una colonna ambulante di scorie e fulmini, con dei bulloni che le orbitano intorno.
    notes:
      en: |-
        It is drawn to the strongest source of power nearby, which is usually the crew's reactor. It goes there in a straight line and strikes whatever stands on it. A running generator lures it aside.
        House rule: the number appearing, its resistance to energy, and its immunity to poison and atmosphere.
      it: |-
        Lo attira la fonte di energia più forte nei dintorni, di solito il reattore dell'equipaggio. Ci va in linea retta e colpisce tutto ciò che trova sul percorso. Un generatore acceso lo fa deviare.
        Regola della casa: il numero di esemplari, la resistenza all'energia e l'immunità a veleno e atmosfera.
    items:
      - key: elemental-attacks
        name: { en: Elemental Attacks, it: Attacchi elementali }
        icon: lightning-flame
        system: { damage: d10, form: special, damageType: energy }
        description:
          en: |-
            Fire, frost or lightning, according to what it last fed on.
            House rule: they deal energy damage, and critical damage from them ruins gear.
          it: |-
            Fuoco, gelo o fulmine, secondo l'ultimo pasto.
            Regola della casa: infliggono danni da energia, e il loro danno critico rovina l'equipaggiamento.
        effect:
          en: One item that the victim carries is melted, frozen or burnt out.
          it: Un oggetto che la vittima porta con sé finisce fuso, congelato o fulminato.

  - key: flying-alien
    name: { en: Flying Alien, it: Alieno volante }
    icon: swamp-bat
    system:
      hp: 10
      armor: 0
      abilities: { str: 8, dex: 14, wil: 8 }
      numberAppearing: 1d3
    description:
      en: Four metres of translucent wing around a throat that swells like a bellows.
      it: Quattro metri di ali traslucide intorno a una gola che si gonfia come un mantice.
    notes:
      en: |-
        It guards a roost, and takes engines and radios for rivals. It screams from above and never lands. Whoever switches everything off and keeps quiet is left alone.
        House rule: the number appearing.
      it: |-
        Difende il nido, e scambia motori e trasmittenti per rivali. Urla dall'alto e non si posa mai. Lascia in pace chi spegne tutto e sta zitto.
        Regola della casa: il numero di esemplari.
    items:
      - key: sonic-screech
        name: { en: Sonic Screech, it: Stridio sonico }
        icon: sonic-screech
        system: { damage: d8, form: special, damageType: energy, save: str }
        description:
          en: |-
            Visors craze and fillings hum.
            House rule: the target also makes a STR save or is deafened. It does nothing in vacuum.
          it: |-
            Le visiere s'incrinano e le otturazioni vibrano.
            Regola della casa: il bersaglio fa anche un tiro salvezza su FOR: se fallisce resta assordato. Nel vuoto non ha effetto.
        effect:
          en: The victim hears nothing for an hour.
          it: La vittima non sente nulla per un'ora.

  - key: genetic-experiment
    name: { en: Genetic Experiment, it: Esperimento genetico }
    icon: embryo
    system:
      hp: 6
      armor: 2
      abilities: { str: 14, dex: 12, wil: 6 }
      numberAppearing: 1d2
    description:
      en: A huge soft head on a body plated with bone. A drip line still hangs from its arm.
      it: Un'enorme testa molle su un corpo coperto di placche ossee. Dal braccio pende ancora il tubo di una flebo.
    notes:
      en: |-
        It wants to get out, and does not know what out is. It goes first for anyone in a white coat, and freezes at the sound of its batch number, spoken kindly.
        House rule: the number appearing.
      it: |-
        Vuole uscire, e non sa che cosa ci sia fuori. Si avventa prima su chi porta un camice, e si blocca se sente il proprio numero di lotto detto con dolcezza.
        Regola della casa: il numero di esemplari.
    items:
      - key: claws
        name: { en: Claws, it: Artigli }
        icon: claws
        system: { damage: d8, form: melee, damageType: kinetic }
        description:
          en: Someone used to keep them trimmed.
          it: Un tempo qualcuno glieli spuntava.

  - key: mutant-creature
    name: { en: Mutant Creature, it: Creatura mutante }
    icon: toad-teeth
    system:
      hp: 8
      armor: 1
      abilities: { str: 12, dex: 8, wil: 6 }
      numberAppearing: 1d4
    description:
      en: Its grandparents were ship's vermin. It is as big as a sofa, and has teeth in several new places.
      it: I suoi nonni erano parassiti di bordo. È grossa come un divano, e ha denti in parecchi posti nuovi.
    notes:
      en: |-
        It is always hungry, and lairs where the coolant leaks. It bites one victim until they stop moving, then hauls them home. It drops them for easier food.
        House rule: the number appearing.
      it: |-
        Ha sempre fame, e fa la tana dove perde il refrigerante. Morde una sola vittima finché non smette di muoversi, poi se la porta a casa. La molla per un pasto più comodo.
        Regola della casa: il numero di esemplari.
    items:
      - key: venomous-bite
        name: { en: Venomous Bite, it: Morso velenoso }
        icon: fangs
        system: { damage: d8, form: melee, damageType: kinetic, tags: [poison], venom: paralysing }
        description:
          en: |-
            Its spit takes the paint off the deck.
            House rule: on a failed critical save, the poison paralyses for 1d6 hours.
          it: |-
            La sua bava scrosta la vernice dal pavimento.
            Regola della casa: se il tiro salvezza contro il danno critico fallisce, il veleno paralizza per 1d6 ore.
        effect:
          en: The victim goes rigid, and stays wide awake.
          it: La vittima s'irrigidisce, e resta ben sveglia.

  - key: nocturnal-creature
    name: { en: Nocturnal Creature, it: Creatura notturna }
    icon: evil-eyes
    system:
      hp: 4
      armor: 0
      abilities: { str: 10, dex: 12, wil: 6 }
      numberAppearing: 1d6
    description:
      en: Two eyes like saucers at the edge of the lamplight, and behind them something thin and furred.
      it: Due occhi larghi come piattini al margine della luce, e dietro un corpo magro e peloso.
    notes:
      en: |-
        The pack wants a straggler. It circles until someone steps out of the light, marks them, and rushes in. A flare scatters it for the night.
        House rule: the number appearing.
      it: |-
        Il branco aspetta chi resta indietro. Gira in tondo finché qualcuno non esce dalla luce, lo punta e gli piomba addosso. Un bengala lo disperde fino al mattino.
        Regola della casa: il numero di esemplari.
    items:
      - key: night-vision
        name: { en: Night Vision, it: Visione notturna }
        icon: night-vision
        system: { damage: "", form: special, damageType: kinetic, save: dex, inflicts: cowed }
        description:
          en: |-
            A nocturnal hunter, it can follow a pulse by starlight.
            House rule: a target in the dark makes a DEX save or is cowed.
          it: |-
            È una cacciatrice notturna: le basta la luce delle stelle per vedere una vena che pulsa.
            Regola della casa: un bersaglio al buio supera un tiro salvezza su DES o è soggiogato.
        effect:
          en: The victim is marked as prey. The pack's attacks on them are enhanced for the rest of the fight.
          it: La vittima è la preda prescelta. Gli attacchi del branco contro di lei sono potenziati per il resto dello scontro.
      - key: needle-teeth
        name: { en: Needle Teeth, it: Denti ad ago }
        icon: bestial-fangs
        system: { damage: d4, form: melee, damageType: kinetic }
        description:
          en: |-
            A quick nip at the back of the knee.
            House rule: it has this d4 attack to fall back on.
          it: |-
            Un morso rapido dietro il ginocchio.
            Regola della casa: può ripiegare su questo attacco da d4.

  - key: predator
    name: { en: Predator, it: Predatore }
    icon: velociraptor
    system:
      hp: 8
      armor: 1
      abilities: { str: 14, dex: 12, wil: 8 }
      numberAppearing: 1d2
    description:
      en: A striped runner as tall as a person, with its head held perfectly still.
      it: Un corridore striato, alto quanto una persona, che tiene la testa perfettamente immobile.
    notes:
      en: |-
        It needs one kill, and picks the smallest or the lame. It pounces from cover, and gives up once its HP are gone. If you can see one, its mate is behind you.
        House rule: the number appearing.
      it: |-
        Gli basta una preda, e sceglie la più piccola o quella che zoppica. Balza da un nascondiglio, e rinuncia appena finisce i PF. Se ne vedi uno, l'altro ce l'hai alle spalle.
        Regola della casa: il numero di esemplari.
    items:
      - key: sharp-claws
        name: { en: Sharp Claws, it: Artigli affilati }
        icon: claw-slashes
        system: { damage: d10, form: melee, damageType: kinetic }
        description:
          en: It hones them on landing struts.
          it: Li affila sui carrelli d'atterraggio.
      - key: pounce
        name: { en: Pounce, it: Balzo }
        icon: pounce
        system: { damage: d10, form: special, damageType: kinetic, save: dex, inflicts: stunned }
        description:
          en: |-
            Ten metres from a standstill, claws first.
            House rule: use it in place of the claws when it leaps from hiding. The target also makes a DEX save or loses its next turn.
          it: |-
            Dieci metri da fermo, con gli artigli in avanti.
            Regola della casa: usalo al posto degli artigli quando salta fuori da un nascondiglio. Il bersaglio fa anche un tiro salvezza su DES: se fallisce perde il prossimo turno.
        effect:
          en: The victim is pinned flat, and spends a turn getting up.
          it: La vittima viene inchiodata a terra e passa un turno a rialzarsi.

  - key: shadow
    name: { en: Shadow, it: Ombra }
    icon: shadow-follower
    system:
      hp: 4
      armor: 0
      abilities: { str: 3, dex: 14, wil: 12 }
      numberAppearing: 1d3
    description:
      en: There is one more shadow on the wall than there are people in the room.
      it: Sulla parete c'è un'ombra in più delle persone nella stanza.
    notes:
      en: |-
        It lives on body heat, and wants to follow someone home. It vanishes when pointed at, and comes back for whoever sleeps alone. Even unseen, it leaves frost on what it touches.
        House rule: the number appearing.
      it: |-
        Vive di calore corporeo, e vuole seguire qualcuno fino a casa. Svanisce se la si indica, e torna da chi dorme solo. Anche quando non si vede, lascia brina su ciò che tocca.
        Regola della casa: il numero di esemplari.
    items:
      - key: stealth
        type: implant
        name: { en: Stealth, it: Furtività }
        icon: invisible-face
        system: { boost: invisible, uses: { value: 3, max: 3 } }
        description:
          en: |-
            It thins until the light goes straight through.
            House rule: three times a day, it turns invisible for up to 10 minutes. This counts as an implant, so an EMP can overload it.
          it: |-
            Si assottiglia finché la luce non la attraversa.
            Regola della casa: tre volte al giorno diventa invisibile per 10 minuti al massimo. Conta come un impianto, quindi un EMP può sovraccaricarla.
      - key: chill-touch
        name: { en: Chill Touch, it: Tocco gelido }
        icon: shadow-grasp
        system: { damage: d4, form: melee, damageType: energy }
        description:
          en: |-
            It leaves a white handprint, numb for days.
            House rule: it has this d4 attack to fall back on.
          it: |-
            Lascia l'impronta bianca di una mano, insensibile per giorni.
            Regola della casa: può ripiegare su questo attacco da d4.

  - key: star-leviathan
    name: { en: Star Leviathan, it: Leviatano stellare }
    icon: sea-serpent
    size: 4
    system:
      hp: 16
      armor: 3
      abilities: { str: 18, dex: 6, wil: 12 }
      numberAppearing: "1"
      immune: [atmosphere]
    description:
      en: A serpent longer than a freighter, cratered like a moon, with daylight leaking between its scales.
      it: Un serpente più lungo di un cargo, butterato come una luna, con la luce del giorno che filtra tra le scaglie.
    notes:
      en: |-
        It migrates from sun to sun to bask, and minds only what comes between it and the light. Its scales brighten for a round before it fires. It never chases anything into shade.
        House rule: the number appearing, the token's size, and its immunity to atmosphere.
      it: |-
        Migra di sole in sole per scaldarsi, e bada solo a ciò che gli toglie la luce. Prima di colpire, le scaglie brillano per un round. Non insegue mai nulla nell'ombra.
        Regola della casa: il numero di esemplari, la grandezza del token e l'immunità all'atmosfera.
    items:
      - key: starlight-energy-beams
        name: { en: Starlight Energy Beams, it: Raggi di luce stellare }
        icon: sinusoidal-beam
        system: { damage: d12, form: special, damageType: energy, tags: [blast] }
        description:
          en: A year of sunshine, returned all at once.
          it: Un anno di sole, restituito tutto insieme.

  - key: star-kraken
    name: { en: Star Kraken, it: Kraken stellare }
    icon: giant-squid
    size: 4
    system:
      hp: 18
      armor: 3
      abilities: { str: 16, dex: 6, wil: 10 }
      numberAppearing: "1"
      immune: [atmosphere]
    description:
      en: What looked like a field of wreckage unfolds ten arms, each still holding part of a ship.
      it: Quello che pareva un campo di relitti distende dieci braccia, ognuna con un pezzo di nave ancora in pugno.
    notes:
      en: |-
        It eats reactors, and keeps old distress beacons running to attract more. It lies still until the rescuers are among its arms, then fires into the thickest group. Jettisoned fuel buys time to flee.
        House rule: the number appearing, the token's size, and its immunity to atmosphere.
      it: |-
        Si nutre di reattori, e tiene accesi vecchi segnali di soccorso per attirarne altri. Resta immobile finché i soccorritori non sono tra le sue braccia, poi colpisce dove sono più fitti. Sganciare carburante dà il tempo di fuggire.
        Regola della casa: il numero di esemplari, la grandezza del token e l'immunità all'atmosfera.
    items:
      - key: devastating-cosmic-energy-beams
        name: { en: Devastating Cosmic Energy Beams, it: Raggi devastanti di energia cosmica }
        icon: ringed-beam
        system: { damage: d12, form: special, damageType: energy, tags: [blast] }
        description:
          en: The tips of its arms meet, and it opens hulls like shellfish.
          it: Unisce le punte delle braccia e apre gli scafi come ostriche.

  - key: tentacled-alien
    name: { en: Tentacled Alien, it: Alieno tentacolato }
    icon: squid-head
    system:
      hp: 6
      armor: 0
      abilities: { str: 8, dex: 10, wil: 6 }
      numberAppearing: 1d4
    description:
      en: A damp mantle and a knot of arms, pouring itself out of a vent much too small for it.
      it: Un manto umido e un groviglio di braccia, che colano da una presa d'aria decisamente troppo stretta.
    notes:
      en: |-
        It is curious, and learns about things by taking them apart. It drops from the ceiling on one victim and starts with the helmet. Hand it something more complicated and it lets go.
        House rule: the number appearing.
      it: |-
        È curioso, e per capire le cose le smonta. Si lascia cadere dal soffitto su una vittima e comincia dal casco. Molla la presa se gli si porge qualcosa di più complicato.
        Regola della casa: il numero di esemplari.
    items:
      - key: tentacles
        name: { en: Tentacles, it: Tentacoli }
        icon: suckered-tentacle
        system: { damage: d6, form: melee, damageType: crushing, save: dex, inflicts: stunned }
        description:
          en: |-
            For each one that is peeled off, two more take hold.
            House rule: the target also makes a DEX save, or is grappled and loses its next turn.
          it: |-
            Per ognuno che si stacca, altri due fanno presa.
            Regola della casa: il bersaglio fa anche un tiro salvezza su DES: se fallisce viene afferrato e perde il prossimo turno.
        effect:
          en: The victim is wrapped from neck to knee, and spends a turn tearing loose.
          it: La vittima è avvolta dal collo alle ginocchia e passa un turno a liberarsi.
