export type Control = HTMLInputElement | HTMLSelectElement;

/** Not `instanceof`, which fails in a window that Foundry 14 has detached. */
export function isControl(target: unknown): target is Control {
  return typeof target === "object" && target !== null && "dataset" in target && "value" in target;
}
