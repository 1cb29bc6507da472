// What the play screen shows while no game is running.

import { call } from "../api.js";
import { h, picture, tile } from "../dom.js";

export function interlude({ phase, device }) {
  if (phase === "resting" && device !== "player")
    return tile("resume", "Fortsett", () => call("home/resume").catch(() => {}));
  const text = ["empty", "resting"].includes(phase) ? "Vi venter på spillederen." : "Gjør klart …";
  return [picture("pute"), h("h2", { role: "status" }, text)];
}
