import * as v from "valibot";
import { MAX_CREDITS, MAX_SCORE } from "../../common/fields.ts";
import { readName } from "../../common/input-parsing.ts";
import { mayRead } from "../../common/lookup.ts";
import { unsavedCopy } from "../../common/packs.ts";
import { Refusal, requireReferee } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { portraitName, portraitPath } from "../../data/actors/artwork.ts";
import { crewShipData } from "../../data/actors/defaults.ts";
import { shipOf } from "../../data/actors/fleet.ts";
import { buildPrice, partsOf, pricedPart, requireVehicle } from "../../data/actors/ships.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import type { Line } from "../../data/messages/report.ts";
import type { Asker } from "../../operations/operation.ts";
import { ownedActor, requireCredits } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { requireAsSeen, SeenSchema } from "../../operations/seen.ts";
import type { Plan, WithId } from "../../operations/steps.ts";
import { undoableReport } from "../../operations/undo.ts";
import { fuelRule } from "../../platform/settings.ts";
import { withMaximum } from "../../rules/characters/scores.ts";
import { MAX_ARMOR_CAP } from "../../rules/combat/armor.ts";
import { sum } from "../../rules/dice/formula.ts";
import { isShipGun, isShipPart } from "../../rules/inventory/item.ts";
import { priceOf, refitCost } from "../../rules/ships/building.ts";
import { builtFuel } from "../../rules/ships/load.ts";
import { type Repairable, type Size, SIZES } from "../../rules/ships/terms.ts";

export const MAX_OF_A_PART = 30;

/** Two items with the same identity are the same part, whatever language or number their names have. */
export function identityOf(item: Item.Implementation): string {
  return toInventoryItem(item).key || `${item.type} ${item.name}`;
}

const score = between(1, MAX_SCORE);

/** `refit` names the ship to change; without it a new one is made, with this id. */
const Request = v.object({
  id: DocumentIdSchema,
  refit: v.nullable(v.string()),
  charge: v.boolean(),
  ours: v.boolean(),
  name: v.pipe(v.string(), v.trim(), v.nonEmpty()),
  img: v.nullable(v.string()),
  size: v.picklist(SIZES),
  scores: v.object({ hp: score, armor: between(0, MAX_ARMOR_CAP), int: score, eng: score, sys: score }),
  parts: v.pipe(v.array(v.object({ uuid: v.string(), count: between(1, MAX_OF_A_PART) })), v.maxLength(200)),
  /** The ids of the parts to take out first, where a refit leaves fewer of a kind. */
  remove: v.optional(v.array(v.string())),
  /** The `designOf` the ship that the refit was drawn up from. */
  seen: SeenSchema,
});
export type Blueprint = v.InferOutput<typeof Request>;

/** All of a ship that a refit can change. */
export function designOf(ship: Actor.Implementation): {
  name: string;
  size: Size;
  scores: Record<Repairable, number>;
  counts: Record<string, number>;
} {
  const { size, builtScores } = requireVehicle(ship);
  const counts: Record<string, number> = {};
  for (const item of partsOf(ship))
    counts[identityOf(item)] = (counts[identityOf(item)] ?? 0) + toInventoryItem(item).quantity;
  return { name: ship.name, size, scores: builtScores, counts };
}

interface Wanted {
  item: Item.Implementation;
  count: number;
}

async function wantedBy({ parts }: Blueprint, user: User.Implementation): Promise<Wanted[]> {
  const found: unknown[] = await Promise.all(parts.map(({ uuid }) => fromUuid(uuid)));
  return found.map((each, index) => {
    const item: Item.Implementation | null = each instanceof CONFIG.Item.documentClass ? each : null;
    if (!item || !isShipPart(toInventoryItem(item)) || !mayRead(item, user)) throw new Refusal("Gone");
    return { item, count: parts[index]?.count ?? 1 };
  });
}

/** Each part is an item of its own, since each gun is fired and damaged by itself. */
function newItems(wanted: readonly Wanted[], kept: readonly Item.Implementation[]): WithId<Item.CreateData>[] {
  let sort = Math.max(0, ...kept.map((item) => item.sort));
  return wanted.flatMap(({ item, count }) => {
    const had = kept.filter((each) => identityOf(each) === identityOf(item)).length;
    return Array.from({ length: count - had }, (_, index) => {
      const copy = unsavedCopy(item);
      const name =
        count > 1 && isShipGun(toInventoryItem(item))
          ? `${item.name.replace(/ \d+$/, "")} ${had + index + 1}`
          : item.name;
      copy.updateSource({ name, folder: null, sort: (sort += 1000), system: { quantity: 1, done: [] } });
      return { ...copy.toObject(), _id: foundry.utils.randomID() };
    });
  });
}

async function refitPlan(
  ship: Actor.Implementation,
  blueprint: Blueprint,
  wanted: Wanted[],
  built: number,
  { user, audience }: Asker,
): Promise<Plan> {
  const { name, size, scores, charge, remove = [], seen } = blueprint;
  requireAsSeen(seen, designOf(ship));
  const now = shipOf(ship);
  const worth = refitCost(buildPrice(ship), built);
  // House: a refit changes a ship's price by what it charges, or would if the referee did not waive it.
  const [cost, price] = [charge ? worth : 0, Math.min(MAX_CREDITS, now.price + worth)];
  requireCredits(ship, cost);
  const room = new Map(wanted.map(({ item, count }) => [identityOf(item), count]));
  const isDamaged = ({ id }: Item.Implementation): boolean => now.state.effects.some(({ victim }) => victim === id);
  const doom = (item: Item.Implementation): number =>
    2 * Number(remove.includes(item.id ?? "")) + Number(isDamaged(item));
  const kept = partsOf(ship)
    .toSorted((a, b) => doom(a) - doom(b))
    .filter((item) => {
      const left = room.get(identityOf(item)) ?? 0;
      room.set(identityOf(item), left - 1);
      return left > 0;
    });
  const gone = partsOf(ship).flatMap((item) => (kept.includes(item) ? [] : (item.id ?? [])));
  const added = newItems(wanted, kept);
  const named = (key: string, names: readonly string[]): Line[] =>
    names.length > 0 ? [{ key, words: { names: names.join(", ") } }] : [];
  const { hp, armor, abilities } = requireVehicle(ship)._source;
  const pool = (key: Repairable): object => withMaximum({ hp, armor, ...abilities }[key], scores[key]);
  const effects = now.state.effects.filter(({ victim }) => !gone.includes(victim ?? ""));
  const set = {
    size,
    price,
    hp: pool("hp"),
    armor: pool("armor"),
    abilities: { int: pool("int"), eng: pool("eng"), sys: pool("sys") },
    state: { effects },
  };
  const report = {
    img: ship.img ?? "",
    title: { key: "Builder.Refitted", words: { name } },
    lines: [
      ...named(
        "Builder.Added",
        added.map((item) => item.name),
      ),
      ...named(
        "Builder.Removed",
        gone.map((id) => ship.items.get(id)?.name ?? ""),
      ),
      { key: "Builder.Charged", words: { cost, price } },
    ],
  };
  const plan: Plan = [
    [
      { do: "delete", actor: ship.uuid, ids: gone },
      { do: "create", actor: ship.uuid, items: added },
      ...kept
        .filter((item) => toInventoryItem(item).quantity !== 1)
        .map((item) => ({
          do: "item" as const,
          actor: ship.uuid,
          id: item.id ?? "",
          quantity: 1 - toInventoryItem(item).quantity,
        })),
      { do: "actor", actor: ship.uuid, credits: -cost, set, stored: true },
    ],
    [{ do: "update", uuid: ship.uuid, set: { name } }],
  ];
  return [
    ...plan,
    [await undoableReport(plan, report, { speaker: ship, audience, secret: !requireVehicle(ship).ours }, user)],
  ];
}

export const requestBuild = defineOperation({
  name: "buildShip",
  schema: Request,
  once: "id",
  rights({ refit }, user) {
    if (!refit) requireReferee(user);
    return refit ? ownedActor(refit, user) : null;
  },
  async run(blueprint, ship, asker) {
    const { id, name, img, size, scores, ours } = blueprint;
    if (name !== ship?.name) readName(name);
    const wanted = await wantedBy(blueprint, asker.user);
    const price = Math.min(
      MAX_CREDITS,
      priceOf({ size, scores, parts: wanted.map(({ item, count }) => pricedPart(item, count)) }),
    );
    if (ship) return refitPlan(ship, blueprint, wanted, price, asker);
    if (game.actors.has(id)) return;
    const pool = (key: Repairable): { value: number; max: number } => ({ value: scores[key], max: scores[key] });
    const slots = sum(wanted.map(({ item, count }) => toInventoryItem(item).slots * count));
    const system = {
      size,
      fuel: builtFuel(size, slots, fuelRule()),
      price,
      ours,
      hp: pool("hp"),
      armor: pool("armor"),
      abilities: { int: pool("int"), eng: pool("eng"), sys: pool("sys") },
    };
    const { prototypeToken, ownership } = crewShipData(ours);
    const drawn = img ? portraitName(img) : `ship-${size}`;
    const src = drawn ? portraitPath(drawn, !ours) : img;
    const look = { img: src, prototypeToken: { ...prototypeToken, texture: { src } } };
    const data = { _id: id, name, type: "starship" as const, system, ownership, items: newItems(wanted, []), ...look };
    return [[{ do: "actors", data: [data] }]];
  },
});
