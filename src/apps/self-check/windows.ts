/** Opening sheets, tools and prompts, and closing them again. */
import { t } from "../../common/language.ts";
import { openTool, tools } from "../../platform/lazy.ts";
import { confirm } from "../prompts/dialogs.ts";
import { expectSame, type CheckStep, until } from "./run.ts";

type App = foundry.applications.api.ApplicationV2.Any;

/** Core shows a missing translation as its key. */
export function expectDrawn(element: Element | null | undefined): void {
  const text = element?.textContent?.trim() ?? "";
  expectSame("textContent", text !== "", true);
  expectSame("i18n", text.match(/\b(PLERION|TYPES)\.[\w.]+/g), null);
}

/** Looks at the window that `open` brings up. It is closed afterwards, unless the referee had it open before. */
export async function inWindow(
  open: () => Promise<unknown>,
  inspect: (element: HTMLElement) => void | Promise<void> = () => undefined,
): Promise<void> {
  const before = new Set<unknown>(foundry.applications.instances.values());
  const shown: App[] = [];
  const hook = Hooks.on("renderApplicationV2", (app, _element, _context, options) => {
    if (options.force && app.hasFrame) shown.push(app);
  });
  try {
    await open();
    await until("render", () => shown.length > 0);
    for (const { element } of shown.slice(0, 1)) {
      expectDrawn(element.querySelector(".window-content"));
      await inspect(element);
    }
  } finally {
    Hooks.off("renderApplicationV2", hook);
    for (const app of shown) if (!before.has(app)) await app.close({ animate: false });
  }
}

export function toolSteps(): CheckStep[] {
  return Array.from(tools.keys(), (name) => ({
    label: t("SelfCheck.Step.tool", { name: t(`Tools.${name}.Label`) }),
    run: () => inWindow(() => openTool(name)),
  }));
}

export async function checkPrompt(): Promise<void> {
  let answer: boolean | null = null;
  await inWindow(
    async () => void confirm(t("Prompt.Confirm"), t("SelfCheck.Title"), "cancel").then((sure) => (answer = sure)),
    async (element) => {
      element.querySelector<HTMLElement>("button[data-action=ok]")?.click();
      await until("DialogV2.wait", () => answer !== null);
    },
  );
  expectSame("DialogV2.wait", answer, true);
}
