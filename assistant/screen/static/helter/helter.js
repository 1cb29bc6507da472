// The children's game. The view brings every command ready-made, so no rule lives here.

import { capital, h, picture, tile } from "../dom.js";
import { tap } from "../link.js";
import { card } from "./card.js";
import { dice } from "./dice.js";

export const views = { common: "Bordet", leader: "Spilleder" };

const ANSWERS = ["yes", "no"];

let latest;
let earlierFigures = [];
// The action that was tapped and now waits for a card to be tapped.
let aiming = null;

export function draw(view, page) {
  const figuresBefore = earlierFigures;
  earlierFigures = [...view.heroes, ...view.enemies];
  if (JSON.stringify(view) !== latest) aiming = null;
  latest = JSON.stringify(view);

  const cardOf = (figure) => {
    const before = figuresBefore.find((earlier) => earlier.id === figure.id);
    const hasTurn = figure.id === (view.roll?.who ?? view.turn);
    const isTarget = figure.id === view.roll?.target;
    return card(figure, {
      before,
      isHero: view.heroes.includes(figure),
      hasTurn,
      isTarget,
      pick: pick(figure, view),
    });
  };
  const heroes = view.heroes.map(cardOf);
  const enemies = view.enemies.map(cardOf);
  return h(
    "div.helter",
    h(
      "div.board",
      h("div.stage", row("enemies", "Fiender", enemies), dock(view, page)),
      row("heroes", "Helter", heroes),
    ),
    view.notes && leaderPanel(view, page),
  );
}

function pick(figure, view) {
  const command = (aiming?.targets ?? view.targets)[figure.id];
  return command && { label: `${aiming?.label ?? "Velg"}: ${figure.name}`, onclick: () => tap(command) };
}

function row(name, title, cards) {
  if (!cards.length) return null;
  const canPick = cards.some((each) => each.querySelector(".pick"));
  return h(
    `section.${name}`,
    { "--count": cards.length, tabindex: 0, "data-key": name },
    h("h2.unseen", title),
    h("ul", { "data-next": canPick && "card" }, cards),
  );
}

function dock(view, page) {
  // The table shows its own yes and no.
  const actions = view.actions.filter(
    (each) => page.question !== "confirm" || !ANSWERS.includes(each.picture),
  );
  actions.sort((one, other) => (other.picture === "previous") - (one.picture === "previous"));
  const rollForMe = view.roll && tile("dice", "Rull for meg", () => tap(view.roll.roll_for_me));
  return h(
    "section.dock",
    h(
      "h2",
      { class: view.story && !view.enemies.length ? null : "unseen" },
      view.story?.section ?? "Hva gjør dere?",
    ),
    view.roll && dice(view.roll),
    !view.roll && seats(view),
    view.choices.length > 0 &&
      h("div.tiles.choices", { "data-next": "choice" }, view.choices.map(choiceTile)),
    h(
      "div.tiles.actions",
      { "data-next": !aiming && "action" },
      rollForMe,
      actions.map((action) => actionTile(action, page)),
    ),
    view.lantern && lantern(view.lantern === "used"),
  );
}

function seats(view) {
  const tiles = view.seats.map((seat) => tile(seat.kind, seat.label, () => tap(seat.command)));
  return tiles.length > 0 && h("div.tiles.seats", { role: "group", "aria-label": "Velg en helt" }, tiles);
}

function choiceTile(choice) {
  return tile(choice.picture, choice.label, () => tap(choice.command));
}

function actionTile(action, page) {
  const commands = action.command ? [action.command] : Object.values(action.targets);
  if (commands.length === 1) return tile(action.picture, action.label, () => tap(commands[0]));
  const isAiming = aiming?.label === action.label;
  const toggle = () => {
    aiming = isAiming ? null : action;
    page.redraw();
  };
  return tile(action.picture, action.label, toggle, { "aria-pressed": String(isAiming) });
}

function lantern(isUsed) {
  const label = isUsed ? "Lykta er brukt" : "Lykta kan lyse";
  return h("span.lantern", { "data-spent": isUsed }, picture("lykt", { label }), isUsed && picture("spent"));
}

function leaderPanel(view, page) {
  const gifts = view.heroes.filter((hero) => hero.gifts.length);
  return h(
    "section.leader.panel",
    { tabindex: 0, "aria-label": "Bare for spillederen" },
    h("h2", "Bare for spillederen"),
    view.notes.map((note) => h("p.note", note)),
    h(
      "div.tiles",
      view.leader_actions.map((action) => actionTile(action, page)),
    ),
    view.story && [h("h3", `${view.story.adventure}: ${view.story.section}`), h("p", view.story.text)],
    gifts.length > 0 && [
      h("h3", "Gaver"),
      gifts.map((hero) => h("p", `${capital(hero.name)}: ${hero.gifts.join(", ")}`)),
    ],
  );
}
