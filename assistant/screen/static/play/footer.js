// Whether Bordvenn is listening, and the buttons that work in every game.

import { h, picture, tile, update } from "../dom.js";
import { tap } from "../link.js";
import { menu } from "./menu.js";
import { wireTalkButton } from "./talk.js";
import { holdTile } from "./waiting.js";

export function footer(sheet) {
  const talk = h("button.tile", { id: "talk", "aria-pressed": "false", hidden: true });
  const state = h("strong", { id: "listening" });
  const heard = h("span", { id: "heard" });
  const sheetPlace = h("div.sheets");
  const ways = h("div.tiles");
  const controls = [
    tile("undo", "Angre", () => tap({ intent: "undo" })),
    tile("repeat", "Om igjen", () => tap({ intent: "repeat" })),
  ];
  const hold = h("div.tiles.hold");
  const element = h("footer", ways, h("p.hearing", state, heard), h("div.tiles", talk, controls), hold, sheetPlace);
  wireTalkButton(talk);

  function show(snapshot) {
    const { stage } = snapshot;
    update(ways, [
      tile("menu", "Meny", () => sheet.open("menu")),
      stage.is_trial && stage.device === "leader" && tile("pencil", "Tilbake", () => history.back()),
    ]);
    update(
      sheetPlace,
      sheet.draw("menu", "Meny", () => menu(snapshot, sheet)),
    );
    update(hold, snapshot.game && holdTile(snapshot));
    talk.hidden = !snapshot.microphone;
    talk.classList.toggle("live", Boolean(snapshot.listening));
    update(talk, [picture(snapshot.listening ? "microphone" : "deaf"), "Hold og snakk"]);
    state.textContent = listening(snapshot);
    heard.textContent = snapshot.heard ? `Hørte: «${snapshot.heard}»` : "";
  }

  function disconnected() {
    talk.classList.remove("live");
    state.textContent = "Ingen kontakt";
  }

  return { element, show, disconnected };
}

function listening({ paused, microphone, listening, mode, stage }) {
  if (paused) return "Pause";
  if (stage.jobs.models?.is_running) return "Henter talegjenkjenning …";
  if (stage.fault) return "Noe er galt. Se i menyen.";
  if (microphone === false) return "Ingen mikrofon";
  if (!listening) return "Lytter ikke";
  return mode === "wake" ? "Lytter etter vekkeordet" : "Lytter";
}
