import { packageTemplates } from "../../common/templates.ts";
import { MODULE_ID } from "./settings.ts";

/** An icon that `interface.yaml` lists or a pack's entry has. What outlasts the module uses the system's icons. */
export function moduleIcon(name: string): string {
  return `modules/${MODULE_ID}/icons/${name}.svg`;
}

const PARTIALS = [
  "dungeons/identity",
  "dungeons/field",
  "dungeons/health",
  "dungeons/attacks",
  "dungeons/gear",
  "dungeons/skills",
  "dungeons/text",
];

/** `<set>/<name>` is the source file `<set>/templates/<name>.hbs`. */
export const renderTemplate = packageTemplates(`modules/${MODULE_ID}`, "dungeons", PARTIALS).renderTemplate;
