import { confirm } from "../prompts/dialogs.ts";
import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { type Clicks, runDrop } from "../../common/clicks.ts";
import { type Control, dataOf, isControl, isInput } from "../../common/dom.ts";
import { formatNumber, notify, t } from "../../common/language.ts";
import { openSheet } from "../../common/lookup.ts";
import { showingRefusals } from "../../common/refusal.ts";
import { ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { blockAttack } from "../../formats/stat-blocks/block.ts";
import { SWITCH_NAMES, switched, SWITCHES } from "../../formats/stat-blocks/quick.ts";
import { isOneOf } from "../../rules/terms.ts";
import { Batch, type Entry } from "./batch.ts";
import { catalogueFor } from "./catalogue.ts";
import { createFromBlocks } from "./create.ts";
import { editBlock, removeAttack } from "./edits.ts";
import { entryView, problemTexts } from "./view.ts";

const PAGE = 20;
const TYPING_PAUSE = 200;

class Importer extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("desk importer", "PLERION.Import.Title", 940, 660);

  readonly #batch = new Batch();
  /** The box itself is left alone by a redraw. */
  #text = "";
  #folder = t("Import.FolderName");
  #page = 0;
  #doubtfulOnly = false;
  #busy = false;
  #pause: ReturnType<typeof setTimeout> | undefined;

  protected readonly template = "apps/importer";

  protected readonly clicks: Clicks = {
    browse: () => this.element.querySelector<HTMLElement>("input[type=file]")?.click(),
    dropFile: ({ dataset }) => this.#batch.files.splice(Number(dataset.file), 1),
    quick: () => {
      const unread = this.#batch.pasted.length > 0 && this.#batch.pasted.entries.length === 0;
      this.#batch.addQuickNpc(unread ? this.#text.split("\n").filter((line) => line.trim() !== "") : []);
      [this.#page, this.#doubtfulOnly] = [0, false];
    },
    turn: ({ dataset }) => {
      this.#page += Number(dataset.by);
      this.element.querySelector(".previews")?.scrollTo(0, 0);
    },
    switch: (button) => {
      const [block, name] = [this.#entryAt(button)?.block, button.dataset.switch];
      if (block && isOneOf(SWITCH_NAMES, name))
        editBlock(block, {
          field: SWITCHES[name].ability,
          text: String(switched(block, name)[SWITCHES[name].ability]),
          index: -1,
          checked: false,
        });
    },
    addAttack: (button) =>
      this.#entryAt(button)?.block.attacks.push(blockAttack({ name: t("Creature.NewAttack"), dice: ["d6"] })),
    removeAttack: (button) => {
      const entry = this.#entryAt(button);
      if (entry) removeAttack(entry.block, Number(dataOf(button, "attack")));
    },
    create: () => this.#create(),
  };

  #entryAt(element: HTMLElement): Entry | undefined {
    const id = dataOf(element, "entry");
    return this.#batch.entries.find((entry) => String(entry.id) === id);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      if (!isControl(target) || target.dataset.edit !== "text") return;
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => {
        this.#paste(target.value);
        void this.render();
      }, TYPING_PAUSE);
    });
    this.element.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    this.element.addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      void runDrop(event, () => this.#addFiles(files)).then(() => this.render());
    });
  }

  override async close(options?: DeepPartial<foundry.applications.api.ApplicationV2.ClosingOptions>): Promise<this> {
    const losing = this.rendered && this.#batch.corrected;
    if (losing && !(await confirm(t("Import.Discard"), t("Import.DiscardHint"), "cancel"))) return this;
    return super.close(options);
  }

  #paste(text: string): void {
    if (text === this.#text) return;
    this.#text = text;
    this.#batch.paste(text);
  }

  async #addFiles(files: readonly File[]): Promise<void> {
    for (const file of files) await showingRefusals(() => this.#batch.addFile(file));
  }

  protected override async onEdit(control: Control): Promise<void> {
    const { value: text, dataset } = control;
    const [field = "", checked, entry] = [dataset.edit, isInput(control) && control.checked, this.#entryAt(control)];
    if (field === "text") this.#paste(text);
    else if (field === "folder") this.#folder = text.trim();
    else if (field === "doubtful") [this.#doubtfulOnly, this.#page] = [checked, 0];
    else if (field === "files" && isInput(control)) await this.#addFiles([...(control.files ?? [])]);
    else if (entry && field === "chosen") entry.chosen = checked;
    else if (entry) editBlock(entry.block, { field, text, checked, index: Number(dataOf(control, "attack")) });
  }

  async #create(): Promise<void> {
    const chosen = this.#batch.entries.filter((entry) => entry.chosen);
    if (this.#busy || chosen.length === 0) return;
    this.#busy = true;
    try {
      await this.render();
      const made = await createFromBlocks(
        chosen.map(({ block }) => block),
        this.#folder,
        (saved) => {
          for (const entry of chosen) entry.chosen &&= !saved.includes(entry.block);
        },
      );
      notify("info", "Import.Created", { count: formatNumber(made.length) });
      await this.close();
      if (made.length === 1) await openSheet(made[0]);
    } finally {
      this.#busy = false;
    }
  }

  protected async view() {
    const { sources, entries, files } = this.#batch;
    const doubtful = entries.filter(({ problems }) => problems.length > 0).length;
    const listed = sources.flatMap(({ name, entries: own }) =>
      own
        .filter(({ problems }) => !this.#doubtfulOnly || doubtful === 0 || problems.length > 0)
        .map((entry) => ({ entry, name })),
    );
    const pages = Math.ceil(listed.length / PAGE);
    this.#page = Math.max(0, Math.min(this.#page, pages - 1));
    const shown = listed.slice(this.#page * PAGE, (this.#page + 1) * PAGE);
    const catalogue = await catalogueFor(shown.map(({ entry }) => ({ ...entry.block, things: [] })));
    const count = entries.filter(({ chosen }) => chosen).length;
    return {
      files: files.map(({ name }) => name),
      problems: sources.flatMap(({ name, problems }) => problemTexts(problems, name)),
      entries: shown.map(({ entry, name }) => entryView(entry, name, catalogue)),
      found: entries.length > 0 && formatNumber(entries.length),
      doubtful: doubtful > 0 && { count: formatNumber(doubtful), only: this.#doubtfulOnly },
      pager: pages > 1 && { page: this.#page + 1, pages, first: this.#page === 0, last: this.#page === pages - 1 },
      folder: this.#folder,
      create: t(count === 1 ? "Import.CreateOne" : "Import.CreateMany", { count: formatNumber(count) }),
      idle: count === 0 || this.#busy,
      busy: this.#busy,
    };
  }
}

export async function open(): Promise<void> {
  await new Importer().render({ force: true });
}
