import type { Locator } from "@playwright/test";
import { button, field, type Seat } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { attackButton, hitOn, MARA, stateOf } from "./support/world.ts";

/** Tabs to a control, and presses a key on it. The focus must show. Getting to its window is core's business. */
async function use({ page, table }: Seat, control: Locator, key = "Enter") {
  const stopsAway = () =>
    control.evaluate((wanted) => {
      const window = wanted.closest(".application, .chat-message") ?? wanted.parentElement;
      const stops = [...window.querySelectorAll("button, input, select, summary, a, [tabindex]")].filter(
        (each) =>
          each.tabIndex >= 0 && !each.disabled && each.checkVisibility() && !each.matches("[type=radio]:not(:checked)"),
      );
      if (!stops.includes(document.activeElement)) stops[0].focus();
      if (!stops.includes(wanted)) throw new Error("The keyboard cannot reach it");
      return stops.indexOf(wanted) - stops.indexOf(document.activeElement);
    });
  const away = await stopsAway();
  for (let left = Math.abs(away); left > 0; left--) await page.keyboard.press(away > 0 ? "Tab" : "Shift+Tab");
  await expect(control).toBeFocused();
  await page.keyboard.press("Shift");
  await expect(control).not.toHaveCSS("outline-style", "none");
  await page.keyboard.press(key);
  await table.settle();
}

const tab = (seat: Seat, name: string) => use(seat, seat.page.getByRole("tab", { name, exact: true }));

test("a whole fight is played by keyboard, with no map and no drag", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const FOE = "Hiver, Drone 1";
  await gm.run(() => canvas.scene.delete().then(Boolean));
  await tab(gm, "Actors");
  await use(gm, button(gm.page, "Hiver, Drone"));
  await use(gm, button(gm.window("Hiver, Drone"), "Add to the fight"));
  await use(gm, gm.dialog.getByRole("textbox"));
  await use(gm, button(gm.window("Hiver, Drone"), "Close window"));
  await tab(gm, "Combat");
  await use(gm, button(gm.page, "Start a fight"));
  await tab(gm, "Chat");

  await tab(player, "Actors");
  await use(player, button(player.page, MARA));
  await tab(player, "Chat");
  const sheet = player.window(MARA);
  await use(player, button(sheet, "Add an item"));
  await use(player, button(player.dialog, "Browse"));
  const shop = player.window("Shop");
  await use(player, shop.getByRole("textbox", { name: "Search" }), "Home");
  await player.page.keyboard.type("Energy Rif");
  await use(player, button(shop, "Add Energy Rifle"));
  await use(player, button(shop, "Add without paying"));
  await use(player, button(shop, "Close window"));

  await use(player, button(sheet, "Flashlight"));
  const torch = player.window("Flashlight").first();
  await use(player, button(torch, "To the hotbar"));
  await use(player, button(torch, "Move"));
  await use(player, player.dialog.getByRole("radio", { name: "Hands" }), "ArrowDown");
  await use(player, button(player.dialog, "Move"));
  await use(player, button(torch, "Close window"));
  await expect(sheet.getByRole("list", { name: "Body" })).toContainText("Flashlight");
  await use(player, button(sheet, "DEX save"), "Shift+Enter");
  await use(player, player.dialog.getByRole("checkbox"), "Space");
  await use(player, button(player.dialog, "Normal"));
  const hotbar = await player.run(() => Object.values(game.user.hotbar).map((id) => game.macros.get(id).name));
  expect(hotbar).toEqual(["Flashlight", `${MARA}: DEX save`]);

  await player.loadDice(9, 1, 1);
  await use(player, attackButton(sheet, "Energy Rifle"));
  const card = player.messages.last();
  await use(player, button(card, "Targets"));
  await use(player, player.dialog.getByRole("checkbox", { name: FOE }), "Space");
  await use(player, button(player.dialog, "Set targets"));
  await use(player, button(card, "Apply"));

  await gm.loadDice(20);
  await use(gm, button(hitOn(gm.messages, FOE), "Roll the STR save"));
  expect(await stateOf(gm, FOE)).toMatchObject({ hp: 0, conditions: ["critical"] });
  await use(player, button(sheet, "Short rest"));
  await expect(field(sheet, "HP")).toHaveValue("5");
});
