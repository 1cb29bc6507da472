// The leader's panel: notes, the commonest rulings, and the way to the sheets with the rest.

import { capital, h, tile } from "../dom.js";
import { actionTile } from "./dock.js";
import { rulings } from "./rulings.js";

export function leaderPanel(view, page) {
  const gifts = view.heroes
    .filter((hero) => hero.gifts.length)
    .map((hero) => h("p", `${capital(hero.name)}: ${hero.gifts.map((gift) => gift.name).join(", ")}`));
  const opener = ({ picture, label, title }) =>
    tile(picture, label, () => page.sheet.open(title), { "aria-haspopup": "dialog" });
  const actions = view.leader_actions.map((action) => actionTile(action, page));
  return h(
    "section.leader.panel",
    { tabindex: 0, "aria-label": "Bare for spillederen", "data-key": "leader" },
    h("h2", "Bare for spillederen"),
    h("div.tiles.openers", { "data-key": "openers" }, view.leader_sheets.map(opener)),
    view.notes.map((note) => h("p.note", note)),
    h("div.tiles", { "data-key": "rulings" }, actions),
    view.story && [h("h3", `${view.story.adventure}: ${view.story.section}`), h("p", view.story.text)],
    gifts.length > 0 && [h("h3", "Gaver"), gifts],
  );
}

export function leaderSheets(view, sheet) {
  return view.leader_sheets.map(({ title, groups }) =>
    sheet.draw(title, title, () => groups.map((group) => rulings(group, sheet))),
  );
}
