entries:
  - key: danger
    name: { en: 2. Danger, it: 2. Il pericolo }
    pages:
      - key: combat
        name: { en: Combat, it: Combattimento }
        en: |
          A round is 10 seconds, and your turn is **one move and one action**. The action may be a second move. Everyone says what they are doing before the dice fall.
          As the fight opens, make a [[/save dex]]. Those who pass go first, then the foes, then the rest. Getting away takes another, and somewhere safe to run to.
          | Range | Close | Near | Far |
          | On foot | 1.5 m | 15 m | 30 m |
          | Vehicles | 50 m | 150 m | 500 m |
          | Starships | In sight | 5,000 km | 15,000 km |
          House rule: the order holds for the whole fight. A move is 15 m, the near range, although the book's rules summary says 12 m.
          ## Attacking
          There is no roll to hit: roll the weapon's die for [damage](rules/danger/damage). **Damage dice are never added up.**
          | Attack | Roll |
          | Bare hands | d4 |
          | Several dice, such as 3d10 | All of them, keeping the highest |
          | Two weapons, or several attackers on one target | All of them, keeping the highest |
          | Impaired: through cover, tied up | d4, whatever the weapon |
          | Enhanced: a helpless target, a bold stunt | d12, whatever the weapon |
          | Blast | Once for each target. If nobody knows how many, the damage die says |
          House rule: a flat bonus adds after the highest die is kept. An enhanced weapon with several dice keeps them and adds the d12. Impaired and enhanced cancel out, and flat damage ignores both.
          House rule: weapons are kinetic, crushing or energy. An attack is enhanced against a creature vulnerable to its type, impaired against a resistant one, and harmless to an immune one.
          ## Detachments
          A mass of like fighters acts as one. Its attacks on individuals are enhanced and blast; theirs on it are impaired, unless they are blast. Critical damage breaks it, and 0 STR wipes it out.
          Foes may flee before that: see [morale](rules/referee/creatures).
        it: |
          Un round dura 10 secondi, e il tuo turno è **un movimento e un'azione**. L'azione può essere un secondo movimento. Tutti dicono che cosa fanno prima che cadano i dadi.
          Quando lo scontro si apre, fai un [[/save des]]. Agisce per primo chi lo supera, poi i nemici, poi gli altri. Per sganciarsi ne serve un altro, e un posto sicuro da raggiungere.
          | Portata | Vicino | Prossimo | Distante |
          | A piedi | 1,5 m | 15 m | 30 m |
          | Veicoli | 50 m | 150 m | 500 m |
          | Astronavi | A vista | 5.000 km | 15.000 km |
          Regola della casa: l'ordine vale per tutto lo scontro. Un movimento è di 15 m, la portata prossima, anche se il riepilogo delle regole del manuale dice 12 m.
          ## Attaccare
          Non si tira per colpire: il dado dell'arma dà subito il [danno](rules/danger/damage). **I dadi di danno non si sommano mai.**
          | Attacco | Tiro |
          | A mani nude | d4 |
          | Più dadi, come 3d10 | Tutti, e vale il più alto |
          | Due armi, o in più contro un bersaglio | Tutti, e vale il più alto |
          | Compromesso: oltre un riparo, da legati | d4, con qualunque arma |
          | Potenziato: un bersaglio inerme, una mossa ardita | d12, con qualunque arma |
          | Esplosione | Uno per bersaglio. Se non si sa quanti sono, lo dice il dado di danno |
          Regola della casa: un bonus fisso si aggiunge dopo aver scelto il dado più alto. Un'arma potenziata con più dadi li tiene e aggiunge il d12. Compromesso e potenziato si annullano, e il danno fisso li ignora.
          Regola della casa: le armi sono cinetiche, schiaccianti o a energia. L'attacco è potenziato contro una creatura vulnerabile al suo tipo, compromesso contro una resistente, innocuo contro una immune.
          ## Distaccamenti
          Una massa di combattenti uguali agisce come uno solo. Contro i singoli attacca potenziato e a esplosione; i singoli lo attaccano compromessi, se non usano esplosioni. Il danno critico lo manda in rotta, e a 0 FOR è annientato.
          I nemici possono scappare prima: vedi il [morale](rules/referee/creatures).

      - key: damage
        name: { en: Damage, it: Danno }
        en: |
          Take [armor](rules/spacers/equipment) off the roll, and what remains off HP.
          | That leaves you | Result |
          | Above 0 HP | A near thing, and no more |
          | At exactly 0 HP | A [scar](rules/danger/scars) |
          | Below 0 HP | The rest comes off STR. Make a [[/save str]] against the **new** score, or take critical damage |
          With 3 HP, 11 STR and 1 armor, a roll of 6 deals 5. Your HP is gone, your STR is 9, and you need a 9 or less.
          **Critical damage** puts you on the floor, able only to crawl. Someone must stabilise you within the hour, or you die.
          | At 0 | You are |
          | STR | Dead |
          | DEX | Paralysed |
          | WIL | Delirious |
          See [Conditions](rules/danger/conditions) for what these stop you doing.
          When a character dies, their player makes another or takes over an [assistant](rules/spacers/money), and is back in the scene at once.
          House rule: a creature's poison or crushing takes effect on a failed critical save. Direct loss of an ability passes armor and HP, and calls for no save.
        it: |
          Togli l'[armatura](rules/spacers/equipment) dal tiro, e quel che resta dai PF.
          | Se rimani | Risultato |
          | Sopra 0 PF | L'hai scampata, e basta |
          | A 0 PF esatti | Una [cicatrice](rules/danger/scars) |
          | Sotto 0 PF | Il resto scala dalla FOR. Fai un [[/save for]] sul **nuovo** punteggio, o subisci un danno critico |
          Con 3 PF, 11 FOR e 1 di armatura, un tiro di 6 infligge 5. I PF sono finiti, la FOR è a 9, e ti serve un 9 o meno.
          Il **danno critico** ti mette a terra, capace solo di trascinarti. Qualcuno deve stabilizzarti prima che passi un'ora, o muori.
          | A 0 | Sei |
          | FOR | Morto |
          | DES | Paralizzato |
          | VOL | Delirante |
          Vedi le [Condizioni](rules/danger/conditions) per sapere che cosa ti impediscono.
          Chi perde un personaggio ne fa un altro o passa a un [assistente](rules/spacers/money), e rientra subito in scena.
          Regola della casa: il veleno o la stretta di una creatura ha effetto se il tiro salvezza critico fallisce. La perdita diretta di una caratteristica scavalca armatura e PF, e non richiede tiri salvezza.

      - key: scars
        name: { en: Scars, it: Cicatrici }
        en: |
          A hit that takes a player character to **exactly 0 HP** leaves the [scar](tables/scars) numbered by its [damage](rules/danger/damage). "Try" means roll, and keep the result as your new maximum if it is higher.
          | Damage | Scar | At once | What may come of it |
          | 1 | Lasting Scar | A [mark](tables/scar-location) | Try 1d6 for HP |
          | 2 | Rattling Blow | Shaken | Try 1d6 for HP |
          | 3 | Walloped | Deprived until you rest some hours | Then add 1d6 to max HP |
          | 4 | Broken Limb | A [bone](tables/broken-limb-location) goes | Once mended, try 2d6 for HP |
          | 5 | Diseased | An infection | Once well, try 2d6 for HP |
          | 6 | Reorienting Head Wound | One [ability](tables/head-wound-ability) shifts | Try 3d6 for it |
          | 7 | Hamstrung | Hardly able to walk | Once healed, try 3d6 for DEX |
          | 8 | Deafened | No hearing without rare help | A passed WIL save adds 1d4 to max WIL |
          | 9 | Re-brained | Your mind is not what it was | Try 3d6 for WIL |
          | 10 | Sundered | An appendage is lost | A passed WIL save adds 1d6 to max WIL |
          | 11 | Mortal Wound | Deprived, down, and an hour from death | Once healed, 2d6 becomes your max HP, even if lower |
          | 12 | Doomed | Failing your next critical save kills you | If you pass it, try 3d6 for HP |
          House rule: the damage counts after armor, and above 12 is 12. A roll is compared with your maximum without implants. A higher maximum heals nothing by itself.
        it: |
          Un colpo che porta un personaggio giocante a **0 PF esatti** lascia la [cicatrice](tables/scars) con il numero del suo [danno](rules/danger/damage). «Tenta» vuol dire: tira, e se il risultato è più alto diventa il tuo nuovo massimo.
          | Danno | Cicatrice | Subito | Che cosa può venirne |
          | 1 | Cicatrice Duratura | Un [segno](tables/scar-location) | Tenta 1d6 per i PF |
          | 2 | Colpo sferzante | Frastornato | Tenta 1d6 per i PF |
          | 3 | Sbattuto | Deprivato fino a qualche ora di riposo | Poi aggiungi 1d6 ai PF massimi |
          | 4 | Arto spezzato | Cede un [osso](tables/broken-limb-location) | Una volta saldato, tenta 2d6 per i PF |
          | 5 | Malato | Un'infezione | Da guarito, tenta 2d6 per i PF |
          | 6 | Ferita alla Testa disorientante | Una [caratteristica](tables/head-wound-ability) cambia | Tenta 3d6 per quella |
          | 7 | Azzoppato | Cammini a stento | Da guarito, tenta 3d6 per la DES |
          | 8 | Assordato | Sordo, salvo cure rare | Un tiro salvezza su VOL riuscito aggiunge 1d4 alla VOL massima |
          | 9 | Traumatizzato | La tua mente non è più la stessa | Tenta 3d6 per la VOL |
          | 10 | Mutilato | Perdi un'appendice | Un tiro salvezza su VOL riuscito aggiunge 1d6 alla VOL massima |
          | 11 | Ferita mortale | Deprivato, a terra, a un'ora dalla morte | Da guarito, 2d6 diventano i tuoi PF massimi, anche se meno |
          | 12 | Condannato | Fallire il prossimo tiro salvezza critico ti uccide | Se lo superi, tenta 3d6 per i PF |
          Regola della casa: il danno conta dopo l'armatura, e oltre 12 vale 12. Il tiro si confronta con il massimo senza impianti. Un massimo più alto da solo non cura nulla.

      - key: rest
        name: { en: Rest and hardship, it: Riposo e stenti }
        en: |
          | Rest | Gives back |
          | A short break and some water | All HP, and spent WIL. Trouble may find you meanwhile |
          | A night somewhere safe | That, and the slots lost to fatigue |
          | A week in a medic's care | That, and STR, DEX and WIL |
          | A ship's [sickbay](modules/sickbay) | 1d6 STR an hour, and all of it in a day |
          A [first aid kit](equipment/first-aid-kit) or [Mending](talents/mending) is quicker still.
          House rule: a short rest is 10 minutes and a night 8 hours. Neither helps someone with [critical damage](rules/danger/damage) until they are stabilised. A healing kit has 3 uses, and also stabilises.
          ## Deprivation and fatigue
          Going without food, sleep or another bare need makes you **deprived**, and the deprived recover nothing. From the second day, each day adds a **fatigue**, which fills a [slot](rules/spacers/equipment).
          House rule: fatigue is never refused. If it does not fit, you drop something.
        it: |
          | Riposo | Restituisce |
          | Una breve sosta e un po' d'acqua | Tutti i PF, e la VOL spesa. Intanto i guai possono trovarti |
          | Una notte al sicuro | In più, gli spazi persi per la fatica |
          | Una settimana nelle mani di un medico | In più, FOR, DES e VOL |
          | L'[infermeria](modules/sickbay) di una nave | 1d6 FOR all'ora, e tutta in un giorno |
          Un [kit di pronto soccorso](equipment/first-aid-kit) o il [Risanamento](talents/mending) fanno ancora prima.
          Regola della casa: un riposo breve dura 10 minuti e una notte 8 ore. Nessuno dei due giova a chi ha un [danno critico](rules/danger/damage) finché non è stabilizzato. Un kit medico ha 3 usi, e stabilizza anche.
          ## Deprivazione e fatica
          Restare senza cibo, sonno o altro di indispensabile ti rende **deprivato**, e chi è deprivato non recupera nulla. Dal secondo giorno, ogni giorno aggiunge una **fatica**, che riempie uno [spazio](rules/spacers/equipment).
          Regola della casa: la fatica non si rifiuta mai. Se non ci sta, lasci qualcosa.

      - key: conditions
        name: { en: Conditions, it: Condizioni }
        en: |
          You cannot attack, use a [talent](rules/spacers/psionics) or work a [seat](rules/ships/crew-actions) while you are any of these:
          | Condition | Comes from |
          | Dead | 0 STR, or an hour of critical damage with no aid |
          | Critically damaged | A failed [critical save](rules/danger/damage) |
          | Paralysed | 0 DEX, or venom |
          | Delirious | 0 WIL |
          | Stunned | A failed save against a [stun](rules/spacers/equipment) weapon. It costs your next turn |
          | Shut down | Harm that stops a machine |
          If you try, the sheet says why you cannot and offers to do it anyway. The card is then marked, for the table to judge. The combat tracker marks a lost turn.
          ## Poison
          House rule: arachnid venom paralyses for 1d6 hours.
          House rule: a Chuvoid's poison kills in 10 minutes unless a healing kit, [Mending](talents/mending) or a [sickbay](modules/sickbay) treats it. The referee can overrule that death, as for critical damage.
        it: |
          Non puoi attaccare, usare un [talento](rules/spacers/psionics) né agire da un [posto](rules/ships/crew-actions) di bordo finché sei in una di queste condizioni:
          | Condizione | Causa |
          | Morto | 0 FOR, o un'ora di danno critico senza soccorso |
          | Danno critico | Un [tiro salvezza critico](rules/danger/damage) fallito |
          | Paralizzato | 0 DES, o un veleno |
          | Delirante | 0 VOL |
          | Stordito | Un tiro salvezza fallito contro un'arma [stordente](rules/spacers/equipment). Ti costa il prossimo turno |
          | Spento | Un danno che ferma una macchina |
          Se ci provi, la scheda spiega perché non puoi e propone di farlo comunque. Il messaggio lo segnala, e il tavolo giudica. L'ordine di combattimento indica il turno perso.
          ## Veleno
          Regola della casa: il veleno degli aracnidi paralizza per 1d6 ore.
          Regola della casa: il veleno di un Ciuvoide uccide in 10 minuti, se non lo si cura con un kit medico, con il [Risanamento](talents/mending) o in [infermeria](modules/sickbay). L'arbitro può revocare quella morte, come per il danno critico.

      - key: time
        name: { en: Time, it: Il tempo }
        en: |
          Days pass one at a time, in the same order whatever made them pass:
          - The meal.
          - [Deprivation](rules/danger/rest), and its fatigue.
          - Rest and healing.
          - [Costs](rules/spacers/money) and debts.
          - [Implants](rules/spacers/cybernetics) and [ships](rules/ships/vehicles).
          The result is shown first, and can be undone. Each person counts only the days that they lived through.
          House rule: living expenses include food, in port or aboard a ship with working [Life Support](modules/life-support). [Rations](equipment/rations) are eaten in the field, or by whoever cannot pay. A meal eaten by hand counts for its day. [Stasis Chambers](modules/cryogenic-stasis-chambers) stop meals and expenses for those in them.
          ## Moving the clock
          When something else moves the clock, such as a calendar, only timers shorter than a day follow at once. Whole days do nothing until the referee settles them, or chooses **Only set the date**, which moves every deadline along. A move of over 30 days asks before even the short timers follow.
          Turning the clock back freezes no timer and makes no day free: what was running keeps the time that it had left.
        it: |
          I giorni passano uno alla volta, sempre nello stesso ordine, qualunque cosa li faccia passare:
          - Il pasto.
          - La [deprivazione](rules/danger/rest), e la sua fatica.
          - Riposo e guarigione.
          - [Spese](rules/spacers/money) e debiti.
          - [Impianti](rules/spacers/cybernetics) e [navi](rules/ships/vehicles).
          Il risultato si vede in anteprima, e si può annullare. Per ognuno contano solo i giorni che ha vissuto.
          Regola della casa: le spese di mantenimento comprendono il cibo, in porto o a bordo di una nave con il [Supporto vitale](modules/life-support) in funzione. Le [razioni](equipment/rations) le mangia chi è sul campo, o chi non può pagare. Un pasto consumato dalla scheda vale per quel giorno. Le [Camere di stasi](modules/cryogenic-stasis-chambers) sospendono pasti e spese per chi le occupa.
          ## Spostare l'orologio
          Quando è qualcos'altro a spostare l'orologio, per esempio un calendario, lo seguono subito solo le durate inferiori a un giorno. I giorni interi non hanno effetto finché l'arbitro non li risolve, o sceglie **Imposta solo la data**, che sposta in avanti ogni scadenza. Uno spostamento di oltre 30 giorni chiede conferma anche per le durate brevi.
          Riportare indietro l'orologio non blocca nessuna durata e non regala giorni: ciò che era in corso conserva il tempo che gli restava.
