folder: starships
type: starship
entries:
  - key: courier
    name: { en: Courier, it: Corriere }
    icon: scout-ship
    portrait: courier
    system:
      size: small
      hp: 2
      armor: 3
      abilities: { int: 8, eng: 15, sys: 12 }
      price: 20000000
      fuel: 10
    description:
      en: A cockpit on an armored drive. It gets the mail there before the news.
      it: Un abitacolo su un motore corazzato. Fa arrivare la posta prima delle notizie.
    notes:
      en: |-
        Fast, well armored and cheap to fuel, with a single gun that points forward. Whatever it carries, someone is waiting for it, and someone else wants it late.
        House rule: the shipyard gives it 10 barrels of fuel, which take 1 more load and last 10 parsecs.
        The book prints a load of 7/10. Its modules and guns come to 5/10 here.
      it: |-
        Veloce, ben corazzato e parco di carburante, con una sola arma che punta in avanti. Qualunque cosa porti, qualcuno la aspetta e qualcun altro vuole che arrivi tardi.
        Regola della casa: esce dal cantiere con 10 barili di carburante, che occupano 1 di carico in più e bastano per 10 parsec.
        Il manuale riporta un carico di 7/10. Qui moduli e armi fanno 5/10.
    items:
      - copy: modules/laser-cannon-forward
      - copy: modules/main-reactor
      - copy: modules/sub-light-drive
      - copy: modules/life-support
      - copy: modules/emergency-power
      - copy: modules/odd-drive
      - copy: modules/escape-pod

  - key: cruiser
    name: { en: Cruiser, it: Incrociatore }
    icon: interceptor-ship
    portrait: cruiser
    system:
      size: large
      hp: 10
      armor: 3
      abilities: { int: 20, eng: 12, sys: 14 }
      price: 94000000
      fuel: 10
    description:
      en: A navy in one hull, bristling with turrets, torpedo tubes and drone racks.
      it: Una flotta in un solo scafo, irta di torrette, tubi lanciasiluri e rastrelliere di droni.
    notes:
      en: |-
        It opens with torpedoes and drones, then closes in with four blaster turrets. Point defence and ECM guard it, and a beaten captain still has the self-destruct.
        House rule: the shipyard gives it 10 barrels of fuel, which take 1 more load and last 1 parsec. A new crew gets it with enough for 4 parsecs instead: 40 barrels at that rate, which take 4 load.
        The book prints a load of 16/30. Its modules and guns come to 17/30 here.
      it: |-
        Apre con siluri e droni, poi si avvicina con quattro torrette blaster. Lo proteggono la difesa di punto e le contromisure, e a un capitano sconfitto resta l'autodistruzione.
        Regola della casa: esce dal cantiere con 10 barili di carburante, che occupano 1 di carico in più e bastano per 1 parsec. Un nuovo equipaggio la riceve invece con quanto basta per 4 parsec: a quel consumo 40 barili, che occupano 4 di carico.
        Il manuale riporta un carico di 16/30. Qui moduli e armi fanno 17/30.
    items:
      - { copy: modules/blaster-cannon-turret, count: 4 }
      - copy: modules/main-reactor
      - copy: modules/sub-light-drive
      - copy: modules/life-support
      - copy: modules/torpedoes
      - copy: modules/combat-drones
      - copy: modules/crew-quarters
      - copy: modules/self-destruct
      - copy: modules/emergency-power
      - copy: modules/ecm-array
      - copy: modules/odd-drive
      - copy: modules/point-defence
      - copy: modules/flight-deck-or-shuttle-bay
      - copy: modules/sickbay

  - key: explorer
    name: { en: Explorer, it: Esploratore }
    icon: spaceship
    portrait: explorer
    system:
      size: medium
      hp: 5
      armor: 1
      abilities: { int: 12, eng: 12, sys: 14 }
      price: 47000000
      fuel: 10
    description:
      en: Carries its own lab, doctor and guns to places that have none.
      it: Porta laboratorio, medico e cannoni dove non ce ne sono.
    notes:
      en: |-
        Four laser turrets and torpedoes make it a poor choice of prey, though its armor is thin. Ask what is in the laboratory, and who is in the stasis chambers.
        House rule: the shipyard gives it 10 barrels of fuel, which take 1 more load and last 2 parsecs. A new crew gets it with enough for 4 parsecs instead: 20 barrels at that rate, which take 2 load.
        The book prints a load of 14/20. Its modules and guns come to 16/20 here.
      it: |-
        Quattro torrette laser e i siluri ne fanno una preda scomoda, anche se la corazza è sottile. Chiediti cosa c'è nel laboratorio, e chi nelle camere di stasi.
        Regola della casa: esce dal cantiere con 10 barili di carburante, che occupano 1 di carico in più e bastano per 2 parsec. Un nuovo equipaggio la riceve invece con quanto basta per 4 parsec: a quel consumo 20 barili, che occupano 2 di carico.
        Il manuale riporta un carico di 14/20. Qui moduli e armi fanno 16/20.
    items:
      - { copy: modules/laser-cannon-turret, count: 4 }
      - copy: modules/main-reactor
      - copy: modules/sub-light-drive
      - copy: modules/life-support
      - copy: modules/torpedoes
      - copy: modules/crew-quarters
      - copy: modules/emergency-power
      - copy: modules/odd-drive
      - copy: modules/laboratory-or-science-facility
      - copy: modules/cryogenic-stasis-chambers
      - copy: modules/cargo-bay
      - copy: modules/sickbay

  - key: freighter
    name: { en: Freighter, it: Cargo }
    icon: cargo-ship
    portrait: freighter
    system:
      size: large
      hp: 5
      armor: 2
      abilities: { int: 15, eng: 11, sys: 11 }
      price: 75000000
      fuel: 10
    description:
      en: A vast, slow warehouse with a crew living in one corner.
      it: Un magazzino enorme e lento, con l'equipaggio che abita in un angolo.
    notes:
      en: |-
        A pirate's prize: room for a fortune in cargo, and only two turrets to guard it. It burns ten barrels a parsec, so it seldom strays from a route with fuel.
        House rule: the shipyard gives it 10 barrels of fuel, which take 1 more load and last 1 parsec. A new crew gets it with enough for 4 parsecs instead: 40 barrels at that rate, which take 4 load.
        The book prints a load of 10/20. Its modules and guns come to 10/30 here, as a large ship holds 30.
      it: |-
        Il sogno di ogni pirata: spazio per una fortuna in merci, e solo due torrette a difenderla. Brucia dieci barili a parsec, quindi lascia di rado le rotte dove c'è carburante.
        Regola della casa: esce dal cantiere con 10 barili di carburante, che occupano 1 di carico in più e bastano per 1 parsec. Un nuovo equipaggio la riceve invece con quanto basta per 4 parsec: a quel consumo 40 barili, che occupano 4 di carico.
        Il manuale riporta un carico di 10/20. Qui moduli e armi fanno 10/30, perché una nave grande porta 30.
    items:
      - { copy: modules/laser-cannon-turret, count: 2 }
      - copy: modules/main-reactor
      - copy: modules/sub-light-drive
      - copy: modules/life-support
      - copy: modules/emergency-power
      - copy: modules/crew-quarters
      - copy: modules/odd-drive
      - copy: modules/cargo-bay
      - copy: modules/sickbay

  - key: fighter
    name: { en: Fighter, it: Caccia }
    icon: starfighter
    portrait: fighter
    system:
      size: small
      hp: 3
      armor: 3
      abilities: { int: 8, eng: 13, sys: 14 }
      price: 14000000
      fuel: 0
    description:
      en: Two seats, two guns and thick plating. It needs a lift to leave the system.
      it: Due posti, due cannoni e una corazza spessa. Per lasciare il sistema gli serve un passaggio.
    notes:
      en: |-
        Both cannons point forward, and it has no escape pod. Where there is one, a base or a mother ship is near.
        House rule: with no odd drive, it carries no fuel.
        The book prints a load of 2/10. Its modules and guns come to 2/10 here.
      it: |-
        Entrambi i cannoni puntano in avanti, e non ha capsula di salvataggio. Dove ce n'è uno, c'è vicino una base o una nave madre.
        Regola della casa: senza motore differenziale, non porta carburante.
        Il manuale riporta un carico di 2/10. Qui moduli e armi fanno 2/10.
    items:
      - { copy: modules/laser-cannon-forward, count: 2 }
      - copy: modules/main-reactor
      - copy: modules/sub-light-drive
      - copy: modules/life-support

  - key: miner
    name: { en: Miner, it: Minatore }
    icon: drill
    portrait: miner
    system:
      size: medium
      hp: 2
      armor: 0
      abilities: { int: 8, eng: 10, sys: 10 }
      price: 44000000
      fuel: 10
    description:
      en: A dented, unarmed workhorse that smells of rock dust.
      it: Un mulo da lavoro ammaccato e disarmato, che sa di polvere di roccia.
    notes:
      en: |-
        With no guns and no armor, it meets trouble by calling for help. Its crew knows every rock in the belt, and what is hidden behind some of them.
        House rule: the shipyard gives it 10 barrels of fuel, which take 1 more load and last 2 parsecs. A new crew gets it with enough for 4 parsecs instead: 20 barrels at that rate, which take 2 load.
        The book prints a load of 9/20. Its modules and guns come to 4/20 here.
      it: |-
        Senza armi né corazza, davanti ai guai chiama aiuto. Il suo equipaggio conosce ogni roccia della fascia, e sa cosa si nasconde dietro alcune.
        Regola della casa: esce dal cantiere con 10 barili di carburante, che occupano 1 di carico in più e bastano per 2 parsec. Un nuovo equipaggio la riceve invece con quanto basta per 4 parsec: a quel consumo 20 barili, che occupano 2 di carico.
        Il manuale riporta un carico di 9/20. Qui moduli e armi fanno 4/20.
    items:
      - copy: modules/main-reactor
      - copy: modules/sub-light-drive
      - copy: modules/life-support
      - copy: modules/odd-drive
      - copy: modules/cargo-bay

  - key: passenger-cargo
    name: { en: Passenger Cargo, it: Trasporto passeggeri }
    icon: space-shuttle
    portrait: passenger-cargo
    system:
      size: medium
      hp: 3
      armor: 1
      abilities: { int: 10, eng: 15, sys: 15 }
      price: 45000000
      fuel: 10
    description:
      en: A liner with quick engines, and two turrets to reassure the guests.
      it: Una nave di linea dai motori svelti, con due torrette per rassicurare gli ospiti.
    notes:
      en: |-
        Its captain would sooner run than fire the rail-guns, and has the engines for it. Every passenger has a reason to leave, and one of them is lying about it.
        House rule: the shipyard gives it 10 barrels of fuel, which take 1 more load and last 2 parsecs. A new crew gets it with enough for 4 parsecs instead: 20 barrels at that rate, which take 2 load.
        The book prints a load of 10/20. Its modules and guns come to 10/20 here.
      it: |-
        Il capitano preferisce fuggire che sparare, e ha i motori per farlo. Ogni passeggero ha un motivo per partire, e uno di loro mente.
        Regola della casa: esce dal cantiere con 10 barili di carburante, che occupano 1 di carico in più e bastano per 2 parsec. Un nuovo equipaggio la riceve invece con quanto basta per 4 parsec: a quel consumo 20 barili, che occupano 2 di carico.
        Il manuale riporta un carico di 10/20. Qui moduli e armi fanno 10/20.
    items:
      - { copy: modules/rail-gun-turret, count: 2 }
      - copy: modules/main-reactor
      - copy: modules/sub-light-drive
      - copy: modules/life-support
      - copy: modules/odd-drive
      - copy: modules/crew-quarters
      - copy: modules/passenger-quarters
      - copy: modules/sickbay
      - copy: modules/escape-pod

  - key: racer
    name: { en: Racer, it: Nave da corsa }
    icon: rocket-flight
    portrait: racer
    system:
      size: small
      hp: 2
      armor: 0
      abilities: { int: 10, eng: 16, sys: 14 }
      price: 18000000
      fuel: 10
    description:
      en: All engine and paint. Its only defence is being elsewhere.
      it: Tutta motore e vernice. La sua unica difesa è essere altrove.
    notes:
      en: |-
        Nothing else in the shipyard has such engines. With no guns, armor or escape pod, it suits getaways, wagers and pilots with debts.
        House rule: the shipyard gives it 10 barrels of fuel, which take 1 more load and last 10 parsecs.
        The book prints a load of 2/10. Its modules and guns come to 2/10 here.
      it: |-
        Nessun'altra nave del cantiere ha motori simili. Senza armi, corazza né capsula di salvataggio, è fatta per fughe, scommesse e piloti indebitati.
        Regola della casa: esce dal cantiere con 10 barili di carburante, che occupano 1 di carico in più e bastano per 10 parsec.
        Il manuale riporta un carico di 2/10. Qui moduli e armi fanno 2/10.
    items:
      - copy: modules/main-reactor
      - copy: modules/sub-light-drive
      - copy: modules/life-support
      - copy: modules/odd-drive

  - key: trader
    name: { en: Trader, it: Mercantile }
    icon: rocket
    portrait: trader
    system:
      size: medium
      hp: 4
      armor: 2
      abilities: { int: 12, eng: 12, sys: 14 }
      price: 43000000
      fuel: 10
    description:
      en: "A home, a hold and two guns: enough for a crew to make a living."
      it: "Una casa, una stiva e due cannoncini: quanto basta a un equipaggio per campare."
    notes:
      en: |-
        Sturdy enough to survive a bad deal, with a sickbay for afterwards. Every port has a dozen like it, which suits smugglers well.
        House rule: the shipyard gives it 10 barrels of fuel, which take 1 more load and last 2 parsecs. A new crew gets it with enough for 4 parsecs instead: 20 barrels at that rate, which take 2 load.
        The book prints a load of 9/20. Its modules and guns come to 9/20 here.
      it: |-
        Abbastanza robusto da sopravvivere a un cattivo affare, con un'infermeria per il dopo. In ogni porto ce n'è una dozzina di uguali, e ai contrabbandieri va benissimo.
        Regola della casa: esce dal cantiere con 10 barili di carburante, che occupano 1 di carico in più e bastano per 2 parsec. Un nuovo equipaggio la riceve invece con quanto basta per 4 parsec: a quel consumo 20 barili, che occupano 2 di carico.
        Il manuale riporta un carico di 9/20. Qui moduli e armi fanno 9/20.
    items:
      - { copy: modules/laser-gun-turret, count: 2 }
      - copy: modules/main-reactor
      - copy: modules/sub-light-drive
      - copy: modules/life-support
      - copy: modules/crew-quarters
      - copy: modules/odd-drive
      - copy: modules/cargo-bay
      - copy: modules/sickbay

  - key: yacht
    name: { en: Yacht, it: Yacht }
    icon: ufo
    portrait: yacht
    system:
      size: medium
      hp: 1
      armor: 0
      abilities: { int: 12, eng: 14, sys: 12 }
      price: 41000000
      fuel: 10
    description:
      en: Fine cabins behind a very thin hull.
      it: Cabine raffinate dietro uno scafo sottilissimo.
    notes:
      en: |-
        Unarmed and unarmored, it relies on quick engines and its owner's name. The guests are worth more in ransom than the ship.
        House rule: the shipyard gives it 10 barrels of fuel, which take 1 more load and last 2 parsecs. A new crew gets it with enough for 4 parsecs instead: 20 barrels at that rate, which take 2 load.
        The book prints a load of 9/20. Its modules and guns come to 9/20 here.
      it: |-
        Senza armi né corazza, conta sui motori svelti e sul nome del proprietario. Il riscatto degli ospiti vale più della nave.
        Regola della casa: esce dal cantiere con 10 barili di carburante, che occupano 1 di carico in più e bastano per 2 parsec. Un nuovo equipaggio la riceve invece con quanto basta per 4 parsec: a quel consumo 20 barili, che occupano 2 di carico.
        Il manuale riporta un carico di 9/20. Qui moduli e armi fanno 9/20.
    items:
      - copy: modules/main-reactor
      - copy: modules/sub-light-drive
      - copy: modules/life-support
      - copy: modules/emergency-power
      - copy: modules/odd-drive
      - copy: modules/crew-quarters
      - copy: modules/passenger-quarters
      - copy: modules/sickbay
      - copy: modules/escape-pod
