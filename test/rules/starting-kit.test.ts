import { describe, expect, it } from "vitest";
import { startingBasics } from "../../src/rules/characters/starting-kit.ts";
import { inventoryItem } from "../../src/rules/inventory/item.ts";

describe("the starting kit", () => {
  const item = (key, fields = {}) => inventoryItem({ id: key, key, name: key, type: "gear", slots: 1, ...fields });
  const equipment = ["rations", "personal-comms", "arrows", "rope"].map((key) => item(key));
  const bow = item("bow", { type: "weapon", form: "bow" });
  it.each([
    ["gives rations and a communicator", [], {}, ["rations", "personal-comms"]],
    ["gives an NPC nothing", [], { kind: "npc" }, []],
    ["does not double an archetype's own", [item("personal-comms")], { archetype: true }, ["rations"]],
    ["gives a bow its arrows", [bow], {}, ["rations", "personal-comms", "arrows"]],
    [
      "gives no arrows that would fill the tenth slot",
      [bow, item("load", { slots: 6 })],
      {},
      ["rations", "personal-comms"],
    ],
  ])("%s", (_, own, spacer, keys) => {
    expect(
      startingBasics(own, equipment, { kind: "character", archetype: false, ...spacer }).map(({ key }) => key),
    ).toEqual(keys);
  });
});
