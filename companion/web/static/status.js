// Says beside each field whether the app has its words, and shows words that the app refused wherever he is.
import * as fields from "./fields.js";
import * as outbox from "./outbox.js";
import { isLost } from "./sending.js";

const saved = new Set();

function make(tag, textContent, className = "") {
  return Object.assign(document.createElement(tag), { textContent, className });
}

function statusOf(control, id, entry) {
  const typed = entry?.values[fields.slotOf(control)];
  if (!entry || (!entry.key && (typed === undefined || typed === control.defaultValue))) return saved.has(id) ? "Saved" : "";
  if (entry.refusal) return "Not saved";
  if (entry.due) return isLost() ? "Not saved yet: trying again" : "Not saved yet";
  const byEnter = entry.key && control.matches(".short") && control === document.activeElement;
  return byEnter ? "Not saved yet: Enter sends it" : "Not saved yet";
}

export function showStatus(justSaved) {
  if (justSaved) saved.add(justSaved);
  const entries = new Map(fields.writer() ? outbox.all(fields.writer()) : []);
  const hiding = "hiding" in document.body.dataset;
  for (const control of fields.controls()) {
    const id = fields.groupOf(control);
    const status = fields.isTyped(control) && control.closest(".field")?.querySelector(".status");
    const entry = entries.get(id);
    const words = status && statusOf(control, id, entry);
    if (status && status.textContent !== words) status.textContent = words;
    // A form that he is still filling in is no cause for alarm.
    if (status) status.classList.toggle("unsaved", Boolean(entry?.key || entry?.due));
    if (control.name === "private") control.form.classList.toggle("concealed", hiding && fields.isPrivate(control));
  }
  const refused = "paused" in document.body.dataset ? [] : [...entries].filter(([, entry]) => entry.refusal);
  const list = document.getElementById("unsent");
  const showing = JSON.stringify([hiding, refused]);
  if (list.showing !== showing) list.replaceChildren(...refused.map(([id, entry]) => card(id, entry, hiding)));
  list.showing = showing;
}

function card(id, entry, hiding) {
  const card = make("div", "", "notice stack tight");
  const row = make("div", "", "row");
  const choice = (words, act) => {
    const button = Object.assign(make("button", words, "small"), { type: "button" });
    button.addEventListener("click", () => {
      act();
      document.dispatchEvent(new Event("decided"));
    });
    row.append(button);
  };
  card.append(make("p", `${entry.label}: ${entry.refusal}`));
  if (!hiding && entry.clash) card.append(make("q", `Theirs: ${entry.clash.words}`));
  if (!hiding) card.append(make("q", `Yours: ${entry.fields[`texts.${entry.key}.words`]}`));
  const rebased = { revision: entry.clash?.revision, clash: undefined, refusal: undefined, due: true };
  if (entry.clash) choice("Use mine", () => outbox.change(id, rebased));
  choice(entry.clash ? "Keep theirs" : "Throw mine away", () => outbox.drop(id));
  card.append(row);
  return card;
}

document.addEventListener("focusin", ({ target }) => fields.isTyped(target) && showStatus());
document.addEventListener("focusout", ({ target }) => fields.isTyped(target) && setTimeout(showStatus));
document.addEventListener("lost", () => showStatus());
document.addEventListener("found", () => showStatus());
