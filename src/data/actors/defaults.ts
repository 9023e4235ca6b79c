import { t } from "../../platform/language.ts";
import { iconPath } from "../../platform/templates.ts";

const PORTRAITS: Partial<Record<string, string>> = { character: "astronaut-helmet", creature: "alien-bug" };

export function actorArtwork(type: string | undefined): string | null {
  const name = PORTRAITS[type ?? ""];
  return name ? `systems/plerion/tokens/${name}.svg` : null;
}

/** What a new actor gets where its data is silent. Imports and duplicates bring their own, and keep it. */
export function actorDefaults(data: Actor.CreateData): Actor.UpdateData {
  const { OWNER, HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const shown = { displayBars: OWNER, displayName: HOVER };
  if (data.type === "character") {
    const token = { ...shown, actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY };
    return {
      prototypeToken: lacking(token, data.prototypeToken),
      ownership: lacking({ default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED }, data.ownership),
    };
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
