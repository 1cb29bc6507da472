// Keeps what is typed: in this browser at every key, and in the file a moment later.

import { call } from "../api.js";

const PAUSE_MS = 500;
const RETRY_MS = 2000;

/** `opened` is the file as the server gave it. `told` hears of each change in whether the text is saved. */
export function keeper(address, opened, told) {
  const key = `draft ${address.game}/${address.adventure}`;
  const draft = JSON.parse(localStorage.getItem(key));
  let { text, version } = draft && draft.text !== opened.text ? draft : opened;
  let saved = opened.text;
  let timer;
  let turn = Promise.resolve();

  function typed(now) {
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

  async function save() {
    const sending = text;
    try {
      const answer = sending !== saved && (await call("editor/save", { ...address, text, based_on: version }));
      [saved, version] = [sending, answer.version ?? version];
      note();
      told({ isSaved: text === saved, wasChangedElsewhere: answer.was_changed_elsewhere });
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
