/** The system, and beside it the soak's hands and eyes in each tab. It calls what the buttons call. */
import "../../../src/plerion.ts";
import { applyDamage, rollAttack } from "../../../src/actions/combat/attack.ts";
import { requestStep } from "../../../src/actions/combat/settle.ts";
import { requestRecord } from "../../../src/actions/campaign/edits.ts";
import { requestJob } from "../../../src/actions/campaign/jobs.ts";
import { requestBooking, requestLoan, requestRepayment } from "../../../src/actions/campaign/money.ts";
import { requestEvent } from "../../../src/actions/campaign/events.ts";
import { requestStay } from "../../../src/actions/campaign/port.ts";
import { happeningStep } from "../../../src/actions/tables/happenings.ts";
import { offerLoot, requestSplit } from "../../../src/actions/trade/loot.ts";
import { requestCheckout, requestResale } from "../../../src/actions/trade/shop.ts";
import { runPlan } from "../../../src/operations/plans.ts";
import { recordsOf, today } from "../../../src/operations/records.ts";
import { buildSubsector } from "../../../src/actions/galaxy/build.ts";
import { ledgerEntries, ledgerRows } from "../../../src/actions/trade/ledger.ts";
import { storedMarket } from "../../../src/actions/galaxy/markets.ts";
import { requestTrade, requestUndo } from "../../../src/actions/trade/trading.ts";
import { requestUpkeep } from "../../../src/actions/time/upkeep.ts";
import { requestPayment } from "../../../src/actions/trade/credits.ts";
import { requestHandOver } from "../../../src/actions/trade/hand-over.ts";
import { requestPurchase } from "../../../src/actions/trade/purchase.ts";
import { requestJump, requestPlacing } from "../../../src/actions/galaxy/jump.ts";
import { Refusal } from "../../../src/common/refusal.ts";
import { requestUndoing } from "../../../src/actions/campaign/undo.ts";
import { timeline } from "../../../src/platform/clock.ts";
import { submit } from "../../../src/operations/relay.ts";
import { parseSubsector } from "../../../src/formats/subsector.ts";

// Cards are still rendered, but nobody looks, and painting four tabs would take most of the time.
document.documentElement.style.display = "none";

const tokens = () => game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
const [COPY, CORPSE] = ["Copy", "Corpse"];
/** The books know everyone by their first name, whatever mark a rename has added. */
const booked = (name: string) => name.replace(/ ~\d+/, "");
const everyone = () =>
  new Map<string, Actor>([
    ...game.actors.filter(({ name }) => name !== COPY).map((actor) => [booked(actor.name), actor]),
    ...tokens().map((token) => [booked(token.name), token.actor]),
  ]);
const named = (name: string) => everyone().get(name);
const ship = () => game.actors.find(({ name, system }) => system.ours && name !== COPY);
const hitCards = () => game.messages.filter(({ type }) => type === "attack");
const place = () => ({ ship: ship().uuid, subsector: ship().system.location.subsector });

const packed = (item: string) => game.packs.get("plerion.equipment").index.getName(item).uuid;
const windfalls = () =>
  game.messages.filter(({ type, system }) => type === "report" && system.lines.at(-1)?.subject?.includes("Windfall"));
const eventOn = (card) => card.system.lines.at(-1);

function present<T>(found: T | undefined): T {
  if (found === undefined) throw new Refusal("Gone");
  return found;
}

const ACTIONS = {
  pay: ({ id, from, to, credits }) =>
    requestPayment({ id, from: named(from).uuid, to: to.map((name) => named(name).uuid), credits }),
  handOver: ({ id, from, to, item, count }) =>
    requestHandOver({ id, item: present(named(from).items.getName(item)).uuid, to: named(to).uuid, count }),
  buy: ({ id, who, item, bundles }) => requestPurchase({ id, actor: named(who).uuid, source: packed(item), bundles }),
  checkout: ({ id, who, item, bundles }) =>
    requestCheckout({ id, actor: named(who).uuid, basket: [{ source: packed(item), bundles }] }),
  sell: ({ id, who, item }) => requestResale({ id, item: present(named(who).items.getName(item)).uuid, count: 1 }),
  splitLoot: ({ id }) => requestSplit({ id, from: named(CORPSE).uuid }),
  event: ({ id, card }) => requestEvent({ id, event: JSON.parse(eventOn(present(game.messages.get(card))).subject) }),
  stay({ id, at, fuel }) {
    const plain = { lifestyle: null, care: false, repairs: false, credit: false, restock: false, activities: {} };
    return requestStay({ ...plain, at, days: 1, fuel, seed: id });
  },
  trade: ({ id, good, quantity }) =>
    requestTrade({ id, ...place(), world: `${ship().system.location.star}h1`, good, quantity, overload: false }),
  undoTrade: ({ id, row }) => requestUndo({ id, row, overload: false }),
  jump: ({ id, from, to }) => requestJump({ id, ...place(), from, to, wormholes: true, known: true }),
  rest: ({ id, who, from }) => submit("rest", { id, actors: [named(who).uuid], rest: "night", from }),
  upkeep: () => requestUpkeep({ at: game.time.worldTime, endDay: false, rations: false, charges: true, sleep: false }),
  damage: ({ who, roll }) => applyDamage(named(who), roll),
  async attack({ who, target }) {
    await requestStep(await rollAttack(named(who), null, { targets: [named(target)] }), "apply");
  },
  repay: ({ id, from, credits }) => requestRepayment({ id, debt: "mortgage", from: named(from).uuid, credits }),
  borrow: ({ id, credits }) =>
    requestLoan({ id, ship: ship().uuid, creditor: "Bank", faction: "", credits, instalment: 1 }),
  bookEntry: ({ id, credits }) => requestBooking({ id, ship: ship().uuid, credits, note: "Fees" }),
  collect: ({ id, job, how }) => requestJob({ id, job, do: how }),
  undoGift: ({ card }) => requestUndoing({ card }),
  async rename({ who, mark }) {
    if (!named(who).isOwner) throw new Refusal("NotOwner");
    await named(who).update({ name: `${who} ~${mark}` });
  },
  // A copy who was with the crew would take a share of every fee.
  copy: ({ who }) =>
    named(who).clone(
      { name: COPY, ...(named(who).type === "character" && { "system.away": true }) },
      { save: true, addSource: true },
    ),
  step: ({ step, back }) => requestStep(present(hitCards().at(-back)), step),
};

/** "done", "unknown", or the key of the refusal. Any other error is a fault. */
async function act({ kind, ...details }): Promise<string> {
  try {
    await ACTIONS[kind](details);
    return "done";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.key === "NoAnswer" ? "unknown" : error.key;
  }
}

const connection = { lost: false, ...Promise.withResolvers<void>() };

/** Drops the connection as soon as this tab has seen so many more writes, which is in the middle of something. */
function cutAfter(writes: number, names: string[]): void {
  const onWrite = () => {
    if (--writes !== 0) return;
    practice.disconnect();
    connection.lost = true;
    connection.resolve();
  };
  for (const name of names) for (const action of ["create", "update", "delete"]) Hooks.on(`${action}${name}`, onWrite);
}

const vetoes = { waiting: new Set<string>(), made: 0, hooked: new Set<string>() };

/** Refuses the next such write in this tab, as a module's hook may. */
function vetoOnce(hook: string): void {
  vetoes.waiting.add(hook);
  if (vetoes.hooked.has(hook)) return;
  vetoes.hooked.add(hook);
  Hooks.on(hook, () => {
    // One request meets one veto, so that its rollback is not refused as well.
    if (!vetoes.waiting.has(hook)) return true;
    vetoes.waiting.clear();
    vetoes.made += 1;
    return false;
  });
}

/** How many writes were refused since this was last asked. */
function endVetoes(): number {
  const { made } = vetoes;
  vetoes.waiting.clear();
  vetoes.made = 0;
  return made;
}

/** Asks once or twice at the same moment. What has no answer when the connection goes stays unknown. */
async function press(action: object, times: number) {
  const answers = Array.from({ length: times }, () => "unknown");
  const all = answers.map(async (_, index) => (answers[index] = await act(action)));
  await Promise.race([Promise.all(all), connection.promise]);
  return { answers, lost: connection.lost };
}

/** Every number that the soak accounts for. What the cards and the ledger say was moved is counted back in. */
function accounts(): Record<string, number> {
  const totals: Record<string, number> = {
    clock: game.time.worldTime,
    "days paid": timeline().settledDays,
  };
  const add = (key: string, amount: number) => (totals[key] = (totals[key] ?? 0) + amount);
  const names = new Map<string, string>([...everyone()].map(([name, { uuid }]) => [uuid, name]));
  for (const [name, { system, items }] of everyone()) {
    add(`credits of ${name}`, system.credits);
    add(`HP of ${name}`, system.hp.value);
    add(`STR of ${name}`, system.abilities.str?.value ?? 0);
    for (const item of items.filter(({ type }) => type !== "scar"))
      add(`${item.name} of ${name}`, item.system.quantity);
  }
  for (const { actor, receipt } of hitCards().flatMap(({ system }) => system.targets)) {
    if (!receipt || receipt.undone) continue;
    add(`HP of ${names.get(actor)}`, receipt.hpBefore - receipt.hpAfter);
    add(`STR of ${names.get(actor)}`, receipt.strBefore - receipt.strAfter);
  }
  const { system } = ship();
  const name = booked(ship().name);
  add(`ship at ${system.location.star}`, 1);
  add(`Fuel of ${name}`, system.fuel);
  for (const { owed } of recordsOf("debts")) add("owed", owed);
  for (const { id, paid } of recordsOf("jobs")) add(`${paid ? "paid" : "unpaid"} ${id}`, 1);
  for (const card of windfalls()) add(`${eventOn(card).offer ? "open" : "used"} event ${card.id}`, 1);
  for (const { line, credits } of ledgerEntries().filter(({ undone }) => !undone)) {
    // Fuel's price follows the market, and how many loans there are follows the play.
    const loan = line.key === "Debt.Instalment" && line.words.creditor === "Bank";
    if (loan || line.key === "Ship.Barrels") add(`credits of ${name}`, -credits);
    if (loan) add("owed", -credits);
  }
  const goods = { ores: "Ores", fuel: "Fuel" };
  for (const world of ["s1h1", "s2h1", "s3h1"]) {
    const { stock, rolled } = storedMarket(system.location.subsector, world);
    for (const good of Object.keys(goods)) add(`stock of ${good} on ${world} since ${rolled}`, stock[good] ?? 0);
  }
  for (const { id, undone, good, quantity, credits, world, rolled } of ledgerRows()) {
    add(`trade ${id}`, 1);
    add(`undone ${id}`, Number(undone));
    if (undone) continue;
    add(`credits of ${name}`, -credits);
    add(`${goods[good]} of ${name}`, -quantity);
    const stock = `stock of ${good} on ${world} since ${rolled}`;
    if (stock in totals) add(stock, quantity);
  }
  return totals;
}

/** Work that was begun and not finished. */
function looseEnds(): string[] {
  const plans = game.users.filter((user) => user.getFlag("plerion", "plan")).map(({ name }) => `a plan of ${name}`);
  const cards = hitCards().flatMap(({ id: card, system }) =>
    system.targets.flatMap(({ id, actor, receipt }) => {
      const own = fromUuidSync(actor).system.receipts.find((each) => each.id === id);
      return own && own.revision !== receipt?.revision ? `card ${card} is behind its victim` : [];
    }),
  );
  const rows = [...ledgerRows(), ...ledgerEntries()].filter((row) => row.ship === ship().uuid && !row.undone);
  const gap = rows.reduce((left, { credits }) => left - credits, ship().system.credits);
  return [...plans, ...cards, ...(gap === 0 ? [] : [`the ledger is ${gap} short of the purse`])];
}

/** What this tab makes of the world, derived numbers included. */
function view() {
  const actors = [...everyone()].map(([name, actor]) => [
    name,
    actor.toObject(),
    actor.system.effective,
    [...actor.statuses],
  ]);
  return JSON.stringify([actors, game.messages.map(({ id, system }) => [id, system.toObject()]), accounts()]);
}

/** What a referee would do by hand now and then, so that play can go on. */
async function tidy(hurt: Record<string, [hp: number, str: number]>, clearChat: boolean) {
  const writes = [ship().update({ system: { fuel: 30, state: { effects: [], timers: [] } } })];
  writes.push(Actor.deleteDocuments(game.actors.filter(({ name }) => name === COPY).map(({ id }) => id)));
  if (clearChat) await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  for (const [name, [hp, str]] of Object.entries(hurt)) {
    const actor = named(name);
    if (!clearChat && actor.system.hp.value <= hp) continue;
    writes.push(actor.update({ "system.hp.value": hp, "system.abilities.str.value": str }));
    writes.push(
      actor.deleteEmbeddedDocuments(
        "ActiveEffect",
        actor.effects.map(({ id }) => id),
      ),
    );
  }
  await Promise.all([...writes, named(CORPSE).update({ "system.credits": 200 })]);
  if (clearChat) await offerLoot(named(CORPSE));
  const windfall = { name: "Windfall", text: "", outcome: { kind: "credits", amount: 400 } };
  if (!windfalls().some((card) => eventOn(card).offer))
    await runPlan([[await happeningStep({ key: "Report.Named", words: { name: windfall.name } }, windfall)]]);
  for (let waiting = recordsOf("jobs", ({ paid }) => !paid).length; waiting < 2; waiting++) {
    const set = { title: "Errand", state: "done", fee: 600 };
    await requestRecord({ kind: "jobs", id: foundry.utils.randomID(), set, fresh: true });
  }
}

/** Everyone gets a full purse and something to hand over. The assistant has few slots, and Player 1 owns him too. */
async function setUp({ subsector, holders, victims, assistant }) {
  const id = foundry.utils.randomID();
  await game.scenes.contents[0].update({ active: false });
  await buildSubsector(id, parseSubsector(subsector));
  for (const star of ["s2", "s3", "s1"]) await requestPlacing({ ship: ship().uuid, subsector: id, star });
  const equipment = await game.packs.get("plerion.equipment").getDocuments();
  const goods = Object.entries({ "stun-grenade": { quantity: 3 }, arrows: { slots: 0 } }).map(([key, system]) =>
    foundry.utils.mergeObject(equipment.find((item) => item.system.key === key).toObject(), { folder: null, system }),
  );
  await named(assistant).update({ ownership: { [game.users.getName("Player 1").id]: 3 } });
  await Actor.create({ name: CORPSE, type: "creature", effects: [{ name: "Dead", statuses: ["dead"] }] });
  await requestRecord({ kind: "crew", id: "crew", set: { values: { period: 1 } } });
  const daily = { creditor: "Yard", owed: 9_000_000, instalment: 100, due: today() + 1 };
  await requestRecord({ kind: "debts", id: "yard", set: daily, fresh: true });
  await requestRecord({ kind: "debts", id: "mortgage", set: { creditor: "Bank", owed: 9_000_000 }, fresh: true });
  for (const name of victims) await named(name).update({ "system.hp.max": 999, "system.abilities.str.max": 999 });
  for (const name of holders) {
    const slots = named(name).type === "character" && { slots: name === assistant ? 12 : 40 };
    await named(name).update({ system: { credits: 1_000_000, ...slots } });
    await named(name).createEmbeddedDocuments("Item", goods);
  }
}

const soak = {
  press,
  cutAfter,
  vetoOnce,
  endVetoes,
  accounts,
  looseEnds,
  view,
  tidy,
  setUp,
};
Object.assign(globalThis, { soak });
