// Small conveniences that send nothing.
//
//   [data-step]         adds to the number beside it;  [data-sum] shows its form's total
//   [data-copy="id"]    copies the text of that element
//   [data-fit]          its type shrinks until it needs no scrolling, since nobody scrolls a TV
//   [data-newest-last]  scrolls to its end as it grows
import { announce } from "./page.js";

const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

function addUp() {
  for (const sum of $$("[data-sum]")) {
    sum.textContent = $$(".counter input", sum.closest("form")).reduce((all, count) => all + (Number(count.value) || 0), 0);
  }
}

function step(button) {
  const count = button.parentElement.querySelector("input");
  count.value = Math.max(0, (Number(count.value) || 0) + Number(button.dataset.step));
  count.dispatchEvent(new Event("input", { bubbles: true }));
}

// A page on plain HTTP has no navigator.clipboard.
function copy(control) {
  const field = Object.assign(document.createElement("textarea"), { className: "unseen", readOnly: true });
  field.value = document.getElementById(control.dataset.copy).textContent;
  field.style.position = "fixed";
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  control.focus();
  if (!copied) return false;
  control.classList.add("copied");
  announce("Copied.");
  setTimeout(() => control.classList.remove("copied"), 1500);
  return true;
}

function fit() {
  for (const box of $$("[data-fit]")) {
    box.style.fontSize = "";
    for (let size = 110; size >= 50 && box.scrollHeight > box.clientHeight + 1; size -= 5) box.style.fontSize = `${size}%`;
  }
  for (const list of $$("[data-newest-last]")) {
    if (list.scrollHeight !== list.lastHeight) list.scrollTop = list.lastHeight = list.scrollHeight;
  }
}

document.addEventListener("click", (event) => {
  const near = (selector) => event.target.closest(selector);
  if (near("[data-step]")) step(near("[data-step]"));
  // A link that could not copy goes on to the text itself.
  else if (near("[data-copy]") && copy(near("[data-copy]"))) event.preventDefault();
  else if (near("details:not([open], .menu) > summary")) setTimeout(() => near("details")?.scrollIntoView({ block: "nearest" }));
  else if (near("#notices .notice") && !near("button") && !getSelection().toString()) near(".notice").remove();
  for (const menu of $$("details.menu[open]")) if (!menu.contains(event.target) || near("a")) menu.open = false;
});
document.addEventListener("input", addUp);
document.addEventListener("redrawn", addUp);
document.addEventListener("redrawn", fit);
document.fonts.ready.then(fit);
addEventListener("resize", fit);
