/** The hooks that the system calls for other modules. docs/api.md describes them, and these shapes are public. */
import { notify } from "../common/language.ts";
import type { SavePurpose } from "../data/messages/group-save.ts";
import type { Rest } from "../rules/characters/rest.ts";
import type { Adjustment } from "../rules/combat/adjustments.ts";
import type { Hit, SaveReason } from "../rules/combat/outcome.ts";
import type { Harm, StrikeKind, Tag } from "../rules/terms.ts";
import { withDeadline } from "./deadline.ts";

export interface StrikeInfo {
  id: string;
  kind: StrikeKind;
  attacker: Actor.Implementation | null;
  /** Null for bare hands and plain damage. */
  item: Item.Implementation | null;
  /** Null if it deals no damage. */
  dice: number[] | null;
  damageType: Harm | null;
  tags: Tag[];
  declared: Record<string, unknown>;
}

export interface AttackInfo {
  strike: StrikeInfo;
  /** Every strike on the card. */
  strikes: StrikeInfo[];
  target: Actor.Implementation | null;
}

export type GivenAdjustment = Partial<Omit<Adjustment, "volley">>;

export interface HitInfo extends Pick<Hit, "damage" | "hpBefore" | "hpAfter" | "strBefore" | "strAfter"> {
  id: string;
  message: ChatMessage.Implementation;
  actor: Actor.Implementation;
  strikes: StrikeInfo[];
  /** The strike whose roll counted. */
  kept: StrikeInfo | null;
  saves: { reason: SaveReason; ability: string; roll: number | null; passedBy: string }[];
}

export interface SaveInfo {
  actor: Actor.Implementation;
  ability: string;
  /** Null for a save that a user simply rolled. */
  reason: SaveReason | SavePurpose | "clumsy" | "artifact" | null;
}

export interface AddedButton {
  label: string;
  hint?: string;
  /** For a screen reader, where the label needs its line to make sense. */
  name?: string;
  pressed?: boolean;
  run: () => unknown;
}

/** A line on a card or a sheet. Its texts are plain, not HTML. */
export interface Addition {
  text?: string;
  hint?: string;
  buttons?: AddedButton[];
}

export type WaitUntil = (work: Promise<unknown>) => void;

export interface PlerionHooks {
  "plerion.adjustAttack": (attack: AttackInfo, adjustments: GivenAdjustment[]) => void;
  "plerion.adjustSave": (save: SaveInfo, marks: { impaired: boolean; enhanced: boolean }) => void;
  "plerion.save": (save: SaveInfo & { roll: number }) => void;
  "plerion.hit": (hit: HitInfo & { step: "apply" | "save" | "undo" }, waitUntil: WaitUntil) => void;
  "plerion.selfCheck": (steps: { label: string; run: () => Promise<string | void> }[], aids: CheckAids) => void;
  "plerion.rest": (rest: { actor: Actor.Implementation; kind: Rest; recovers: boolean }, waitUntil: WaitUntil) => void;
  "plerion.drawStrike": (
    drawn: AttackInfo & { message: ChatMessage.Implementation; open: boolean },
    additions: Addition[],
  ) => void;
  "plerion.drawHit": (hit: HitInfo, additions: Addition[]) => void;
  "plerion.drawSheet": (drawn: { actor: Actor.Implementation }, additions: Addition[]) => void;
}

const HOOK_PATIENCE_MS = 8000;

/** Foundry awaits no hook, so a listener hands over its work. A module that fails or hangs must not stop the system. */
export async function callAwaitedHook(
  hook: keyof PlerionHooks,
  call: (waitUntil: WaitUntil) => unknown,
): Promise<void> {
  const works: Promise<void>[] = [];
  call((work) => {
    const module = /\/modules\/([^/]+)\//.exec(new Error().stack ?? "")?.[1] ?? "?";
    const ended = Promise.resolve(work).then(() => undefined, console.error);
    const giveUp = (): void => notify("warn", "Request.HookStuck", { hook, module });
    works.push(withDeadline(HOOK_PATIENCE_MS, () => ended).catch(giveUp));
  });
  await Promise.all(works);
}

/** A module's label is a language key, or else its own text. The key of a module that is off is left blank. */
export function labelText(label: string): string {
  return game.i18n.has(label) ? game.i18n.localize(label) : /^[\w-]+(\.[\w-]+)+$/.test(label) ? "" : label;
}

export interface AdditionView extends Pick<Addition, "text" | "hint"> {
  buttons: { label: string; tip?: string; name?: string; pressed: string }[];
}

export function additionViews(additions: readonly Addition[]): AdditionView[] {
  return additions.map(({ text, hint, buttons = [] }) => ({
    text,
    hint,
    buttons: buttons.map(({ label, hint: tip, name, pressed }) => ({
      label,
      tip,
      name,
      pressed: pressed === undefined ? "" : String(pressed),
    })),
  }));
}

/** The additions are gathered again at the click, so a button that no longer applies does nothing. */
export async function pressAddition(additions: readonly Addition[], { dataset }: HTMLElement): Promise<void> {
  const lines = additions.filter(({ text = "" }) => text === dataset.line);
  await lines
    .flatMap(({ buttons = [] }) => buttons)
    .find(({ label }) => label === dataset.label)
    ?.run();
}

/** What the self-check lends to a module's steps. */
export interface CheckAids {
  /** The start of a document's data. Made with `keepId`, it is hidden from players and removed afterwards. */
  temporary: () => { _id: string; name: string; ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS } };
  inWindow: (open: () => Promise<unknown>) => Promise<void>;
}
