/**
 * Updates as data. Inside the table and on the wire, `-=key` deletes and `==key` replaces; the v14 operators are
 * translated at the edge.
 */
import { fail, runtime } from "./strict.ts";
import { type Data, deepClone, expandObject, isEmpty, isPlain, isUnsafeKey, sameData } from "./utils.ts";

export class ForcedDeletion {}

export class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

function encode(changes: Data): Data {
  const encoded: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (runtime.generation === 14 && /^[-=]=/.test(key)) fail(`The update key "${key}" is deprecated on Foundry 14.`);
    if (key.startsWith("-=") && value !== null) fail(`The update key "${key}" needs the value null.`);
    if (value instanceof ForcedDeletion) encoded[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) encoded[`==${key}`] = value.value;
    else if (value !== undefined) encoded[key] = isPlain(value) ? encode(value) : value;
  }
  return encoded;
}

/** From what a package wrote to the wire form. */
export function encodeChanges(changes: object): Data {
  return encode(expandObject(changes));
}

/** From the wire form to what this version's hooks receive. */
export function decodeChanges(changes: Data): Data {
  if (runtime.generation === 13) return changes;
  const decoded: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) decoded[key.slice(2)] = new ForcedDeletion();
    else if (key.startsWith("==")) decoded[key.slice(2)] = new ForcedReplacement(value);
    else decoded[key] = isPlain(value) ? decodeChanges(value) : value;
  }
  return decoded;
}

export function bareKey(key: string): string {
  return key.replace(/^[-=]=/, "");
}

/** Objects merge; arrays and everything else are replaced whole. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [written, value] of Object.entries(changes)) {
    const key = bareKey(written);
    if (isUnsafeKey(key)) continue;
    const current = target[key];
    if (written.startsWith("-=")) delete target[key];
    else if (!isPlain(value)) target[key] = deepClone(value);
    else target[key] = applyChanges(isPlain(current) && written === key ? current : {}, value);
  }
  return target;
}

/** The keys that `changes` deletes, each set to undefined. */
export function deletedKeys(changes: Data): Data {
  const keys: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const inner = isPlain(value) ? deletedKeys(value) : {};
    if (key.startsWith("-=")) keys[bareKey(key)] = undefined;
    else if (!isEmpty(inner)) keys[bareKey(key)] = inner;
  }
  return keys;
}

/** The part of `changes` worth sending, with the cleaned values of `after`. `all` keeps unchanged values too. */
export function effectiveChanges(before: Data, after: Data, changes: Data, all = false): Data {
  const result: Data = {};
  for (const [written, value] of Object.entries(changes)) {
    const key = bareKey(written);
    const [was, now] = [before[key], after[key]];
    if (now === undefined) {
      if (was !== undefined) result[`-=${key}`] = null;
    } else if (written === key && isPlain(value) && isPlain(was) && isPlain(now)) {
      const inner = effectiveChanges(was, now, value, all);
      if (!isEmpty(inner)) result[key] = inner;
    } else if (all || !sameData(was, now)) result[written === key ? key : `==${key}`] = deepClone(now);
  }
  return result;
}
