import { MAX_TEXT, requestSpacer } from "../../actions/characters/creation.ts";
import { outfit, rollDraft, takenFaces } from "../../actions/characters/generation.ts";
import type { Clicks } from "../../common/clicks.ts";
import { type Control, dataOf } from "../../common/dom.ts";
import { byName, t } from "../../common/language.ts";
import { actorByUuid, openSheet, ownCharacter } from "../../common/lookup.ts";
import { enqueue } from "../../common/queue.ts";
import { Refusal } from "../../common/refusal.ts";
import { enrich } from "../../common/templates.ts";
import { showWindow, TABLE_HOOKS, ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { activeCrew, awaitsHeir, characterOf } from "../../data/actors/models.ts";
import { itemModel } from "../../data/items/inventory.ts";
import { packItems } from "../../platform/content.ts";
import { ownItems } from "../../platform/own-content.ts";
import { type Drafting, nameIn, SPACER_KINDS } from "../../rules/characters/creation.ts";
import { ABILITIES, isOneOf } from "../../rules/terms.ts";
import { Choices } from "./choices.ts";
import { kitView, labelOf, sectionsOf, totalsOf } from "./view.ts";

const SWAPS = [
  ["str", "dex"],
  ["str", "wil"],
  ["dex", "wil"],
] as const;

/** A customised table may have no name left that is free. */
const MAX_NAME_TRIES = 10;
const RIDES = ["vehicle", "starship"] as const;

const fieldAt = (element: HTMLElement): string => dataOf(element, "field") ?? "";

function employers(): Actor.Implementation[] {
  return activeCrew().filter((actor) => actor.isOwner && !characterOf(actor)?.assistant);
}

async function archetypes(): Promise<Item.Implementation[]> {
  return (await Promise.all([packItems("archetypes"), ownItems("archetype")])).flat().sort(byName);
}

class Creator extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("creator", "PLERION.Tools.creator.Label", 960, 680);

  /** The actor's id to be, so that pressing Create again after a time-out makes no second one. */
  readonly #id = foundry.utils.randomID();
  readonly #choices = new Choices();
  #archetype: string | null = null;
  /** The dead character whose place the new one takes. */
  #replaces: string | undefined;
  #employer: string | null = (ownCharacter() ?? employers()[0])?.uuid ?? null;

  protected readonly template = "apps/creator";

  protected override readonly watched = TABLE_HOOKS;

  protected readonly clicks: Clicks = {
    reroll: (button) => this.#change((drafting) => this.#choices.rerollOne(fieldAt(button), drafting)),
    rerollAll: () => this.#change((drafting) => this.#choices.rerollAll(drafting)),
    lock: (button) => this.#change((drafting) => this.#choices.toggleLock(fieldAt(button), drafting)),
    swap: ({ dataset: { a, b } }) => isOneOf(ABILITIES, a) && isOneOf(ABILITIES, b) && this.#choices.swap(a, b),
    kind: ({ dataset: { kind } }) => isOneOf(SPACER_KINDS, kind) && (this.#choices.wishes.kind = kind),
    ride: ({ dataset: { ride } }) => {
      const { rides = [] } = this.#choices.wishes;
      this.#choices.wishes.rides = RIDES.filter((each) => rides.includes(each) !== (each === ride));
    },
    create: () => this.#change((drafting) => this.#create(drafting)),
  };

  replace(dead: string): void {
    this.#replaces = dead;
    Object.assign(this.#choices.wishes, { kind: "character", rides: [] });
  }

  /** A first name that one of the crew has is rolled again, unless it was chosen. */
  async #draft(): Promise<Drafting> {
    const taken = activeCrew().map(({ name }) => name.split(" ")[0]);
    const { wishes } = this.#choices;
    for (let tries = 1; ; tries++) {
      const drafting = await rollDraft(wishes);
      const clash = taken.includes(drafting.draft.firstName?.text) && !wishes.fixed.firstName;
      if (!clash || tries === MAX_NAME_TRIES) return drafting;
      this.#choices.reroll("firstName");
    }
  }

  /** Changes are queued, so that Create comes after the field that was left by pressing it. */
  #change(work: (drafting: Drafting) => void | Promise<void>): Promise<void> {
    return enqueue(this.id, async () => work(await this.#draft()));
  }

  async #create({ draft }: Drafting): Promise<void> {
    const { wishes, rerolls } = this.#choices;
    const employer = wishes.kind === "assistant" ? this.#employer : null;
    const actor = await requestSpacer({
      id: this.#id,
      kind: wishes.kind,
      draft,
      archetype: this.#archetype,
      employer,
      rerolls,
      ...(awaitsHeir(actorByUuid(this.#replaces)) && { replaces: this.#replaces }),
    });
    await this.close();
    await openSheet(actor);
  }

  protected override onEdit(control: Control): Promise<void> {
    const { value, tagName } = control;
    const field = fieldAt(control);
    return this.#change(({ options }) => {
      const offered = options[field] ?? [];
      const picked = offered.find((_, index) => String(index) === value);
      if (field === "employer") this.#employer = value || null;
      else if (field === "archetype") {
        this.#archetype = value || null;
        this.#choices.wishes.archetype = value !== "";
      } else if (tagName !== "SELECT") this.#choices.type(field, value, offered, (option) => labelOf(field, option));
      else if (picked) this.#choices.fix(field, picked);
    });
  }

  protected async view() {
    const { kind, swap } = this.#choices.wishes;
    const kinds = SPACER_KINDS.filter((each) => each !== "npc" || game.user.isGM);
    const head = { kinds: kinds.map((each) => ({ kind: each, on: each === kind, label: t(`Creator.Kind.${each}`) })) };
    try {
      const [drafting, all] = await Promise.all([this.#draft(), archetypes()]);
      const name = nameIn(drafting.draft);
      const made = name ? await outfit(kind, drafting.draft, this.#archetype, takenFaces()) : null;
      const chosen = all.find(({ uuid }) => uuid === this.#archetype);
      const short = (ability: string): string => t(`Ability.${ability}.Short`);
      return {
        ...head,
        ...sectionsOf(drafting, this.#choices),
        name,
        img: made?.data.img,
        maxText: MAX_TEXT,
        character: kind === "character",
        swaps: SWAPS.map(([a, b]) => ({
          a,
          b,
          on: String(swap) === String([a, b]),
          label: `${short(a)} ⇄ ${short(b)}`,
        })),
        archetypes: all.map(({ uuid, name: label }) => ({ uuid, label, on: uuid === this.#archetype })),
        rides: RIDES.map((ride) => ({
          ride,
          on: this.#choices.wishes.rides?.includes(ride),
          label: t(`Creator.Ride.${ride}`),
        })),
        about: chosen && (await enrich(itemModel(chosen)?.description ?? "", null)),
        employers:
          kind === "assistant" &&
          employers().map(({ uuid, name: label }) => ({ uuid, label, on: uuid === this.#employer })),
        kit: made && kitView(made, kind !== "npc"),
        totals: made && totalsOf(made, drafting.draft),
      };
    } catch (error) {
      if (error instanceof Refusal) return { ...head, fault: error.text };
      throw error;
    }
  }
}

/** However a player opens the creator, a new character takes the place of their own who has died. */
function ownVacancy(): string | undefined {
  const { isGM, character } = game.user;
  return !isGM && awaitsHeir(character) ? character?.uuid : undefined;
}

/** A window that is open keeps its draft; a new one rolls afresh. */
export async function open(replaces = ownVacancy()): Promise<void> {
  if (!game.user.isGM && !game.settings.get("plerion", "playersCreate")) throw new Refusal("RefereeOnly");
  await showWindow(`plerion-creator${replaces?.replace("Actor.", "-") ?? ""}`, (options) => {
    const creator = new Creator(options);
    if (replaces) creator.replace(replaces);
    return creator;
  });
}
