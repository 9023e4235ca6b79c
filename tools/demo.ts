/** What `npm start` opens on: the crew of `seed.ts`, in a campaign that `test/worlds/make-demo.ts` started for them. */
import saved from "./demo-world.json" with { type: "json" };
import { type SeedData, USER_IDS } from "./practice/seed-api.ts";

export default function demo(): SeedData {
  const { users, ...documents } = saved.documents;
  const characters = Object.entries(USER_IDS).flatMap(([key, id]) => {
    const character = users.find(({ _id }) => _id === id)?.character;
    return character ? [[key, { character }] as const] : [];
  });
  return { ...documents, users: Object.fromEntries(characters) };
}
