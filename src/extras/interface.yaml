# The images that the add-on's code names.
icons: []
tokens: []
glyphs: []
