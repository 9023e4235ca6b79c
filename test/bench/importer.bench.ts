import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { parseStatBlocks } from "../../src/formats/stat-blocks/parse.ts";
import { expect, test } from "../browser/support/table.ts";
import { figure, median } from "./measure.ts";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

const block = (index: number) =>
  `## Dust Hound ${index}\n${1 + (index % 9)} HP, 1 Armor, 12 STR, 14 DEX, bite (d8, poison) or claws\n(d6+d6)\n- Hunts in packs.\n`;

function measure(count: number) {
  const text = Array.from({ length: count }, (_, index) => block(index)).join("\n");
  const times = Array.from({ length: 21 }, () => {
    const started = performance.now();
    parseStatBlocks(text);
    return performance.now() - started;
  });
  collect();
  const before = getHeapStatistics().used_heap_size;
  // Twenty at once, to stand out from the heap's own noise.
  const kept = Array.from({ length: 20 }, () => parseStatBlocks(text));
  collect();
  const kilobytes = (getHeapStatistics().used_heap_size - before) / kept.length / 1000;
  expect(kept[0]?.blocks).toHaveLength(count);
  return { time: median(times), kilobytes };
}

test("many stat blocks", () => {
  measure(1000);
  const [usual, large] = [measure(100), measure(1000)];
  const from = (key: keyof typeof usual) => `${Math.round(usual[key])} to ${Math.round(large[key])}`;
  figure("Ten times the stat blocks: reading them", large.time / usual.time, 12, "×", `${from("time")} ms`);
  figure("Ten times the stat blocks: memory", large.kilobytes / usual.kilobytes, 12, "×", `${from("kilobytes")} kB`);
});
