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
  if (subject instanceof CONFIG.JournalEntryPage.documentClass)
    return pages ? pages.includes(subject.type) : !CORE_PAGES.includes(subject.type);
  if (subject instanceof CONFIG.Setting.documentClass) return /^(plerion|core\.time)/.test(subject.key);
  if (hook === "updateToken") return TOKEN_FIELDS.some((key) => Object.hasOwn(Object(changed), key));
  const held = subject instanceof CONFIG.Item.documentClass || subject instanceof CONFIG.ActiveEffect.documentClass;
  const actor = subject instanceof CONFIG.Actor.documentClass ? subject : held ? actorHolding(subject) : null;
  return !actor || !shows || shows(actor);
}
