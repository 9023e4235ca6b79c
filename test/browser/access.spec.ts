import { createRequire } from "node:module";
import type { Locator } from "@playwright/test";
import type { Seat } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { play, tour } from "./support/tour.ts";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

async function violationsIn(element: Locator, only?: string[]): Promise<string[]> {
  return element.evaluate(async (root, runOnly) => {
    // Landmarks are the page's business, and the page is Foundry's.
    const { violations } = await axe.run(root, {
      resultTypes: ["violations"],
      ...(runOnly && { runOnly }),
      rules: { region: { enabled: false } },
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html, any }) => `${id}: ${html.slice(0, 140)} ${any[0]?.message ?? ""}`),
    );
  }, only);
}

/** What is off the screen, or sticks out of a box that neither scrolls nor ends its text with an ellipsis. */
async function clippedIn(element: Locator): Promise<string[]> {
  return element.evaluate((root) => {
    const { right, bottom } = root.getBoundingClientRect();
    const boxes = [
      root,
      ...root.querySelectorAll(".window-content, .panel, .gauge, .button, .field-label, .chip, .toolbar, td, .card"),
    ];
    const cut = boxes.filter((box) => {
      const { overflowY, textOverflow } = getComputedStyle(box);
      const tall = overflowY === "hidden" && box.scrollHeight > box.clientHeight + 2;
      return box.clientWidth > 1 && (tall || (box.scrollWidth > box.clientWidth + 1 && textOverflow !== "ellipsis"));
    });
    const off = root.matches(".application") && (right > innerWidth + 1 || bottom > innerHeight + 1);
    return [
      ...(off ? ["off the screen"] : []),
      ...cut.map((box) => `${box.className}: ${box.textContent.trim().replace(/\s+/g, " ").slice(0, 40)}`),
    ];
  });
}

function setTheme(seat: Seat, theme: string) {
  return seat.run(
    (name) => ["dark", "light"].forEach((each) => document.body.classList.toggle(`theme-${each}`, each === name)),
    theme,
  );
}

test("every sheet, tool, prompt and card passes axe in both themes, and clips nothing at any size", async ({
  table,
}) => {
  test.slow();
  const english = await table.join("gm2");
  await play(english);
  await english.leave();
  // Our markup is the same on both versions, so each takes one language.
  const gm = await table.join("gm", { lang: table.generation === 13 ? "it" : "en" });
  await gm.page.setViewportSize({ width: 1280, height: 720 });
  await gm.page.addScriptTag({ path: AXE });
  const faults: string[] = [];
  const note = (where: string, found: string[]) => faults.push(...found.map((fault) => `${where}: ${fault}`));

  const look = async (element: Locator, name: string) => {
    await gm.page.mouse.move(0, 0);
    // A theme changes only colours.
    for (const theme of ["light", "dark"]) {
      await setTheme(gm, theme);
      note(
        `${name}, ${theme}`,
        await violationsIn(element, theme === "dark" ? ["color-contrast", "link-in-text-block"] : undefined),
      );
    }
    note(name, await clippedIn(element));
  };
  await look(gm.page.locator("#chat .chat-log"), "cards");
  await tour(gm, async (window, name) => {
    await look(window, name);
    const resize = (to?: object) =>
      window.evaluate(({ id }, size) => {
        const app = foundry.applications.instances.get(id);
        const { width, height } = app.position;
        if (app.options.window.resizable) app.setPosition(size);
        return { width, height };
      }, to);
    const usual = await resize({ width: 1, height: 1 });
    note(`${name}, smallest`, await clippedIn(window));
    await resize(usual);
  });
  expect(faults).toEqual([]);
});
