/** A Map that iterates its values. It has no `length`, `sort` or numeric index. */
import { strictInstances } from "../../common/strict.ts";

/** Map as a base class, without the members whose signatures change. */
const Base = Map as unknown as new <T>(
  entries?: Iterable<readonly [string, T]>,
) => Omit<Map<string, T>, "get" | "forEach" | typeof Symbol.iterator>;

export class Collection<T> extends Base<T> {
  [Symbol.iterator](): Iterator<T> {
    return this.values();
  }

  get contents(): T[] {
    return [...this.values()];
  }

  get(id: unknown, { strict = false } = {}): T | undefined {
    const found = Map.prototype.get.call(this, id) as T | undefined;
    if (strict && found === undefined) throw new Error(`The id "${String(id)}" does not exist in the collection.`);
    return found;
  }

  getName(name: string): T | undefined {
    return this.find((entry) => (entry as { name?: string }).name === name);
  }

  find(test: (entry: T, index: number) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (entry: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (entry: T, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(transform: (entry: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(step: (sum: U, entry: T, index: number) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (entry: T) => void): void {
    for (const entry of this.contents) visit(entry);
  }

  toJSON(): T[] {
    return this.contents;
  }
}

strictInstances(Collection);
