// The line to the game: snapshots come in, commands go out.

const RETRY_MS = 500;
// After a tap the next question often appears under the same finger, and small fingers bounce.
const BOUNCE_MS = 400;

let socket;

export function connect(audience, { onSnapshot, onLost }) {
  const url = new URL(`live/${audience}`, location.href);
  url.protocol = "ws:";
  socket = new WebSocket(url);
  socket.onmessage = (message) => onSnapshot(JSON.parse(message.data));
  socket.onclose = () => {
    onLost();
    setTimeout(connect, RETRY_MS, audience, { onSnapshot, onLost });
  };
}

export function tap(command) {
  send({ tap: command });
  document.body.classList.add("settling");
  setTimeout(() => document.body.classList.remove("settling"), BOUNCE_MS);
}

export function holdToTalk(held) {
  send({ hold: held });
}

// Nothing is kept for later: a tap must never take effect long after it was made.
function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}
