import { renderTemplate } from "../../common/templates.ts";
import { MAX_NOTE } from "../../rules/tables/texts.ts";
import { MAX_NAME } from "../../rules/terms.ts";

/** Texts that can each be typed, rolled again and locked. */
export interface RolledPart {
  part: string;
  label: string;
  locked?: boolean;
  /** It can be emptied, or picked from a list. */
  clears?: boolean;
  picks?: boolean;
  /** No table gives it. */
  typed?: boolean;
  fields: { field: string; label: string; value: string; short?: boolean }[];
}

/** `action` is the `data-action` of the buttons. */
export function rolledFields(action: string, parts: readonly RolledPart[], locks = true): Promise<string> {
  return renderTemplate("parts/rolled", { action, parts, locks, limits: { name: MAX_NAME, note: MAX_NOTE } });
}
