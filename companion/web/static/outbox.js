// Words that the app does not have yet, in the browser's lasting storage, by id. Every tab shares it.
const PREFIX = "carry:";
// For when storage is full or forbidden.
const spare = new Map();

function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function get(id) {
  return JSON.parse(spare.get(id) ?? stored((storage) => storage.getItem(PREFIX + id)) ?? "null");
}

export function put(id, entry) {
  const written = JSON.stringify(entry);
  if (stored((storage) => storage.setItem(PREFIX + id, written) ?? true)) spare.delete(id);
  else spare.set(id, written);
}

// Changes an entry if it is still there: another tab may have sent it meanwhile.
export function change(id, changes) {
  const entry = get(id);
  if (entry) put(id, { ...entry, ...changes });
}

export function drop(id) {
  spare.delete(id);
  stored((storage) => storage.removeItem(PREFIX + id));
}

// Each id that starts this way, with its entry.
export function all(start) {
  const kept = (stored((storage) => Object.keys(storage)) ?? []).filter((key) => key.startsWith(PREFIX));
  const ids = new Set([...kept.map((key) => key.slice(PREFIX.length)), ...spare.keys()]);
  return [...ids].filter((id) => id.startsWith(start)).map((id) => [id, get(id)]);
}

export const isLasting = () => !spare.size;
