// The line to the game: snapshots come in, commands go out.

import { view } from "./address.js";

const RETRY_MS = 500;
// The next question often appears under a finger that bounces, or is already on its way down.
const SETTLE_MS = 400;

let socket;
let retrying;
let settling;
let lastTap;
// The newest question, and the newest that has been showing long enough to be seen.
let shown;
let seen;

export function connect(handlers) {
  open(handlers);
  // After sleep the line may be dead without knowing it.
  document.addEventListener("visibilitychange", () => document.hidden || open(handlers));
}

function open(handlers) {
  clearTimeout(retrying);
  if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
  shown = seen = undefined;
  const url = new URL(`live/${view}`, location.href);
  socket = new WebSocket(`ws://${url.host}${url.pathname}`);
  socket.onmessage = (message) => {
    const snapshot = JSON.parse(message.data);
    noteQuestion(snapshot.question_id);
    handlers.onSnapshot(snapshot);
  };
  socket.onclose = async () => {
    handlers.onLost();
    retrying = setTimeout(open, RETRY_MS, handlers);
    // A pairing that has been withdrawn gets a page that says so.
    const response = await fetch("picture-names.js").catch(() => null);
    if (response?.status === 403) location.reload();
  };
}

export function tap(command) {
  // A keyboard may rightly be quick, but not with a die, and not with the same thing twice.
  const what = JSON.stringify(command.dice ?? command);
  const mayBounce = "roll" in command || what === lastTap;
  lastTap = what;
  send({ tap: command, answers: mayBounce ? seen : shown });
  settle();
}

function noteQuestion(id) {
  if (shown === undefined) seen = id;
  else if (id !== shown) settle();
  shown = id;
}

function settle() {
  document.body.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => {
    seen = shown;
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
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}
