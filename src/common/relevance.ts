import * as v from "valibot";
import { actorHolding } from "./holdings.ts";

/** What a window shows, among the things whose hooks it watches. */
export interface Interests {
  actor?: (actor: Actor.Implementation) => boolean;
  /** The types of journal page. Left out, it is every type that holds data. */
  pages?: readonly string[];
}

const CORE_PAGES = ["text", "image", "pdf", "video"];
const TOKEN_FIELDS = ["name", "hidden", "disposition", "delta", "actorId", "actorLink", "displayName", "texture"];

/** Whether a hook's arguments tell of something that a window shows. Foundry calls a hook for every document. */
export function isOfInterest(
  { actor: shows, pages }: Interests,
  hook: string,
  subject: unknown,
  changed: unknown,
): boolean {
  if (hook.endsWith("JournalEntryPage") && v.is(v.object({ type: v.string() }), subject))
    return pages ? pages.includes(subject.type) : !CORE_PAGES.includes(subject.type);
  if (subject instanceof CONFIG.Setting.documentClass) return /^(plerion|core\.time)/.test(subject.key);
  if (subject instanceof CONFIG.ChatMessage.documentClass) return subject.type !== "base";
  if (hook === "updateToken") return v.is(v.looseObject({}), changed) && TOKEN_FIELDS.some((key) => key in changed);
  const held = subject instanceof CONFIG.Item.documentClass || subject instanceof CONFIG.ActiveEffect.documentClass;
  const actor = held ? actorHolding(subject) : actorHolding({ parent: subject });
  return !actor || !shows || shows(actor);
}
