// The four babies. Tapping a skill uses it, or helps with it when somebody else is about to roll.

import { capital, h, picture, times } from "../dom.js";
import { tap } from "../link.js";
import { chip, field, form } from "./forms.js";

const MOST_PIPS = 8;

export function isPlaying(view) {
  return ["entry", "journey", "finale"].includes(view.phase);
}

export function nameOf(view, id) {
  const role = view.roles.find((each) => each.id === id);
  return role.name ?? role.title;
}

export function roleNames(view, roles = view.roles) {
  return Object.fromEntries(roles.map((role) => [role.id, `${nameOf(view, role.id)} (${role.player})`]));
}

export function roleCards(view) {
  const free = view.phase === "setup" ? view.free_roles : [];
  return h(
    "ul.roles",
    view.roles.map((role) => roleCard(role, view)),
    free.map((role) => freeCard(role, view)),
  );
}

function roleCard(role, view) {
  const narrates = role.id === view.narrator;
  return h(
    "li.role.panel",
    { "data-role": role.id, "aria-current": narrates && "true" },
    heading(role.id, nameOf(view, role.id), role.name ? `${role.player} · ${role.title}` : role.player),
    narrates && h("p.narrator", "Forteller"),
    h(
      "div.skills",
      role.skills.map((skill) => skillButton(role, skill, view)),
    ),
    h("p.record", record(role).join(" · ")),
    view.phase === "setup" &&
      form({ intent: "name_role", role: role.id }, "Døp", field("Babyens navn", "name", { required: true })),
    view.phase === "journey" && readyButton(role),
  );
}

function freeCard(role, view) {
  const seat = form(
    { intent: "seat", role: role.id },
    "Velg",
    field("Hvem spiller?", "player", { required: true }),
  );
  return h("li.role.panel", { "data-role": role.id }, heading(role.id, role.title, "Ledig"), view.may.seat && seat);
}

function heading(id, title, subtitle) {
  return h("div.heading", picture(id, { fallback: "moren" }), h("div", h("h2", title), h("p", subtitle)));
}

function skillButton(role, skill, view) {
  const { contest } = view;
  const helps = contest?.kind === "challenge" && contest.hands[0].role !== role.id;
  const attributes = {
    onclick: () => tap({ intent: helps ? "assist" : "use_skill", role: role.id, skill: skill.name }),
    disabled: !isPlaying(view),
    "aria-pressed": String(
      contest?.hands.some((hand) => hand.role === role.id && hand.skill === skill.name) ?? false,
    ),
    "data-key": `skill ${role.id} ${skill.name}`,
  };
  const pips = h(
    "span.pips",
    times(Math.min(skill.points, MOST_PIPS), () => h("i")),
  );
  const verb = h("span.unseen", `${nameOf(view, role.id)} ${helps ? "hjelper med" : "bruker"} `);
  return h(
    "button.skill",
    attributes,
    verb,
    h("span", capital(skill.name)),
    pips,
    h("strong", ` ${skill.points}`),
  );
}

function record(role) {
  const count = (number, one, several) => `${number} ${number === 1 ? one : several}`;
  return [
    ...role.achievements.map((title) => `★ ${title}`),
    role.helped && `Hjulpet ${count(role.helped, "gang", "ganger")}`,
    role.duels_lost && `Tapt ${count(role.duels_lost, "duell", "dueller")}`,
  ].filter(Boolean);
}

function readyButton(role) {
  const command = { intent: role.ready ? "unready" : "ready", role: role.id };
  const attributes = { "aria-pressed": String(role.ready), "data-key": `ready ${role.id}` };
  return chip(role.ready ? "✓ Klar for finalen" : "Meld deg klar for finalen", command, attributes);
}
