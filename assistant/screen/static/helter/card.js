// One hero or enemy, as on the paper card.

import { capital, h, picture, times } from "../dom.js";

const MOST_SYMBOLS = 8;
const SPELLS = { open: "Åpne", light: "Lys" };
const BADGES = {
  fallen: ["asleep", "Hviler til kampen er over"],
  beaten: ["flag", "Har gitt opp"],
  friend: ["hjerte", "Er blitt en venn"],
};

/** `before` is the same figure at the last change, and `pick` makes the whole card a button. */
export function card(figure, { before = figure, isHero, hasTurn, isTarget, pick }) {
  const state = stateOf(figure, isHero);
  const attributes = {
    "data-figure": figure.id,
    "data-state": state,
    "data-colour": figure.colour,
    "data-change": change(figure, before),
    "aria-current": hasTurn && "true",
  };
  return h(
    "li.card",
    attributes,
    h(
      "div.face",
      h("div.name", h("h3", capital(figure.name)), figure.gifts.map(gift), figure.spells.map(spell)),
      h(
        "div.portrait",
        picture(figure.kind, { label: figure.kind_name, fallback: "monster" }),
        h("div.side", symbols("attack", "Angrep", figure.attack)),
        h("div.side", symbols("defence", "Forsvar", figure.defence)),
      ),
      symbols("heart", "Hjerter", figure.hearts, figure.max_hearts, before.hearts),
      symbols("mana", "Stjerner", figure.mana, figure.max_mana, before.mana),
    ),
    state !== "up" && badge(...BADGES[state]),
    hasTurn && h("div.pointer", picture("turn", { label: "Har turen" })),
    (isTarget || pick) && badge("target", isTarget ? "Er målet" : ""),
    pick &&
      h("button.pick", { onclick: pick.onclick, "aria-label": pick.label, "data-key": `pick ${figure.id}` }),
  );
}

function stateOf(figure, isHero) {
  if (figure.friend) return "friend";
  if (!figure.down) return "up";
  return isHero ? "fallen" : "beaten";
}

function badge(name, label) {
  return h("div.badge", picture(name, { label }));
}

function change(figure, before) {
  if (figure.down && !before.down) return "fell";
  return figure.hearts < before.hearts && "hit";
}

function gift({ name, picture: art }) {
  return picture(art, { label: `Gave: ${name}` });
}

function spell(name) {
  return picture(name, { label: `Kan trylle ${SPELLS[name]}` });
}

function symbols(name, label, left, most = null, earlier = left) {
  const count = most ?? left;
  if (!count) return null;
  const attributes = {
    role: "img",
    "aria-label": most === null ? `${label}: ${left}` : `${label}: ${left} av ${most}`,
    "--symbols": Math.min(count, MOST_SYMBOLS),
  };
  if (count > MOST_SYMBOLS) return h(`div.symbols.${name}.many`, attributes, h("span", picture(name)), left);
  const symbol = (index) => {
    const changed = index < left !== index < earlier;
    const spent = index >= left;
    return h(
      "span",
      { "data-spent": spent, "data-changed": changed },
      picture(name),
      spent && picture("spent"),
    );
  };
  return h(`div.symbols.${name}`, attributes, times(count, symbol));
}
