/**
 * The notation of stat blocks. Each term has its English spelling, its Italian one, and then any others that are read.
 * Both languages are always read, whatever the user's own is.
 */
import type { Size, Terrain } from "../../rules/ships/terms.ts";
import type { Condition, Harm, Tag, WeaponForm } from "../../rules/terms.ts";

export const BLOCK_LANGUAGES = ["en", "it"] as const;
export type BlockLanguage = (typeof BLOCK_LANGUAGES)[number];

/** Text as it is compared: in lower case, with no accents. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  return /[^ -~]/.test(lower) ? lower.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'") : lower;
}

export interface Terms<Key extends string> {
  read(text: string): Key | undefined;
  write(key: Key, language: BlockLanguage): string;
}

function terms<Key extends string>(table: Record<Key, string>): Terms<Key> {
  const keys = new Map<string, Key>();
  for (const key in table) for (const spelling of table[key].split("|")) keys.set(fold(spelling), key);
  return {
    read: (text) => keys.get(fold(text)),
    write: (key, language) => table[key].split("|")[BLOCK_LANGUAGES.indexOf(language)] ?? "",
  };
}

export const SCORE_TERMS = terms({
  hp: "HP|PF|PS|HPs|PV|Hull|Scafo",
  armor: "Armor|Armatura|Armour|Armors|Armature|Arm|Amor|Corazza",
  str: "STR|FOR|Strength|Forza",
  dex: "DEX|DES|Dexterity|Destrezza",
  wil: "WIL|VOL|WILL|Willpower|Volontà|CTRL|Control|CHA",
  int: "INT|INT|Integrity|Integrità",
  eng: "ENG|MOT|Engines|Motori",
  sys: "SYS|SIS|Systems|Sistemi",
  load: "Load|Carico",
});
export type ScoreKey = NonNullable<ReturnType<typeof SCORE_TERMS.read>>;

export const HULL: Record<BlockLanguage, string> = { en: "HP", it: "PS" };

export const WORD_TERMS = terms({
  none: "none|nessuna|no|nessuno|nessun|senza|not provided|not supplied|non fornite|n/a",
  bulky: "bulky|ingombrante|broad|ampio",
  detachment: "detachment|distaccamento|formazione|detachments|detatchment|detachement",
  machine: "machine|macchina",
  damage: "damage|danni|danno|dmg|damage each|danni ciascuno|each|ciascuno",
  save: "save|salvezza|saves|salva",
  inflicts: "inflicts|causa",
});

export const SIZE_TERMS = terms<Size>({
  small: "Small|Piccola|Piccolo",
  medium: "Medium|Media|Medio",
  large: "Large|Grande",
});

export const TERRAIN_TERMS = terms<Terrain>({
  land: "Land vehicle|Veicolo terrestre",
  water: "Water vehicle|Veicolo acquatico",
  air: "Air vehicle|Veicolo aereo",
});

/** What a line under the scores can begin with. */
export const LABEL_TERMS = terms({
  weapons: "Weapons|Armi|Weapon|Arma|Guns|Attacks|Attack|Attacchi|Attacco",
  modules: "Modules|Moduli|Module|Modulo",
  talents: "Talents|Talenti",
  gear: "Gear|Equipaggiamento",
  immune: "Immune|Immune",
  resistant: "Resistant|Resistente",
  vulnerable: "Vulnerable|Vulnerabile",
  numberAppearing: "Number appearing|Numero|No. appearing",
  price: "Price|Prezzo|Cost|Costo",
  fuel: "Fuel|Carburante",
  passengers: "Passengers|Passeggeri",
  credits: "Credits|Crediti",
  description: "Appearance|Aspetto",
  detail: "Description|Descrizione",
  effect: "Effect|Effetto",
});
export type Label = NonNullable<ReturnType<typeof LABEL_TERMS.read>>;

export const TAG_TERMS = terms<Tag>({
  blast: "blast|esplosione|scoppio",
  clumsy: "clumsy|maldestro",
  enhanced: "enhanced|potenziato",
  hidden: "hidden|nascosto|concealable",
  recoilless: "recoilless|senza rinculo",
  sealed: "sealed|sigillato",
  silent: "silent|silenzioso",
  stun: "stun|stordente",
  weaponized: "weaponized|armata",
  gravchute: "gravchute|paracadute antigravità",
  "electronics-only": "electronics only|solo elettronica",
  "ai-controlled": "AI controlled|controllato dall’IA",
  poison: "poison|veleno|venom",
  crusher: "crusher|frantumatore|schiacciatore",
  camouflage: "camouflage|camuffamento",
  invisibility: "invisibility|invisibilità",
  "identified-user-only": "identified user only|solo utente identificato",
  hud: "HUD|HUD",
  swarm: "one by one|uno per uno",
});

export const FORM_TERMS = terms<WeaponForm>({
  melee: "melee|da mischia",
  thrown: "grenade|granata",
  bow: "bow|arco",
  pistol: "pistol|pistola",
  rifle: "rifle|fucile",
  support: "support weapon|arma di supporto",
  turret: "turret|in torretta|torretta",
  forward: "forward|frontale",
  special: "special|speciale",
  accessory: "accessory|accessorio",
});

export const HARM_TERMS = terms<Harm>({
  kinetic: "kinetic|cinetico",
  crushing: "crushing|schiacciante",
  energy: "energy|energia",
  mental: "mental|mentale",
  poison: "poison|veleno",
  atmosphere: "atmosphere|atmosfera",
});

export const CONDITION_TERMS = terms<Condition>({
  critical: "critical damage|danno critico",
  stabilised: "stabilised|stabilizzato",
  stunned: "stunned|stordito",
  poisoned: "poisoned|avvelenato",
  cowed: "cowed|soggiogato",
  deprived: "deprived|deprivato",
  paralysed: "paralysed|paralizzato",
  delirious: "delirious|delirante",
  routed: "routed|in rotta",
  stimulated: "stimulated|stimolato",
  invisible: "invisible|invisibile",
  dead: "dead|morto",
});

export const CONJUNCTIONS: ReadonlySet<string> = new Set("or and o e ed od oppure and/or & then plus".split(" "));

/** Dice that count these are not damage. */
export const COUNTED =
  /^(rounds?|turn[sio]?|minut\w+|hours?|or[ae]|days?|giorn[oi]|uses|usi|times|volte|targets|bersagli|spell\w*|scrolls?|libr[oi]|incantesimi|random|appearing|gp|sp|gold|coins|monete|credit[si]|feet|ft)$/;
