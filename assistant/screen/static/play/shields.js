// When play moves on, a finger may be on its way to a button that is gone. For a moment the place where
// that button was takes no taps, so that whatever has come there instead is not tapped by mistake.

import { h } from "../dom.js";
import { notify } from "../notice.js";

const SHIELD_MS = 1200;
// A child taps a die again to be sure, and nobody has thrown the next one yet.
const DIE_SHIELD_MS = 2000;
// These may be tapped again and again, for as long as the same button is there.
const PAGE_TURNS = ["next", "previous"];

let pressed;
let raised = [];

addEventListener(
  "click",
  (event) => {
    const button = event.detail > 0 && event.target.closest(".play main button, dialog button");
    pressed = button && { button, place: button.getBoundingClientRect() };
  },
  { capture: true },
);

/** Before the new question is drawn. `command` is this device's own tap, if that is what moved play. */
export function raiseShields(command) {
  if (!command) {
    const buttons = document.querySelectorAll(".play main button:enabled:not(dialog *)");
    for (const button of buttons) {
      // A button that answers would now answer another question, even if it stays where it is.
      const repeatable = !button.closest("[data-next]") && button;
      raise({ place: button.getBoundingClientRect(), repeatable }, SHIELD_MS);
    }
  } else if (pressed) {
    const repeatable = PAGE_TURNS.includes(command.intent) && pressed.button;
    raise({ place: pressed.place, repeatable }, command.intent === "roll" ? DIE_SHIELD_MS : SHIELD_MS);
  }
}

/** Once the new question has been drawn and seen. */
export function lowerNeedlessShields() {
  for (const { shield, place, repeatable } of raised) {
    const there = document.elementsFromPoint(place.x + place.width / 2, place.y + place.height / 2);
    if (there.includes(repeatable)) shield.remove();
  }
}

/** The shield is lowered early if `repeatable`, a button, is still in that place. */
function raise({ place, repeatable }, milliseconds) {
  const shield = h("div.shield", { onclick: () => notify("Spillet gikk akkurat videre. Se hva som skjer nå!") });
  shield.style.cssText = `left: ${place.x}px; top: ${place.y}px; width: ${place.width}px; height: ${place.height}px`;
  document.querySelector(".play main")?.append(shield);
  raised.push({ shield, place, repeatable });
  setTimeout(() => {
    shield.remove();
    raised = raised.filter((each) => each.shield !== shield);
  }, milliseconds);
}
