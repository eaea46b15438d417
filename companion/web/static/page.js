// Fetches the page afresh and shows it, keeping his focus, his place and his words.
//
//   [data-focus]      the last of these takes the focus when it appears
//   [data-announce]   read out by screen readers when it changes
//   [data-steady]     stays where it is on the screen through a live update
//   [data-preview-of] is left alone while that text is being typed
import { isTyped } from "./fields.js";
import { patch } from "./patching.js";
import { inTurn, request } from "./sending.js";
import { flush, isUnsaved, restore } from "./words.js";

const $ = (selector) => document.querySelector(selector);
// Long enough for the click that follows a finger's lift.
const LIFT_MS = 90;
const LONGEST_PRESS_MS = 3000;
let pressedAt = 0;
let liftedAt = 0;
let behind = false;
let interrupted = null;
let asked = false;

// Outside the body, which is redrawn.
const announcer = Object.assign(document.createElement("div"), { className: "unseen" });
announcer.setAttribute("aria-live", "polite");
document.documentElement.append(announcer);
export const announce = (words) => (announcer.textContent = words);

// `live` is an update that nobody here asked for.
export async function load(address, { live = false } = {}) {
  const answer = await request(address);
  if (!answer.ok) return live && [403, 404].includes(answer.status) ? location.reload() : refuse(answer);
  if (new URL(answer.url).pathname !== location.pathname) return location.assign(answer.url);
  if (!live) return arrive(address, answer.text);
  const fresh = parse(answer.text);
  await handsOff();
  show(fresh, true);
}

// Shows the page that he asked for.
export function arrive(address, text) {
  if (new URL(address, location.href).href !== location.href) history.replaceState(null, "", address);
  show(parse(text), false);
}

const parse = (text) => new DOMParser().parseFromString(text, "text/html");

export function refresh() {
  if (asked) return;
  asked = true;
  inTurn(async () => {
    asked = false;
    await flush();
    await load(location.href, { live: true });
  });
}

async function handsOff() {
  const now = () => performance.now();
  while (now() - liftedAt < LIFT_MS || (pressedAt > liftedAt && now() - pressedAt < LONGEST_PRESS_MS)) {
    await new Promise((wake) => setTimeout(wake, 20));
  }
}

function show(fresh, live) {
  const last = () => [...document.querySelectorAll("[data-focus]")].at(-1);
  const active = document.activeElement;
  // Hide private outranks the field that he is in. Its words are in the outbox.
  if ("hiding" in fresh.body.dataset && !("hiding" in document.body.dataset) && isTyped(active)) active.blur();
  const field = isTyped(document.activeElement) ? active : null;
  const before = { focus: last(), paused: "paused" in document.body.dataset };
  const steady = live ? (field ?? $("[data-steady]")) : null;
  const top = steady?.getBoundingClientRect().top;
  const spare = (old) => {
    const previewing = old.dataset.previewOf && isUnsaved(old.dataset.previewOf) && live;
    return old.id === "unsent" || old.matches(".status") || (live && old.id === "notices") || previewing;
  };
  const [root, { theme }] = [document.documentElement, fresh.documentElement.dataset];
  if (document.title !== fresh.title) document.title = fresh.title;
  if (root.dataset.theme !== theme) root.dataset.theme = theme;
  // Before the patch, so that the page is laid out once.
  const said = fresh.querySelector("[data-announce]")?.textContent;
  if (said && said !== $("[data-announce]")?.textContent) announce(said);
  behind = patch(document.body, fresh.body, { field, spare });
  restore();
  const paused = "paused" in document.body.dataset;
  if (paused && !before.paused) interrupted = field;
  if (steady?.isConnected && !paused) scrollerOf(steady).scrollBy(0, steady.getBoundingClientRect().top - top);
  if (before.paused && !paused && interrupted?.isConnected) interrupted.focus();
  else if (paused !== before.paused || !field) {
    if (!active?.isConnected || paused !== before.paused || (!live && last() !== before.focus)) {
      last()?.focus({ preventScroll: live && !paused });
    }
  }
  document.dispatchEvent(new Event("redrawn"));
}

function scrollerOf(element) {
  const scrolls = (one) => one.scrollHeight > one.clientHeight && /auto|scroll/.test(getComputedStyle(one).overflowY);
  let one = element.parentElement;
  while (one && !scrolls(one)) one = one.parentElement;
  return one ?? window;
}

export function refuse(answer) {
  const { message = "That did not work.", anyway } = answer.data?.error ?? {};
  const notice = Object.assign(document.createElement("div"), { id: "refusal", className: "notice row" });
  notice.append(Object.assign(document.createElement("span"), { textContent: message }));
  if (anyway) {
    const button = Object.assign(document.createElement("button"), { textContent: "Allow anyway", className: "small" });
    button.setAttribute("form", "page");
    button.setAttribute("formaction", anyway);
    notice.append(button);
  }
  $("#notices").replaceChildren(notice);
}

document.addEventListener("pointerdown", () => (pressedAt = performance.now()), true);
for (const lift of ["pointerup", "pointercancel"]) document.addEventListener(lift, () => (liftedAt = performance.now()), true);
// What was held back for the field that he was in is drawn once he has left it.
document.addEventListener("focusout", () => behind && setTimeout(refresh));
document.addEventListener("saved", refresh);
document.addEventListener("decided", () => {
  document.activeElement.blur();
  restore();
  refresh();
});
