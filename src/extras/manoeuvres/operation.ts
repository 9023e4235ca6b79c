/** What users ask of the set. It runs on the active referee's client. */
import * as v from "valibot";
import { actorByUuid, nameOf } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { defenderWins, isCriticalFailure, keptSaveRoll, saveDice } from "../../rules/dice/saves.ts";
import { HOUR } from "../../rules/time/clock.ts";
import { everyActor, listOf, numberAt, store } from "../shared/actors.ts";
import { keyOf } from "../shared/language.ts";
import { knownPerson, ownHit, ownPerson, parsed } from "../shared/requests.ts";
import { roundsFrom } from "../shared/rules/deadlines.ts";
import { plerion, refusal, type Run, toolkit } from "../shared/system.ts";
import { nowFor } from "../shared/time.ts";
import { Request } from "./requests.ts";
import { FEAT_KEYS, FEATS, shifted } from "./rules/feats.ts";
import { FEWEST_SHIELDS, SQUARE } from "./rules/manoeuvres.ts";
import { has, inForce, inspiration, isTally, type Kind, type Mark, mark, undone, without } from "./rules/marks.ts";
import { bearsShield, hasExpiredMarks, hasFeat, isPsion, marksOf, spareDamage, storedMarks } from "./state.ts";
import { addMark, announce, changeMarks } from "./write-marks.ts";

interface Asker {
  actor: Actor.Implementation;
  user: User.Implementation;
  audience: readonly string[];
}

type Asked<Kind extends Request["do"]> = Extract<Request, { do: Kind }>;

/** More rounds than any fight has: the mark ends with the fight. */
const WHOLE_FIGHT = 9999;

function replace(actor: Actor.Implementation, added: Mark, ...kinds: Kind[]): Promise<boolean> {
  return changeMarks(actor, (marks) =>
    marks.some(({ id }) => id === added.id) ? marks : [...without(marks, added.kind, ...kinds), added],
  );
}

async function someoneElse(uuid: string, { actor, user }: Asker): Promise<Actor.Implementation> {
  const other = await knownPerson(uuid, user);
  if (other === actor) throw new Refusal("BadRequest");
  return other;
}

async function windUp({ id, other }: Asked<"windup">, asker: Asker): Promise<void> {
  const { actor, audience } = asker;
  const [target, now] = [await someoneElse(other, asker), nowFor(actor)];
  // Outside a fight nothing says when the next turn has come, so the table does.
  const times = now.fight && { ready: roundsFrom(now, 1, "start"), until: roundsFrom(now, 2, "start") };
  if (!(await replace(actor, mark(id, "windup", { others: [other], ...times })))) return;
  const words = { other: nameOf(target) };
  await announce(actor, { icon: "broadsword", key: "Manoeuvres.Report.Windup", words, about: [target], audience });
}

async function inspire(actor: Actor.Implementation, id: string, audience: Asker["audience"]): Promise<void> {
  if (actor.type !== "character" || !(await addMark(actor, inspiration(id, plerion().timerTime())))) return;
  await announce(actor, { icon: "light-bulb", key: "Manoeuvres.Report.Inspired", audience });
}

async function feint({ id, other, own, theirs }: Asked<"feint">, asker: Asker): Promise<void> {
  const { actor, audience } = asker;
  const [target, now] = [await someoneElse(other, asker), nowFor(actor)];
  const tried = marksOf(actor).filter(({ kind }) => kind === "feintWon" || kind === "feintLost");
  if (tried.some((each) => each.id === id)) return;
  if (tried.some(({ spentBy, others }) => now.fight ?? (spentBy === null && others.includes(other)))) {
    throw refusal("Manoeuvres.Refused.Feinted");
  }
  const { saveTerms } = await toolkit();
  const side = (who: Actor.Implementation, ability: "dex" | "wil", dice: number[]) => {
    const { score, stance } = saveTerms(who, ability);
    if (dice.length !== saveDice(stance).length) throw new Refusal("BadRequest");
    const line = { key: keyOf(`Manoeuvres.Report.Feint.${ability}`), words: { name: nameOf(who) }, dice };
    return { who, score, roll: keptSaveRoll(dice, stance), line };
  };
  const sides = [side(actor, "dex", own), side(target, "wil", theirs)] as const;
  const kind = defenderWins(sides[1], sides[0]) ? "feintLost" : "feintWon";
  await replace(
    actor,
    mark(id, kind, { others: [other], until: roundsFrom(now, 1, "start") }),
    "feintWon",
    "feintLost",
  );
  const lines = sides.map(({ line }) => line);
  await announce(actor, {
    icon: "broadsword",
    key: `Manoeuvres.Report.Feint.${kind}`,
    lines,
    about: [target],
    audience,
  });
  for (const { who, roll } of sides) if (roll === 1 && who.isOwner) await inspire(who, `inspired ${id}`, audience);
}

async function formWall(request: Asked<"wall">, { actor, user, audience }: Asker): Promise<void> {
  const people = (uuids: string[]) => Promise.all([...new Set(uuids)].map((uuid) => knownPerson(uuid, user)));
  const [bearers, behind] = [await people([actor.uuid, ...request.bearers]), await people(request.behind)];
  const everyone = [...bearers, ...behind];
  if (!user.isGM && everyone.some(({ type }) => type !== actor.type)) throw new Refusal("BadRequest");
  if (bearers.length < FEWEST_SHIELDS || !bearers.every(bearsShield)) throw refusal("Manoeuvres.Refused.FewShields");
  if (behind.length === 0 || new Set(everyone).size < everyone.length) throw refusal("Manoeuvres.Refused.NobodyBehind");
  const { requireWritable } = await toolkit();
  for (const ally of behind) requireWritable(ally);
  const now = nowFor(actor);
  const wall = { others: bearers.map(({ uuid }) => uuid), until: now.fight && roundsFrom(now, WHOLE_FIGHT) };
  const changes = await Promise.all(behind.map((ally) => replace(ally, mark(request.id, "wall", wall))));
  const words = { bearers: bearers.map(nameOf).join(", "), behind: behind.map(nameOf).join(", ") };
  if (changes.includes(true))
    await announce(actor, { icon: "riot-shield", key: "Manoeuvres.Report.Wall", words, about: everyone, audience });
}

async function endMark({ id }: Pick<Asked<"end">, "id">, { actor }: Pick<Asker, "actor">): Promise<void> {
  const ended = marksOf(actor).find((each) => each.id === id && !isTally(each));
  if (!ended) return;
  const partner = ended.kind === "link" ? actorByUuid(ended.others[0]) : null;
  // An owner can write any mark, so the partner loses only the other half of a link with this actor.
  const isOtherHalf = (each: Mark): boolean =>
    each.id === id && each.kind === "link" && each.others.includes(actor.uuid);
  if (partner?.isOwner) await changeMarks(partner, (marks) => marks.filter((each) => !isOtherHalf(each)));
  await changeMarks(actor, (marks) => marks.filter((each) => each.id !== id));
}

async function link({ id, other }: Asked<"link">, asker: Asker): Promise<void> {
  const { actor, audience } = asker;
  const partner = await someoneElse(other, asker);
  if (marksOf(actor).some((each) => each.id === id)) return;
  if (!isPsion(actor)) throw new Refusal("BadRequest");
  if (has(marksOf(actor), "linked")) throw refusal("Manoeuvres.Refused.Linked");
  const until = { time: plerion().timerTime() + HOUR, fight: null };
  await addMark(partner, mark(id, "link", { others: [actor.uuid], until }));
  const made = [mark(id, "link", { others: [other], until }), mark(`linked ${id}`, "linked")];
  await changeMarks(actor, (marks) => [...marks, ...made]);
  const words = { other: nameOf(partner) };
  await announce(actor, { icon: "telepathy", key: "Manoeuvres.Report.Link", words, about: [partner], audience });
}

/** The ally gets it first, under the same id, so a hand-over that was cut off is finished by asking again. */
async function give({ id, other }: Asked<"give">, asker: Asker): Promise<void> {
  const { actor, audience } = asker;
  const ally = await someoneElse(other, asker);
  if (!inForce(marksOf(actor), "inspired").some((each) => each.id === id)) return;
  const words = { other: nameOf(ally) };
  if (ally.type !== "character") throw new Refusal("BadRequest");
  if (inForce(marksOf(ally), "inspired").some((each) => each.id !== id))
    throw refusal("Manoeuvres.Refused.Inspired", words);
  await addMark(ally, inspiration(id, plerion().timerTime()));
  await endMark({ id }, asker);
  await announce(actor, { icon: "light-bulb", key: "Manoeuvres.Report.Given", words, about: [ally], audience });
}

async function order({ id, roll, squares }: Asked<"order">, { actor, audience }: Asker): Promise<void> {
  const now = nowFor(actor, true);
  if (!now.fight || now.fight.round > 1) return;
  const kind = roll === 1 ? "quick" : isCriticalFailure(roll) ? "slow" : null;
  if (!kind) {
    await changeMarks(actor, (marks) => without(marks, "quick", "slow"));
    return;
  }
  const amount = kind === "quick" ? squares * SQUARE : 0;
  if (await replace(actor, mark(id, kind, { amount, until: roundsFrom(now, 1, "start") }), "quick", "slow")) {
    await announce(actor, { icon: "sprint", key: `Manoeuvres.Report.Order.${kind}`, words: { amount }, audience });
  }
}

function settleCalled({ id, rounds }: Asked<"called">, { actor }: Asker): Promise<unknown> {
  const settled = (each: Mark): Mark[] =>
    rounds === null ? [] : [{ ...each, due: false, amount: rounds, until: roundsFrom(nowFor(actor), rounds) }];
  return changeMarks(actor, (marks) => marks.flatMap((each) => (each.id === id && each.due ? settled(each) : each)));
}

/** A feat's point is stored, like a scar's, so the score is the same with the module off. */
async function grantFeats({ actor }: Asker): Promise<void> {
  const granted = listOf(actor, "feats", v.picklist(FEAT_KEYS));
  const feats = FEAT_KEYS.filter((feat) => hasFeat(actor, feat));
  const changes = FEAT_KEYS.filter((feat) => granted.includes(feat) !== feats.includes(feat)).map((feat) => {
    const path = `abilities.${FEATS[feat]}`;
    const pool = { value: numberAt(actor, `${path}.value`), max: numberAt(actor, `${path}.max`) };
    return [FEATS[feat], shifted(pool, feats.includes(feat) ? 1 : -1)] as const;
  });
  if (changes.length > 0) await store(actor, { feats }, { abilities: Object.fromEntries(changes) });
}

async function pierce({ card, hit: id, other }: Asked<"pierce">, user: User.Implementation): Promise<void> {
  const [hit, behind] = [await ownHit(card, id, user), await knownPerson(other, user)];
  const amount = spareDamage(hit);
  if (marksOf(hit.actor).some((each) => each.kind === "pierced" && each.hit === id)) return;
  if (amount === 0 || behind === hit.actor) throw new Refusal("BadRequest");
  const { dealDamage } = await toolkit();
  const audience = hit.message.whisper.flatMap((reader) => reader ?? []);
  const label = keyOf("Manoeuvres.Pierce.Label");
  const message = await dealDamage(behind, { amount, damageType: hit.kept?.damageType, label, audience });
  await addMark(hit.actor, mark(`pierced ${id}`, "pierced", { hit: id, others: [message.id ?? ""] }));
}

async function expire(): Promise<void> {
  for (const actor of everyActor().filter((each) => each.isOwner && hasExpiredMarks(each)))
    await changeMarks(actor, (marks) => marks);
}

/** Takes back the marks of hits that were undone while the add-on was off. */
async function catchUp(): Promise<void> {
  const hits = (await toolkit()).undoneHits();
  for (const actor of everyActor().filter(({ isOwner }) => isOwner)) {
    const own = storedMarks(actor)
      .flatMap(({ hit, spentBy }) => [hit ?? "", spentBy ?? ""])
      .filter((hit) => hits.has(hit));
    if (own.length > 0) await changeMarks(actor, (marks) => own.reduce((left, hit) => undone(left, hit), marks));
  }
}

function perform(request: Exclude<Request, { do: "pierce" | "expire" | "catchUp" }>, asker: Asker): Promise<unknown> {
  const { actor, audience } = asker;
  switch (request.do) {
    case "windup":
      return windUp(request, asker);
    case "feint":
      return feint(request, asker);
    case "wall":
      return formWall(request, asker);
    case "link":
      return link(request, asker);
    case "give":
      return give(request, asker);
    case "inspire":
      return inspire(actor, request.id, audience);
    case "prone":
      return replace(actor, mark(request.id, "prone"));
    case "order":
      return order(request, asker);
    case "called":
      return settleCalled(request, asker);
    case "end":
      return endMark(request, asker);
    case "feats":
      return grantFeats(asker);
  }
}

export const run: Run = async (given, user, audience) => {
  const request = parsed(Request, given);
  if (request.do === "expire") await expire();
  else if (request.do === "catchUp") await catchUp();
  else if (request.do === "pierce") await pierce(request, user);
  else await perform(request, { actor: await ownPerson(request.actor, user), user, audience });
};
