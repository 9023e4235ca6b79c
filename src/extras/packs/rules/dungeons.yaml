entries:
  - key: dungeons
    name: { en: World of Dungeons, it: World of Dungeons }
    pages:
      - key: dungeon-rolls
        name: { en: Rolls and Harm, it: Tiri e danni }
        en: |
          When you try something risky, the referee first says what could go wrong. If you go ahead, roll **2d6 and add an attribute**.
          | Total | Outcome |
          | 6 or less | You fail, and the risk comes true |
          | 7-9 | You do it, with a compromise, a cost or some harm |
          | 10-11 | You do it cleanly |
          | 12 or more | You do it, and gain something more |
          With a **skill** that applies you cannot fail: 6 or less succeeds, at a higher price than 7-9.
          ## Damage and rest
          Add up a weapon's dice and bonuses, take off the target's armor, and the rest comes off HP. A light weapon in your other hand lets you roll the die again, once an attack.
          Your HP are the sum of your **hit dice**: a d6, and one more for each point of CON. When you rest, eat a day's rations and drink from your waterskin, roll them again. Help from someone with Heal adds a die.
          House rule: a rest never lowers HP, and what happens at 0 HP is for the referee to say. A reroll of damage stands, even if it is worse.
          ## Source
          World of Dungeons is John Harper's game. These mechanics follow a Czech version of it, and the words are ours.
        it: |
          Quando tenti qualcosa di rischioso, l'arbitro dice prima che cosa può andare storto. Se vai avanti, tira **2d6 e somma un attributo**.
          | Totale | Esito |
          | 6 o meno | Fallisci, e il rischio si avvera |
          | 7-9 | Ce la fai, con un compromesso, un costo o un danno |
          | 10-11 | Ce la fai senza intoppi |
          | 12 o più | Ce la fai, e ottieni qualcosa in più |
          Con un'**abilità** pertinente non puoi fallire: 6 o meno riesce, a un prezzo più alto che con 7-9.
          ## Danno e riposo
          Somma i dadi e i bonus dell'arma, togli l'armatura del bersaglio, e il resto si sottrae ai PF. Un'arma leggera nell'altra mano ti fa tirare di nuovo il dado, una volta per attacco.
          I tuoi PF sono la somma dei **dadi vita**: un d6, più uno per ogni punto di COS. Quando riposi, mangi le razioni di un giorno e bevi dal tuo otre, tirali di nuovo. L'aiuto di chi sa Guarire aggiunge un dado.
          Regola della casa: un riposo non abbassa mai i PF, e che cosa accade a 0 PF lo dice l'arbitro. Un danno tirato di nuovo vale anche se è peggiore.
          ## Fonte
          World of Dungeons è un gioco di John Harper. Queste meccaniche ne seguono una versione ceca, e le parole sono nostre.

      - key: dungeon-adventurers
        name: { en: Adventurers, it: Avventurieri }
        en: |
          Roll 2d6 for each of STR, DEX, CON, INT, WIS and CHA: 6 or less gives 0, 7-9 gives +1, 10-11 gives +2 and 12 gives +3. Pick a class, one more skill and two special abilities. You have 60 silver to spend.
          | Class | Skills | Special abilities |
          | Fighter | Athletics | Skirmish, Slay, Tough, Hardy |
          | Thief | Stealth | Backstab, Lucky, Reflexes, Tinker |
          | Cleric | Decipher, Heal | Bless, Cure, Turn, Vision |
          | Wizard | Lore | Summon, and one of Cantrips, Command, Ritual |
          | Ranger | Survival | Pet, Scout, Volley, Wild |
          A class of your own has any two skills and any two special abilities. The sheet says what each one does.
          House rule: the Czech version names only the six skills above, and only CON among the attributes. Awareness, Deception, Leadership and the other attributes' names are added here.
          ## Levels
          Each silver coin won on an adventure is **1 XP**. The referee may add from 10 XP for an easy foe or task to 200 or more for a very hard one.
          | Level | XP | One more |
          | 2 | 1,000 | Hit die |
          | 3 | 3,000 | Skill, special ability |
          | 4 | 6,000 | Hit die, attribute point |
          | 5 | 10,000 | Special ability |
          | 6 | 15,000 | Hit die, skill |
          | 7 | 21,000 | Attribute point, special ability |
          | 8 | 28,000 | Hit die |
          | 9 | 36,000 | Skill, special ability |
          | 10 | 45,000 | Hit die, attribute point |
          No attribute goes above +3.
          House rule: later special abilities may be of any class, and a new hit die counts from the next rest.
        it: |
          Tira 2d6 per ciascuno tra FOR, DES, COS, INT, SAG e CAR: 6 o meno dà 0, 7-9 dà +1, 10-11 dà +2 e 12 dà +3. Scegli una classe, un'altra abilità e due capacità speciali. Hai 60 monete d'argento da spendere.
          | Classe | Abilità | Capacità speciali |
          | Guerriero | Atletica | Schermaglia, Sterminio, Coriaceo, Robusto |
          | Ladro | Furtività | A tradimento, Fortunato, Riflessi, Mano lesta |
          | Chierico | Decifrare, Guarire | Benedire, Curare, Scacciare, Visione |
          | Mago | Sapere | Evocare, e una tra Trucchetti, Comandare, Rituale |
          | Ramingo | Sopravvivere | Compagno animale, Esploratore, Tiratore, Selvatico |
          Una classe su misura ha due abilità e due capacità speciali a scelta. La scheda dice che cosa fa ciascuna.
          Regola della casa: la versione ceca nomina solo le sei abilità qui sopra, e tra gli attributi solo la COS. Attenzione, Inganno, Comando e i nomi degli altri attributi sono aggiunti qui.
          ## Livelli
          Ogni moneta d'argento ottenuta in un'avventura vale **1 PE**. L'arbitro può aggiungere da 10 PE per un nemico o un compito facile a 200 o più per uno molto difficile.
          | Livello | PE | Uno in più |
          | 2 | 1.000 | Dado vita |
          | 3 | 3.000 | Abilità, capacità speciale |
          | 4 | 6.000 | Dado vita, punto di attributo |
          | 5 | 10.000 | Capacità speciale |
          | 6 | 15.000 | Dado vita, abilità |
          | 7 | 21.000 | Punto di attributo, capacità speciale |
          | 8 | 28.000 | Dado vita |
          | 9 | 36.000 | Abilità, capacità speciale |
          | 10 | 45.000 | Dado vita, punto di attributo |
          Nessun attributo supera +3.
          Regola della casa: le capacità speciali successive possono essere di ogni classe, e un nuovo dado vita conta dal riposo seguente.

      - key: dungeon-magic
        name: { en: Magic, it: Magia }
        en: |
          Most magic is done by **spirits**. Each has a name, a shape and two domains, and a wizard begins knowing two. To summon one, you need one of these:
          - An unbroken hour of ritual.
          - A vial of [quicksilver](dungeon-gear/quicksilver), which brings it for 10 seconds. Drink more vials than your level, and you roll CON to resist the harm.
          - The thing that it is bound in.
          It does **one deed** within its domains. Choose your words with care, for spirits are fickle and often cruel.
          A magical attack does **2d6 + level**, or 3d6 + level if it is just right for the occasion.
          House rule: vials are counted by the day, and the spirit goes once its deed is done. The ready-made spirits and foes are ours.
        it: |
          Quasi tutta la magia è opera degli **spiriti**. Ognuno ha un nome, una forma e due domini, e un mago all'inizio ne conosce due. Per evocarne uno serve una di queste cose:
          - Un'ora di rito senza interruzioni.
          - Una fiala di [mercurio](dungeon-gear/quicksilver), che lo chiama per 10 secondi. Se bevi più fiale del tuo livello, tiri COS per resistere agli effetti.
          - L'oggetto in cui è imprigionato.
          Compie **una sola impresa** nei suoi domini. Scegli bene le parole: gli spiriti sono volubili e spesso crudeli.
          Un attacco magico infligge **2d6 + livello**, o 3d6 + livello se è proprio adatto all'occasione.
          Regola della casa: le fiale si contano per giorno, e lo spirito se ne va a impresa compiuta. Gli spiriti e i nemici già pronti sono nostri.
