/** The questions that manoeuvres ask, and the dice that they roll, on the user's own client. */
import type { HitInfo, StrikeInfo } from "../../platform/hooks.ts";
import { saveDice } from "../../rules/dice/saves.ts";
import { isPerson } from "../shared/actors.ts";
import { t } from "../shared/language.ts";
import { refusal, toolkit } from "../shared/system.ts";
import {
  type Approach,
  CALLED_PENALTY,
  CALLED_ROUNDS_DIE,
  type Declared,
  fallDamage,
  isFarEnough,
  MAX_METRES,
  parseMetres,
  QUICK_DIE,
  STOREY,
  STRIDE,
} from "./rules/manoeuvres.ts";
import { has, type Mark, PARTS } from "./rules/marks.ts";
import { bearsShield, DECLARED_PREFIX, marksOf } from "./state.ts";
import { by, request } from "./submit.ts";

type Person = Actor.Implementation;

export interface Striking {
  message: ChatMessage.Implementation;
  strike: StrikeInfo;
  attacker: Person;
  target: Person | null;
}

function wording(name: string): { title: string; hint: string; button: string } {
  const title = t(`Manoeuvres.Do.${name}.Label`);
  return { title, hint: t(`Manoeuvres.Do.${name}.Hint`), button: t("Manoeuvres.Confirm") };
}

/** With no value, the choice is taken back. Null if it was refused. */
export async function declare<Key extends keyof Declared>(
  { message, strike }: Striking,
  key: Key,
  value?: Declared[Key],
): Promise<true | null> {
  return (await toolkit()).declare(message, strike.id, DECLARED_PREFIX + key, value);
}

async function askMetres(kind: Approach): Promise<number | null> {
  const label = t(kind === "charge" ? "Manoeuvres.Ask.Distance" : "Manoeuvres.Ask.Height");
  return (await toolkit()).ask({
    ...wording(kind),
    fields: [{ name: "metres", label, value: "" }],
    read(text) {
      const metres = parseMetres(text("metres"));
      if (metres === null) throw refusal("Manoeuvres.Refused.Metres", { text: text("metres"), max: MAX_METRES });
      if (isFarEnough(kind, metres)) return metres;
      throw kind === "fall"
        ? refusal("Manoeuvres.Refused.TooLow", { metres: STOREY })
        : refusal("Manoeuvres.Refused.TooNear", { metres: STRIDE });
    },
  });
}

export async function approach(striking: Striking, kind: Approach): Promise<void> {
  const { attacker } = striking;
  const metres = await askMetres(kind);
  if (metres === null) return;
  const landed = kind === "fall" ? (await attacker.rollSave("dex"))?.passed : true;
  if (landed === undefined) return;
  if (!(await declare(striking, "approach", { kind, metres, landed }))) return;
  const damage = kind === "fall" ? fallDamage(metres, landed) : 0;
  if (damage > 0) await request({ do: "prone", ...by(attacker) });
  if (damage > 0) await attacker.applyDamage(damage, { ignoreArmor: true });
}

export async function callShot(striking: Striking): Promise<void> {
  const options = PARTS.map((part) => [part, t(`Manoeuvres.Part.${part}`, { points: CALLED_PENALTY[part] })] as const);
  const called = await (
    await toolkit()
  ).ask({
    ...wording("called"),
    fields: [{ name: "part", label: t("Manoeuvres.Ask.Part"), value: PARTS[0], options }],
    read: (text) => PARTS.find((part) => part === text("part")),
  });
  if (called) await declare(striking, "called", called);
}

export async function feint(striking: Striking): Promise<void> {
  const { message, strike, attacker, target } = striking;
  if (!target) return;
  const { rollDice, saveTerms, declare: readjust } = await toolkit();
  const [own, theirs] = [saveDice(saveTerms(attacker, "dex").stance), saveDice(saveTerms(target, "wil").stance)];
  const { results } = await rollDice([...own, ...theirs], message);
  const dice = { own: results.slice(0, own.length), theirs: results.slice(own.length) };
  // Declaring nothing new has the card take the outcome in.
  if (await request({ do: "feint", ...by(attacker), other: target.uuid, ...dice }))
    await readjust(message, strike.id, `${DECLARED_PREFIX}feint`, null);
}

async function othersThan(actor: Person): Promise<{ actor: Person; name: string }[]> {
  const known = (await toolkit()).knownActors();
  return known.filter((each) => each.actor !== actor && isPerson(each.actor) && !each.actor.statuses.has("dead"));
}

/** A targeted token is the default. Then come foes for an attack, and friends for anything else. */
async function askWho(
  name: string,
  actor: Person,
  fits: (other: Person) => boolean = () => true,
): Promise<string | null> {
  const hostile = name === "windup";
  const rank = (other: Person): number =>
    Number(((other.type === "character") === (actor.type === "character")) === hostile);
  const options = (await othersThan(actor))
    .filter((each) => fits(each.actor))
    .sort((a, b) => rank(a.actor) - rank(b.actor))
    .map((each) => [each.actor.uuid, each.name] as const);
  if (options.length === 0) throw refusal("Manoeuvres.Refused.Nobody");
  const targeted = Array.from(game.user.targets, (token) => token.document.actor?.uuid);
  const value = options.find(([uuid]) => targeted.includes(uuid))?.[0] ?? "";
  return (await toolkit()).ask({
    ...wording(name),
    fields: [{ name: "who", label: t("Manoeuvres.Ask.Who"), value, options }],
    read: (text) => text("who"),
  });
}

export async function askAndRequest(name: "windup" | "link", actor: Person): Promise<void> {
  if (!(await (await toolkit()).confirmAble(actor))) return;
  const other = await askWho(name, actor);
  if (other) await request({ do: name, ...by(actor), other });
}

export async function giveInspiration(actor: Person, { id }: Mark): Promise<void> {
  const other = await askWho("give", actor, (ally) => ally.type === "character" && !has(marksOf(ally), "inspired"));
  if (other) await request({ do: "give", ...by(actor, id), other });
}

export async function pierce({ id, message, actor, kept }: HitInfo): Promise<void> {
  const other = await askWho("pierce", actor, (each) => each !== kept?.attacker);
  if (other) await request({ do: "pierce", card: message.id ?? "", hit: id, other });
}

export async function formWall(actor: Person): Promise<void> {
  if (!(await (await toolkit()).confirmAble(actor))) return;
  const allies = (await othersThan(actor)).filter((each) => each.actor.type === actor.type);
  if (!allies.some((each) => bearsShield(each.actor))) throw refusal("Manoeuvres.Refused.FewShields");
  const places = (ally: Person) =>
    ["apart", ...(bearsShield(ally) ? ["bearer"] : []), "behind"].map(
      (place) => [place, t(`Manoeuvres.Wall.${place}`)] as const,
    );
  const wall = await (
    await toolkit()
  ).ask({
    ...wording("wall"),
    fields: allies.map(({ actor: ally, name }) => ({
      name: ally.uuid,
      label: name,
      value: bearsShield(ally) ? "bearer" : "apart",
      options: places(ally),
    })),
    read(text) {
      const placed = (place: string): string[] =>
        allies.map((each) => each.actor.uuid).filter((uuid) => text(uuid) === place);
      const [bearers, behind] = [placed("bearer"), placed("behind")];
      if (bearers.length === 0) throw refusal("Manoeuvres.Refused.FewShields");
      if (behind.length === 0) throw refusal("Manoeuvres.Refused.NobodyBehind");
      return { bearers, behind };
    },
  });
  if (wall) await request({ do: "wall", ...by(actor), ...wall });
}

export async function resistCalledShot(actor: Person, { id }: Mark): Promise<void> {
  const save = await actor.rollSave("str");
  if (!save) return;
  const { results } = await (await toolkit()).rollDice(save.passed ? [] : [CALLED_ROUNDS_DIE], save.message);
  await request({ do: "called", ...by(actor, id), rounds: results[0] ?? null });
}

export async function followOrderSave(actor: Person, roll: number): Promise<void> {
  const { results } = await (await toolkit()).rollDice(roll === 1 ? [QUICK_DIE] : []);
  await request({ do: "order", ...by(actor), roll, squares: results[0] ?? 1 });
}
