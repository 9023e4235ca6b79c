/** The tables in Plerion by Roberto Bisceglie (CC BY-SA 4.0), kept apart from the pack sources that they check. */
import { rows } from "./book.ts";

/** Group, formula, number of rows, the last row, and the top of each range unless every roll has a row of its own. */
export const TABLES = rows(`
species | Species | Specie | traits | 1d20 | 20 | Human |
species-abilities | Species Abilities | Abilità della specie | traits | 1d20 | 20 | Weak Spot |
talents | Talents | Talenti | traits | 1d20 | 20 | Survivalist |
background | Background | Background | traits | 1d20 | 20 | Thug |
homeworld | Homeworld | Pianeta natale | traits | 1d20 | 20 | Dead |
clothing | Clothing | Vestiario | traits | 1d20 | 20 | Geometric |
virtue | Virtue | Virtù | traits | 1d20 | 20 | Tolerant |
vice | Vice | Vizi | traits | 1d20 | 20 | Whiny |
misfortune | Misfortune | Sfortuna | traits | 1d20 | 20 | Suspected |
human-female-names | Human Female Names | Nomi femminili umani | names | 1d20 | 20 | Vean |
human-male-names | Human Male Names | Nomi maschili umani | names | 1d20 | 20 | Waxter |
human-neutral-names | Human Neutral Names | Nomi neutri umani | names | 1d20 | 20 | So |
human-surnames | Human Surnames | Cognomi umani | names | 1d20 | 20 | Wacobs |
alien-female-names | Alien Female Names | Nomi femminili alieni | names | 1d20 | 20 | Zeni |
alien-male-names | Alien Male Names | Nomi maschili alieni | names | 1d20 | 20 | Xilou |
alien-neutral-names | Alien Neutral Names | Nomi neutri alieni | names | 1d20 | 20 | Skoni |
alien-surnames | Alien Surnames | Cognomi alieni | names | 1d20 | 20 | V'Sconi |
starting-armor | Starting Armor | Armatura iniziale | starting-gear | 1d20 | 5 | Power Armor | 5 10 15 19 20
starting-weapon | Starting Weapon | Arma iniziale | starting-gear | 1d20 | 5 | Assault Gun, Launcher | 5 10 13 17 20
starting-tech | Starting Tech | Tecnologia iniziale | starting-gear | 1d20 | 20 | Translator |
starting-gear | Starting Gear | Equipaggiamento iniziale | starting-gear | 1d20 | 20 | 1k Credits |
starting-vehicle | Starting Vehicle | Veicolo iniziale | starting-gear | 1d20 | 20 | Tracked Explorer |
starting-starship | Starting Starship | Astronave iniziale | starting-gear | 1d20 | 5 | Yacht | 5 10 15 19 20
psionic-talents | Psionic Talents | Talenti psionici | rules | 1d20 | 20 | Xenoglossy |
scars | Scars | Cicatrici | rules | 1d12 | 12 | Doomed |
scar-location | Scar Location | Posizione della cicatrice | rules | 1d6 | 6 | Ear |
broken-limb-location | Broken Limb Location | Arto spezzato | rules | 1d6 | 4 | Skull | 2 4 5 6
head-wound-ability | Head Wound Ability | Abilità della ferita alla testa | rules | 1d6 | 3 | WIL | 2 4 6
reactions | Reactions | Reazioni | rules | 2d6 | 5 | Helpful | 2 5 8 11 12
vehicle-reactions | Vehicle Reactions | Reazioni dei veicoli | rules | 2d6 | 5 | Helpful | 2 5 8 11 12
vehicle-effects | Vehicle Effects | Effetti sul veicolo | rules | 1d6 | 6 | Controls explode |
die-of-fate | Die of Fate | Dado del Fato | rules | 1d6 | 2 | Good luck | 3 6
number-of-stars | Number of Stars | Numero di stelle | star-system | 1d20 | 4 | Multiple (1d6+1) | 3 18 19 20
star-spectral-type | Star Spectral Type | Tipo spettrale stellare | star-system | 1d20 | 5 | Special | 15 17 18 19 20
special-star-type | Special Star Type | Tipo stellare speciale | star-system | 1d20 | 5 | Neutron Star | 14 15 16 18 20
star-dimension | Star Dimension | Dimensione stellare | star-system | 1d20 | 4 | Hypergiant | 17 18 19 20
planet-type | Planet Type | Tipo di pianeta | star-system | 1d20 | 5 | Asteroid Belt | 5 10 17 19 20
space-habitat-type | Space Habitat Type | Tipo di habitat spaziale | star-system | 1d20 | 8 | Ringworld | 4 6 9 14 16 18 19 20
terrestrial-planet-features | Terrestrial Planet Features | Caratteristiche del pianeta terrestre | star-system | 1d20 | 20 | Ruined |
moon-size | Moon Size | Dimensione della luna | star-system | 1d20 | 4 | Ring | 10 14 18 20
moon-type | Moon Type | Tipo di luna | star-system | 1d20 | 5 | Habitable | 15 17 18 19 20
dwarf-planet-moon | Dwarf Planet Moon | Luna di pianeta nano | star-system | 1d6 | 2 | One moon | 5 6
government | Government | Governo | star-system | 1d20 | 10 | Theocracy | 2 4 6 8 10 12 14 16 18 20
economy | Economy | Economia | star-system | 1d20 | 6 | Religious Center | 6 11 14 16 19 20
gdp-level | GDP Level | Livello del PIL | star-system | 1d20 | 6 | Rich | 4 8 12 16 19 20
technological-level | Technological Level | Livello tecnologico | star-system | 1d20 | 10 | Interstellar Age | 1 2 3 4 5 7 9 11 13 20
inhabited | Inhabited | Abitato | star-system | 1d20 | 2 | Uninhabited | 18 20
population | Population | Popolazione | star-system | 1d20 | 10 | 10 bln+ | 2 4 6 8 10 12 14 16 18 20
station-type | Station Type | Tipo di stazione | stations | 1d20 | 5 | Underground Facility | 4 8 12 16 20
station-purpose | Station Purpose | Funzione della stazione | stations | 1d20 | 10 | Hydroponics | 2 4 6 8 10 12 14 16 18 20
colonies | Colonies | Colonie | stations | 1d20 | 5 | Underground Base | 4 8 12 16 20
space-events | Space Events | Eventi nello spazio | events | 2d6 | 5 | Advantage | 3 6 7 10 12
exploration-events | Exploration Events | Eventi di esplorazione | events | 2d6 | 5 | Advantage | 3 6 7 10 12
salvage-events | Salvage Events | Eventi di recupero | events | 2d6 | 5 | Advantage | 3 6 7 10 12
mission-who | Mission: Who | Missione: Chi | missions | 1d6 | 6 | A blackmailer |
mission-what | Mission: What | Missione: Che cosa | missions | 1d6 | 6 | Rescue someone |
mission-why | Mission: Why | Missione: Perché | missions | 1d6 | 6 | To avenge a wrong |
mission-where | Mission: Where | Missione: Dove | missions | 1d6 | 6 | Drifter Fleet |
mission-how | Mission: How | Missione: Come | missions | 1d6 | 6 | A found object |
mission-obstacle | Mission: Obstacle | Missione: Ostacolo | missions | 1d6 | 6 | Target elsewhere |
mission-interference | Mission: Interference | Missione: Interferenza | missions | 1d6 | 3 | An authority | 2 4 6
spark-1-one | Spark 1: One | Scintilla 1: Uno | sparks | 1d20 | 20 | automatic |
spark-1-two | Spark 1: Two | Scintilla 1: Due | sparks | 1d20 | 20 | spaceship |
spark-2-one | Spark 2: One | Scintilla 2: Uno | sparks | 1d20 | 20 | unique |
spark-2-two | Spark 2: Two | Scintilla 2: Due | sparks | 1d20 | 20 | waiter |
spark-3-one | Spark 3: One | Scintilla 3: Uno | sparks | 1d20 | 20 | elaborate |
spark-3-two | Spark 3: Two | Scintilla 3: Due | sparks | 1d20 | 20 | seneschal |
spark-4-one | Spark 4: One | Scintilla 4: Uno | sparks | 1d20 | 20 | instant |
spark-4-two | Spark 4: Two | Scintilla 4: Due | sparks | 1d20 | 20 | toe |
spark-5-one | Spark 5: One | Scintilla 5: Uno | sparks | 1d20 | 20 | cunning |
spark-5-two | Spark 5: Two | Scintilla 5: Due | sparks | 1d20 | 20 | ramp |
spark-6-one | Spark 6: One | Scintilla 6: Uno | sparks | 1d20 | 20 | marvelous |
spark-6-two | Spark 6: Two | Scintilla 6: Due | sparks | 1d20 | 20 | skiff |
spark-7-one | Spark 7: One | Scintilla 7: Uno | sparks | 1d20 | 20 | perverse |
spark-7-two | Spark 7: Two | Scintilla 7: Due | sparks | 1d20 | 20 | watchman |
spark-8-one | Spark 8: One | Scintilla 8: Uno | sparks | 1d20 | 20 | wheeled |
spark-8-two | Spark 8: Two | Scintilla 8: Due | sparks | 1d20 | 20 | tyrant |
celestial-names | Celestial Names | Nomi celesti | celestial-names | 1d6 | 6 | Table 6 |
celestial-names-1 | Celestial Names 1 | Nomi celesti 1 | celestial-names | 1d6*10+1d6 | 36 | Sadachium |
celestial-names-2 | Celestial Names 2 | Nomi celesti 2 | celestial-names | 1d6*10+1d6 | 36 | Zubens |
celestial-names-3 | Celestial Names 3 | Nomi celesti 3 | celestial-names | 1d6*10+1d6 | 36 | Saipheratz |
celestial-names-4 | Celestial Names 4 | Nomi celesti 4 | celestial-names | 1d6*10+1d6 | 36 | Lesat |
celestial-names-5 | Celestial Names 5 | Nomi celesti 5 | celestial-names | 1d6*10+1d6 | 36 | Bellath |
celestial-names-6 | Celestial Names 6 | Nomi celesti 6 | celestial-names | 1d6*10+1d6 | 36 | Cherkab |
`);
