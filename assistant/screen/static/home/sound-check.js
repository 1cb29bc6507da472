// The level of the machine's own microphone, for as long as somebody is looking at it.

import { call } from "../api.js";

const EVERY_MS = 120;
// In decibels.
const SILENCE = -70;
const SPEECH = -42;
const TOO_LOUD = -6;

/** `changed` gets null, or the `share` of the bar to fill and a `verdict`. */
export function levelMeter(changed, failed) {
  let run = null;

  async function start() {
    const mine = (run = {});
    let loudest = -Infinity;
    try {
      await call("settings/start_listening");
      while (run === mine) {
        const level = (await call("settings/level")) ?? -Infinity;
        loudest = Math.max(loudest, level);
        if (run === mine) changed({ share: Math.max(0, 1 - level / SILENCE), verdict: verdict(loudest) });
        await new Promise((done) => setTimeout(done, EVERY_MS));
      }
    } catch (error) {
      if (run === mine) failed(error.message);
      if (run === mine) stop();
    }
  }

  function stop() {
    if (run) call("settings/stop_listening").catch(() => {});
    run = null;
    changed(null);
  }

  return { start, stop };
}

function verdict(loudest) {
  if (loudest > TOO_LOUD) return "Det er for høyt. Flytt mikrofonen litt unna.";
  if (loudest > SPEECH) return "Mikrofonen hører deg godt.";
  return loudest === -Infinity ? "Si noe. Det har ikke kommet noen lyd ennå." : "Si noe, eller gå litt nærmere.";
}
