/** Guided tours, which core shows and lists under its settings. Each opens the window that it is about. */
import { t } from "../../common/language.ts";
import { openSheet } from "../../common/lookup.ts";
import { present, Refusal } from "../../common/refusal.ts";
import { activeCrew } from "../../data/actors/models.ts";
import { open as openHome } from "../crew/crew-screen.ts";
import { ExampleCard } from "./example-card.ts";

type Window = foundry.applications.api.ApplicationV2.Any;

interface Subject {
  /** Each step's selector, by the key of its texts. */
  steps: Record<string, string>;
  forReferees?: readonly string[];
  open: (spacer: Actor.Implementation | undefined) => Promise<Window | null | undefined>;
  needsSpacer?: boolean;
}

const SUBJECTS = {
  sheet: {
    steps: { saves: ".gauge.ability", hp: ".gauge.hp", attacks: ".attacks", slots: ".inventory", rest: ".conditions" },
    needsSpacer: true,
    async open(spacer) {
      await openSheet(spacer);
      const sheet = spacer?.sheet;
      return sheet instanceof foundry.applications.api.ApplicationV2 ? sheet : null;
    },
  },
  card: {
    steps: { dice: ".strike", numbers: ".target .numbers", apply: ".target", marks: ".buttons.marks" },
    needsSpacer: true,
    open: async (spacer) => spacer && new ExampleCard(spacer).render({ force: true }),
  },
  home: {
    steps: { clock: ".clock", tools: ".openers", crew: ".panel.scrolling", commands: ".commands" },
    forReferees: ["commands"],
    async open() {
      await openHome("crew");
      return [...foundry.applications.instances.values()].find(({ options }) =>
        options.classes.includes("crew-screen"),
      );
    },
  },
} satisfies Record<string, Subject>;

const ownSpacer = (): Actor.Implementation | undefined =>
  [game.user.character ?? [], activeCrew()].flat().find(({ isOwner, type }) => isOwner && type === "character");

class WindowTour extends foundry.nue.Tour {
  readonly #subject: Subject;
  #window: Window | null | undefined;

  constructor(id: string, subject: Subject) {
    // It is not confirmed that core localises a step's texts.
    const steps = Object.entries(subject.steps).map(([key, selector]) => ({
      id: key,
      selector,
      title: t(`Tour.${id}.${key}.Title`),
      content: `<p>${t(`Tour.${id}.${key}.Text`)}</p>`,
      restricted: subject.forReferees?.includes(key) ?? false,
    }));
    const texts = { title: `PLERION.Tour.${id}.Label`, description: `PLERION.Tour.${id}.Hint` };
    super({ namespace: "plerion", id, ...texts, display: true, steps });
    this.#subject = subject;
  }

  override get canStart(): boolean {
    return !this.#subject.needsSpacer || ownSpacer() !== undefined;
  }

  override start(): Promise<void> {
    this.#leave();
    return super.start();
  }

  override exit(): void {
    super.exit();
    this.#leave();
  }

  override async complete(): Promise<void> {
    await super.complete();
    this.#leave();
  }

  #leave(): void {
    if (this.#window instanceof ExampleCard) void this.#window.close();
    this.#window = null;
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    if (!this.#window?.rendered) this.#window = await this.#subject.open(ownSpacer());
  }

  /** Another sheet or card may be open, and would match too. */
  protected override _getTargetElement(selector: string): Element | null {
    return this.#window?.element.querySelector(selector) ?? null;
  }
}

export function registerTours(): void {
  for (const [id, subject] of Object.entries(SUBJECTS))
    if (!game.tours.has(`plerion.${id}`)) game.tours.register("plerion", id, new WindowTour(id, subject));
}

export async function startTour(id: string): Promise<void> {
  registerTours();
  const tour = present(game.tours.get(`plerion.${id}`));
  if (!tour.canStart) throw new Refusal("TourNeedsSpacer");
  await tour.start();
}
