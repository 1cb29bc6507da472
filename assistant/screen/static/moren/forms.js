// Small buttons and forms that send a command.

import { h } from "../dom.js";
import { tap } from "../link.js";

export const REWARDS = {
  any: "+1 i en valgfri ferdighet",
  existing: "+2 i en ferdighet mottakeren har",
  new: "3 i en helt ny ferdighet",
};

export const PLACES = { left: "Til venstre", right: "Til høyre", anyone: "Til alle andre" };

export function chip(label, command, attributes = {}) {
  return h(
    "button.chip",
    { onclick: () => tap(command), "data-key": JSON.stringify(command), ...attributes },
    label,
  );
}

// What has been typed, by form and field. It outlives a redraw, a reload, and a tablet that falls asleep.
const drafts = JSON.parse(sessionStorage.getItem("drafts") ?? "{}");
// What each kept form held when it was last sent, and what was stored then.
const sent = new Map();

function setDraft(key, draft) {
  drafts[key] = draft;
  sessionStorage.setItem("drafts", JSON.stringify(drafts));
}

/** Each filled-in field becomes the slot of the same name in `command`. Then the form is emptied. */
export function form(command, submitLabel, ...fields) {
  return draftedForm(command, submitLabel, fields, { onSent: (key) => setDraft(key, undefined) });
}

/** It stays as it was filled in, since the game may ask for one more piece. */
export function steadyForm(command, submitLabel, ...fields) {
  return draftedForm(command, submitLabel, fields, {});
}

/** Edits what is `stored`. The text stays until the game has taken it, and `isUnsaved` says so. */
export function editForm(command, stored, page, submitLabel, ...fields) {
  const key = JSON.stringify(command);
  const now = () => ({ draft: JSON.stringify(drafts[key]), stored: JSON.stringify(stored) });
  if (sent.has(key) && sent.get(key).stored !== now().stored) {
    if (sent.get(key).draft === now().draft) setDraft(key, undefined);
    sent.delete(key);
  }
  return draftedForm(command, submitLabel, fields, { onSent: () => sent.set(key, now()), onEdit: page.redraw });
}

function draftedForm(command, submitLabel, fields, { onSent, onEdit }) {
  const key = JSON.stringify(command);
  const onsubmit = (event) => {
    event.preventDefault();
    const filled = [...event.target.querySelectorAll("[name]")].filter((input) => input.value.trim());
    const slot = (input) => [input.name, input.type === "number" ? input.valueAsNumber : input.value.trim()];
    tap({ ...command, ...Object.fromEntries(filled.map(slot)) });
    onSent?.(key);
  };
  const oninput = ({ target }) => {
    setDraft(key, { ...drafts[key], [target.name]: target.value });
    onEdit?.();
  };
  const submit = h("button.chip.main", submitLabel);
  const element = h("form", { onsubmit, oninput, autocomplete: "off", "data-key": key }, fields, submit);
  for (const control of element.querySelectorAll("[name]")) {
    control.dataset.key = `${key} ${control.name}`;
    const draft = drafts[key]?.[control.name] ?? control.value;
    element.isUnsaved ||= draft.trim() !== control.value;
    // A redraw goes by an option's attribute.
    for (const option of control.options ?? []) option.toggleAttribute("selected", option.value === draft);
    control.value = draft;
  }
  return element;
}

export function field(label, name, attributes = {}) {
  return h("label", label, h("input", { name, maxlength: 40, ...attributes }));
}

/** The skills that there are can be picked, and a new one typed. */
export function skillField(label, list, skills, value) {
  const names = [...new Set(skills.map((skill) => skill.name))];
  const options = names.map((name) => h("option", { value: name }));
  return [field(label, "skill", { list, value }), h("datalist", { id: list }, options)];
}

export function longField(label, name, text = "") {
  return h("label.wide", label, h("textarea", { name, maxlength: 600, rows: 2, required: true }, text));
}

/** `options` maps each value to its label. */
export function select(label, name, options, chosen) {
  const option = ([value, text]) => h("option", { value, selected: value === chosen }, text);
  return h("label", label, h("select", { name }, Object.entries(options).map(option)));
}

export function fold(title, ...content) {
  return h("details", { "data-key": title }, h("summary", { "data-key": `open ${title}` }, title), content);
}
