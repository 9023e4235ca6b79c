/** `canvas`: which scene this user views, and its tokens as objects that can be selected and targeted. */
import { strict, strictInstances } from "../../common/strict.ts";
import type { Actor } from "../documents/actor.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { User } from "../documents/user.ts";
import { announce } from "./activity.ts";
import { request } from "./connection.ts";
import { Hooks } from "./hooks.ts";
import { isInSight } from "./vision.ts";
import { all, me } from "./world.ts";

const controlled = new Set<Token>();
const objects = new WeakMap<TokenDocument, Token>();
let viewed: Scene | null = null;

export class Token {
  readonly document: TokenDocument;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get isVisible(): boolean {
    return (!this.document.hidden || me().isGM) && isInSight(this.document);
  }

  get visible(): boolean {
    return this.isVisible;
  }

  get controlled(): boolean {
    return controlled.has(this);
  }

  get isTargeted(): boolean {
    return me().targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (!this.isOwner || this.controlled) return this.controlled;
    controlled.add(this);
    Hooks.callAll("controlToken", this, true);
    announce("canvas");
    return true;
  }

  release(): boolean {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
    announce("canvas");
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const others = releaseOthers ? [] : [...me().targets].filter((token) => token !== this);
    const tokenIds = [...others, ...(targeted ? [this] : [])].map(({ id }) => id);
    setTargets(me(), tokenIds);
    void request({ kind: "targets", tokenIds });
  }
}

strictInstances(Token);

/** Only tokens of the viewed scene have objects. */
export function objectOf(document: TokenDocument): Token | null {
  if (viewed?.tokens.get(document.id) !== document) return null;
  const token = objects.get(document) ?? new Token(document);
  objects.set(document, token);
  return token;
}

export function setTargets(user: User, tokenIds: string[]): void {
  const wanted = tokenIds.flatMap((id) => tokens.get(id) ?? []);
  for (const token of user.targets) {
    if (!wanted.includes(token) && user.targets.delete(token)) Hooks.callAll("targetToken", user, token, false);
  }
  for (const token of wanted.filter((one) => !user.targets.has(one))) {
    user.targets.add(token);
    Hooks.callAll("targetToken", user, token, true);
  }
  announce("canvas");
}

const tokens = strict("canvas.tokens", {
  get placeables(): Token[] {
    return viewed?.tokens.contents.flatMap((document) => objectOf(document) ?? []) ?? [];
  },
  get controlled(): Token[] {
    return [...controlled];
  },
  get: (id: string): Token | undefined => tokens.placeables.find((token) => token.id === id),
  releaseAll: (): void => controlled.forEach((token) => token.release()),
});

export const canvas = {
  get ready(): boolean {
    return viewed !== null;
  },
  get scene(): Scene | null {
    return viewed;
  },
  /** Absent without a scene, as when the canvas is turned off. */
  get tokens(): typeof tokens | undefined {
    return viewed ? tokens : undefined;
  },
};

/** Lets go of whatever has been deleted or is no longer in view. */
export function pruneCanvas(): void {
  if (viewed && !all("Scene").has(viewed.id)) viewed = null;
  for (const token of controlled) if (!objectOf(token.document) || !token.isVisible) token.release();
  for (const user of all("User")) {
    const ids = [...user.targets].filter((token) => objectOf(token.document)).map(({ id }) => id);
    setTargets(user, ids);
  }
}

export function viewScene(scene: Scene): void {
  if (scene === viewed) return;
  viewed = scene;
  pruneCanvas();
  Hooks.callAll("canvasReady", canvas);
}
