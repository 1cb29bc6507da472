// Small buttons and forms that send a command.

import { h } from "../dom.js";
import { tap } from "../link.js";
import { draftOf, setDraft } from "./drafts.js";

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

// Why the game did not take an edited form, by its key.
const faults = new Map();

/** Each filled-in field becomes the slot of the same name in `command`. It is emptied once the game takes it. */
export function form(command, submitLabel, ...fields) {
  const key = JSON.stringify(command);
  const send = async (element) => {
    const { why } = await tap(filledIn(command, element));
    if (why) return;
    setDraft(key, undefined);
    for (const input of element.querySelectorAll("input")) input.value = "";
  };
  return draftedForm(key, submitLabel, fields, send);
}

/** It stays as it was filled in, since the game may ask for one more piece. */
export function steadyForm(command, submitLabel, ...fields) {
  return draftedForm(JSON.stringify(command), submitLabel, fields, (element) => tap(filledIn(command, element)));
}

/** Edits what is stored. The text stays until the game has taken it; `isUnsaved` and `fault` say how that stands. */
export function editForm(key, command, page, submitLabel, ...fields) {
  const save = async (element) => {
    const sent = draftOf(key);
    const { why } = await tap(filledIn(command, element), { quietly: true });
    faults.set(key, why);
    if (!why && draftOf(key) === sent) setDraft(key, undefined);
    page.redraw();
  };
  const discard = () => {
    setDraft(key, undefined);
    faults.delete(key);
  };
  const element = draftedForm(key, submitLabel, fields, save, page.redraw);
  if (!element.isUnsaved) faults.delete(key);
  return Object.assign(element, { save, discard, fault: faults.get(key) });
}

function filledIn(command, element) {
  const filled = [...element.querySelectorAll("[name]")].filter((input) => input.value.trim());
  const slot = (input) => [input.name, input.type === "number" ? input.valueAsNumber : input.value.trim()];
  return { ...command, ...Object.fromEntries(filled.map(slot)) };
}

function draftedForm(key, submitLabel, fields, send, onEdit) {
  const onsubmit = (event) => {
    event.preventDefault();
    send(event.target);
  };
  const oninput = ({ target }) => {
    setDraft(key, { ...draftOf(key), [target.name]: target.value });
    onEdit?.();
  };
  const submit = h("button.chip.main", submitLabel);
  const element = h("form", { onsubmit, oninput, autocomplete: "off", "data-key": key }, fields, submit);
  for (const control of element.querySelectorAll("[name]")) {
    control.dataset.key = `${key} ${control.name}`;
    const typed = draftOf(key)?.[control.name];
    const isOffered = !control.options || [...control.options].some((option) => option.value === typed);
    const draft = (isOffered ? typed : null) ?? control.value;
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
