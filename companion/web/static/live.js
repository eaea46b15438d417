// Keeps the page up with the game, and keeps trying while the app is away.
//
//   body[data-live]   an event stream of stamps; the page is redrawn when one differs from body[data-stamp]
//   [data-poll]       the page is redrawn again and again while this is on it
import { refresh } from "./page.js";
import { inTurn, isBusy, isLost } from "./sending.js";
import { unsent } from "./words.js";

const SILENCE_MS = 10_000; // over two of the app's heartbeats
const RETRY_MS = 1500;
const POLL_MS = 700;
let stream;
let heardAt = 0;
let poll;

function listen() {
  const address = document.hidden ? "" : document.body.dataset.live;
  if (stream && (!address || stream.readyState === EventSource.CLOSED)) stream = stream.close();
  if (stream || !address) return;
  stream = new EventSource(address);
  heardAt = Date.now();
  stream.onmessage = ({ data }) => {
    heardAt = Date.now();
    // In turn, since a tap that is under way may bring this very change.
    if (data !== document.body.dataset.stamp) inTurn(() => data !== document.body.dataset.stamp && refresh());
  };
}

function check() {
  const broken = stream && (stream.readyState === EventSource.CLOSED || Date.now() - heardAt > SILENCE_MS);
  if (broken) stream = stream.close();
  const waiting = unsent().some(([, entry]) => !entry.refusal) && !("paused" in document.body.dataset);
  const reconnecting = stream?.readyState === EventSource.CONNECTING && Date.now() - heardAt > 2 * RETRY_MS;
  if ((broken || reconnecting || waiting || isLost()) && !isBusy()) refresh();
  listen();
}

setInterval(check, RETRY_MS);
document.addEventListener("redrawn", () => {
  clearTimeout(poll);
  if (document.querySelector("[data-poll]")) poll = setTimeout(refresh, POLL_MS);
  listen();
});
document.addEventListener("visibilitychange", listen);
addEventListener("online", check);
addEventListener("pagehide", () => (stream = stream?.close()));
addEventListener("pageshow", (event) => event.persisted && refresh());
