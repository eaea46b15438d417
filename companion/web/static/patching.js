// Changes a page into a fresh one, touching only what differs.
//
// The `field` being typed in keeps its words, its place and whatever holds it. If the fresh page has no room for it,
// its old holder stays, marked `held`, with its buttons off. Elements that `spare` picks are left alone.

// Gives whether anything was left as it was for the field's sake.
export function patch(old, fresh, { field = null, spare = () => false } = {}) {
  const twinOf = (node) => (node.id ? [...fresh.querySelectorAll("[id]")].find((one) => one.id === node.id) : null);
  let anchor = field;
  while (anchor && anchor !== old && !twinOf(anchor)) anchor = anchor.parentElement;
  // The nearest of the field's holders that the fresh page still has, and its counterpart there.
  const run = { field, spare, anchor, twin: anchor && anchor !== old ? twinOf(anchor) : fresh, held: false };
  patchNode(old, fresh, run);
  run.leaving?.remove();
  return run.held;
}

function patchNode(old, fresh, run) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (run.spare(old) || old.isEqualNode(fresh)) return;
  if (run.field?.value && old === (run.field.closest(".field") ?? run.field)) {
    const drawn = (fresh.querySelector("textarea") ?? run.field).defaultValue;
    // Unless these are his very words, which another tab has sent for him.
    if (drawn === run.field.defaultValue || drawn !== run.field.value.trim()) {
      run.held ||= drawn !== run.field.defaultValue;
      return;
    }
  }
  // A fold that he opened stays open.
  const his = old.tagName === "DETAILS" && old.open ? "open" : "";
  for (const name of old.getAttributeNames()) if (name !== his && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  patchChildren(old, fresh, run);
}

const idOf = (node) => node.getAttribute?.("id") ?? "";
const alike = (a, b) => a.nodeName === b.nodeName && idOf(a) === idOf(b);

function patchChildren(parent, fresh, run) {
  const wanted = [...fresh.childNodes];
  const olds = [...parent.childNodes];
  const holder = run.field && olds.find((node) => node.contains(run.field));
  if (!holder) return patchRun(parent, olds, wanted, null, run);
  // Moving a node takes the focus from it, so the rest is patched round it.
  const at = olds.indexOf(holder);
  const twin = holder.contains(run.anchor) && wanted.find((node) => alike(holder, node) && node.contains(run.twin));
  const before = twin ? wanted.indexOf(twin) : placeOf(olds.slice(0, at), wanted);
  if (twin) patchNode(holder, twin, run);
  else hold(holder, run);
  patchRun(parent, olds.slice(0, at), wanted.slice(0, before), holder, run);
  patchRun(parent, olds.slice(at + 1), wanted.slice(twin ? before + 1 : before), null, run);
}

// How many fresh nodes go before a held one: those like the nodes before it now, so that it stays where it is.
function placeOf(before, wanted) {
  let count = 0;
  for (const node of before) if (wanted[count] && alike(node, wanted[count])) count += 1;
  return count;
}

function hold(holder, run) {
  run.held = true;
  holder.classList.add("held");
  for (const button of holder.querySelectorAll("button")) button.disabled = true;
  if (run.anchor === run.field) run.twin.closest(".field")?.remove();
}

function patchRun(parent, olds, wanted, end, run) {
  let at = 0;
  for (const node of wanted) {
    let match = at;
    // Only a node with an id is looked for further on, or past one, which may hold what he has opened or ticked.
    while (olds[match] && !alike(olds[match], node) && node.nodeType === Node.ELEMENT_NODE) {
      match = idOf(node) || !idOf(olds[match]) ? match + 1 : olds.length;
    }
    if (!olds[match] || !alike(olds[match], node)) {
      parent.insertBefore(node, olds[at] ?? end);
      continue;
    }
    while (at < match) remove(olds[at++], run);
    patchNode(olds[at++], node, run);
  }
  while (at < olds.length) remove(olds[at++], run);
}

// Losing the focus makes the browser lay out the page, so what holds it is only hidden until the rest is done.
function remove(node, run) {
  if (!node.contains(document.activeElement)) return node.remove();
  node.style.display = "none";
  run.leaving = node;
}
