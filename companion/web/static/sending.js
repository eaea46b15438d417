// Requests to the app, one at a time, and whether the app is answering.
const PATIENCE_MS = 10_000;

export class Lost extends Error {}

export const isLost = () => document.documentElement.classList.contains("offline");

function connected(is) {
  if (is !== isLost()) return;
  document.documentElement.classList.toggle("offline", !is);
  document.dispatchEvent(new Event(is ? "found" : "lost"));
}

// Gives the answer with its `text` read, and `data` if it is JSON. Throws Lost unless the answer is the app's own.
export async function request(address, { patience = PATIENCE_MS, headers, ...options } = {}) {
  // A network that has dropped gives no answer at all.
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), patience);
  try {
    const response = await fetch(address, { ...options, signal: deadline.signal, headers: { "X-Background": "1", ...headers } });
    if (!response.headers.has("X-Carry")) throw new Lost();
    const text = await response.text();
    const data = response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null;
    connected(true);
    return { ok: response.ok, status: response.status, url: response.url, headers: response.headers, text, data };
  } catch {
    connected(false);
    throw new Lost();
  } finally {
    clearTimeout(timer);
  }
}

// The token is always this page's, since kept words may outlive the session that they were typed in.
export function post(address, fields, options) {
  const body = new URLSearchParams(fields);
  body.set("csrf_token", document.querySelector("#page [name=csrf_token]").value);
  return request(address, { method: "POST", body, ...options });
}

let queue = Promise.resolve();
let waiting = 0;

export const isBusy = () => waiting > 0;

// Does the work after all that was asked for earlier, so that each request is made from the page that the last left.
export function inTurn(work) {
  const count = (more) => document.documentElement.setAttribute("aria-busy", (waiting += more) > 0);
  count(1);
  queue = queue
    .then(work)
    .catch((error) => error instanceof Lost || setTimeout(() => { throw error; }))
    .then(() => count(-1));
  return queue;
}
