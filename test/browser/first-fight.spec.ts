import { playFirstFight } from "./support/first-fight.ts";
import { test } from "./support/table.ts";

test("a player equips, saves and shoots a drone; the referee undoes it and bites back", ({ table }) =>
  playFirstFight(table));
