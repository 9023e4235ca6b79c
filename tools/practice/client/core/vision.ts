/** Who sees what on a scene with token vision. Walls and lights are only drawn, so range and global light alone count. */
import { getProperty } from "../../common/utils.ts";
import { Scene } from "../documents/scene.ts";
import { TokenDocument } from "../documents/token.ts";
import { CONFIG } from "./config.ts";
import { systemPackage } from "./session.ts";
import { me } from "./world.ts";

function sees({ sight, actor }: TokenDocument): boolean {
  return sight.enabled && !actor?.statuses.has(CONFIG.specialStatusEffects.BLIND);
}

function eyesOn(scene: Scene): TokenDocument[] {
  return scene.tokens.filter((token) => sees(token) && !token.hidden && token.testUserPermission(me(), "OBSERVER"));
}

/** Whether this user has no token to see the scene through. */
export function isBlackedOut(scene: Scene): boolean {
  return scene.tokenVision && !me().isGM && eyesOn(scene).length === 0;
}

/** The distance across one square. */
export function squareOf({ grid }: Scene): number {
  return Number(grid.distance ?? getProperty(systemPackage().manifest, "grid.distance") ?? 1);
}

export function isInSight(token: TokenDocument): boolean {
  const scene = token.parent as Scene;
  if (!scene.tokenVision || me().isGM) return true;
  const lit = getProperty(scene._source, "environment.globalLight.enabled") === true;
  const square = squareOf(scene);
  return eyesOn(scene).some(({ x, y, sight }) => {
    const distance = (Math.hypot(token.x - x, token.y - y) / scene.grid.size) * square;
    return lit || distance <= (sight.range ?? Infinity);
  });
}
