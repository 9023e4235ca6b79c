import { createHash } from "node:crypto";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ID_LENGTH = 16;

/**
 * The id of the document at an address such as `bestiary/floater/tentacles`, the same in every language.
 * Worlds store links by id, so this recipe must never change.
 */
export function idOf(address: string): string {
  const digest = createHash("sha256").update(address).digest();
  return Array.from(digest.subarray(0, ID_LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}
