// Forms to parameters and back, and work that may be refused.

import { $$ } from "../player/dom.js";
import { clearErrors, showError, unfold } from "../player/errors.js";
import { unlessRefused } from "./server.js";

/** @returns {Record<string, any>} */
export const valuesOf = (form) => Object.fromEntries(new FormData(form));

/** A part of a form with `data-when="format=png|svg"` counts only while that field matches. */
function applies(part, values) {
  const [name, pattern] = part.dataset.when.split("=");
  return !(name in values) || new RegExp(`^(${pattern})$`).test(values[name]);
}

/** Return the values without those of the controls that they hide, which must have no effect. */
export function inEffect(form, values = valuesOf(form)) {
  const hidden = $$("[data-when]", form).filter((part) => !applies(part, values));
  const names = hidden.flatMap((part) => $$("[name]", part)).map((control) => control.name);
  return Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));
}

for (const part of $$("[data-when]")) {
  const form = part.closest("form");
  const show = () => part.toggleAttribute("hidden", !applies(part, valuesOf(form)));
  for (const type of ["change", "filled"]) form.addEventListener(type, show);
}

/** Call `onChoice` when a tick, a file or one of the `menus` changes. Text waits to be submitted. */
export function onChosen(form, menus, onChoice) {
  const choices = `[type=radio], [type=checkbox], [type=hidden], ${menus}`;
  form.addEventListener("change", ({ target }) => target.matches(choices) && onChoice());
}

/** Show the parameters, and unfold any part of the form that they change. */
export function fill(form, params) {
  for (const control of $$("input[name], select[name], textarea[name]", form)) {
    const value = params[control.name] ?? "";
    if (control.type === "checkbox") control.checked = Boolean(value);
    else if (control.type === "radio") control.checked = isChosen(control, value);
    else if (control.options) control.selectedIndex = Math.max(0, optionIndex(control, value));
    else if (control.value !== value) control.value = value; // Setting it would move the caret.
    if (value) unfold(control);
  }
  form.dispatchEvent(new Event("filled"));
}

function isChosen(radio, value) {
  const isKnown = [...radio.form.elements[radio.name]].some((other) => other.value === value);
  return isKnown ? radio.value === value : radio.defaultChecked;
}

const optionIndex = (select, value) => [...select.options].findIndex((o) => o.value === value);

/** Do something that may be refused. The reason goes beside the field at fault, or else `name`. */
export function attempt(root, work, name) {
  clearErrors(root);
  return unlessRefused(work, (refusal) => showError(root, refusal, name));
}
