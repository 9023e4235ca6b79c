/** The longest waits and the largest things that the limits allow. */
import { expect, test } from "../browser/support/table.ts";
import { cruiser, DAY } from "../rules/ship-support.ts";
import { implant, pass, spacer, worldOf } from "../rules/days-support.ts";
import { figure, median } from "./measure.ts";

function timed(work: () => unknown) {
  return median(
    Array.from({ length: 11 }, () => {
      const started = performance.now();
      work();
      return performance.now() - started;
    }),
  );
}

test("ten years", () => {
  const crew = Array.from({ length: 6 }, (_, index) =>
    spacer({ id: `p${index}`, implants: [implant(-index * DAY)], assistant: index === 5, wage: 2, employer: "p0" }),
  );
  // The purses run dry half-way, so both the paid days and the hungry ones are played.
  const world = worldOf(crew, { ships: [cruiser()], credits: 73_000 });
  expect(pass(world, 3650).person.fatigue).toBeGreaterThan(0);
  figure(
    "Previewing ten years for a crew of six",
    timed(() => pass(world, 3650)),
    100,
    " ms",
  );
});

test("a creature with many items", async ({ table }) => {
  const gm = await table.join("gm");
  const redraw = async (count: number) =>
    median(
      await gm.run(async (length) => {
        const items = Array.from({ length }, (_, index) => ({
          name: `Thing ${index}`,
          type: ["weapon", "gear", "armor"][index % 3],
        }));
        const actor = await Actor.create({ name: "Hoarder", type: "creature", items });
        await actor.sheet.render({ force: true });
        const taken = [];
        for (let run = 0; run < 30; run++) {
          await new Promise(requestAnimationFrame);
          actor.updateSource({ "system.hp.value": 1 + (run % 2) });
          const started = performance.now();
          actor.prepareData();
          await actor.sheet.render();
          actor.sheet.element.getBoundingClientRect();
          taken.push(performance.now() - started);
        }
        await actor.sheet.close();
        return taken.slice(10);
      }, count),
    );
  const [usual, large] = [await redraw(50), await redraw(500)];
  const detail = `${Math.round(usual)} to ${Math.round(large)} ms`;
  figure("Ten times a creature's items: redrawing its sheet", large / usual, 12, "×", detail);
});
