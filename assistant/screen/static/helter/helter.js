// The children's game. The view brings every command ready-made, so no rule lives here.

import { h } from "../dom.js";
import { tap } from "../link.js";
import { bagLine, bagSheet } from "./bag.js";
import { card } from "./card.js";
import { dock } from "./dock.js";
import { leaderPanel, leaderSheets } from "./leader.js";
import { partySheet } from "./party.js";

export const styles = ["board.css", "card.css", "dock.css", "leader.css"];
export const isForChildren = true;

let latest = { heroes: [], enemies: [] };
// The action that was tapped and now waits for a card to be tapped.
let aiming = null;

export function draw(view, { question, redraw, sheet }) {
  const earlier = [...latest.heroes, ...latest.enemies];
  if (JSON.stringify(view) !== JSON.stringify(latest)) aiming = null;
  latest = view;

  const aim = (action) => {
    aiming = action;
    redraw();
  };
  const page = { question, aiming, aim, sheet };
  const cardOf = (figure) =>
    card(figure, {
      before: earlier.find((each) => each.id === figure.id),
      isHero: view.heroes.includes(figure),
      hasTurn: figure.id === whoActs(view),
      isTarget: figure.id === view.roll?.target,
      pick: pick(figure, view),
    });
  const stage = h("div.stage", row("enemies", "Fiender", view.enemies.map(cardOf)), dock(view, page));
  const heroes = row("heroes", "Helter", view.heroes.map(cardOf));
  const board = h("div.board", stage, bagLine(view.bag, sheet), heroes);
  return h(
    "div.helter",
    board,
    view.notes && [leaderPanel(view, page), leaderSheets(view, sheet)],
    bagSheet(view.bag, sheet),
    sheet.draw("party", "Hvem er med?", () => partySheet(view, sheet)),
  );
}

// Outside a fight nobody has the turn, but one hero may be choosing a gift.
function whoActs(view) {
  return view.roll?.who ?? view.turn ?? view.actions.find((action) => action.command?.actor)?.command.actor;
}

function pick(figure, view) {
  const command = (aiming?.targets ?? view.targets)[figure.id];
  return command && { label: `${aiming?.label ?? "Velg"}: ${figure.name}`, onclick: () => tap(command) };
}

function row(name, title, cards) {
  if (!cards.length) return null;
  const canPick = cards.some((each) => each.querySelector(".pick"));
  // A crowded row scrolls, so a keyboard must be able to reach it.
  const attributes = { "--count": cards.length, "--half": Math.ceil(cards.length / 2), tabindex: 0, "data-key": name };
  return h(
    `section.${name}`,
    attributes,
    h("h2.unseen", title),
    h("ul", { "data-next": canPick && "card" }, cards),
  );
}
