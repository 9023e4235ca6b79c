/** How the table complains. Foundry forgives most of these mistakes; here each one is an error. */

export type Generation = 13 | 14;

/** One version per JavaScript realm, as in Foundry. */
export const runtime: { generation: Generation; report: (error: Error) => void } = {
  generation: 13,
  report: () => undefined,
};

export class StrictError extends Error {
  override name = "StrictError";
}

/** Reports as well as throws, so that a `catch` in the package cannot hide the fault. */
export function fail(message: string): never {
  const error = new StrictError(message);
  runtime.report(error);
  throw error;
}

/** Names that the language, Handlebars and test tools probe on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "asymmetricMatch", "$$typeof", "__esModule"]);

function lacks(owner: string, key: string): never {
  return fail(
    `${owner}.${key} is not available on the practice table as Foundry ${runtime.generation}: ` +
      "it is misspelt, deprecated, from another version, or not imitated yet.",
  );
}

/** Makes reading an absent member an error, except for the `optional` ones. */
export function strict<T extends object>(name: string, target: T, optional: readonly string[] = []): T {
  return new Proxy(target, {
    get(object, key, receiver): unknown {
      if (typeof key === "symbol" || key in object) return Reflect.get(object, key, receiver);
      return PROBES.has(key) || optional.includes(key) ? undefined : lacks(name, key);
    },
  });
}

/** The same for every instance of a class. The trap ends the prototype chain, so private fields keep working. */
export function strictInstances(type: { prototype: object }, optional: readonly string[] = []): void {
  const trap = new Proxy(Object.create(Object.getPrototypeOf(type.prototype) as object) as object, {
    get(object, key, receiver: object): unknown {
      if (typeof key === "symbol" || key in object) return Reflect.get(object, key, receiver);
      return PROBES.has(key) || optional.includes(key) ? undefined : lacks(receiver.constructor.name, key);
    },
  });
  Object.setPrototypeOf(type.prototype, trap);
}

/** Guards a member that only one version has. */
export function onlyOn(generation: Generation, name: string): void {
  if (runtime.generation !== generation) fail(`${name} must not be used on Foundry ${runtime.generation}.`);
}

/** Refuses options that the table would otherwise ignore. */
export function knownOptions(owner: string, options: object, known: readonly string[]): void {
  for (const key of Object.keys(options)) if (!known.includes(key)) lacks(`${owner} option`, key);
}
