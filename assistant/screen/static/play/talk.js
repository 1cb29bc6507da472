// The hold-to-talk button, for a finger, a key and a screen reader.

import { holdToTalk } from "../link.js";

const KEYS = [" ", "Enter"];

export function wireTalkButton(button) {
  const isHeld = () => button.getAttribute("aria-pressed") === "true";
  const hold = (held) => {
    if (held === isHeld()) return;
    button.setAttribute("aria-pressed", held);
    holdToTalk(held);
  };
  const onKey = (event) => {
    if (!KEYS.includes(event.key)) return;
    event.preventDefault();
    hold(event.type === "keydown");
  };

  button.addEventListener("pointerdown", (event) => {
    button.setPointerCapture(event.pointerId);
    hold(true);
  });
  for (const type of ["pointerup", "pointercancel", "blur"]) button.addEventListener(type, () => hold(false));
  for (const type of ["keydown", "keyup"]) button.addEventListener(type, onKey);
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  // A screen reader clicks and cannot hold, so for it the button is a switch.
  button.addEventListener("click", (event) => event.detail === 0 && hold(!isHeld()));
}
