# The images that the add-on's code names.
icons: [knapsack, ghost]
tokens: [goblin-head]
glyphs: [perspective-dice-six-faces-random]
