import { createRequire } from "node:module";
import type { Locator } from "@playwright/test";
import type { Seat } from "./support/seat.ts";
import { expect, type Table, test } from "./support/table.ts";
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

/** Plays in English, then joins in a language, and gives what `check` finds in the chat and at each stop of the tour. */
async function faultsIn(table: Table, lang: string, check: (seat: Seat, element: Locator) => Promise<string[]>) {
  test.slow();
  const english = await table.join("gm2");
  await play(english);
  await english.leave();
  const gm = await table.join("gm", { lang });
  await gm.page.setViewportSize({ width: 1280, height: 720 });
  await gm.page.addScriptTag({ path: AXE });
  const faults: string[] = [];
  await tour(gm, async (element, name) => {
    await gm.page.mouse.move(0, 0);
    const found = [...(await check(gm, element)), ...(await clippedIn(element))];
    const resize = (to?: object) =>
      element.evaluate(({ id }, size) => {
        const app = foundry.applications.instances.get(id);
        const { width, height } = app?.position ?? {};
        if (app?.options.window.resizable) app.setPosition(size);
        return { width, height };
      }, to);
    const usual = await resize({ width: 1, height: 1 });
    found.push(...(await clippedIn(element)).map((fault) => `smallest: ${fault}`));
    await resize(usual);
    faults.push(...found.map((fault) => `${name}: ${fault}`));
  });
  return faults;
}

test.use({ extras: true });

test("every sheet, tool, prompt and card passes axe in both themes, and clips nothing", async ({ table }) => {
  const faults = await faultsIn(table, "en", async (gm, element) => {
    await setTheme(gm, "light");
    const light = await violationsIn(element);
    // A theme changes only colours.
    await setTheme(gm, "dark");
    const dark = await violationsIn(element, ["color-contrast", "link-in-text-block"]);
    return [...light, ...dark.map((fault) => `dark: ${fault}`)];
  });
  expect(faults).toEqual([]);
});

test("nothing clips in Italian, at any size @full", async ({ table }) => {
  expect(await faultsIn(table, "it", async () => [])).toEqual([]);
});
