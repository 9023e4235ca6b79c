/** Each document's stamp is written with its change, so a run that is cut off goes on where it stopped. */
import { notify } from "../../common/language.ts";
import { nameOf } from "../../common/lookup.ts";
import { enqueue } from "../../common/queue.ts";
import { FORMAT_VERSION } from "../format.ts";
import { withoutSlotLimit } from "../limits.ts";
import { worldFormat } from "../world-format.ts";
import { type Fields, isFields, migrated, ownFields } from "./migration.ts";
import {
  deltaOf,
  formatOf,
  givenUp,
  type Migrating,
  outdatedInWorld,
  outdatedTokens,
  owedToModules,
  type Stamped,
  updatesOwed,
} from "./outdated.ts";
import { doubtfulRights } from "./rights.ts";
import { STEPS } from "./steps.ts";
import { placedTokenChanges } from "./tokens.ts";

/** A step may drop a key, and a merge would keep it. */
const WHOLE = { diff: false, recursive: false } as const;

/** At most this many writes are under way at a time. */
const BATCH = 100;
const MAX_NAMED = 20;

function actorOf(document: Stamped): Actor.Implementation | null {
  if (document instanceof CONFIG.Actor.documentClass) return document;
  return document instanceof CONFIG.Item.documentClass ? document.actor : null;
}

function migratedData(document: Stamped, from: number): Fields {
  const { documentName, type } = document;
  const system: unknown = document._source.system;
  return migrated({ documentName, type, system: isFields(system) ? system : {} }, from, STEPS);
}

interface Writable {
  updateSource: (changes: object, options: { dryRun: true; recursive: false }) => unknown;
  update: (changes: object, options: { diff: false; recursive?: false }) => Promise<unknown>;
}

/** Throws, with nothing written, if a step does or if its result is not valid. */
async function rewrite(document: Stamped): Promise<unknown> {
  const from = formatOf(document);
  const [system, target]: [Fields, Writable] = [migratedData(document, from), document];
  target.updateSource({ system: structuredClone(system) }, { dryRun: true, recursive: false });
  const token = document instanceof CONFIG.Actor.documentClass ? document.token : null;
  // `migrateData` has changed a prototype token in memory only.
  const prototype = document instanceof CONFIG.Actor.documentClass &&
    !token && { prototypeToken: document.toObject().prototypeToken };
  if (!token?.baseActor) return target.update({ system, ...prototype }, WHOLE);

  // What a token has never changed must go on following its base.
  const own = ownFields(system, migratedData(token.baseActor, from), deltaOf(token).system);
  return target.update({ system: { ...own, formatVersion: FORMAT_VERSION } }, { diff: false });
}

function labelOf(document: Stamped): string {
  const actor = actorOf(document);
  if (actor) return actor === document ? nameOf(actor) : `${document.name} (${nameOf(actor)})`;
  return document instanceof CONFIG.ChatMessage.documentClass ? document.uuid : document.name;
}

/** Documents of one owner, in turn. An actor comes first, and if it fails its items stay as they are too. */
async function migrateFamily(family: readonly Stamped[], failed: string[]): Promise<void> {
  for (const document of family) {
    // It may have been deleted since it was listed.
    if (!fromUuidSync(document.uuid)) continue;
    const reason = await rewrite(document).then(
      () => null,
      (error: unknown) => error,
    );
    if (formatOf(document) === FORMAT_VERSION) continue;
    console.warn(`Plerion could not migrate ${document.uuid}:`, reason ?? "the update was refused");
    failed.push(labelOf(document));
    const left = document === actorOf(document) ? family : [document];
    for (const { uuid } of left) givenUp.add(uuid);
    if (left === family) return;
  }
}

async function migrateAll(documents: readonly Stamped[], failed: string[]): Promise<void> {
  const families = new Map<Stamped, Stamped[]>();
  for (const document of documents) {
    const head = actorOf(document) ?? document;
    families.set(head, [...(families.get(head) ?? []), document]);
  }
  const waiting = [...families];
  while (waiting.length > 0) {
    const batch = waiting.splice(0, BATCH).map(([head, family]) => {
      const [actor, work] = [actorOf(head), () => migrateFamily(family, failed)];
      return actor ? withoutSlotLimit(actor, work) : work();
    });
    await Promise.all(batch);
  }
}

async function migrateTokens(scene: Scene.Implementation, failed: string[]): Promise<void> {
  const updates = outdatedTokens([scene]).map((token) => ({ _id: token.id, ...placedTokenChanges(token) }));
  if (updates.length === 0) return;
  await scene.updateEmbeddedDocuments("Token", updates).catch((error: unknown) => console.warn(error));
  for (const { uuid, name } of outdatedTokens([scene])) {
    console.warn(`Plerion could not migrate ${uuid}: the update was refused`);
    failed.push(`${name} (${scene.name})`);
    givenUp.add(uuid);
  }
}

/** A module may take a document through several formats, an update at a time. */
const MAX_MODULE_UPDATES = 20;

async function migrateForModule(document: Migrating, failed: string[]): Promise<void> {
  const target: { update: (changes: object) => Promise<unknown> } = document;
  for (let count = 0; count < MAX_MODULE_UPDATES; count++) {
    const [changes] = updatesOwed(document);
    if (!changes || !(await target.update(changes).catch((error: unknown) => console.warn(error)))) break;
  }
  if (updatesOwed(document).length === 0) return;
  failed.push(document instanceof CONFIG.Token.documentClass ? document.name : labelOf(document));
  givenUp.add(document.uuid);
}

/** World actors go first and alone, since an unlinked token's actor shows whatever its base still owes. */
async function migrateForModules(failed: string[]): Promise<void> {
  for (const within of [game.actors.contents, undefined]) {
    const waiting = owedToModules(within);
    while (waiting.length > 0) {
      const batch = waiting.splice(0, BATCH).map((document) => {
        const actor = document instanceof CONFIG.Token.documentClass ? document.actor : actorOf(document);
        const work = (): Promise<void> => migrateForModule(document, failed);
        // One owner's documents go in turn, since a token stores all of its actor.
        return actor ? enqueue(`migrate ${actor.uuid}`, () => withoutSlotLimit(actor, work)) : work();
      });
      await Promise.all(batch);
    }
  }
}

/** Records that Foundry could not load at all, and so keeps out of every list. A module's own may only be off. */
function unreadable(): string[] {
  const lists = [game.actors, game.items, ...game.actors.map(({ items }) => items)];
  return lists.flatMap((list) =>
    [...list.invalidDocumentIds].flatMap((id) => {
      const stored = (key: string): unknown =>
        foundry.utils.getProperty(list.getInvalid(id, {}) ?? {}, `_source.${key}`);
      const [name, type] = [stored("name"), stored("type")];
      if (typeof type === "string" && type.includes(".")) return [];
      return typeof name === "string" && name ? name : id;
    }),
  );
}

/** Inside the referee's queue: brings everything up to this release's format, and names what it cannot. */
export async function migrateWorld(): Promise<void> {
  const whole = worldFormat() < FORMAT_VERSION;
  if (whole) notify("info", "World.Migrating");
  const failed = whole ? unreadable() : [];
  const outdated = outdatedInWorld();
  // Tokens go first, while the data that they share with their base is still as old as their own.
  for (const tokens of [true, false]) {
    const some = outdated.filter((document) => Boolean(actorOf(document)?.isToken) === tokens);
    await migrateAll(some, failed);
  }
  await Promise.all(game.scenes.map((scene) => migrateTokens(scene, failed)));
  await migrateForModules(failed);
  if (whole) {
    await game.settings.set("plerion", "formatVersion", FORMAT_VERSION);
    notify("info", "World.Migrated");
    const count = doubtfulRights().length;
    if (count > 0) notify("warn", "World.ReviewRights", { count }, { permanent: true });
  }
  const names = [...failed.slice(0, MAX_NAMED), ...(failed.length > MAX_NAMED ? ["…"] : [])].join("; ");
  if (failed.length > 0) notify("warn", "World.NotMigrated", { names }, { permanent: true });
}
