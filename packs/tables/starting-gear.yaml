folder: starting-gear
entries:
  - key: starting-armor
    name: { en: Starting Armor, it: Armatura iniziale }
    icon: armor-vest
    formula: 1d20
    description:
      en: Roll once for the armor of a new character who takes no archetype.
      it: Tira una volta per l'armatura di un nuovo personaggio senza archetipo.
    rows:
      - { roll: 1-5, en: None, it: Nessuna }
      - roll: 6-10
        en: Ballistic Cloth Jacket
        it: Giacca in tessuto balistico
        item: equipment/ballistic-cloth-jacket
      - { roll: 11-15, en: Synthetic Mesh, it: Rete Sintetica, item: equipment/synthetic-mesh }
      - { roll: 16-19, en: Boarding Armor, it: Armatura da Imbarco, item: equipment/boarding-armor }
      - { roll: 20, en: Power Armor, it: Armatura Potenziata, item: equipment/power-armor }

  - key: starting-weapon
    name: { en: Starting Weapon, it: Arma iniziale }
    icon: crossed-pistols
    formula: 1d20
    description:
      en: Roll once for the weapon of a new character who takes no archetype.
      it: Tira una volta per l'arma di un nuovo personaggio senza archetipo.
    rows:
      - { roll: 1-5, en: "Blade, Bow", it: "Lama, Arco", suggested: [equipment/boarding-blade, equipment/bow] }
      - { roll: 6-10, en: Handgun, it: Pistola, suggested: [equipment/projectile-pistol] }
      - roll: 11-13
        en: "Shotgun, Stunner or Rifle"
        it: "Fucile a pompa, storditore o fucile"
        suggested: [equipment/shotgun, equipment/stun-pistol, equipment/projectile-rifle]
      - roll: 14-17
        en: Energy Weapon
        it: Arma ad energia
        suggested: [equipment/energy-pistol, equipment/energy-rifle]
      - roll: 18-20
        en: "Assault Gun, Launcher"
        it: "Arma d'assalto, Lanciamissili"
        suggested: [equipment/projectile-support-weapon, equipment/rocket-launcher]

  - key: starting-tech
    name: { en: Starting Tech, it: Tecnologia iniziale }
    icon: processor
    formula: 1d20
    description:
      en: Roll once for the device of a new character who takes no archetype.
      it: Tira una volta per il dispositivo di un nuovo personaggio senza archetipo.
    rows:
      - { roll: 1, en: Binoculars, it: Binocolo, item: equipment/binoculars }
      - { roll: 2, en: Lightsticks, it: Bastoncini luminosi, item: equipment/chemical-light-stick }
      - { roll: 3, en: Diving Gear, it: Attrezzatura da immersione, item: equipment/diving-hardsuit }
      - { roll: 4, en: Env. Mask, it: Maschera Ambientale, item: equipment/environment-mask }
      - { roll: 5, en: Scanner, it: Scanner, item: equipment/hand-scanner }
      - { roll: 6, en: Flashlight, it: Torcia elettrica, item: equipment/flashlight }
      - { roll: 7, en: Grapnel, it: Grappino, item: equipment/grapnel-launcher-cable }
      - { roll: 8, en: Parachute, it: Paracadute, item: equipment/parachute }
      - { roll: 9, en: Gravchute, it: Paracadute Antigravità, item: equipment/gravchute }
      - { roll: 10, en: Smartlink, it: Collegamento Smartgun, item: equipment/smartgun-link }
      - { roll: 11, en: Comms, it: Comunicatore, item: equipment/personal-comms }
      - { roll: 12, en: Comms, it: Comunicatore, item: equipment/personal-comms }
      - { roll: 13, en: Computer, it: Computer, item: equipment/portable-computer }
      - { roll: 14, en: Computer, it: Computer, item: equipment/portable-computer }
      - { roll: 15, en: Survival Kit, it: Kit di sopravvivenza, item: equipment/survival-kit }
      - { roll: 16, en: Trauma Kit, it: Kit traumatologico, item: equipment/trauma-medikit }
      - { roll: 17, en: Surgical Kit, it: Kit chirurgico, item: equipment/surgical-medikit }
      - { roll: 18, en: Wingsuit, it: Tuta alare, item: equipment/wingsuit }
      - { roll: 19, en: Goggles, it: Occhiali, item: equipment/ir-nightvision-goggles }
      - { roll: 20, en: Translator, it: Traduttore, item: equipment/universal-translator }

  - key: starting-gear
    name: { en: Starting Gear, it: Equipaggiamento iniziale }
    icon: backpack
    formula: 1d20
    description:
      en: Roll once for the other belongings of a new character who takes no archetype.
      it: Tira una volta per gli altri averi di un nuovo personaggio senza archetipo.
    rows:
      - { roll: 1, en: Clothing, it: Vestiario, item: equipment/clothing }
      - { roll: 2, en: Clothing, it: Vestiario, item: equipment/clothing }
      - { roll: 3, en: Backpack, it: Zaino, item: equipment/backpack }
      - { roll: 4, en: Pouch, it: Borsello, item: equipment/pouch }
      - { roll: 5, en: Droid, it: Droide, suggested: [equipment/personal-drone] }
      - { roll: 6, en: Cold Gear, it: Abbigliamento per il freddo, item: equipment/cold-weather-clothing }
      - { roll: 7, en: Desert Suit, it: Abito da deserto, item: equipment/desert-suit }
      - { roll: 8, en: Comms, it: Comunicatore, item: equipment/personal-comms }
      - { roll: 9, en: Comms, it: Comunicatore, item: equipment/personal-comms }
      - { roll: 10, en: 100 Credits, it: 100 crediti, credits: 100 }
      - { roll: 11, en: First Aid Kit, it: Kit di pronto soccorso, item: equipment/first-aid-kit }
      - { roll: 12, en: First Aid Kit, it: Kit di pronto soccorso, item: equipment/first-aid-kit }
      - { roll: 13, en: Flares, it: Bengala, item: equipment/distress-flare }
      - { roll: 14, en: Toolkit, it: Kit di strumenti, item: equipment/toolkit }
      - { roll: 15, en: 500 Credits, it: 500 crediti, credits: 500 }
      - { roll: 16, en: Climbing Kit, it: Kit da arrampicata, item: equipment/climbing-kit }
      - { roll: 17, en: Trauma Kit, it: Kit traumatologico, item: equipment/trauma-medikit }
      - { roll: 18, en: Surgical Kit, it: Kit chirurgico, item: equipment/surgical-medikit }
      - { roll: 19, en: Cabin, it: Cabina, item: equipment/prefabricated-cabin }
      - { roll: 20, en: 1k Credits, it: 1k crediti, credits: 1000 }

  - key: starting-vehicle
    name: { en: Starting Vehicle, it: Veicolo iniziale }
    icon: jeep
    formula: 1d20
    description:
      en: Roll at the start of play, for a way to get around on a planet.
      it: Tira all'inizio del gioco, per un mezzo con cui spostarsi su un pianeta.
    rows:
      - { roll: 1, en: Air Balloon, it: Mongolfiera, vehicle: air-balloon }
      - { roll: 2, en: Amphibious Vehicle, it: Veicolo Anfibio, vehicle: amphibious-vehicle }
      - { roll: 3, en: APC, it: APC, vehicle: apc }
      - { roll: 4, en: Bicycle, it: Bicicletta, vehicle: bicycle }
      - { roll: 5, en: Combat Walker, it: Camminatore da combattimento, vehicle: combat-walker }
      - { roll: 6, en: Drone, it: Drone, vehicle: drone }
      - { roll: 7, en: Grav Flyer, it: Velivolo antigravità, vehicle: grav-flyer }
      - { roll: 8, en: Ground Car, it: Automobile, vehicle: ground-car }
      - { roll: 9, en: Half Track ATV, it: Mezzo cingolato ATV, vehicle: half-track-atv }
      - { roll: 10, en: Helicopter, it: Elicottero, vehicle: helicopter }
      - { roll: 11, en: Hovercraft, it: Hovercraft, vehicle: hovercraft }
      - { roll: 12, en: Jet Airplane, it: Aereo a reazione, vehicle: jet-airplane }
      - { roll: 13, en: Jet Bike, it: Moto a reazione, vehicle: jet-bike }
      - { roll: 14, en: Marauder, it: Fuoristrada, vehicle: marauder }
      - { roll: 15, en: Mini Sub, it: Mini Sub, vehicle: mini-sub }
      - { roll: 16, en: Motor Boat, it: Barca a motore, vehicle: motor-boat }
      - { roll: 17, en: Motorcycle, it: Motociclo, vehicle: motorcycle }
      - { roll: 18, en: Riot Tank, it: Carro antisommossa, vehicle: riot-tank }
      - { roll: 19, en: Rowboat, it: Barca a remi, vehicle: rowboat }
      - { roll: 20, en: Tracked Explorer, it: Esploratore cingolato, vehicle: tracked-explorer }

  - key: starting-starship
    name: { en: Starting Starship, it: Astronave iniziale }
    icon: spaceship
    formula: 1d20
    description:
      en: Roll once for the whole crew, for the ship they start with.
      it: Tira una volta per tutto l'equipaggio, per la nave con cui comincia.
    rows:
      - { roll: 1-5, en: Explorer, it: Esploratore, starship: explorer }
      - { roll: 6-10, en: Freighter, it: Cargo, starship: freighter }
      - { roll: 11-15, en: Trader, it: Mercantile, starship: trader }
      - { roll: 16-19, en: Passenger Cargo, it: Trasporto passeggeri, starship: passenger-cargo }
      - { roll: 20, en: Yacht, it: Yacht, starship: yacht }
