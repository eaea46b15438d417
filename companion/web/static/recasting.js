// Carries what he has typed over to a new cast, with each man's name changed for that of the man who takes his part.
//
//   a[data-renames]   old names and new, as JSON, for the form that data-in names
import { controls, isTyped } from "./fields.js";

document.addEventListener("click", ({ target }) => {
  const link = target.closest("a[data-renames]");
  if (!link) return;
  const renames = JSON.parse(link.dataset.renames);
  const anyName = new RegExp(`\\b(?:${Object.keys(renames).join("|")})\\b`, "g");
  for (const field of controls(document.getElementById(link.dataset.in)).filter(isTyped)) {
    if (field.value === field.defaultValue) continue;
    field.value = field.value.replace(anyName, (name) => renames[name]);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}, true);
