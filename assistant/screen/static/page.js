// Chooses the screen from the address, and hands it what the server says.

import { partsOf, go } from "./address.js";
import { stayAwake } from "./awake.js";
import { connect } from "./link.js";
import { load, reloadIfBroken } from "./modules.js";
import { explainLeadersAlone } from "./notice.js";

// By the first word after the "#": who may open it, and where it is.
const SCREENS = {
  "": [["leader", "table", "player"], "./play/screen.js"],
  hjem: [["leader", "table"], "./home/home.js"],
  hefte: [["leader"], "./home/booklet.js"],
  skriv: [["leader"], "./editor/editor.js"],
  innstillinger: [["leader"], "./home/settings.js"],
  enheter: [["leader"], "./home/devices.js"],
};

const place = document.getElementById("screen");
const lost = document.getElementById("lost");
const goodbye = document.getElementById("goodbye");
let latest;
let opened = {};
let explained;

function wanted({ device, phase }) {
  const [name, ...parts] = partsOf(location.hash);
  if (Object.hasOwn(SCREENS, name) && name && SCREENS[name][0].includes(device)) return [name, ...parts];
  return [phase === "empty" && device !== "player" ? "hjem" : ""];
}

function explainIfShut(stage) {
  const [name] = partsOf(location.hash);
  const isShut = Object.hasOwn(SCREENS, name) && !SCREENS[name][0].includes(stage.device);
  if (isShut && explained !== name) explainLeadersAlone(stage);
  explained = name;
}

async function draw() {
  explainIfShut(latest.stage);
  const [name, ...parts] = wanted(latest.stage);
  const key = [name, ...parts].join("/");
  if (key !== opened.key) {
    const isFirst = opened.key === undefined;
    opened.screen?.leave?.();
    const opening = (opened = { key });
    const { open } = await load(SCREENS[name][1]);
    if (opening !== opened) return;
    opened.screen = open(...parts);
    place.replaceChildren(opened.screen.element);
    scrollTo(0, 0);
    // A screen reader would otherwise not hear that the screen has changed.
    if (!isFirst) place.querySelector("h1").focus({ preventScroll: true });
  }
  opened.screen?.show(latest);
}

function onSnapshot(snapshot) {
  const before = latest?.stage.number;
  latest = snapshot;
  if (!lost.hidden || !goodbye.hidden) reloadIfBroken();
  lost.hidden = true;
  goodbye.hidden = !snapshot.stage.is_ending;
  place.hidden = snapshot.stage.is_ending;
  // Another device has chosen a game.
  if (before && snapshot.stage.number > before && snapshot.stage.is_chosen && opened.key === "hjem") go("");
  draw();
}

function onLost() {
  lost.hidden = !goodbye.hidden;
  opened.screen?.disconnected?.();
}

addEventListener("hashchange", () => latest && draw());
// A file that is dropped beside its place would replace the whole page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
stayAwake();
connect({ onSnapshot, onLost });
