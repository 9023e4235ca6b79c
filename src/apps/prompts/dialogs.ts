import { t } from "../../common/language.ts";
import { Refusal } from "../../common/refusal.ts";
import { renderTemplate } from "../../common/templates.ts";
import { loadWindowStyles } from "../../common/window-setup.ts";
import { inWindowLastUsed } from "../../platform/windows.ts";

export interface Choice<T> {
  value: T;
  label: string;
  detail?: string;
  /** A line under the label. */
  note?: string;
  img?: string | null;
  checked?: boolean;
}

export interface Question {
  title: string;
  /** Action names with their labels. The first is the default unless `preferred` names another. */
  buttons: Record<string, string>;
  preferred?: string;
  template: string;
  context: object;
  /** Gets the dialog's element once it is drawn, and a function that closes it unanswered. */
  onShown?: (element: HTMLElement, close: () => void) => void;
  wide?: boolean | undefined;
}

export interface Answer {
  action: string;
  form: FormData;
}

/** Resolves to null when the dialog is dismissed. */
export async function ask({
  title,
  buttons,
  preferred,
  template,
  context,
  onShown,
  wide,
}: Question): Promise<Answer | null> {
  const usual = preferred ?? Object.keys(buttons)[0];
  let answer: Answer | null = null;
  await loadWindowStyles();
  await foundry.applications.api.DialogV2.wait({
    classes: ["plerion", "prompt", ...(wide ? ["two-columns"] : [])],
    window: { title },
    position: { width: wide ? 640 : 380 },
    ...inWindowLastUsed(),
    content: await renderTemplate(`prompts/${template}`, context),
    render: (_event: Event, dialog: foundry.applications.api.DialogV2.Any): void => {
      // What is typed replaces the default, and is not added to it.
      for (const input of dialog.element.querySelectorAll<HTMLInputElement>("input[type=text]"))
        input.addEventListener("focus", () => input.select());
      const first = dialog.element.querySelector<HTMLInputElement>("input[autofocus]");
      first?.focus();
      first?.select();
      onShown?.(dialog.element, () => void dialog.close());
    },
    buttons: Object.entries(buttons).map(([action, label]) => ({
      action,
      label,
      default: action === usual,
      // Enter in a field presses the first submit button, so only the default may be one.
      type: action === usual ? "submit" : "button",
      callback: (_event: Event, button: HTMLButtonElement): void => {
        answer = { action, form: new FormData(button.form ?? undefined) };
      },
    })),
  });
  return answer;
}

export async function confirm(action: string, hint: string, preferred: "ok" | "cancel" = "ok"): Promise<boolean> {
  const buttons = { ok: action, cancel: t("Prompt.Cancel") };
  return (await ask({ title: action, buttons, preferred, template: "choose", context: { hint } }))?.action === "ok";
}

export interface ChoicePrompt<T> {
  title: string;
  hint: string;
  button: string;
  choices: readonly Choice<T>[];
  many?: boolean;
  onShown?: Question["onShown"];
}

/** The chosen values, or null when the dialog is dismissed. */
export async function choose<T>({
  title,
  hint,
  button,
  choices,
  many = false,
  onShown,
}: ChoicePrompt<T>): Promise<T[] | null> {
  const answer = await ask({
    title,
    buttons: { ok: button, cancel: t("Prompt.Cancel") },
    template: "choose",
    context: { hint, choices: choiceViews(choices, many) },
    onShown,
  });
  return answer?.action === "ok" ? chosen(answer, choices) : null;
}

export function choiceViews<T>(choices: readonly Choice<T>[], many: boolean): (Choice<T> & { type: string })[] {
  const type = many ? "checkbox" : "radio";
  const first = !many && !choices.some(({ checked }) => checked);
  return choices.map((choice, index) => ({ ...choice, type, checked: choice.checked || (first && index === 0) }));
}

export function chosen<T>({ form }: Answer, choices: readonly Choice<T>[]): T[] {
  const picked = form.getAll("choice");
  return choices.filter((_, index) => picked.includes(String(index))).map(({ value }) => value);
}

/** The one value that was chosen, or undefined when the dialog is dismissed. */
export async function chooseOne<T>(
  title: string,
  hint: string,
  button: string,
  choices: readonly Choice<T>[],
): Promise<T | undefined> {
  return (await choose({ title, hint, button, choices }))?.[0];
}

/** Asks and sends, and starts again, saying why, for as long as what was shown turns out to have changed. */
export async function untilUnchanged<T>(askAndSend: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await askAndSend();
    } catch (error) {
      if (!(error instanceof Refusal) || error.key !== "Changed") throw error;
      error.show();
    }
  }
}
