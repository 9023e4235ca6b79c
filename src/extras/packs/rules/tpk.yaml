entries:
  - key: tpk
    name: { en: TPK, it: TPK }
    pages:
      - key: tpk-rules
        name: { en: How to Play, it: Come si gioca }
        en: |
          A referee and 1 to 4 players take part, each player a different class: Warrior, Rogue, Wizard or Priest. The **difficulty** is the number of players plus 3. The referee starts with one **fiat** for each player.
          The party wins when one player holds **4 items of their own class**, and tells what artifact they become. After **16 locations** without that, the referee tells how everyone dies.
          ## A scene
          - The referee describes the [location](tpk/tpk-locations), always the goblin lair first, and a danger. A d6 gives a hint: a fight, a talk, a dilemma, a trap, death or an escape.
          - Each player offers a solution and rolls a d6. Add 1 if it is true to the class, and 1 for using loot of that class, however much.
          - The referee may spend any amount of fiat, even after the rolls. Each adds 1 to the difficulty, and deserves a twist in the story.
          - Whoever meets the difficulty tells how they saved the party. If several do, they agree on one or the referee picks.
          - If nobody does, the referee tells of the disgrace and takes away one item.
          ## Loot
          The winner rolls a d6 and chooses one item from that column. Then the referee gains a fiat.
          | d6 | Column |
          | 1 | [Warrior](tpk/tpk-loot-warrior) |
          | 2 | [Rogue](tpk/tpk-loot-rogue) |
          | 3 | [Wizard](tpk/tpk-loot-wizard) |
          | 4 | [Priest](tpk/tpk-loot-priest) |
          | 5-6 | Any |
          Three times a game the referee may **refill** fiat to the number of players. Save that for grand moments.
          House rule: the locations and items are ours, and each turns up once. A location rolled again gives way to the next on the list, and an emptied column opens them all.
          ## Source
          TPK builds on Gleb Mordovtsev's fantasy hack of the game Umer Muzhik. These mechanics follow a Russian write-up of it, and the words are ours.
        it: |
          Partecipano un arbitro e da 1 a 4 giocatori, ciascuno con una classe diversa: Guerriero, Ladro, Mago o Sacerdote. La **difficoltà** è il numero dei giocatori più 3. L'arbitro comincia con un punto di **arbitrio** per giocatore.
          La compagnia vince quando un giocatore ha **4 oggetti della propria classe**, e racconta quale artefatto diventano. Dopo **16 luoghi** senza riuscirci, l'arbitro racconta come muoiono tutti.
          ## Una scena
          - L'arbitro descrive il [luogo](tpk/tpk-locations), per primo sempre il covo dei goblin, e un pericolo. Un d6 dà uno spunto: uno scontro, un dialogo, un dilemma, una trappola, la morte o una fuga.
          - Ogni giocatore propone una soluzione e tira un d6. Aggiunge 1 se è fedele alla classe, e 1 se usa bottino di quella classe, quanto che sia.
          - L'arbitro può spendere quanto arbitrio vuole, anche dopo i tiri. Ogni punto aggiunge 1 alla difficoltà, e merita un colpo di scena.
          - Chi raggiunge la difficoltà racconta come ha salvato la compagnia. Se sono in più, si accordano oppure sceglie l'arbitro.
          - Se nessuno ci riesce, l'arbitro racconta la figuraccia e toglie un oggetto.
          ## Bottino
          Chi vince tira un d6 e sceglie un oggetto da quella colonna. Poi l'arbitro guadagna un punto di arbitrio.
          | d6 | Colonna |
          | 1 | [Guerriero](tpk/tpk-loot-warrior) |
          | 2 | [Ladro](tpk/tpk-loot-rogue) |
          | 3 | [Mago](tpk/tpk-loot-wizard) |
          | 4 | [Sacerdote](tpk/tpk-loot-priest) |
          | 5-6 | Una qualsiasi |
          Tre volte per partita l'arbitro può **ricaricare** l'arbitrio fino al numero dei giocatori. Lo tenga per i grandi momenti.
          Regola della casa: luoghi e oggetti sono nostri, e ciascuno compare una sola volta. Un luogo già uscito lascia il posto al successivo della lista, e una colonna esaurita le apre tutte.
          ## Fonte
          TPK nasce dall'adattamento fantasy che Gleb Mordovtsev ha fatto del gioco Umer Muzhik. Queste meccaniche ne seguono una stesura russa, e le parole sono nostre.
