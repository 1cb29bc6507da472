// The die that is awaited: who rolls against whom, and which faces would succeed.

import { capital, h, picture, tile } from "../dom.js";
import { tap } from "../link.js";
import { portrait } from "./card.js";

export function dice(roll, figures) {
  const [who, target] = [roll.who, roll.target].map((id) => figures.find((figure) => figure.id === id));
  return h(
    "div.roll",
    h(
      "div.matchup",
      who && portrait(who, capital(who.name)),
      target && [picture("next", { label: "angriper" }), portrait(target, target.name)],
    ),
    h("div.faces", { role: "group", "aria-label": "Hva viser terningen?", "data-next": true }, faces(roll)),
    tile("dice", "Rull for meg", () => tap(roll.roll_for_me)),
  );
}

function faces(roll) {
  return roll.commands.map((command, index) => {
    const face = index + 1;
    const hits = roll.faces.includes(face);
    const attributes = {
      onclick: () => tap(command),
      "aria-label": `${face}, ${hits ? "treff" : "bom"}`,
      "data-hits": hits,
      "data-key": `die ${face}`,
    };
    return h("button.die", attributes, picture(`die-${face}`), hits && picture("yes"));
  });
}
