/** Where Foundry's own behaviour reaches into our sheets, tools and cards. */
import { button } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { attackButton, damage, MARA, place, update } from "./support/world.ts";

test("a secret's Reveal button works on sheets, and only a left click acts @v13", async ({ table }) => {
  const gm = await table.join("gm");
  const description = '<section class="secret" id="s1">A spy.</section>';
  await update(gm, MARA, { system: { description } });
  await gm.run(
    async ([name, text]) => {
      await game.actors.getName(name).items.getName("Flashlight").update({ "system.description": text });
    },
    [MARA, description],
  );
  const sheet = await gm.open(MARA);
  for (const other of ["right", "middle"] as const) {
    await attackButton(sheet, "Boarding Blade").click({ button: other });
    await sheet.locator(".window-title").click();
  }
  await button(sheet, "Flashlight").click();
  for (const window of [gm.window("Flashlight"), sheet]) {
    await button(window, "Reveal").press("Enter");
    await expect(window.locator(".secret.revealed")).toHaveCount(1);
    await gm.close(window);
  }
  await expect(gm.messages).toHaveCount(0);
});

test("Tab and Space reach a tool's buttons, and not core's keys @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(() => game.plerion.openOracles());
  const kinds = gm.window("Oracles").locator("[data-action=oracle]");
  await kinds.first().press("Tab");
  await gm.page.keyboard.press("Space");
  await expect(kinds.nth(1)).toHaveAttribute("aria-pressed", "true");
  await gm.close(gm.window("Oracles"));
});

test("a card survives its token being linked @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await place(gm, "arachnid-drone", ["Drone"]);
  await damage(gm, "Drone", 2);
  await button(gm.card(0), /^Undo/).press("Space");
  await expect(button(gm.card(0), /^Apply/)).toBeVisible();
  await gm.run(() => canvas.scene.tokens.getName("Drone").update({ actorLink: true }).then(Boolean));
  await gm.reload();
  await expect(gm.card(0)).toContainText("Drone");
  await expect(button(gm.card(0), /^Apply/)).toHaveCount(0);
});
