/** A modest combat: initiative, turns and rounds, with the turn events on the active referee only. */
import { type Data, getProperty } from "../../common/utils.ts";
import { canvas } from "../core/canvas.ts";
import { CONFIG, configOf } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { systemPackage } from "../core/session.ts";
import { time } from "../core/settings.ts";
import { all, me } from "../core/world.ts";
import { Roll } from "../dice/roll.ts";
import type { Actor } from "./actor.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { Document } from "./document.ts";
import * as f from "./fields.ts";
import type { TokenDocument } from "./token.ts";

export class Combatant extends Document {
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override documentName = "Combatant";

  static override defineSchema(): f.Schema {
    const links = { actorId: f.id(), tokenId: f.id(), sceneId: f.id(), group: f.id() };
    const state = { initiative: f.number(null), hidden: f.flag(), defeated: f.flag() };
    return { ...f.basics(), ...f.typed("Combatant", "base"), ...links, ...state, name: f.text(), img: f.image() };
  }

  override prepareDerivedData(): void {
    this.name ||= (this.token ?? this.actor)?.name ?? "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? null;
  }

  get combat(): Document | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return all("Scene").get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (all("Actor").get(this.actorId) ?? null);
  }

  get isNPC(): boolean {
    return !this.actor?.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  _getInitiativeFormula(): string {
    return String(getProperty(configOf("Combat"), "initiative.formula") ?? systemPackage().manifest.initiative);
  }

  getInitiativeRoll(formula?: string): Roll {
    return new Roll(formula ?? this._getInitiativeFormula(), this.actor?.getRollData() as Data | undefined);
  }
}

interface Moment {
  round: number;
  turn: number | null;
  combatantId: string | null;
}

const lastMoment = new WeakMap<Combat, Moment>();

export class Combat extends Document {
  declare combatants: EmbeddedCollection<Combatant>;
  declare turns: Combatant[];
  declare active: boolean;
  declare round: number;
  declare turn: number | null;

  static override documentName = "Combat";

  static override defineSchema(): f.Schema {
    const state = { active: f.flag(), round: f.number(0, { min: 0 }), turn: f.number(null), sort: f.number(0) };
    const combatants = new f.EmbeddedField("Combatant");
    return { ...f.basics(), ...f.typed("Combat", "base"), ...state, scene: new f.ForeignField(), combatants };
  }

  override prepareDerivedData(): void {
    // Foundry passes the comparison unbound.
    this.turns = this.combatants.contents.sort((a, b) => this._sortCombatants.call(undefined, a, b));
    if (!lastMoment.has(this)) lastMoment.set(this, this.current);
  }

  _sortCombatants(this: unknown, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  get scene(): Document | null {
    return all("Scene").get(this._source.scene) ?? null;
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get current(): Moment {
    return { round: this.round, turn: this.turn, combatantId: this.combatant?.id ?? null };
  }

  getCombatantsByToken(token: string | TokenDocument): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: string | Actor): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string } = {}): Promise<this> {
    const updates: Data[] = [];
    for (const combatant of this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id))) {
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      await roll.toMessage({ speaker: { alias: combatant.name }, flavor: "Initiative" });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  rollAll(options?: object): Promise<this> {
    return this.rollInitiative(
      this.combatants.filter((one) => one.isOwner && one.initiative === null).map(({ id }) => id),
      options,
    );
  }

  rollNPC(options?: object): Promise<this> {
    return this.rollInitiative(
      this.combatants.filter((one) => one.isNPC && one.initiative === null).map(({ id }) => id),
      options,
    );
  }

  setInitiative(id: string, initiative: number | null): Promise<unknown> {
    return this.updateEmbeddedDocuments("Combatant", [{ _id: id, initiative }]);
  }

  getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    const turns = (toRound - fromRound) * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return (toRound - fromRound) * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }

  startCombat(): Promise<this> {
    return advance(this, "combatStart", { round: 1, turn: 0 });
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return turn < this.turns.length ? advance(this, "combatTurn", { round: this.round, turn }) : this.nextRound();
  }

  nextRound(): Promise<this> {
    return advance(this, "combatRound", { round: this.round + 1, turn: 0 });
  }

  previousTurn(): Promise<this> {
    return this.turn
      ? advance(this, "combatTurn", { round: this.round, turn: this.turn - 1 }, -1)
      : this.previousRound();
  }

  /** It goes to the last turn of the round before, and from round 1 back to round 0. */
  async previousRound(): Promise<this> {
    const round = this.round - 1;
    const turn = round > 0 ? Math.max(0, this.turns.length - 1) : null;
    return this.started ? advance(this, "combatRound", { round, turn }, -1) : this;
  }

  endCombat(): Promise<unknown> {
    return this.delete();
  }

  async _onEndTurn(_combatant: Combatant, _context: object): Promise<void> {}

  async _onEndRound(_context: object): Promise<void> {}

  async _onStartRound(_context: object): Promise<void> {}

  async _onStartTurn(_combatant: Combatant, _context: object): Promise<void> {}

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    const prior = lastMoment.get(this) ?? this.current;
    lastMoment.set(this, this.current);
    if (!("round" in changed) && !("turn" in changed)) return;
    if (me().isActiveGM && options.turnEvents !== false) void runTurnEvents(this, prior);
    Hooks.callAll("combatTurnChange", this, prior, this.current);
  }
}

async function advance<T extends Combat>(combat: T, hook: string, changes: Data, direction = 1): Promise<T> {
  const { round, turn } = changes as { round: number; turn: number };
  const delta = combat.started ? combat.getTimeDelta(combat.round, combat.turn, round, turn) : 0;
  const options = { direction, worldTime: { delta } };
  Hooks.callAll(hook, combat, changes, options);
  await combat.update(changes, options);
  if (options.worldTime.delta) await time.advance(options.worldTime.delta);
  return combat;
}

async function runTurnEvents(combat: Combat, prior: Moment): Promise<void> {
  const { round, turn, combatant } = combat;
  const previous = combat.combatants.get(prior.combatantId);
  if (previous) await combat._onEndTurn(previous, { round: prior.round, turn: prior.turn, skipped: false });
  if (round > prior.round) {
    if (prior.round) await combat._onEndRound({ round: prior.round, skipped: false });
    await combat._onStartRound({ round, skipped: false });
  }
  if (combatant) await combat._onStartTurn(combatant, { round, turn, skipped: false });
}

export function currentCombat(): Combat | null {
  const here = all("Combat").filter(({ scene }) => !scene || scene === canvas.scene);
  return here.find(({ active }) => active) ?? here[0] ?? null;
}
