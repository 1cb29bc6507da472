// The play screen: what is said at the top, the game in the middle, the table's own buttons below.

import { h, tile, update } from "../dom.js";
import { tap, typeLine } from "../link.js";
import { caption } from "./caption.js";
import { footer } from "./footer.js";
import { loadGame } from "./games.js";
import { interlude } from "./interlude.js";
import { sheets } from "./sheets.js";
import { whileHeld } from "./waiting.js";

export function open() {
  const sheet = sheets(draw);
  const top = caption(sheet);
  const bottom = footer(sheet);
  const board = h("div", { id: "game" });
  const asked = h("div.asked");
  const pause = h("div.curtain.held", { hidden: true });
  const waiting = h("div.curtain", { hidden: true });
  const main = h("main", board, pause, asked, waiting);
  const element = h("div.play", { onkeydown: dropHeldEnter }, top.element, main, bottom.element);

  let latest;
  let game;
  let awaited;

  async function show(snapshot) {
    latest = snapshot;
    if (snapshot.game) game = await loadGame(snapshot);
    if (snapshot === latest) draw();
  }

  function draw() {
    waiting.hidden = Boolean(latest.game);
    update(waiting, !latest.game && interlude(latest.stage));
    if (!latest.game) return drawNoGame();
    const { view, paused } = latest;
    const hadFocus = main.contains(document.activeElement);
    const wasPaused = !pause.hidden;
    element.dataset.game = latest.game;
    board.inert = paused;
    asked.inert = false;
    pause.hidden = !paused;
    update(board, game.draw(view, { ...latest, sheet, redraw: draw }));
    update(pause, whileHeld(game));
    update(asked, answers(latest, game));
    top.show(latest);
    bottom.show({ ...latest, hasPrivateView: game.hasPrivateView, isForChildren: game.isForChildren });
    sheet.showIn(element);
    if (paused && !wasPaused) pause.querySelector("button").focus();
    else leadOn(hadFocus);
  }

  function drawNoGame() {
    pause.hidden = true;
    for (const part of [board, asked]) update(part, null);
    top.show({ sentences: [], reading: null });
    bottom.show(latest);
    sheet.showIn(element);
  }

  /** When something new is awaited, which `data-next` names, the focus goes there. It never leaves a field. */
  function leadOn(hadFocus) {
    const next = asked.querySelector("[data-next]") ?? board.querySelector("[data-next]:has(button:enabled)");
    const isNew = next?.dataset.next !== awaited;
    awaited = next?.dataset.next;
    const focused = document.activeElement;
    const hasLostFocus = !main.contains(focused) || !focused.checkVisibility?.() || focused.disabled;
    if (focused.matches("input, textarea, select, dialog *")) return;
    if (isNew) next?.scrollIntoView({ block: "nearest" });
    if (hadFocus && (isNew || hasLostFocus))
      (next ?? (latest.paused ? pause : board)).querySelector("input, button:enabled")?.focus({ preventScroll: true });
  }

  function disconnected() {
    board.inert = asked.inert = true;
    sheet.close();
    bottom.disconnected();
  }

  return { element, show, disconnected };
}

/** Yes and no are the same buttons in every game. While play waits, they only answer the table's own question. */
function answers({ question, view, paused, is_own_question, wants_new_game, stage }, game) {
  if (stage.only_watches) return h("div.tiles", h("p", stage.only_watches));
  if (question !== "confirm" || (paused && !is_own_question)) return null;
  return h(
    "div.tiles",
    { role: "group", "aria-label": "Svar", "data-next": "answer" },
    wants_new_game
      ? stage.device === "leader" && wordsForNewGame()
      : tile("yes", "Ja", () => tap((!is_own_question && game.yes?.(view)) || { intent: "yes" })),
    tile("no", "Nei", () => tap({ intent: "no" })),
  );
}

/** No single tap wipes a game. The words are said, or typed here by someone who can read. */
function wordsForNewGame() {
  const onsubmit = (event) => {
    event.preventDefault();
    typeLine(event.target.elements.words.value);
  };
  const field = h("input", { name: "words", required: true, maxlength: 100, "data-typed": true });
  return h(
    "form",
    { onsubmit, autocomplete: "off" },
    h("label.fill", "Skriv «slett spillet og start på nytt»", field),
    h("button.chip", "Begynn på nytt"),
  );
}

// An Enter that is held down would go on to answer the next question too.
function dropHeldEnter(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}
