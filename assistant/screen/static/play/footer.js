// Whether Bordvenn is listening, and the buttons that work in every game.

import { h, picture, tile, update } from "../dom.js";
import { tap } from "../link.js";
import { wireTalkButton } from "./talk.js";

export function footer() {
  const talk = h("button.tile", { id: "talk", "aria-pressed": "false", hidden: true });
  const state = h("strong", { id: "listening" });
  const heard = h("span", { id: "heard" });
  const menu = h("nav.menu", { "aria-label": "Meny" });
  const controls = [
    tile("undo", "Angre", () => tap({ intent: "undo" })),
    tile("repeat", "Om igjen", () => tap({ intent: "repeat" })),
    tile("pause", "Pause", () => tap({ intent: "pause" })),
  ];
  const element = h("footer", menu, h("p.hearing", state, heard), h("div.tiles", talk, controls));
  wireTalkButton(talk);

  function show(snapshot) {
    talk.hidden = snapshot.microphone === false;
    talk.classList.toggle("live", snapshot.listening);
    update(talk, [picture(snapshot.listening ? "microphone" : "deaf"), "Hold og snakk"]);
    state.textContent = listening(snapshot);
    heard.textContent = snapshot.heard && `Hørte: «${snapshot.heard}»`;
  }

  function disconnected() {
    talk.classList.remove("live");
    state.textContent = "Ingen kontakt";
  }

  return { element, menu, show, disconnected };
}

function listening({ paused, microphone, listening, mode }) {
  if (paused) return "Pause";
  if (microphone === false) return "Ingen mikrofon";
  if (!listening) return "Lytter ikke";
  return mode === "wake" ? "Lytter etter vekkeordet" : "Lytter";
}
