/** What an owner's clicks and edits on a sheet do. */
import type { ClickAction, Clicks } from "../../../common/clicks.ts";
import type { Control } from "../../../common/dom.ts";
import { storeField } from "../../../common/field-editor.ts";
import { fetchOrAskToReload } from "../../../common/loading.ts";
import { enqueue } from "../../../common/queue.ts";
import { present } from "../../../common/refusal.ts";
import { isOneOf } from "../../../rules/terms.ts";
import { t } from "../../shared/language.ts";
import { MODULE_ID } from "../../shared/settings.ts";
import { confirm } from "../../shared/system.ts";
import { storeSystem } from "../../shared/writes.ts";
import { bodyOf, dataAs, DenizenData, GEAR, MAX_SILVER, SPIRIT } from "../models.ts";
import { rollAttempt } from "../play/attempts.ts";
import { attackUnaided, attackWith } from "../play/blows.ts";
import { bless, seekVision, takeUp } from "../play/gear.ts";
import { earn, raise, rest, setAbility } from "../play/growth.ts";
import { command, summon } from "../play/spirits.ts";
import { type Carried, gearOf, heroOf } from "../play/state.ts";
import { SUMMONINGS } from "../rules/magic.ts";
import { ABILITIES, ATTEMPTS, ATTRIBUTES, SKILLS } from "../rules/terms.ts";
import { promptItem } from "./add-item.ts";
import { readCount, readField } from "./editing.ts";

type Click = (data: DOMStringMap, event: MouseEvent) => unknown;

export function ownerClicks(actor: Actor.Implementation): Clicks {
  const item = (data: DOMStringMap): Item.Implementation => present(actor.items.get(data.item ?? ""));
  const piece = (data: DOMStringMap): Carried => present(gearOf(actor).find(({ id }) => id === data.item));
  const clicks: Record<string, Click> = {
    roll: ({ key }) => rollAttempt(actor, isOneOf(ATTRIBUTES, key) ? key : "none"),
    attempt: ({ key }) => isOneOf(ABILITIES, key) && rollAttempt(actor, ATTEMPTS[key] ?? "none", key),
    attack: (data) => attackWith(actor, piece(data)),
    ownAttack: () => attackUnaided(actor, present(dataAs(actor, DenizenData))),
    equip: (data) => (piece(data).equipped ? storeSystem(item(data), { equipped: false }) : takeUp(actor, piece(data))),
    bless: (data) => bless(actor, piece(data)),
    vision: () => seekVision(actor),
    summon: (data) => isOneOf(SUMMONINGS, data.way) && summon(actor, item(data), data.way),
    command: (data) => command(actor, item(data), data.deed ?? ""),
    rest: ({ tended }, { shiftKey }) => rest(actor, tended !== undefined, shiftKey),
    wake: () => storeSystem(actor, { daily: { luck: false, doses: 0 } }),
    raise: ({ key }) => isOneOf(ATTRIBUTES, key) && raise(actor, key),
    forget: ({ key }) => isOneOf(ABILITIES, key) && setAbility(actor, key, false),
    skill: ({ key }) => {
      const known = bodyOf(actor)?._source.skills ?? [];
      return storeSystem(actor, { skills: SKILLS.filter((each) => known.includes(each) !== (each === key)) });
    },
    shop: async () => (await fetchOrAskToReload(() => import("./shop.ts"))).openShop(actor),
  };
  // A redraw may give the element another button's data before the click has its turn, so the data is copied.
  const queued =
    (click: Click): ClickAction =>
    (button, event) => {
      const data = Object.fromEntries(Object.entries(button.dataset));
      return enqueue(MODULE_ID, () => click(data, event));
    };
  return {
    ...Object.fromEntries(Object.entries(clicks).map(([name, click]) => [name, queued(click)])),
    // An open prompt must not hold up the other clicks.
    async remove({ dataset }, { shiftKey }) {
      const gone = item(dataset);
      if (shiftKey || (await confirm(t("Shared.Remove.Label"), t("Shared.Remove.Hint", { name: gone.name }))))
        await gone.delete();
    },
    addGear: () => promptItem(actor, GEAR),
    addSpirit: () => promptItem(actor, SPIRIT),
  };
}

export async function editActor(actor: Actor.Implementation, control: Control): Promise<void> {
  const { value, dataset } = control;
  const { field } = dataset;
  if (field === "learn") return isOneOf(ABILITIES, value) ? setAbility(actor, value, true) : undefined;
  if (field === "treasure") return value.trim() === "" ? undefined : earn(actor, readCount(value, MAX_SILVER), true);
  if (field === "xp" && value.trim().startsWith("+") && !dataAs(actor, DenizenData)) {
    const { xp } = heroOf(actor);
    return earn(actor, readCount(value, MAX_SILVER, xp) - xp, false);
  }
  return storeField(dataset.item ? present(actor.items.get(dataset.item)) : actor, control, readField);
}
