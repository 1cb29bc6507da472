// A roll in the making: each hand's dice go in, and with help the best are picked.

import { capital, h, picture, times } from "../dom.js";
import { tap } from "../link.js";
import { chip } from "./forms.js";
import { nameOf } from "./roles.js";

// Faces tapped so far for the hand that is awaited, and the indexes picked from the pool.
// Each lasts as long as what it was meant for, whatever else happens to the roll.
let enteredFor;
let pickedFrom;
let entered = [];
let picked = new Set();

export function contestPanel(view, page) {
  const { contest } = view;
  const undecided = contest?.hands.find((hand) => hand.skill === null);
  const awaited = undecided ? null : contest?.hands.find((hand) => hand.total === null);
  const [hand, pool] = [[view.round, contest?.kind, awaited], contest?.pool].map((part) => JSON.stringify(part));
  if (hand !== enteredFor) entered = [];
  if (pool !== pickedFrom) picked = new Set(contest?.pool.filter((die) => die.suggested).map((die) => die.index));
  [enteredFor, pickedFrom] = [hand, pool];
  if (!contest) return null;
  return h(
    "section.contest.panel",
    h("h2", contest.kind === "duel" ? "Duell" : "Utfordring"),
    contest.hands.map((hand) => handRow(hand, hand === awaited, view, page)),
    undecided && skillChoice(undecided.role, view),
    awaited && facePad(awaited, view, page),
    h(
      "div.chips",
      contest.pool.length > 0 && keepButton(contest),
      awaited && chip("Trill for oss", { intent: "roll_for", everyone: 1 }),
      entered.length > 0 &&
        h("button.chip", { onclick: () => enter(entered.slice(0, -1), page) }, "Fjern siste"),
      contest.hands.every((hand) => hand.total === null) && chip("Ikke godkjent", { intent: "veto" }),
      chip("Avbryt", { intent: "cancel" }),
    ),
  );
}

function skillChoice(role, view) {
  const { skills } = view.roles.find((each) => each.id === role);
  return h(
    "div.chips",
    { "data-next": `skill ${role}` },
    h("p", `Hva bruker ${nameOf(view, role)}?`),
    skills.map(({ name }) => chip(capital(name), { intent: "use_skill", role, skill: name })),
  );
}

function handRow(hand, isAwaited, view, page) {
  const name = nameOf(view, hand.role);
  const pool = view.contest.pool.filter((die) => die.role === hand.role);
  const faces = isAwaited ? entered : hand.dice;
  const shown = (index) =>
    faces[index] ? picture(`die-${faces[index]}`, { label: faces[index] }) : h("i.blank");
  const onlySum = hand.total !== null && !hand.dice.length;
  return h(
    "div.hand",
    { "data-next": pool.length > 0 && "dice" },
    h("p", h("strong", name), hand.skill && ` ${hand.skill}`),
    h(
      "div.dice",
      pool.length ? pool.map((die) => poolDie(die, name, page)) : !onlySum && times(hand.size, shown),
      hand.total !== null && !pool.length && h("strong", `= ${hand.total}`),
    ),
  );
}

function facePad(hand, view, page) {
  const add = (face) => {
    const dice = [...entered, face];
    // The others stay until the game has taken them all, so a last tap that came too late is only tapped again.
    if (dice.length === hand.size) tap({ intent: "roll", role: hand.role, dice });
    else enter(dice, page);
  };
  const button = (index) => {
    const face = index + 1;
    return h(
      "button",
      { onclick: () => add(face), "data-key": `face ${face}` },
      picture(`die-${face}`, { label: face }),
    );
  };
  const question = `Hva fikk ${nameOf(view, hand.role)}?`;
  return h(
    "div.hand.pad",
    { "data-next": `dice of ${hand.role}` },
    h("p", question),
    h("div.dice", { role: "group", "aria-label": question }, times(6, button)),
  );
}

function enter(faces, page) {
  entered = faces;
  page.redraw();
}

function poolDie(die, owner, page) {
  const isPicked = picked.has(die.index);
  const onclick = () => {
    if (!picked.delete(die.index)) picked.add(die.index);
    page.redraw();
  };
  const attributes = { onclick, "aria-pressed": String(isPicked), "data-key": `pool ${die.index}` };
  return h(
    "button",
    attributes,
    picture(`die-${die.face}`, { label: `${die.face} fra ${owner}` }),
    isPicked && picture("yes"),
  );
}

/** What "ja" means while dice are being picked: those that are ticked, whatever was suggested. */
export function keepTicked(contest) {
  const isChanged = contest?.pool.some((die) => Boolean(die.suggested) !== picked.has(die.index));
  return isChanged ? { intent: "keep", picks: [...picked] } : null;
}

function keepButton(contest) {
  const sum = contest.pool.filter((die) => picked.has(die.index)).reduce((total, die) => total + die.face, 0);
  const isEnough = picked.size === contest.keep;
  const label = isEnough ? `Behold disse: ${sum}` : `Velg ${contest.keep} (${picked.size} er valgt)`;
  return chip(
    label,
    { intent: "keep", picks: [...picked] },
    { disabled: !isEnough, class: "chip main", "data-key": "keep" },
  );
}
