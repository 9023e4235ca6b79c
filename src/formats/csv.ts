/** Text is quoted, and marked as text where a spreadsheet would take it for a formula. */
function cell(value: string | number): string {
  if (typeof value === "number") return String(value);
  return `"${/^\s*[=+\-@]|^[\t\r]/.test(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

/** The mark at the start tells spreadsheets that it is UTF-8. */
export function toCsv(rows: readonly (readonly (string | number)[])[], separator = ","): string {
  return `\uFEFF${rows.map((row) => `${row.map(cell).join(separator)}\r\n`).join("")}`;
}
