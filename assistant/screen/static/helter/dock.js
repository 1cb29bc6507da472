// All that can be tapped now, apart from the cards: dice, choices, actions and seats.

import { h, picture, tile } from "../dom.js";
import { tap } from "../link.js";
import { dice } from "./dice.js";
import { seats } from "./party.js";

const ANSWERS = ["yes", "no"];
const PAGE_TURNS = ["previous", "next"];

/** `page.aim(action)` waits for a card to be tapped, and `page.aiming` is the action that waits. */
export function dock(view, page) {
  const { large, small } = sortedActions(view, page);
  const rollForMe = view.roll && tile("dice", "Trill for meg", () => tap(view.roll.roll_for_me));
  const tiles = (actions) => actions.map((action) => actionTile(action, page));
  const cancel = page.aiming && tile("no", "Avbryt", () => page.aim(null));
  const asking = view.heroes.length === 1 ? "Hva gjør du?" : "Hva gjør dere?";
  const showsTitle = view.story && !view.enemies.length;
  return h(
    "section.dock",
    h(showsTitle ? "h2" : "h2.unseen", view.story?.section ?? asking),
    view.roll ? dice(view.roll) : view.is_seating && seats(view.seats),
    isWon(view) && !view.roll && h("div.faces.vacant", { "data-key": "vacant" }),
    h(
      "div.options",
      large.length > 0 && h("div.tiles.choices", { "data-next": "choice" }, tiles(large)),
      h("div.tiles.actions", { "data-next": !page.aiming && "action" }, rollForMe, tiles(small), cancel),
    ),
    h(
      "button.join",
      { onclick: () => page.sheet.open("party"), "aria-label": "Ny helt", title: "Ny helt" },
      picture("plus"),
    ),
    view.lantern && lantern(view.lantern === "used"),
  );
}

// The last die's place then stays empty, or the button that ends the fight would come under the finger.
function isWon({ fight, enemies }) {
  return fight && enemies.every((enemy) => enemy.down || enemy.friend);
}

export function actionTile(action, page) {
  const commands = action.command ? [action.command] : Object.values(action.targets);
  if (commands.length === 1) return tile(action.picture, action.label, () => tap(commands[0]));
  const isAiming = page.aiming?.label === action.label;
  return tile(action.picture, action.label, () => page.aim(action), { "aria-pressed": String(isAiming) });
}

// In a story, a spell or a gift is as much a choice as any, and turning the page is not.
function sortedActions(view, page) {
  // The table shows its own yes and no.
  const actions = view.actions.filter(
    (each) => page.question !== "confirm" || !ANSWERS.includes(each.picture),
  );
  if (view.fight || !view.story) return { large: view.choices, small: actions };
  return {
    large: [...view.choices, ...actions.filter((each) => !PAGE_TURNS.includes(each.picture))],
    small: PAGE_TURNS.flatMap((name) => actions.filter((each) => each.picture === name)),
  };
}

function lantern(isUsed) {
  const label = isUsed ? "Lykten er brukt" : "Lykten kan lyse";
  return h("span.lantern", { "data-spent": isUsed }, picture("lykt", { label }), isUsed && picture("spent"));
}
