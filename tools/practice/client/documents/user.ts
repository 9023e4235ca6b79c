/** Users, and the queries they put to each other's clients. */
import type { ModelContext } from "../../common/data-model.ts";
import { type Asker, PERMISSIONS, ROLES } from "../../common/permissions.ts";
import type { Notice } from "../../common/protocol.ts";
import { fail } from "../../common/strict.ts";
import type { Token } from "../core/canvas.ts";
import { CONFIG } from "../core/config.ts";
import { request, send } from "../core/connection.ts";
import { session } from "../core/session.ts";
import { all, collections } from "../core/world.ts";
import type { Actor } from "./actor.ts";
import { WorldCollection } from "./collections.ts";
import { Document } from "./document.ts";
import * as f from "./fields.ts";

const BRIEF_QUERY = 5000;

export const activeUserIds = new Set<string>();

export class User extends Document {
  declare role: number;
  declare color: string;
  declare hotbar: Record<string, string>;
  declare readonly targets: Set<Token>;

  static override documentName = "User";

  static override defineSchema(): f.Schema {
    const looks = { color: f.text(), avatar: f.image(), pronouns: f.text() };
    return {
      ...f.basics(),
      ...looks,
      name: f.name(),
      role: f.number(1),
      character: new f.ForeignField(),
      hotbar: f.object(),
    };
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    Object.defineProperty(this, "targets", { value: new Set() });
  }

  /** The table's own: this user as the shared permission rules see them. */
  get asker(): Asker {
    return { id: this.id, role: this.role, find: (type, id) => collections.get(type)?.get(id)?._source };
  }

  get active(): boolean {
    return activeUserIds.has(this.id);
  }

  get character(): Actor | null {
    return all("Actor").get(this._source.character) ?? null;
  }

  get isGM(): boolean {
    return this.role >= ROLES.ASSISTANT;
  }

  get isSelf(): boolean {
    return this.id === session.userId;
  }

  get isActiveGM(): boolean {
    return (all("User") as Users).activeGM === this;
  }

  hasRole(role: string | number): boolean {
    return this.role >= (typeof role === "number" ? role : ROLES[role as keyof typeof ROLES]);
  }

  can(action: string): boolean {
    return action in ROLES ? this.hasRole(action) : this.hasPermission(action);
  }

  hasPermission(permission: string): boolean {
    return this.role >= (PERMISSIONS[permission] ?? fail(`"${permission}" is not a known user permission.`));
  }

  async assignHotbarMacro(
    macro: Document | null,
    slot: unknown,
    { fromSlot }: { fromSlot?: number } = {},
  ): Promise<unknown> {
    const hotbar = { ...this.hotbar };
    let place = Number(slot ?? 0);
    if (!place) while (hotbar[++place]);
    if (!(place >= 1 && place <= 50)) throw new Error("Invalid Hotbar slot requested");
    if (fromSlot) delete hotbar[fromSlot];
    if (macro) hotbar[place] = macro.id;
    else delete hotbar[place];
    return this.update({ hotbar }, { recursive: false });
  }

  /** Only a query with a short time-out counts as pending work, because any other may wait for a person. */
  async query(name: string, data: unknown, { timeout }: { timeout?: number } = {}): Promise<unknown> {
    if (!CONFIG.queries[name]) fail(`User query "${name}" is not registered.`);
    if (!name.includes(".")) fail(`User query "${name}" needs its package's id as a prefix.`);
    const brief = timeout !== undefined && timeout <= BRIEF_QUERY;
    return (brief ? request : send)({ kind: "query", userId: this.id, name, data, timeout });
  }
}

export class Users extends WorldCollection<User> {
  get activeGM(): User | null {
    return (
      this.filter((user) => user.active && user.isGM).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ??
      null
    );
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get current(): User | undefined {
    return this.get(session.userId);
  }
}

export async function answerQuery({ queryId, name, data, timeout }: Notice & { kind: "query" }): Promise<void> {
  try {
    const handler = CONFIG.queries[name];
    if (!handler) throw new Error(`User query "${name}" is not registered.`);
    await request({ kind: "answer", queryId, result: await handler(data, { timeout }) });
  } catch (error) {
    await request({ kind: "answer", queryId, error: error instanceof Error ? error.message : String(error) });
  }
}
