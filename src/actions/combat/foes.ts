import * as v from "valibot";
import { fightOf } from "../../common/fights.ts";
import { actorsIn, tokenOf } from "../../common/lookup.ts";
import { Refusal, requireReferee } from "../../common/refusal.ts";
import { isFallen, personOf, vehicleOf } from "../../data/actors/models.ts";
import { VehicleData } from "../../data/actors/vehicle.ts";
import { isHidden } from "../../operations/visibility.ts";
import { createActors } from "../../platform/actors.ts";
import { contentText, loadContentTexts } from "../../platform/content-language.ts";
import { sourceActor } from "../../platform/content.ts";
import { keyedFolder } from "../../platform/folders.ts";
import { isCondition } from "../../platform/open-lists.ts";
import type { Pool } from "../../rules/characters/change.ts";
import { emptyState } from "../../rules/ships/ship.ts";
import { SEATS } from "../../rules/ships/terms.ts";
import { MAX_FOES } from "../../rules/tables/encounters.ts";
import { MAX_NAME } from "../../rules/terms.ts";

export function foesWithNoMap(): Actor.Implementation[] {
  return game.actors.filter(({ folder }) => folder?.getFlag("plerion", "key") === "foes");
}

/** A copy that has not is waiting for the next fight. One that has is left over from an old one. */
export function hasFought(actor: Actor.Implementation): boolean {
  return actor.getFlag("plerion", "fought") === true;
}

/** Adds to the tracker whoever is not in it, by their token if they have one on this map. */
export async function enlist(combat: Combat.Implementation, actors: readonly Actor.Implementation[]): Promise<void> {
  const fresh = actors.filter((actor) => !combat.combatants.some((each) => each.actor === actor));
  const data = [...new Set(fresh)].map((actor) => {
    const token = tokenOf(actor);
    return { actorId: actor.id, tokenId: token?.id, sceneId: token?.parent?.id, hidden: isHidden(actor) };
  });
  if (data.length > 0) await combat.createEmbeddedDocuments("Combatant", data);
  const marks = foesWithNoMap()
    .filter((actor) => fresh.includes(actor) && !hasFought(actor))
    .map(({ id }) => ({ _id: id, flags: { plerion: { fought: true } } }));
  if (marks.length > 0) await Actor.implementation.updateDocuments(marks);
}

/** Reinforcements are fresh, whatever has befallen the one that they are copied from. */
function unharmed(actor: Actor.Implementation): object {
  const [person, vehicle] = [personOf(actor)?._source, vehicleOf(actor)?._source];
  const full = ({ max }: Pool): Pool => ({ value: max, max });
  const model = person ?? vehicle;
  if (!model) return {};
  const abilities = Object.entries<Pool>(model.abilities).map(([key, pool]) => [key, full(pool)] as const);
  const rest = vehicle ? { armor: full(vehicle.armor), state: { ...emptyState(), scanned: [] } } : { spentWil: 0 };
  return { hp: full(model.hp), abilities: Object.fromEntries(abilities), receipts: [], ...rest };
}

function copyOf(creature: Actor.Implementation, name: string, folder: string | null): Actor.CreateData {
  const source = creature.pack ? game.actors.fromCompendium(creature) : creature.toObject();
  // An actor that is given no rights holds the default that all later ones share, so they go to the constructor.
  const ownership = { ...(!creature.pack && creature.ownership), default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED };
  const copy = new Actor.implementation({ ...source, ownership });
  copy.updateSource({
    name,
    folder,
    system: unharmed(copy),
    flags: { plerion: { fought: false } },
    prototypeToken: { name, actorLink: true, appendNumber: false },
  });
  const effects = copy.effects.filter(({ statuses }) => ![...statuses].some(isCondition));
  return { ...copy.toObject(), _id: null, effects: effects.map((each) => each.toObject()) };
}

const Complement = v.fallback(v.array(v.object({ seat: v.picklist(SEATS), uuid: v.string() })), []);

/** A pack's ship lists who crews it. Each copy of it gets copies of them, already seated. */
async function crewFor(ship: Actor.CreateData, folder: string | null): Promise<Actor.CreateData[]> {
  const hands: Actor.CreateData[] = [];
  const crew: VehicleData["crew"] = [];
  for (const { seat, uuid } of v.parse(Complement, foundry.utils.getProperty(ship, "flags.plerion.crew"))) {
    const pattern = await sourceActor(uuid);
    if (!pattern) continue;
    const name = contentText("PLERION.Fight.Hand", {
      seat: contentText(`PLERION.Ship.Seat.${seat}`),
      ship: ship.name,
    }).slice(0, MAX_NAME);
    // They fight from their seats, and so are not put in the tracker.
    const hand = {
      ...copyOf(pattern, name, folder),
      _id: foundry.utils.randomID(),
      flags: { plerion: { fought: true, aboard: true } },
    };
    hands.push(hand);
    crew.push({ seat, actor: `Actor.${hand._id}`, name });
  }
  if (crew.length > 0) foundry.utils.setProperty(ship, "system.crew", crew);
  return hands;
}

/** Makes numbered world actors for a fight with no map. Copies never share HP, and players can name them as targets. */
export async function addToFight(creature: Actor.Implementation, count: number): Promise<Actor.Implementation[]> {
  requireReferee();
  if (!Number.isInteger(count) || count < 1 || count > MAX_FOES) {
    throw new Refusal("WholeNumber", { text: count, min: 1, max: MAX_FOES });
  }
  const stem = creature.name.replace(/ \d+$/, "");
  const taken = game.actors.map(({ name }) => (name.startsWith(`${stem} `) ? Number(name.slice(stem.length)) : 0));
  const last = Math.max(0, ...taken.filter(Number.isInteger));
  await loadContentTexts();
  const folder = await keyedFolder("Actor", "foes", contentText("PLERION.Fight.Folder"));
  const copies = Array.from({ length: count }, (_, index) => copyOf(creature, `${stem} ${last + index + 1}`, folder));
  const hands = await Promise.all(copies.map((copy) => crewFor(copy, folder)));
  const made = await createActors([...copies, ...hands.flat()]);
  const foes = made.filter((actor) => !isAboard(actor));
  if (game.combat) await enlist(game.combat, foes);
  return foes;
}

/** A copy that was made to crew a foe's ship. */
export function isAboard(actor: Actor.Implementation): boolean {
  return actor.getFlag("plerion", "aboard") === true;
}

/** A copy that was made for a fight with no map, or the unlinked token of a foe who fell. */
export function isLeftOver(actor: Actor.Implementation): boolean {
  if (actor.hasPlayerOwner || vehicleOf(actor)?.ours) return false;
  return actor.isToken ? isFallen(actor) : foesWithNoMap().includes(actor);
}

/** What a click would still clear away. Whoever has been revived, claimed or sent into another fight stays. */
export function leftOverIn(uuids: string): Actor.Implementation[] {
  return actorsIn(uuids).filter((actor) => isLeftOver(actor) && !fightOf(actor) && !fightOf(actor, true));
}
