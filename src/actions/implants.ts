import * as v from "valibot";
import { ImplantData } from "../data/items/implant.ts";
import type { Line } from "../data/messages/report.ts";
import { apps } from "../platform/apps.ts";
import { rollDice } from "../platform/dice.ts";
import { itemByUuid, nameOf } from "../platform/lookup.ts";
import { Refusal, requireOwner } from "../platform/refusal.ts";
import { type Audience, between, DocumentIdSchema, type Operation, submit } from "../platform/relay.ts";
import { serviceSetting } from "../platform/settings.ts";
import { dosesRunning, IMPLANT_DIE, MAX_DOSES_RUNNING, serviceCost } from "../rules/cybernetics/maintenance.ts";
import { equippedItems } from "../rules/inventory/equipping.ts";
import { DAY } from "../rules/time/clock.ts";
import { refTo } from "./attack/parties.ts";
import { settleAll } from "./attack/settle.ts";
import { NO_ATTACK, postAttack } from "./attack/start.ts";
import { plainStrike } from "./attack/strikes.ts";
import { postReport } from "./cards.ts";
import { onsetNow } from "./conditions.ts";
import { isDone, runPlan, type Step } from "./plans.ts";
import { requirePerson } from "./saves.ts";

export const IMPLANT_ACTIONS = [
  "install",
  "recover",
  "service",
  "freeService",
  "malfunction",
  "hack",
  "remove",
  "boost",
] as const;
export type ImplantAction = (typeof IMPLANT_ACTIONS)[number];

/** What can be done to an implant as it stands. */
export function actionsFor({ installed, recoveringUntil, malfunctioning, boost }: ImplantData): ImplantAction[] {
  if (!installed) return ["install"];
  const unavailable = { install: true, recover: recoveringUntil === null, malfunction: malfunctioning, boost: !boost };
  return IMPLANT_ACTIONS.filter((action) => !Object.entries(unavailable).some(([name, is]) => is && name === action));
}

export function costToService({ cost, quantity }: ImplantData): number {
  return serviceCost(cost, quantity, serviceSetting("servicePercent"));
}

/** Inside an operation: posts the card for saves against an implant's critical damage, and has it wait for them. */
export async function callForOverloadSaves(
  implant: Item.Implementation,
  count: number,
  audience: Audience,
): Promise<void> {
  const { actor, name: weaponName, img } = implant;
  if (!actor) return;
  const strikes = Array.from({ length: count }, () => ({
    ...plainStrike(foundry.utils.randomID(8), null),
    kind: "overload" as const,
    weaponName,
    img: img ?? "",
  }));
  const message = await postAttack({ ...NO_ATTACK, strikes }, [refTo(actor)], { speaker: actor, audience });
  await settleAll("apply", message.id);
}

function boostSteps(actor: Actor.Implementation, name: string, system: ImplantData): { set: object; steps: Step[] } {
  const { boost, uses, lastUse } = system;
  const now = game.time.worldTime;
  const running = dosesRunning(lastUse, now);
  if (!boost || !system.working) throw new Refusal("Malfunctioning", { name });
  if (uses.max > 0 && uses.value === 0) throw new Refusal("NoUsesToday", { name });
  if (boost === "stimulated" && running > MAX_DOSES_RUNNING)
    throw new Refusal("TooManyDoses", { max: MAX_DOSES_RUNNING });
  const worn = equippedItems(requirePerson(actor).kits).find(({ location }) => location === "body");
  if (boost === "invisible" && worn) throw new Refusal("NotBare", { name: worn.name });
  return {
    set: { uses: { value: Math.max(0, uses.value - 1) }, lastUse: { at: now, running } },
    steps: [
      { do: "conditions", actor: actor.uuid, conditions: [boost], on: true },
      { do: "onset", actor: actor.uuid, condition: boost, onset: onsetNow(actor) },
    ],
  };
}

const Request = v.object({
  id: DocumentIdSchema,
  item: v.string(),
  action: v.picklist(IMPLANT_ACTIONS),
  days: between(1, IMPLANT_DIE),
});

export const implantOperation: Operation<v.InferOutput<typeof Request>> = {
  name: "implant",
  schema: Request,
  async run({ id, item: uuid, action, days }, user, audience) {
    const item = itemByUuid(uuid);
    if (!item?.actor || !item.id || !(item.system instanceof ImplantData)) throw new Refusal("Gone");
    const { actor, system, name } = item;
    requireOwner(actor, user);
    if (isDone(actor, id) || !actionsFor(system).includes(action)) return;
    if (action === "hack") return callForOverloadSaves(item, 1, audience);

    const now = game.time.worldTime;
    const cost = action === "service" ? costToService(system) : 0;
    const { credits } = requirePerson(actor);
    if (cost > credits) throw new Refusal("CannotAfford", { name: nameOf(actor), price: cost, credits });
    const sound = { malfunctioning: false, nextSaveAt: null };
    const boosted = action === "boost" ? boostSteps(actor, name, system) : null;
    const set = {
      install: { ...sound, installed: true, servicedAt: now, recoveringUntil: now + days * DAY },
      recover: { recoveringUntil: null },
      service: { ...sound, servicedAt: now },
      freeService: { ...sound, servicedAt: now },
      malfunction: { malfunctioning: true, nextSaveAt: now + days * DAY },
      remove: { ...sound, installed: false, servicedAt: null, recoveringUntil: null },
      boost: boosted?.set,
    }[action];
    await runPlan(
      id,
      [{ do: "item", actor: actor.uuid, id: item.id, set: { ...set } }],
      [{ do: "actor", actor: actor.uuid, credits: -cost }, ...(boosted?.steps ?? [])],
    );
    const key = `Implant.Done.${action === "boost" ? system.boost : action}`;
    const line: Line = { key, words: { days, cost }, dice: action === "install" ? [days] : [] };
    const title = { key: "Report.Named", words: { name } };
    await postReport({ img: item.img ?? "", title, lines: [line] }, { speaker: actor, audience });
  },
};

/** A psion is warned before a brain implant goes in. False if they think again. */
export async function consents(actor: Actor.Implementation, implant: Item.Implementation): Promise<boolean> {
  const inhibits = implant.system instanceof ImplantData && implant.system.brain;
  const psion = actor.itemTypes.talent.length > 0 && !requirePerson(actor).psionicsInhibited;
  return !inhibits || !psion || (await apps.carePrompts()).confirmBrainImplant(actor, implant);
}

export async function requestImplant(item: Item.Implementation, action: ImplantAction, warned = false): Promise<void> {
  if (!item.actor) return;
  requireOwner(item.actor);
  if (action === "install" && !warned && !(await consents(item.actor, item))) return;
  const rolled = await rollDice(action === "install" || action === "malfunction" ? [IMPLANT_DIE] : []);
  await submit(implantOperation, {
    id: foundry.utils.randomID(),
    item: item.uuid,
    action,
    days: rolled.results[0] ?? 1,
  });
}
