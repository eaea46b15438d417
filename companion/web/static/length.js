// On New game, says what squad and pace suit the time chosen and the number of men ticked.
//
//   [data-plans]  the sentences, by minutes and then by number of players
function say() {
  const line = document.querySelector("[data-plans]");
  if (!line) return;
  const form = line.closest("form");
  const plans = JSON.parse(line.dataset.plans)[form.elements.minutes.value] ?? [];
  const words = plans[form.querySelectorAll("[name=grunt]:checked").length] ?? "";
  if (line.textContent !== words) line.textContent = words;
}

document.addEventListener("change", say);
document.addEventListener("redrawn", say);
