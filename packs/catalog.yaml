# The packs, in sidebar order. Each is built from the folder of its name, once per language (docs/content.md).

folder: { en: Plerion (English), it: Plerion (italiano) }

packs:
  equipment:
    type: Item
    label: { en: Equipment, it: Equipaggiamento }
  cybernetics:
    type: Item
    label: { en: Cybernetics, it: Cibernetica }
  talents:
    type: Item
    label: { en: Psionic Talents, it: Talenti psionici }
  archetypes:
    type: Item
    label: { en: Archetypes, it: Archetipi }
  retainers:
    type: Actor
    label: { en: Retainers, it: Seguito }
  shipyard:
    type: Actor
    label: { en: Shipyard, it: Cantiere navale }
  modules:
    type: Item
    label: { en: Ship Modules and Cargo, it: Moduli e merci }
  bestiary:
    type: Actor
    label: { en: Bestiary, it: Bestiario }
    hidden: true
  denizens:
    type: Actor
    label: { en: "People, Robots and Beasts", it: "Persone, robot e bestie" }
    hidden: true
  tables:
    type: RollTable
    label: { en: Tables, it: Tabelle }
  frontier:
    type: RollTable
    label: { en: Frontier Tables, it: Tabelle della frontiera }
  adventure:
    type: JournalEntry
    label: { en: Starter Adventure, it: Avventura introduttiva }
    hidden: true
  rules:
    type: JournalEntry
    label: { en: Rules Reference, it: Regole in breve }

# Tokens for player characters and their retainers, which get the teal ring.
portraits:
  - astronaut-helmet
  - cyborg-face
  - alien-stare
  - robot-helmet
  - bow-tie

# Tokens of vehicles and ships, which either side may own. They get a grey-blue ring, and all the rest the foes' frame.
neutral:
  - aero-bike
  - air-balloon
  - apc
  - battle-mech
  - boat-propeller
  - canoe
  - cargo-ship
  - city-car
  - commercial-airplane
  - delivery-drone
  - drill
  - dutch-bike
  - flatbed
  - flatbed-covered
  - full-motorcycle-helmet
  - helicopter
  - interceptor-ship
  - jeep
  - mini-submarine
  - rocket
  - rocket-flight
  - scout-ship
  - space-shuttle
  - spaceship
  - speed-boat
  - starfighter
  - tank
  - tank-tread
  - ufo
