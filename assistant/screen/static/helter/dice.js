// The six faces of the die that is awaited. Those that would succeed are large, and have a tick.

import { h, picture } from "../dom.js";
import { tap } from "../link.js";

export function dice(roll) {
  const die = (command, index) => {
    const face = index + 1;
    const hits = roll.faces.includes(face);
    const attributes = {
      onclick: () => tap(command),
      "aria-label": `${face}, ${hits ? "treff" : "bom"}`,
      "data-hits": hits,
      "data-key": `die ${face}`,
    };
    return h("button.die", attributes, picture(`die-${face}`), hits && picture("yes"));
  };
  const group = { role: "group", "aria-label": "Hva viser terningen?", "data-next": "die" };
  return h("div.faces", group, roll.commands.map(die));
}
