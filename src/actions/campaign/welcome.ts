import { showingRefusals } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { postCard, referees } from "../../operations/cards.ts";

/** The id is fixed, so that a start which was cut off before the world was stamped does not greet twice. */
const CARD_ID = "plerionWelcome00";

/** Greets the referees of a world that none has opened before. One that already has actors is not new. */
export async function welcomeToNewWorld(): Promise<void> {
  if (game.actors.size > 0 || game.messages.has(CARD_ID)) return;
  const lines = ["campaign", "creator", "starMap", "rules"].map((offer) => ({ key: `Welcome.Offer.${offer}`, offer }));
  const system = { img: iconPath("spaceship"), title: { key: "Welcome.Title" }, lines };
  await showingRefusals(() =>
    postCard({ _id: CARD_ID, type: "report", system }, { speaker: null, audience: referees() }),
  );
}
