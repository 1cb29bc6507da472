// A word to this device alone, such as why a tap changed nothing. It lies over the page and takes no taps.

import { h } from "./dom.js";

const LEAST_MS = 4000;
const MS_A_LETTER = 70;

const element = h("p", { id: "notice", role: "status" });
let fading;

export function notify(text) {
  // All that is outside an open sheet lies under it, and is hidden from screen readers.
  (document.querySelector("dialog[open]") ?? document.body).append(element);
  element.textContent = text;
  clearTimeout(fading);
  fading = setTimeout(withdraw, LEAST_MS + MS_A_LETTER * text.length);
}

export function withdraw() {
  element.remove();
}

export function explainLeadersAlone({ way_to_lead }) {
  notify(`Dette er bare for spillederen. ${way_to_lead}`);
}
