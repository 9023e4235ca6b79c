import { toStored } from "../../common/stored.ts";
import { type Person, personOf } from "../../data/actors/models.ts";
import { storedAfterBonusChange } from "../../rules/characters/scores.ts";
import { ABILITIES, type Ability } from "../../rules/terms.ts";

/** Call before a bonus goes, by whatever route: losing one never takes a score below 1. */
export async function keepScoresAboveZero(
  person: Person,
  bonusAfter: (ability: Ability) => number,
  inhibited = false,
): Promise<void> {
  const raised = ABILITIES.flatMap((ability) => {
    const [stored, before, after] = [person.abilities[ability].value, person.bonus(ability), bonusAfter(ability)];
    const value = after < before ? storedAfterBonusChange(stored, before, after) : stored;
    return value === stored ? [] : [[ability, { value }] as const];
  });
  const lasting = inhibited && !person.inhibited;
  if (raised.length === 0 && !lasting) return;
  await person.parent.update({
    system: toStored(person.parent, { abilities: Object.fromEntries(raised), ...(lasting && { inhibited }) }),
  });
}

function isImplant(item: Item.Implementation): item is Item.OfType<"implant"> {
  return item.type === "implant";
}

/** `after` holds those of `before` that remain, as they will be. A brain implant's harm outlasts it. */
export async function beforeImplantsChange(
  before: readonly Item.Implementation[],
  after: readonly Item.Implementation[],
): Promise<void> {
  const person = personOf(before[0]?.actor);
  const going = before.filter(isImplant);
  if (!person || going.length === 0) return;
  const staying = after.filter(isImplant);
  const untouched = person.workingImplants.filter(({ id }) => !going.some((each) => each.id === id));
  const working = [...untouched, ...staying.filter(({ system }) => system.working)];
  const inBrain = ({ system }: Item.OfType<"implant">): boolean => system.installed && system.brain;
  const removed = going.some(
    (old) => inBrain(old) && !staying.some(({ id, system }) => id === old.id && system.installed),
  );
  await keepScoresAboveZero(person, (ability) => person.bonus(ability, working), removed);
}
