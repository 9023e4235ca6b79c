entries:
  - key: tpk-loot-warrior
    name: { en: "TPK Loot, Warrior", it: "Bottino di TPK, guerriero" }
    icon: broadsword
    formula: 1d14
    description:
      en: Column 1 of the loot. The winner chooses a row, and need not roll.
      it: Colonna 1 del bottino. Chi vince sceglie una riga, senza dover tirare.
    rows:
      - { roll: 1, en: Sword That Hums Before a Fight, it: Spada che ronza prima della lotta }
      - { roll: 2, en: Shield Made of a Castle Door, it: Scudo fatto con un portone }
      - { roll: 3, en: Helm of the Stubborn Ram, it: Elmo dell'ariete testardo }
      - { roll: 4, en: Ogre's Left Gauntlet, it: Guanto sinistro dell'ogre }
      - { roll: 5, en: "Axe That Comes Back, Usually", it: "Ascia che torna, di solito" }
      - { roll: 6, en: Dragon-Scale Shirt, it: Cotta di scaglie di drago }
      - { roll: 7, en: Horn of the Last Charge, it: Corno dell'ultima carica }
      - { roll: 8, en: Boots That Never Retreat, it: Stivali che non arretrano }
      - { roll: 9, en: Banner of a Forgotten Army, it: Stendardo di un esercito dimenticato }
      - { roll: 10, en: Belt of Nine Wrestlers, it: Cintura dei nove lottatori }
      - { roll: 11, en: Thunderhead Hammer, it: Martello del nembo }
      - { roll: 12, en: Spear of the Long Argument, it: Lancia della lunga contesa }
      - { roll: 13, en: Cloak of a Bear Who Lost, it: Manto di un orso sconfitto }
      - { roll: 14, en: Whetstone from a Giant's Tooth, it: Cote di dente di gigante }

  - key: tpk-loot-rogue
    name: { en: "TPK Loot, Rogue", it: "Bottino di TPK, ladro" }
    icon: hood
    formula: 1d14
    description:
      en: Column 2 of the loot. The winner chooses a row, and need not roll.
      it: Colonna 2 del bottino. Chi vince sceglie una riga, senza dover tirare.
    rows:
      - { roll: 1, en: Key That Fits Tomorrow's Lock, it: Chiave per la serratura di domani }
      - { roll: 2, en: Cloak of Someone Else, it: Mantello di qualcun altro }
      - { roll: 3, en: Dagger Without a Shadow, it: Pugnale senza ombra }
      - { roll: 4, en: Cat's Own Slippers, it: Pantofole del gatto }
      - { roll: 5, en: Dice with Seven Sides, it: Dadi a sette facce }
      - { roll: 6, en: Rope That Ties Itself, it: Corda che si annoda da sé }
      - { roll: 7, en: Mask of a Familiar Face, it: Maschera di un volto noto }
      - { roll: 8, en: Purse with a False Bottom, it: Borsa a doppio fondo }
      - { roll: 9, en: Bottled Midnight, it: Mezzanotte in bottiglia }
      - { roll: 10, en: Gloves with a Spare Finger, it: Guanti con un dito di scorta }
      - { roll: 11, en: Almost Royal Seal, it: Sigillo quasi reale }
      - { roll: 12, en: Coin That Always Comes Home, it: Moneta che torna sempre a casa }
      - { roll: 13, en: Map of Back Doors, it: Mappa delle porte sul retro }
      - { roll: 14, en: Sleeve Crossbow, it: Balestra da manica }

  - key: tpk-loot-wizard
    name: { en: "TPK Loot, Wizard", it: "Bottino di TPK, mago" }
    icon: pointy-hat
    formula: 1d14
    description:
      en: Column 3 of the loot. The winner chooses a row, and need not roll.
      it: Colonna 3 del bottino. Chi vince sceglie una riga, senza dover tirare.
    rows:
      - { roll: 1, en: Staff That Is Still Growing, it: Bastone che cresce ancora }
      - { roll: 2, en: Hat with Its Own Weather, it: Cappello con un clima suo }
      - { roll: 3, en: Spellbook That Bites, it: Grimorio che morde }
      - { roll: 4, en: Cracked Crystal Ball, it: Sfera di cristallo incrinata }
      - { roll: 5, en: Wand of Small Apologies, it: Bacchetta delle piccole scuse }
      - { roll: 6, en: Robe of Shifting Stars, it: Veste di stelle mobili }
      - { roll: 7, en: Ring of the Second Thought, it: Anello del ripensamento }
      - { roll: 8, en: Comet in a Jar, it: Cometa in barattolo }
      - { roll: 9, en: Spectacles for Reading Minds, it: Occhiali per leggere il pensiero }
      - { roll: 10, en: Hourglass That Runs Upward, it: Clessidra che scorre in su }
      - { roll: 11, en: Sarcastic Skull, it: Teschio sarcastico }
      - { roll: 12, en: Chalk for Drawing Doors, it: Gesso per disegnare porte }
      - { roll: 13, en: Phoenix-Feather Quill, it: Penna di fenice }
      - { roll: 14, en: Doormat-Sized Flying Carpet, it: Zerbino volante }

  - key: tpk-loot-priest
    name: { en: "TPK Loot, Priest", it: "Bottino di TPK, sacerdote" }
    icon: holy-symbol
    formula: 1d14
    description:
      en: Column 4 of the loot. The winner chooses a row, and need not roll.
      it: Colonna 4 del bottino. Chi vince sceglie una riga, senza dover tirare.
    rows:
      - { roll: 1, en: Mace of Gentle Persuasion, it: Mazza della dolce persuasione }
      - { roll: 2, en: Bell That Wakes the Conscience, it: Campana che sveglia la coscienza }
      - { roll: 3, en: Saint's Spare Sandal, it: Sandalo di scorta del santo }
      - { roll: 4, en: Censer of Morning Mist, it: Turibolo di bruma mattutina }
      - { roll: 5, en: Cup That Is Never Empty, it: Coppa mai vuota }
      - { roll: 6, en: Candle That Shames the Dark, it: Candela che umilia il buio }
      - { roll: 7, en: Book of Answered Prayers, it: Libro delle preghiere esaudite }
      - { roll: 8, en: Second-Hand Halo, it: Aureola di seconda mano }
      - { roll: 9, en: Beads of Endless Patience, it: Rosario dell'infinita pazienza }
      - { roll: 10, en: Loaf That Feeds a Crowd, it: Pagnotta che sfama una folla }
      - { roll: 11, en: Shepherd's Crook for Lost Souls, it: Vincastro per anime smarrite }
      - { roll: 12, en: Angel's Moulted Feather, it: Piuma caduta a un angelo }
      - { roll: 13, en: Stole of Safe Conduct, it: Stola del salvacondotto }
      - { roll: 14, en: Flask of the First Rain, it: Fiasca della prima pioggia }
