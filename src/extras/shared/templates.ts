import { packageTemplates } from "../../common/templates.ts";
import { MODULE_ID } from "./settings.ts";

/** An icon that `interface.yaml` lists or a pack's entry has. What outlasts the module uses the system's icons. */
export function moduleIcon(name: string): string {
  return `modules/${MODULE_ID}/icons/${name}.svg`;
}

const ROOT = `modules/${MODULE_ID}`;
const PARTIALS = [
  "dungeons/identity",
  "dungeons/field",
  "dungeons/health",
  "dungeons/attacks",
  "dungeons/gear",
  "dungeons/skills",
  "dungeons/text",
];

function loadPartials(): Promise<unknown> {
  const named = PARTIALS.map((name) => [name.replace("/", "."), `${ROOT}/templates/${name}.hbs`] as const);
  return foundry.applications.handlebars.loadTemplates(Object.fromEntries(named));
}

/** `<set>/<name>` is the source file `<set>/templates/<name>.hbs`. */
export const renderTemplate = packageTemplates(ROOT, loadPartials).renderTemplate;
