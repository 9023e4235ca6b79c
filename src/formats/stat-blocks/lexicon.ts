/**
 * The notation of stat blocks. Each term has its English spelling, its Italian one, and then any others that are read.
 * Both languages are always read, whatever the user's own is.
 */
import type { Size, Terrain } from "../../rules/ships/terms.ts";
import type { Condition, Harm, Tag, WeaponForm } from "../../rules/terms.ts";
import { READ_LANGUAGES } from "./languages.ts";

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
  spellings(key: Key): string[];
}

/** `group` names what the other languages add to it. */
function terms<Key extends string>(
  table: Record<Key, string>,
  group?: "scores" | "words" | "labels" | "tags",
): Terms<Key> {
  const spellings = (key: Key): string[] =>
    [table[key], ...Object.values(READ_LANGUAGES).flatMap((language) => (group && language[group][key]) ?? [])].flatMap(
      (each) => each.split("|"),
    );
  const keys = new Map<string, Key>();
  for (const key in table) for (const spelling of spellings(key)) keys.set(fold(spelling), key);
  return {
    spellings,
    read: (text) => keys.get(fold(text)),
    write: (key, language) => table[key].split("|")[BLOCK_LANGUAGES.indexOf(language)] ?? "",
  };
}

export const SCORE_TERMS = terms(
  {
    hp: "HP|PF|PS|HPs|PV|Hull|Scafo",
    armor: "Armor|Armatura|Armour|Armors|Armature|Arm|Amor|Corazza",
    str: "STR|FOR|Strength|Forza",
    dex: "DEX|DES|Dexterity|Destrezza",
    wil: "WIL|VOL|WILL|Willpower|Volontà|CTRL|Control|CHA",
    int: "INT|INT|Integrity|Integrità",
    eng: "ENG|MOT|Engines|Motori",
    sys: "SYS|SIS|Systems|Sistemi",
    load: "Load|Carico",
  },
  "scores",
);

/** In characters. */
export const LONGEST_LABEL = 16;

/** "ST" and "PC" are scores, but the ends of "1st" and "4 pc" are not. */
export function isOnlyInCapitals(word: string): boolean {
  return word.length === 2 && word !== word.toUpperCase() && !/^(hp|pf|ps|pv|pg|tp)$/i.test(word);
}

const anyOf = (spellings: readonly string[]): string => `(?<!\\p{L})(?:${spellings.join("|")})(?!\\p{L})`;

/** Whether a text has a label for HP, in any language. */
export const HAS_HP = new RegExp(anyOf(SCORE_TERMS.spellings("hp").filter(({ length }) => length <= 4)), "iu");

/** Writes German "W8" and Polish "k8" as "d8", in a text that has that language's scores. */
export function diceReader(text: string): (line: string) => string {
  const letters = Object.values(READ_LANGUAGES).flatMap(({ die, scores: { hp, armor } }) => {
    const label = anyOf([`${hp}|${armor}`]);
    return die && new RegExp(`\\d ?${label}|${label}[:* ]{1,4}\\d`, "iu").test(text) ? die : [];
  });
  const dice = new RegExp(`(?<![\\p{L}\\d])(\\d*)(?:${letters.join("|")})(4|6|8|10|12|20)(?![\\p{L}\\d])`, "gu");
  return letters.length > 0 ? (line) => line.replace(dice, "$1d$2") : (line) => line;
}
export type ScoreKey = NonNullable<ReturnType<typeof SCORE_TERMS.read>>;

export const HULL: Record<BlockLanguage, string> = { en: "HP", it: "PS" };

export const WORD_TERMS = terms(
  {
    none: "none|nessuna|no|nessuno|nessun|senza|not provided|not supplied|non fornite|n/a",
    bulky: "bulky|ingombrante|broad|ampio",
    detachment: "detachment|distaccamento|formazione|detachments|detatchment|detachement|warband scale",
    machine: "machine|macchina",
    damage: "damage|danni|danno|dmg|damage each|danni ciascuno|each|ciascuno",
    save: "save|salvezza|saves|salva",
    inflicts: "inflicts|causa",
    critical: "Critical Damage|Danno critico|Danni critici|Critical|Crit Damage|On critical damage",
    sanity: "INS|SAN|sanity|sanità",
  },
  "words",
);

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
export const LABEL_TERMS = terms(
  {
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
  },
  "labels",
);

/** A spreadsheet's headings, besides the scores and the labels. */
export const COLUMN_TERMS = terms({
  name: "Name|Nome|Nom|Nombre|Nazwa|Imię|Title|Monster|Creature|Foe|Enemy|NPC|Mostro|Creatura|Nemico|PNG|Ship|Nave",
  stats: "Stats|Statistiche|Stat block|Statblock|Stat line|Statline|Statistics|Scores|Block",
  notes: "Notes|Note|Text|Testo|Description|Descrizione|Special|Speciale|Abilities",
  hp: "Hit Protection|Punti ferita|Hit Points|Health",
});
export type Label = NonNullable<ReturnType<typeof LABEL_TERMS.read>>;

export const TAG_TERMS = terms<Tag>(
  {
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
  },
  "tags",
);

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

export const CONJUNCTIONS: ReadonlySet<string> = new Set(
  [
    "or and o e ed od oppure and/or & then plus",
    ...Object.values(READ_LANGUAGES).map(({ conjunctions }) => conjunctions),
  ]
    .join(" ")
    .split(" "),
);

/** Dice that count these are not damage. */
export const COUNTED =
  /^(rounds?|turn[sio]?|minut\w+|hours?|or[ae]|days?|giorn[oi]|uses|usi|times|volte|targets|bersagli|spell\w*|scrolls?|libr[oi]|incantesimi|random|appearing|gp|sp|gold|coins|monete|credit[si]|feet|ft)$/;
