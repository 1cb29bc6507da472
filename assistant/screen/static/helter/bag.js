// What the party carries: one line on the board, and all of it in a sheet.

import { capital, h, picture } from "../dom.js";

export function bagLine(things, sheet) {
  if (!things.length) return null;
  const list = things.join(", ");
  const attributes = { "aria-label": `Sekken: ${list}`, "aria-haspopup": "dialog", "data-key": "bag" };
  return h("button.bag", { ...attributes, onclick: () => sheet.open("bag") }, picture("bag"), h("span", list));
}

export function bagSheet(things, sheet) {
  const item = (thing) => h("li", capital(thing));
  const content = () => (things.length ? h("ul.prose", things.map(item)) : h("p.prose", "Sekken er tom."));
  return sheet.draw("bag", "Sekken", content);
}
