// Passing the device round. A secret is on the page only while its owner has asked to see it.

import { h, picture } from "../dom.js";
import { PLACES, REWARDS, chip, field, keptForm, longField, select } from "./forms.js";
import { nameOf } from "./roles.js";

const CHALLENGE_SLOTS = { 10: "ten", 15: "fifteen", 20: "twenty" };

// Who the device is being passed to, and whether they have said that they are alone with it.
let holder = null;
let isRevealed = false;

export function passTheDevice(view, page) {
  const go = (role, revealed) => () => {
    [holder, isRevealed] = [role, revealed];
    page.redraw();
  };
  // A sleeping tablet may be woken by anyone.
  document.onvisibilitychange = go(null, false);

  const role = view.roles.find((each) => each.id === holder);
  if (!role) {
    const choose = (each) =>
      h("button.tile", { onclick: go(each.id, false) }, picture(each.id, { fallback: "moren" }), each.player);
    const question = view.roles.length ? "Hvem skal ha skjermen?" : "Fordel rollene først";
    return h("section.cover", picture("secret"), h("h2", question), h("div.tiles", view.roles.map(choose)));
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
  const secrets = view.secrets[role.id];
  return h(
    "div.secrets",
    h(
      "div.chips",
      h("h2", `Bare for ${role.player}`),
      h("button.chip.main", { onclick: go(null, false) }, "Skjul og send videre"),
    ),
    role.id === view.narrator && narratorCard(view),
    role.cards.map((card) =>
      achievementCard(
        card,
        secrets.cards.find((each) => each.card === card.card),
        role,
        view,
      ),
    ),
    finaleCard(secrets.finale, role, view),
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

function achievementCard(card, written, role, view) {
  const title = card.to ? `${PLACES[card.card]}: ${nameOf(view, card.to)}` : PLACES[card.card];
  if (card.given) return h("section.panel", h("h3", title), h("p", "Kortet er gitt bort."));
  const { existing, ...forAnyone } = REWARDS;
  return h(
    "section.panel",
    h("h3", title, written && " ✓"),
    card.to && h("p.record", `Har ${skillsOf(card.to, view).join(", ")}.`),
    keptForm(
      role.player,
      { intent: "write_card", author: role.id, card: card.card },
      "Lagre kortet",
      longField("Prestasjonen", "deed", written?.deed),
      select("Belønning", "reward", card.to ? REWARDS : forAnyone, written?.reward),
      field(card.to ? "Ferdighet (ved +2 og 3)" : "Ferdighet (ved 3)", "skill", { value: written?.skill }),
    ),
  );
}

function skillsOf(id, view) {
  return view.roles.find((role) => role.id === id).skills.map((skill) => skill.name);
}

function finaleCard(finale, role, view) {
  if (view.finale) return null;
  const challenge = ([difficulty, slot], index) =>
    longField(`Skummelhet ${difficulty}`, slot, finale?.challenges[index].text);
  return h(
    "section.panel.drawn",
    h("h3", "Finalen din", finale && " ✓"),
    keptForm(
      role.player,
      { intent: "write_finale", author: role.id },
      "Lagre finalen",
      longField("Hva venter innerst inne?", "text", finale?.text),
      Object.entries(CHALLENGE_SLOTS).map(challenge),
    ),
  );
}
