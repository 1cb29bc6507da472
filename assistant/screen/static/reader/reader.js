// A booklet being read aloud: the section, and buttons to turn the page.

import { capital, h, tile } from "../dom.js";
import { tap } from "../link.js";

export const styles = ["reader.css"];
export const isForChildren = true;

export function draw(view, { sheet, speaking }) {
  const turn = (intent, label, isPossible) => tile(intent, label, () => tap({ intent }), { disabled: !isPossible });
  // A new key gives a new element, which starts at its top.
  const text = { tabindex: 0, "aria-label": "Teksten", "data-key": `section ${view.number}` };
  return h(
    "div.reader",
    h("article.panel", text, view.heading && h("h2", view.heading), view.blocks.map(block), secretsHere(view)),
    choices(view),
    h(
      "div.tiles",
      turn("previous", "Forrige", view.can_go_back),
      tile("menu", `Del ${view.number} av ${view.count}`, () => sheet.open("contents"), { "data-key": "contents" }),
      tile("speaking", "Les videre", () => tap({ intent: "resume" }), { disabled: speaking }),
      turn("next", "Neste", view.can_go_on),
    ),
    sheet.draw("contents", view.title, () => contents(view, sheet)),
  );
}

/** The ways on that the page offers. */
function choices(view) {
  if (!view.choices.length) return null;
  const way = (choice) =>
    h("button.chip", { onclick: () => tap({ intent: "choose", choice }), "data-key": `way ${choice}` }, capital(choice));
  return h("div.chips.ways", { role: "group", "aria-label": "Valg" }, view.choices.map(way));
}

/** Only the leader's view is sent secrets. Showing them there makes no sound. */
function secretsHere(view) {
  if (!view.secrets?.length) return null;
  return h("aside.secrets", { "aria-label": "Bare for spillederen" }, h("h3", "Bare for spillederen"), view.secrets.map(block));
}

function secretSections(view) {
  if (!view.secret_sections?.length) return null;
  const section = ({ title, blocks }) => [h("h4", title), blocks.map(block)];
  return h("div.secrets", h("h3", "Bare for spillederen"), view.secret_sections.map(section));
}

function block(content) {
  if (!Array.isArray(content)) return h("p", content);
  const row = (cells, index) =>
    h(
      "tr",
      cells.map((cell) => h(index || !cell ? "td" : "th", cell)),
    );
  return h("table", h("tbody", content.map(row)));
}

function contents(view, sheet) {
  const chip = (label, command, attributes) => {
    const onclick = () => {
      sheet.close();
      tap(command);
    };
    return h("button.chip", { onclick, ...attributes }, label);
  };
  const part = ({ number, title }) =>
    chip(title, { intent: "goto", section: number }, { "aria-pressed": String(number === view.number) });
  const secrets = view.reads_secrets
    ? chip("Slutt å lese hemmelighetene høyt", { intent: "secrets", switch: "off" })
    : chip("Les også hemmelighetene høyt for alle", { intent: "secrets", switch: "on" });
  return [h("div.chips", view.contents.map(part)), secretSections(view), view.has_secrets && secrets];
}
