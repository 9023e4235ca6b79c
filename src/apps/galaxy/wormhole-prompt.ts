import { readWhole } from "../../common/input-parsing.ts";
import { t } from "../../common/language.ts";
import { Refusal } from "../../common/refusal.ts";
import { linkId, MAX_TOLL, type Star, type Subsector, type Wormhole } from "../../rules/galaxy/model.ts";
import { askForm } from "../prompts/form.ts";

export function promptWormhole({ wormholes }: Subsector, here: Star, there: Star): Promise<Wormhole | null> {
  const ends = { from: here.id, to: there.id };
  const known = wormholes.find((wormhole) => linkId(wormhole) === linkId(ends));
  const ways = [
    ["", t("Galaxy.Wormhole.Both")],
    [here.id, t("Galaxy.Wormhole.Only", { from: here.name, to: there.name })],
    [there.id, t("Galaxy.Wormhole.Only", { from: there.name, to: here.name })],
  ] as const;
  return askForm({
    title: t("Galaxy.Legend.Wormhole"),
    hint: t("Galaxy.Wormhole.Hint", { from: here.name, to: there.name }),
    button: t("Prompt.Confirm"),
    fields: [
      { name: "toll", label: t("Galaxy.Wormhole.Toll"), value: known?.toll ?? 0 },
      { name: "way", label: t("Galaxy.Wormhole.Way"), value: known?.oneWay ? known.from : "", options: ways },
      { name: "natural", label: t("Galaxy.Wormhole.Natural"), value: known?.natural ?? true },
      { name: "secret", label: t("Galaxy.Secret"), value: known?.secret ?? false },
    ],
    read(text) {
      const [natural, oneWay, secret] = [text("natural") !== "", text("way") !== "", text("secret") !== ""];
      if (oneWay && !natural) throw new Refusal("GalaxyOneWay");
      const facing = text("way") === there.id ? { from: there.id, to: here.id } : ends;
      return { ...facing, natural, oneWay, toll: readWhole(text("toll"), 0, MAX_TOLL), secret };
    },
  });
}
