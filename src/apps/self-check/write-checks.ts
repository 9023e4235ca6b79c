/** The checks that write. All that they make has a temporary id, and is hidden from players. */
import { generateCharacter } from "../../actions/characters/generation.ts";
import { NO_ATTACK } from "../../actions/combat/attack.ts";
import { withTargets } from "../../actions/combat/edit-attack.ts";
import { withDice } from "../../actions/combat/hit-card.ts";
import { settleAll } from "../../actions/combat/settle.ts";
import { plainStrike } from "../../actions/combat/strikes.ts";
import { buildSubsector, isWhole } from "../../actions/galaxy/build.ts";
import { storeSubsectorEdit } from "../../actions/galaxy/edit.ts";
import { draftSubsector } from "../../actions/galaxy/generate.ts";
import { readSubsector } from "../../actions/galaxy/store.ts";
import { t } from "../../common/language.ts";
import { actorByUuid, openSheet } from "../../common/lookup.ts";
import { saved } from "../../common/refusal.ts";
import { SIGHT } from "../../common/token-defaults.ts";
import { type ACTOR_MODELS, personOf, actorModel } from "../../data/actors/models.ts";
import { setConditions } from "../../data/conditions.ts";
import { itemModel } from "../../data/items/inventory.ts";
import type { ITEM_MODELS } from "../../data/items/models.ts";
import { doubtfulRights } from "../../data/migrations/rights.ts";
import { postCard } from "../../operations/cards.ts";
import { refTo } from "../../operations/visibility.ts";
import { load } from "../../platform/lazy.ts";
import { isDrawnOnToken } from "../../platform/version.ts";
import { itemEffect } from "../../rules/combat/item-effects.ts";
import { expectCard } from "./installation.ts";
import { temporaryId } from "./leftovers.ts";
import { expectSame, needed, until } from "./run.ts";
import { inWindow } from "./windows.ts";

const SEED = "selfcheck";
const pool = (value: number): { value: number; max: number } => ({ value, max: value });

/** Each specimen has 6 HP and 12 STR or INT. `away` and `ours` keep it out of whatever is done to the crew. */
export const SPECIMENS = {
  character: { away: true, hp: pool(6), abilities: { str: pool(12) } },
  creature: { armor: 1, hp: pool(6), abilities: { str: pool(12) } },
  vehicle: { ours: false, armor: pool(1), hp: pool(6), abilities: { int: pool(12) } },
  starship: { ours: false, armor: pool(1), hp: pool(6), abilities: { int: pool(12) } },
} satisfies Record<keyof typeof ACTOR_MODELS, object>;

export function identity(): { _id: string; name: string; ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS } } {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
  return { _id: temporaryId(), name: t("SelfCheck.Temporary"), ownership };
}

function expectScores(actor: Actor.Implementation, hp: number, str: number): void {
  const defence = actorModel(actor)?.defence;
  expectSame("system.effective", [defence?.hp, defence?.str], [hp, str]);
}

/** Types into a sheet as a user would. */
function checkSheet(document: Actor.Implementation | Item.Implementation): Promise<void> {
  return inWindow(
    () => openSheet(document),
    async (sheet) => {
      const input = sheet.querySelector<HTMLInputElement>("input[name=name]");
      expectSame("input[name=name]", input?.value, document.name);
      const name = `${document.name} 2`;
      if (input) Object.assign(input, { value: name }).dispatchEvent(new Event("change", { bubbles: true }));
      await until("ApplicationV2#_onChangeForm", () => document.name === name);
    },
  );
}

/** A roll that leaves 8 after armor takes all 6 HP and 2 STR. The card is for this user alone, and holds no dice. */
async function hitAndUndo(actor: Actor.Implementation, meanwhile?: () => void, bonus = 0): Promise<void> {
  const strike = plainStrike("check", { dice: [], bonus: actor.type === "character" ? 8 : 9 });
  const system = await withDice(withTargets({ ...NO_ATTACK, strikes: [strike] }, [refTo(actor)], game.user), {});
  const card = await postCard(
    { _id: temporaryId(), type: "attack", system },
    { speaker: null, audience: [game.user.id] },
  );
  await settleAll("apply", card.id);
  expectScores(actor, 0, 10 + bonus);
  meanwhile?.();
  await expectCard(card);
  await settleAll("undo", card.id);
  expectScores(actor, 6, 12 + bonus);
}

export async function checkItem(type: keyof typeof ITEM_MODELS): Promise<void> {
  const item = saved(await Item.implementation.create({ ...identity(), type }, { keepId: true }));
  expectSame("Item#system", itemModel(item) !== null, true);
  await checkSheet(item);
}

export async function checkSpacer(): Promise<void> {
  const data = new Actor.implementation(await generateCharacter({ seed: SEED }));
  data.updateSource({ system: { away: true } });
  const actor = saved(await Actor.implementation.create({ ...data.toObject(), ...identity() }, { keepId: true }));
  expectSame("Actor#items", actor.items.size, data.items.size);
  await checkSheet(actor);
}

/** The character is stopped once its defaults are set, since players could see it. The creature after it is real. */
export async function checkRights(): Promise<string> {
  const { _id: id, name } = identity();
  let level: unknown;
  const hook = Hooks.on("preCreateActor", (actor) => {
    if (actor.id !== id) return true;
    level = actor.ownership.default;
    return false;
  });
  await Actor.implementation
    .create({ _id: id, name, type: "character" }, { keepId: true })
    .finally(() => Hooks.off("preCreateActor", hook));
  const { NONE, LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  expectSame("ownership.default", level, LIMITED);
  const later = { _id: temporaryId(), name, type: "creature" } as const;
  expectSame("Actor#ownership", new Actor.implementation({ ...later }).ownership, { default: NONE });
  const creature = saved(await Actor.implementation.create(later, { keepId: true }));
  const knowing = game.users.filter((user) => !user.isGM && creature.testUserPermission(user, "LIMITED"));
  expectSame("Actor#testUserPermission", knowing.length, 0);
  const count = doubtfulRights().length;
  return count > 0 ? t("SelfCheck.Rights.Count", { count }) : "";
}

/** What one run has made, for the steps that build on it. */
export class WriteChecks {
  readonly #actors = new Map<string, Actor.Implementation>();
  readonly #subsector = temporaryId();

  async actor(type: keyof typeof SPECIMENS): Promise<void> {
    const data = { ...identity(), type, system: foundry.utils.deepClone(SPECIMENS[type]) };
    const actor = saved(await Actor.implementation.create(data, { keepId: true }));
    this.#actors.set(type, actor);
    expectScores(actor, 6, 12);
    expectSame("prototypeToken.actorLink", actor.prototypeToken.actorLink, type === "character");
    await checkSheet(actor);
  }

  async damage(): Promise<void> {
    for (const type of Object.keys(SPECIMENS)) await hitAndUndo(needed(this.#actors.get(type)));
  }

  /** With 2 more STR and maximum HP, the same hit leaves 12 STR in play and 10 stored. */
  async effect(): Promise<void> {
    const actor = needed(this.#actors.get("character"));
    // Both versions take this shape, whose default is to add.
    const changes = ["system.abilities.str.value", "system.hp.max"].map((key) => ({ key, value: "2" }));
    const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [{ name: t("SelfCheck.Temporary"), changes }]);
    const expectStored = (hp: number, str: number): void => {
      const stored = personOf(actor)?._source;
      const found = [stored?.hp, stored?.abilities.str].flatMap((each) => [each?.value, each?.max]);
      expectSame("Actor#_source", found, [hp, 6, str, 12]);
    };
    try {
      await hitAndUndo(actor, () => expectStored(0, 10), 2);
      expectStored(6, 12);
    } finally {
      await effect?.delete();
    }
  }

  /** An item's own effect, as the editor stores it. */
  async itemEffect(): Promise<void> {
    const actor = needed(this.#actors.get("character"));
    const effects = [itemEffect({ trigger: "working", score: "str", amount: 2 })];
    const { hp = 0, str = 0 } = actorModel(actor)?.defence ?? {};
    const [item] = await actor.createEmbeddedDocuments("Item", [
      { name: t("SelfCheck.Temporary"), type: "gear", system: { effects } },
    ]);
    expectScores(actor, hp, str + 2);
    await item?.delete();
    expectScores(actor, hp, str);
  }

  async sight(): Promise<void> {
    const [scene, actor] = [needed(game.scenes.get(this.#subsector)), needed(this.#actors.get("character"))];
    const data = (await actor.getTokenDocument({ x: 0, y: 0 })).toObject();
    const { sight, lockRotation } = saved((await scene.createEmbeddedDocuments("Token", [data]))[0]);
    expectSame("TokenDocument#sight", { enabled: sight.enabled, range: sight.range }, SIGHT);
    expectSame("TokenDocument#lockRotation", lockRotation, true);
  }

  async icon(): Promise<void> {
    const actor = needed(this.#actors.get("character"));
    await setConditions(actor, ["stunned"], true);
    const drawn = actor.appliedEffects.filter((effect) => effect.statuses.has("stunned") && isDrawnOnToken(effect));
    expectSame("ActiveEffect#showIcon", drawn.length, 1);
    await Object.assign(new Image(), { src: drawn[0]?.img }).decode();
  }

  statBlock(): Promise<void> {
    const creature = needed(this.#actors.get("creature"));
    return inWindow(async () => (await load("apps/importer/export")).openStatBlock(creature));
  }

  async subsector(): Promise<void> {
    const id = this.#subsector;
    const draft = { ...(await draftSubsector({ seed: SEED, stars: 4 })), name: t("SelfCheck.Temporary") };
    await buildSubsector(id, draft);
    const scene = game.scenes.get(id);
    expectSame("JournalEntry", isWhole(id, draft), true);
    expectSame("Scene#notes", scene?.notes.size, 4);
    expectSame("Scene#active", scene?.active, false);

    // Deleting a key is spelt differently on each version.
    for (const { from, to } of draft.routes.slice(0, 1)) {
      await storeSubsectorEdit(id, { do: "removeRoute", from, to }, SEED);
      expectSame("system.routes", readSubsector(id).routes.length, draft.routes.length - 1);
    }
    await inWindow(
      () => openSheet(game.journal.get(id)),
      (journal) => until("JournalEntryPageSheet", () => journal.querySelector(".plerion.data-page") !== null),
    );
  }

  async token(): Promise<void> {
    const [scene, base] = [needed(game.scenes.get(this.#subsector)), needed(this.#actors.get("creature"))];
    const data = { name: base.name, actorId: base.id, actorLink: false, x: 0, y: 0 };
    const token = saved((await scene.createEmbeddedDocuments("Token", [data]))[0]);
    const actor = saved(actorByUuid(token.actor?.uuid) ?? undefined);
    await hitAndUndo(actor, () => {
      expectScores(base, 6, 12);
      expectSame("TokenDocument#getBarAttribute", token.getBarAttribute("bar2")?.value, 10);
    });
    for (const on of [true, false]) {
      await setConditions(actor, ["stunned"], on);
      expectSame("Actor#statuses", [actor.statuses.has("stunned"), base.statuses.has("stunned")], [on, false]);
    }
    await inWindow(() => openSheet(actor));
  }
}
