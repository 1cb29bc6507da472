// Joins the play screen to the game.

import { h } from "./dom.js";
import { connect } from "./link.js";
import { playScreen } from "./play/screen.js";

const VIEWS = { common: "Bordet", leader: "Spilleder", private: "Hemmelig" };

const asked = new URLSearchParams(location.search).get("view");
const audience = asked in VIEWS ? asked : "common";
const lost = document.getElementById("lost");
const screen = playScreen();

function onSnapshot(snapshot) {
  lost.hidden = true;
  screen.show(snapshot);
}

function onLost() {
  lost.hidden = false;
  screen.disconnected();
}

// Nobody touches the screen during a story. A browser may say no, and then it just dims as usual.
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
}

const others = Object.entries(VIEWS).filter(([name]) => name !== audience);
screen.menu.append(...others.map(([name, label]) => h("a", { href: `?view=${name}` }, label)));
document.body.prepend(screen.element);
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
connect(audience, { onSnapshot, onLost });
