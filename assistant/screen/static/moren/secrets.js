// Passing the device round. A secret is on the page only while its owner has asked to see it.

import { h, picture } from "../dom.js";
import { PLACES, REWARDS, chip, editForm, field, longField, select, skillField } from "./forms.js";
import { nameOf } from "./roles.js";

const CHALLENGE_SLOTS = { 10: "ten", 15: "fifteen", 20: "twenty" };

// The seat that the device is being passed to, and whether they have said that they are alone with it.
let holder = null;
let isRevealed = false;

export function passTheDevice(view, page) {
  const go = (seat, revealed) => () => {
    [holder, isRevealed] = [seat, revealed];
    page.redraw();
  };
  // A sleeping tablet may be woken by anyone.
  document.onvisibilitychange = go(null, false);

  const role = view.roles.find((each) => each.seat === holder && Object.hasOwn(view.secrets, each.player));
  if (!role) {
    [holder, isRevealed] = [null, false];
    const choose = (each) =>
      h("button.tile", { onclick: go(each.seat, false) }, picture(each.id, { fallback: "moren" }), each.player);
    const question = view.roles.length ? "Hvem skal ha skjermen?" : "Fordel rollene først";
    const back = h("a.chip", { href: "?view=common" }, "Tilbake til bordet");
    const own = view.roles.filter((each) => Object.hasOwn(view.secrets, each.player));
    return h("section.cover", picture("secret"), h("h2", question), h("div.tiles", own.map(choose)), back);
  }
  if (!isRevealed) {
    return h(
      "section.cover",
      picture("secret"),
      h("h2", `Gi skjermen til ${role.player}. Alle andre ser bort.`),
      h(
        "div.chips",
        h("button.chip", { onclick: go(null, false) }, "Tilbake"),
        h("button.chip.main", { onclick: go(holder, true) }, `Jeg er ${role.player}. Vis!`),
      ),
    );
  }
  return ownSecrets(role, view, page, go(null, false));
}

function ownSecrets(role, view, page, hide) {
  const secrets = view.secrets[role.player];
  const written = (card) => secrets.cards.find((each) => each.card === card.card);
  const panels = [
    ...role.cards.map((card) => achievementCard(card, written(card), role, view, page)),
    finaleCard(secrets.finale, role, view, page),
  ];
  const forms = panels.map((panel) => panel?.querySelector("form")).filter(Boolean);
  const unsaved = forms.filter((form) => form.isUnsaved);
  const refused = panels.filter((panel) => panel?.querySelector("form")?.fault).map((panel) => panel.dataset.title);
  const saveAll = () => Promise.all(unsaved.map((form) => form.save(form)));
  const discardAndHide = () => {
    for (const form of forms) form.discard();
    hide();
  };
  return h(
    "div.secrets",
    { "data-key": `secrets of ${role.seat}` },
    h(
      "div.chips",
      h("h2", `Bare for ${role.player}`),
      unsaved.length > 0 && h("button.chip.main", { onclick: saveAll, "data-key": "save all" }, "Lagre alt"),
      h(
        "button.chip",
        { onclick: discardAndHide, class: unsaved.length ? "chip" : "chip main", "data-key": "hide" },
        unsaved.length ? "Skjul uten å lagre" : "Skjul og send videre",
      ),
    ),
    refused.length > 0 &&
      h("p.fault", { role: "alert", "data-key": "refused" }, `Ble ikke lagret: «${refused.join("», «")}». Se under.`),
    role.id === view.narrator && narratorCard(view),
    panels,
    secrets.set_aside.length > 0 && setAside(secrets.set_aside),
  );
}

function editable(title, stored, form, ...more) {
  const mark = form.isUnsaved ? " (ikke lagret)" : stored && !stored.is_outdated && " ✓";
  const attributes = {
    class: form.isUnsaved ? "panel unsaved" : "panel",
    "data-key": `edit ${form.dataset.key}`,
    "data-title": title,
  };
  return h("section", attributes, h("h3", title, mark), form.fault ? h("p.fault", form.fault) : null, more, form);
}

function setAside(cards) {
  return h(
    "section.panel",
    h("h3", "Lagt til side"),
    h("p.record", "Disse gjelder igjen hvis du får den gamle naboen tilbake."),
    cards.map(({ deed, reward, skill }) => h("p", `${deed} (${REWARDS[reward]}${skill ? `: ${skill}` : ""})`)),
  );
}

function narratorCard(view) {
  const card = view.narrator_card;
  if (!card) return null;
  return h(
    "section.panel.drawn",
    h("h3", "Fortellerens kort", card.difficulty && ` · Skummelhet ${card.difficulty}`),
    h("p", card.text),
    card.challenges.map((each) => h("p", h("strong", `${each.difficulty}: `), each.text)),
    h("div.chips", chip("Les kortet høyt", { intent: "read_card" })),
  );
}

function achievementCard(card, written, role, view, page) {
  const title = card.to ? `${PLACES[card.card]}: ${nameOf(view, card.to)}` : PLACES[card.card];
  if (card.given) return h("section.panel", h("h3", title), h("p", "Kortet er gitt bort."));
  const { existing, ...forAnyone } = REWARDS;
  const form = editForm(
    `${role.seat} ${card.card}`,
    { intent: "write_card", writer: role.player, card: card.card },
    page,
    "Lagre kortet",
    longField("Prestasjonen", "deed", written?.deed),
    select("Belønning", "reward", card.to ? REWARDS : forAnyone, written?.reward),
    card.to
      ? skillField("Ferdighet (hvis ikke valgfri)", `skills-${card.card}`, skillsOf(card.to, view), written?.skill)
      : field("Ferdighet (hvis ny)", "skill", { value: written?.skill }),
  );
  const skills = card.to && skillsOf(card.to, view).map((skill) => skill.name);
  const outdated =
    written?.is_outdated && h("p.fault", `Naboen har byttet rolle, og har ikke ${written.skill}. Velg en annen ferdighet.`);
  return editable(title, written, form, outdated, skills && h("p.record", `Har ${skills.join(", ")}.`));
}

function skillsOf(id, view) {
  return view.roles.find((role) => role.id === id).skills;
}

function finaleCard(finale, role, view, page) {
  if (view.finale) return null;
  const challenge = ([difficulty, slot], index) =>
    longField(`Skummelhet ${difficulty}`, slot, finale?.challenges[index].text);
  const form = editForm(
    `${role.seat} finale`,
    { intent: "write_finale", writer: role.player },
    page,
    "Lagre finalen",
    longField("Hva venter innerst inne?", "text", finale?.text),
    Object.entries(CHALLENGE_SLOTS).map(challenge),
  );
  return editable("Finalen din", finale, form);
}
