/** A hit card that is never posted and does nothing, for its tour to point at. */
import { NO_ATTACK } from "../../actions/combat/attack.ts";
import { withTargets } from "../../actions/combat/edit-attack.ts";
import { withDice } from "../../actions/combat/hit-card.ts";
import { plainStrike } from "../../actions/combat/strikes.ts";
import { draw } from "../../chat/draw.ts";
import type { Clicks } from "../../common/clicks.ts";
import { t } from "../../common/language.ts";
import type { View } from "../../common/templates.ts";
import { ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { refTo, toParticipant } from "../../operations/visibility.ts";

const DIE = 8;

export class ExampleCard extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("example-card", "PLERION.Tour.card.Example", 360, 380);

  protected readonly template = "apps/example-card";
  protected readonly clicks: Clicks = {};
  readonly #victim: Actor.Implementation;

  constructor(victim: Actor.Implementation) {
    super();
    this.#victim = victim;
  }

  protected async view(): Promise<View> {
    // Only an attacker's owner is offered the marks, so it is the reader's own spacer who both strikes and is struck.
    const strike = {
      ...plainStrike("example", { dice: [DIE], bonus: 0 }),
      kind: "attack" as const,
      attacker: toParticipant(this.#victim),
      weaponName: t("Tour.card.Weapon"),
    };
    const aimed = withTargets({ ...NO_ATTACK, strikes: [strike] }, [refTo(this.#victim)], game.user);
    const system = await withDice(aimed, {});
    const message = new ChatMessage.implementation({
      _id: foundry.utils.randomID(),
      type: "attack",
      system,
      author: game.user.id,
    });
    return { card: await draw(message) };
  }
}
