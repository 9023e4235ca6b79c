folder: people
type: creature
entries:
  - key: elite-soldier
    name: { en: Elite Soldier, it: Soldato d'élite }
    icon: mecha-mask
    system:
      hp: 6
      armor: 3
      abilities: { str: 14, dex: 14, wil: 12 }
      numberAppearing: 1d4
      credits: 120
    description:
      en: Matt armor with no insignia, and a visor that has already checked both exits.
      it: Un'armatura opaca senza mostrine, e una visiera che ha già controllato entrambe le uscite.
    notes:
      en: |-
        They came for one person or one object, and ignore whoever stays out of the way. One pins the crew down with bursts while the others flank. They leave nobody behind, alive or dead.
        House rule: the number appearing, the credits and the gear to loot.
      it: |-
        Sono qui per una sola persona o un solo oggetto, e ignorano chi non si mette in mezzo. Uno inchioda l'equipaggio a raffiche mentre gli altri lo aggirano. Non lasciano indietro nessuno, vivo o morto.
        Regola della casa: il numero di individui, i crediti e il bottino.
    items:
      - key: assault-rifle
        name: { en: Assault Rifle, it: Fucile d'assalto }
        icon: steyr-aug
        system: { damage: d6+d6, form: rifle, damageType: kinetic, slots: 2 }
        description:
          en: Short, black and cleaned twice a day.
          it: Corto, nero e pulito due volte al giorno.
      - key: burst-fire
        name: { en: Burst Fire, it: Fuoco a raffica }
        icon: bullets
        system: { damage: d6+d6, form: special, damageType: kinetic, tags: [blast], uses: { value: 2, max: 2 } }
        description:
          en: |-
            Half a magazine, emptied across a doorway.
            House rule: use it in place of the rifle to hit everyone in a small area. There is ammunition for two bursts.
          it: |-
            Mezzo caricatore svuotato da uno stipite all'altro.
            Regola della casa: usalo al posto del fucile per colpire chiunque si trovi in una piccola area. Le munizioni bastano per due raffiche.
      - copy: equipment/ir-nightvision-goggles
      - copy: equipment/first-aid-kit

  - key: hunter
    name: { en: Hunter, it: Cacciatore }
    icon: bowman
    system:
      hp: 5
      armor: 2
      abilities: { str: 12, dex: 14, wil: 10 }
      numberAppearing: 1d2
      credits: 60
    description:
      en: A lean figure in a cloak of mismatched hides, with a pulley bow and a string of teeth.
      it: Una figura asciutta in un mantello di pelli spaiate, con un arco a carrucole e una collana di denti.
    notes:
      en: |-
        Wants one particular trophy, and would happily use the crew as bait. Shoots from high cover, moves after every arrow, and slips away once anyone gets close.
        House rule: the number appearing, the credits and the gear to loot.
      it: |-
        Vuole un trofeo ben preciso, e userebbe volentieri l'equipaggio come esca. Tira da un riparo in alto, si sposta dopo ogni freccia e si dilegua appena qualcuno si avvicina.
        Regola della casa: il numero di individui, i crediti e il bottino.
    items:
      - key: compound-bow
        name: { en: Compound Bow, it: Arco composto }
        icon: high-shot
        system: { damage: d10, form: bow, damageType: kinetic, slots: 2 }
        description:
          en: Its pulleys drive an arrow through a cabin door.
          it: Le carrucole spingono la freccia attraverso la porta di una cabina.
      - key: accurate-shot
        name: { en: Accurate Shot, it: Tiro accurato }
        icon: archery-target
        system: { damage: d10, form: special, damageType: kinetic, tags: [enhanced] }
        description:
          en: |-
            A long breath out, and then the string.
            House rule: after a turn spent aiming, use this enhanced attack in place of the bow.
          it: |-
            Un lungo respiro, poi la corda.
            Regola della casa: dopo un turno passato a mirare, usa questo attacco potenziato al posto dell'arco.
      - copy: equipment/binoculars
      - copy: equipment/rations

  - key: interdimensional-explorer
    name: { en: Interdimensional Explorer, it: Esploratore interdimensionale }
    icon: teleport
    system:
      hp: 8
      armor: 0
      abilities: { str: 8, dex: 12, wil: 12 }
      numberAppearing: "1"
      credits: 30
    description:
      en: A traveller whose coat flaps in a wind that nobody else feels, and whose voice arrives just before the lips move.
      it: Un viaggiatore dal cappotto agitato da un vento che nessun altro sente. La voce arriva un attimo prima che le labbra si muovano.
    notes:
      en: |-
        Is looking for the way back to a universe almost like this one, and pays for star charts. Claims to have been at the funeral of one of the crew. In a fight, folds the most dangerous foe away and runs.
        House rule: the number appearing, the credits and the gear to loot.
      it: |-
        Cerca la via del ritorno a un universo quasi uguale a questo, e paga bene le carte stellari. Sostiene di essere stato al funerale di uno dell'equipaggio. In uno scontro fa sparire l'avversario più pericoloso e scappa.
        Regola della casa: il numero di individui, i crediti e il bottino.
    items:
      - key: dimensional-manipulator
        name: { en: Dimensional Manipulator, it: Manipolatore dimensionale }
        icon: portal
        system: { damage: "", form: special, damageType: energy, save: wil, inflicts: stunned }
        description:
          en: |-
            A ring of dials that folds a few metres of space like a napkin.
            House rule: the target makes a WIL save or loses its next turn.
          it: |-
            Un anello di quadranti che piega qualche metro di spazio come un tovagliolo.
            Regola della casa: il bersaglio supera un tiro salvezza su VOL o perde il prossimo turno.
        effect:
          en: The victim vanishes for a turn, and comes back up to 15 m away, where the explorer chooses.
          it: La vittima svanisce per un turno e ricompare entro 15 m, dove vuole l'esploratore.
      - key: survey-rod
        name: { en: Survey Rod, it: Asta da rilievo }
        icon: wizard-staff
        system: { damage: d4, form: melee, damageType: crushing, slots: 1 }
        description:
          en: |-
            It is marked in units that nobody here uses.
            House rule: it has this d4 attack to fall back on.
          it: |-
            È graduata in unità che qui nessuno usa.
            Regola della casa: può ripiegare su questo attacco da d4.
      - copy: equipment/universal-translator

  - key: mercenary
    name: { en: Mercenary, it: Mercenario }
    icon: skull-mask
    system:
      hp: 6
      armor: 3
      abilities: { str: 12, dex: 10, wil: 6 }
      numberAppearing: 1d6
      credits: 200
    description:
      en: Heavy armor from three different armies, with the last employer's badge painted over.
      it: Un'armatura pesante presa da tre eserciti diversi, con lo stemma dell'ultimo cliente coperto di vernice.
    notes:
      en: |-
        Wants to live until payday. Fights from cover, exactly as hard as the contract requires, and listens to a better offer even in the middle of a firefight.
        House rule: the number appearing, the credits and the gear to loot.
      it: |-
        Vuole arrivare vivo al giorno di paga. Combatte al riparo, non un colpo più di quanto chiede il contratto, e ascolta un'offerta migliore anche in piena sparatoria.
        Regola della casa: il numero di individui, i crediti e il bottino.
    items:
      - key: assault-rifle
        name: { en: Assault Rifle, it: Fucile d'assalto }
        icon: steyr-aug
        system: { damage: d6+d6, form: rifle, damageType: kinetic, slots: 2 }
        description:
          en: The stock is held on with tape. The rest is spotless.
          it: Il calcio sta su con il nastro adesivo. Il resto è impeccabile.
      - key: burst-fire
        name: { en: Burst Fire, it: Fuoco a raffica }
        icon: bullets
        system: { damage: d6+d6, form: special, damageType: kinetic, tags: [blast], uses: { value: 2, max: 2 } }
        description:
          en: |-
            Half a magazine, emptied across a doorway.
            House rule: use it in place of the rifle to hit everyone in a small area. There is ammunition for two bursts.
          it: |-
            Mezzo caricatore svuotato da uno stipite all'altro.
            Regola della casa: usalo al posto del fucile per colpire chiunque si trovi in una piccola area. Le munizioni bastano per due raffiche.
      - copy: equipment/personal-comms
      - copy: equipment/smokes

  - key: officer
    name: { en: Officer, it: Ufficiale }
    icon: captain-hat-profile
    system:
      hp: 4
      armor: 2
      abilities: { str: 12, dex: 10, wil: 14 }
      numberAppearing: "1"
      credits: 400
    description:
      en: A pressed uniform over a breastplate, and a voice that carries through bulkheads.
      it: Un'uniforme stirata sopra la corazza, e una voce che passa le paratie.
    notes:
      en: |-
        Wants a clean report and the promotion that follows. Demands surrender once, then sends in the [guards](denizens/guard) or [marines](denizens/marine) and fires from behind them. While the officer stands, roll their morale on the officer's WIL.
        House rule: the number appearing, the credits and the gear to loot.
      it: |-
        Vuole un rapporto senza macchie e la promozione che ne segue. Intima la resa una sola volta, poi manda avanti [guardie](denizens/guard) o [fanti di marina](denizens/marine) e spara da dietro. Finché resta in piedi, il loro morale si tira sulla sua VOL.
        Regola della casa: il numero di individui, i crediti e il bottino.
    items:
      - key: sidearm
        name: { en: Sidearm, it: Pistola d'ordinanza }
        icon: pistol-gun
        system: { damage: d8, form: pistol, damageType: kinetic, slots: 1, tags: [recoilless] }
        description:
          en: |-
            An academy prize for marksmanship, with the year engraved on the grip.
            House rule: it is so precise that it counts as recoilless.
          it: |-
            Un premio di tiro dell'accademia, con l'anno inciso sull'impugnatura.
            Regola della casa: è tanto precisa da contare come un'arma senza rinculo.
      - copy: equipment/personal-comms
      - copy: equipment/portable-computer

  - key: scientist
    name: { en: Scientist, it: Scienziato }
    icon: mad-scientist
    system:
      hp: 2
      armor: 0
      abilities: { str: 8, dex: 10, wil: 14 }
      numberAppearing: 1d4
      credits: 150
    description:
      en: A stained coat, three days without sleep, and a label maker that has been used on everything.
      it: Un camice macchiato, tre giorni senza dormire e un'etichettatrice che non ha risparmiato nulla.
    notes:
      en: |-
        Needs one more sample, and will not evacuate without it. Hides behind the equipment when shooting starts, and fights only for the data. Trades anything else for a ride.
        House rule: the number appearing, the credits and the gear to loot.
      it: |-
        Ha bisogno di un ultimo campione, e senza non se ne va. Ai primi spari si nasconde dietro gli strumenti, e si batte solo per i dati. Tutto il resto lo cede in cambio di un passaggio.
        Regola della casa: il numero di individui, i crediti e il bottino.
    items:
      - key: research-notes
        name: { en: Research Notes, it: Appunti di ricerca }
        icon: notebook
        system: { damage: "", form: special, damageType: mental, save: wil, inflicts: cowed }
        description:
          en: |-
            They include a page on your species, which the scientist reads aloud, starting with the arteries.
            House rule: the target makes a WIL save or is cowed.
          it: |-
            C'è anche una pagina sulla tua specie, che lo scienziato legge ad alta voce partendo dalle arterie.
            Regola della casa: il bersaglio supera un tiro salvezza su VOL o è soggiogato.
        effect:
          en: The scientist's attacks on the victim are enhanced for the rest of the fight.
          it: Gli attacchi dello scienziato contro la vittima sono potenziati per il resto dello scontro.
      - copy: equipment/laser-scalpel
      - copy: equipment/portable-analysis-kit

  - key: smuggler
    name: { en: Smuggler, it: Contrabbandiere }
    icon: spy
    system:
      hp: 4
      armor: 1
      abilities: { str: 10, dex: 10, wil: 12 }
      numberAppearing: 1d3
      credits: 500
    description:
      en: A ready smile, faultless papers, and a coat that hangs lower on one side.
      it: Un sorriso pronto, documenti impeccabili e un cappotto che pende da un lato.
    notes:
      en: |-
        Has a delivery that is already late. Tries a lie, then a bribe, then a shot from under the table, and always sits near the back door.
        House rule: the number appearing, the credits and the gear to loot.
      it: |-
        Ha una consegna già in ritardo. Prova con una bugia, poi con una mazzetta, poi con un colpo da sotto il tavolo, e si siede sempre vicino all'uscita sul retro.
        Regola della casa: il numero di individui, i crediti e il bottino.
    items:
      - key: smugglers-pistol
        name: { en: Smuggler's Pistol, it: Pistola da contrabbandiere }
        icon: luger
        system: { damage: d6, form: pistol, damageType: kinetic, slots: 1, tags: [hidden] }
        description:
          en: "Flat, ceramic and easy to conceal: it has been through customs forty times."
          it: "Piatta, di ceramica e facile da nascondere: ha passato la dogana quaranta volte."
      - copy: equipment/commercial-license
      - copy: equipment/secured-suitcase

  - key: space-abyss-explorer
    name: { en: Space Abyss Explorer, it: Esploratore dell'abisso spaziale }
    icon: diving-helmet
    system:
      hp: 8
      armor: 0
      abilities: { str: 8, dex: 12, wil: 12 }
      numberAppearing: 1d2
      credits: 20
    description:
      en: A frosted helmet, a thin patched suit, and a cut tether trailing behind. Every lamp makes them flinch.
      it: Un casco coperto di brina, una tuta sottile e rattoppata, un cavo reciso che striscia dietro. Ogni lampada lo fa trasalire.
    notes:
      en: |-
        Heard something in the gap between the stars, and needs a ship to go back and answer. Asks politely the first time. In a fight, puts out the lights and turns the probe on whoever gives the orders.
        House rule: the number appearing, the credits and the gear to loot.
      it: |-
        Ha sentito qualcosa nel vuoto tra le stelle, e gli serve una nave per tornare a rispondere. La prima volta la chiede con garbo. In uno scontro spegne le luci e punta la sonda su chi dà gli ordini.
        Regola della casa: il numero di individui, i crediti e il bottino.
    items:
      - key: abyssal-probe
        name: { en: Abyssal Probe, it: Sonda abissale }
        icon: vortex
        system: { damage: d8, form: rifle, damageType: energy, slots: 2, save: wil, inflicts: cowed }
        description:
          en: |-
            A sampling lance that gives back the cold it has collected.
            House rule: its abyssal energy also calls for a WIL save, or the target is cowed.
          it: |-
            Una lancia da prelievo che restituisce il gelo raccolto.
            Regola della casa: la sua energia abissale impone anche un tiro salvezza su VOL: chi fallisce è soggiogato.
        effect:
          en: The victim glimpses the abyss. The explorer's attacks on them are enhanced for the rest of the fight.
          it: La vittima intravede l'abisso. Gli attacchi dell'esploratore contro di lei sono potenziati per il resto dello scontro.
      - copy: equipment/vacuum-emergency-kit

  - key: space-explorer
    name: { en: Space Explorer, it: Esploratore spaziale }
    icon: hazmat-suit
    system:
      hp: 3
      armor: 2
      abilities: { str: 12, dex: 10, wil: 12 }
      numberAppearing: 1d4
      credits: 100
    description:
      en: A scuffed spacesuit hung with sample bags, with a mission patch for every world it has walked on.
      it: Una tuta spaziale graffiata e carica di sacchetti per campioni, con una toppa per ogni mondo calpestato.
    notes:
      en: |-
        Wants to be first, and to have it on record. Swaps maps gladly, but defends a claim with the cutter, going for suits and hoses so that rivals have to turn back.
        House rule: the number appearing, the credits and the gear to loot.
      it: |-
        Vuole arrivare per primo, e che resti agli atti. Scambia mappe volentieri, ma difende una scoperta con la taglierina, mirando a tute e tubi per costringere i rivali a tornare indietro.
        Regola della casa: il numero di individui, i crediti e il bottino.
    items:
      - key: laser-cutter
        name: { en: Laser Cutter, it: Taglierina laser }
        icon: laser-sparks
        system: { damage: d8, form: melee, damageType: energy, slots: 1, save: dex }
        description:
          en: |-
            Made for hull plate, and no slower on a sleeve.
            House rule: the target also makes a DEX save, or its suit is cut open.
          it: |-
            È fatta per le lamiere, e una manica non la rallenta.
            Regola della casa: il bersaglio fa anche un tiro salvezza su DES: se fallisce, la sua tuta si squarcia.
        effect:
          en: Whatever the victim wears is slit, and keeps no air in until it is patched.
          it: Ciò che la vittima indossa è squarciato, e non trattiene l'aria finché non viene rattoppato.
      - copy: equipment/hand-scanner
      - copy: equipment/chemical-light-stick

  - key: technician
    name: { en: Technician, it: Tecnico }
    icon: vr-headset
    system:
      hp: 2
      armor: 0
      abilities: { str: 8, dex: 10, wil: 12 }
      numberAppearing: 1d4
      credits: 80
    description:
      en: Overalls, a data visor, and a cable held in the teeth for want of a third hand.
      it: Tuta da lavoro, visore e un cavo stretto fra i denti, in mancanza di una terza mano.
    notes:
      en: |-
        Wants the shift to end, and warned everyone that this would happen. Knows every duct and door code. Attacks drones, robots and implants from behind a console, and surrenders to anyone who reaches it.
        House rule: the number appearing, the credits and the gear to loot.
      it: |-
        Vuole solo finire il turno, e aveva avvisato tutti che sarebbe andata così. Conosce ogni condotto e ogni codice. Attacca droni, robot e impianti da dietro una console, e si arrende a chiunque la raggiunga.
        Regola della casa: il numero di individui, i crediti e il bottino.
    items:
      - key: hacking-kit
        name: { en: Hacking Kit, it: Kit da hacker }
        icon: laptop
        system:
          {
            damage: "",
            form: special,
            damageType: energy,
            slots: 1,
            tags: [electronics-only],
            save: wil,
            inflicts: stunned,
          }
        description:
          en: |-
            A battered deck that still has the factory password for most things.
            House rule: a machine makes a WIL save or loses its next turn. Anyone with implants makes a STR save against critical damage.
          it: |-
            Un terminale malconcio che conosce la password di fabbrica di quasi tutto.
            Regola della casa: una macchina supera un tiro salvezza su VOL o perde il prossimo turno. Chi ha impianti fa un tiro salvezza su FOR contro il danno critico.
        effect:
          en: The machine freezes and restarts.
          it: La macchina si blocca e si riavvia.
      - key: spanner
        name: { en: Spanner, it: Chiave inglese }
        icon: monkey-wrench
        system: { damage: d4, form: melee, damageType: crushing, slots: 1 }
        description:
          en: |-
            For whatever has no password.
            House rule: it has this d4 attack to fall back on.
          it: |-
            Per tutto ciò che non ha una password.
            Regola della casa: può ripiegare su questo attacco da d4.
      - copy: equipment/toolkit
      - copy: equipment/duct-tape

  - key: thief
    name: { en: Thief, it: Ladro }
    icon: robber
    system:
      hp: 2
      armor: 0
      abilities: { str: 8, dex: 14, wil: 12 }
      numberAppearing: 1d3
      credits: 90
    description:
      en: Soft shoes, a borrowed work jacket, and hands that are never both in sight.
      it: Scarpe morbide, una giacca da lavoro presa in prestito e mani che non si vedono mai tutte e due.
    notes:
      en: |-
        Is after the smallest valuable thing that the crew carries. Strikes once from behind if cornered, then takes to the ducts. When caught, names the buyer before anyone asks.
        House rule: the number appearing, the credits and the gear to loot.
      it: |-
        Punta al più piccolo oggetto di valore che l'equipaggio ha con sé. Se non ha scampo colpisce una volta alle spalle, poi s'infila nei condotti. Se lo prendono, fa il nome del compratore prima che glielo chiedano.
        Regola della casa: il numero di individui, i crediti e il bottino.
    items:
      - key: lockpicks
        name: { en: Lockpicks, it: Grimaldelli }
        icon: lockpicks
        system: { damage: d6, form: melee, damageType: kinetic, slots: 1 }
        description:
          en: The longest is sharpened at both ends.
          it: Il più lungo è affilato alle due estremità.
      - key: precise-jab
        name: { en: Precise Jab, it: Stoccata precisa }
        icon: backstab
        system: { damage: d6, form: special, damageType: kinetic, tags: [enhanced] }
        description:
          en: |-
            Armor has seams, as a lock has pins.
            House rule: against someone who has not noticed the thief, use this enhanced attack in place of the lockpicks.
          it: |-
            Un'armatura ha giunture come una serratura ha perni.
            Regola della casa: contro chi non si è accorto del ladro, usa questo attacco potenziato al posto dei grimaldelli.
      - copy: equipment/grapnel-launcher-cable
      - copy: equipment/flashlight

  - key: pirate
    name: { en: Pirate, it: Pirata }
    icon: pirate-skull
    system:
      hp: 3
      armor: 1
      abilities: { str: 11, dex: 11, wil: 9 }
      numberAppearing: 1d6
      credits: 50
    description:
      en: A patched pressure jacket, somebody else's rings, and magnetic boots that clang on purpose.
      it: Una giacca pressurizzata piena di toppe, gli anelli di qualcun altro e stivali magnetici fatti risuonare apposta.
    notes:
      en: |-
        Is paid in shares, so wants the cargo whole and the passengers fit to ransom. Comes in shouting, fires once and closes with the blade. Runs for the [raider](denizens/pirate-raider) as soon as the prize looks expensive.
        House rule: this whole profile.
      it: |-
        È pagato a quote, quindi vuole la merce intatta e i passeggeri buoni per il riscatto. Entra urlando, spara un colpo e passa alla lama. Torna di corsa alla [nave](denizens/pirate-raider) appena la preda si rivela costosa.
        Regola della casa: l'intero profilo.
    items:
      - copy: equipment/projectile-pistol
      - copy: equipment/boarding-blade
      - copy: equipment/playing-cards

  - key: guard
    name: { en: Guard, it: Guardia }
    icon: police-officer-head
    system:
      hp: 3
      armor: 1
      abilities: { str: 10, dex: 10, wil: 10 }
      numberAppearing: 1d4
      credits: 25
    description:
      en: A padded vest, a name tag, and a hot drink going cold on the desk.
      it: Un giubbotto imbottito, un cartellino col nome e una bevanda che si fredda sul banco.
    notes:
      en: |-
        Wants a quiet shift. Asks for a pass, calls it in, and only then draws, stunning intruders to hold them for an [officer](denizens/officer). Is not paid enough to face a rifle.
        House rule: this whole profile.
      it: |-
        Vuole un turno tranquillo. Chiede il lasciapassare, avvisa la centrale e solo allora estrae l'arma, per stordire gli intrusi e consegnarli a un [ufficiale](denizens/officer). Per affrontare un fucile la paga non basta.
        Regola della casa: l'intero profilo.
    items:
      - copy: equipment/stun-baton
      - copy: equipment/projectile-pistol
      - copy: equipment/flashlight

  - key: marine
    name: { en: Marine, it: Fante di marina }
    icon: space-suit
    system:
      hp: 5
      armor: 2
      abilities: { str: 13, dex: 11, wil: 12 }
      numberAppearing: 1d6+1
      credits: 40
      immune: [atmosphere]
    description:
      en: A sealed assault suit with a number on the shoulder, and scorch marks from other people's airlocks.
      it: Una tuta d'assalto sigillata, con un numero sulla spalla e le bruciature dei portelli altrui.
    notes:
      en: |-
        Has orders to take the bridge and the reactor, in that order. Throws a grenade through each hatch and follows it in. Accepts any surrender, and falls back only when an [officer](denizens/officer) says so.
        House rule: this whole profile.
      it: |-
        Ha l'ordine di prendere il ponte di comando e poi il reattore. Lancia una granata oltre ogni portello ed entra subito dopo. Accetta qualsiasi resa, e ripiega solo se lo dice un [ufficiale](denizens/officer).
        Regola della casa: l'intero profilo.
    items:
      - copy: equipment/flechette-rifle
      - copy: equipment/boarding-blade
      - copy: equipment/stun-grenade
      - copy: equipment/vacuum-emergency-kit
