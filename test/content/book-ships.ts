/** The vehicles, starships and goods in Plerion by Roberto Bisceglie (CC BY-SA 4.0), kept apart from the pack sources. */
import { rows } from "./book.ts";

/** Cost, and whether it is broad or standard. */
export const MODULES = rows(`
cargo-bay | Cargo Bay | Stiva | 3000000 | broad
combat-drones | Combat Drones | Droni da combattimento | 1000000 |
crew-quarters | Crew Quarters | Alloggi dell'equipaggio | 3000000 | broad
cryogenic-stasis-chambers | Cryogenic/Stasis Chambers | Camere criogeniche/di stasi | 3000000 | broad
ecm-array | ECM Array | Array ECM | 1000000 |
emergency-power | Emergency Power | Alimentazione di emergenza | 1000000 |
escape-pod | Escape Pod | Capsula di salvataggio | 1000000 |
flight-deck-or-shuttle-bay | Flight Deck or Shuttle Bay | Molo Shuttle | 3000000 | broad
integrated-artificial-intelligence | Integrated Artificial Intelligence | Intelligenza Artificiale Integrata | 1000000 |
interior-scanners | Interior Scanners | Scanner interni | 1000000 |
laboratory-or-science-facility | Laboratory or Science Facility | Laboratorio o struttura scientifica | 1000000 |
life-support | Life Support | Supporto vitale | 0 | standard
main-reactor | Main Reactor | Reattore principale | 0 | standard
odd-drive | Odd Drive | Motore differenziale | 3000000 | broad
passenger-quarters | Passenger Quarters | Ponte Passeggeri | 3000000 | broad
point-defence | Point Defence | Difesa di punto | 1000000 |
self-destruct | Self-Destruct | Autodistruzione | 1000000 |
sickbay | Sickbay | Infermeria | 1000000 |
stealth-package | Stealth Package | Pacchetto Stealth | 1000000 |
sub-light-drive | Sub-light Drive | Motore sub-luce | 0 | standard
torpedoes | Torpedoes | Siluri | 1000000 |
`);

/** The book names these in its rules, but not in its list of modules, so they cost what an ordinary one does. */
export const UNLISTED_MODULES = rows(`
bombs | Bombs | Bombe | 1000000 |
mass-driver | Mass Driver | Driver di massa | 1000000 |
secondary-reactor | Secondary Reactor | Reattore secondario | 1000000 |
`);

/** Price. */
export const VEHICLES = rows(`
air-balloon | Air Balloon | Mongolfiera | 35000
amphibious-vehicle | Amphibious Vehicle | Veicolo Anfibio | 50000
apc | APC | APC | 350000
bicycle | Bicycle | Bicicletta | 800
combat-walker | Combat Walker | Camminatore da combattimento | 800000
drone | Drone | Drone | 200000
grav-flyer | Grav Flyer | Velivolo antigravità | 120000
ground-car | Ground Car | Automobile | 40000
half-track-atv | Half Track ATV | Mezzo cingolato ATV | 200000
helicopter | Helicopter | Elicottero | 250000
hovercraft | Hovercraft | Hovercraft | 30000
jet-airplane | Jet Airplane | Aereo a reazione | 400000
jet-bike | Jet Bike | Moto a reazione | 60000
marauder | Marauder | Fuoristrada | 25000
mini-sub | Mini Sub | Mini Sub | 80000
motor-boat | Motor Boat | Barca a motore | 60000
motorcycle | Motorcycle | Motociclo | 20000
riot-tank | Riot Tank | Carro antisommossa | 210000
rowboat | Rowboat | Barca a remi | 5000
tracked-explorer | Tracked Explorer | Esploratore cingolato | 400000
`);

/** Base price, unit. Fuel is a number on the ship, so it is left out. */
export const TRADE_GOODS = rows(`
food | Food | Cibo | 50 | t
textiles | Textiles | Tessili | 70 | t
spirits | Spirits | Alcol | 300 | t
luxuries | Luxuries | Beni di lusso | 900 | t
drugs | Drugs | Droghe | 50 | kg
electronics | Electronics | Elettronica | 800 | kg
machinery | Machinery | Macchinari | 600 | t
alloys | Alloys | Leghe metalliche | 400 | t
weapons | Weapons | Armi | 700 | kg
raws | Raws | Materie prime | 120 | t
ores | Ores | Minerali | 250 | t
artifacts | Artifacts | Artefatti | 50000 | each
`);

/** Size; hull, armor, INT, ENG and SYS; printed load; printed price in millions; count, kind and mount of its guns; modules. */
const STARSHIP_ROWS = rows(`
courier | Courier | Corriere | small | 2 3 8 15 12 | 7/10 | 20 | 1 laser-cannon forward | main-reactor emergency-power sub-light-drive odd-drive life-support escape-pod
cruiser | Cruiser | Incrociatore | large | 10 3 20 12 14 | 16/30 | 94 | 4 blaster-cannon turret | torpedoes combat-drones main-reactor crew-quarters self-destruct emergency-power ecm-array sub-light-drive odd-drive point-defence life-support flight-deck-or-shuttle-bay sickbay
explorer | Explorer | Esploratore | medium | 5 1 12 12 14 | 14/20 | 47 | 4 laser-cannon turret | torpedoes main-reactor crew-quarters emergency-power sub-light-drive odd-drive life-support laboratory-or-science-facility cryogenic-stasis-chambers cargo-bay sickbay
freighter | Freighter | Cargo | large | 5 2 15 11 11 | 10/20 | 75 | 2 laser-cannon turret | main-reactor emergency-power crew-quarters sub-light-drive odd-drive life-support cargo-bay sickbay
fighter | Fighter | Caccia | small | 3 3 8 13 14 | 2/10 | 14 | 2 laser-cannon forward | main-reactor sub-light-drive life-support
miner | Miner | Minatore | medium | 2 0 8 10 10 | 9/20 | 44 |  | main-reactor life-support sub-light-drive odd-drive cargo-bay
passenger-cargo | Passenger Cargo | Trasporto passeggeri | medium | 3 1 10 15 15 | 10/20 | 45 | 2 rail-gun turret | main-reactor life-support sub-light-drive odd-drive crew-quarters passenger-quarters sickbay escape-pod
racer | Racer | Nave da corsa | small | 2 0 10 16 14 | 2/10 | 18 |  | main-reactor life-support sub-light-drive odd-drive
trader | Trader | Mercantile | medium | 4 2 12 12 14 | 9/20 | 43 | 2 laser-gun turret | main-reactor crew-quarters sub-light-drive odd-drive life-support cargo-bay sickbay
yacht | Yacht | Yacht | medium | 1 0 12 14 12 | 9/20 | 41 |  | main-reactor emergency-power life-support sub-light-drive odd-drive crew-quarters passenger-quarters sickbay escape-pod
`);

/**
 * Worked out from the book's shipbuilding rules: the load with the standard modules free, and the price in millions
 * with forward guns, torpedoes and drones free.
 */
const WORKED_OUT: Record<string, [load: number, price: number]> = {
  courier: [5, 19],
  cruiser: [17, 94],
  explorer: [16, 50],
  freighter: [10, 74],
  fighter: [2, 14],
  miner: [4, 26],
  "passenger-cargo": [10, 44],
  racer: [2, 18],
  trader: [9, 43],
  yacht: [9, 39],
};

export const STARSHIPS = STARSHIP_ROWS.map(
  ([key, en, it, size = "", scores = "", printedLoad = "", millions, guns = "", modules = ""]) => {
    const [hp = 0, armor = 0, int = 0, eng = 0, sys = 0] = scores.split(" ").map(Number);
    const [count, gun = "", mount = ""] = guns.split(" ");
    const [load, price] = WORKED_OUT[key] ?? [0, 0];
    return {
      key,
      en,
      it,
      size,
      scores: { hp, armor, int, eng, sys },
      printed: { load: printedLoad, price: Number(millions) * 1_000_000 },
      workedOut: { load, price: price * 1_000_000 },
      guns: { count: Number(count), gun, mount },
      modules: modules.split(" "),
    };
  },
);
