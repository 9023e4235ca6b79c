/** A row for each combatant. An attack is picked, then its target, and its card settles beside them. */
import { rollAttack } from "../../actions/combat/attack.ts";
import { foesWithNoMap, hasFought } from "../../actions/combat/foes.ts";
import { rollOpenOrder, rollRetreat, startFight } from "../../actions/combat/order.ts";
import { profileOf } from "../../actions/combat/strikes.ts";
import { requestCrewChange } from "../../actions/ships/seats.ts";
import { cardOf } from "../../chat/tray.ts";
import type { Clicks } from "../../common/clicks.ts";
import { type Control, dataOf } from "../../common/dom.ts";
import { t } from "../../common/language.ts";
import { actorByUuid, nameOf, openSheet, requireActor } from "../../common/lookup.ts";
import { present } from "../../common/refusal.ts";
import type { Interests } from "../../common/relevance.ts";
import { SHIP_HOOKS, ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { activeCrew, vehicleOf } from "../../data/actors/models.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import { useItem } from "../../documents/item-use.ts";
import { BANDS } from "../../rules/combat/ranges.ts";
import { type Stance, STANCES } from "../../rules/dice/stance.ts";
import { isOneOf } from "../../rules/terms.ts";
import { SHIP_ACTIONS } from "../../sheets/ship-actions.ts";
import { confirmAnyway } from "../prompts/care.ts";
import { confirm } from "../prompts/dialogs.ts";
import { promptFoes } from "../prompts/fight.ts";
import { promptTarget } from "../ships/orders.ts";
import { currentFight, isShown, meansOf, rowOf } from "./view.ts";

const KEPT_CARDS = 4;

/** An attack that waits for its target. A blast can have several. */
interface Aiming {
  actor: Actor.Implementation;
  /** Blank for bare hands. */
  item: string;
  stance: Stance;
  targets: Set<Actor.Implementation> | null;
}

const actorAt = (element: HTMLElement): Actor.Implementation => requireActor(dataOf(element, "actor"));

function isBlast(actor: Actor.Implementation, item: Item.Implementation | undefined): boolean {
  return Boolean(
    item && (item.type === "weapon" ? profileOf(actor, item) : toInventoryItem(item)).tags.includes("blast"),
  );
}

class FightScreen extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("fight-screen", "PLERION.Tools.fightScreen.Label", 916, 680);

  /** The fight that is drawn, which is the one that the buttons act on. */
  #shown = "";
  /** The ids of the actors that it last drew. An unlinked token's actor has the id of its base. */
  #named = new Set<string | null | undefined>();
  #aiming: Aiming | null = null;
  /** By message id, each card with the data that it was drawn from. */
  #cards = new Map<string, { from: string; card: HTMLElement | null }>();

  protected readonly template = "apps/fight-screen";
  protected override readonly interests: Interests = {
    actor: (actor) => actor.type !== "creature" || this.#named.has(actor.id) || foesWithNoMap().includes(actor),
  };
  protected override readonly watched = [
    ...SHIP_HOOKS,
    "createCombat",
    "updateCombat",
    "deleteCombat",
    "createCombatant",
    "updateCombatant",
    "deleteCombatant",
    "canvasReady",
    "updateToken",
    "deleteToken",
    "createChatMessage",
    "updateChatMessage",
    "deleteChatMessage",
  ] as const;

  protected readonly clicks: Clicks = {
    open: (button) => openSheet(actorAt(button)),
    pick: (button) => this.#pick(actorAt(button), button.dataset.item ?? ""),
    unpick: () => (this.#aiming = null),
    pickStance: ({ dataset: { stance } }) => this.#aiming && isOneOf(STANCES, stance) && (this.#aiming.stance = stance),
    pickTarget: (button) => {
      const [targets, actor] = [this.#aiming?.targets, actorAt(button)];
      return targets ? targets.delete(actor) || targets.add(actor) : this.#strike([actor]);
    },
    strike: () => this.#strike([...(this.#aiming?.targets ?? [])]),
    order: (button, { shiftKey: shift }) => SHIP_ACTIONS.order?.({ actor: actorAt(button), button, shift }),
    aim: (button) => promptTarget(actorAt(button)),
    seatAll: (button) => requestCrewChange(actorAt(button), { kind: "seatAll" }),
    start: () => startFight(activeCrew()),
    addFoes: () => promptFoes(game.combats.get(this.#shown)),
    rollOrder: () => rollOpenOrder(this.#fight),
    retreat: () => rollRetreat(),
    nextTurn: () => this.#fight.nextTurn(),
    nextRound: () => this.#fight.nextRound(),
    endFight: async () => {
      const { id } = this.#fight;
      return (await confirm(t("Fight.End"), t("Fight.EndHint"))) && game.combats.get(id ?? "")?.delete();
    },
  };

  get #fight(): Combat.Implementation {
    return present(game.combats.get(this.#shown));
  }

  async #pick(actor: Actor.Implementation, item: string): Promise<void> {
    const again = this.#aiming?.actor === actor && this.#aiming.item === item;
    this.#aiming = null;
    if (again || !(await confirmAnyway(actor))) return;
    this.#aiming = { actor, item, stance: "normal", targets: isBlast(actor, actor.items.get(item)) ? new Set() : null };
  }

  async #strike(targets: Actor.Implementation[]): Promise<void> {
    if (!this.#aiming) return;
    const { actor, item, stance } = this.#aiming;
    this.#aiming = null;
    const options = { targets, stance, clicked: true };
    await (item ? useItem(present(actor.items.get(item)), options) : rollAttack(actor, null, options));
  }

  protected override async onEdit(control: Control): Promise<void> {
    const { value } = control;
    const combatant = this.#fight.combatants.get(dataOf(control, "combatant") ?? "");
    if (control.matches("[data-band]") && isOneOf(BANDS, value))
      await present(combatant).setFlag("plerion", "band", value);
  }

  /** The latest cards that this user may read. Each follows its own actors, and is drawn again only if its data changes. */
  async #drawCards(): Promise<void> {
    const latest = game.messages.contents.filter(({ type, visible }) => type !== "base" && visible).slice(-KEPT_CARDS);
    const drawn = latest.toReversed().map(async (message) => {
      const [id, from] = [message.id ?? "", JSON.stringify([message._source.system, message.whisper])];
      const known = this.#cards.get(id);
      return [id, known?.from === from ? known : { from, card: await cardOf(message) }] as const;
    });
    this.#cards = new Map(await Promise.all(drawn));
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    super._replaceHTML(html, content);
    const [pane, cards] = [
      content.querySelector(".fight-cards"),
      [...this.#cards.values()].flatMap(({ card }) => card ?? []),
    ];
    if (!pane || (cards.length === pane.children.length && cards.every((card, index) => pane.children[index] === card)))
      return;
    const fresh = cards[0]?.dataset.card !== pane.firstElementChild?.getAttribute("data-card");
    pane.replaceChildren(...cards);
    if (fresh) pane.scrollTop = 0;
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#aiming = null;
    this.#cards.clear();
  }

  protected async view() {
    await this.#drawCards();
    const combat = currentFight();
    this.#shown = combat?.id ?? "";
    const combatants = combat?.turns.filter(isShown) ?? [];
    const crews = combatants
      .flatMap(({ actor }) => vehicleOf(actor)?.crew ?? [])
      .map(({ actor }) => actorByUuid(actor));
    this.#named = new Set([
      ...(combat?.turns ?? []).map(({ actorId }) => actorId),
      ...[...crews, ...foesWithNoMap()].map((actor) => actor?.id),
    ]);
    const picked = this.#aiming;
    const means =
      picked &&
      combatants.some(({ actor }) => actor === picked.actor) &&
      meansOf(picked.actor).find(({ id }) => id === picked.item);
    // Whoever was aiming may have left the fight, or lost the weapon.
    const aiming = (this.#aiming = means ? picked : null);
    return {
      referee: game.user.isGM,
      heading: combat
        ? combat.started
          ? t("Fight.Round", { round: combat.round })
          : t("Fight.NotStarted")
        : t("Fight.None"),
      fighting: Boolean(combat),
      waiting:
        game.user.isGM &&
        foesWithNoMap()
          .filter((actor) => !hasFought(actor))
          .map(({ name }) => name)
          .join(", "),
      started: combat?.started,
      unrolled: combat?.started && combatants.some(({ isOwner, initiative }) => isOwner && initiative === null),
      aiming: aiming &&
        means && {
          text: t(aiming.targets ? "Fight.PickTargets" : "Fight.PickTarget", {
            name: nameOf(aiming.actor),
            attack: means.name,
          }),
          stances: STANCES.map((stance) => ({ stance, on: stance === aiming.stance, label: t(`Stance.${stance}`) })),
          blast: aiming.targets !== null,
        },
      rows: combatants.map((combatant) => {
        const row = rowOf(combatant);
        const own = aiming?.actor === combatant.actor;
        return {
          ...row,
          means: row.means.map((each) => ({ ...each, on: own && each.id === aiming?.item })),
          targeted: combatant.actor && aiming?.targets?.has(combatant.actor),
        };
      }),
    };
  }
}

let screen: FightScreen | undefined;

export async function open(): Promise<void> {
  await (screen ??= new FightScreen()).render({ force: true });
}
