// One group in a leader's sheet. A button sends its command, with the group's fields as further slots.

import { capital, h, picture } from "../dom.js";
import { tap } from "../link.js";

export function rulings({ title, fields, rows, buttons }, sheet) {
  // Enter in a field presses a form's first button, which is no good guess among many.
  const type = rows.length || buttons.length > 2 ? "button" : "submit";
  return h(
    "form.rulings",
    { "aria-label": title, "data-key": `rulings ${title}`, autocomplete: "off", onsubmit: stay },
    h("h3", title),
    fields.length > 0 && h("div.fields", fields.map(field)),
    rows.length > 0 && h("ul", rows.map((each) => row(each, sheet))),
    h("div.tiles", buttons.map((each) => button(each, sheet, { type }))),
  );
}

function stay(event) {
  event.preventDefault();
}

function field({ slot, label, options, ...limits }) {
  const attributes = { name: slot, "data-typed": true, "data-key": `field ${slot} ${options ?? ""}` };
  const option = ([value, text]) => h("option", { value }, text);
  const control = options
    ? h("select", attributes, options.map(option))
    : h("input", { ...attributes, ...limits, required: true });
  return h("label", label, control);
}

function row({ label, picture: art, detail, buttons }, sheet) {
  const named = (each) => button(each, sheet, { type: "button", "aria-label": `${each.label}: ${label}` });
  return h(
    "li",
    art && picture(art, { fallback: "monster" }),
    h("p", h("strong", capital(label)), detail && h("small", detail)),
    h("div.tiles", buttons.map(named)),
  );
}

function button({ picture: art, label, sign, command }, sheet, attributes) {
  return h(
    sign === undefined ? "button.tile" : "button.tile.sign",
    { ...attributes, disabled: !command, onclick: (event) => send(command, event, sheet) },
    picture(art, { fallback: "monster" }),
    sign ?? capital(label),
  );
}

/** A refusal leaves the sheet open, with what was typed. */
async function send(command, event, sheet) {
  event.preventDefault();
  const { form } = event.currentTarget;
  if (!form.reportValidity()) return;
  const slots = [...form.querySelectorAll("[name]")].map((each) => [
    each.name,
    each.type === "number" ? each.valueAsNumber : each.value.trim(),
  ]);
  const dialog = form.closest("dialog");
  const { why } = await tap({ ...command, ...Object.fromEntries(slots) });
  if (why) return;
  sheet.dismiss(dialog);
  // The focus is now back on the sheet's tile, but a die that was called for comes first.
  document.querySelector(".faces button")?.focus({ preventScroll: true });
}
