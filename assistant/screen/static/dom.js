// Building elements. Text only ever becomes text nodes, so nothing a player writes can become markup.

import pictureNames from "./picture-names.js";
import morphdom from "./vendor/morphdom.js";

// Each element's handlers by event type, so that an element that outlives a redraw can take over the new ones.
const handlers = new WeakMap();

/** h("p.note", {title: "x"}, "text", [more]). Children and attributes that are null or false are left out. */
export function h(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const attributes = parts[0]?.constructor === Object ? parts.shift() : {};
  const events = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) events[name.slice(2)] = value;
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  listen(element, events);
  element.append(...present(parts));
  return element;
}

export function hasPicture(name) {
  return pictureNames.has(name);
}

export function picture(name, { label = "", fallback = "stjerne" } = {}) {
  return h("img", { src: `art/${hasPicture(name) ? name : fallback}.svg`, alt: label, draggable: "false" });
}

/** A big button with a picture, which is all that a child needs of it. */
export function tile(pictureName, label, onclick, attributes = {}) {
  const key = `${pictureName} ${label}`;
  return h("button.tile", { onclick, "data-key": key, ...attributes }, picture(pictureName), capital(label));
}

/** The same, for a place to go to. */
export function linkTile(pictureName, label, href, attributes = {}) {
  return h("a.tile", { href, "data-key": href, ...attributes }, picture(pictureName), label);
}

export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

/**
 * Makes `root` look like `content`, but keeps the elements that it has, and with them the focus, the caret
 * and the scroll position. An element is only ever reused for one with the same `data-key`.
 * A handler must therefore reach its element through the event.
 */
export function update(root, content) {
  const next = h("div", [content]);
  const seen = new Map();
  for (const element of next.querySelectorAll("[data-key]")) {
    const count = seen.get(element.dataset.key) ?? 0;
    seen.set(element.dataset.key, count + 1);
    if (count) element.dataset.key += ` (${count})`;
  }
  const focused = document.activeElement;
  // A notice that lies in a sheet is no part of what is drawn.
  const notice = root.querySelector("#notice");
  const place = notice?.parentElement;
  notice?.remove();
  morphdom(root, next, { childrenOnly: true, getNodeKey: (node) => node.dataset?.key, onBeforeElUpdated: keep });
  if (notice) (place.isConnected ? place : document.body).append(notice);
  // An element that was moved has lost the focus.
  if (focused !== document.activeElement && root.contains(focused)) focused.focus({ preventScroll: true });
}

function keep(kept, fresh) {
  listen(kept, handlers.get(fresh) ?? {});
  if (kept.open) fresh.setAttribute("open", "");
  // What is being typed belongs to the typist, unless the form keeps track of it.
  if (kept.matches("[data-typed]")) fresh.value = kept.value;
  // The content security policy lets a script set styles, but not the style attribute.
  if (kept.style.cssText !== fresh.style.cssText) kept.style.cssText = fresh.style.cssText;
  return true;
}

function listen(element, events) {
  handlers.set(element, events);
  for (const type of Object.keys(events)) element.addEventListener(type, dispatch);
}

function dispatch(event) {
  handlers.get(event.currentTarget)[event.type]?.(event);
}

function present(parts) {
  return parts.flat(Infinity).filter((part) => part !== null && part !== undefined && part !== false);
}
