/** Rolls damage, and posts its card. */
import { isHiddenToken, targetedTokens } from "../../../common/tokens.ts";
import { facesOf, parseFormula } from "../../../rules/dice/formula.ts";
import { t } from "../../shared/language.ts";
import { refusal, toolkit } from "../../shared/system.ts";
import { BLOW, type BlowData, bodyOf, type DenizenData } from "../models.ts";
import { allowsReroll, type Bonus, damageBonuses, isWeapon } from "../rules/arms.ts";
import { takeUp, useUp } from "./gear.ts";
import { abilitiesOf, type Carried, gearOf } from "./state.ts";

const OIL_ROUNDS = 3;

export interface Aim {
  actor: string;
  token: string;
  name: string;
  /** Whether the token was hidden, for when it has been deleted. */
  hidden: boolean;
}

export function aimAt(actor: Actor.Implementation, token: TokenDocument.Implementation | null): Aim {
  const hidden = token !== null && isHiddenToken(token);
  return { actor: actor.uuid, token: token?.uuid ?? "", name: token?.name ?? actor.name, hidden };
}

/** The user's targets that belong to this game. */
export function targeted(): Aim[] {
  return targetedTokens().flatMap((token) => (token.actor && bodyOf(token.actor) ? aimAt(token.actor, token) : []));
}

interface Strike extends Partial<Pick<BlowData, "blessed" | "mayBackstab" | "mayReroll" | "burns">> {
  name: string;
  img: string | null;
  faces: number[];
  bonuses: Bonus<string>[];
}

export async function strike(
  actor: Actor.Implementation | null,
  blow: Strike,
  aims: Aim[] = targeted(),
): Promise<void> {
  const tools = await toolkit();
  const { results: dice, rolls } = await tools.rollDice(blow.faces);
  const targets = aims.map((aim) => ({ ...aim, id: foundry.utils.randomID() }));
  const system = { ...blow, img: blow.img ?? "", actor: actor?.uuid ?? "", dice, targets };
  await tools.postCard(BLOW, system, {
    speaker: actor,
    rolls,
    summary: t("Dungeons.Card.Summary", { name: blow.name }),
  });
}

function diceOf(damage: string, name: string): Pick<Strike, "faces" | "bonuses"> {
  const formula = parseFormula(damage);
  if (!formula) throw refusal("Dungeons.Refused.NoDamage", { name });
  return { faces: facesOf(formula), bonuses: formula.bonus === 0 ? [] : [{ source: "weapon", amount: formula.bonus }] };
}

/** A weapon is drawn first. Anything else that does damage is thrown, and used up. */
export async function attackWith(actor: Actor.Implementation, piece: Carried): Promise<void> {
  const { name, img } = piece.item;
  const { damage, quantity, blessed, key } = piece.gear;
  if (quantity === 0) throw refusal("Dungeons.Refused.NoneLeft", { name });
  const [{ faces, bonuses }, abilities, weapon] = [diceOf(damage, name), abilitiesOf(actor), isWeapon(piece)];
  await (weapon ? takeUp(actor, piece) : useUp(piece));
  await strike(actor, {
    name,
    img,
    faces,
    bonuses: [...bonuses, ...damageBonuses(piece.kind, abilities)],
    blessed,
    mayBackstab: weapon && abilities.includes("backstab"),
    mayReroll: faces.length > 0 && allowsReroll(piece, gearOf(actor)),
    burns: key === "lamp-oil" ? OIL_ROUNDS - 1 : 0,
  });
}

export function attackUnaided(actor: Actor.Implementation, { damage }: DenizenData): Promise<void> {
  const name = t("Dungeons.Sheet.OwnAttack");
  return strike(actor, { name, img: actor.img, ...diceOf(damage, name) });
}
