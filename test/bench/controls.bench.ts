/** How soon every control of ours shows that it was heard. */
import { expect, test } from "../browser/support/table.ts";
import { closeAll, play, STOPS, tour } from "../browser/support/tour.ts";
import { figure, median } from "./measure.ts";

test.use({ extras: true });

/** In the tab: uses the next control of a kind that has not been tried, and times it to the frame that shows it. */
async function tryNext(scope: string) {
  const root = document.querySelector(scope);
  const kindOf = (control) => {
    const { action, tab, mode, oracle, order, press, edit, field } = control.dataset;
    const around = control.closest(".application, [data-card]")?.classList;
    const place = [...(around ?? [])].filter((name) => !/^(application|plerion|theme|sheet$|tool$)/.test(name));
    const name = (edit ?? field ?? control.name ?? "").replace(/[a-zA-Z0-9]{16}|\d+/g, "");
    return [...place, control.localName, action, tab, mode, oracle, order, press, name].filter(Boolean).join(" ");
  };
  // Tabs come last, so that each is left only when it has been gone through.
  const isTab = ({ dataset }) => Number(Boolean(dataset.tab ?? dataset.mode ?? dataset.oracle));
  for (const details of root?.querySelectorAll("details") ?? []) details.open = true;
  const ours = ":is(button[data-action], input:not([type=file]), select, textarea):enabled:not([readonly])";
  const [control] = [...(root?.querySelectorAll(ours) ?? [])]
    .filter((each) => each.checkVisibility() && !each.closest(".window-header, prose-mirror, .message-header"))
    .filter((each) => !tried.has(kindOf(each)) && each.dataset.action !== "editImage")
    .toSorted((a, b) => isTab(a) - isTab(b));
  if (!control) return null;
  const kind = kindOf(control);
  tried.add(kind);
  let marked = false;
  new MutationObserver(() => (marked = true)).observe(control, { attributeFilter: ["aria-busy"] });
  await new Promise(requestAnimationFrame);
  const started = performance.now();
  if (control.matches("button, [type=checkbox], [type=radio]")) control.click();
  else control.dispatchEvent(new Event("change", { bubbles: true }));
  // A task that is posted from a frame's callback runs once that frame has been drawn.
  await new Promise((resolve) =>
    requestAnimationFrame(() => scheduler.postTask(resolve, { priority: "user-blocking" })),
  );
  return { kind, marked, waited: performance.now() - started };
}

test("every control", async ({ table }) => {
  const gm = await table.join("gm", { idles: true });
  await play(gm);
  await tour(gm, async () => undefined);
  await gm.run(() => {
    globalThis.tried = new Set();
    // Nothing is stored, so that every control meets the same world.
    const types = "Actor Item ActiveEffect ChatMessage JournalEntry JournalEntryPage Scene Combat Combatant RollTable";
    for (const type of types.split(" "))
      for (const verb of ["Create", "Update", "Delete"]) Hooks.on(`pre${verb}${type}`, () => !globalThis.vetoing);
  });
  const uses = [];
  const goThrough = async (scope: string, reopen: () => Promise<unknown>) => {
    await reopen();
    for (let used; ;) {
      await gm.run(() => (globalThis.vetoing = true));
      if (!(used = await gm.run(tryNext, scope))) break;
      uses.push(used);
      await table.settle();
      await gm.run(async () => {
        for (const app of foundry.applications.instances.values())
          if (app.element?.matches(".application:not([data-trying])")) await app.close();
      });
      await table.settle();
      if ((await gm.page.locator(scope).count()) === 0) await reopen();
    }
  };
  await goThrough("#chat .chat-log", () => gm.tab("Chat"));
  for (const open of new Set(Object.values(STOPS).map(([first]) => first))) {
    await goThrough("[data-trying]", async () => {
      await gm.run(() => (globalThis.vetoing = false));
      await gm.page.evaluate(`Promise.resolve(${open}).then(() => 0)`);
      await gm.page
        .locator(".application.plerion")
        .first()
        .evaluate(({ dataset }) => (dataset.trying = ""));
      await table.settle();
    });
    await closeAll(gm);
  }

  expect.soft(uses.filter(({ marked }) => !marked).map(({ kind }) => kind)).toEqual([]);
  const waits = uses.map(({ waited }) => waited);
  const slow = uses
    .filter(({ waited }) => waited > 100)
    .map(({ kind, waited }) => `; ${kind}: ${Math.round(waited)} ms`);
  const detail = `of ${uses.length} kinds; the median is ${Math.round(median(waits))} ms${slow.join("")}`;
  figure("The slowest control to show that it was heard", Math.max(...waits), 100, " ms", detail);
});
