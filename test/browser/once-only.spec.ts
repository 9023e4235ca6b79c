/** Every operation is sent twice with the same id, and is vetoed and cut at each of its writes in turn. */
import { startTable } from "../../tools/practice/server/table.ts";
import { CASES, requestOf, world } from "./support/operations.ts";
import { usingWorld } from "./support/saved-world.ts";
import type { Seat } from "./support/seat.ts";
import { SHIP } from "./support/ships.ts";
import { expect, Table, test } from "./support/table.ts";
import { relay } from "./support/world.ts";

type Hazard = { veto: number } | { allow: number } | null;

/** These keep what they have written, and finish the rest when they are sent again. They have no plan. */
const RESUMING = ["settle", "subsector"];

/** In the referee's tab: arms a hazard for one request, until that is answered. */
function install() {
  document.body.style.display = "none";
  CONFIG.Dice.randomUniform = () => 0.5;
  const state = (globalThis.hazard = { armed: null, met: "", count: 0, landed: new Set() });
  const isRelay = (changes) => ["answered", "request"].some((key) => key in (changes?.flags?.plerion ?? {}));
  const types = "Actor Item ActiveEffect ChatMessage JournalEntry JournalEntryPage Drawing Note Token Setting User";
  for (const hook of types
    .split(" ")
    .flatMap((type) => ["Create", "Update", "Delete"].map((verb) => `pre${verb}${type}`)))
    Hooks.on(hook, (document, changes) => {
      const clearing = changes?.flags?.plerion?.plan === "";
      // The clock is never turned back, so it moves last, and that write is not tried here.
      if (
        !state.armed?.veto ||
        isRelay(changes) ||
        clearing ||
        document._source.key === "core.time" ||
        ++state.count < state.armed.veto
      )
        return true;
      // Like a module's hook, it goes on refusing that kind of write, the rollback's too.
      state.met ||= `${hook} ${document._source.key ?? ""}`;
      return !state.met.startsWith(`${hook} `) || (hook.endsWith("Setting") && state.count > state.armed.veto);
    });
  const send = Reflect.get(WebSocket.prototype, "send");
  WebSocket.prototype.send = function (text) {
    const { kind, id, write } = JSON.parse(text);
    if (kind === "answer") state.armed = null;
    if (kind === "write" && state.armed?.allow >= 0 && !isRelay(write.entries[0])) {
      const frame = JSON.stringify([write.type, write.entries]);
      if (state.met || (!state.landed.has(frame) && ++state.count > state.armed.allow)) {
        state.met = "cut";
        return queueMicrotask(() =>
          this.dispatchEvent(
            new MessageEvent("message", { data: JSON.stringify({ kind: "reply", id, error: "cut" }) }),
          ),
        );
      }
      state.landed.add(frame);
    }
    return send.call(this, text);
  };
}

const ID = /(?<=[".])[a-zA-Z0-9]{16}(?=[". \\-])/g;
const SAVED_IDS = new Set(JSON.stringify(world).match(ID));

/** All that the world holds, less what differs from run to run: random ids, times of day and the marks of plans. */
async function digest(gm: Seat): Promise<object> {
  // It leaves the tab as text, which is many times quicker than Playwright's copying of an object.
  const stored = await gm.run(() => {
    const names = ["actors", "scenes", "journal", "messages"];
    const data = {
      ...Object.fromEntries(names.map((name) => [name, game[name].map((each) => each.toObject())])),
      characters: game.users.map(({ character }) => character?.name),
      days: [game.time.worldTime, game.settings.get("plerion", "upkeepDay")],
    };
    const plain = (key, value) => {
      if (["_stats", "done", "timestamp", "delta"].includes(key)) return undefined;
      if (key === "plan" && value) return JSON.parse(value);
      if (["items", "effects"].includes(key) && Array.isArray(value))
        return value.toSorted((a, b) => a.name.localeCompare(b.name));
      return value;
    };
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
    return JSON.stringify({ ...data, tokens: tokens.map(({ actor }) => actor?.toObject()) }, plain);
  });
  return JSON.parse(stored.replace(ID, (id) => (SAVED_IDS.has(id) || id.startsWith("request") ? id : "id")));
}

type Send = (
  hazard: Hazard,
  other?: [name: string, request: object],
) => Promise<{ refused: string | null; met: string }>;
type Play = (name: string, send: Send, state: () => Promise<object>) => Promise<unknown>;

/** Plays every row in a fresh copy of the world, and gives the world's state after each. */
async function playRows(context, generation: number, play: Play): Promise<Record<string, object>> {
  const states = {};
  await usingWorld(world, async (folder) => {
    const server = await startTable({ system: "dist/plerion", world: folder, modules: [] });
    const table = new Table(context, server.url, generation);
    const [gm, player, second] = [await table.join("gm"), await table.join("player1"), await table.join("gm2")];
    await table.settle();
    await gm.run(install);
    for (const seat of [player, second]) await seat.run(() => void (document.body.style.display = "none"));
    const state = () => table.settle().then(() => digest(gm));
    for (const [name, { by, planless }] of Object.entries(CASES)) {
      const send: Send = async (armed, asked = [name, requestOf(name)]) => {
        await table.settle();
        await gm.run((given) => void Object.assign(hazard, { armed: given, met: "", count: 0 }), armed);
        const refused = await relay(by === "player" ? player : second, ...asked).catch(() => "lost");
        return { refused, met: await gm.run(() => hazard.met) };
      };
      await (planless ? plainly : play)(name, send, state);
      states[name] = await state();
      await send(null);
      expect(await state(), `${name} sent again`).toEqual(states[name]);
    }
    expect(table.problems.filter((problem) => !problem.includes("cut"))).toEqual([]);
    for (const seat of table.seats) await seat.leave();
    await server.close();
  });
  return states;
}

const plainly: Play = async (name, send, state) => {
  const before = await state();
  expect((await send(null)).refused, name).toBeNull();
  expect(await state(), name).not.toEqual(before);
};

function expectAlike(states: Record<string, object>, wanted: Record<string, object>): void {
  for (const name of Object.keys(CASES)) expect(states[name], name).toEqual(wanted[name]);
}

/** It changes nothing, says so, and can be sent again. */
const vetoed: Play = async (name, send, state) => {
  const before = await state();
  for (let veto = 1; ; veto++) {
    const { refused, met } = await send({ veto });
    if (!met) return expect([veto > 1, refused], name).toEqual([true, null]);
    expect(refused, `${name}, ${met}`).toBe("NotSaved");
    if (name === "placeShip" && veto > 3) {
      // After the plan, the ship and the markets comes the reveal, which is never taken back. So the arrival stands.
      const { subsector: id, star } = requestOf(name);
      expect((await state()).actors.find((each) => each.name === SHIP).system.location.star).toBe(star);
      return send(null, ["subsector", { id, seed: "a", edit: { do: "reveal", stars: [star], revealed: true } }]);
    }
    if (!RESUMING.includes(name)) expect(await state(), `${name}, ${met}`).toEqual(before);
  }
};

const cut: Play = async (name, send) => {
  expect(await send({ allow: 0 }), name).toMatchObject({ met: "cut" });
  for (let tries = 0; (await send({ allow: 1 })).met; tries++) expect(tries, name).toBeLessThan(30);
};

test("an operation that is sent again with the same id changes nothing more", async ({ context, generation }) => {
  test.slow();
  expect(Object.keys(await playRows(context, generation, plainly))).toEqual(Object.keys(CASES));
});

// These take minutes each. In CI, the plan runner's own tests and the soak veto and cut writes.
for (const [what, play] of Object.entries({ vetoed, cut }))
  test(`an operation that is ${what} at each of its writes ends as it would have @full`, async ({
    context,
    generation,
  }) => {
    test.setTimeout(480_000);
    const wanted = await playRows(context, generation, plainly);
    expectAlike(await playRows(context, generation, play), wanted);
  });
