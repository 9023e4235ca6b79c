import { runClick } from "../common/clicks.ts";
import { t } from "../common/language.ts";
import { leads, takeLead } from "../platform/tabs.ts";

function noticeElement(): HTMLElement {
  const notice = Object.assign(document.createElement("div"), { className: "plerion standby", role: "status" });
  const button = Object.assign(document.createElement("button"), { type: "button", className: "button small" });
  button.textContent = t("Tabs.TakeOver");
  button.addEventListener("click", (event) => void runClick("standby", button, event, takeLead));
  notice.append(Object.assign(document.createElement("span"), { textContent: t("Tabs.Standby") }), button);
  return notice;
}

/** Tells a referee, for as long as it is so, that another of their tabs is in charge. */
export function showStandby(): void {
  const shown = document.querySelector("body > .plerion.standby");
  if (leads() || !game.user.isGM) shown?.remove();
  else if (!shown) document.body.append(noticeElement());
}
