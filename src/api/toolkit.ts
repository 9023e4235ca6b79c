/** What `game.plerion.toolkit()` lends to modules, so that their rules work as the system's do. See docs/api.md. */
import { NO_ATTACK, postAttack } from "../actions/combat/attack.ts";
import { requestEdit } from "../actions/combat/edit-attack.ts";
import { attackCard } from "../actions/combat/hit-card.ts";
import { hitInfo } from "../actions/combat/hooks.ts";
import { requestStep, settleAll } from "../actions/combat/settle.ts";
import { plainStrike } from "../actions/combat/strikes.ts";
import { receiptOf } from "../actions/combat/targets.ts";
import { saveStance } from "../actions/saves/hooks.ts";
import type { Form } from "../apps/prompts/form.ts";
import { format, type I18nParams } from "../common/language.ts";
import { showingRefusals, Refusal, WHOLE_KEY } from "../common/refusal.ts";
import { actorModel } from "../data/actors/models.ts";
import { affectedBy, AttackData } from "../data/messages/attack.ts";
import { type Audience, type CardOptions, postCard, postReport } from "../operations/cards.ts";
import { requireWritable } from "../operations/permissions.ts";
import { isConcealed, isHidden, isHiddenFoe, isKnownTo, knownActors, refTo } from "../operations/visibility.ts";
import { diceLanded, showDice } from "../platform/dice-so-nice.ts";
import { rollDice, type Rolled } from "../platform/dice.ts";
import { type HitInfo, labelText } from "../platform/hooks.ts";
import { load } from "../platform/lazy.ts";
import type { Stance } from "../rules/dice/stance.ts";
import type { Ability, Harm } from "../rules/terms.ts";

export interface ModuleLine {
  /** A whole language key. */
  key: string;
  words?: I18nParams;
  dice?: number[];
}

export interface Damage {
  amount: number;
  damageType?: Harm | null;
  label?: string;
  audience?: Audience;
}

/** Its text is kept too, to be read once the module is off. */
function whole({ key, words = {}, dice = [] }: ModuleLine): ModuleLine {
  return { key: WHOLE_KEY + key, words: { ...words, asPosted: format(key, words) }, dice };
}

export const toolkit = {
  declare: (message: ChatMessage.Implementation, strike: string, key: string, value: unknown): Promise<true | null> =>
    showingRefusals(async () => {
      const stored = (value ?? null) === null ? null : JSON.stringify(value);
      await requestEdit(message, { kind: "declare", strike, key, value: stored });
      return true as const;
    }),

  passSave: (message: ChatMessage.Implementation, hit: string, label: string): Promise<unknown> =>
    showingRefusals(() => requestStep(message, "save", hit, label)),

  saveTerms: (actor: Actor.Implementation, ability: Ability): { score: number; stance: Stance } => ({
    score: actorModel(actor)?.saveScore(ability) ?? 0,
    stance: saveStance({ actor, ability, reason: null }),
  }),

  rollDice: async (faces: readonly number[], shownOn?: Parameters<typeof showDice>[1]): Promise<Rolled> => {
    const rolled = await rollDice(faces, { keep: "all" });
    if (shownOn) await showDice(rolled, shownOn);
    return rolled;
  },

  diceLanded,

  ask: async <T>(form: Form<T>): Promise<T | null> => {
    return (await load("apps/prompts/form")).askForm(form);
  },

  confirmAble: async (actor: Actor.Implementation): Promise<boolean> =>
    (await load("apps/prompts/care")).confirmAnyway(actor),

  knownActors: (): { actor: Actor.Implementation; name: string }[] =>
    knownActors().map(({ actor, party }) => ({ actor, name: party.name })),

  isKnownTo,

  isHidden,

  /** A hit that stands, if this user may know of it. A card's author can write any target on it, so the actor is asked too. */
  findHit: (card: string, id: string, user: User.Implementation): HitInfo | null => {
    const { message, attack } = attackCard(card);
    const target = affectedBy(attack).find((each) => each.id === id && !isConcealed(each, user));
    const receipt = target && receiptOf(target);
    const hit = receipt && !receipt.undone ? hitInfo(message, attack, target, receipt) : null;
    return hit && isKnownTo(hit.actor, user) ? hit : null;
  },

  /** The ids of the hits that stand undone, for a module that was off when they were. */
  undoneHits: (): Set<string> => {
    const cards = game.messages.contents.flatMap(({ system }) =>
      system instanceof AttackData ? affectedBy(system) : [],
    );
    const placed = game.scenes.contents.flatMap(({ tokens }) => tokens.contents.flatMap(({ actor }) => actor ?? []));
    const kept = [...game.actors, ...placed].flatMap((actor) => actorModel(actor)?.receipts ?? []);
    return new Set([...cards.map(receiptOf), ...kept].flatMap((receipt) => (receipt?.undone ? receipt.id : [])));
  },

  requireWritable,

  postReport: (
    { img = "", title, lines = [] }: { img?: string; title: ModuleLine; lines?: ModuleLine[] },
    { speaker = null, rolls, audience, secret }: Partial<CardOptions> = {},
  ): Promise<ChatMessage.Implementation> =>
    postReport({ img, title: whole(title), lines: lines.map(whole) }, { speaker, rolls, audience, secret }),

  /** A message of a module's own sub-type, which the module draws. */
  postCard: (
    type: foundry.abstract.Document.ModuleSubType,
    system: object,
    { speaker = null, rolls, summary }: Partial<CardOptions> = {},
  ): Promise<ChatMessage.Implementation> =>
    postCard(
      { type, system },
      {
        speaker,
        rolls,
        summary: summary ?? labelText(`TYPES.ChatMessage.${type}`),
        secret: isHiddenFoe(speaker),
      },
    ),

  /** Inside an operation. */
  dealDamage: async (actor: Actor.Implementation, damage: Damage): Promise<ChatMessage.Implementation> => {
    const { amount, damageType = null, label = "", audience = [] } = damage;
    if (!actorModel(actor)) throw new Refusal("Gone");
    requireWritable(actor);
    const plain = plainStrike(foundry.utils.randomID(8), { dice: [], bonus: amount });
    const strikes = [{ ...plain, damageType, label: WHOLE_KEY + label }];
    const options = { speaker: null, audience, secret: isHidden(actor) };
    const message = await postAttack({ ...NO_ATTACK, strikes }, [refTo(actor)], options);
    await settleAll("apply", message.id);
    return message;
  },

  /** Inside an operation. Only a card of `dealDamage`'s, since a module may keep the id where a player can change it. */
  undoDamage: async (id: string): Promise<void> => {
    const system: unknown = game.messages.get(id)?.system;
    const [strike] = system instanceof AttackData ? system.strikes : [];
    if (strike?.label.startsWith(WHOLE_KEY)) await settleAll("undo", id);
  },
};
