import { DRAWINGS } from "../art/gallery.ts";
import { type Image, image, type ImageKind, imagePath } from "../icons.ts";
import { asBilingual, type Language, packName } from "../languages.ts";
import { BuildError } from "../problems.ts";
import { type Package, type Project, SYSTEM, SYSTEM_ID } from "../project.ts";
import { asKey, type Data, isData } from "../shape.ts";
import { idOf } from "./ids.ts";
import type { Models } from "./models.ts";
import { htmlOf } from "./prose.ts";
import type { Entry, Sources } from "./sources.ts";

/** What making one language's documents draws on. */
export class Context {
  readonly owner: Package;
  readonly language: Language;
  readonly models: Models;
  /** Those named so far. */
  readonly images: Image[] = [];
  readonly #project: Project;
  readonly #sources: Sources;

  constructor(owner: Package, language: Language, project: Project, sources: Sources, models: Models) {
    this.owner = owner;
    this.language = language;
    this.models = models;
    this.#project = project;
    this.#sources = sources;
  }

  /** Foundry migrates a record with an older stamp, and refuses one with a newer. */
  get stats(): Data {
    return { coreVersion: this.#project.coreVersion, systemId: SYSTEM_ID, systemVersion: this.#project.version };
  }

  text(value: unknown, what: string): string {
    return asBilingual(value, what)[this.language];
  }

  html(value: unknown, what: string): string {
    return htmlOf(this.text(value, what), (address) => this.uuid(address));
  }

  image(kind: ImageKind, name: unknown): string {
    if (name === undefined) throw new BuildError("missing image: the entry has no icon");
    // An item of the add-on's that goes on a Plerion actor must keep its image when the module is off.
    const [, borrowed] =
      /^plerion\/(.+)$/.exec(typeof name === "string" && this.owner.id !== SYSTEM_ID ? name : "") ?? [];
    if (borrowed) return imagePath(image(kind, borrowed));
    const named = image(kind, asKey(name, "icon"));
    this.images.push(named);
    return imagePath(named, this.owner);
  }

  /** One of the system's own drawings, in the foes' frame if `hostile`. */
  portrait(name: unknown, hostile: boolean): string {
    const file = `portraits/${hostile ? "foe/" : ""}${asKey(name, "portrait")}.svg`;
    if (!DRAWINGS.has(file)) throw new BuildError(`missing image: ${file}`);
    return `${SYSTEM.route}/${file}`;
  }

  entry(address: string): Entry {
    const entry = this.#sources.entries.get(address);
    if (!entry) throw new BuildError(`broken link: there is no entry "${address}"`);
    return entry;
  }

  item(address: string): Entry {
    const entry = this.entry(address);
    if (entry.pack.type !== "Item") throw new BuildError(`"${address}" is not an item`);
    return entry;
  }

  /** The actor of this sub-type and key, in whichever pack holds it. */
  actor(type: string, key: string): Entry {
    const entry = [...this.#sources.entries.values()].find(
      (each) => each.pack.type === "Actor" && each.fields.type === type && each.key === key,
    );
    if (!entry) throw new BuildError(`broken link: no pack holds a ${type} "${key}"`);
    return entry;
  }

  #hasPage(journal: string, key: string): boolean {
    const { pages } = this.entry(journal).fields;
    return Array.isArray(pages) && pages.some((page) => isData(page) && page.key === key);
  }

  /** A link stays within its language. `pack/journal/page` leads to a page. */
  uuid(address: string): string {
    const [, journal, page] = /^([^/]+\/[^/]+)\/(.+)$/.exec(address) ?? [];
    if (journal && page) {
      if (!this.#hasPage(journal, page)) throw new BuildError(`broken link: there is no page "${address}"`);
      return `${this.uuid(journal)}.JournalEntryPage.${idOf(address)}`;
    }
    const { pack } = this.entry(address);
    return `Compendium.${this.owner.id}.${packName(pack.name, this.language)}.${pack.type}.${idOf(address)}`;
  }
}
