import * as v from "valibot";
import { vehicleOf } from "../../data/actors/models.ts";
import { defineStep, type PlanStep, trusted, UNDOING, type WithId } from "../../operations/steps.ts";
import type { Star } from "../../rules/galaxy/model.ts";
import { sceneOf } from "./documents.ts";
import { scaled } from "./drawings.ts";

/** A ship's token on its subsector's scene. */
const tokenStep = defineStep(
  "chartToken",
  v.object({ scene: v.string(), data: trusted<WithId<TokenDocument.CreateData>>() }),
  {
    touches: ({ data }) => [data._id],
    async write({ scene: id, data }) {
      const scene = game.scenes.get(id);
      if (scene && !scene.tokens.has(data._id)) await scene.createEmbeddedDocuments("Token", [data], { keepId: true });
    },
    async undo({ scene: id, data }) {
      await game.scenes.get(id)?.tokens.get(data._id)?.delete(UNDOING);
    },
  },
);

/** Moves it to a star. The crew's own ship gets one if it has none. */
export async function tokenSteps(ship: Actor.Implementation, subsector: string, star: Star): Promise<PlanStep[]> {
  const scene = sceneOf(subsector);
  if (!scene?.id) return [];
  const token = scene.tokens.find(({ actor }) => actor === ship);
  const half = (squares: number): number => Math.round((squares * scene.grid.size) / 2);
  const at = { x: scaled(star.x) - half(token?.width ?? 1), y: scaled(star.y) - half(token?.height ?? 1) };
  if (token) return [{ do: "update", uuid: token.uuid, set: at }];
  if (ship.isToken || !vehicleOf(ship)?.ours) return [];
  const made = await ship.getTokenDocument({ ...at, width: 1, height: 1, actorLink: true });
  return [tokenStep({ scene: scene.id, data: { ...made.toObject(), _id: foundry.utils.randomID() } })];
}
