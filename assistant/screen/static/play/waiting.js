// Holding play and going on. A game that exports `isForChildren` has one large hand to wait, and any other a small pause.

import { h, picture, tile } from "../dom.js";
import { tap } from "../link.js";

/** It keeps its place while play waits, so that a second tap finds nothing that would go on. */
export function holdTile({ paused, isForChildren }) {
  return isForChildren
    ? tile("wait", "Vent", () => tap({ intent: "wait" }), { id: "wait", disabled: paused })
    : tile("pause", "Pause", () => tap({ intent: "pause" }));
}

/** What covers the game meanwhile. */
export function whileHeld({ isForChildren }) {
  return [
    h("h2", isForChildren && picture("wait"), isForChildren ? "Vi venter" : "Pause"),
    tile("resume", "Fortsett", () => tap({ intent: isForChildren ? "back" : "resume" })),
  ];
}
