const HIDDEN = "plerion-other-language";

/** Ours come in pairs. The language of generated content counts as read, since a referee may differ from the table. */
function isUnread(pack: string): boolean {
  const read = [
    game.i18n.lang === "it" ? "it" : "en",
    game.user.isGM && game.settings.get("plerion", "contentLanguage"),
  ];
  return /^plerion(-extras)?\./.test(pack) && !read.includes(pack.endsWith("-it") ? "it" : "en");
}

/** Core has no way to hide a pack from one user, so its row is hidden, and links into it still work. */
export function hideUnreadPacks(directory: ParentNode): void {
  const all = game.settings.get("plerion", "allPacks");
  for (const row of directory.querySelectorAll<HTMLElement>(".directory-item[data-pack]"))
    row.classList.toggle(HIDDEN, !all && isUnread(row.dataset.pack ?? ""));
  for (const folder of directory.querySelectorAll(".folder:has([data-pack])"))
    folder.classList.toggle(HIDDEN, !folder.querySelector(`[data-pack]:not(.${HIDDEN})`));
}
