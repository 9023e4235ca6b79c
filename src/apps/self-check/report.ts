import { t } from "../../common/language.ts";
import type { Result } from "./run.ts";

export function summaryOf(results: readonly Result[]): string {
  const count = (state: Result["state"]): number => results.filter((result) => result.state === state).length;
  const [passed, failed, skipped] = [count("passed"), count("failed"), count("skipped")];
  return t(failed > 0 ? "SelfCheck.Failed" : "SelfCheck.Passed", { passed, failed, skipped });
}

/** Plain text for a bug report, with the failures first. It names no user and no address. */
export function reportOf(results: readonly Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const versions = { system: game.system.version, foundry: game.version, language: game.i18n.lang };
  const lines = results
    .toSorted((a, b) => Number(b.state === "failed") - Number(a.state === "failed"))
    .flatMap(({ label, state, notes }) => [
      `[${t(`SelfCheck.State.${state}`)}] ${label}`,
      ...notes.map((note) => `    ${note}`),
    ]);
  const head = [t("SelfCheck.Versions", versions), t("SelfCheck.Modules", { modules: modules.join(", ") || "—" })];
  return [...head, summaryOf(results), "", ...lines].join("\n");
}
