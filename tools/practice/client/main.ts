/** Starts a client in Foundry's order: scripts, `init`, translations, documents, `setup`, the interface, `ready`. */
import { COLLECTIONS, type Notice, type Welcome } from "../common/protocol.ts";
import { registerCoreSheets } from "./apps/core-sheets.ts";
import { announce } from "./core/activity.ts";
import { setTargets, viewScene } from "./core/canvas.ts";
import { connect, listen } from "./core/connection.ts";
import { h } from "./core/dom.ts";
import { Hooks } from "./core/hooks.ts";
import { labelFields } from "./core/field-labels.ts";
import { loadTranslations } from "./core/i18n.ts";
import { optionProblems, options, session } from "./core/session.ts";
import { registerCoreSettings } from "./core/settings.ts";
import { all, collections, packs } from "./core/world.ts";
import { startDiceSoNice } from "./dice/dice-so-nice.ts";
import { WorldCollection } from "./documents/collections.ts";
import { CompendiumCollection } from "./documents/pack.ts";
import { activeUserIds, answerQuery, Users } from "./documents/user.ts";
import { applyWritten } from "./documents/written.ts";
import { installGlobals } from "./globals.ts";
import { probe } from "./probe.ts";
import { drawInterface } from "./ui/interface.ts";
// The document classes import each other, and must be entered through this module.

function onNotice(notice: Notice): unknown {
  if (notice.kind === "written") return applyWritten(notice.written);
  if (notice.kind === "query") return void answerQuery(notice);
  if (notice.kind !== "presence" && notice.kind !== "targets") return undefined;
  const user = all("User").get(notice.userId);
  if (!user) return undefined;
  setTargets(user, notice.kind === "targets" ? notice.tokenIds : []);
  if (notice.kind === "targets") return undefined;
  if (notice.active) activeUserIds.add(user.id);
  else activeUserIds.delete(user.id);
  announce("presence");
  return Hooks.callAll("userConnected", user, notice.active);
}

function loadCollection(type: string, { world }: Welcome): void {
  const collection = type === "User" ? new Users(type) : new WorldCollection(type);
  collections.set(type, collection as WorldCollection);
  for (const data of world[COLLECTIONS[type] ?? ""] ?? []) collection.load(data);
}

async function start(): Promise<void> {
  if (optionProblems.length) throw new Error(optionProblems.join(" "));
  document.documentElement.lang = options.lang;
  document.body.classList.add(`theme-${options.theme}`);
  document.documentElement.style.fontSize = `${options.font}px`;
  const welcome = await connect();
  Object.assign(session, { userId: welcome.userId, packages: welcome.packages });
  for (const id of welcome.active) activeUserIds.add(id);
  installGlobals();
  Object.assign(globalThis, { practice: probe });
  registerCoreSheets();
  loadCollection("Setting", welcome);
  registerCoreSettings();

  for (const { route, manifest } of session.packages) {
    if (manifest.styles?.some((style) => typeof style === "string"))
      console.error(`${manifest.id} lists a stylesheet as a bare string, which is deprecated: use {src, layer}.`);
    for (const script of manifest.esmodules ?? []) await import(new URL(`${route}/${script}`, location.href).href);
  }
  Hooks.callAll("init");
  await loadTranslations();
  labelFields();
  Hooks.callAll("i18nInit");
  for (const info of welcome.packs) packs.set(info.metadata.id, new CompendiumCollection(info));
  for (const type of Object.keys(COLLECTIONS)) if (type !== "Setting") loadCollection(type, welcome);
  Hooks.callAll("setup");

  const scene = all("Scene").find(({ active }) => active);
  if (scene) viewScene(scene);
  drawInterface();
  listen(onNotice);
  session.ready = true;
  Hooks.callAll("ready");
  startDiceSoNice();
}

start().catch((error: unknown) => {
  document.body.replaceChildren(
    h("p", { id: "failure", role: "alert" }, `The practice table could not start. ${(error as Error).message}`),
  );
  console.error(error);
});
