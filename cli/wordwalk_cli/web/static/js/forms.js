// Forms to parameters and back, and errors beside their fields.

import { $, $$, html, sentence } from "./dom.js";
import { unlessRefused } from "./server.js";

/** @returns {Record<string, any>} */
export const valuesOf = (form) => Object.fromEntries(new FormData(form));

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

function unfold(control) {
  const details = control.closest("details");
  if (details) details.open = true;
}

export function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle(event.submitter);
  });
}

/** Do something that may be refused. The reason goes beside the field at fault, or else `name`. */
export function attempt(root, work, name) {
  clearErrors(root);
  return unlessRefused(work, (refusal) => showError(root, refusal, name));
}

let errorsShown = 0;

export function showError(root, refusal, name = null, { scroll = true } = {}) {
  const { message, field, notes = [] } = refusal;
  clearErrors(root);
  const id = `error${++errorsShown}`;
  const details = notes.map((note) => html("p", { class: "hint" }, sentence(note)));
  const error = html("div", { class: "error", role: "alert", id }, sentence(message), ...details);
  const blamed = refusal.isStop ? [] : [field, name];
  const control = blamed.map((n) => n && $(`.field [name="${n}"]`, root)).find(Boolean);
  error.classList.toggle("stopped", Boolean(refusal.isStop));
  (control?.closest(".row") ?? control?.closest(".field") ?? root).append(error);
  if (control) markInvalid(control, error);
  if (scroll) error.scrollIntoView({ block: "nearest" });
  return error;
}

export function markInvalid(control, error) {
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-errormessage", error.id);
  unfold(control);
}

export function clearErrors(root) {
  for (const error of $$(".error", root)) error.remove();
  for (const control of $$("[aria-invalid]", root)) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-errormessage");
  }
}
