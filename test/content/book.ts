/** The names and numbers in Plerion by Roberto Bisceglie (CC BY-SA 4.0), kept apart from the pack sources that they check. */

/** Each row starts with the key, the English name and the Italian name. A blank cell means none. */
export type Row = [key: string, en: string, it: string, ...cells: string[]];

export function rows(table: string): Row[] {
  return table
    .trim()
    .split("\n")
    .map((line) => {
      const [key = "", en = "", it = "", ...cells] = line.split("|").map((cell) => cell.trim());
      return [key, en, it, ...cells];
    });
}

/** Cost, tags, armor, HP restored. */
export const GEAR = rows(`
binoculars | Binoculars | Binocolo | 75 | | |
chemical-light-stick | Chemical Light-stick | Bastoncino luminescente | 1 | | |
climbing-kit | Climbing Kit | Kit da arrampicata | 500 | bulky | |
cold-weather-clothing | Cold Weather Clothing | Abbigliamento per il freddo | 500 | bulky | |
combat-engineering-toolkit | Combat Engineering Toolkit | Kit di strumenti da geniere | 500 | bulky | |
desert-suit | Desert Suit | Abito da deserto | 1000 | bulky | |
distress-flare | Distress Flare | Bengala | 15 | bulky | |
diving-hardsuit | Diving Hardsuit | Tuta da sub | 20000 | bulky | 1 |
duct-tape | Duct Tape | Nastro adesivo | 5 | | |
environment-mask | Environment Mask | Maschera ambientale | 50 | | |
first-aid-kit | First Aid Kit | Kit di pronto soccorso | 100 | | | d4
flashlight | Flashlight | Torcia elettrica | 10 | | |
grapnel-launcher-cable | Grapnel Launcher & Cable | Lanciarampino e cavo | 150 | bulky | |
hand-scanner | Hand Scanner | Scanner manuale | 2000 | | |
ir-nightvision-goggles | IR/Nightvision Goggles | Occhiali IR/per visione notturna | 750 | | |
laser-drill | Laser Drill | Trapano laser | 200 | | |
laser-cutter | Laser Cutter | Taglierina laser | 200 | | |
neural-link-cyberdeck | Neural Link Cyberdeck | Cyberdeck a collegamento neurale | 5000 | bulky | |
parachute | Parachute | Paracadute | 500 | bulky | |
gravchute | Gravchute | Paracadute antigravità | 2500 | bulky | |
personal-comms | Personal Comms | Comunicatore personale | 150 | | |
personal-drone | Personal Drone | Drone personale | 500 | bulky | +1 |
portable-computer | Portable Computer | Computer portatile | 500 | | |
portable-micro-fusion-generator | Portable Micro-fusion Generator | Generatore di microfusione portatile | 11000 | bulky | |
prefabricated-cabin | Prefabricated Cabin | Cabina prefabbricata | 2000 | bulky | |
space-rescue-ball | Space Rescue Ball | Sfera di salvataggio spaziale | 150 | bulky | |
surgical-medikit | Surgical Medikit | Medikit chirurgico | 4000 | bulky | | d8
survival-kit | Survival Kit | Kit di sopravvivenza | 150 | bulky | |
toolkit | Toolkit | Kit di strumenti | 400 | | |
trauma-medikit | Trauma Medikit | Kit medico traumatologico | 500 | bulky | | 1
universal-translator | Universal Translator | Traduttore universale | 2500 | | |
language-pack | Language Pack | Pacchetto lingua | 500 | | |
vacuum-emergency-kit | Vacuum Emergency Kit | Kit di emergenza per vuoto | 500 | | |
wingsuit | Wingsuit | Tuta alare | 500 | bulky | |
`);

/** Cost, tags, damage, what it attaches to. */
export const WEAPONS = rows(`
arrows | Arrows | Frecce | 10 | | |
boarding-blade | Boarding Blade | Lama da abbordaggio | 50 | hidden | d6 |
bow | Bow | Arco | 15 | bulky silent | d6 |
brass-knuckles | Brass Knuckles | Tirapugni | 40 | | 2d4 |
chainsaw | Chainsaw | Motosega | 200 | bulky silent | d10 |
crossbow | Crossbow | Balestra | 60 | bulky | d8 |
dagger-cudgel-sickle-staff | Dagger, Cudgel, Sickle, Staff, etc | Pugnale, randello, falce, bastone, ecc | 5 | hidden | d6 |
electrowhip | Electrowhip | Elettrofrusta | 200 | stun | d8 |
emp-grenade | EMP Grenade | Granata EMP | 20 | blast electronics-only | 4d8 |
energy-pistol | Energy Pistol | Pistola energetica | 150 | | d8 |
energy-rifle | Energy Rifle | Fucile a energia | 200 | bulky | 3d10 |
energy-support-weapon | Energy Support Weapon | Arma di supporto a energia | 380 | bulky | 3d12 |
flechette-pistol | Flechette Pistol | Pistola Flechette | 200 | silent | d6 |
flechette-rifle | Flechette Rifle | Fucile Flechette | 300 | bulky silent | d8 |
force-sword | Force Sword | Spada a energia | | | 2d8 |
frag-grenade | Frag Grenade | Granata a frammentazione | 10 | blast | 1d10 |
grenade-launcher | Grenade Launcher | Lanciagranate | 150 | | | rifle-or-support-weapon
gyrojet-pistol | Gyrojet Pistol | Pistola Gyrojet | 500 | recoilless | d8 |
gyrojet-rifle | Gyrojet Rifle | Fucile Gyrojet | 1300 | bulky recoilless | d10 |
halberd-war-hammer-long-sword-battle-axe | Halberd, War Hammer, Long Sword, Battle Axe, etc | Alabarda, martello da guerra, spada lunga, ascia da battaglia, ecc | 20 | bulky | d10 |
incinerator | Incinerator | Inceneritore | 65 | bulky blast | 2d8 |
man-portable-missile | Man-Portable Missile | Missile portatile | 8000 | bulky | 2d12 |
monofilament-blade | Monofilament Blade | Lama monofilamento | 2500 | | 2d8 |
mortar | Mortar | Mortaio | 200 | bulky blast | d10 |
projectile-pistol | Projectile Pistol | Pistola a proiettili | 70 | | d8 |
projectile-rifle | Projectile Rifle | Fucile a proiettili | 140 | bulky | d10 |
projectile-support-weapon | Projectile Support Weapon | Arma di supporto a proiettili | 320 | bulky | 2d12 |
rocket-launcher | Rocket Launcher | Lanciarazzi | 420 | bulky | 3d12 |
security | Security | Blocco di sicurezza | 200 | identified-user-only | | any-weapon
sentry-gun | Sentry Gun | Torretta Automatica | 5000 | bulky ai-controlled | 3d10 |
shotgun | Shotgun | Fucile da caccia | 60 | bulky | d8 |
silencer | Silencer | Silenziatore | 150 | silent | | ranged-projectile-weapon
smartgun-link | Smartgun Link | Collegamento Smartgun | 500 | | | ranged-weapon
smoke-grenade | Smoke Grenade | Granata fumogena | 15 | blast | 1 |
spear-sword-mace-axe-flail | Spear, Sword, Mace, Axe, Flail, etc | Lancia, spada, mazza, ascia, flagello, ecc | 10 | | d8 |
staff | Staff | Bastone | 50 | | d8 |
stun-baton | Stun Baton | Bastone stordente | 100 | stun | d6 |
stun-grenade | Stun Grenade | Granata stordente | 150 | blast stun | 2d8 |
stun-pistol | Stun Pistol | Pistola stordente | 160 | stun | d8 |
stun-rifle | Stun Rifle | Fucile stordente | 300 | bulky stun | d10 |
`);

/** Cost, tags, armor, what it attaches to. */
export const ARMOR = rows(`
ballistic-cloth-coat | Ballistic Cloth Coat | Cappotto in tessuto balistico | 6000 | | 2 |
ballistic-cloth-jacket | Ballistic Cloth Jacket | Giacca in tessuto balistico | 3000 | | 1 |
ballistic-gel-coat | Ballistic Gel Coat | Giacca in gel balistico | 1500 | | 1 |
ballistic-vest | Ballistic Vest | Gilet balistico | 4000 | | 1 |
boarding-armor | Boarding Armor | Armatura da imbarco | 3000 | bulky sealed | 3 |
chainmail | Chainmail | Cotta di maglia | 1200 | | 2 |
chameleon-skin | Chameleon Skin | Pelle di camaleonte | 5000 | camouflage | | high-tech-armor
camouflage-generator | Camouflage Generator | Generatore di camuffamento | 5000 | invisibility | | high-tech-armor
combat-exoskeleton | Combat Exoskeleton | Esoscheletro da combattimento | 30000 | bulky enhanced | 2 |
emergency-spacesuit | Emergency Spacesuit | Tuta spaziale di emergenza | 3000 | sealed | 2 |
environment-suit | Environment Suit | Tuta ambientale | 5000 | bulky sealed | 1 |
eod-suit | EOD Suit | Tuta EOD | 10000 | bulky clumsy | 3 |
full-plate | Full Plate | Corazza completa | 8000 | bulky | 3 |
half-plate | Half Plate | Mezza Corazza | 4000 | bulky | 2 |
helmet | Helmet | Casco | 40 | | +1 |
hud | HUD | HUD | 1000 | | | sealed-armor
power-armor | Power Armor | Armatura Potenziata | 15000 | bulky sealed enhanced weaponized | 3 |
re-entry-armor | Re-entry Armor | Armatura di Rientro | 20000 | bulky sealed gravchute | 3 |
shield | Shield | Scudo | 40 | | +1 |
standard-spacesuit | Standard Spacesuit | Tuta spaziale standard | 1000 | bulky sealed | 2 |
synthetic-mesh | Synthetic Mesh | Rete sintetica | 6000 | | 2 |
tactical-body-armor | Tactical Body Armor | Armatura tattica | 10000 | sealed | 3 |
`);

/** Uses before it is spent or must recharge, least WIL, save, days to recharge. */
export const ARTIFACTS = rows(`
infinity-sphere | Infinity Sphere | Sfera dell'Infinito | 1 | 16 | wil | 30
seer-eye | Seer Eye | Occhio Veggente | 0 | 0 | wil | 0
neutralizer | Neutralizer | Neutralizzatore | 1 | 0 | - | 0
precursor-remembrance | Precursor Remembrance | Memento dei Precursori | 1 | 17 | - | 0
`);

/** Cost, bonuses to STR, DEX, WIL and armor, what it holds. */
export const IMPLANTS = rows(`
air-filter | Air Filter | Filtro dell'aria | 10000 | 0 0 0 0 |
augmented-reflexes | Augmented Reflexes | Riflessi aumentati | 15000 | 0 2 0 0 |
blade-implant | Blade Implant | Impianto a lama | 3000 | 0 0 0 0 | melee-weapon
brain-augmentation | Brain Augmentation | Aumento del cervello | 30000 | 0 0 2 0 |
cloaking | Cloaking | Camuffamento | 25000 | 0 0 0 0 |
cortical-implant | Cortical Implant | Impianto corticale | 5000 | 0 0 0 0 |
dermal-plating | Dermal Plating | Placcatura dermica | 20000 | 0 0 0 1 |
detoxifier | Detoxifier | Depuratore | 3000 | 0 0 0 0 |
direct-neural-interface | Direct Neural Interface | Interfaccia neurale diretta | 4000 | 0 0 0 0 |
ear-implant | Ear Implant | Impianto auricolare | 2000 | 0 0 0 0 |
eye-implant | Eye Implant | Impianto oculare | 2000 | 0 0 0 0 |
firearm-implant | Firearm Implant | Impianto con arma da fuoco | 7000 | 0 0 0 0 | ranged-weapon
integrated-comms | Integrated Comms | Comunicazioni integrate | 1000 | 0 0 0 0 |
mindshield | Mindshield | Scudo mentale | 30000 | 0 0 0 0 |
neural-datalink | Neural Datalink | Collegamento dati neurale | 6000 | 0 0 0 0 |
prosthetic-limb | Prosthetic Limb | Arto artificiale | 15000 | 1 1 0 0 |
reinforced-skeleton | Reinforced Skeleton | Scheletro rinforzato | 35000 | 2 0 0 0 |
repair-nanobots | Repair Nanobots | Nanobot riparatori | 5000 | 0 0 0 0 |
spacesense | Spacesense | Senso spaziale | 10000 | 0 0 0 0 |
stimulants-dispenser | Stimulants Dispenser | Distributore di stimolanti | 3000 | 0 0 0 0 |
`);

/** Cost in WIL, tags. */
export const TALENTS = rows(`
astral-projection | Astral Projection | Proiezione astrale | 1 per 10 minute |
clairvoyance | Clairvoyance | Chiaroveggenza | 1 per 10 minute |
dreamwalking | Dreamwalking | Camminasogni | 1d6 per night |
ergokinesis | Ergokinesis | Ergocinesi | 1d6 per use | blast
levitation | Levitation | Levitazione | 1 per 1 minute |
materialization | Materialization | Materializzazione | 2d6 per use |
mending | Mending | Risanamento | 2d6 per use |
petrification | Petrification | Pietrificazione | half-base |
precognition | Precognition | Precognizione | 2d6 per use |
psychic-surgery | Psychic Surgery | Chirurgia Psichica | 2d6 per use |
psychokinesis | Psychokinesis | Psicocinesi | 1d6 per use |
psychometry | Psychometry | Psicometria | 2 per use |
pyrokinesis | Pyrokinesis | Pirocinesi | 1d6 per use | blast
retrocognition | Retrocognition | Retrocognizione | 2d6 per use |
shapeshifting | Shapeshifting | Mutaforma | half-base |
telesthesia | Telesthesia | Telestesia | 2d6 per use |
telepathy | Telepathy | Telepatia | 2d6 per use |
teleportation | Teleportation | Teletrasporto | 1 per 1000 km |
thought-control | Thought Control | Controllo del pensiero | 1 per 1 minute |
xenoglossy | Xenoglossy | Xenoglossia | 1 per 10 minute |
`);

/** HP, armor, STR, DEX and WIL; number appearing; talents. */
export const CREATURES = rows(`
arachnid-drone | Arachnid Drone | Drone Aracnide | 6 1 12 14 10 | |
arachnid-queen | Arachnid Queen | Regina Aracnide | 8 2 14 10 14 | |
black-destroyer | Black Destroyer | Distruttore Nero | 6 0 12 16 16 | |
chuvoid | Chuvoid | Ciuvoide | 5 0 10 12 6 | |
combat-robot | Combat Robot | Robot da combattimento | 5 3 14 12 10 | |
floater | Floater | Fluttuante | 8 3 12 16 18 | | thought-control xenoglossy psychokinesis
hiver-drone | Hiver, Drone | Arniante, Drone | 3 1 10 12 8 | |
hiver-warrior | Hiver, Warrior | Arniante, Guerriero | 6 2 12 14 12 | 2d6 |
hiver-queen | Hiver, Queen | Arniante, Regina | 8 3 14 10 16 | | thought-control
krillik | Krillik | Krillik | 4 1 13 12 10 | |
ooze | Ooze | Melma | 8 0 14 16 12 | |
vermid | Vermid | Vermide | 6 3 12 10 8 | 2d6 |
`);

/** Attacks, then special abilities, in the book's order: damage, tags, save. */
export const ATTACKS = rows(`
arachnid-drone/sharp-legs | Sharp Legs | Gambe-rasoio | d6 | |
arachnid-drone/fangs | Fangs | Zanne | d6 | poison |
arachnid-queen/acid-spit | Acid Spit | Sputo acido | d8 | poison |
black-destroyer/claws | Claws | Artigli | d6 | |
black-destroyer/clash-of-wills | Clash of Wills | Scontro di volontà | | | wil
chuvoid/spine | Spine | Spine | d6 | |
chuvoid/poisonous-thorns | Poisonous Thorns | Spine velenose | | poison |
combat-robot/rifled-arm | Rifled Arm | Braccio armato | d8 | |
floater/tentacles | Tentacles | Tentacoli | d6 | |
floater/mind-attack | Mind Attack | Attacco Mentale | | | wil
floater/crusher | Crusher | Schiacciatore | | |
hiver-drone/claws | Claws | Artigli | d6 | |
hiver-warrior/energy-rifle | Energy Rifle | Fucile ad energia | 3d10 | |
hiver-warrior/team-strength | Team Strength | Forza di squadra | | |
hiver-queen/personal-knife | Personal Knife | Coltello personale | d4 | |
hiver-queen/energy-pistol | Energy Pistol | Pistola ad energia | d8 | |
hiver-queen/psionics | Psionics | Psionica | | | wil
krillik/staff | Staff | Bastone | d8 | |
krillik/claws | Claws | Artigli | d6 | |
krillik/tail | Tail | Coda | d10 | crusher |
ooze/tendrils | Tendrils | Viticci | d8 | |
ooze/toxic-splash | Toxic Splash | Spruzzo velenoso | | |
vermid/bite | Bite | Morso | d6 | |
vermid/claws | Claws | Artigli | d8 | |
`);
