// Forms to parameters and back, and errors beside their fields.

import { $, $$, html, sentence } from "./dom.js";
import { unlessRefused } from "./server.js";

export const valuesOf = (form) => Object.fromEntries(new FormData(form));

/** Show the parameters, and unfold any part of the form that they change. */
export function fill(form, params) {
  form.reset();
  for (const control of $$("input[name], select[name], textarea[name]", form)) {
    const value = params[control.name] ?? "";
    if (control.type === "checkbox") control.checked = Boolean(value);
    else if (control.type === "radio") control.checked ||= control.value === value;
    else if (control.options) control.selectedIndex = Math.max(0, optionIndex(control, value));
    else control.value = value;
    if (value) unfold(control);
  }
  form.dispatchEvent(new Event("filled"));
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

export function showError(root, { message, field, notes = [] }, name) {
  clearErrors(root);
  const id = `error${++errorsShown}`;
  const details = notes.map((note) => html("p", { class: "hint" }, sentence(note)));
  const error = html("div", { class: "error", role: "alert", id }, sentence(message), ...details);
  const control = [field, name].map((n) => n && $(`.field [name="${n}"]`, root)).find(Boolean);
  (control?.closest(".row") ?? control?.closest(".field") ?? root).append(error);
  if (control) {
    control.setAttribute("aria-invalid", "true");
    control.setAttribute("aria-errormessage", id);
    unfold(control);
  }
  error.scrollIntoView({ block: "nearest" });
}

export function clearErrors(root) {
  for (const error of $$(".error", root)) error.remove();
  for (const control of $$("[aria-invalid]", root)) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-errormessage");
  }
}
