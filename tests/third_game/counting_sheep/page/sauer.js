import { h, tile } from "../dom.js";
import { tap } from "../link.js";

export function draw({ sheep }) {
  return h("div.tiles", h("h2", `På enga: ${sheep}`), tile("sau", "Hopp", () => tap({ intent: "jump" })));
}
