/** `CONFIG` and `CONST`. */
import type { TypeDataModel } from "../../common/data-model.ts";
import { LEVELS, ROLES } from "../../common/permissions.ts";
import { strict } from "../../common/strict.ts";
import type { Data } from "../../common/utils.ts";
import type { Document } from "../documents/document.ts";
import { isV14 } from "./session.ts";

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel | undefined>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: object) => Promise<HTMLElement | null> | HTMLElement | null;
  onRender?: (element: HTMLElement) => void;
}

/** In the order everybody, referees, blind, self. */
export const MODES = isV14 ? ["public", "gm", "blind", "self"] : ["publicroll", "gmroll", "blindroll", "selfroll"];
export const MODE_SETTING = isV14 ? "messageMode" : "rollMode";

const MODE_LABELS = ["Public", "Private to referees", "Blind to referees", "Self only"];

export const modeChoices: Record<string, { label: string }> = {
  ...Object.fromEntries(MODES.map((mode, index) => [mode, { label: MODE_LABELS[index] ?? mode }])),
  ...(isV14 && { ic: { label: "In character" } }),
};

function status(id: string, name: string, icon: string): StatusEffect {
  return { id, name, img: `icons/svg/${icon}.svg` };
}

export const CONFIG = {
  statusEffects: [
    status("dead", "Dead", "skull"),
    status("unconscious", "Unconscious", "unconscious"),
    status("sleep", "Asleep", "sleep"),
    status("stun", "Stunned", "daze"),
    status("blind", "Blind", "blind"),
    status("invisible", "Invisible", "invisible"),
    status("fly", "Flying", "wing"),
    status("hover", "Hovering", "wingfoot"),
    status("burrow", "Burrowing", "mole"),
  ],
  specialStatusEffects: {
    DEFEATED: "dead",
    INVISIBLE: "invisible",
    BLIND: "blind",
    BURROW: "burrow",
    HOVER: "hover",
    FLY: "fly",
  },
  queries: {} as Record<string, ((data: unknown, options: { timeout?: number }) => unknown) | undefined>,
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav", notification: "sounds/notify.wav" }),
  time: strict("CONFIG.time", { roundTime: 0, turnTime: 0 }),
  TextEditor: strict("CONFIG.TextEditor", { enrichers: [] as Enricher[] }),
  Dice: strict("CONFIG.Dice", {
    randomUniform: (): number => Math.random(),
    rolls: [] as { name: string }[],
    ...(!isV14 && { rollModes: modeChoices }),
  }),
};

const EXTRAS: Record<string, object> = {
  Actor: { trackableAttributes: {} },
  Combat: { initiative: { formula: null, decimals: 2 } },
  ChatMessage: isV14 ? { modes: modeChoices } : {},
};

export function configureDocument(documentClass: typeof Document): void {
  const name = documentClass.documentName;
  const config = { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {}, ...EXTRAS[name] };
  Reflect.set(CONFIG, name, strict(`CONFIG.${name}`, config));
}

export function configOf<Extra = object>(documentName: string): DocumentConfig & Extra {
  return Reflect.get(strict("CONFIG", CONFIG), documentName) as DocumentConfig & Extra;
}

export const DISPLAY_MODES = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 };

const constants = {
  DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
  USER_ROLES: ROLES,
  TOKEN_DISPLAY_MODES: DISPLAY_MODES,
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
  WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 },
  WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
  DRAWING_FILL_TYPES: { NONE: 0, SOLID: 1, PATTERN: 2 },
  TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
  JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
  TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
  ...(!isV14 && { DICE_ROLL_MODES: { PUBLIC: MODES[0], PRIVATE: MODES[1], BLIND: MODES[2], SELF: MODES[3] } }),
};

export const CONST = strict("CONST", {
  ...Object.fromEntries(
    Object.entries(constants).map(([name, one]) => [name, strict(`CONST.${name}`, Object.freeze(one))]),
  ),
  SORT_INTEGER_DENSITY: 100_000,
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  BASE_DOCUMENT_TYPE: "base",
});
