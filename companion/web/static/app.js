// Every page works without this script. It sends forms in the background, changes only what differs,
// listens for live updates, and keeps focus, scroll and half-typed text.
//
//   form[data-plain], a[data-plain]   left to the browser (downloads, uploads); links are too, unless a[data-swap]
//   form[data-autosave]               its texts are saved when a field is left, or its box is about to close
//   form[data-finish]                 a box that closes under typing is asked for again, as ?finish=ID
//   button[data-aside]                saves its form's texts, and leaves what is ticked there
//   form[data-many]                   has buttons for many things, so a tap uses up only its saved texts
//   [data-sum="counter"]              shows how many dice those counters hold
//   [data-peek="query"]               typing here redraws the page with that query, saving nothing
//   [data-poll]                       the page is redrawn every second while this is on it
//   [data-focus]                      the last of these takes the focus when it appears
//   [data-reveal]                     its panel scrolls back to the top when it changes
//   [data-announce]                   read out by screen readers when it changes
//   body[data-live="address"]         an event stream of stamps; the page is redrawn when body[data-stamp] differs
"use strict";

const $ = (selector) => document.querySelector(selector);
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
const TEXT = "textarea[id], input[type=text][id]";
const CHOICE = "select, [type=checkbox], [type=radio]";
const DOUBLE_CLICK_MS = 400;
const SILENCE_MS = 10000; // over two of the server's heartbeats

// Half-typed text, by field, until the server has saved it.
const drafts = {
  key: (field) => `carry:${location.pathname}:${field.id}`,
  use(method, field, ...rest) {
    try {
      return sessionStorage[method](this.key(field), ...rest);
    } catch {
      return null; // storage is full or forbidden
    }
  },
  // What was ticked beside the words is kept with them, or a private note would come back public.
  ticks: (field) => ({ id: `${field.id}:ticks` }),
  choices: (field) => [...(field.form?.elements ?? [])].filter((one) => one.matches(CHOICE)),
  label: (choice) => (choice.options ? choice.name : `${choice.name}=${choice.value}`),
  keepTicks(form) {
    for (const field of [...form.elements].filter((one) => one.matches(TEXT) && this.use("getItem", one) !== null)) {
      const ticks = this.choices(field).map((one) => [this.label(one), one.options ? one.value : one.checked]);
      this.use("setItem", this.ticks(field), JSON.stringify(Object.fromEntries(ticks)));
    }
  },
  restore() {
    for (const field of $$(TEXT)) {
      const words = this.use("getItem", field);
      if (words === null) continue;
      if (field.value !== words) field.value = words;
      const ticks = JSON.parse(this.use("getItem", this.ticks(field)) ?? "{}");
      for (const one of this.choices(field)) {
        if (this.label(one) in ticks) one[one.options ? "value" : "checked"] = ticks[this.label(one)];
      }
    }
  },
};

// `how.live` is an update nobody here asked for. `how.wrote` is a form whose texts were sent to be saved, and
// `how.used` one that has done its job and starts afresh.
function sync(old, fresh, how) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const isText = old.matches(TEXT);
  const typing = isText && drafts.use("getItem", old) !== null;
  // An unsaved text keeps its name, which says what revision it started from.
  const held = old.tagName === "DETAILS" && old.open ? "open" : typing && old.form !== how.wrote ? "name" : "";
  const choice = old.tagName === "INPUT" && !isText && old.type !== "hidden";
  const defaults = (one) => (one.options ? one.querySelector("[selected]")?.value : one.defaultChecked + one.defaultValue);
  const named = (choice || old.options) && old.name === fresh.name;
  const chosen = named && old.form !== how.used && defaults(old) === defaults(fresh);
  for (const { name } of [...old.attributes]) if (name !== held && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (name !== held && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  syncChildren(old, fresh, how);
  if (choice && !chosen && old.type !== "file") {
    old.checked = fresh.checked;
    if (old.value !== fresh.value) old.value = fresh.value;
  }
  if (old.options && !chosen) old.value = defaults(old) ?? old.options[0]?.value;
  if (!old.matches("textarea, input[type=text]") || typing || old.value === old.defaultValue) return;
  // The server trims what it saves, and a space just typed must stay.
  if (old !== document.activeElement || old.value.trim() !== old.defaultValue) old.value = old.defaultValue;
}

function syncChildren(parent, fresh, how) {
  const id = (node) => node.getAttribute?.("id") ?? "";
  const alike = (a, b) => a.nodeName === b.nodeName && id(a) === id(b);
  let at = parent.firstChild;
  for (const wanted of [...fresh.childNodes]) {
    let match = at;
    while (match && !alike(match, wanted)) match = wanted.nodeType === Node.ELEMENT_NODE ? match.nextSibling : null;
    // Reaching past a node with an id would drop it, and it may hold the focus.
    for (let node = at; match && !id(wanted) && node !== match; node = node.nextSibling) if (id(node)) match = null;
    if (!match) {
      parent.insertBefore(wanted, at);
      continue;
    }
    while (at !== match) at = drop(at);
    at = match.nextSibling;
    sync(match, wanted, how);
  }
  while (at) at = drop(at);
}

function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

// A box that was drawn again elsewhere on the page takes the typing with it.
function followBox(old, caret) {
  const box = old?.matches(TEXT) && !old.isConnected && document.getElementById(old.id);
  if (!box) return;
  if (box.value === old.value.trim()) box.value = old.value;
  box.focus();
  box.setSelectionRange(...caret);
}

function show(page, how) {
  const words = () => ({ said: $("[data-announce]")?.textContent, fresh: $("[data-reveal]")?.textContent });
  const before = { focus: $$("[data-focus]").at(-1), active: document.activeElement, ...words() };
  const caret = [before.active?.selectionStart, before.active?.selectionEnd];
  const notice = how.live && !page.querySelector("#refusal") && $("#refusal");
  document.title = page.title;
  document.documentElement.dataset.theme = page.documentElement.dataset.theme;
  if (notice) page.querySelector("#notices")?.append(notice.cloneNode(true));
  sync(document.body, page.body, how);
  drafts.restore();
  if (how.live) followBox(before.active, caret);
  const focus = $$("[data-focus]").at(-1);
  const lost = !before.active?.isConnected;
  const typing = document.activeElement.matches(TEXT);
  if (focus && !typing && (lost || (!how.live && focus !== before.focus))) focus.focus();
  const { said, fresh } = words();
  if (fresh && fresh !== before.fresh) $("[data-reveal]").closest("aside").scrollTop = 0;
  if (said && said !== before.said) announcer.textContent = said;
  document.dispatchEvent(new Event("redrawn"));
  settle();
}

// One request at a time, so that each is made from the page that the last one left.
let queue = Promise.resolve();
let waiting = 0;
function request(make) {
  document.documentElement.setAttribute("aria-busy", ++waiting > 0);
  queue = queue
    .then(make)
    .catch(reportError)
    .finally(() => document.documentElement.setAttribute("aria-busy", --waiting > 0));
}

async function load(address, options, { live = false, wrote, used, saved = () => {} } = {}) {
  const response = await fetch(address, { ...options, headers: { "X-Background": "1" } }).catch(() => null);
  const html = await response?.text().catch(() => null);
  connected(Boolean(html));
  if (!html) return;
  const page = new DOMParser().parseFromString(html, "text/html");
  if (page.body.classList.contains("error")) {
    // The page stays, with whatever was typed on it.
    if (live && [403, 404].includes(response.status)) return location.reload();
    return $("#notices").replaceChildren(page.querySelector("#refusal"));
  }
  if (response.ok) saved();
  const shown = response.headers.get("X-Address") ?? (response.redirected || !options.body ? response.url : location.href);
  const next = new URL(shown, location.href);
  if (next.pathname !== location.pathname) return location.assign(next);
  const closing = $$("[name^='text:']").filter((field) => {
    const stays = page.getElementById(field.id)?.form?.getAttribute("id") === field.form.getAttribute("id");
    return !stays && "autosave" in field.form.dataset && drafts.use("getItem", field) !== null;
  });
  // The game has moved on under someone's typing: save the words, and draw the page from that answer.
  const unsent = !wrote && closing[0]?.form;
  if (unsent && "finish" in unsent.dataset) for (const { id } of closing) next.searchParams.append("finish", id);
  history.replaceState(null, "", next);
  if (unsent) return sending(unsent, [["save", "1"]], { quietly: true, live })();
  const lost = response.ok ? [] : closing.map((field) => field.value);
  show(page, { live, wrote, used: response.ok ? used : undefined });
  $("#refusal")?.append(...lost.map((words) => Object.assign(document.createElement("q"), { textContent: words })));
}

// Gives the request to make. The form is read when its turn comes, but the nonce is that of the tap.
function sending(form, extra, { address = addressOf(form), quietly = false, live = false } = {}) {
  const nonce = form.querySelector("[name=nonce]")?.value;
  const snapshot = new FormData(form);
  const whole = !quietly && !("many" in form.dataset);
  return () => {
    const body = new URLSearchParams(form.isConnected ? new FormData(form) : snapshot);
    if (nonce) body.set("nonce", nonce);
    for (const [name, value] of extra) body.append(name, value);
    const saving = [...form.elements].filter((field) => field.matches(TEXT) && (whole || field.name.startsWith("text:")));
    const fields = body.has("peek") ? [] : saving.map((field) => [field, field.value]);
    const saved = () => fields.forEach(([field, words]) => field.value === words && drafts.use("removeItem", field));
    const after = { live, saved, wrote: body.has("peek") ? undefined : form, used: whole ? form : undefined };
    if (form.getAttribute("method") === "post") return load(address, { method: "POST", body }, after);
    return load(`${address.split("?")[0]}?${body}`, {}, after);
  };
}

const addressOf = (form) => form.getAttribute("action") ?? location.pathname + location.search;
function redraw() {
  // What was drawn from unsaved words is drawn from them again.
  const peeked = $$("[data-peek]").find((field) => drafts.use("getItem", field) !== null);
  if (peeked) return sending(peeked.form, [["peek", ""]], { quietly: true, live: true })();
  // With a deadline, since a network that has dropped gives no answer at all.
  return load(location.href, { signal: AbortSignal.timeout?.(SILENCE_MS) }, { live: true });
}
const refresh = () => request(redraw);
let timer;
let lastClick = 0;

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if ("plain" in form.dataset || (button && "plain" in button.dataset)) return;
  event.preventDefault();
  clearTimeout(timer);
  const address = button?.getAttribute("formaction") ?? undefined;
  const quietly = button?.hasAttribute("data-aside");
  request(sending(form, button?.name ? [[button.name, button.value]] : [], { address, quietly }));
});

document.addEventListener("click", (event) => {
  const stepper = event.target.closest("[data-step]");
  const summary = event.target.closest("summary");
  const link = event.target.closest("a[data-swap]");
  if (stepper) {
    const count = stepper.parentElement.querySelector("input");
    count.value = Math.max(0, (Number(count.value) || 0) + Number(stepper.dataset.step));
    addUp();
  } else if (summary && !summary.parentElement.open && !summary.closest(".menu")) {
    setTimeout(() => summary.parentElement.scrollIntoView({ block: "nearest" }));
  } else if (event.target.closest("button")?.type === "submit") {
    // The answer comes so fast that a second click would land on the next step's button.
    if (event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK_MS) event.preventDefault();
    else lastClick = event.timeStamp;
  } else if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    const address = link.href;
    request(() => load(address, {}));
  } else if (event.target.closest("#refusal") && !getSelection().toString()) {
    $("#refusal").remove();
  }
  for (const menu of $$("details.menu[open]")) if (!menu.contains(event.target) || link) menu.open = false;
});

document.addEventListener("input", ({ target: field }) => {
  if (field.matches(TEXT)) drafts.use("setItem", field, field.value);
  if (field.form) drafts.keepTicks(field.form);
  if (!field.matches(TEXT)) return addUp();
  clearTimeout(timer);
  if (!field.dataset.peek) return;
  timer = setTimeout(() => request(sending(field.form, [["peek", field.dataset.peek]], { quietly: true })), 350);
});

document.addEventListener("focusout", ({ target: field }) => {
  const form = field.form;
  if (!form || !("autosave" in form.dataset) || !field.name.startsWith("text:")) return;
  if (drafts.use("getItem", field) === null) return;
  // After a pause, so that the page does not shift under a tap that is on its way.
  setTimeout(() => {
    const unsaved = field.isConnected && drafts.use("getItem", field) !== null && !$("#refusal");
    if (unsaved && !waiting) request(sending(form, [["save", "1"]], { quietly: true }));
  }, 400);
});

document.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key === "Escape") $("[data-escape]")?.click();
  if (event.key !== "Enter" || event.isComposing || !field.form) return;
  const meant = field.dataset.enter && document.getElementById(field.dataset.enter);
  const short = field.matches("textarea.short") && !event.shiftKey;
  if (!meant && !short && !(field.matches("textarea") && (event.ctrlKey || event.metaKey))) return;
  if (field.matches("textarea") && event.shiftKey) return;
  event.preventDefault();
  field.form.requestSubmit(meant || [...field.form.elements].find((control) => control.type === "submit"));
});

// Outside the body, which is redrawn.
const announcer = Object.assign(document.createElement("div"), { className: "unseen", ariaLive: "polite" });
document.documentElement.append(announcer);

function connected(is) {
  document.documentElement.classList.toggle("offline", !is);
}

let stream;
let poll;
let silence;
function expectHeartbeat() {
  clearTimeout(silence);
  silence = setTimeout(() => {
    if (!stream) return;
    stream = stream.close();
    if (waiting) connected(false);
    else refresh();
    listen();
  }, SILENCE_MS);
}

function listen() {
  const address = document.hidden ? "" : document.body.dataset.live;
  if (stream && (!address || stream.readyState === EventSource.CLOSED)) stream = stream.close();
  if (stream || !address) return;
  stream = new EventSource(address);
  expectHeartbeat();
  stream.onmessage = ({ data }) => {
    connected(true);
    expectHeartbeat();
    if (data !== document.body.dataset.stamp) request(() => data !== document.body.dataset.stamp && redraw());
  };
  // A stream that ends on purpose is back within a second or two.
  stream.onerror = () =>
    setTimeout(() => {
      if (!stream || stream.readyState === EventSource.OPEN) return;
      refresh();
      listen();
    }, 2500);
}

function addUp() {
  for (const sum of $$("[data-sum]")) {
    const counts = $$(`[name^="${sum.dataset.sum}."]`).map((count) => Number(count.value) || 0);
    sum.textContent = counts.reduce((all, count) => all + count, 0);
  }
}

function settle() {
  addUp();
  clearTimeout(poll);
  if ($("[data-poll]")) poll = setTimeout(refresh, 700);
  for (const list of $$("[data-newest-last]")) {
    if (list.scrollHeight !== list.lastHeight) list.scrollTop = list.lastHeight = list.scrollHeight;
  }
  listen();
}

document.documentElement.classList.add("scripted");
document.addEventListener("visibilitychange", listen);
addEventListener("pagehide", () => (stream = stream?.close()));
addEventListener("pageshow", (event) => event.persisted && refresh());
document.fonts.ready.then(settle);
drafts.restore();
settle();
