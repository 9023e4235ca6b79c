import type { Clicks } from "../../common/clicks.ts";
import { type Control, dataOf, isInput } from "../../common/dom.ts";
import { readName } from "../../common/input-parsing.ts";
import { t } from "../../common/language.ts";
import { enqueue } from "../../common/queue.ts";
import { present, Refusal } from "../../common/refusal.ts";
import { showWindow, ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { chip, termChip } from "../../platform/labels.ts";
import { load } from "../../platform/lazy.ts";
import {
  effectsOfTerm,
  keysOf,
  ownTerms,
  type Term,
  TERM_LISTS,
  type TermList,
  termOf,
} from "../../platform/open-lists.ts";
import { isOneOf } from "../../rules/terms.ts";
import { editedEffects, effectEditorView, type EffectScope } from "../../sheets/effect-editor.ts";
import { confirm } from "../prompts/dialogs.ts";
import { askForm } from "../prompts/form.ts";

/** The referee's own tags, conditions and damage types. */
const SCOPES: Record<TermList, EffectScope> = {
  tags: { triggers: ["hit", "critical", "working"], vehicle: false },
  conditions: { triggers: ["working"], vehicle: false },
  damageTypes: { triggers: [], vehicle: false },
};

const RULES = ["stops", "impairsAttacks", "impairsSaves"] as const;

const MAX_TERMS = 100;
const MAX_HINT = 500;

/** Each change is made to the lists as they are by then. Null removes the entry. */
function change(list: TermList, key: string, edit: (term: Term | undefined) => Term | null): Promise<unknown> {
  return enqueue("ownTerms", () => {
    const { [key]: _before, ...others } = ownTerms()[list];
    const term = edit(ownTerms()[list][key]);
    return game.settings.set("plerion", "ownTerms", {
      ...ownTerms(),
      [list]: term ? { ...ownTerms()[list], [key]: term } : others,
    });
  });
}

function readLabel(list: TermList, text: string, own = ""): string {
  const name = readName(text).trim();
  const isTaken = (key: string): boolean =>
    key !== own && termChip(list, key).label.toLowerCase() === name.toLowerCase();
  if (keysOf(list).some(isTaken)) throw new Refusal("NameTaken", { name });
  return name;
}

/** The key follows the first name, so making an entry again brings back what its items and bearers had. */
function keyFor(list: TermList, name: string): string {
  const key = `own-${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}`;
  return termOf(list, key) ? `${key}-${foundry.utils.randomID(4)}` : key;
}

function listAt(element: HTMLElement): TermList {
  return present(TERM_LISTS.find((list) => list === dataOf(element, "terms")));
}

function changeAt(
  element: HTMLElement,
  edit: (term: Term, list: TermList, key: string) => Term | null,
): Promise<unknown> {
  const [list, key] = [listAt(element), dataOf(element, "key") ?? ""];
  return change(list, key, (term) => edit(present(term), list, key));
}

function editEffects(control: HTMLElement): Promise<unknown> {
  return changeAt(control, (term, list, key) => ({
    ...term,
    effects: editedEffects(effectsOfTerm(list, key), control, SCOPES[list]),
  }));
}

class Homebrew extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("homebrew", "PLERION.Tools.homebrew.Label", 620, 640);

  protected readonly template = "apps/homebrew";

  protected readonly clicks: Clicks = {
    editEffects,
    houseRules: async () => (await load("apps/homebrew/house-rules")).promptHouseRules(),
    async add(button) {
      const list = listAt(button);
      if (Object.keys(ownTerms()[list]).length >= MAX_TERMS)
        throw new Refusal("TooMany", { name: t(`Homebrew.List.${list}.Label`), max: MAX_TERMS });
      const label = await askForm({
        title: t(`Homebrew.List.${list}.New`),
        hint: t(`Homebrew.List.${list}.Hint`),
        button: t("Prompt.Create"),
        fields: [{ name: "name", label: t("Sheet.Name"), value: "" }],
        read: (text) => readLabel(list, text("name")),
      });
      if (label) await change(list, keyFor(list, label), () => ({ label }));
    },
    async remove(button) {
      const { label: name } = termChip(listAt(button), dataOf(button, "key") ?? "");
      if (await confirm(t("Inventory.Remove", { name }), t("Homebrew.RemoveHint"), "cancel"))
        await changeAt(button, () => null);
    },
  };

  protected override onEdit(control: Control): Promise<unknown> {
    if ("part" in control.dataset) return editEffects(control);
    const [{ field }, { value }, on] = [control.dataset, control, isInput(control) && control.checked];
    if (value.length > MAX_HINT) throw new Refusal("NoteTooLong", { max: MAX_HINT });
    return changeAt(control, (term, list, key) => ({
      ...term,
      ...(isOneOf(RULES, field)
        ? { [field]: on }
        : field === "hint"
          ? { hint: value }
          : { label: readLabel(list, value, key) }),
    }));
  }

  protected view() {
    const lists = TERM_LISTS.map((list) => ({
      list,
      ...chip(`Homebrew.List.${list}`),
      add: t(`Homebrew.List.${list}.New`),
      explained: list !== "damageTypes",
      terms: Object.entries(ownTerms()[list]).map(([key, term]) => ({
        ...term,
        key,
        rules: (list === "conditions" ? RULES : []).map((rule) => ({
          rule,
          label: t(`Homebrew.Rule.${rule}`),
          on: term?.[rule],
        })),
        editor: effectEditorView(effectsOfTerm(list, key), SCOPES[list]),
      })),
    }));
    return { lists };
  }
}

export const open = (): Promise<void> => showWindow("plerion-homebrew", (options) => new Homebrew(options));
