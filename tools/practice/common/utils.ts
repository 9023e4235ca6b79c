/** The plain-data helpers of `foundry.utils`. */
import { knownOptions } from "./strict.ts";

export type Data = Record<string, unknown>;

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function randomID(length = 16): string {
  return Array.from({ length }, () => ID_CHARACTERS[Math.floor(Math.random() * ID_CHARACTERS.length)]).join("");
}

export function isId(value: unknown): value is string {
  return typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(value: unknown): string {
  return String(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

/** Sets, Maps and class instances are shared, not copied, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)])) as T;
}

export function sameData(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((v, i) => sameData(v, b[i]));
  if (!isPlain(a) || !isPlain(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => sameData(a[key], b[key]));
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) && Object.keys(value).length === 0;
}

function lookUp(object: unknown, path: string): { value: unknown } | undefined {
  if (!path) return undefined;
  if (isPlain(object) && path in object) return { value: object[path] };
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = (value as Data)[key];
  }
  return { value };
}

export function getProperty(object: unknown, path: string): unknown {
  return lookUp(object, path)?.value;
}

export function hasProperty(object: unknown, path: string): boolean {
  return lookUp(object, path) !== undefined;
}

export function isUnsafeKey(key: string): boolean {
  return key === "__proto__" || key === "constructor" || key === "prototype";
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some(isUnsafeKey)) return false;
  const last = keys.pop() ?? path;
  let target = object as Data;
  for (const key of keys) {
    if (!(key in target) || target[key] === undefined) target[key] = {};
    target = target[key] as Data;
  }
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

function expand(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expand);
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expand(inner));
  return expanded;
}

export function expandObject(object: object): Data {
  return expand(object) as Data;
}

export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
}

export function mergeObject(original: object, other: object = {}, options: MergeOptions = {}): Data {
  knownOptions("mergeObject", options, ["insertKeys", "insertValues", "overwrite", "recursive", "inplace"]);
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const merge = (target: Data, source: Data, insert: boolean): Data => {
    for (const [key, value] of Object.entries(source)) {
      const current = target[key];
      if (!Object.hasOwn(target, key)) {
        if (insert) target[key] = value;
      } else if (recursive && isPlain(current) && isPlain(value)) merge(current, value, insertValues);
      else if (overwrite) target[key] = value;
    }
    return target;
  };
  return merge((inplace ? original : deepClone(original)) as Data, expandObject(other), insertKeys);
}

/** Compares piece by piece on dots, not as semver. */
export function isNewerVersion(candidate: string | number, baseline: string | number): boolean {
  return String(candidate).localeCompare(String(baseline), "en", { numeric: true }) > 0;
}
