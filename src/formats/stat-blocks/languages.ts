/** The words of Cairn's translations, which are read but never written. Spellings are apart by bars, and accents do not matter. */
export interface ReadLanguage {
  /** By the key of the term that they spell. */
  scores: Partial<Record<string, string>>;
  words: Partial<Record<string, string>>;
  labels: Partial<Record<string, string>>;
  tags: Partial<Record<string, string>>;
  conjunctions: string;
  /** The letter of its dice, if that is not d. It counts only in a text with one of its `scores` for HP or armor. */
  die?: string;
}

export const READ_LANGUAGES: Record<string, ReadLanguage> = {
  fr: {
    scores: {
      hp: "PC|PV|PdC|PdV",
      armor: "Armure|Armures",
      str: "FOR|Force",
      dex: "DEX|Dextérité",
      wil: "VOL|Volonté",
    },
    words: {
      none: "aucune|aucun|sans",
      bulky: "encombrant|encombrante|volumineux|volumineuse",
      detachment: "détachement",
      damage: "dégâts",
      critical: "Dégâts critiques|Dégât critique|Dommages critiques",
    },
    labels: { weapons: "Attaque|Attaques|Arme|Armes" },
    tags: { blast: "souffle|explosion|déflagration|zone" },
    conjunctions: "ou et",
  },
  es: {
    scores: { hp: "PG|PV|PdG", armor: "Armadura", str: "FUE|Fuerza", dex: "DES|Destreza", wil: "VOL|Voluntad" },
    words: {
      none: "ninguna|ninguno|sin",
      bulky: "voluminoso|voluminosa|aparatoso|aparatosa",
      detachment: "destacamento",
      damage: "daño",
      critical: "Daño crítico",
    },
    labels: { weapons: "Ataque|Ataques|Armas" },
    tags: { blast: "explosión|explosivo|explosiva|estallido|área" },
    conjunctions: "y u",
  },
  de: {
    scores: {
      hp: "TP|TS|Trefferschutz|Trefferpunkte",
      armor: "Rüstung|Ruestung|Rüst|RS",
      str: "ST|STÄ|Stärke",
      dex: "GE|GES|Geschick|Geschicklichkeit",
      wil: "WK|Wille|Willenskraft",
    },
    words: {
      none: "keine|kein|ohne",
      bulky: "sperrig|unhandlich",
      detachment: "Abteilung|Trupp",
      damage: "Schaden",
      critical: "Kritischer Schaden",
    },
    labels: { weapons: "Angriff|Angriffe|Waffe|Waffen" },
    tags: { blast: "Explosion|Fläche|Flächenschaden|Flächenangriff|Druckwelle" },
    conjunctions: "oder und",
    die: "[wW]",
  },
  pl: {
    scores: {
      hp: "OCHR|Ochrona|Ochrony",
      armor: "Pancerz|Pancerza|PANC",
      str: "SIŁ|SIL|Siła|Siły",
      dex: "ZRE|ZR|Zręczność|Zręczności",
      wil: "WOL|Wola|Woli",
    },
    words: {
      none: "brak|bez",
      bulky: "nieporęczny|nieporęczna|nieporęczne",
      detachment: "oddział",
      damage: "obrażeń|obrażenia",
      critical: "Obrażenia krytyczne|Krytyczne obrażenia",
    },
    labels: { weapons: "Atak|Ataki|Broń" },
    tags: { blast: "podmuch|wybuch|obszarowy|obszarowe|obszarowa" },
    conjunctions: "lub albo oraz i",
    die: "[kK]",
  },
};
