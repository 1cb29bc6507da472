// The line to the game: snapshots come in, commands go out.

const RETRY_MS = 500;
// The next question often appears under a finger that bounces, or is already on its way down.
const SETTLE_MS = 400;

let socket;
let settling;
let lastTap;
// The newest question, and the newest that has been showing long enough to be seen.
let shown;
let seen;

export function connect(audience, { onSnapshot, onLost }) {
  const url = new URL(`live/${audience}`, location.href);
  url.protocol = "ws:";
  socket = new WebSocket(url);
  socket.onmessage = (message) => {
    const snapshot = JSON.parse(message.data);
    noteQuestion(snapshot.question_id);
    onSnapshot(snapshot);
  };
  socket.onclose = () => {
    shown = seen = undefined;
    onLost();
    setTimeout(connect, RETRY_MS, audience, { onSnapshot, onLost });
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

export function holdToTalk(held) {
  send({ hold: held });
}

// Nothing is kept for later: a tap must never take effect long after it was made.
function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}
