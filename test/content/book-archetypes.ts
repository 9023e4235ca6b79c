/** The archetypes in Plerion by Roberto Bisceglie (CC BY-SA 4.0), kept apart from the pack sources that they check. */
import { rows } from "./book.ts";

/** The keys of the kit, in order. */
export const ARCHETYPES = rows(`
bounty-hunter | Bounty Hunter | Cacciatore di taglie | ballistic-gel-coat flechette-rifle electrowhip stunner portable-containment-field license
croaker | Croaker | Segaossa | trauma-medikit laser-scalpel bioscanner white-coat cortical-implant eye-implant
emissary | Emissary | Emissario | elegant-clothes diplomatic-passport secured-suitcase universal-translator personal-comms telepathy
expert | Expert | Esperto | portable-computer portable-analysis-kit all-round-digital-library chemical-reagents augmented-reality-goggles brain-augmentation
freelancer | Freelancer | Libero professionista | projectile-rifle knife boarding-armor survival-kit playing-cards smokes
highborn | Highborn | Nobile | iridescent-robes diplomatic-pass enhanced-charm foil yacht manservant
hitman | Hitman | Sicario | ir-nightvision-goggles binoculars sniper-rifle silencer ballistic-vest cloaking
jarhead | Jarhead | Marine | survival-knife frag-grenade energy-rifle tactical-body-armor direct-neural-interface cortical-implant
matterjammer | Matterjammer | Piegamateria | ergokinesis psychokinesis pyrokinesis insulating-gloves gas-mask ballistic-vest
mindbender | Mindbender | Dominatore mentale | telepathy thought-control dreamwalking staff sunglasses raincoat
operative | Operative | Agente | projectile-pistol silencer ballistic-vest cloaking eye-implant mindshield
rockhopper | Rockhopper | Saltaroccia | standard-spacesuit laser-drill vacuum-emergency-kit stimulants-dispenser detoxifier miner
routeplanner | Routeplanner | Navigatore | spacesense neural-datalink brain-augmentation integrated-comms cortical-implant direct-neural-interface
savage | Savage | Selvaggio | survival-kit arrows bow spear-sword-mace-axe-flail old-fashioned-clothes chainmail
shaper | Shaper | Smanettatore | toolkit hand-scanner flashlight laser-cutter personal-comms mechanics-overalls
smuggler | Smuggler | Contrabbandiere | personal-drone energy-pistol electrowhip air-filter stimulants-dispenser ballistic-cloth-jacket
techie | Techie | Tecnico | toolkit neural-datalink duct-tape flashlight portable-computer clipper
trader | Trader | Mercante | commercial-license guild-uniform boarding-blade stun-pistol ear-implant universal-translator
trailblazer | Trailblazer | Pioniere | stun-pistol synthetic-mesh universal-translator environment-mask first-aid-kit personal-comms
voidcutter | Voidcutter | Tagliavuoto | augmented-reflexes cortical-implant eye-implant integrated-comms direct-neural-interface heated-uniform
`);

/** What only the kits name, with the listed item whose profile the house lends it. */
export const UNLISTED = rows(`
stunner | Stunner | Storditore | stun-pistol
portable-containment-field | Portable Containment Field | Campo di contenimento portatile |
license | License | Licenza |
laser-scalpel | Laser Scalpel | Bisturi laser |
bioscanner | Bioscanner | Bioscanner | hand-scanner
white-coat | White Coat | Camice bianco |
elegant-clothes | Elegant Clothes | Vestiti eleganti |
diplomatic-passport | Diplomatic Passport | Passaporto diplomatico |
secured-suitcase | Secured Suitcase | Valigia Protetta |
portable-analysis-kit | Portable Analysis Kit | Kit di analisi portatile |
all-round-digital-library | All-round Digital Library | Biblioteca digitale universale |
chemical-reagents | Chemical Reagents | Reagenti Chimici |
augmented-reality-goggles | Augmented Reality Goggles | Occhiali per realtà aumentata |
knife | Knife | Coltello | dagger-cudgel-sickle-staff
playing-cards | Playing Cards | Carte da gioco |
smokes | Smokes | Sigarette |
iridescent-robes | Iridescent Robes | Vesti iridescenti |
diplomatic-pass | Diplomatic Pass | Lasciapassare diplomatico |
enhanced-charm | Enhanced Charm | Fascino potenziato |
foil | Foil | Fioretto | spear-sword-mace-axe-flail
sniper-rifle | Sniper Rifle | Fucile di precisione | projectile-rifle
survival-knife | Survival Knife | Coltello di sopravvivenza | dagger-cudgel-sickle-staff
insulating-gloves | Insulating Gloves | Guanti isolanti |
gas-mask | Gas Mask | Maschera antigas | environment-mask
sunglasses | Sunglasses | Occhiali da sole |
raincoat | Raincoat | Impermeabile |
old-fashioned-clothes | Old-fashioned Clothes | Vestiti antiquati |
mechanics-overalls | Mechanic's Overalls | Tuta da meccanico |
clipper | Clipper | Tagliafili |
commercial-license | Commercial License | Licenza commerciale |
guild-uniform | Guild Uniform | Uniforme della gilda |
heated-uniform | Heated Uniform | Uniforme riscaldata |
`);
