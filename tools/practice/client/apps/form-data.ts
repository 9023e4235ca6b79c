/** A form's values as flat data. Disabled controls are left out, and a repeated name gives an array. */
import type { Data } from "../../common/utils.ts";

type Control = HTMLInputElement | HTMLSelectElement;

function valueOf(control: Control): unknown {
  if (control instanceof HTMLSelectElement && control.multiple)
    return [...control.selectedOptions].map(({ value }) => value);
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    return control.hasAttribute("value") ? (control.checked ? control.value : null) : control.checked;
  }
  const numeric = ["number", "range"].includes(control.type) || control.dataset.dtype === "Number";
  return numeric ? (control.value === "" ? null : Number(control.value)) : control.value;
}

export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const controls = [
      ...form.querySelectorAll<Control>(":is(input, select, textarea, prose-mirror)[name]:not(:disabled)"),
    ];
    for (const name of new Set(controls.map((control) => control.getAttribute("name") ?? ""))) {
      const group = controls.filter((control) => control.getAttribute("name") === name);
      if (group.every(({ type }) => type === "radio")) {
        this.object[name] = group.find((radio) => radio.matches(":checked"))?.value ?? null;
      } else this.object[name] = group.length > 1 ? group.map(valueOf) : group.map(valueOf)[0];
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
    }
  }
}
