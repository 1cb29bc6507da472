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
  return h("button.chip", { onclick: () => tap(command), "data-key": JSON.stringify(command), ...attributes }, label);
}

/** Each filled-in field becomes the slot of the same name in `command`. */
export function form(command, submitLabel, ...fields) {
  const onsubmit = (event) => {
    event.preventDefault();
    const slots = {};
    for (const input of element.querySelectorAll("[name]")) {
      if (input.value.trim()) slots[input.name] = input.type === "number" ? input.valueAsNumber : input.value.trim();
    }
    tap({ ...command, ...slots });
  };
  const oninput = (event) => (event.target.dataset.edited = true);
  const submit = h("button.chip.main", submitLabel);
  const element = h("form", { onsubmit, oninput, autocomplete: "off" }, fields, submit);
  for (const control of element.elements) control.dataset.key = JSON.stringify([command, control.name]);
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
