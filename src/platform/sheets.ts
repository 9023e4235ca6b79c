type Sheeted =
  | Actor.Implementation
  | Item.Implementation
  | RollTable.Implementation
  | JournalEntry.Implementation
  | null
  | undefined;

export async function openSheet(document: Sheeted): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}
