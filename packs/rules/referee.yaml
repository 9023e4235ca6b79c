entries:
  - key: referee
    name: { en: 5. The referee, it: 5. L'arbitro }
    pages:
      - key: running
        name: { en: Running the game, it: Condurre il gioco }
        en: |
          You are on nobody's side. Set up a situation, say what is there, and find out with the players what comes of it.
          - **Tell them plenty.** A choice means something only if its risks can be seen. Never charge a roll for what a character would notice, and never lie.
          - **Rule from the fiction.** A good idea works, an impossible one does not, and a [save](rules/spacers/saves) settles what lies between. No armor helps someone with a gun to their temple.
          - **Let danger show.** Scorch marks come before the turret. A death should be one that the player saw coming, and a trap a puzzle in full view.
          - **Prepare situations.** Roll on the [tables](rules/referee/missions), take what surprises you, and leave the ending open.
          - **Give everyone a stake.** The people whom the crew meet have aims, long memories and no wish to be shot. What the crew does should still show when they come back.
          - **Break a stall with a fork.** "The airlock or the bridge?" gets an answer where "What now?" does not.
          - **Make the pay a story.** A reward is big, belongs to its mission, and waits somewhere strange behind something frightening. An [artifact](rules/spacers/artifacts) is a tool, and no substitute for pay.
          - **Let them grow by doing.** Listen for what each player wants, then put a mentor or a personal errand within reach.
          ## The die of fate
          When nothing but luck can answer a question, roll the [die of fate](tables/die-of-fate). On 4 to 6 things go the crew's way, and on 1 to 3 they do not.
        it: |
          Non stai dalla parte di nessuno. Prepara una situazione, di' che cosa c'è, e scopri con i giocatori che cosa ne viene.
          - **Racconta molto.** Una scelta conta solo se se ne vedono i rischi. Non far pagare un tiro per ciò che un personaggio noterebbe, e non mentire mai.
          - **Decidi in base alla storia.** Una buona idea funziona, una impossibile no, e un [tiro salvezza](rules/spacers/saves) risolve ciò che sta in mezzo. Nessuna armatura aiuta chi ha una pistola alla tempia.
          - **Fai vedere il pericolo.** Le bruciature vengono prima della torretta. Una morte dev'essere di quelle che il giocatore ha visto arrivare, e una trappola un rompicapo sotto gli occhi di tutti.
          - **Prepara situazioni.** Tira sulle [tabelle](rules/referee/missions), tieni ciò che ti sorprende e lascia aperto il finale.
          - **Dai a ognuno qualcosa da perdere.** La gente che l'equipaggio incontra ha scopi, buona memoria e nessuna voglia di farsi sparare. Ciò che l'equipaggio fa deve vedersi ancora al suo ritorno.
          - **Sciogli gli stalli con un bivio.** «Il portello o la plancia?» ottiene la risposta che «E adesso?» non ottiene.
          - **Fai della paga una storia.** Una ricompensa è grossa, appartiene alla sua missione e aspetta in un posto strano, dietro qualcosa che fa paura. Un [artefatto](rules/spacers/artifacts) è uno strumento, e non sostituisce la paga.
          - **Falli crescere sul campo.** Ascolta che cosa vuole ogni giocatore, poi mettigli a portata un maestro o una faccenda personale.
          ## Il dado del Fato
          Quando a una domanda può rispondere solo la sorte, tira il [dado del Fato](tables/die-of-fate). Da 4 a 6 le cose girano bene per l'equipaggio, da 1 a 3 no.

      - key: creatures
        name: { en: Creatures, it: Creature }
        en: |
          Creatures [fight](rules/danger/combat) and take [damage](rules/danger/damage) as characters do. The referee's Bestiary compendium has twelve.
          ## Reactions
          If it is not plain how they take the crew, roll a [reaction](tables/reactions).
          | 2d6 | 2 | 3-5 | 6-8 | 9-11 | 12 |
          | They are | Hostile | Wary | Curious | Kind | Helpful |
          ## Morale
          Foes run unless they pass a [[/save wil]]: at their first casualty, and again when half are down. A leader may roll for them all. One that is alone rolls at 0 HP. Player characters never do.
          House rule: the dead, the critically damaged and routed detachments are casualties. A first casualty that also makes half calls for one save.
          ## Making one
          Start from 3 HP, no armor, scores of 10 and a d6 attack, and change only what stands out.
          | If it is | Give it |
          | Hard to hit | 6 HP, or 10 and more for a real menace. High HP makes for long fights |
          | Hard to hurt | Armor, up to 3 |
          | Strong, quick or strong-willed | 14 in that score, or 18 for a legend |
          | Feeble in some way | 6 in that score, or 3 at worst |
          | Deadly | A bigger die, up to d12; blast; or something nasty on critical damage |
          Then add one thing to see, one way of behaving and one thing it wants. Those are what the players will remember.
        it: |
          Le creature [combattono](rules/danger/combat) e subiscono [danni](rules/danger/damage) come i personaggi. Il compendio Bestiario, riservato all'arbitro, ne ha dodici.
          ## Reazioni
          Se non è chiaro come prendono l'equipaggio, tira una [reazione](tables/reactions).
          | 2d6 | 2 | 3-5 | 6-8 | 9-11 | 12 |
          | Si mostra | Ostile | Prudente | Curioso | Gentile | Disponibile |
          ## Morale
          I nemici scappano se non superano un [[/save vol]]: al primo caduto, e ancora quando ne è a terra la metà. Un capo può tirare per tutti. Chi è solo tira a 0 PF. I personaggi giocanti non tirano mai.
          Regola della casa: sono caduti i morti, chi ha un danno critico e i distaccamenti in rotta. Un primo caduto che fa anche la metà richiede un solo tiro salvezza.
          ## Crearne una
          Parti da 3 PF, niente armatura, punteggi a 10 e un attacco da d6, e cambia solo ciò che spicca.
          | Se è | Dalle |
          | Difficile da colpire | 6 PF, o 10 e più per un vero flagello. Molti PF allungano gli scontri |
          | Difficile da ferire | Armatura, fino a 3 |
          | Forte, svelta o risoluta | 14 in quel punteggio, o 18 per una leggenda |
          | Scarsa in qualcosa | 6 in quel punteggio, o 3 nel caso peggiore |
          | Letale | Un dado più grande, fino a d12; l'esplosione; o qualcosa di brutto sul danno critico |
          Poi aggiungi una cosa da vedere, un modo di fare e un desiderio. È questo che resterà in mente ai giocatori.

      - key: missions
        name: { en: Missions and sparks, it: Missioni e scintille }
        en: |
          Six rolls make the bones of a job. **Oracles** rolls them together, and lets you reroll any one.
          | Roll | To learn |
          | [Who](tables/mission-who) | The patron |
          | [What](tables/mission-what) | The task |
          | [Why](tables/mission-why) | The crew's reason to care |
          | [Where](tables/mission-where) | The place |
          | [How](tables/mission-how) | The way that it reaches them |
          | [Obstacle](tables/mission-obstacle) | What goes wrong |
          Tie the result to a world in your [subsector](rules/galaxy/subsectors) and to someone whom the crew already knows, then decide on the [reward](rules/referee/running).
          ## Sparks
          When you are stuck for a face, a place or a twist, roll an [adjective](tables/spark-1-one) and a [noun](tables/spark-1-two), and go with the first thing that the pair brings to mind. There are eight such pairs of tables.
        it: |
          Sei tiri danno l'ossatura di un incarico. Gli **Oracoli** li tirano insieme, e lasciano ripetere ogni tiro.
          | Tiro | Per sapere |
          | [Chi](tables/mission-who) | Il committente |
          | [Cosa](tables/mission-what) | Il compito |
          | [Perché](tables/mission-why) | Il motivo per cui all'equipaggio importa |
          | [Dove](tables/mission-where) | Il luogo |
          | [Come](tables/mission-how) | La via per cui li raggiunge |
          | [Ostacolo](tables/mission-obstacle) | Che cosa va storto |
          Lega il risultato a un mondo del tuo [sottosettore](rules/galaxy/subsectors) e a qualcuno che l'equipaggio conosce già, poi stabilisci la [ricompensa](rules/referee/running).
          ## Scintille
          Quando ti manca una faccia, un luogo o una svolta, tira un [aggettivo](tables/spark-1-one) e un [nome](tables/spark-1-two), e prendi la prima cosa che la coppia ti fa venire in mente. Le coppie di tabelle sono otto.

      - key: conversions
        name: { en: Conversions, it: Conversioni }
        en: |
          Carry over the idea, and give it the nearest Plerion weapon. Skills become things that it can plausibly do. See also [Creatures](rules/referee/creatures).
          ## Traveller and Cepheus
          | Plerion | From |
          | STR | Strength + Endurance |
          | DEX | Dexterity × 2 |
          | WIL | Intelligence + Social Standing |
          | HP | Half of Endurance |
          | Armor 1, 2, 3 | Jack, cloth, battle dress |
          House rule: HP rounds up, and a score above 18 is left for you to judge.
          ## Old-school games
          Give 1 HP for each hit die, and at least 4 to a humanoid. Morale is a guide to WIL. Keep the damage dice, with d6 as the least for a weapon.
          House rule: ascending AC 12, 14 and 16, or descending 7, 5 and 3, become armor 1, 2 and 3.
          ## Mothership and the rest
          Take the plain creature, and set a score to 15 or 5 where it is notably strong or weak, deft or clumsy, brave or cowardly.
        it: |
          Porta con te l'idea, e dalle l'arma di Plerion più simile. Le abilità diventano cose che può plausibilmente fare. Vedi anche [Creature](rules/referee/creatures).
          ## Traveller e Cepheus
          | Plerion | Da |
          | FOR | Forza + Resistenza |
          | DES | Destrezza × 2 |
          | VOL | Intelligenza + Posizione Sociale |
          | PF | Metà della Resistenza |
          | Armatura 1, 2, 3 | Giacca, tessuto, tuta da battaglia |
          Regola della casa: i PF si arrotondano per eccesso, e un punteggio sopra 18 è lasciato al tuo giudizio.
          ## Giochi della vecchia scuola
          Conta 1 PF a dado vita, e non meno di 4 per un umanoide. Il morale fa da guida per la VOL. Tieni i dadi di danno, con il d6 come minimo per un'arma.
          Regola della casa: CA ascendente 12, 14 e 16, o discendente 7, 5 e 3, diventa armatura 1, 2 e 3.
          ## Mothership e gli altri
          Prendi la creatura di base, e porta un punteggio a 15 o a 5 dove è particolarmente forte o debole, agile o goffa, audace o vile.

      - key: credits
        name: { en: Credits, it: Riconoscimenti }
        en: |
          This is an unofficial summary of **Plerion** 1.0.3, by Roberto Bisceglie. The game derives from **Cairn**, by Yochai Gal, and **Spacer**, by Paul Umbers. Its advice on Mothership draws on **Meteor**, by David Lombardo.
          Plerion, Cairn and Meteor are licensed under CC BY-SA 4.0, and Spacer under CC BY 4.0. This summary is under CC BY-SA 4.0: creativecommons.org/licenses/by-sa/4.0.
          The frontier tables and the people, robots and beasts come from Bisceglie's **Solo Starfarer** and **More Celestial Names** (CC BY-SA 4.0), and through the first from **Any Planet is Earth**, by Jim Parkin (CC BY), and **Ironsworn**, by Shawn Tomkin (CC BY 4.0).
          The numbers are the book's, except in the house rules. The words, in both languages, are model-written, and no native speaker has reviewed them.
          Back to the [contents](rules/spacers/contents).
        it: |
          Questo è un riassunto non ufficiale di **Plerion** 1.0.3, di Roberto Bisceglie. Il gioco nasce da **Cairn**, di Yochai Gal, e da **Spacer**, di Paul Umbers. I suoi consigli su Mothership riprendono **Meteor**, di David Lombardo.
          Plerion, Cairn e Meteor hanno licenza CC BY-SA 4.0, Spacer CC BY 4.0. Questo riassunto ha licenza CC BY-SA 4.0: creativecommons.org/licenses/by-sa/4.0.
          Le tabelle della frontiera, le persone, i robot e le bestie vengono da **Spaziale Solitario** e **More Celestial Names**, di Bisceglie (CC BY-SA 4.0), e tramite il primo da **Any Planet is Earth**, di Jim Parkin (CC BY), e da **Ironsworn**, di Shawn Tomkin (CC BY 4.0).
          I numeri sono quelli del manuale, tranne che nelle note della casa. I testi, in entrambe le lingue, sono scritti da un modello, e nessun madrelingua li ha rivisti.
          Torna all'[indice](rules/spacers/contents).
