import { t } from "../platform/language.ts";
import { Refusal } from "../platform/refusal.ts";

export const MAX_FOES = 50;

async function foesFolder(): Promise<string | null> {
  const known = game.folders.find((folder) => folder.type === "Actor" && folder.getFlag("plerion", "key") === "foes");
  const data = { name: t("Fight.Folder"), type: "Actor", flags: { plerion: { key: "foes" } } } as const;
  return (known ?? (await Folder.implementation.create(data)))?.id ?? null;
}

/** For a fight with no map: numbered world actors, so that copies never share HP, which players can name as targets. */
export async function addToFight(creature: Actor.Implementation, count: number): Promise<Actor.Implementation[]> {
  if (!game.user.isGM) throw new Refusal("RefereeOnly");
  if (!Number.isInteger(count) || count < 1 || count > MAX_FOES) {
    throw new Refusal("WholeNumber", { text: count, min: 1, max: MAX_FOES });
  }
  const stem = creature.name.replace(/ \d+$/, "");
  const taken = game.actors.map(({ name }) => (name.startsWith(`${stem} `) ? Number(name.slice(stem.length)) : 0));
  const last = Math.max(0, ...taken.filter(Number.isInteger));
  const folder = await foesFolder();
  const copies = Array.from({ length: count }, (_, index) => {
    const name = `${stem} ${last + index + 1}`;
    const copy = new Actor.implementation(creature.pack ? game.actors.fromCompendium(creature) : creature.toObject());
    copy.updateSource({
      name,
      folder,
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED },
      prototypeToken: { name, actorLink: true, appendNumber: false },
    });
    return copy.toObject();
  });
  return Actor.implementation.createDocuments(copies);
}
