// Submitting a form, and errors beside its fields.

import { $, $$, button, html, sentence } from "./dom.js";

export function unfold(control) {
  const details = control.closest("details");
  if (details) details.open = true;
}

export function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle(event.submitter);
  });
}

let errorsShown = 0;

export function showError(root, refusal, name = null, { scroll = true } = {}) {
  const { message, field, notes = [] } = refusal;
  clearErrors(root);
  const id = `error${++errorsShown}`;
  const details = notes.map((note) => html("p", { class: "hint" }, sentence(note)));
  const error = html("div", { class: "error", role: "alert", id }, sentence(message), ...details);
  const blamed = refusal.isStop || refusal.retry ? [] : [field, name];
  const control = blamed.map((n) => n && $(`.field [name="${n}"]`, root)).find(Boolean);
  if (/install/.test(message) && $("#install")) error.append(" ", $("#install").cloneNode(true));
  if (refusal.retry) error.append(button({}, () => refusal.retry(clearErrors(root)), "Try again"));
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
