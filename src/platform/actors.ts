/** Makes actors in one call, under any ids that they bring. Core gives a batch back in any order, so they are found by id. */
export async function createActors(list: readonly Actor.CreateData[]): Promise<Actor.Implementation[]> {
  const data = list.map((each) => ({ ...each, _id: each._id ?? foundry.utils.randomID() }));
  const ids = data.map(({ _id }) => _id);
  const made = await Actor.implementation.createDocuments(data, { keepId: true });
  return ids.flatMap((id) => made.find((actor) => actor.id === id) ?? []);
}
