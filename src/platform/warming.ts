/** Fetches ahead what a first click would wait for. */
import { loadPartials, templateIndex, templatePath } from "../common/templates.ts";
import { loadWindowStyles } from "../common/window-setup.ts";
import { loadContentTexts } from "./content-language.ts";
import { load, tools, type Tool } from "./lazy.ts";

type Loaders = Record<string, () => Promise<unknown>>;

/** What only a referee's rare tasks need. */
const RARE = /importer|self-check|migrations|homebrew/;

const isUsable = ({ referee }: Tool): boolean => !referee || game.user.isGM;

/** A tool that fails to load here is left for its first use to report. */
export async function warmUp(modules: Loaders): Promise<void> {
  const operations = async (): Promise<unknown> => {
    const { OPERATIONS, STEP_KINDS } = await load("registry-operations");
    return Promise.all(Object.values({ ...OPERATIONS, ...STEP_KINDS }).map((loader) => loader()));
  };
  const templates = async (): Promise<unknown> =>
    foundry.applications.handlebars.loadTemplates((await templateIndex()).templates.map(templatePath));
  await Promise.allSettled([
    ...Object.entries(modules).flatMap(([name, loader]) => (RARE.test(name) ? [] : loader())),
    ...[...tools.values()].filter(isUsable).map((tool) => tool.load()),
    operations(),
    templates(),
    loadPartials(),
    loadWindowStyles(),
    loadContentTexts(),
  ]);
}
