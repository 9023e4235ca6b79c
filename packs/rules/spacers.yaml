entries:
  - key: spacers
    name: { en: 1. Spacers, it: 1. Gli spaziali }
    pages:
      - key: contents
        name: { en: Start here, it: Per cominciare }
        en: |
          Plerion is space opera with few rules and short, dangerous fights. The referee describes, the players decide, and the dice come out only when something is at stake.
          - Facing a risk, roll a d20 **at or under** STR, DEX or WIL.
          - Attacks always hit. Damage, less armor, comes off HP and then off STR.
          - HP returns in minutes. STR takes a week.
          - You have ten slots, and filling the last one leaves you at 0 HP.
          ## Contents
          | Part | Pages |
          | Spacers | [Saves](rules/spacers/saves) · [Characters](rules/spacers/characters) · [Equipment](rules/spacers/equipment) · [Money and help](rules/spacers/money) · [Psionics](rules/spacers/psionics) · [Cybernetics](rules/spacers/cybernetics) · [Artifacts](rules/spacers/artifacts) · [Playing well](rules/spacers/playing) |
          | Danger | [Combat](rules/danger/combat) · [Damage](rules/danger/damage) · [Scars](rules/danger/scars) · [Rest and hardship](rules/danger/rest) · [Conditions](rules/danger/conditions) · [Time](rules/danger/time) |
          | Ships | [Vehicles and starships](rules/ships/vehicles) · [Ships under fire](rules/ships/under-fire) · [Crew actions](rules/ships/crew-actions) · [Modules](rules/ships/modules) · [Shipbuilding](rules/ships/shipbuilding) |
          | The galaxy | [The Five Galaxies](rules/galaxy/setting) · [Subsectors](rules/galaxy/subsectors) · [Star systems](rules/galaxy/systems) · [Travel](rules/galaxy/travel) · [Trade](rules/galaxy/trade) |
          | The referee | [Running the game](rules/referee/running) · [Creatures](rules/referee/creatures) · [Missions and sparks](rules/referee/missions) · [Conversions](rules/referee/conversions) · [Credits](rules/referee/credits) |
          House rule: a note like this one is a ruling of this system, made where the book is silent or can be read two ways. The referee may overrule it.
        it: |
          Plerion è space opera con poche regole e scontri brevi e pericolosi. L'arbitro descrive, i giocatori decidono, e i dadi escono solo quando c'è qualcosa in gioco.
          - Davanti a un rischio, con un d20 devi fare **al massimo** la tua FOR, DES o VOL.
          - Gli attacchi vanno sempre a segno. Il danno, tolta l'armatura, scala dai PF e poi dalla FOR.
          - I PF tornano in pochi minuti. Alla FOR serve una settimana.
          - Hai dieci spazi, e riempire l'ultimo ti lascia a 0 PF.
          ## Indice
          | Parte | Pagine |
          | Gli spaziali | [Tiri salvezza](rules/spacers/saves) · [Personaggi](rules/spacers/characters) · [Equipaggiamento](rules/spacers/equipment) · [Denaro e aiutanti](rules/spacers/money) · [Psionica](rules/spacers/psionics) · [Cibernetica](rules/spacers/cybernetics) · [Artefatti](rules/spacers/artifacts) · [Giocare bene](rules/spacers/playing) |
          | Il pericolo | [Combattimento](rules/danger/combat) · [Danno](rules/danger/damage) · [Cicatrici](rules/danger/scars) · [Riposo e stenti](rules/danger/rest) · [Condizioni](rules/danger/conditions) · [Il tempo](rules/danger/time) |
          | Le navi | [Veicoli e astronavi](rules/ships/vehicles) · [Navi sotto tiro](rules/ships/under-fire) · [Azioni dell'equipaggio](rules/ships/crew-actions) · [Moduli](rules/ships/modules) · [Costruire una nave](rules/ships/shipbuilding) |
          | La galassia | [Le Cinque Galassie](rules/galaxy/setting) · [Sottosettori](rules/galaxy/subsectors) · [Sistemi stellari](rules/galaxy/systems) · [Viaggi](rules/galaxy/travel) · [Commercio](rules/galaxy/trade) |
          | L'arbitro | [Condurre il gioco](rules/referee/running) · [Creature](rules/referee/creatures) · [Missioni e scintille](rules/referee/missions) · [Conversioni](rules/referee/conversions) · [Riconoscimenti](rules/referee/credits) |
          Regola della casa: una nota come questa è una decisione di questo sistema, presa dove il manuale tace o si presta a due letture. L'arbitro può ignorarla.

      - key: saves
        name: { en: Saves, it: Tiri salvezza }
        en: |
          When a choice could go badly, the referee names an ability and you roll a d20. You pass **at or under its current score**, so wounds make everything harder. Whatever the score, a 1 passes and a 20 fails.
          | Ability | When it comes down to | Roll |
          | Strength | Muscle, stamina, shaking off a toxin | [[/save str]] |
          | Dexterity | Speed, balance, staying unseen | [[/save dex]] |
          | Willpower | Nerve, force of personality, the powers of the mind | [[/save wil]] |
          A sound plan needs no save, and no save rescues a hopeless one.
          House rule: an **impaired** save takes the worse of two d20, and an **enhanced** one the better. In an **opposed** save the higher passing roll wins, and the defender must win outright.
        it: |
          Quando una scelta può finire male, l'arbitro indica una caratteristica e tu tiri un d20. Riesci se **non superi il suo punteggio attuale**, perciò le ferite rendono tutto più difficile. Qualunque sia il punteggio, l'1 riesce e il 20 fallisce.
          | Caratteristica | Quando è questione di | Tiro |
          | Forza | Muscoli, fiato, reggere a una tossina | [[/save for]] |
          | Destrezza | Prontezza, equilibrio, non farsi vedere | [[/save des]] |
          | Volontà | Sangue freddo, personalità, poteri della mente | [[/save vol]] |
          Un buon piano non richiede tiri, e nessun tiro salva un piano disperato.
          Regola della casa: un tiro salvezza **compromesso** tiene il peggiore di due d20, uno **potenziato** il migliore. In un tiro salvezza **contrapposto** vince il più alto tra quelli riusciti, e chi si difende deve vincere nettamente.

      - key: characters
        name: { en: Characters, it: Personaggi }
        en: |
          There are no classes or levels. You are what you carry and what you have lived through, and your numbers grow through [scars](rules/danger/scars).
          | In play | See |
          | Taking a risk | [Saves](rules/spacers/saves) |
          | Fighting | [Combat](rules/danger/combat), [Damage](rules/danger/damage) |
          | Slots and tags | [Equipment](rules/spacers/equipment) |
          | Recovering | [Rest and hardship](rules/danger/rest) |
          ## Making one
          **New spacer**, in the Actors list, rolls all of this at once.
          - **Abilities:** [[/r 3d6]] each for STR, DEX and WIL, in that order, with one swap allowed. WIL above 12 may awaken [psionics](rules/spacers/psionics).
          - **Hit Protection:** [[/r 1d6]] HP. It is your knack for not getting hurt, and not your health.
          - **Traits:** [species](tables/species), [talent](tables/talents), [background](tables/background), [homeworld](tables/homeworld), [clothing](tables/clothing), [virtue](tables/virtue), [vice](tables/vice) and [misfortune](tables/misfortune). Aliens add a [species ability](tables/species-abilities). Your background says what you know how to do.
          - **Name and age:** any name, or one from the tables, and [[/r 2d20+10]] years.
          - **Kit:** three days' [rations](equipment/rations), [comms](equipment/personal-comms), 3d6 × 100 credits, and a roll each for [armor](tables/starting-armor), [weapon](tables/starting-weapon), [tech](tables/starting-tech), [gear](tables/starting-gear) and [vehicle](tables/starting-vehicle).
          - **Ship:** the whole crew shares one [starship](tables/starting-starship).
          ## Archetypes
          For a ready-made role, take one of the 20 archetypes, such as the [Bounty Hunter](archetypes/bounty-hunter) or the [Smuggler](archetypes/smuggler), in place of the rolled gear.
          House rule: an archetype keeps the rolled credits, and grants its talents whatever the WIL. Everyone but Humans and Transhumans is an alien.
        it: |
          Non ci sono classi né livelli. Sei ciò che porti e ciò che hai passato, e i tuoi numeri crescono con le [cicatrici](rules/danger/scars).
          | In gioco | Vedi |
          | Correre un rischio | [Tiri salvezza](rules/spacers/saves) |
          | Combattere | [Combattimento](rules/danger/combat), [Danno](rules/danger/damage) |
          | Spazi e qualità | [Equipaggiamento](rules/spacers/equipment) |
          | Riprendersi | [Riposo e stenti](rules/danger/rest) |
          ## Crearne uno
          **Nuovo spaziale**, nell'elenco degli attori, tira tutto in una volta.
          - **Caratteristiche:** [[/r 3d6]] ciascuna per FOR, DES e VOL, in quest'ordine, con uno scambio concesso. Una VOL sopra 12 può risvegliare la [psionica](rules/spacers/psionics).
          - **Protezione dalle Ferite:** [[/r 1d6]] PF. Misurano quanto sai scansare i guai, non la tua salute.
          - **Tratti:** [specie](tables/species), [talento](tables/talents), [background](tables/background), [pianeta natale](tables/homeworld), [vestiario](tables/clothing), [virtù](tables/virtue), [vizio](tables/vice) e [sfortuna](tables/misfortune). Gli alieni aggiungono un'[abilità di specie](tables/species-abilities). Il background dice che cosa sai fare.
          - **Nome ed età:** un nome qualsiasi, o uno dalle tabelle, e [[/r 2d20+10]] anni.
          - **Dotazione:** tre giorni di [razioni](equipment/rations), un [comunicatore](equipment/personal-comms), 3d6 × 100 crediti, e un tiro ciascuno per [armatura](tables/starting-armor), [arma](tables/starting-weapon), [tecnologia](tables/starting-tech), [attrezzatura](tables/starting-gear) e [veicolo](tables/starting-vehicle).
          - **Nave:** tutto l'equipaggio condivide un'[astronave](tables/starting-starship).
          ## Archetipi
          Per un ruolo già pronto scegli uno dei 20 archetipi, come il [Cacciatore di taglie](archetypes/bounty-hunter) o il [Contrabbandiere](archetypes/smuggler), al posto della dotazione tirata.
          Regola della casa: l'archetipo lascia i crediti tirati, e concede i suoi talenti con qualunque VOL. Sono alieni tutti tranne Umani e Transumani.

      - key: equipment
        name: { en: Equipment, it: Equipaggiamento }
        en: |
          You have **ten slots**: two hands, two on the body and six in the pack. A thing takes one, a bulky thing two, and small things share. Implants and talents take none. An emptied pack will do to sleep in.
          **With every slot full, your HP is 0.** More than that goes on a [vehicle](rules/ships/vehicles) or an [assistant](rules/spacers/money).
          House rule: the HP is back as soon as a slot is free. A [backpack](equipment/backpack) adds 2 slots and a [pouch](equipment/pouch) 1, one of each. A fitted attachment takes no slot, a thrown grenade is used up, and arrows are counted by hand.
          ## Armor
          Armor comes off the [damage](rules/danger/damage) of every hit, and **never exceeds 3**. A [helmet](equipment/helmet) or [shield](equipment/shield) adds 1 while worn or held.
          House rule: of several suits, only the best worn one counts.
          ## Tags
          | Tag | Effect |
          | Blast | Everyone in the area takes a roll of their own |
          | Bulky | Two slots, and both hands |
          | Clumsy | [[/save str]], or the attack is impaired |
          | Enhanced | The attack is [enhanced](rules/danger/combat) |
          | Hidden | Escapes anything short of a proper search |
          | Recoilless | +1 damage on the next shot at that target, if you stay put |
          | Sealed | Keeps out vacuum, gas and weather |
          | Silent | Nobody outside the room notices |
          | Stun | The target loses a turn unless it passes a [[/save str]] |
          House rule: an [EMP grenade](equipment/emp-grenade) harms only machines and vehicles, and overloads [implants](rules/spacers/cybernetics). Weaponized armor mounts one weapon.
        it: |
          Hai **dieci spazi**: le due mani, due addosso e sei di zaino. Una cosa ne prende uno, una ingombrante due, e le minuzie stanno insieme. Impianti e talenti non ne prendono. In uno zaino vuoto si può anche dormire.
          **Con tutti gli spazi pieni, i tuoi PF sono 0.** Il resto va su un [veicolo](rules/ships/vehicles) o a un [assistente](rules/spacers/money).
          Regola della casa: i PF tornano appena si libera uno spazio. Uno [zaino](equipment/backpack) aggiunge 2 spazi e un [borsello](equipment/pouch) 1, uno per tipo. Un accessorio montato non prende spazio, una granata lanciata si consuma, e le frecce si contano a mano.
          ## Armatura
          L'armatura si toglie dal [danno](rules/danger/damage) di ogni colpo, e **non supera mai 3**. Un [casco](equipment/helmet) o uno [scudo](equipment/shield) dà +1 finché lo porti addosso o in mano.
          Regola della casa: tra più armature conta solo la migliore indossata.
          ## Qualità
          | Qualità | Effetto |
          | Esplosione | Chiunque sia nell'area subisce un tiro tutto suo |
          | Ingombrante | Due spazi, ed entrambe le mani |
          | Maldestro | [[/save for]], o l'attacco è compromesso |
          | Potenziato | L'attacco è [potenziato](rules/danger/combat) |
          | Nascosto | Sfugge a chi non perquisisce sul serio |
          | Senza rinculo | +1 al danno del colpo seguente su quel bersaglio, se resti fermo |
          | Sigillato | Tiene fuori vuoto, gas e intemperie |
          | Silenzioso | Fuori dalla stanza nessuno se ne accorge |
          | Stordente | Il bersaglio salta un turno se non supera un [[/save for]] |
          Regola della casa: una [granata EMP](equipment/emp-grenade) danneggia solo macchine e veicoli, e sovraccarica gli [impianti](rules/spacers/cybernetics). Un'armatura armata monta un'arma.

      - key: money
        name: { en: Money and help, it: Denaro e aiutanti }
        en: |
          Prices are in **credits**, each worth one of Cairn's copper pieces. A listed price is a starting point: what is scarce in a port costs more there. Crews earn by [missions](rules/referee/missions) and [trade](rules/galaxy/trade).
          | Lifestyle | Credits a month |
          | Poor | 400 |
          | Low | 1,000 |
          | Average | 1,200 |
          | Good | 1,500 |
          | High | 2,000 |
          | Rich | 5,000 |
          | Royal | 20,000 |
          House rule: a month is 30 days, charged by the day. Living expenses include food, except [in the field](rules/danger/time), where everyone eats one ration a day. Nobody runs up a debt.
          ## Assistants
          Hired help has 3d6 in each ability, 1d6 HP and a d6 weapon, and works for 1 to 3 credits a day or a cut of the takings. If your character dies, you can carry on as one.
          House rule: assistants roll no psionics, take no scars and pay no living expenses.
        it: |
          I prezzi sono in **crediti**, ognuno pari a una moneta di rame di Cairn. Il listino è un punto di partenza: ciò che in un porto scarseggia, lì costa di più. Si guadagna con le [missioni](rules/referee/missions) e il [commercio](rules/galaxy/trade).
          | Tenore di vita | Crediti al mese |
          | Povero | 400 |
          | Basso | 1.000 |
          | Medio | 1.200 |
          | Benestante | 1.500 |
          | Alto borghese | 2.000 |
          | Ricco | 5.000 |
          | Regale | 20.000 |
          Regola della casa: un mese è di 30 giorni, e si paga a giornata. Le spese di mantenimento comprendono il cibo, tranne che [sul campo](rules/danger/time), dove ognuno mangia una razione al giorno. Nessuno accumula debiti.
          ## Assistenti
          Chi assoldi ha 3d6 in ogni caratteristica, 1d6 PF e un'arma da d6, e lavora per una paga da 1 a 3 crediti al giorno o per una fetta del bottino. Se il tuo personaggio muore, puoi continuare con lui.
          Regola della casa: gli assistenti non tirano per la psionica, non subiscono cicatrici e non hanno spese di mantenimento.

      - key: psionics
        name: { en: Psionics, it: Psionica }
        en: |
          A new character with **WIL above 12** gets one [[/save wil]]. A pass gives a [talent](tables/psionic-talents) for every 3 WIL. There is no second chance, and no teacher can add another. Most peoples take psions in their stride; a few fear them.
          - Each use **spends WIL**, as the talent lists. Your saves use what is left.
          - Spent WIL comes back with a [short rest](rules/danger/rest), as HP does.
          - At 0 WIL you are delirious. Whatever WIL cannot pay comes off STR, with a [critical save](rules/danger/damage).
          - A brain [implant](rules/spacers/cybernetics) ends your psionics for good. Taking it out does not help.
          House rule: talents are all different, one for each full 3 WIL. A cost by time or distance rounds up, and half your base WIL rounds down. [Ergokinesis](talents/ergokinesis) and [Pyrokinesis](talents/pyrokinesis) attack for d6, blast. [Mending](talents/mending) treats one patient.
        it: |
          Un nuovo personaggio con **VOL sopra 12** ha diritto a un [[/save vol]]. Se riesce, ottiene un [talento](tables/psionic-talents) ogni 3 punti di VOL. Non c'è una seconda occasione, e nessun maestro può aggiungerne. Quasi ovunque gli psionici non fanno notizia; qualche popolo li teme.
          - Ogni uso **spende VOL**, quanta ne indica il talento. I tuoi tiri salvezza usano quella che resta.
          - La VOL spesa torna con un [riposo breve](rules/danger/rest), come i PF.
          - A 0 VOL deliri. Ciò che la VOL non copre scala dalla FOR, con un [tiro salvezza critico](rules/danger/damage).
          - Un [impianto](rules/spacers/cybernetics) cerebrale spegne per sempre la tua psionica. Toglierlo non serve.
          Regola della casa: i talenti sono tutti diversi, uno ogni 3 punti interi di VOL. Un costo a tempo o a distanza si arrotonda per eccesso, metà della VOL base per difetto. [Ergocinesi](talents/ergokinesis) e [Pirocinesi](talents/pyrokinesis) attaccano con d6, esplosione. Il [Risanamento](talents/mending) cura un solo paziente.

      - key: cybernetics
        name: { en: Cybernetics, it: Cibernetica }
        en: |
          Implants take no slot and work all the time, but they are machines inside you.
          | When | What happens |
          | One goes in | You need [[/r 1d6]] days in bed |
          | It is hacked, overloaded or caught in a magnetic field | [[/save str]], or [critical damage](rules/danger/damage) |
          | It misses a service | It malfunctions: no bonus, and that same save every 1d6 days until it is serviced or removed |
          A bonus, such as the +2 DEX of [Augmented Reflexes](cybernetics/augmented-reflexes), raises both the score and its maximum. [Prosthetic limbs](cybernetics/prosthetic-limb) count one by one.
          House rule: a service falls due every 180 days and costs 5% of the price; the referee can change both in the settings. Losing a bonus never takes a score below 1.
          House rule: the brain implants, which end [psionics](rules/spacers/psionics), are [Brain Augmentation](cybernetics/brain-augmentation), [Cortical Implant](cybernetics/cortical-implant), [Direct Neural Interface](cybernetics/direct-neural-interface), [Mindshield](cybernetics/mindshield), [Neural Datalink](cybernetics/neural-datalink) and [Spacesense](cybernetics/spacesense).
          House rule: a Mindshield stops every mental attack, even one that is not a psionic talent.
        it: |
          Gli impianti non prendono spazio e sono sempre attivi, ma restano macchine dentro di te.
          | Quando | Che cosa succede |
          | Ne installi uno | Ti servono [[/r 1d6]] giorni a letto |
          | Viene violato, sovraccaricato o preso in un campo magnetico | [[/save for]], o [danno critico](rules/danger/damage) |
          | Salta una revisione | Si guasta: niente bonus, e lo stesso tiro salvezza ogni 1d6 giorni finché non lo revisioni o lo togli |
          Un bonus, come il +2 DES dei [Riflessi aumentati](cybernetics/augmented-reflexes), alza sia il punteggio sia il suo massimo. Gli [arti artificiali](cybernetics/prosthetic-limb) contano uno per uno.
          Regola della casa: la revisione scade ogni 180 giorni e costa il 5% del prezzo; l'arbitro può cambiare entrambi nelle impostazioni. Perdere un bonus non porta mai un punteggio sotto 1.
          Regola della casa: gli impianti cerebrali, che spengono la [psionica](rules/spacers/psionics), sono [Aumento del cervello](cybernetics/brain-augmentation), [Impianto corticale](cybernetics/cortical-implant), [Interfaccia neurale diretta](cybernetics/direct-neural-interface), [Scudo mentale](cybernetics/mindshield), [Collegamento dati neurale](cybernetics/neural-datalink) e [Senso spaziale](cybernetics/spacesense).
          Regola della casa: uno Scudo mentale ferma ogni attacco mentale, anche se non è un talento psionico.

      - key: artifacts
        name: { en: Artifacts, it: Artefatti }
        en: |
          Dead civilisations left devices that nobody can build today. Each has its own terms. **Use**, on the sheet, checks them, rolls the save and counts the use.
          | Artifact | Offers | Needs | Works |
          | [Infinity Sphere](equipment/infinity-sphere) | Instant travel, anywhere | WIL 16, and a WIL save | Once in 30 days |
          | [Seer Eye](equipment/seer-eye) | [Clairvoyance](talents/clairvoyance) | A WIL save. Failing costs the eye | At will |
          | [Neutralizer](equipment/neutralizer) | The death of a biosphere | Nothing | Once |
          | [Precursor Remembrance](equipment/precursor-remembrance) | All the Precursors knew, and a way off this plane | WIL 17 | Once |
          House rule: what counts is your current WIL, and with too little nothing happens and nothing is spent. A failed save does spend the use. The Seer Eye's sight lasts 10 minutes and costs no WIL.
          To invent one, make a piece of gear and tick **Artifact** on its sheet.
        it: |
          Civiltà ormai morte hanno lasciato congegni che oggi nessuno sa costruire. Ognuno detta le sue condizioni. **Usa**, sulla scheda, le verifica, fa il tiro salvezza e conta l'uso.
          | Artefatto | Offre | Richiede | Funziona |
          | [Sfera dell'Infinito](equipment/infinity-sphere) | Un viaggio istantaneo, ovunque | VOL 16, e un tiro salvezza su VOL | Una volta in 30 giorni |
          | [Occhio Veggente](equipment/seer-eye) | La [Chiaroveggenza](talents/clairvoyance) | Un tiro salvezza su VOL. Fallirlo costa l'occhio | A volontà |
          | [Neutralizzatore](equipment/neutralizer) | La morte di una biosfera | Nulla | Una volta |
          | [Memento dei Precursori](equipment/precursor-remembrance) | Tutto il sapere dei Precursori, e l'addio a questo piano | VOL 17 | Una volta |
          Regola della casa: conta la VOL attuale, e se non basta non succede e non si spende nulla. Un tiro salvezza fallito invece spende l'uso. La vista dell'Occhio Veggente dura 10 minuti e non costa VOL.
          Per inventarne uno, crea un'attrezzatura e spunta **Artefatto** sulla sua scheda.

      - key: playing
        name: { en: Playing well, it: Giocare bene }
        en: |
          With a handful of HP, a fair fight is a bad bet. Crews that last do most of their work before any die is rolled.
          - **Ask.** Information is free, and the referee's answers are true. A detail of the room is often worth more than anything on your sheet.
          - **Look first.** Scout, read up, buy someone a drink. Then rig the odds, and know the way out.
          - **Talk.** Whoever is pointing a gun at you wants something, and it is seldom a firefight.
          - **Use your own wits**, along with your gear and your contacts. Any way through that works is the right one.
          - **Move as a crew.** Agree on what you are after, and on what nobody at the table wants in the game.
          - **Want something.** Nobody owes you a name or a fortune. Pick a goal, and take the next small step.
        it: |
          Con una manciata di PF, uno scontro alla pari è una pessima scommessa. Gli equipaggi che durano fanno quasi tutto il lavoro prima che si tiri un dado.
          - **Chiedi.** Le informazioni sono gratis, e l'arbitro risponde il vero. Un particolare della stanza spesso vale più di tutta la tua scheda.
          - **Prima guarda.** Perlustra, documentati, offri da bere. Poi trucca la partita, e tieni d'occhio l'uscita.
          - **Parla.** Chi ti punta addosso un'arma vuole qualcosa, e di rado è una sparatoria.
          - **Usa la tua testa**, oltre all'attrezzatura e alle conoscenze. Ogni strada che funziona è quella giusta.
          - **Muovetevi da equipaggio.** Decidete insieme che cosa cercate, e che cosa nessuno al tavolo vuole in gioco.
          - **Desidera qualcosa.** Nessuno ti deve un nome o una fortuna. Scegli una meta, e fai il prossimo piccolo passo.
