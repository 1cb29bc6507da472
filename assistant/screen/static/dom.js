// Building elements. Text only ever becomes text nodes, so nothing a player writes can become markup.

import pictureNames from "./picture-names.js";

/** h("p.note", {title: "x"}, "text", [more]). Children and attributes that are null or false are left out. */
export function h(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const attributes = parts[0]?.constructor === Object ? parts.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(parts));
  return element;
}

export function picture(name, { label = "", fallback = "stjerne" } = {}) {
  return h("img", {
    src: `art/${pictureNames.has(name) ? name : fallback}.svg`,
    alt: label,
    draggable: "false",
  });
}

/** A big button with a picture, which is all that a child needs of it. */
export function tile(pictureName, label, onclick, attributes = {}) {
  const key = `${pictureName} ${label}`;
  return h("button.tile", { onclick, "data-key": key, ...attributes }, picture(pictureName), capital(label));
}

export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

/**
 * Swaps the content of `root`. An element with a `data-key` keeps its focus and its open state.
 * When a new kind of answer is awaited, named by the first `data-next`, the page and the focus go there.
 */
export function replace(root, content) {
  const keyed = () => [...root.querySelectorAll("[data-key]")];
  const awaited = () => root.querySelector("[data-next]:has(button)");
  const before = new Map(keyed().map((element) => [element.dataset.key, element]));
  const awaitedBefore = awaited()?.dataset.next;
  const focused = root.contains(document.activeElement) ? document.activeElement : null;

  root.replaceChildren(...present([content]));
  for (const element of keyed()) {
    if (before.get(element.dataset.key)?.open) element.open = true;
  }
  const isNew = awaited()?.dataset.next !== awaitedBefore;
  if (isNew && before.size) awaited()?.scrollIntoView({ block: "nearest" });
  if (!focused) return;
  const same = keyed().find((element) => element.dataset.key === focused.dataset.key && !element.disabled);
  const first = (awaited() ?? root).querySelector("button:enabled");
  (same && !isNew ? same : first)?.focus({ preventScroll: true });
}

function present(parts) {
  return parts.flat(Infinity).filter((part) => part !== null && part !== undefined && part !== false);
}
