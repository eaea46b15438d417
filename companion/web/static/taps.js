// Buttons and links. Before any of them does its work, the words in the outbox are sent.
//
//   a[data-swap]              redraws this page; other links leave it
//   [data-plain]              a form or button that is left to the browser: uploads and downloads
//   form[data-persistent]     is sent at once, ahead of everything, and again until the app answers
//   [data-escape]             is tapped by Escape
//   form[data-stays]          keeps the focus after Enter, for the next entry
import { formId, isTyped, keyOf } from "./fields.js";
import { arrive, load, refuse } from "./page.js";
import { inTurn, isBusy, Lost, post } from "./sending.js";
import { finish, flush, save, sendForm, submitLater, unsent, used } from "./words.js";

const DOUBLE_CLICK_MS = 400;
const PATIENCE_MS = 60_000;
let lastClick = 0;
let passing = false;

// Runs `go` once the app has every word. While the app is away it does not run, and the page stays.
export function whenSaved(go) {
  finish();
  return inTurn(async () => {
    await flush();
    await go();
  });
}

// A phone leaves the focus in a field when a button is tapped.
const leaveField = () => isTyped(document.activeElement) && document.activeElement.blur();

async function follow(answer) {
  if (!answer.ok) {
    await load(location.href, { live: true });
    return refuse(answer);
  }
  if (answer.headers.has("Content-Location")) return arrive(answer.headers.get("Content-Location"), answer.text);
  const next = new URL(answer.headers.get("Location") ?? location.href, location.href);
  return next.pathname === location.pathname ? load(next.href) : location.assign(next);
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (passing || event.defaultPrevented) return;
  event.preventDefault();
  const address = button?.getAttribute("formaction") ?? form.getAttribute("action");
  // Texts go through the outbox, and only when they have been typed in.
  const body = [...new FormData(form), ...(button?.name ? [[button.name, button.value]] : [])].filter(([name]) => !keyOf({ name }));
  if ("persistent" in form.dataset) return sendAhead(submitLater(form, address, body));
  if (!(form.contains(document.activeElement) && "stays" in form.dataset)) leaveField();
  if ("plain" in form.dataset || (button && "plain" in button.dataset)) return whenSaved(() => pass(form, button));
  if (form.getAttribute("method") !== "post") {
    used(formId(form));
    return whenSaved(() => load(`${address}?${new URLSearchParams(body)}`));
  }
  finish();
  const kept = submitLater(form, address, body);
  inTurn(async () => {
    await flush(kept);
    // The app answers with the page itself if the tap leads back here. Words wait for no page before they count as sent.
    const headers = { "X-Page": location.pathname };
    const answer = await (kept ? sendForm(kept) : post(address, body, { patience: PATIENCE_MS, headers }));
    if (answer?.ok && !kept) used(formId(form));
    if (answer) await follow(answer);
  });
});

async function sendAhead(id) {
  try {
    const answer = await sendForm(id);
    if (answer) inTurn(() => follow(answer));
  } catch (error) {
    if (!(error instanceof Lost)) throw error;
  }
}

async function pass(form, button) {
  // A form ignores a submission that is made before its last submit event is over.
  await new Promise((wake) => setTimeout(wake));
  used(formId(form));
  passing = true;
  if (button) button.click();
  else form.submit();
  passing = false;
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (event.target.closest("button")?.type === "submit" && !passing) {
    // The answer comes so fast that a second click would land on the next step's button.
    if (event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK_MS) event.preventDefault();
    else lastClick = event.timeStamp;
  }
  if (!link || event.defaultPrevented || link.href.startsWith("blob:") || link.getAttribute("href").startsWith("#")) return;
  const { href } = link;
  leaveField();
  finish();
  if (event.ctrlKey || event.metaKey || event.shiftKey || link.target) return save();
  if (!("swap" in link.dataset) && !unsent().length && !isBusy()) return;
  event.preventDefault();
  whenSaved(() => ("swap" in link.dataset ? load(href) : location.assign(href)));
});

document.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.isComposing) return;
  if (event.key === "Escape" && !isTyped(field)) document.querySelector("[data-escape]")?.click();
  const short = field.matches("textarea.short") || (field.matches("input") && keyOf(field));
  const done = short ? !event.shiftKey : field.matches("textarea") && (event.ctrlKey || event.metaKey);
  if (event.key !== "Enter" || !done) return;
  event.preventDefault();
  const editor = field.closest("[data-editor]");
  if (editor) editor.querySelector(".primary").click();
  else if (keyOf(field)) field.blur();
  else field.form.querySelector("button:not([type=button])").click();
});
