// A booklet being read aloud: the section, and buttons to turn the page.

import { h, tile } from "../dom.js";
import { tap } from "../link.js";

export function draw({ story }) {
  const turn = (intent, label) => tile(intent, label, () => tap({ intent }));
  return h(
    "div.reader",
    h("div.tiles", turn("previous", "Forrige"), turn("next", "Neste")),
    h("article.panel", h("h2", story.section), h("p", story.text)),
  );
}
