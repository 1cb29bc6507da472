// The line to the game: snapshots come in, commands go out.

import { view } from "./address.js";
import { explainLeadersAlone, notify, withdraw } from "./notice.js";
import { lowerNeedlessShields, raiseShields } from "./play/shields.js";

const RETRY_MS = 500;
// The next question often appears under a finger that bounces, or is already on its way down.
const SETTLE_MS = 400;
const NO_CONTACT = { outcome: "ignored", why: "Får ikke kontakt med Bordvenn." };

let socket;
let retrying;
let settling;
let lastTap;
// The newest question, and the newest that has been showing long enough to be seen.
let shown;
let seen;
// The taps that await their receipt, by id.
const unanswered = new Map();
let lastId = 0;

export function connect(handlers) {
  open(handlers);
  // After sleep the line may be dead without knowing it.
  document.addEventListener("visibilitychange", () => document.hidden || open(handlers));
}

function open(handlers) {
  clearTimeout(retrying);
  if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
  shown = seen = undefined;
  giveUpTaps();
  let before;
  const url = new URL(`live/${view}`, location.href);
  socket = new WebSocket(`ws://${url.host}${url.pathname}`);
  socket.onmessage = (message) => {
    const snapshot = JSON.parse(message.data);
    noteQuestion(snapshot.question_id);
    handlers.onSnapshot(snapshot);
    for (const receipt of snapshot.receipts) take(receipt, snapshot);
    // A game that has ended answers no more taps.
    if (!snapshot.game || snapshot.stage.number !== (before ?? snapshot.stage).number) giveUpTaps();
    if (!before && lacksRoleForView(snapshot.stage)) explainLeadersAlone(snapshot.stage);
    before = snapshot.stage;
  };
  socket.onclose = async () => {
    giveUpTaps();
    handlers.onLost();
    retrying = setTimeout(open, RETRY_MS, handlers);
    // A pairing that has been withdrawn gets a page that says so.
    const response = await fetch("picture-names.js").catch(() => null);
    if (response?.status === 403) location.reload();
  };
}

function lacksRoleForView({ device }) {
  return view === "leader" ? device !== "leader" : view === "private" && device === "table";
}

/** Resolves to `{outcome, why}`. `why` is empty unless nothing changed, and is then shown, unless `quietly`. */
export function tap(command, { quietly = false } = {}) {
  // A keyboard may rightly be quick, but not with a die, and not with the same thing twice.
  const what = JSON.stringify(command.dice ?? command);
  const mayBounce = "roll" in command || what === lastTap;
  lastTap = what;
  const id = ++lastId;
  const receipt = new Promise((resolve) => unanswered.set(id, { command, resolve, quietly }));
  withdraw();
  if (!send({ tap: command, answers: mayBounce ? seen : shown, id })) giveUpTaps();
  settle();
  return receipt;
}

function take({ id, outcome, why }, { sentences = [] }) {
  const { resolve, quietly } = unanswered.get(id) ?? {};
  unanswered.delete(id);
  const isInCaption = why === sentences.map((each) => each.text).join(" ");
  if (why && !quietly && (!isInCaption || document.querySelector("dialog[open]"))) notify(why);
  resolve?.({ outcome, why });
}

function giveUpTaps() {
  for (const { resolve } of unanswered.values()) resolve(NO_CONTACT);
  unanswered.clear();
}

function noteQuestion(id) {
  if (shown === undefined) seen = id;
  else if (id !== shown) {
    raiseShields([...unanswered.values()].pop()?.command);
    settle();
  }
  shown = id;
}

function settle() {
  document.body.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => {
    seen = shown;
    lowerNeedlessShields();
    document.body.classList.remove("settling");
  }, SETTLE_MS);
}

export function typeLine(line) {
  send({ line });
}

export function holdToTalk(held) {
  send({ hold: held });
}

// Nothing is kept for later: a tap must never take effect long after it was made.
function send(message) {
  const isOpen = socket.readyState === WebSocket.OPEN;
  if (isOpen) socket.send(JSON.stringify(message));
  return isOpen;
}
