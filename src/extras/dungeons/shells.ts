/** The sheets that are registered at the start. All that they show and do is loaded when one first opens. */
import { isControl } from "../../common/dom.ts";
import { portraitIn } from "../../common/user-text.ts";
import { plerion } from "../shared/system.ts";

const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

const insides = (): Promise<typeof import("./screens/sheet.ts")> => import("./screens/sheet.ts");

type Painter = (content: HTMLElement) => void;
type FormConfiguration = foundry.applications.api.ApplicationV2.FormConfiguration;

const OPTIONS = {
  classes: ["plerion", "extras", "dungeons"],
  window: { resizable: true },
  form: { submitOnChange: true },
};

/** The insides store what a control changes. Any other change is a secret's Reveal button, which core follows. */
const isForCore = ({ target }: Event): boolean => !isControl(target);

abstract class DungeonActorSheet extends ActorSheetV2 {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = OPTIONS;

  protected override async _renderHTML(): Promise<Painter> {
    return (await insides()).prepare(this);
  }

  protected override _replaceHTML(painter: Painter, content: HTMLElement): void {
    painter(content);
  }

  /** The templates disable what this user may not use, and leave on what only looks. */
  protected override _toggleDisabled(): void {}

  protected override _onChangeForm(config: FormConfiguration, event: Event): void {
    if (this.isEditable && isForCore(event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(_event: SubmitEvent | null, form: HTMLFormElement): object {
    return portraitIn(form);
  }

  protected override async _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<null> {
    if (this.isEditable) await plerion().explaining(async () => (await insides()).receive(this.actor, item));
    return null;
  }
}

export class AdventurerSheet extends DungeonActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["adventurer"], position: { width: 940, height: 660 } };
}

export class DenizenSheet extends DungeonActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["denizen"], position: { width: 560, height: 600 } };
}

export class DungeonItemSheet extends ItemSheetV2 {
  static override DEFAULT_OPTIONS = { ...OPTIONS, position: { width: 460, height: 400 } };

  protected override _onChangeForm(config: FormConfiguration, event: Event): void {
    if (this.isEditable && isForCore(event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(_event: SubmitEvent | null, form: HTMLFormElement): object {
    return portraitIn(form);
  }

  protected override _toggleDisabled(): void {}

  protected override _replaceHTML(painter: Painter, content: HTMLElement): void {
    painter(content);
  }

  protected override async _renderHTML(): Promise<Painter> {
    return (await insides()).prepare(this);
  }
}
