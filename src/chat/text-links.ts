import * as v from "valibot";
import { runClick } from "../common/clicks.ts";
import { t } from "../common/language.ts";
import { actorByUuid, ownActors, selectedTokens } from "../common/lookup.ts";
import { present, Refusal } from "../common/refusal.ts";
import { requireHomeShip } from "../data/actors/fleet.ts";
import { activeCrew, characterOf } from "../data/actors/models.ts";
import { parseLink, type TextLink } from "../formats/links.ts";
import { EVERYONE } from "../operations/cards.ts";
import { linkLabel } from "../platform/labels.ts";
import { load } from "../platform/lazy.ts";
import { abilityOf } from "../rules/ships/terms.ts";

/** The character on whose sheet, or on whose item's, a link lies. A creature's links are for its victims. */
function characterAround(element: HTMLElement): Actor.Implementation | null {
  const app = foundry.applications.instances.get(element.closest(".application")?.id ?? "");
  const shown: unknown = app && "document" in app ? app.document : null;
  const actor = shown instanceof CONFIG.Item.documentClass ? shown.actor : shown;
  return actor instanceof CONFIG.Actor.documentClass && characterOf(actor) && actor.isOwner && !actor.pack
    ? actor
    : null;
}

/** A save is rolled for the sheet's character, or else the user's tokens or character. A referee with nothing selected asks the crew for it. */
async function follow(link: TextLink, name: string, own: Actor.Implementation | null, aboard = ""): Promise<void> {
  const ship = link.ship ? (actorByUuid(aboard) ?? requireHomeShip()) : null;
  if (link.kind === "damage") {
    const { kind: _kind, ship: _ship, ...hazard } = link;
    await (await load("actions/combat/hazards")).rollHazard({ ...hazard, name }, undefined, ship ?? own);
    return;
  }
  const { ability, stance } = link;
  if (ship) {
    await ship.rollSave(abilityOf(ability, true), { stance });
    return;
  }
  const asking = !own && game.user.isGM && selectedTokens().length === 0;
  const actors = own ? [own] : asking ? activeCrew() : ownActors();
  const [first, second] = actors;
  if (!first) throw new Refusal("NobodyChosen");
  if (!asking && !second) {
    await first.rollSave(ability, { stance });
    return;
  }
  const { askForSaves, rollSaves } = await load("actions/saves/group-saves");
  const save = { purpose: "asked", ability, stance, reason: name } as const;
  await (asking ? askForSaves(actors, save, EVERYONE) : rollSaves(actors, save));
}

const Offered = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ command: v.string(), words: v.string(), cause: v.string(), ship: v.string() }),
);

/** A link that a card offers as a button. */
export async function followOffered(subject: string): Promise<void> {
  const { command, words, cause, ship } = v.parse(Offered, subject);
  await follow(present(parseLink(command, words)), cause, null, ship);
}

/** An anchor and not a button, because core disables every button on a sheet that the user may not edit. */
export function enricher([source, command = "", words = "", name = ""]: RegExpMatchArray): HTMLElement {
  const link = parseLink(command, words);
  const element = document.createElement(link ? "a" : "span");
  element.className = `plerion text-link ${link ? link.kind : "broken"}`;
  element.textContent = link ? name || linkLabel(link) : source;
  element.dataset.tooltipText = link ? t(`Link.Hint.${link.kind}`, { label: linkLabel(link) }) : t("Link.Broken");
  if (link) Object.assign(element, { role: "button", tabIndex: 0 });
  Object.assign(element.dataset, { command, words, name });
  return element;
}

export function onRender(wrapper: HTMLElement): void {
  const element = wrapper.querySelector<HTMLElement>("a.text-link");
  const { command = "", words = "", name = "" } = element?.dataset ?? {};
  const link = parseLink(command, words);
  if (!element || !link) return;
  // The handler is assigned and not added, because this runs again whenever the text is moved in the page.
  element.onclick = (event): void => {
    event.preventDefault();
    void runClick("link", element, event, () => follow(link, name, characterAround(element)));
  };
  element.onkeydown = (event): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    element.click();
  };
}
