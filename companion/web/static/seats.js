// [data-copy="id"]  copies the text of that element
// [data-fit]        its type shrinks until it needs no scrolling, since nobody scrolls a TV
// .sending          its "Sent" is hidden while the field holds newer words
"use strict";

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-copy]");
  if (!control) return;
  // A page on plain HTTP has no navigator.clipboard.
  const field = Object.assign(document.createElement("textarea"), { className: "unseen", readOnly: true });
  field.value = document.getElementById(control.dataset.copy).textContent;
  field.style.position = "fixed";
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  control.focus();
  if (!copied) return; // a link goes on to the text itself
  event.preventDefault();
  control.classList.add("copied");
  announcer.textContent = "Copied.";
  setTimeout(() => control.classList.remove("copied"), 1500);
});

function markUnsent() {
  for (const field of document.querySelectorAll(".sending textarea")) {
    field.closest(".sending").classList.toggle("unsent", field.value.trim() !== field.defaultValue.trim());
  }
}

document.addEventListener("input", markUnsent);
document.addEventListener("redrawn", markUnsent);
markUnsent();

function fit() {
  for (const box of document.querySelectorAll("[data-fit]")) {
    box.style.fontSize = "";
    for (let size = 110; size >= 50 && box.scrollHeight > box.clientHeight + 1; size -= 5) box.style.fontSize = `${size}%`;
  }
}

if (document.querySelector("[data-fit]")) {
  document.addEventListener("redrawn", fit);
  addEventListener("resize", fit);
  document.fonts.addEventListener("loadingdone", fit);
  fit();
}
