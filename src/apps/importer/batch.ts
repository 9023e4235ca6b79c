import * as v from "valibot";
import { readTextFile } from "../../common/input-parsing.ts";
import { t } from "../../common/language.ts";
import { Refusal } from "../../common/refusal.ts";
import { isRecord } from "../../common/stored.ts";
import { MAX_BLOCKS, MAX_TEXT, type Problem, type StatBlock } from "../../formats/stat-blocks/block.ts";
import { parseStatBlocks } from "../../formats/stat-blocks/parse.ts";
import { quickNpc } from "../../formats/stat-blocks/quick.ts";

/** An actor that is yet to be made, as the referee has edited it. */
export interface Entry {
  id: number;
  block: StatBlock;
  /** The block as it was read, by which its edits are kept when the text around it changes. */
  read: string;
  problems: Problem[];
  chosen: boolean;
  quick: boolean;
}

export interface Source {
  /** A file's name, or blank for the pasted text. */
  name: string;
  length: number;
  entries: Entry[];
  /** Those that belong to no block. */
  problems: Problem[];
}

const EMPTY = { name: "", length: 0, problems: [] };

function withNames(block: StatBlock): StatBlock {
  const kind = block.source?.system === "traveller" && block.source.kind;
  block.name ||= kind || t("Import.Unnamed");
  const unnamed = [...block.attacks, ...block.specials].filter(({ name }) => name === "");
  for (const made of unnamed) made.name = t("Creature.NewAttack");
  if (unnamed.length > 0) block.assumed = [...(block.assumed ?? []), "attack"];
  return block;
}

const isCorrected = ({ read, block }: Entry): boolean => read !== JSON.stringify(block);

function asRead({ read }: Entry): { name: string } & Record<string, unknown> {
  return v.parse(v.pipe(v.string(), v.parseJson(), v.looseObject({ name: v.string() })), read);
}

/** Lists by key, each with its first entry last, to be popped in order. */
function queuesBy(entries: readonly Entry[], keyOf: (entry: Entry) => string): Map<string, Entry[]> {
  const queues = new Map<string, Entry[]>();
  for (const entry of entries.toReversed()) {
    const queue = queues.get(keyOf(entry)) ?? [];
    queues.set(keyOf(entry), queue);
    queue.push(entry);
  }
  return queues;
}

/** A block as it is now read, with each field that the referee changed in its earlier self. */
function withCorrections(entry: Entry, old: Entry | undefined): Entry {
  if (!old) return entry;
  const read = asRead(old);
  const changed = (before: unknown, after: object): object =>
    Object.fromEntries(
      Object.entries(after).filter(
        ([key, value]) => JSON.stringify(value) !== JSON.stringify(isRecord(before) ? before[key] : undefined),
      ),
    );
  const abilities = { ...entry.block.abilities, ...changed(read.abilities, old.block.abilities) };
  return {
    ...entry,
    id: old.id,
    chosen: old.chosen,
    block: { ...entry.block, ...changed(read, old.block), abilities },
  };
}

/** All that the importer's window holds: the pasted text, the files and the quick NPCs. */
export class Batch {
  #ids = 0;
  /** Corrected blocks that the text has lost, perhaps only while it is being typed in. */
  #orphans: Entry[] = [];
  #quick: Source = { ...EMPTY, entries: [] };
  pasted: Source = { ...EMPTY, entries: [] };
  files: Source[] = [];

  get sources(): Source[] {
    return [this.#quick, this.pasted, ...this.files];
  }

  get entries(): Entry[] {
    return this.sources.flatMap(({ entries }) => entries);
  }

  /** The limits are on all the sources together. */
  #read(name: string, text: string, others: readonly Source[]): Source {
    const refused = (kind: Problem["kind"]): Source => ({
      ...EMPTY,
      name,
      entries: [],
      problems: [{ kind, line: 0, text: "", block: null }],
    });
    if (others.reduce((total, { length }) => total + length, text.length) > MAX_TEXT) return refused("tooLong");
    const { blocks, problems } = parseStatBlocks(text);
    if (others.reduce((total, { entries }) => total + entries.length, blocks.length) > MAX_BLOCKS)
      return refused("tooMany");
    const entries = blocks.map((block) => this.#entryOf(block, false));
    for (const problem of problems) entries[problem.block ?? -1]?.problems.push(problem);
    return { name, length: text.length, entries, problems: problems.filter(({ block }) => block === null) };
  }

  #entryOf(block: StatBlock, quick: boolean): Entry {
    return { id: this.#ids++, read: JSON.stringify(withNames(block)), block, problems: [], chosen: true, quick };
  }

  /** A block that reads as it did is kept whole. One that now reads otherwise keeps the corrections made under its name. */
  paste(text: string): void {
    const earlier = this.pasted.entries;
    const fresh = this.#read("", text, [this.#quick, ...this.files]);
    const same = queuesBy(earlier, ({ read }) => read);
    const kept = fresh.entries.map((entry) => same.get(entry.read)?.pop());
    const left = [...this.#orphans, ...[...same.values()].flat().toReversed()].filter(isCorrected);
    const namesakes = queuesBy(left, (entry) => asRead(entry).name);
    fresh.entries = fresh.entries.map((entry, index) => {
      const old = kept[index];
      return old
        ? { ...old, problems: entry.problems }
        : withCorrections(entry, namesakes.get(entry.block.name)?.pop());
    });
    this.#orphans = [...namesakes.values()].flat();
    this.pasted = fresh;
  }

  /** Whether closing the window would lose anything that the text or the files would not give again. */
  get corrected(): boolean {
    return this.entries.some((entry) => entry.chosen && isCorrected(entry));
  }

  /** A file of the same name is replaced. */
  async addFile(file: File): Promise<void> {
    const { name, size } = file;
    // UTF-8 takes up to three bytes for one unit of a string.
    if (size > 3 * MAX_TEXT) throw new Refusal("Import.TooBig", { name });
    const text = await readTextFile(file);
    if (text.trim() === "") throw new Refusal("Import.Empty", { name });
    this.files = this.files.filter((each) => each.name !== name);
    this.files.push(this.#read(name, text, this.sources));
  }

  addQuickNpc(notes: string[]): void {
    this.#quick.entries.unshift(this.#entryOf({ ...quickNpc(), notes }, true));
  }
}
