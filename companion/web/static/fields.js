// Which controls belong together, and what they hold. Nothing needs to be marked: every control on a page is found.
//
// A text is the controls named `texts.KEY.…`, known by its key wherever it is drawn. Any other control belongs to its
// form, known by the form's id. body[data-writer] says whose they are: the GM's or a seat's, and in which game.
const TYPED = "textarea, input[type=text], input[type=search], input[type=url]";
const KEPT = "textarea, select, input:not([type=hidden], [type=password], [type=file])";

export const writer = () => document.body.dataset.writer ?? "";
export const isTyped = (control) => Boolean(control?.matches?.(TYPED));
export const keyOf = (control) => /^texts\.([^.]+)\./.exec(control.name)?.[1];
export const textId = (key) => `${writer()} text ${key}`;
export const formId = (form) => `${writer()} form ${form.getAttribute("id")}`;

// The id that a control's words are kept under, if they are kept.
export function groupOf(control) {
  if (!writer() || !control.matches?.(KEPT) || !control.name || !control.form) return null;
  if ("fleeting" in control.form.dataset) return null;
  return keyOf(control) ? textId(keyOf(control)) : formId(control.form);
}

export const controls = (within = document) => [...within.querySelectorAll(KEPT)].filter(groupOf);
export const controlsOf = (id) => controls().filter((control) => groupOf(control) === id);

// A control's name within its group. Boxes and lists that share a name are told apart.
export function slotOf(control) {
  if (control.type === "checkbox") return `${control.name}=${control.value}`;
  const alike = control.type === "radio" ? [] : [...control.form.elements].filter((one) => one.name === control.name);
  return alike.length > 1 ? `${control.name}#${alike.indexOf(control)}` : control.name;
}

export const valueOf = (control) => (control.type === "checkbox" ? control.checked : control.value);

// Shows a kept value or, with none, what the app drew.
export function show(control, kept) {
  if (control.type === "checkbox") control.checked = kept ?? control.defaultChecked;
  else if (control.type === "radio") control.checked = kept === undefined ? control.defaultChecked : kept === control.value;
  else {
    const drawn = control.options ? (control.querySelector("[selected]") ?? control.options[0])?.value : control.defaultValue;
    // The app tidies what it saves, and a space that he has just typed must stay.
    const his = kept === undefined && control === document.activeElement && control.value.trim() === drawn;
    if (!his && control.value !== (kept ?? drawn)) control.value = kept ?? drawn;
  }
}

// A text as a form would send it, without the revision that the typing started from.
export function textFields(key) {
  const fields = {};
  for (const control of controlsOf(textId(key))) {
    if (control.type === "checkbox") fields[control.name] = control.checked ? "1" : "0";
    else fields[control.name] = control.value;
  }
  return fields;
}

export const revisionField = (key) => document.getElementsByName(`texts.${key}.revision`)[0];
export const isPrivate = (control) => /(^|\.)private$/.test(control.name) && control.checked;
