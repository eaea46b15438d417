// Typed words, from the first letter until the app has them.
//
// Whatever is typed or ticked goes into the outbox at once. A text is due when he leaves it, and a form when he submits
// it. What is due is sent until the app answers, and only then leaves the outbox.
//
//   [data-editor]        texts in here wait for Save, or for him to go elsewhere, so that Cancel can abandon them
//   [data-cancel="id"]   abandons what was typed in that element
//   [data-hush]          tapping it does not count as leaving the field
//   form[data-fleeting]  is not kept
import * as fields from "./fields.js";
import * as openings from "./openings.js";
import * as outbox from "./outbox.js";
import { inTurn, post } from "./sending.js";
import { showStatus } from "./status.js";

const TICKS_KEPT_MS = 12 * 3600_000;
// The texts typed in this tab. Another tab's are still being typed.
const typedHere = new Set();
let pressed = null;

const paused = () => "paused" in document.body.dataset;
const mine = () => (fields.writer() ? outbox.all(fields.writer()) : []);
export const unsent = () => mine().filter(([, entry]) => entry.due && !entry.clash);
export const isUnsaved = (key) => Boolean(outbox.get(fields.textId(key)));

function note(control) {
  const id = fields.groupOf(control);
  if (!id) return;
  const key = fields.keyOf(control);
  const entry = outbox.get(id) ?? { values: {} };
  entry.values[fields.slotOf(control)] = fields.valueOf(control);
  Object.assign(entry, { at: Date.now(), typed: entry.typed || fields.isTyped(control) });
  if (key) {
    if (control.closest("[data-editor]")) rememberOpening(id, key);
    entry.revision ??= fields.revisionField(key).value;
    const field = document.getElementById(key);
    const address = `${fields.writer()}/texts`;
    Object.assign(entry, { key, address, label: field.dataset.label, fields: fields.textFields(key), due: false });
    typedHere.add(id);
  }
  outbox.put(id, entry);
  showStatus();
}

export function restore() {
  const entries = new Map(mine());
  for (const control of fields.controls()) {
    fields.show(control, entries.get(fields.groupOf(control))?.values[fields.slotOf(control)]);
  }
  showStatus();
}

// He has left the field, or the page. Under a pause he has not: the page was taken from him.
export function finish(ids = [...typedHere]) {
  if (paused()) return;
  for (const id of ids) {
    if (outbox.get(id)?.key) outbox.change(id, { due: true });
    typedHere.delete(id);
  }
}

// Sends all that is due, and gives whether any of it was taken. Throws Lost, with everything still in the outbox.
export async function flush(except) {
  const due = unsent();
  let taken = false;
  for (const [id, entry] of due) {
    if (entry.key && !paused()) taken = (await sendText(id)) || taken;
    else if (!entry.key && id !== except) taken = Boolean((await sendForm(id))?.ok) || taken;
  }
  if (due.length) showStatus();
  return taken;
}

// What was last sent is sent again until it is answered, so that the app never sees later words before it.
async function sendText(id, options) {
  let entry = outbox.get(id);
  if (!entry) return false;
  const { key } = entry;
  const sent = entry.sent ?? entry.fields;
  outbox.change(id, { sent });
  const answer = await post(entry.address, { ...sent, [`texts.${key}.revision`]: entry.revision }, options);
  const saved = answer.data?.texts?.[key];
  if (!(entry = outbox.get(id)) || JSON.stringify(entry.sent) !== JSON.stringify(sent)) return answer.ok;
  if (!answer.ok) {
    outbox.change(id, { sent: undefined, refusal: answer.data?.error.message, clash: saved });
    return false;
  }
  if (JSON.stringify(entry.fields) !== JSON.stringify(sent)) {
    outbox.change(id, { sent: undefined, refusal: undefined, revision: saved.revision });
    return entry.due ? sendText(id) : true;
  }
  outbox.drop(id);
  if (id === fields.textId(key) && document.getElementById(key)) {
    fields.revisionField(key).value = saved.revision;
    document.getElementById(key).defaultValue = saved.words;
    for (const box of fields.controlsOf(id)) if (box.type === "checkbox") box.defaultChecked = box.checked;
    showStatus(id);
  }
  return true;
}

// A form with words in it is sent until the app answers. Its nonce makes that safe.
export function submitLater(form, address, body) {
  const id = fields.formId(form);
  const entry = outbox.get(id) ?? { values: {} };
  if (entry.typed || "persistent" in form.dataset) outbox.put(id, { ...entry, due: { address, body, values: entry.values } });
  return outbox.get(id)?.due ? id : null;
}

export async function sendForm(id) {
  const due = outbox.get(id)?.due;
  if (!due) return null;
  const answer = await post(due.address, due.body, { patience: 60_000 });
  if (answer.ok) used(id, due.values);
  // A pause holds it back for now. Any other refusal hands the words back to their form.
  else if (!paused()) outbox.change(id, { due: false });
  return answer;
}

// A form has done its job and starts afresh, but for anything typed in it since.
export function used(id, sent) {
  const entry = outbox.get(id);
  if (!entry) return;
  if (sent && JSON.stringify(sent) !== JSON.stringify(entry.values)) outbox.change(id, { due: false });
  else outbox.drop(id);
}

// An editor's words may be sent before he decides, if he reloads or looks away. Cancel then writes the old ones back.
function rememberOpening(id, key) {
  if (openings.get(id)) return;
  const drawn = {};
  for (const control of fields.controlsOf(id)) {
    const box = control.type === "checkbox";
    if (!control.options) drawn[control.name] = box ? String(Number(control.defaultChecked)) : control.defaultValue;
  }
  openings.put(id, { fields: drawn, revision: fields.revisionField(key).value });
}

function cancel(within) {
  for (const control of fields.controls(within)) {
    const id = fields.groupOf(control);
    const key = fields.keyOf(control);
    const entry = outbox.get(id);
    const opened = openings.get(id);
    if (key && control.id !== key) continue;
    typedHere.delete(id);
    if (opened && (entry?.sent || opened.revision !== String(entry?.revision ?? fields.revisionField(key).value))) {
      const fresh = { key, address: `${fields.writer()}/texts`, revision: fields.revisionField(key).value };
      outbox.put(id, { ...fresh, ...entry, label: control.dataset.label, values: {}, fields: opened.fields, due: true });
    } else if (entry && !key && within.contains(control.form) === false) {
      delete entry.values[fields.slotOf(control)];
      outbox.put(id, entry);
    } else outbox.drop(id);
    openings.drop(id);
  }
}

// Once an editor has closed, however it closed, its words stand.
function forgetClosedEditors() {
  for (const id of openings.ids()) if (!fields.controlsOf(id).length) openings.drop(id);
}

export function save() {
  inTurn(async () => (await flush()) && document.dispatchEvent(new Event("saved")));
}

// Words that he left in a folded form would look lost.
function unfold() {
  for (const control of fields.controls()) {
    const fold = fields.isTyped(control) && control.value !== control.defaultValue && control.closest("details");
    if (fold) fold.open = true;
  }
}

export function start() {
  // He may have begun before the script did.
  for (const control of fields.controls()) if (fields.isTyped(control) && control.value !== control.defaultValue) note(control);
  for (const [id, entry] of mine()) if (!entry.typed && !entry.key && Date.now() - entry.at > TICKS_KEPT_MS) outbox.drop(id);
  const earlier = mine().map(([id]) => id).filter((id) => !typedHere.has(id));
  if (paused()) earlier.forEach((id) => typedHere.add(id));
  else finish(earlier);
  restore();
  unfold();
  if (unsent().length) save();
}

document.addEventListener("input", (event) => note(event.target));
document.addEventListener("pointerdown", (event) => (pressed = event.target), true);
document.addEventListener("keydown", () => (pressed = null), true);
document.addEventListener("redrawn", forgetClosedEditors);

document.addEventListener("focusout", ({ target: control, relatedTarget: next }) => {
  const id = fields.groupOf(control);
  // Another window has come to the front, and he is still in the field.
  if (!id || !fields.keyOf(control) || control === document.activeElement) return;
  if (control.closest("[data-editor]") || (pressed ?? next)?.closest("[data-hush]")) return;
  finish([id]);
  if (outbox.get(id)?.due) save();
});

document.addEventListener("click", ({ target }) => {
  const id = target.closest("[data-cancel]")?.dataset.cancel;
  if (id) cancel(document.getElementById(id));
}, true);

// The page may never be shown again, so this does not wait its turn.
function leave() {
  finish();
  for (const [id, entry] of unsent()) if (entry.key && !paused()) sendText(id, { keepalive: true }).catch(() => {});
}
document.addEventListener("visibilitychange", () => document.hidden && leave());
addEventListener("pagehide", leave);
addEventListener("beforeunload", (event) => outbox.isLasting() || event.preventDefault());
// Tabs share the outbox, so this one must show what another has typed, or typing here would write over it.
addEventListener("storage", ({ newValue }) => (newValue ? restore() : showStatus()));
