// What each text held when its editor was opened, so that Cancel can write it back. It is this tab's alone, and outlasts
// a reload.
const KEY = "carry:openings";
const openings = new Map();

function stored(use) {
  try {
    use(sessionStorage);
  } catch {
    // Then they last as long as the page.
  }
}

const keep = () => stored((storage) => storage.setItem(KEY, JSON.stringify([...openings])));
stored((storage) => JSON.parse(storage.getItem(KEY) ?? "[]").forEach(([id, opening]) => openings.set(id, opening)));

export const get = (id) => openings.get(id);
export const ids = () => [...openings.keys()];

export function put(id, opening) {
  openings.set(id, opening);
  keep();
}

export function drop(id) {
  if (openings.delete(id)) keep();
}
