import { t } from "../../common/language.ts";
import { iconPath } from "../../common/templates.ts";
import { SIGHT, type TokenLook, UPRIGHT } from "../../common/token-defaults.ts";

const PORTRAITS: Partial<Record<string, string>> = {
  character: "astronaut-helmet",
  creature: "alien-bug",
  vehicle: "jeep",
  starship: "spaceship",
};

export function actorArtwork(type: string | undefined): string | null {
  const name = PORTRAITS[type ?? ""];
  return name ? `systems/plerion/tokens/${name}.svg` : null;
}

/** The crew's ship is one of a kind, and every player can look it over. A foe's is a pattern, and is hidden from them. */
export function crewShipData(ours: boolean): {
  ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS };
  prototypeToken: { actorLink: boolean; appendNumber: boolean; disposition: CONST.TOKEN_DISPOSITIONS } & TokenLook;
} {
  const { OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return {
    ownership: { default: ours ? OBSERVER : NONE },
    prototypeToken: {
      actorLink: ours,
      appendNumber: !ours,
      disposition: ours ? FRIENDLY : HOSTILE,
      ...(ours && { sight: { ...SIGHT } }),
    },
  };
}

/** Characters and the crew's ships have sight. `data` is an actor's source, or as much of it as was given. */
export function seesByDefault(data: object): boolean {
  const at = (path: string): unknown => foundry.utils.getProperty(data, path);
  return at("type") === "character" || at("system.ours") === true;
}

/** What a new actor gets where its data is silent. Imports and duplicates bring their own, and keep it. */
export function actorDefaults(data: Actor.CreateData): Actor.UpdateData {
  const { OWNER, HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const shown = { displayBars: OWNER, displayName: HOVER, ...UPRIGHT };
  const sight = seesByDefault(data) && { sight: { ...SIGHT } };
  if (data.type === "character") {
    const token = { ...shown, ...sight, actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY };
    return {
      prototypeToken: lacking(token, data.prototypeToken),
      ownership: lacking({ default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED }, data.ownership),
    };
  }
  if (data.type === "vehicle" || data.type === "starship") {
    const { prototypeToken, ownership } = crewShipData(true);
    const token = { ...shown, ...sight, bar2: { attribute: "abilities.int" }, ...(!data.system && prototypeToken) };
    const blank = !data.system && { system: { ours: true }, ownership: lacking(ownership, data.ownership) };
    return { prototypeToken: lacking(token, data.prototypeToken), ...blank };
  }
  if (data.type !== "creature") return {};
  const attack = {
    _id: foundry.utils.randomID(),
    name: t("Creature.NewAttack"),
    type: "weapon",
    img: iconPath("punch"),
    system: { slots: 0 },
  } as const;
  return {
    prototypeToken: lacking({ ...shown, appendNumber: true }, data.prototypeToken),
    ...(!data.items && !data.system && { items: [attack] }),
  };
}

function lacking<Defaults extends object>(defaults: Defaults, given: object | null | undefined): Partial<Defaults> {
  const missing: Partial<Defaults> = { ...defaults };
  for (const key of Object.keys(given ?? {})) Reflect.deleteProperty(missing, key);
  return missing;
}
