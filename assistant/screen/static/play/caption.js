// What Bordvenn says. It shows whole lines only, and follows the voice. Once the voice is quiet it shows
// the end, which is where the question is.

import { capital, h, hasPicture, picture, update } from "../dom.js";

const LINE_HEIGHT = 1.22;
// In rem.
const LARGEST_TYPE = 2;
const SMALLEST_TYPE = 1;

export function caption(sheet) {
  const speaker = h("div.speaker");
  const text = h("p", { id: "sentence", tabindex: 0, role: "group", "aria-label": "Det Bordvenn sier" });
  const room = h("div.room", text);
  const whole = h("button.whole", { "aria-label": "Vis hele teksten", onclick: () => sheet.open("said") }, "…");
  const status = h("p.unseen", { role: "status" });
  const sheetPlace = h("div");
  const box = h("div.caption", speaker, room, whole);
  const element = h("header", h("h1.unseen", { tabindex: -1 }, "Bordvenn"), box, status, sheetPlace);
  let reading = null;

  function show(speech) {
    const said = speech.sentences.map((sentence) => sentence.text).join(" ");
    const isNew = said !== status.textContent;
    const hasMoved = speech.reading !== reading;
    reading = speech.reading;
    update(speaker, portrait(speech.sentences[reading]));
    update(text, speech.sentences.map(span));
    update(
      sheetPlace,
      sheet.draw("said", "Dette sa Bordvenn", () => h("p.prose", speech.sentences.map(span))),
    );
    if (isNew) {
      status.textContent = said;
      fit();
    }
    if (isNew || hasMoved) follow();
  }

  function span(sentence, index) {
    return [h("span", { "aria-current": index === reading && "true" }, sentence.text), " "];
  }

  /** The largest type that shows it all; failing that, one that has room for any single sentence. */
  function fit() {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const fewest = Math.ceil(room.clientHeight / (LARGEST_TYPE * rem * LINE_HEIGHT));
    const most = Math.floor(room.clientHeight / (SMALLEST_TYPE * rem * LINE_HEIGHT));
    const tryLines = (from, fits) => {
      for (let lines = from; lines <= most; lines++) {
        setLines(lines);
        if (fits()) return true;
      }
      return false;
    };
    const fitsAll = () => text.scrollHeight <= text.clientHeight + 2;
    const fitsEach = () => [...text.children].every((each) => each.offsetHeight <= text.clientHeight + 2);
    const isWhole = tryLines(Math.max(fewest, 1), fitsAll);
    if (!isWhole) tryLines(Math.ceil((fewest + most) / 2), fitsEach);
    box.classList.toggle("partial", !isWhole);
  }

  function setLines(lines) {
    const line = Math.floor(room.clientHeight / lines);
    text.style.cssText = `font-size: ${line / LINE_HEIGHT}px; line-height: ${line}px; max-height: ${lines * line}px`;
  }

  function follow() {
    const line = parseFloat(text.style.lineHeight);
    const wholeLines = (pixels) => Math.round(pixels / line) * line;
    const current = text.children[reading];
    if (!current) {
      text.scrollTop = wholeLines(text.scrollHeight - text.clientHeight);
      return;
    }
    const top = wholeLines(current.offsetTop);
    const isInView =
      top >= text.scrollTop && top + wholeLines(current.offsetHeight) <= text.scrollTop + text.clientHeight;
    if (!isInView) text.scrollTop = Math.min(top, wholeLines(text.scrollHeight - text.clientHeight));
  }

  const refit = () => {
    fit();
    follow();
  };
  new ResizeObserver(refit).observe(room);
  document.fonts.addEventListener("loadingdone", refit);
  return { element, show };
}

function portrait(sentence) {
  if (!sentence?.speaker) return h(sentence ? "span" : "span.quiet", picture("speaking"));
  const name = sentence.speaker.toLowerCase();
  const forms = name.split(" ").flatMap((word) => [word, word.replace(/(en|et|a)$/, ""), word.slice(0, -1)]);
  return [picture(forms.find(hasPicture) ?? "munn"), h("strong", { id: "speaker" }, capital(sentence.speaker))];
}
