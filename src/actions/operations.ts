import { registerCatchUp, registerOperation } from "../platform/relay.ts";
import { pingOperation } from "../platform/self-check.ts";
import { catchUp } from "./taking-over.ts";

/** Everything that one client can ask the active referee's to do. */
export function registerOperations(): void {
  registerCatchUp(catchUp);
  registerOperation("ping", async () => pingOperation);
  registerOperation("editAttack", async () => (await import("./attack/edit.ts")).editOperation);
  registerOperation("settle", async () => (await import("./attack/settle.ts")).settleOperation);
  registerOperation("straySave", async () => (await import("./attack/stray-saves.ts")).straySaveOperation);
  registerOperation("answerSave", async () => (await import("./group-saves.ts")).answerOperation);
  registerOperation("createSpacer", async () => (await import("./spacers.ts")).createOperation);
  registerOperation("subsector", async () => (await import("./galaxy/edit.ts")).subsectorOperation);
  registerOperation("scar", async () => (await import("./scars.ts")).scarOperation);
  registerOperation("implant", async () => (await import("./implants.ts")).implantOperation);
  registerOperation("artifact", async () => (await import("./artifacts.ts")).artifactOperation);
  registerOperation("undoArtifact", async () => (await import("./artifacts.ts")).undoArtifactOperation);
  registerOperation("rest", async () => (await import("./time/rest.ts")).restOperation);
  registerOperation("stabilise", async () => (await import("./time/stabilise.ts")).stabiliseOperation);
  registerOperation("eat", async () => (await import("./time/meals.ts")).eatOperation);
  registerOperation("upkeep", async () => (await import("./time/upkeep.ts")).upkeepOperation);
  registerOperation("handOver", async () => (await import("./trade/hand-over.ts")).handOverOperation);
  registerOperation("buy", async () => (await import("./trade/purchase.ts")).buyOperation);
  registerOperation("pay", async () => (await import("./trade/credits.ts")).payOperation);
  registerOperation("shipOrder", async () => (await import("./ships/orders.ts")).orderOperation);
  registerOperation("berth", async () => (await import("./ships/seats.ts")).berthOperation);
  registerOperation("refuel", async () => (await import("./ships/jobs.ts")).refuelOperation);
  registerOperation("shipJob", async () => (await import("./ships/jobs.ts")).jobOperation);
  registerOperation("jump", async () => (await import("./travel/jump.ts")).jumpOperation);
  registerOperation("placeShip", async () => (await import("./travel/jump.ts")).placeOperation);
  registerOperation("trade", async () => (await import("./market/trading.ts")).tradeOperation);
  registerOperation("undoTrade", async () => (await import("./market/trading.ts")).undoTradeOperation);
  registerOperation("stock", async () => (await import("./market/trading.ts")).stockOperation);
  registerOperation("buildShip", async () => (await import("./ships/building.ts")).buildOperation);
}
