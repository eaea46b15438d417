// On the print page: redraws the preview when a choice changes, and counts the pages while a PDF is made.
import { whenSaved } from "./taps.js";

const byId = (id) => document.getElementById(id);
let working = false;

function tell(words) {
  if (byId("said").textContent !== words) byId("said").textContent = words;
  byId("setting").hidden = !working;
  byId("pdf").setAttribute("aria-disabled", working);
}

async function save(response) {
  const [, plain, encoded] = /filename="?([^";]+)"?(?:; filename\*=UTF-8''(.+))?/.exec(response.headers.get("Content-Disposition"));
  const name = encoded ? decodeURIComponent(encoded) : plain;
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Saved as ${name}.`;
}

async function makePdf(form, address) {
  const ticket = Math.random().toString(36).slice(2);
  const ask = async () => {
    const { page } = await (await fetch(`${form.dataset.progress}?ticket=${ticket}`)).json();
    if (working && page) tell(`Setting page ${page}…`);
  };
  working = true;
  tell("Setting the type…");
  const asking = setInterval(() => ask().catch(() => {}), 700);
  const query = new URLSearchParams([...new FormData(form), ["ticket", ticket]]);
  const outcome = await fetch(`${address}?${query}`, { headers: { "X-Background": "1" } })
    .then(async (response) => (response.ok ? save(response) : (await response.json()).error.message))
    .catch(() => "The app is not answering, so there is no PDF. Try again when it is back.");
  clearInterval(asking);
  working = false;
  tell(outcome);
}

document.addEventListener("change", ({ target }) => target.form?.id === "print" && byId("redraw").click());
document.addEventListener("submit", (event) => {
  if (event.submitter?.id !== "pdf") return;
  event.preventDefault();
  const address = event.submitter.getAttribute("formaction");
  if (!working) whenSaved(() => void makePdf(event.target, address));
}, true);
