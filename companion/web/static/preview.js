// Shows what words would come to while they are still being typed. Nothing is saved.
//
//   textarea[data-preview="address"]   is answered with one element, which takes the place of the one with its id
import { patch } from "./patching.js";
import { inTurn, post } from "./sending.js";
import { isUnsaved } from "./words.js";

const PAUSE_MS = 300;
let timer;

async function preview(field) {
  if (field !== document.activeElement) return;
  const answer = await post(field.dataset.preview, { words: field.value });
  const fresh = answer.ok && new DOMParser().parseFromString(answer.text, "text/html").body.firstElementChild;
  const old = fresh && document.getElementById(fresh.id);
  if (!old) return;
  patch(old, fresh);
  if (answer.headers.has("Content-Location")) history.replaceState(null, "", answer.headers.get("Content-Location"));
}

function soon({ target: field, isComposing }) {
  if (!field.dataset?.preview) return;
  clearTimeout(timer);
  if (!isComposing) timer = setTimeout(() => inTurn(() => preview(field)), PAUSE_MS);
}

document.addEventListener("input", soon);
document.addEventListener("compositionend", soon);
// A live update leaves the preview alone while he types, so it is asked for again with whatever has changed.
document.addEventListener("redrawn", () => {
  const field = document.activeElement;
  if (field?.dataset.preview && isUnsaved(field.id)) soon({ target: field });
});
