import { refusal } from "./system.ts";

/** With no referee online an operation runs on the asker's client, which may lack the rights. */
export function requireReferee(): void {
  if (!game.user.isGM) throw refusal("Shared.NoReferee");
}

/** Stores part of the data of one of the add-on's own types, which Foundry's types do not know. */
export async function storeSystem(document: { update(data: object): Promise<unknown> }, system: object): Promise<void> {
  await document.update({ system });
}
