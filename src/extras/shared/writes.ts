import { type Effected, toStored } from "../../common/stored.ts";
import { refusal } from "./system.ts";

/** With no referee online an operation runs on the asker's client, which may lack the rights. */
export function requireReferee(): void {
  if (!game.user.isGM) throw refusal("Shared.NoReferee");
}

/** Stores part of the data of one of the add-on's own types, which Foundry's types do not know. Numbers are as in play. */
export async function storeSystem(
  document: Effected & { update(data: object): Promise<unknown> },
  system: object,
): Promise<void> {
  await document.update({ system: toStored(document, system) });
}
