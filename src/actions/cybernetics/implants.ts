import * as v from "valibot";
import { Refusal } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { requirePerson } from "../../data/actors/models.ts";
import { currentOnset } from "../../data/conditions.ts";
import { ImplantData } from "../../data/items/implant.ts";
import type { Line } from "../../data/messages/report.ts";
import type { Prompts } from "../../documents/prompts.ts";
import { type Audience, reportStep } from "../../operations/cards.ts";
import { ownedItem, requireCredits, requireOwner } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import type { Plan, PlanStep } from "../../operations/steps.ts";
import { refTo } from "../../operations/visibility.ts";
import { dayTime } from "../../platform/clock.ts";
import { rollDice } from "../../platform/dice.ts";
import { serviceSetting } from "../../platform/settings.ts";
import { dosesRunning, IMPLANT_DIE, MAX_DOSES_RUNNING, serviceCost } from "../../rules/cybernetics/maintenance.ts";
import {
  boostObstacle,
  IMPLANT_ACTIONS,
  type ImplantAction,
  implantActions,
  implantAfter,
} from "../../rules/cybernetics/states.ts";
import { equippedItems } from "../../rules/inventory/equipping.ts";
import { attackPlan, NO_ATTACK } from "../combat/attack.ts";
import { plainStrike } from "../combat/strikes.ts";

export function costToService({ cost, quantity }: ImplantData): number {
  return serviceCost(cost, quantity, serviceSetting("servicePercent"));
}

/** Posts the card for saves against an implant's critical damage, and has it wait for them. */
export async function overloadPlan(implant: Item.Implementation, count: number, audience: Audience): Promise<Plan> {
  const { actor, name: weaponName, img } = implant;
  if (!actor) return [];
  const strikes = Array.from({ length: count }, () => ({
    ...plainStrike(foundry.utils.randomID(8), null),
    kind: "overload" as const,
    weaponName,
    img: img ?? "",
  }));
  return attackPlan({ ...NO_ATTACK, strikes }, [refTo(actor)], { speaker: actor, audience });
}

function boostSteps(
  actor: Actor.Implementation,
  name: string,
  system: ImplantData,
): { set: object; steps: PlanStep[] } {
  const { boost, uses, lastUse } = system;
  const now = dayTime();
  const running = dosesRunning(lastUse, now);
  if (!boost || !system.working) throw new Refusal("Malfunctioning", { name });
  const worn = equippedItems(requirePerson(actor).kits).find(({ location }) => location === "body");
  const obstacle = boostObstacle(system, worn !== undefined, now);
  if (obstacle)
    throw new Refusal(obstacle, { name: obstacle === "NotBare" ? (worn?.name ?? "") : name, max: MAX_DOSES_RUNNING });
  return {
    set: { uses: { value: Math.max(0, uses.value - 1) }, lastUse: { at: now, running } },
    steps: [
      { do: "conditions", actor: actor.uuid, conditions: [boost], on: true },
      { do: "onset", actor: actor.uuid, condition: boost, onset: currentOnset(actor, boost) },
    ],
  };
}

const Request = v.object({
  id: DocumentIdSchema,
  item: v.string(),
  action: v.picklist(IMPLANT_ACTIONS),
  days: between(1, IMPLANT_DIE),
});

const requestAction = defineOperation({
  name: "implant",
  schema: Request,
  once: "id",
  incidental: ["days"],
  rights: ({ item }, user) => ownedItem(item, ImplantData, user),
  async run({ action, days }, { item, actor, system }, { audience }) {
    const { name } = item;
    if (!implantActions(system).includes(action)) return;
    if (action === "hack") return overloadPlan(item, 1, audience);

    const now = dayTime();
    const cost = action === "service" ? costToService(system) : 0;
    requireCredits(actor, cost);
    const boosted = action === "boost" ? boostSteps(actor, name, system) : null;
    const key = `Implant.Done.${action === "boost" ? system.boost : action}`;
    const line: Line = { key, words: { days, cost }, dice: action === "install" ? [days] : [] };
    const title = { key: "Report.Named", words: { name } };
    return [
      [
        {
          do: "item",
          actor: actor.uuid,
          id: item.id ?? "",
          set: { ...implantAfter(action, now, days), ...boosted?.set },
        },
      ],
      [...(cost > 0 ? [{ do: "actor", actor: actor.uuid, credits: -cost } as const] : []), ...(boosted?.steps ?? [])],
      [reportStep({ img: item.img ?? "", title, lines: [line] }, { speaker: actor, audience })],
    ];
  },
});

/** A psion is warned before a brain implant goes in. False if they think again. */
export async function confirmInstall(
  actor: Actor.Implementation,
  implant: Item.Implementation,
  prompts: Prompts,
): Promise<boolean> {
  const inhibits = implant.system instanceof ImplantData && implant.system.brain;
  const psion = actor.itemTypes.talent.length > 0 && !requirePerson(actor).psionicsInhibited;
  return !inhibits || !psion || prompts.confirmBrainImplant(actor, implant);
}

export async function requestImplant(item: Item.Implementation, action: ImplantAction): Promise<void> {
  if (!item.actor) return;
  requireOwner(item.actor);
  const rolled = await rollDice(action === "install" || action === "malfunction" ? [IMPLANT_DIE] : []);
  await requestAction({
    id: foundry.utils.randomID(),
    item: item.uuid,
    action,
    days: rolled.results[0] ?? 1,
  });
}
