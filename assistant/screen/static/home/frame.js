// What the screens outside the game share: a heading, the way home, and a place for faults and waiting.

import { linkTo } from "../address.js";
import { h, linkTile, update } from "../dom.js";
import { job } from "../jobs.js";
import { sheets } from "../play/sheets.js";

export function frame(title, redraw, { isHome = false } = {}) {
  const heading = h("h1", { tabindex: -1 }, title);
  const tools = h("div.tiles");
  const notices = h("div.notices");
  const main = h("main");
  const sheet = sheets(redraw);
  const top = h("header", !isHome && linkTile("home", "Hjem", linkTo("hjem")), heading, tools);
  // The notices come last, so that they neither cover a button nor move one.
  const element = h("div.frame", top, main, notices);
  let isBusy = false;

  /** One thing at a time, so that a second tap does not do it twice. Gives undefined if it failed. */
  async function attempt(work, waitingFor) {
    if (isBusy) return undefined;
    isBusy = true;
    update(notices, waitingFor && job({ title: waitingFor, is_running: true }));
    try {
      const result = await work();
      update(notices, null);
      return result;
    } catch (error) {
      complain(error.message);
      return undefined;
    } finally {
      isBusy = false;
    }
  }

  /** Null takes the complaint away. */
  function complain(message) {
    if (message) sheet.close();
    const close = button("Lukk", () => complain(null), { "aria-label": "Lukk meldingen" });
    update(notices, message ? h("div.fault", h("p", { role: "alert" }, message), close) : null);
  }

  function draw(content) {
    update(main, content);
    sheet.showIn(element);
  }

  return { element, heading, tools, main, sheet, attempt, complain, draw };
}

export function section(title, ...content) {
  return h("section", { "data-key": title, "aria-label": title }, h("h2", title), content);
}

export function button(label, onclick, attributes = {}) {
  return h("button.chip", { onclick, type: "button", "data-key": label, ...attributes }, label);
}

/** A sheet that asks before something is deleted. `losses` is all that the server says will go. */
export function reallyDelete(sheet, name, question, losses, onYes) {
  const yes = () => {
    sheet.close();
    onYes();
  };
  return sheet.draw(name, question, () => [
    h("p", "Dette forsvinner, og det kan ikke angres:"),
    list("ul.losses", losses.things),
    losses.consequences.map((sentence) => h("p", sentence)),
    h("div.chips", button("Behold", sheet.close, { class: "chip main" }), button("Ja, slett", yes)),
  ]);
}

export function list(selector, lines) {
  return h(
    selector,
    lines.map((line) => h("li", line)),
  );
}
