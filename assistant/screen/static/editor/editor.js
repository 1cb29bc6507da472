// Writing an adventure: the text, with its map and its faults beside it.

import { go } from "../address.js";
import { call, downloadLink } from "../api.js";
import { h, picture, tile, update } from "../dom.js";
import { button, frame, reallyDelete } from "../home/frame.js";
import { keeper } from "./keeping.js";
import { storyMap } from "./map.js";
import { textEditor } from "./text.js";

const PIECES = {
  "Ny del": "\n## Navnet på delen\nDette leses høyt.",
  Valg: "Valg: det barna sier -> Navnet på delen",
  Kamp: "Kamp: goblin",
  Terningkast: "Kast: 3",
  Gåte: "Gåte: Hva er det som …?\nSvar: svaret\nHint: Et lite hint.",
  Notat: "Notat: Dette ser bare spillederen.",
  Slutt: "Slutt",
};

export function open(game, adventure) {
  const address = { game, adventure };
  const page = frame("Eventyr", drawSheets);
  const status = h("p.status", { role: "status" });
  const [text, map, remarks, sheets] = ["div.text", "div.chart", "ul.remarks", "div"].map((each) => h(each));
  const sound = new Audio();
  let opened;
  let editor;
  let kept;
  let checked = {};
  let versions = [];
  let isOpen = true;

  const act = (work, waitingFor) => () => page.attempt(work, waitingFor);

  async function load() {
    opened = await call("editor/open", address);
    if (!isOpen) return;
    page.heading.textContent = opened.listed.title;
    kept = keeper(address, opened, told);
    const add = h("div.chips", button("Sett inn", () => page.sheet.open("pieces")), button("Angre", () => editor.undo()));
    const side = h("aside", { "aria-label": "Kart og merknader" }, remarks, map);
    page.main.replaceChildren(h("div.bar", add, button("Mer", act(showMore)), status), text, side, sheets);
    editor = textEditor(text, { text: kept.text, keywords: opened.keywords, changed: kept.typed, moved });
    drawTools();
  }

  function told({ isSaved, fault, wasChangedElsewhere }) {
    status.textContent = isSaved ? "Lagret" : fault ? `Ikke lagret ennå. ${fault}` : "Lagrer …";
    if (wasChangedElsewhere)
      page.complain("Filen er også blitt endret et annet sted. Teksten derfra ligger under «Mer».");
    if (isSaved && isOpen) check().catch(() => {});
  }

  async function check() {
    const now = editor.text();
    const found = await call("editor/check", { ...address, text: now });
    if (now !== editor.text()) return;
    editor.mark(found.remarks);
    update(remarks, found.remarks.length ? found.remarks.map(remark) : h("li.fine", "Ingen feil"));
    // While a link is broken there is no new map, and the old one is better than none.
    map.classList.toggle("stale", !found.map);
    if (found.map && JSON.stringify(found.map) !== JSON.stringify(checked.map)) {
      const isFirst = !checked.map;
      checked = found;
      map.replaceChildren(storyMap(found.map, editor.goTo));
      moved(isFirst);
    }
  }

  function remark({ line, text: cause, is_fault }) {
    const label = [h("strong", `${is_fault ? "Feil" : "Tips"}, linje ${line}: `), cause];
    return h("li", h("button", { onclick: () => editor.goTo(line), "data-fault": is_fault }, label));
  }

  function moved(isFirst = false) {
    const places = [...map.querySelectorAll("[data-line]")];
    const here = places.findLast((place) => place.dataset.line <= editor.line()) ?? places[0];
    const isNew = !here?.hasAttribute("aria-current");
    for (const place of places) place.ariaCurrent = place === here ? "true" : null;
    if (isNew) here?.scrollIntoView({ block: "nearest", inline: isFirst ? "center" : "nearest" });
  }

  function drawTools() {
    update(page.tools, [
      sound.paused
        ? tile("speaking", "Hør delen", act(hear, "Gjør klar stemmen"), { "data-key": "hear" })
        : tile("pause", "Stopp", () => sound.pause(), { "data-key": "hear" }),
      tile("resume", "Spill herfra", act(playFromHere, "Gjør klart …")),
    ]);
  }

  async function hear() {
    const spoken = await call("editor/hear", { ...address, text: editor.text(), line: editor.line() });
    URL.revokeObjectURL(sound.src);
    sound.src = URL.createObjectURL(spoken);
    if (isOpen) await sound.play();
  }

  async function playFromHere() {
    await kept.flush();
    await call("editor/play_from", { ...address, line: editor.line() });
    go("");
  }

  async function showMore() {
    await kept.flush().catch(() => {});
    versions = await call("editor/versions", address);
    page.sheet.open("more");
  }

  function drawSheets() {
    const remove = act(async () => {
      await kept.flush();
      await call("editor/remove", address);
      go("hjem");
    });
    update(sheets, [
      page.sheet.draw("pieces", "Sett inn", pieces),
      page.sheet.draw("more", "Mer", more),
      reallyDelete(page.sheet, "remove", "Slette eventyret?", "Det forsvinner fra Bordvenn.", remove),
    ]);
    page.sheet.showIn(page.element);
  }

  function pieces() {
    const add = (lines) => () => {
      page.sheet.close();
      editor.add(lines);
    };
    const art = (name) => h("button.tile", { onclick: add(`Bilde: ${name}`) }, picture(name), name);
    return [
      h(
        "div.chips",
        Object.entries(PIECES).map(([label, lines]) => button(label, add(lines))),
      ),
      h("h3", "Bilde til et valg"),
      h("div.tiles", opened.pictures.map(art)),
    ];
  }

  function more() {
    const restore = (time) =>
      act(async () => {
        editor.replace(await call("editor/version", { ...address, time }));
        page.sheet.close();
      });
    const row = ({ time, words }) => {
      const when = new Date(time).toLocaleString("nb", { dateStyle: "medium", timeStyle: "medium" });
      return h("li", h("p", `${when}, ${words} ord`), button("Hent tilbake", restore(time)));
    };
    return [
      h(
        "div.chips",
        h("a.chip", { href: downloadLink("adventure", address), download: true }, "Last ned filen"),
        button("Slett eventyret", () => page.sheet.open("remove")),
      ),
      versions.length > 0 && [h("h3", "Tidligere utgaver"), h("ul.rows", versions.map(row))],
    ];
  }

  function leave() {
    isOpen = false;
    sound.pause();
    kept?.close();
    editor?.destroy();
  }

  page.element.classList.add("editor");
  sound.onplay = sound.onpause = drawTools;
  page.attempt(load);
  return { element: page.element, show() {}, leave };
}
