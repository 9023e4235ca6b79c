/** Checks on the shape of data read from a file. Each returns the value, typed, or throws. */
import { BuildError } from "./problems.ts";

export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function asData(value: unknown, what: string, allowed?: readonly string[]): Data {
  if (!isData(value)) throw new BuildError(`${what} must be a map`);
  const stray = allowed && Object.keys(value).find((key) => !allowed.includes(key));
  if (stray) throw new BuildError(`unknown key "${stray}" in ${what} (known: ${allowed.join(", ")})`);
  return value;
}

export function asList(value: unknown, what: string): unknown[] {
  if (!Array.isArray(value)) throw new BuildError(`${what} must be a list`);
  return value;
}

export function asText(value: unknown, what: string): string {
  if (typeof value !== "string" || value.trim() === "") throw new BuildError(`${what} must be text`);
  return value.trim();
}

export function asWhole(value: unknown, what: string): number {
  if (typeof value !== "number" || !Number.isInteger(value)) throw new BuildError(`${what} must be a whole number`);
  return value;
}

export function asKey(value: unknown, what: string): string {
  if (typeof value === "string" && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(value)) return value;
  throw new BuildError(`${what} must be lower-case words joined by hyphens, not ${JSON.stringify(value)}`);
}

export function asKeys(value: unknown, what: string): string[] {
  return asList(value ?? [], what).map((each) => asKey(each, `each of ${what}`));
}
