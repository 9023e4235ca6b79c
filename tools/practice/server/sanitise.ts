/** The server never runs a data model: it knows which text is HTML only from the manifests. */
import sanitizeHtml from "sanitize-html";
import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../common/allowed-html.ts";
import { bareKey } from "../common/changes.ts";
import { listAt } from "../common/delta.ts";
import { EMBEDDED, type PackageInfo, subTypes } from "../common/protocol.ts";
import { type Data, isPlain } from "../common/utils.ts";

const CORE_HTML: Record<string, string[]> = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  ActiveEffect: ["description"],
  RollTable: ["description"],
  TableResult: ["description"],
};

const RULES: sanitizeHtml.IOptions = {
  allowedTags: ALLOWED_TAGS,
  allowedAttributes: ALLOWED_ATTRIBUTES,
  allowedSchemes: ALLOWED_SCHEMES,
  nonBooleanAttributes: [],
  parseStyleAttributes: false,
};

/** Every place in a document or a difference that a path with `*` wildcards reaches. */
export function placesOf(data: unknown, [head, ...rest]: string[]): [Data, string][] {
  if (typeof data !== "object" || data === null) return [];
  const holder = data as Data;
  const keys = Object.keys(holder).filter((key) => head === "*" || bareKey(key) === head);
  return keys.flatMap((key): [Data, string][] => (rest.length ? placesOf(holder[key], rest) : [[holder, key]]));
}

/** `actorType` gives a base actor's sub-type by its id, for the deltas of its tokens. */
export function sanitise(
  packages: PackageInfo[],
  type: string,
  subType: unknown,
  data: Data,
  actorType: (id: unknown) => unknown,
): void {
  const declared = subTypes(packages, type)[String(subType)]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML[type] ?? []), ...declared.map((field) => `system.${field}`)]) {
    for (const [holder, key] of placesOf(data, path.split("."))) {
      const html = holder[key];
      if (typeof html === "string") holder[key] = sanitizeHtml(html, RULES);
    }
  }
  for (const [childType, field] of Object.entries(EMBEDDED[type] ?? {})) {
    for (const child of listAt(data, field)) sanitise(packages, childType, child.type, child, actorType);
  }
  if (type === "Token" && isPlain(data.delta)) {
    sanitise(packages, "Actor", data.delta.type ?? actorType(data.actorId), data.delta, actorType);
  }
}
