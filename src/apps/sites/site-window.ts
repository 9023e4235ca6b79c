import type { Interests } from "../../common/relevance.ts";
import { renderTemplate } from "../../common/templates.ts";
import { confirm } from "../prompts/dialogs.ts";
import { requestSite } from "../../actions/sites/edit.ts";
import { requestEntry, requestOccupants, requestOffering } from "../../actions/sites/explore.ts";
import { SITE_PALETTES } from "../../actions/sites/palette.ts";
import { listSites, readSite, requireSitePage } from "../../actions/sites/store.ts";
import type { Clicks } from "../../common/clicks.ts";
import { type Control, dataOf } from "../../common/dom.ts";
import { readWhole } from "../../common/input-parsing.ts";
import { t } from "../../common/language.ts";
import { actorByUuid, openSheet } from "../../common/lookup.ts";
import { present, Refusal } from "../../common/refusal.ts";
import { ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { sourceActor } from "../../platform/content.ts";
import { openTool } from "../../platform/lazy.ts";
import { isInPlay, type SiteEdit } from "../../rules/sites/edits.ts";
import { explored, MAX_ROOMS, roomIn, type Site } from "../../rules/sites/model.ts";
import { isOneOf, SITE_KINDS, type SiteKind } from "../../rules/terms.ts";
import { saveSvg } from "../galaxy/files.ts";
import { Viewport } from "../galaxy/viewport.ts";
import { promptFind, promptOccupants, siteButtonEdit, siteFieldEdit } from "./controls.ts";
import { takeFind } from "./offers.ts";
import { outlineView, roomView } from "./panel-view.ts";
import { planFrame, planSvg, roomButtons } from "./plan-view.ts";

/** The generator, the key and the means to run a site for referees, and the plan so far for players. */
class SiteWindow extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("mapped site-window", "PLERION.Tools.sites.Label", 1010, 720);

  site = "";
  /** Blank for the site's outline, and null to follow the crew. */
  selected: string | null = null;
  #kind: SiteKind | null = null;
  #rooms: number | null = null;
  #editing = false;
  #asPlayers = false;
  /** Where the crew was when this was last drawn. */
  #at: string | null = null;
  readonly #viewport = new Viewport();

  protected readonly template = "sites/window";

  protected override readonly interests: Interests = { pages: ["site", "campaign", "subsector"] };
  protected override readonly watched = [
    ...(["createJournalEntry", "deleteJournalEntry", "updateJournalEntryPage", "deleteJournalEntryPage"] as const),
    ...(["createScene", "updateScene", "deleteScene", "deleteActor"] as const),
  ];

  protected readonly clicks: Clicks = {
    ...this.#viewport.clicks,
    select: (button) => (this.selected = dataOf(button, "room") ?? ""),
    editing: () => (this.#editing = !this.#editing),
    asPlayers: () => (this.#asPlayers = !this.#asPlayers),
    create: async () => {
      const id = foundry.utils.randomID();
      await requestSite(id, { do: "create", kind: this.#kind, rooms: this.#rooms });
      [this.site, this.selected, this.#asPlayers] = [id, null, false];
    },
    again: (button) => this.#edit(button, { do: "rerollAll", kind: this.#kind, rooms: this.#rooms }),
    edit: (button) => this.#edit(button, siteButtonEdit(button)),
    pick: async (button) => {
      const { site, room, seen } = this.#inRoom(button);
      const ask = dataOf(button, "part") === "find" ? promptFind : promptOccupants;
      const edit = await ask(present(roomIn(readSite(site), room)));
      if (edit) await requestSite(site, edit, seen);
    },
    enter: (button) => requestEntry(this.#inRoom(button)),
    offer: (button) => requestOffering({ ...this.#inRoom(button), id: foundry.utils.randomID() }),
    take: ({ dataset: { subject = "" } }) => takeFind(subject),
    meet: async (button) => {
      await requestOccupants(this.#inRoom(button));
      await openTool("fightScreen");
    },
    openActor: async ({ dataset: { uuid = "" } }) => openSheet(actorByUuid(uuid) ?? (await sourceActor(uuid))),
    build: async (button) => {
      const { site } = this;
      await this.#edit(button, "scene");
      await game.scenes.get(site)?.view();
    },
    scene: () => game.scenes.get(this.site)?.view(),
    activate: () => game.scenes.get(this.site)?.activate(),
    journal: () => openSheet(game.journal.get(this.site)),
    remove: () => promptRemoval(this.site),
    svg: async () => {
      const site = this.#shown();
      saveSvg(site.name, await planSvg(site, { alone: true }));
    },
  };

  #inRoom(control: HTMLElement): { site: string; room: string; seen: string | undefined } {
    return { site: this.site, room: dataOf(control, "room") ?? "", seen: dataOf(control, "seen") };
  }

  async #edit(control: HTMLElement, edit: SiteEdit | "scene" | null): Promise<void> {
    if (edit) await requestSite(this.site, edit, dataOf(control, "seen"));
  }

  get #whole(): boolean {
    return game.user.isGM && !this.#asPlayers;
  }

  #shown(): Site {
    const site = readSite(this.site);
    return this.#whole ? site : explored(site);
  }

  protected override async onEdit(control: Control): Promise<void> {
    const { value, dataset } = control;
    if (dataset.field === "site") [this.site, this.selected] = [value, null];
    else if (dataset.field === "kind") this.#kind = isOneOf(SITE_KINDS, value) ? value : null;
    else if (dataset.field === "rooms") this.#rooms = value.trim() === "" ? null : readWhole(value, 1, MAX_ROOMS);
    else await this.#edit(control, siteFieldEdit(control));
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.#viewport.listen(this.element, () => this.render());
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    super._replaceHTML(html, content);
    this.#viewport.follow(content);
  }

  async #siteView() {
    const [site, whole] = [this.#shown(), this.#whole];
    // A player's view goes along with the crew, and a referee's stays on what they are reading.
    if (site.at !== this.#at && !whole) this.selected = null;
    this.#at = site.at;
    const room =
      roomIn(site, this.selected ?? site.at) ?? (whole ? undefined : (roomIn(site, site.at) ?? site.rooms[0]));
    const [selected, editing] = [room?.id ?? "", whole && this.#editing];
    const viewport = this.#viewport.view(planFrame(site));
    const panel = {
      key: `${this.id}-${this.site}-${selected}`,
      referee: whole,
      room: room && (await roomView(this.site, site, room, { referee: whole, editing })),
      outline: !room && whole && (await outlineView(site, editing)),
    };
    const scene = game.scenes.get(this.site);
    const marks = [
      ["▲", "hazard"],
      ["◆", "find"],
      ["●", "occupants"],
    ] as const;
    return {
      whole,
      selected,
      viewport,
      seed: site.seed,
      backdrop: SITE_PALETTES[site.kind].backdrop,
      untouched: whole && !isInPlay(site) && !scene,
      scene: scene && { active: scene.active },
      zoom: await renderTemplate("parts/zoom", viewport),
      plan: await planSvg(site, {
        selected,
        veil: whole && isInPlay(site),
      }),
      buttons: roomButtons(site, selected, whole, viewport.zoom),
      legend: whole ? marks.map(([mark, key]) => `${mark} ${t(`Site.Field.${key}`)}`) : [],
      panel: (room ?? whole) && (await renderTemplate("sites/panel", panel)),
    };
  }

  protected async view() {
    const listed = listSites();
    const shown = listed.find(({ id }) => id === this.site) ?? listed[0];
    this.site = shown?.id ?? "";
    const head = {
      referee: game.user.isGM,
      name: shown?.name,
      sites: listed.length > 1 && listed.map((each) => ({ ...each, on: each === shown })),
      kinds: SITE_KINDS.map((kind) => ({ kind, on: kind === this.#kind, label: t(`Site.Kind.${kind}`) })),
      rooms: this.#rooms,
    };
    try {
      return { ...head, ...(shown && (await this.#siteView())) };
    } catch (error) {
      if (error instanceof Refusal) return { ...head, fault: error.text };
      throw error;
    }
  }
}

/** Gives whether the site was deleted, with its journal and its scene. */
export async function promptRemoval(id: string): Promise<boolean> {
  const sure = await confirm(t("Galaxy.Delete"), t("Site.DeleteHint", { name: requireSitePage(id).name }), "cancel");
  if (sure) await requestSite(id, "remove");
  return sure;
}

let siteWindow: SiteWindow | undefined;

export async function open(id?: string): Promise<void> {
  if (id && !listSites().some((each) => each.id === id)) throw new Refusal("SiteGone");
  siteWindow ??= new SiteWindow();
  if (id && id !== siteWindow.site) [siteWindow.site, siteWindow.selected] = [id, null];
  await siteWindow.render({ force: true });
}
