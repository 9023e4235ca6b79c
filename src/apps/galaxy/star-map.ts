import { actorFor } from "../../actions/campaign/edits.ts";
import { BUILD_STEPS, isWhole } from "../../actions/galaxy/build.ts";
import { journalOf, sceneOf } from "../../actions/galaxy/documents.ts";
import { requestEdit } from "../../actions/galaxy/edit.ts";
import { locationOf } from "../../actions/galaxy/location.ts";
import { listSubsectors, readPage, readSubsector, requirePage } from "../../actions/galaxy/store.ts";
import { askToReadAhead } from "../../actions/trade/reading-ahead.ts";
import type { Clicks } from "../../common/clicks.ts";
import { type Control, dataOf, isInput } from "../../common/dom.ts";
import { readName, readWhole } from "../../common/input-parsing.ts";
import { notify, t } from "../../common/language.ts";
import { openSheet } from "../../common/lookup.ts";
import { enqueue } from "../../common/queue.ts";
import { Refusal } from "../../common/refusal.ts";
import type { Interests } from "../../common/relevance.ts";
import { renderTemplate } from "../../common/templates.ts";
import { SHIP_HOOKS, TABLE_HOOKS, ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { homeShipActor } from "../../data/actors/fleet.ts";
import { isOfShips } from "../../data/actors/ships.ts";
import { campaignEntry } from "../../data/pages/campaign.ts";
import { partId } from "../../platform/signatures.ts";
import { loadTables } from "../../platform/tables.ts";
import { pinFor } from "../../rules/campaign/jobs.ts";
import type { Contract } from "../../rules/campaign/records.ts";
import { MAX_SEED, MAX_STARS, type Star, starIn, type Subsector } from "../../rules/galaxy/model.ts";
import { knownTo } from "../../rules/galaxy/survey.ts";
import { MAX_NOTE } from "../../rules/tables/texts.ts";
import { isOneOf, MAX_NAME } from "../../rules/terms.ts";
import { confirm } from "../prompts/dialogs.ts";
import { buttonEdit, fieldEdit } from "./controls.ts";
import { EXPLORING } from "./exploring.ts";
import { exportJson, exportSvg, importJson } from "./files.ts";
import { Helm } from "./helm.ts";
import { frameOf, legendOf, type MapOptions, mapSvg, starButtons } from "./map-view.ts";
import { type Overlay, OVERLAYS, pinned, starsMatching, takenJobs, tintsOf } from "./overlays.ts";
import { starView } from "./star-view.ts";
import { SubsectorEditor } from "./subsector-editor.ts";
import { Viewport } from "./viewport.ts";
import { worldFields } from "./world-view.ts";
import { promptWormhole } from "./wormhole-prompt.ts";

const editor = new SubsectorEditor();
const helm = new Helm();

/** The generator and the editor for referees, and the chart for players. */
class StarMap extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("mapped star-map", "PLERION.Tools.starMap.Label", 1010, 770);

  selected = "";
  #body = "";
  #asPlayers = false;
  #search = "";
  #overlay: Overlay | null = null;
  /** Whether the main world's fields are open, and the list of every body. */
  #editing = false;
  #unfolded = false;
  readonly #viewport = new Viewport();
  #step: (typeof BUILD_STEPS)[number] | null = null;

  protected readonly template = "galaxy/window";

  protected override readonly interests: Interests = {
    actor: isOfShips,
    pages: ["subsector", "campaign", "site", "markets"],
  };
  protected override readonly watched = [
    ...TABLE_HOOKS,
    ...SHIP_HOOKS,
    "updateJournalEntryPage",
    "deleteJournalEntryPage",
    "deleteJournalEntry",
    "deleteScene",
    "updateCombat",
    "deleteCombat",
    "deleteCombatant",
    "userConnected",
  ] as const;

  protected readonly clicks: Clicks = {
    ...helm.clicks,
    ...EXPLORING,
    ...this.#viewport.clicks,
    personActor: (button) =>
      this.#onStar(button, async (_, { id, mainWorld, revealed }) => {
        if (mainWorld)
          await openSheet(
            await actorFor(
              partId(editor.id || id.padEnd(16, "0"), `${id} ${mainWorld.person.name}`),
              mainWorld.person,
              revealed,
            ),
          );
      }),
    editWorld: () => (this.#editing = !this.#editing),
    unfoldAll: () => (this.#unfolded = !this.#unfolded),
    addWorlds: () => this.#enqueue(() => editor.edit({ do: "addWorlds" })),
    select: (button) => (this.selected = dataOf(button, "other") ?? ""),
    unfold: (button) => (this.#body = this.#body === dataOf(button, "body") ? "" : (dataOf(button, "body") ?? "")),
    asPlayers: () => (this.#asPlayers = !this.#asPlayers),
    roll: () => this.#enqueue(() => editor.roll({})),
    single: () => this.#enqueue(() => editor.roll({ stars: editor.count === 1 ? null : 1 })),
    edit: (button) =>
      this.#onStar(button, async (_, star) => {
        const edit = buttonEdit(button, star);
        if (edit) await editor.edit(edit);
      }),
    wormhole: (button) => this.#wormhole(button, dataOf(button, "other")),
    revealAll: () => this.#enqueue(() => this.#revealAll()),
    journal: (button) => openSheet(journalOf(editor.id, dataOf(button, "star") ?? "")),
    scene: () => sceneOf(editor.id)?.view(),
    restore: () => requestEdit(editor.id, "restore"),
    remove: () => this.#enqueue(() => promptRemoval(editor.id)),
    svg: async () => exportSvg(await this.#shown()),
    json: async () => exportJson(await editor.read()),
    import: () => this.element.querySelector<HTMLElement>("input[type=file]")?.click(),
    build: () => this.#enqueue(() => this.#build()),
  };

  /** Work is queued, so that a button comes after the field that was left by pressing it. */
  #enqueue(work: () => Promise<unknown>): Promise<unknown> {
    return enqueue(this.id, work);
  }

  /** The star is read from the control at once, as another may be selected by the time that the work starts. */
  #onStar(control: HTMLElement, work: (subsector: Subsector, star: Star) => Promise<void>): Promise<unknown> {
    const id = dataOf(control, "star");
    return this.#enqueue(async () => {
      const subsector = await editor.read();
      const star = starIn(subsector, id);
      if (star) await work(subsector, star);
    });
  }

  #wormhole(control: HTMLElement, other: string | undefined): Promise<unknown> {
    return this.#onStar(control, async (subsector, star) => {
      const there = starIn(subsector, other);
      const wormhole = there && (await promptWormhole(subsector, star, there));
      if (wormhole) await editor.edit({ do: "setWormhole", wormhole });
    });
  }

  async #revealAll(): Promise<void> {
    const { stars } = await editor.read();
    const revealed = stars.some((star) => !star.revealed);
    const key = revealed ? "RevealAll" : "HideAll";
    if (editor.id && !(await confirm(t(`Galaxy.${key}.Label`), t(`Galaxy.${key}.Hint`)))) return;
    await editor.edit({ do: "reveal", stars: stars.map(({ id }) => id), revealed });
  }

  async #build(): Promise<void> {
    if (editor.id) return;
    try {
      await editor.build((step) => {
        this.#step = step;
        return this.render();
      });
    } finally {
      this.#step = null;
    }
    notify("info", "Galaxy.Built", { name: (await editor.read()).name });
  }

  async #shown(): Promise<Subsector> {
    const subsector = await editor.read();
    return this.#asPlayers ? knownTo(subsector) : subsector;
  }

  protected override async onEdit(control: Control): Promise<void> {
    // A redraw may reuse the element before its turn comes, so what it says now is kept.
    const { value, dataset } = control;
    const file = isInput(control) ? control.files?.[0] : undefined;
    const checked = isInput(control) && control.checked;
    const stars = (): number | null => (value.trim() === "" ? null : readWhole(value, 1, MAX_STARS));
    const own: Partial<Record<string, () => Promise<unknown>>> = {
      subsector: async () => (editor.id = value),
      search: async () => {
        const [first] = starsMatching(await this.#shown(), (this.#search = value));
        if (first && value.trim()) this.selected = first.id;
        this.#viewport.showSelected();
      },
      overlay: async () => (this.#overlay = isOneOf(OVERLAYS, value) ? value : null),
      ship: async () => (helm.picked = value),
      wormholes: async () => (helm.wormholes = checked),
      title: () => editor.edit({ do: "rename", name: readName(value) }),
      seed: () => editor.roll({ seed: value.trim() || undefined }),
      count: async () => editor.roll({ seed: (await editor.read()).seed, stars: stars() }),
      file: async () => file && editor.replace(await importJson(file), true),
    };
    const work = own[dataset.field ?? ""];
    if (work) await this.#enqueue(work);
    else if (dataset.field === "wormhole") await this.#wormhole(control, value);
    else {
      const subsector = await editor.read();
      const star = starIn(subsector, dataOf(control, "star"));
      const edit = star && fieldEdit(control, subsector, star, await loadTables([]));
      if (edit) await this.#enqueue(() => editor.edit(edit));
    }
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.#viewport.listen(this.element, () => this.render());
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    super._replaceHTML(html, content);
    this.#viewport.follow(content);
  }

  async #chartView(shown: Subsector, options: MapOptions) {
    const [frame, search] = [frameOf(shown), this.#search];
    const found = search.trim() ? starsMatching(shown, search).map(({ id }) => id) : undefined;
    const onShow = {
      id: editor.id,
      chart: shown,
      whole: game.user.isGM && !this.#asPlayers,
      ship: helm.ship,
      from: options.ship ?? "",
    };
    const [tints, jobs] = [tintsOf(this.#overlay, onShow), pinned(takenJobs(), onShow)];
    const pins = jobs.map(([star]) => star);
    const viewport = this.#viewport.view(frame);
    return {
      search,
      viewport,
      zoom: await renderTemplate("parts/zoom", viewport),
      found: found && t("Galaxy.Found", { count: found.length }),
      overlays: OVERLAYS.filter((each) => campaignEntry() ?? (each === "economy" || each === "range")).map(
        (overlay) => ({
          overlay,
          on: overlay === this.#overlay,
          label: t(`Galaxy.Overlay.${overlay}`),
        }),
      ),
      map: await mapSvg(shown, {
        ...options,
        frame,
        found,
        tints,
        pins,
      }),
      buttons: starButtons(shown, options.selected ?? "", frame),
      legend: this.#overlay
        ? [t(`Galaxy.Overlay.Hint.${this.#overlay}`)]
        : [...legendOf(shown, options.veil), ...jobs.map(([, { title }]) => `⚑ ${title}`).slice(0, 3)],
    };
  }

  protected async view() {
    editor.settle();
    const referee = game.user.isGM;
    const head = {
      referee,
      stored: editor.id !== "",
      subsectors: listSubsectors().map((each) => ({ ...each, on: each.id === editor.id })),
      limits: { seed: MAX_SEED, name: MAX_NAME, note: MAX_NOTE },
      step: this.#step && {
        label: t(`Galaxy.Step.${this.#step}`),
        done: BUILD_STEPS.indexOf(this.#step) + 1,
        of: BUILD_STEPS.length + 1,
      },
    };
    try {
      const [whole, shown] = [await editor.read(), await this.#shown()];
      const editable = referee && !this.#asPlayers;
      const berth = helm.starIn(editor.id);
      const star =
        starIn(shown, this.selected) ??
        starIn(shown, berth) ??
        shown.stars.find(({ revealed }) => revealed) ??
        shown.stars[0];
      const selected = star?.id ?? "";
      const folding = { body: this.#body, all: this.#unfolded, tables: editable ? await loadTables([]) : null };
      const journal = journalOf(editor.id, selected)?.visible && (editable || star?.revealed);
      // The key makes another star's panel a new element, with no half-typed text or scrolling carried over.
      const panel = { key: `${this.id}-${editor.id}-${selected}`, limits: head.limits, editable, journal };
      const voyage = helm.view(editor.id, shown, star, !editable);
      return {
        ...head,
        editable,
        helm: voyage && (await renderTemplate("galaxy/helm", voyage.bar)),
        name: whole.name,
        seed: whole.seed,
        count: editor.count,
        single: editor.count === 1,
        asPlayers: this.#asPlayers,
        allRevealed: whole.stars.every(({ revealed }) => revealed),
        behind: referee && editor.id !== "" && !isWhole(editor.id, whole),
        lacksWorlds:
          editable && whole.stars.some((each) => !each.mainWorld && each.bodies.some(({ kind }) => kind !== "sun")),
        ...(await this.#chartView(shown, {
          selected,
          ship: berth,
          legs: voyage?.legs,
          veil: editable && (editor.id !== "" || shown.stars.some((s) => s.revealed)),
        })),
        panel:
          star &&
          (await renderTemplate("galaxy/star", {
            ...panel,
            star: starView(shown, star, folding),
            worldFields: editable && this.#editing && star.mainWorld && (await worldFields(star.mainWorld)),
          })),
      };
    } catch (error) {
      this.#body = "";
      if (error instanceof Refusal) return { ...head, fault: error.text };
      throw error;
    }
  }
}

/** Gives whether the subsector was deleted, with its scene and its journals. */
export async function promptRemoval(id: string): Promise<boolean> {
  const { name } = requirePage(id).system;
  const sure = await confirm(t("Galaxy.Delete"), t("Galaxy.DeleteHint", { name }), "cancel");
  if (sure) await requestEdit(id, "remove");
  return sure;
}

let map: StarMap | undefined;

/** Opens a subsector of the world by its id; otherwise the draft in hand, or the subsector in play, or a new draft. */
export async function open(id?: string): Promise<void> {
  const listed = listSubsectors();
  if (id && !listed.some((each) => each.id === id)) throw new Refusal("GalaxyGone");
  if (!game.user.isGM && listed.length === 0) throw new Refusal("GalaxyNoChart");
  editor.id = id ?? (editor.id || editor.hasDraft ? editor.id : (listed[0]?.id ?? ""));
  await (map ??= new StarMap()).render({ force: true });
  askToReadAhead();
}

/** Opens the map where a ship is, with a destination if one is given. */
export async function openHelm(ship: Actor.Implementation, star?: string, wormholes = true): Promise<void> {
  const location = locationOf(ship);
  map ??= new StarMap();
  [helm.picked, helm.wormholes, map.selected] = [ship.uuid, wormholes, star ?? location?.star ?? ""];
  await open(location?.subsector);
}

/** Opens the map at a job's pin. */
export async function openJob(job: Contract): Promise<void> {
  const [{ subsector }, ship] = [job.place, homeShipActor()];
  const from = (ship && locationOf(ship)?.star) ?? "";
  map ??= new StarMap();
  map.selected = pinFor(job, readPage(requirePage(subsector)), readSubsector(subsector), from) ?? "";
  await open(subsector);
}
