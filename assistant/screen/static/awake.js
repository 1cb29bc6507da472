// Nobody touches the screen during a story. A tablet on plain HTTP has no wake lock, so the library plays
// a silent film there, which a browser allows only from a tap.

import NoSleep from "./vendor/no-sleep.js";

export function stayAwake() {
  const noSleep = new NoSleep();
  const enable = () => noSleep.enabled || noSleep.enable().catch(() => {});
  addEventListener("click", enable, { capture: true });
  document.addEventListener("visibilitychange", () => document.hidden && noSleep.disable());
}
