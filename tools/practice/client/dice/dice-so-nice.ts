/** A double of the module Dice So Nice. Its dice land after a second or, if `stuck`, only when a test says so. */
import { strict } from "../../common/strict.ts";
import { track } from "../core/activity.ts";
import { h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { options } from "../core/session.ts";
import { ChatMessage } from "../documents/chat-message.ts";

const FLIGHT = 1000;
const inFlight = new Set<() => void>();

export function landDice(): void {
  for (const land of inFlight) land();
}

function animate(): Promise<true> {
  const shown = document.body.appendChild(h("p", { class: "dice-in-flight" }, "The dice are rolling…"));
  const landed = new Promise<true>((resolve) => {
    const land = (): void => {
      inFlight.delete(land);
      shown.remove();
      resolve(true);
    };
    inFlight.add(land);
    if (options.dice3d === "on") setTimeout(land, FLIGHT);
  });
  return options.dice3d === "on" ? track(landed) : landed;
}

const dice3d = {
  showForRoll: animate,

  /** As the module's does, it never resolves for a message that is not being animated. */
  waitFor3DAnimationByMessageID(id: string): Promise<true> {
    return new Promise((resolve) => Hooks.on("diceSoNiceRollComplete", (done: string) => done === id && resolve(true)));
  },
};

export function startDiceSoNice(): void {
  if (options.dice3d === "off") return;
  Reflect.set(Reflect.get(globalThis, "game") as object, "dice3d", strict("game.dice3d", dice3d));
  Hooks.on("createChatMessage", async (message: ChatMessage) => {
    if (!message.isRoll) return;
    Reflect.set(message, "_dice3danimating", true);
    await animate();
    Reflect.deleteProperty(message, "_dice3danimating");
    Hooks.callAll("diceSoNiceRollComplete", message.id);
  });
}
