// What every game shares: the sentence, the microphone and the table's own buttons.

import { h, replace } from "./dom.js";
import * as helter from "./helter/helter.js";
import { connect, tap } from "./link.js";
import * as moren from "./moren/moren.js";
import * as reader from "./reader.js";
import { wireTalkButton } from "./talk.js";

const GAMES = { helter, moren, reader };
const AUDIENCES = ["common", "leader", "private"];
const LONG_SENTENCE = 130;

const asked = new URLSearchParams(location.search).get("view");
const audience = AUDIENCES.includes(asked) ? asked : "common";
const part = (id) => document.getElementById(id);

let latest;
let drawn;
let wasSpeaking = false;

function show(snapshot) {
  latest = snapshot;
  part("lost").hidden = true;
  part("paused").hidden = !snapshot.paused;
  part("game").inert = snapshot.paused;
  part("confirm").hidden = snapshot.question !== "confirm";
  showSpeech(snapshot);
  if (snapshot.game !== document.body.dataset.game) showViews(snapshot.game);
  // The sentence changes often. Drawing only when the game has changed keeps buttons still under a finger.
  const game = JSON.stringify([snapshot.view, snapshot.question]);
  if (game !== drawn) redraw();
  drawn = game;
}

function redraw() {
  const { game, view, question } = latest;
  replace(part("game"), GAMES[game].draw(view, { audience, question, redraw }));
}

function showSpeech({ sentence, speaking, listening, paused, mode, heard }) {
  setText("sentence", sentence);
  part("sentence").classList.toggle("long", sentence.length > LONG_SENTENCE);
  // A reply that has just been read aloud may be too long to show, and its question comes last.
  if (wasSpeaking && !speaking) part("sentence").scrollTop = part("sentence").scrollHeight;
  wasSpeaking = speaking;
  part("speaking").classList.toggle("quiet", !speaking);
  part("talk").classList.toggle("live", listening);
  part("talk").querySelector("img").src = listening ? "art/microphone.svg" : "art/deaf.svg";
  const awake = mode === "wake" ? "Lytter etter vekkeordet" : "Lytter";
  setText("listening", paused ? "Pause" : listening ? awake : "Lytter ikke");
  setText("heard", heard && `Hørte: «${heard}»`);
}

// A screen reader would read a status again if it were set to the same text.
function setText(id, text) {
  if (part(id).textContent === text) return;
  part(id).textContent = text;
  part(id).scrollTop = 0;
}

function showViews(game) {
  document.body.dataset.game = game;
  const others = Object.entries(GAMES[game].views).filter(([name]) => name !== audience);
  part("views").replaceChildren(...others.map(([name, label]) => h("a", { href: `?view=${name}` }, label)));
}

function showLost() {
  part("lost").hidden = false;
  part("game").inert = true;
  part("talk").classList.remove("live");
  setText("listening", "Ingen kontakt");
}

// Nobody touches the screen during a story. A browser may say no, and then it just dims as usual.
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
}

for (const button of document.querySelectorAll("[data-intent]")) {
  button.addEventListener("click", () => tap({ intent: button.dataset.intent }));
}
// An Enter that is held down would go on to answer the next question too.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
wireTalkButton(part("talk"));
connect(audience, { onSnapshot: show, onLost: showLost });
