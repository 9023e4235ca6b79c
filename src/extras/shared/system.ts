/** The system's public API, which is all that the add-on calls. */
import type { api } from "../../api/api.ts";
import type { I18nParams } from "../../common/language.ts";
import { Refusal } from "../../common/refusal.ts";
import { keyOf } from "./language.ts";
import { MODULE_ID } from "./settings.ts";

type Api = typeof api;
export type Run = Parameters<Api["registerOperation"]>[1];

function hasApi(value: object): value is { plerion: Api } {
  return "plerion" in value;
}

/** The API is there from the `setup` hook on. */
export function plerion(): Api {
  const host: object = game;
  if (!hasApi(host)) throw new Error("Plerion Extras needs the Plerion system");
  return host.plerion;
}

export const toolkit: Api["toolkit"] = () => plerion().toolkit();

/** A refusal to throw inside an operation or a click. Its key is as `t` takes it. */
export function refusal(key: string, words?: I18nParams): Refusal {
  return new Refusal(`/${keyOf(key)}`, words);
}

/** Call it at `init`. The code is loaded when first asked for, and must validate the request and the user's rights. */
export function registerOperation(name: string, load: () => Promise<Run>): void {
  Hooks.once("setup", () => {
    plerion().registerOperation(`${MODULE_ID}.${name}`, async (...given) => (await load())(...given));
  });
}

/** Runs an operation on the active referee's client. Null, after telling the user why, if it was refused. */
export function submit(name: string, request: unknown): Promise<true | null> {
  return plerion().submit(`${MODULE_ID}.${name}`, request);
}

/** Every tab of a user hears a hook, and only one must act on it. */
export function inLeadTab(work: () => unknown): void {
  void plerion()
    .isLeadTab()
    .then((lead) => lead && work());
}

/** Asks before something is lost. */
export async function confirm(title: string, hint: string): Promise<boolean> {
  const form = { title, button: title, hint, fields: [], read: () => true };
  return (await (await toolkit()).ask(form)) === true;
}
