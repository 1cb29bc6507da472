// Keeps what is typed: in this browser at every key, and in the file a moment later.

import { call } from "../api.js";

const PAUSE_MS = 500;
const RETRY_MS = 2000;
// Fewer letters than this are a slip of the finger.
const WORTH_KEEPING = 5;

/** `opened` is the file as the server gave it. `told` hears of each change in whether the text is saved. */
export function keeper(address, opened, told) {
  const key = `draft ${address.game}/${address.adventure}`;
  const draft = JSON.parse(localStorage.getItem(key));
  let { text, version } = draft && draft.text !== opened.text ? draft : opened;
  let saved = opened.text;
  // The text as it was before the latest deleting began, and those that were typed over before being saved.
  let fullest = text;
  const typedOver = [];
  let timer;
  let turn = Promise.resolve();

  function typed(now) {
    const hasLost = lettersLost(fullest, now) >= WORTH_KEEPING;
    if (hasLost) typedOver.push(fullest);
    if (hasLost || now.length >= text.length) fullest = now;
    text = now;
    note();
    told({ isSaved: false });
    later(PAUSE_MS);
  }

  function note() {
    try {
      if (text === saved) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify({ text, version }));
    } catch {
      // The browser's store is full. The file is still saved.
    }
  }

  function later(wait) {
    clearTimeout(timer);
    timer = setTimeout(() => flush().catch(() => {}), wait);
  }

  /** Done when the file holds all that has been typed. */
  function flush() {
    turn = turn.catch(() => {}).then(save);
    return turn;
  }

  async function send(sending) {
    if (sending === saved) return false;
    const answer = await call("editor/save", { ...address, text: sending, based_on: version });
    [saved, version] = [sending, answer.version];
    return answer.was_changed_elsewhere;
  }

  async function save() {
    let wasChangedElsewhere = false;
    try {
      // The server keeps a version of what a save takes away, so it must have seen it first.
      while (typedOver.length) {
        // One that is refused, as too long, must not stand in the way of the rest.
        if (await send(typedOver.shift()).catch(() => false)) wasChangedElsewhere = true;
      }
      if (await send(text)) wasChangedElsewhere = true;
      note();
      told({ isSaved: text === saved, wasChangedElsewhere });
    } catch (error) {
      told({ isSaved: false, fault: error.message });
      later(RETRY_MS);
      throw error;
    }
  }

  /** A draft that could not be saved stays in the browser until the adventure is opened again. */
  function close() {
    return flush()
      .catch(() => {})
      .finally(() => clearTimeout(timer));
  }

  later(0);
  return { text, typed, flush, close };
}

/** The length of the stretch of `before` that the change took away. */
function lettersLost(before, after) {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start += 1;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  return before.length - start - end;
}
