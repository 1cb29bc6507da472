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

// What has been typed, by field. It outlives a redraw, and a tablet that falls asleep in mid-sentence.
const drafts = new Map();

/** Each filled-in field becomes the slot of the same name in `command`. */
export function form(command, submitLabel, ...fields) {
  return keptForm("", command, submitLabel, ...fields);
}

/** The text stays for its `owner` after it is sent, since it may be refused. */
export function keptForm(owner, command, submitLabel, ...fields) {
  const onsubmit = (event) => {
    event.preventDefault();
    const filled = [...event.target.querySelectorAll("[name]")].filter((input) => input.value.trim());
    const slot = (input) => [input.name, input.type === "number" ? input.valueAsNumber : input.value.trim()];
    tap({ ...command, ...Object.fromEntries(filled.map(slot)) });
    if (!owner) for (const control of event.target.elements) drafts.delete(control.dataset.key);
  };
  const oninput = ({ target }) => drafts.set(target.dataset.key, target.value);
  const submit = h("button.chip.main", submitLabel);
  const element = h("form", { onsubmit, oninput, autocomplete: "off" }, fields, submit);
  for (const control of element.elements) {
    control.dataset.key = JSON.stringify([owner, command, control.name]);
    if (drafts.has(control.dataset.key)) control.value = drafts.get(control.dataset.key);
  }
  return element;
}

export function field(label, name, attributes = {}) {
  return h("label", label, h("input", { name, maxlength: 40, ...attributes }));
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
