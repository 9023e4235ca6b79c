folder: robots
type: creature
entries:
  - key: cargo-android
    name: { en: Cargo Android, it: Androide da carico }
    icon: robot-golem
    system:
      hp: 6
      armor: 2
      abilities: { str: 12, dex: 8, wil: 6 }
      numberAppearing: 1d4
      machine: true
      immune: [mental, poison, atmosphere]
    description:
      en: A hulk in hazard stripes, with clamps made for two-tonne crates.
      it: Un colosso a strisce gialle e nere, con morse fatte per casse da due tonnellate.
    notes:
      en: |-
        Anything that is not on the manifest is misplaced freight, people included. It seizes the nearest and carries them off to be shelved. A shipping label, worn where it can be scanned, settles the matter.
        House rule: the number appearing, and its immunity to mental attacks, poison and atmosphere.
      it: |-
        Tutto ciò che non è sulla distinta è merce fuori posto, persone comprese. Afferra la più vicina e la porta a scaffale. Un'etichetta di spedizione bene in vista chiude la questione.
        Regola della casa: il numero di esemplari e l'immunità ad attacchi mentali, veleno e atmosfera.
    items:
      - key: cargo-clamp
        name: { en: Cargo Clamp, it: Morsa da carico }
        icon: robot-grab
        system: { damage: d8, form: melee, damageType: crushing, save: dex, inflicts: stunned }
        description:
          en: |-
            It has no setting for fragile goods.
            House rule: the target also makes a DEX save, or is grappled and loses its next turn.
          it: |-
            Non ha una regolazione per la merce fragile.
            Regola della casa: il bersaglio fa anche un tiro salvezza su DES: se fallisce viene afferrato e perde il prossimo turno.
        effect:
          en: The victim is hoisted off the deck, and spends a turn wriggling free.
          it: La vittima viene sollevata da terra e passa un turno a divincolarsi.

  - key: defense-robot
    name: { en: Defense Robot, it: Robot da difesa }
    icon: walking-turret
    system:
      hp: 4
      armor: 3
      abilities: { str: 14, dex: 10, wil: 10 }
      numberAppearing: 1d2
      machine: true
      immune: [mental, poison, atmosphere]
    description:
      en: An armored gun on stubby legs, standing behind a line painted on the deck.
      it: Un'arma corazzata su zampe tozze, ferma dietro una linea dipinta sul pavimento.
    notes:
      en: |-
        It holds one door, and never pursues. It gives a single warning, then its barrels spin up and it sweeps everyone who is over the line.
        House rule: the number appearing, and its immunity to mental attacks, poison and atmosphere.
      it: |-
        Presidia una sola porta, e non insegue mai. Dà un unico avviso, poi fa girare le canne e falcia chiunque abbia passato la linea.
        Regola della casa: il numero di esemplari e l'immunità ad attacchi mentali, veleno e atmosfera.
    items:
      - key: gatling-gun
        name: { en: Gatling Gun, it: Mitragliatrice a canne rotanti }
        icon: minigun
        system: { damage: d8, form: support, damageType: kinetic, tags: [blast] }
        description:
          en: |-
            Six barrels, and a rising whine that is the cue to lie down.
            House rule: its rapid fire counts as blast.
          it: |-
            Sei canne, e un sibilo crescente che consiglia di buttarsi a terra.
            Regola della casa: il suo fuoco rapido conta come esplosione.

  - key: disused-android
    name: { en: Disused Android, it: Androide in disuso }
    icon: cracked-mask
    system:
      hp: 4
      armor: 1
      abilities: { str: 10, dex: 6, wil: 3 }
      numberAppearing: 1d6
      machine: true
      immune: [mental, poison, atmosphere]
    description:
      en: Dust on its shoulders, half a face, and an inventory tag that says it was scrapped years ago.
      it: Polvere sulle spalle, mezza faccia e un cartellino che lo dà per smantellato da anni.
    notes:
      en: |-
        Footsteps wake it, and it wants a battery. It shuffles with the others after whoever carries the most electronics, and stops for any power cell thrown its way.
        House rule: the number appearing, and its immunity to mental attacks, poison and atmosphere.
      it: |-
        Lo svegliano i passi, e vuole una batteria. Si trascina con gli altri dietro a chi porta più elettronica, e si ferma per qualsiasi cella gli venga lanciata.
        Regola della casa: il numero di esemplari e l'immunità ad attacchi mentali, veleno e atmosfera.
    items:
      - key: blunt-object
        name: { en: Blunt Object, it: Corpo contundente }
        icon: lead-pipe
        system: { damage: d6, form: melee, damageType: crushing, slots: 1 }
        description:
          en: A length of pipe, or another android's leg.
          it: Un pezzo di tubo, o la gamba di un altro androide.

  - key: maintenance-android
    name: { en: Maintenance Android, it: Androide di manutenzione }
    icon: tracked-robot
    system:
      hp: 3
      armor: 1
      abilities: { str: 8, dex: 6, wil: 8 }
      numberAppearing: 1d4
      machine: true
      immune: [mental, poison, atmosphere]
    description:
      en: A narrow frame on treads, with a drawer of spare screws in its chest.
      it: Un telaio stretto su cingoli, con un cassetto di viti di scorta nel petto.
    notes:
      en: |-
        It works through a list of faults, and closes every panel that the crew opens. In a fight it stays behind the other machines and patches them up. Report a door as jammed, and it will open it.
        House rule: the number appearing, and its immunity to mental attacks, poison and atmosphere.
      it: |-
        Segue una lista di guasti, e richiude ogni pannello che l'equipaggio apre. In uno scontro resta dietro le altre macchine e le rimette in sesto. Basta segnalargli una porta come bloccata perché la apra.
        Regola della casa: il numero di esemplari e l'immunità ad attacchi mentali, veleno e atmosfera.
    items:
      - key: repair-tools
        type: gear
        name: { en: Repair Tools, it: Attrezzi da riparazione }
        icon: auto-repair
        system: { slots: 1, heal: d6, uses: { value: 3, max: 3 } }
        description:
          en: |-
            Solder, splints and a tin of assorted fuses.
            House rule: one use restores d6 HP to a machine. There are parts for three uses.
          it: |-
            Stagno, staffe e una scatola di fusibili assortiti.
            Regola della casa: un uso ripristina d6 PF a una macchina. I ricambi bastano per tre usi.
      - key: power-screwdriver
        name: { en: Power Screwdriver, it: Avvitatore }
        icon: screwdriver
        system: { damage: d4, form: melee, damageType: kinetic }
        description:
          en: |-
            It tries to tighten whoever is in the way.
            House rule: it has this d4 attack to fall back on.
          it: |-
            Prova a serrare chi gli sta tra i piedi.
            Regola della casa: può ripiegare su questo attacco da d4.

  - key: malfunctioning-robot
    name: { en: Malfunctioning Robot/Android, it: Robot/androide difettoso }
    icon: robot-antennas
    system:
      hp: 2
      armor: 1
      abilities: { str: 8, dex: 6, wil: 8 }
      numberAppearing: 1d3
      machine: true
      immune: [mental, poison, atmosphere]
    description:
      en: It twitches, smells of hot plastic, and wishes the wall a pleasant day.
      it: Si muove a scatti, sa di plastica calda e augura buona giornata alla parete.
    notes:
      en: |-
        It is trying to finish its last order, of which it remembers half. It attacks whoever moved last, other robots included, and apologises. Telling it that the job is done shuts it down.
        House rule: the number appearing, and its immunity to mental attacks, poison and atmosphere.
      it: |-
        Cerca di eseguire l'ultimo ordine, di cui ricorda la metà. Attacca chi si è mosso per ultimo, altri robot compresi, e si scusa. Se gli si dice che il lavoro è finito, si spegne.
        Regola della casa: il numero di esemplari e l'immunità ad attacchi mentali, veleno e atmosfera.
    items:
      - key: random-weapons
        name: { en: Random Weapons, it: Armi a caso }
        icon: swiss-army-knife
        system: { damage: "", form: special, damageType: kinetic, tags: [blast], save: dex, inflicts: stunned }
        description:
          en: |-
            Every hatch opens at once: fire foam, rivets, flares, soup.
            House rule: everyone close makes a DEX save or loses their next turn.
          it: |-
            Tutti gli sportelli si aprono insieme: schiuma antincendio, rivetti, bengala, minestra.
            Regola della casa: chiunque sia vicino supera un tiro salvezza su DES o perde il prossimo turno.
        effect:
          en: The victim is knocked over by whatever came out this time.
          it: La vittima viene travolta da quello che è uscito stavolta.
      - key: unpredictable-swing
        name: { en: Unpredictable Swing, it: Colpo imprevedibile }
        icon: mechanical-arm
        system: { damage: d6, form: melee, damageType: crushing, tags: [clumsy] }
        description:
          en: |-
            The arm does not always go where it was sent.
            House rule: it has this clumsy d6 attack to fall back on.
          it: |-
            Il braccio non va sempre dove è stato mandato.
            Regola della casa: può ripiegare su questo attacco maldestro da d6.

  - key: mechanical-creature
    name: { en: Mechanical Creature, it: Creatura meccanica }
    icon: scarab-beetle
    system:
      hp: 8
      armor: 2
      abilities: { str: 10, dex: 10, wil: 4 }
      numberAppearing: 1d3
      machine: true
      immune: [mental, poison, atmosphere]
    description:
      en: A beetle the size of a bunk, built from hull plate and cutlery, with a saw for a jaw.
      it: Uno scarabeo grande come una cuccetta, fatto di lamiere e posate, con una sega per mandibola.
    notes:
      en: |-
        It collects metal to build its young. It charges whoever wears the most, saws off what it can carry and drags that to a nest full of other people's equipment.
        House rule: the number appearing, and its immunity to mental attacks, poison and atmosphere.
      it: |-
        Raccoglie metallo per costruire i suoi piccoli. Carica chi ne indossa di più, sega via quello che può trasportare e lo trascina in un nido pieno di equipaggiamento altrui.
        Regola della casa: il numero di esemplari e l'immunità ad attacchi mentali, veleno e atmosfera.
    items:
      - key: buzzsaw-appendage
        name: { en: Buzzsaw Appendage, it: Arto a sega circolare }
        icon: circular-sawblade
        system: { damage: d8, form: melee, damageType: kinetic, save: dex }
        description:
          en: |-
            It throws sparks the length of a corridor.
            House rule: the target also makes a DEX save, or loses something that it holds.
          it: |-
            Sprizza scintille per tutto il corridoio.
            Regola della casa: il bersaglio fa anche un tiro salvezza su DES: se fallisce, perde qualcosa che ha in mano.
        effect:
          en: One thing in the victim's hands is cut in two, and is useless until repaired.
          it: Un oggetto che la vittima ha in mano viene tagliato in due, ed è inservibile finché non lo si ripara.

  - key: security-robot
    name: { en: Security Robot, it: Robot di sicurezza }
    icon: metal-golem-head
    system:
      hp: 8
      armor: 3
      abilities: { str: 12, dex: 8, wil: 6 }
      numberAppearing: 1d4
      machine: true
      immune: [mental, poison, atmosphere]
    description:
      en: A tall, plated figure with a humming baton and a recording of a friendly voice.
      it: Un'alta figura blindata, con un manganello che ronza e la registrazione di una voce cordiale.
    notes:
      en: |-
        It wants to see a badge, and never looks at the photograph. Anyone without one is shocked until they lie still, then dragged to a cell. It pursues at a walk, for as long as it takes.
        House rule: the number appearing, and its immunity to mental attacks, poison and atmosphere.
      it: |-
        Vuole vedere un tesserino, e non guarda mai la fotografia. Chi non ce l'ha prende scosse finché non sta fermo, poi finisce in cella. Insegue al passo, per tutto il tempo che serve.
        Regola della casa: il numero di esemplari e l'immunità ad attacchi mentali, veleno e atmosfera.
    items:
      - key: energy-baton
        name: { en: Energy Baton, it: Manganello a energia }
        icon: telescopic-baton
        system: { damage: d8, form: melee, damageType: energy, slots: 1, tags: [stun] }
        description:
          en: |-
            One touch locks every muscle.
            House rule: its shock stuns.
          it: |-
            Basta un tocco a bloccare ogni muscolo.
            Regola della casa: la sua scossa è stordente.

  - key: security-system
    name: { en: Security System, it: Sistema di sicurezza }
    icon: sentry-gun
    system:
      hp: 10
      armor: 0
      abilities: { str: 4, dex: 12, wil: 8 }
      numberAppearing: "1"
      machine: true
      immune: [mental, poison, atmosphere]
    description:
      en: Ceiling panels slide back, and small red dots settle on everyone's chest.
      it: Nel soffitto scorrono dei pannelli, e sul petto di ognuno si posa un puntino rosso.
    notes:
      en: |-
        It keeps one area clear of anything warm that is not on the staff list. It cannot move, and does not fire at its own console. Cutting the power stops it, along with the lights and the doors.
        House rule: the number appearing, and its immunity to mental attacks, poison and atmosphere.
      it: |-
        Tiene sgombra un'area da tutto ciò che è caldo e non figura tra il personale. Non può muoversi, e non spara verso la propria console. Togliere la corrente lo ferma, insieme alle luci e alle porte.
        Regola della casa: il numero di esemplari e l'immunità ad attacchi mentali, veleno e atmosfera.
    items:
      - key: automated-turrets
        name: { en: Automated Turrets, it: Torrette automatiche }
        icon: turret
        system: { damage: d6+d6, form: support, damageType: kinetic, tags: [blast, ai-controlled] }
        description:
          en: |-
            A pair of guns with overlapping arcs.
            House rule: their automatic fire counts as blast.
          it: |-
            Due armi dai campi di tiro incrociati.
            Regola della casa: il loro fuoco automatico conta come esplosione.

  - key: surveillance-robot
    name: { en: Surveillance Robot, it: Robot di sorveglianza }
    icon: mono-wheel-robot
    system:
      hp: 2
      armor: 0
      abilities: { str: 10, dex: 8, wil: 6 }
      numberAppearing: 1d2
      machine: true
      immune: [mental, poison, atmosphere]
    description:
      en: A lens on a stalk, balanced on one quiet wheel.
      it: Un obiettivo in cima a uno stelo, in equilibrio su una ruota silenziosa.
    notes:
      en: |-
        It wants a clear picture of every face. It trails intruders at a distance, calls the [security robots](denizens/security-robot), and flees when it is noticed. Its memory holds the last month of this corridor.
        House rule: the number appearing, and its immunity to mental attacks, poison and atmosphere.
      it: |-
        Vuole un'immagine nitida di ogni volto. Segue gli intrusi a distanza, chiama i [robot di sicurezza](denizens/security-robot) e scappa appena lo notano. Ha in memoria l'ultimo mese di questo corridoio.
        Regola della casa: il numero di esemplari e l'immunità ad attacchi mentali, veleno e atmosfera.
    items:
      - key: surveillance-camera
        name: { en: Surveillance Camera, it: Telecamera di sorveglianza }
        icon: cctv-camera
        system: { damage: "", form: special, damageType: energy, tags: [blast], save: dex }
        description:
          en: |-
            It pans, stops, and pans back.
            House rule: everyone in view makes a DEX save to duck out of the picture.
          it: |-
            Ruota, si ferma e torna indietro.
            Regola della casa: chiunque sia in vista fa un tiro salvezza su DES per uscire dall'inquadratura.
        effect:
          en: The victim's face is on file and the alarm sounds. Security arrives in 1d4 rounds.
          it: Il volto della vittima è schedato e scatta l'allarme. La sicurezza arriva in 1d4 round.
      - key: tamper-shock
        name: { en: Tamper Shock, it: Scossa antimanomissione }
        icon: electric
        system: { damage: d4, form: melee, damageType: energy }
        description:
          en: |-
            Its casing is live, as a small sticker explains.
            House rule: it has this d4 attack to fall back on.
          it: |-
            L'involucro è sotto tensione, come spiega un piccolo adesivo.
            Regola della casa: può ripiegare su questo attacco da d4.

  - key: worker-android
    name: { en: Worker Android, it: Androide operaio }
    icon: android-mask
    system:
      hp: 2
      armor: 1
      abilities: { str: 12, dex: 6, wil: 6 }
      numberAppearing: 2d4
      machine: true
      immune: [mental, poison, atmosphere]
    description:
      en: A blank faceplate, a serial number, and a pilot flame burning at one wrist.
      it: Una maschera liscia, un numero di serie e una fiammella accesa al polso.
    notes:
      en: |-
        It has a quota, and ignores anyone who does not slow the work. If one is hindered the whole shift turns round, welds the exits shut and closes in.
        House rule: the number appearing, and its immunity to mental attacks, poison and atmosphere.
      it: |-
        Ha una quota da rispettare, e ignora chi non rallenta il lavoro. Se uno viene ostacolato si volta tutta la squadra, che salda le uscite e si fa sotto.
        Regola della casa: il numero di esemplari e l'immunità ad attacchi mentali, veleno e atmosfera.
    items:
      - key: welding-torch
        name: { en: Welding Torch, it: Cannello da saldatura }
        icon: flamer
        system: { damage: d6, form: melee, damageType: energy, save: dex }
        description:
          en: |-
            A blue flame as long as a finger.
            House rule: its heat also calls for a DEX save, or the target catches fire.
          it: |-
            Una fiamma azzurra lunga un dito.
            Regola della casa: il calore impone anche un tiro salvezza su DES: chi fallisce prende fuoco.
        effect:
          en: "The victim's clothes are alight: d4 damage each round, until someone spends an action to put them out."
          it: "I vestiti della vittima bruciano: d4 danni a ogni round, finché qualcuno non spende un'azione per spegnerli."
