// Writing an adventure: the text, with its map and its faults beside it.

import { go } from "../address.js";
import { call, downloadLink } from "../api.js";
import { h, picture, tile, update } from "../dom.js";
import { button, frame, reallyDelete } from "../home/frame.js";
import { keeper } from "./keeping.js";
import { storyMap } from "./map.js";
import { textEditor } from "./text.js";
import { preview, versionRows } from "./versions.js";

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
  let previewed;
  let losses;
  // The text that could not be heard or played, while the banner says so.
  let refusedText;
  let isOpen = true;

  const act = (work, waitingFor) => (value) => {
    refusedText = undefined;
    return page.attempt(() => work(value), waitingFor);
  };
  const tryOut = (work, waitingFor) =>
    act(async () => {
      const text = editor.text();
      await work().catch((error) => {
        refusedText = text;
        throw error;
      });
    }, waitingFor);
  // A game that is open goes on with the text as it now is.
  const handOver = () => call("home/take_up_mends").catch(() => {});
  const onVisibility = () => document.hidden && kept?.flush().then(handOver, () => {});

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
    if (wasChangedElsewhere) {
      refusedText = undefined;
      page.complain("Filen er også blitt endret et annet sted. Teksten derfra ligger under «Mer».");
    }
    if (isSaved && isOpen) check().catch(() => {});
  }

  async function check() {
    const now = editor.text();
    const found = await call("editor/check", { ...address, text: now });
    if (now !== editor.text()) return;
    editor.mark(found.remarks);
    // The faults that are left stand beside the text, with the lines that they now have.
    if (refusedText !== undefined && refusedText !== now) {
      refusedText = undefined;
      page.complain(null);
    }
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
        ? tile("speaking", "Hør delen", tryOut(hear, "Gjør klar stemmen"), { "data-key": "hear" })
        : tile("pause", "Stopp", () => sound.pause(), { "data-key": "hear" }),
      tile("resume", "Spill herfra", tryOut(playFromHere, "Gjør klart …")),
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

  /** A booklet and the adventure that is made from it are one thing, and go together. */
  function whole() {
    const { booklet } = opened;
    if (booklet) return { name: "heftet", ask: (action) => call(`booklets/${action}`, { booklet }) };
    return { name: "eventyret", ask: (action) => call(`editor/${action}`, address) };
  }

  async function askToRemove() {
    losses = await whole().ask("losses");
    page.sheet.open("remove");
  }

  async function remove() {
    await kept.flush();
    await whole().ask("remove");
    go("hjem");
  }

  async function showVersion(time) {
    previewed = { time, text: await call("editor/version", { ...address, time }) };
    page.sheet.open("preview");
  }

  async function restore(time) {
    editor.replace(await call("editor/version", { ...address, time }));
    page.sheet.close();
  }

  function drawSheets() {
    const actions = { show: act(showVersion), restore: act(restore), back: () => page.sheet.open("more") };
    update(sheets, [
      page.sheet.draw("pieces", "Sett inn", pieces),
      page.sheet.draw("more", "Mer", () => more(actions)),
      page.sheet.draw("preview", "Tidligere utgave", () => preview(previewed, editor.text(), actions)),
      reallyDelete(page.sheet, "remove", `Slette ${whole().name}?`, losses, act(remove)),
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

  function more(actions) {
    return [
      h(
        "div.chips",
        h("a.chip", { href: downloadLink("adventure", address), download: true }, "Last ned filen"),
        button(`Slett ${whole().name}`, act(askToRemove)),
      ),
      versions.length > 0 && [h("h3", "Tidligere utgaver"), versionRows(versions, actions)],
    ];
  }

  function leave() {
    isOpen = false;
    sound.pause();
    document.removeEventListener("visibilitychange", onVisibility);
    kept?.close().then(handOver);
    editor?.destroy();
  }

  page.element.classList.add("editor");
  document.addEventListener("visibilitychange", onVisibility);
  sound.onplay = sound.onpause = drawTools;
  page.attempt(load);
  return { element: page.element, show() {}, leave };
}
