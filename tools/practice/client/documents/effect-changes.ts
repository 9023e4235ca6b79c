/** Applies effects' changes to an actor's prepared data. No field rounds or clamps the result, as that is not certain. */
import { fail } from "../../common/strict.ts";
import { type Data, getProperty, setProperty } from "../../common/utils.ts";
import { isV14 } from "../core/session.ts";
import { Actor } from "./actor.ts";
import type { Document } from "./document.ts";

/** By the `mode` that v13 gives each. */
const TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

interface Change {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority: number;
}

function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

export function fromOldShape({ mode = 2, value, ...rest }: Data): Data {
  return { ...rest, type: TYPES[mode as number], value: parsed(value), phase: "initial" };
}

function changesOf({ _source: source }: Document): Change[] {
  const listed = isV14 ? getProperty(source, "system.changes") : (source.changes as Data[]).map(fromOldShape);
  return ((listed ?? []) as Data[]).map(({ type = "add", phase = "initial", priority, ...rest }) => {
    const usual = 10 * TYPES.indexOf(type === "subtract" ? "add" : (type as string));
    return { ...rest, type, phase, priority: priority ?? usual } as Change;
  });
}

function resultOf(held: unknown, { type, value }: Change): unknown {
  if (type === "custom") return held;
  if (typeof held !== "number") {
    if (type !== "add" || held === undefined) return parsed(value);
    return Array.isArray(held) ? held.concat(value) : typeof held === "string" ? held + String(value) : parsed(value);
  }
  const by = Number(value) || 0;
  const results: Record<string, number> = {
    add: held + by,
    subtract: held - by,
    multiply: held * by,
    downgrade: Math.min(held, by),
    upgrade: Math.max(held, by),
    override: by,
  };
  return results[type] ?? fail(`"${type}" is not a type of change.`);
}

export function applyEffects(actor: Actor, phase: string): void {
  const changes = actor.appliedEffects.flatMap(changesOf).filter((change) => change.key && change.phase === phase);
  for (const change of changes.sort((a, b) => a.priority - b.priority)) {
    // v14 fills `@paths` at this point, before there are any derived values.
    if (isV14) actor.getRollData();
    const result = resultOf(getProperty(actor, change.key), change);
    for (const target of [actor, actor.overrides]) setProperty(target, change.key, result);
  }
}
