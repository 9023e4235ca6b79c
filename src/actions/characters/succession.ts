/** Someone takes a dead character's place: with their player, in their seats, and in their fight. */
import * as v from "valibot";
import { combatantOf, fightOf } from "../../common/fights.ts";
import { actorByUuid, requireActor } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { allCharacters, awaitsHeir, characterOf, isWithCrew } from "../../data/actors/models.ts";
import { requireVehicle, shipsSeating } from "../../data/actors/ships.ts";
import { reportStep } from "../../operations/cards.ts";
import { ownedActor, requireRefereeOnline } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { defineStep, type PlanStep } from "../../operations/steps.ts";

export function requireVacancy(uuid: string, user: User.Implementation): Actor.Implementation {
  const dead = ownedActor(uuid, user);
  if (!awaitsHeir(dead)) throw new Refusal("NoVacancy", { name: dead.name });
  requireRefereeOnline();
  return dead;
}

export function playersOf(actor: Actor.Implementation): User.Implementation[] {
  return game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
}

async function standBeside(dead: Actor.Implementation, heir: Actor.Implementation): Promise<void> {
  for (const { parent: scene, x, y, width } of dead.getDependentTokens({ linked: true })) {
    if (!scene || scene.tokens.some(({ actorId }) => actorId === heir.id)) continue;
    const beside = await heir.getTokenDocument({ x: x + width * scene.grid.size, y });
    await scene.createEmbeddedDocuments("Token", [beside.toObject()]);
  }
}

/** The heir acts when the dead would have, and so rolls no order. */
const joinStep = defineStep("succeed", v.object({ dead: v.string(), heir: v.string() }), {
  async write(step) {
    const [dead, heir] = [actorByUuid(step.dead), actorByUuid(step.heir)];
    const combat = dead && (fightOf(dead) ?? fightOf(dead, true));
    if (!dead || !heir) return;
    await standBeside(dead, heir);
    if (!combat || combatantOf(combat, heir)) return;
    const { initiative = null, sceneId } = combatantOf(combat, dead) ?? {};
    const token = game.scenes.get(sceneId ?? "")?.tokens.find(({ actorId }) => actorId === heir.id);
    await combat.createEmbeddedDocuments("Combatant", [{ actorId: heir.id, tokenId: token?.id, sceneId, initiative }]);
  },
});

/** Two stages of a plan. The second cannot be rolled back, and so goes last. */
export function successionPlan(
  dead: Actor.Implementation,
  { id, name }: { id: string; name: string },
): [PlanStep[], PlanStep[]] {
  const heir = `Actor.${id}`;
  const seats = shipsSeating(dead).map((ship): PlanStep => {
    const { crew } = requireVehicle(ship);
    const held = (seat: string): boolean => crew.some((member) => member.actor === heir && member.seat === seat);
    const taken = crew.flatMap((member) =>
      member.actor !== dead.uuid ? member : held(member.seat) ? [] : { ...member, actor: heir, name },
    );
    return { do: "actor", actor: ship.uuid, set: { crew: taken } };
  });
  const employed = allCharacters()
    .filter((actor) => actor.uuid !== heir && characterOf(actor)?.employer === dead.uuid)
    .map(({ uuid: actor }): PlanStep => ({ do: "actor", actor, set: { employer: heir } }));
  const players = playersOf(dead)
    .filter(({ character }) => !character || character === dead)
    .map(({ uuid }): PlanStep => ({ do: "update", uuid, set: { character: id } }));
  return [
    [{ do: "actor", actor: dead.uuid, set: { replaced: true } }, ...seats, ...employed, ...players],
    [joinStep({ dead: dead.uuid, heir })],
  ];
}

/** An assistant becomes a character in their employer's place. */
export const requestPromotion = defineOperation({
  name: "promote",
  logs: 0,
  schema: v.object({ dead: v.string(), heir: v.string() }),
  once: "state",
  rights: ({ dead }, user) => ownedActor(dead, user),
  run(request, _dead, { user, audience }) {
    const heir = requireActor(request.heir);
    if (!characterOf(heir)?.assistant) return undefined;
    const dead = requireVacancy(request.dead, user);
    if (characterOf(heir)?.employer !== dead.uuid || !isWithCrew(heir)) throw new Refusal("Gone");
    const ownership = Object.fromEntries(
      playersOf(dead).map(({ id }) => [id ?? "", CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER] as const),
    );
    const [changes, last] = successionPlan(dead, { id: heir.id ?? "", name: heir.name });
    const title = { key: "Death.TookOver", words: { name: heir.name, dead: dead.name } };
    return [
      [{ do: "actor", actor: heir.uuid, set: { assistant: false, wage: 0, employer: null } }],
      [{ do: "update", uuid: heir.uuid, set: { ownership } }, ...changes],
      [reportStep({ img: heir.img ?? "", title, lines: [] }, { speaker: heir, audience })],
      last,
    ];
  },
});
