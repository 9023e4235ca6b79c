/** The names that a package can reach: `foundry`, `game`, `CONFIG` and the rest. Reading any other member fails. */
import Handlebars from "handlebars";
import "./apps/prose-mirror.ts";
import { ForcedDeletion, ForcedReplacement } from "../common/changes.ts";
import { createDataApi } from "../common/data.ts";
import { BUILDS, COLLECTIONS } from "../common/protocol.ts";
import { fail, runtime, strict } from "../common/strict.ts";
import type { Data } from "../common/utils.ts";
import { ActorSheetV2 } from "./apps/actor-sheet.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { DocumentSheetV2, ItemSheetV2, JournalEntryPageSheet } from "./apps/document-sheet.ts";
import { FormDataExtended } from "./apps/form-data.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/handlebars.ts";
import { DocumentSheetConfig } from "./apps/sheet-registry.ts";
import { TextEditor } from "./apps/text-editor.ts";
import { canvas } from "./core/canvas.ts";
import { clipboard } from "./core/clipboard.ts";
import { Collection } from "./core/collection.ts";
import { CONFIG, configOf, configureDocument, CONST } from "./core/config.ts";
import { saveDataToFile } from "./core/dom.ts";
import { Hooks } from "./core/hooks.ts";
import { i18n } from "./core/i18n.ts";
import { notifications } from "./core/notifications.ts";
import { isV14, session, systemPackage } from "./core/session.ts";
import { keybindings, MODIFIER_KEYS } from "./core/keybindings.ts";
import { settings, time } from "./core/settings.ts";
import { all, fromUuid, fromUuidSync, me, packs } from "./core/world.ts";
import { Roll } from "./dice/roll.ts";
import { Actor, Item } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat, Combatant, currentCombat } from "./documents/combat.ts";
import { ActiveEffect } from "./documents/effect.ts";
import { Folder, JournalEntry, JournalEntryPage, Macro, RollTable, Setting, TableResult } from "./documents/library.ts";
import { AmbientLightDocument, DrawingDocument, NoteDocument, Scene, WallDocument } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { hotbarState } from "./ui/hotbar.ts";

import { Tour, toursApi } from "./ui/tours.ts";

const DOCUMENTS = {
  ActiveEffect,
  Actor,
  AmbientLightDocument,
  ChatMessage,
  Combat,
  Combatant,
  DrawingDocument,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  NoteDocument,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
  WallDocument,
};

/** Globals that are deprecated on one version or gone on the other. */
const RETIRED =
  `mergeObject duplicate deepClone getProperty setProperty expandObject randomID isNewerVersion Die DiceTerm
  Application FormApplication Dialog ActorSheet ItemSheet renderTemplate loadTemplates TextEditor FilePicker DragDrop
  ContextMenu FormDataExtended DocumentSheetConfig Actors Items Token SortingHelpers`.split(/\s+/);

function applications(): object {
  const groups = {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig: strict("DocumentSheetConfig", DocumentSheetConfig) },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    sheets: {
      ActorSheetV2,
      ItemSheetV2,
      journal: strict("foundry.applications.sheets.journal", { JournalEntryPageSheet }),
    },
    ux: { FormDataExtended, TextEditor: strict("TextEditor", TextEditor) },
  };
  const guarded = Object.entries(groups).map(([name, group]) => [name, strict(`foundry.applications.${name}`, group)]);
  return strict("foundry.applications", { ...(Object.fromEntries(guarded) as Data), instances });
}

function game(): object {
  const { generation } = runtime;
  const modules = session.packages.filter(({ kind }) => kind === "module").map(({ manifest }) => manifest);
  const members = {
    get ready(): boolean {
      return session.ready;
    },
    get user(): User {
      return me();
    },
    get combat(): Combat | null {
      return currentCombat();
    },
    userId: session.userId,
    version: `${generation}.${BUILDS[generation]}`,
    release: strict("game.release", { generation, build: BUILDS[generation] }),
    system: strict("game.system", systemPackage().manifest),
    modules: new Collection(modules.map((manifest) => [manifest.id, { ...manifest, active: true }])),
    i18n: strict("game.i18n", i18n),
    settings: strict("game.settings", settings),
    keybindings: strict("game.keybindings", keybindings),
    time: strict("game.time", time),
    clipboard: strict("game.clipboard", clipboard),
    packs,
    tours: toursApi,
  };
  for (const [type, name] of Object.entries(COLLECTIONS)) {
    if (type !== "Setting") Object.defineProperty(members, name, { get: () => all(type) });
  }
  return strict("game", members, ["dice3d"]);
}

/** Foundry is often served over plain HTTP, where browsers withhold these. */
function removeSecureApis(): void {
  for (const name of ["randomUUID", "subtle"]) Reflect.deleteProperty(Crypto.prototype, name);
  Reflect.deleteProperty(Navigator.prototype, "clipboard");
}

export function installGlobals(): void {
  for (const documentClass of Object.values(DOCUMENTS)) configureDocument(documentClass);
  Object.assign(globalThis, DOCUMENTS, {
    foundry: strict("foundry", {
      ...createDataApi(runtime.generation, { saveDataToFile }),
      applications: applications(),
      helpers: strict("foundry.helpers", { interaction: { KeyboardManager: { MODIFIER_KEYS } } }),
      nue: strict("foundry.nue", { Tour }),
      CONST,
    }),
    game: game(),
    canvas: strict("canvas", canvas),
    ui: strict("ui", {
      notifications: strict("ui.notifications", notifications),
      hotbar: strict("ui.hotbar", hotbarState),
    }),
    Hooks: strict("Hooks", Hooks),
    CONFIG: strict("CONFIG", CONFIG),
    getDocumentClass: (name: string) => configOf(name).documentClass,
    CONST,
    Collection,
    Handlebars,
    Roll,
    fromUuid,
    fromUuidSync,
    ...(isV14 && { _del: new ForcedDeletion(), _replace: (value: unknown) => ForcedReplacement.create(value) }),
  });
  for (const name of RETIRED) {
    Object.defineProperty(globalThis, name, {
      get: () => fail(`The global ${name} is deprecated or gone: use its namespaced form.`),
    });
  }
  removeSecureApis();
}
