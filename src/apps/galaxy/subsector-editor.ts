import { buildSubsector, type Progress } from "../../actions/galaxy/build.ts";
import { edited, requestEdit } from "../../actions/galaxy/edit.ts";
import { draftSubsector, newSeed, type SubsectorOptions } from "../../actions/galaxy/generate.ts";
import { listSubsectors, readSubsector } from "../../actions/galaxy/store.ts";
import { t } from "../../common/language.ts";
import { Refusal } from "../../common/refusal.ts";
import type { Edit } from "../../rules/galaxy/edit-schema.ts";
import { lostTo } from "../../rules/galaxy/edits.ts";
import type { Subsector } from "../../rules/galaxy/model.ts";
import { confirm } from "../prompts/dialogs.ts";

/** On a subsector in the world, these edits throw away something that may have been played. */
const DESTRUCTIVE: readonly Edit["do"][] = ["rerollStar", "rerollBody", "removeBody"];

/** What the map window works on: a subsector in the world, or a draft that lasts until the page is reloaded. */
export class SubsectorEditor {
  /** The id of the subsector in the world, or blank for the draft. */
  id = "";
  /** In place of 2d20. */
  count: number | null = null;

  #draft: Subsector | null = null;
  #draftId = foundry.utils.randomID();
  /** The draft holds work that its seed would not give back. */
  #precious = false;

  /** Falls back to another subsector, or to the draft, if this one has gone or been hidden. */
  settle(): void {
    const listed = listSubsectors();
    const drafting = this.id === "" && game.user.isGM;
    if (!drafting && !listed.some(({ id }) => id === this.id)) this.id = listed[0]?.id ?? "";
  }

  get hasDraft(): boolean {
    return this.#draft !== null;
  }

  async read(): Promise<Subsector> {
    if (this.id) return readSubsector(this.id);
    if (!game.user.isGM) throw new Refusal("GalaxyNoChart");
    const rolled = this.#draft ?? (await draftSubsector({ stars: this.count }));
    return (this.#draft ??= rolled);
  }

  async edit(edit: Edit): Promise<void> {
    const [before, seed] = [await this.read(), newSeed()];
    const after = await edited(before, edit, seed);
    const lost = edit.do === "removeBody" && !this.id ? [] : lostTo(before, after);
    const risky = lost.length > 0 || (this.id !== "" && DESTRUCTIVE.includes(edit.do));
    const hint = lost.length > 0 ? t("Galaxy.Loses", { names: lost.join(", ") }) : t("Galaxy.Overwrite");
    if (risky && !(await confirm(t("Prompt.Confirm"), hint, lost.length > 0 ? "cancel" : "ok"))) return;
    if (this.id) {
      await requestEdit(this.id, edit, seed);
      return;
    }
    this.#draft = after;
    this.#precious ||= !("change" in edit && "locked" in edit.change);
  }

  /** False if the referee would rather keep the draft that is there. */
  async replace(draft: Subsector, precious: boolean): Promise<boolean> {
    if (this.#precious && !(await confirm(t("Galaxy.Replace"), t("Galaxy.ReplaceHint")))) return false;
    [this.id, this.#draft, this.#precious] = ["", draft, precious];
    return true;
  }

  async roll({ seed, stars = this.count }: SubsectorOptions): Promise<void> {
    if (await this.replace(await draftSubsector({ seed, stars }, this.#draft?.stars), false)) this.count = stars;
  }

  async build(progress: Progress): Promise<void> {
    if (this.id) return;
    await buildSubsector(this.#draftId, await this.read(), progress);
    [this.id, this.#draftId, this.#draft, this.#precious] = [this.#draftId, foundry.utils.randomID(), null, false];
  }
}
