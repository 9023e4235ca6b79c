/** The ways in that Foundry's users expect: the sidebar's tabs, keys, a scene control, the token HUD and right-click menus. */
import { runClick, whileBusy } from "../common/clicks.ts";
import { closest } from "../common/dom.ts";
import { t } from "../common/language.ts";
import { present } from "../common/refusal.ts";
import { actorModel, isFallen, personOf, vehicleOf } from "../data/actors/models.ts";
import { canControl } from "../operations/permissions.ts";
import { load, openTool, tools } from "../platform/lazy.ts";
import { type MenuEntries, menuEntry } from "../platform/version.ts";
import { sum } from "../rules/dice/formula.ts";

/** A key has no control of its own, so it marks the tool's button in the sidebar. */
const open = (name: string, control = document.querySelector(`.plerion-icon.${name}`)): void =>
  void whileBusy(control, () => openTool(name));
const shortcuts = () => [...tools].flatMap(([name, { shortcut }]) => (shortcut ? { name, ...shortcut } : []));

function iconButton(className: string, label: string, press: () => unknown): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), { type: "button", className, ariaLabel: label });
  button.dataset.tooltipText = label;
  button.addEventListener("click", (event) => void runClick(label, button, event, press));
  return button;
}

function addTabButtons(sidebar: HTMLElement): void {
  const menu = sidebar.querySelector("#sidebar-tabs menu");
  if (!menu || menu.querySelector(".plerion-icon")) return;
  for (const { name } of shortcuts()) {
    const button = iconButton(`ui-control plain plerion-icon ${name}`, t(`Tools.${name}.Label`), () => openTool(name));
    menu.appendChild(document.createElement("li")).append(button);
  }
}

const actorIn = ({ dataset }: HTMLElement): Actor.Implementation | undefined => game.actors.get(dataset.entryId ?? "");

function actorEntry(
  key: string,
  icon: string,
  shown: (actor: Actor.Implementation) => unknown,
  run: (actor: Actor.Implementation) => unknown,
): MenuEntries[number] {
  const visible = (row: HTMLElement): unknown => {
    const actor = actorIn(row);
    return actor && actorModel(actor) && shown(actor);
  };
  return menuEntry(`PLERION.${key}`, icon, visible, (row) => run(present(actorIn(row))));
}

/** The total of any roll that this user may read. A card's dice keep the highest, and a plain message's add up. */
function totalIn({ dataset }: HTMLElement): number | undefined {
  const message = game.messages.get(dataset.messageId ?? "");
  const totals = message?.isContentVisible ? message.rolls.map(({ total = 0 }) => total) : [];
  if (totals.length === 0) return undefined;
  return message?.type === "attack" ? Math.max(...totals) : sum(totals);
}

/** Call it in `init`. */
export function registerShortcuts(): void {
  for (const [name, { shortcut, referee }] of tools)
    game.keybindings.register("plerion", name, {
      name: `PLERION.Tools.${name}.Label`,
      editable: shortcut
        ? [{ key: shortcut.key, modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }]
        : [],
      restricted: referee ?? false,
      onDown: () => (open(name), true),
    });
  Hooks.on("renderSidebar", (_app: unknown, html: HTMLElement) => addTabButtons(html));
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    for (const { name, icon } of tokens ? shortcuts() : []) {
      const [id, own] = [`plerion-${name}`, tokens?.tools ?? {}];
      own[id] = {
        name: id,
        title: `PLERION.Tools.${name}.Label`,
        icon: `fa-solid fa-${icon}`,
        order: Object.keys(own).length,
        button: true,
        onChange: ({ target }) => open(name, closest(target, "button")),
      };
    }
  });
  Hooks.on("renderTokenHUD", (hud, html) => {
    // One HUD serves every token, so the actor is read at the click.
    const strike = async (): Promise<void> =>
      (await load("apps/prompts/fight")).promptStrike(present(hud.document?.actor));
    if (personOf(hud.document?.actor))
      html
        .querySelector(".col.left")
        ?.append(iconButton("control-icon plerion-icon fightScreen", t("Fight.Attack"), strike));
  });
  Hooks.on("getChatMessageContextOptions", (_app: unknown, entries: MenuEntries) => {
    const run = async (row: HTMLElement): Promise<unknown> =>
      (await load("actions/combat/hazards")).applyTotal(totalIn(row) ?? 0);
    entries.push(menuEntry("PLERION.Menu.damage", "burst", (row) => totalIn(row) !== undefined, run));
  });
  Hooks.on("getActorContextOptions", (_app: unknown, entries: MenuEntries) => {
    const isFoe = (actor: Actor.Implementation): boolean =>
      game.user.isGM && actor.type !== "character" && !vehicleOf(actor)?.ours;
    entries.push(
      actorEntry("Fight.Add", "crosshairs", isFoe, async (actor) =>
        (await load("apps/prompts/fight")).promptAddToFight(actor),
      ),
      actorEntry("Tools.shop.Label", "cart-shopping", canControl, async (actor) => (await load("shop")).open(actor)),
      actorEntry(
        "Menu.loot",
        "box-open",
        (actor) => game.user.isGM && isFallen(actor),
        async (actor) => (await load("actions/trade/loot")).offerLoot(actor),
      ),
    );
  });
}

/** A player who has no character is shown Home, once. */
export async function greetPlayer(): Promise<void> {
  const { user } = game;
  if (user.isGM || user.getFlag("plerion", "greeted") || game.actors.some(({ isOwner }) => isOwner)) return;
  await user.setFlag("plerion", "greeted", true);
  open("crew");
}
