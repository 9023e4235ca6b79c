# The images that the add-on's code names.
icons: [rolling-dices, sword-clash, inspiration, telepathy, healing, shield, sprint, knapsack, ghost]
tokens: [goblin-head]
glyphs: [perspective-dice-six-faces-random]
