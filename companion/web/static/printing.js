// Redraws the preview when a choice changes, and counts the pages while a PDF is made.
"use strict";

(() => {
  const byId = (id) => document.getElementById(id);
  let working = false;

  function tell(words) {
    if (byId("said").textContent !== words) byId("said").textContent = words;
    byId("setting").hidden = !working;
    byId("pdf").setAttribute("aria-disabled", working);
  }

  async function save(response) {
    const name = response.headers.get("Content-Disposition").match(/filename="(.+)"/)[1];
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return `Saved as ${name}.`;
  }

  async function refusal(response) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.querySelector("#refusal")?.textContent ?? "The PDF could not be made.";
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
    let outcome = "The app is not answering, so there is no PDF. Try again when it is back.";
    try {
      const response = await fetch(`${address}?${new URLSearchParams(new FormData(form))}&ticket=${ticket}`);
      outcome = await (response.ok ? save(response) : refusal(response));
    } catch {
      // the outcome above stands
    }
    clearInterval(asking);
    working = false;
    tell(outcome);
  }

  document.addEventListener("change", ({ target }) => target.form?.id === "print" && target.form.requestSubmit(byId("redraw")));
  document.addEventListener("submit", (event) => {
    if (event.submitter?.id !== "pdf") return;
    event.preventDefault();
    if (!working) makePdf(event.target, event.submitter.getAttribute("formaction"));
  });
})();
