# Icons that the system's code names, from game-icons. Pack entries name their own.

# Tiles, built as icons/<name>.svg. Worlds store these paths, so none may be removed.
icons:
  - pistol-gun
  - kevlar-vest
  - cargo-crate
  - techno-heart
  - psychic-waves
  - tired-eye
  - id-card
  - punch
  - bleeding-wound
  - knocked-out-stars
  - poison-bottle
  - terror
  - stomach
  - frozen-body
  - spiral-bloom
  - run
  - death-skull
  - heart-beats
  - syringe
  - invisible-face
  - scar-wound
  - night-sleep
  - sands-of-time
  - ringed-planet
  - two-coins
  - spaceship
  - circuitry
  - wooden-crate
  - fuel-tank
  - backup
  - burning-dot
  - auto-repair
  - torpedo
  - rolling-dices
  - present
  - hazard-sign

# Round portraits, built as tokens/<name>.svg. Worlds store these paths too.
tokens:
  - astronaut-helmet
  - alien-bug
  - spaceship
  - jeep
  # Older worlds show the shipyard's starships with these.
  - scout-ship
  - interceptor-ship
  - cargo-ship
  - starfighter
  - drill
  - space-shuttle
  - rocket-flight
  - rocket
  - ufo

# Plain shapes for buttons, built as glyphs/<name>.svg and coloured by CSS.
glyphs:
  - astronaut-helmet
  - dice-twenty-faces-twenty
  - crosshair
  - anticlockwise-rotation
  - trash-can
  - settings-knobs
  - hand
  - linked-rings
  - chat-bubble
  - open-book
  - pencil
  - shield
  - hazard-sign
  - sight-disabled
  - present
  - padlock
  - papers
  - rolling-dices
  - shopping-cart
  - auto-repair
