/** Which sheet class each document opens in. Actors and items have none until a package registers one. */
import { knownOptions } from "../../common/strict.ts";
import type { Data } from "../../common/utils.ts";
import type { Document } from "../documents/document.ts";
import type { ApplicationV2 } from "./application.ts";

type SheetClass = new (options: Data) => ApplicationV2;

interface Registration {
  types?: string[];
  makeDefault?: boolean;
}

const registered: (Registration & { documentName: string; Sheet: SheetClass })[] = [];
const sheets = new WeakMap<Document, ApplicationV2>();

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: string },
    _scope: string,
    Sheet: SheetClass,
    options: Registration = {},
  ): void {
    knownOptions("registerSheet", options, ["types", "makeDefault", "label"]);
    registered.push({ ...options, documentName, Sheet });
  },
};

export function sheetOf(document: Document): ApplicationV2 | null {
  const fitting = registered.filter(
    ({ documentName, types }) => documentName === document.documentName && (types?.includes(document.type) ?? true),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting[0];
  if (chosen && sheets.get(document)?.constructor !== chosen.Sheet)
    sheets.set(document, new chosen.Sheet({ document }));
  return sheets.get(document) ?? null;
}
