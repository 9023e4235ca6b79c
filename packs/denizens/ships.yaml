folder: ships
type: starship
entries:
  - key: pirate-raider
    name: { en: Pirate Raider, it: Nave pirata }
    portrait: explorer
    system:
      size: medium
      hp: 5
      armor: 1
      abilities: { int: 12, eng: 12, sys: 14 }
      price: 47000000
      fuel: 20
      credits: 3000
    crew: { pilot: denizens/pirate, gunner: denizens/pirate, engineer: denizens/technician }
    description:
      en: A survey ship with its name burnt off, and a gun where the laboratory used to be.
      it: Una nave da ricerca con il nome bruciato via e un cannone al posto del laboratorio.
    notes:
      en: |-
        Two [pirates](denizens/pirate) fly it and work the guns, and a kidnapped [technician](denizens/technician) keeps it running.
        It lurks under stealth near a fuel stop, demands the cargo, and shoots at the drive, since a wreck pays nothing. It flees when its hull is gone.
        House rule: it has the scores and price of the [Explorer](shipyard/explorer), with a fit, crew and load of its own.
      it: |-
        Due [pirati](denizens/pirate) stanno ai comandi e ai cannoni, e un [tecnico](denizens/technician) rapito la tiene in funzione.
        Si apposta, schermata, vicino a uno scalo di rifornimento, pretende la merce e mira al motore, perché un relitto non rende. Fugge quando ha finito lo scafo.
        Regola della casa: ha i punteggi e il prezzo dell'[Esploratore](shipyard/explorer), con allestimento, equipaggio e carico propri.
    items:
      - { copy: modules/laser-cannon-turret, count: 2 }
      - copy: modules/rail-gun-forward
      - copy: modules/main-reactor
      - copy: modules/sub-light-drive
      - copy: modules/life-support
      - copy: modules/odd-drive
      - copy: modules/stealth-package
      - copy: modules/crew-quarters
      - copy: modules/cargo-bay
      - { copy: modules/spirits, system: { quantity: 12 } }
      - { copy: modules/electronics, system: { quantity: 5 } }

  - key: patrol-cutter
    name: { en: Patrol Cutter, it: Vedetta di pattuglia }
    portrait: courier
    system:
      size: small
      hp: 2
      armor: 3
      abilities: { int: 8, eng: 15, sys: 12 }
      price: 20000000
      fuel: 10
      credits: 800
    crew: { pilot: denizens/guard, gunner: denizens/marine, comms: denizens/officer }
    description:
      en: A fast armored hull in customs colours, with a searchlight that is already on you.
      it: Uno scafo veloce e corazzato nei colori della dogana, con un faro già puntato su di voi.
    notes:
      en: |-
        An [officer](denizens/officer) commands from the comms seat, with a [guard](denizens/guard) at the helm and a [marine](denizens/marine) on the guns.
        It hails, asks for the manifest and boards. A ship that runs is jammed and gets one warning shot. Outgunned, it keeps its distance and reports the name to every port. Prisoners travel in stasis.
        House rule: it has the scores and price of the [Courier](shipyard/courier), with a fit, crew and load of its own.
      it: |-
        Un [ufficiale](denizens/officer) comanda dalle comunicazioni, con una [guardia](denizens/guard) al timone e un [fante di marina](denizens/marine) ai cannoni.
        Chiama, chiede la distinta delle merci e abborda. A chi scappa disturba i segnali e spara un solo colpo di avvertimento. Se è in svantaggio si tiene a distanza e segnala il nome a tutti i porti. I prigionieri viaggiano in stasi.
        Regola della casa: ha i punteggi e il prezzo del [Corriere](shipyard/courier), con allestimento, equipaggio e carico propri.
    items:
      - copy: modules/laser-gun-turret
      - copy: modules/laser-cannon-forward
      - copy: modules/main-reactor
      - copy: modules/sub-light-drive
      - copy: modules/life-support
      - copy: modules/odd-drive
      - copy: modules/ecm-array
      - copy: modules/cryogenic-stasis-chambers

  - key: free-trader
    name: { en: Free Trader, it: Mercantile indipendente }
    portrait: trader
    system:
      size: medium
      hp: 4
      armor: 2
      abilities: { int: 12, eng: 12, sys: 14 }
      price: 43000000
      fuel: 20
      credits: 6000
    crew: { pilot: denizens/smuggler, gunner: denizens/guard, engineer: denizens/technician }
    description:
      en: No two hull plates are the same colour, and there is washing on a line behind the bridge windows.
      it: Non ha due lamiere dello stesso colore, e dietro i vetri del ponte si vede il bucato steso.
    notes:
      en: |-
        A [smuggler](denizens/smuggler) owns and flies it, with a hired [guard](denizens/guard) in the turret and a [technician](denizens/technician) who is owed three months' pay.
        It trades goods and gossip with anyone. Under attack it dodges, plots a course out and dumps the textiles first. It surrenders before it risks the ship, which is mortgaged.
        House rule: it has the scores and price of the [Trader](shipyard/trader), with a fit, crew and load of its own.
      it: |-
        Lo possiede e lo pilota un [contrabbandiere](denizens/smuggler), con una [guardia](denizens/guard) a contratto in torretta e un [tecnico](denizens/technician) che avanza tre mesi di paga.
        Scambia merci e pettegolezzi con chiunque. Sotto attacco schiva, traccia una rotta di fuga e sgancia per primi i tessili. Si arrende prima di rischiare la nave, che è ipotecata.
        Regola della casa: ha i punteggi e il prezzo del [Mercantile](shipyard/trader), con allestimento, equipaggio e carico propri.
    items:
      - copy: modules/laser-gun-turret
      - copy: modules/main-reactor
      - copy: modules/sub-light-drive
      - copy: modules/life-support
      - copy: modules/odd-drive
      - copy: modules/point-defence
      - copy: modules/crew-quarters
      - copy: modules/cargo-bay
      - copy: modules/escape-pod
      - { copy: modules/textiles, system: { quantity: 80 } }
      - { copy: modules/machinery, system: { quantity: 20 } }
      - { copy: modules/drugs, system: { quantity: 30 } }
