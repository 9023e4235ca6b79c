folder: armor
type: armor
entries:
  - key: ballistic-cloth-coat
    name: { en: Ballistic Cloth Coat, it: Cappotto in tessuto balistico }
    icon: pirate-coat
    system: { armor: 2, highTech: true, cost: 6000 }
    description:
      en: A long coat of bulletproof weave, fit to be seen in.
      it: Un lungo cappotto in trama antiproiettile, con cui si può andare ovunque.

  - key: ballistic-cloth-jacket
    name: { en: Ballistic Cloth Jacket, it: Giacca in tessuto balistico }
    icon: sleeveless-jacket
    system: { armor: 1, highTech: true, cost: 3000 }
    description:
      en: An everyday jacket with a lining that stops blades and slugs.
      it: Una giacca di tutti i giorni, con una fodera che ferma lame e pallottole.

  - key: ballistic-gel-coat
    name: { en: Ballistic Gel Coat, it: Giacca in gel balistico }
    icon: lab-coat
    system: { armor: 1, highTech: true, cost: 1500 }
    description:
      en: Padded with a gel that hardens when it is struck.
      it: È imbottita di un gel che si indurisce all'impatto.

  - key: ballistic-vest
    name: { en: Ballistic Vest, it: Gilet balistico }
    icon: kevlar-vest
    system: { armor: 1, highTech: true, cost: 4000 }
    description:
      en: Plates over the chest and back, as police and bodyguards wear.
      it: Piastre su petto e schiena, come quelle di poliziotti e guardie del corpo.

  - key: boarding-armor
    name: { en: Boarding Armor, it: Armatura da imbarco }
    icon: trench-body-armor
    system: { armor: 3, highTech: true, cost: 3000, slots: 2, tags: [sealed] }
    description:
      en: Heavy plating for whoever goes first through the breach.
      it: Corazzatura pesante per chi entra per primo dalla breccia.

  - key: chainmail
    name: { en: Chainmail, it: Cotta di maglia }
    icon: chain-mail
    system: { armor: 2, cost: 1200 }
    description:
      en: Linked steel rings, from a world that still has smiths.
      it: Anelli d'acciaio intrecciati, da un mondo che ha ancora i fabbri.

  - key: combat-exoskeleton
    name: { en: Combat Exoskeleton, it: Esoscheletro da combattimento }
    icon: battle-mech
    system: { armor: 2, highTech: true, cost: 30000, slots: 2, tags: [enhanced] }
    description:
      en: An open frame of struts and servos that moves with its wearer.
      it: Un telaio aperto di aste e servomotori che segue i movimenti di chi lo indossa.

  - key: emergency-spacesuit
    name: { en: Emergency Spacesuit, it: Tuta spaziale di emergenza }
    icon: life-jacket
    system: { armor: 2, highTech: true, cost: 3000, tags: [sealed] }
    description:
      en: A thin suit that folds into a locker and goes on in a hurry.
      it: Una tuta sottile che sta in un armadietto e si indossa in fretta.

  - key: environment-suit
    name: { en: Environment Suit, it: Tuta ambientale }
    icon: hazmat-suit
    system: { armor: 1, highTech: true, cost: 5000, slots: 2, tags: [sealed] }
    description:
      en: Work wear for poisoned worlds, plague wards and reactor rooms.
      it: Tenuta da lavoro per mondi tossici, reparti infetti e sale reattori.

  - key: eod-suit
    name: { en: EOD Suit, it: Tuta EOD }
    icon: layered-armor
    system: { armor: 3, highTech: true, cost: 10000, slots: 2, tags: [clumsy] }
    description:
      en: Thick blast padding for defusing bombs, never meant for a fight.
      it: Una spessa imbottitura da artificiere, mai pensata per combattere.

  - key: full-plate
    name: { en: Full Plate, it: Corazza completa }
    icon: black-knight-helm
    system: { armor: 3, cost: 8000, slots: 2 }
    description:
      en: Steel from head to foot, for knights of low-tech worlds and for ceremony.
      it: Acciaio dalla testa ai piedi, per i cavalieri dei mondi arretrati e per le cerimonie.

  - key: half-plate
    name: { en: Half Plate, it: Mezza Corazza }
    icon: breastplate
    system: { armor: 2, cost: 4000, slots: 2 }
    description:
      en: A steel cuirass with guards for the shoulders and thighs.
      it: Una corazza d'acciaio con spallacci e cosciali.

  - key: helmet
    name: { en: Helmet, it: Casco }
    icon: full-motorcycle-helmet
    system: { armor: 1, bonusArmor: true, cost: 40 }
    description:
      en: Adds to whatever other armor you wear, up to 3 in all.
      it: Si somma alle altre protezioni indossate, fino a un totale di 3.

  - key: power-armor
    name: { en: Power Armor, it: Armatura Potenziata }
    icon: mecha-mask
    system: { armor: 3, highTech: true, cost: 15000, slots: 2, tags: [sealed, enhanced, weaponized] }
    description:
      en: The shock trooper's suit, with its own power plant. Nobody takes it for a peaceful visit.
      it: L'armatura delle truppe d'assalto, con generatore proprio. Nessuno la scambia per una visita di cortesia.

  - key: re-entry-armor
    name: { en: Re-entry Armor, it: Armatura di Rientro }
    icon: burning-meteor
    system: { armor: 3, highTech: true, cost: 20000, slots: 2, tags: [sealed, gravchute] }
    description:
      en: Heat-shielded for a jump from orbit to the ground.
      it: Ha uno scudo termico per lanciarsi dall'orbita fino al suolo.

  - key: shield
    name: { en: Shield, it: Scudo }
    icon: riot-shield
    system: { armor: 1, bonusArmor: true, held: true, cost: 40 }
    description:
      en: Adds to your other armor while it is in your hand, up to 3 in all.
      it: Si somma alle altre protezioni finché lo impugni, fino a un totale di 3.

  - key: standard-spacesuit
    name: { en: Standard Spacesuit, it: Tuta spaziale standard }
    icon: space-suit
    system: { armor: 2, highTech: true, cost: 1000, slots: 2, tags: [sealed] }
    description:
      en: The working suit of every dock hand and belt miner.
      it: La tuta da lavoro di ogni portuale e minatore di asteroidi.

  - key: synthetic-mesh
    name: { en: Synthetic Mesh, it: Rete sintetica }
    icon: scale-mail
    system: { armor: 2, highTech: true, cost: 6000 }
    description:
      en: A close, flexible weave that spreads a blow over the whole body.
      it: Una trama fitta e flessibile che distribuisce il colpo su tutto il corpo.

  - key: tactical-body-armor
    name: { en: Tactical Body Armor, it: Armatura tattica }
    icon: armor-vest
    system: { armor: 3, highTech: true, cost: 10000, tags: [sealed] }
    description:
      en: "Light, close-fitting military plate: the most protection for the least load."
      it: "Piastre militari leggere e aderenti: la massima protezione con il minimo ingombro."
