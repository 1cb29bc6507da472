// The home screen: who plays, and what. Everything a child needs has a picture.

import { go, linkTo } from "../address.js";
import { call, upload } from "../api.js";
import { h, linkTile, picture, tile, update } from "../dom.js";
import { jobs } from "../jobs.js";
import { audiobookNews } from "./audiobook.js";
import { frame, section } from "./frame.js";

const BOOKLET_TYPES = ".pdf,.docx,.odt,.epub,.txt,.md,.html,.htm,.twee,.tw";

export function open() {
  const page = frame("Bordvenn", draw, { isHome: true });
  let home;
  let stage;
  let loadedAt;
  let refusal;
  let isChangingParty = false;

  const isLeader = () => stage.device === "leader";
  const start = (action, values) => page.attempt(() => call(action, values).then(() => go(""), reload), "Gjør klart …");
  const play = (game, adventure) => start("home/play", { game, adventure, party: home.party.name });

  async function load() {
    home = await call("home/overview");
    draw();
  }

  /** What was tapped may have been deleted on another device. */
  async function reload(error) {
    await load().catch(() => {});
    throw error;
  }

  /** A refusal is shown in the sheet, which keeps the name that was typed. */
  function changeParty(action, values) {
    return page.attempt(async () => {
      isChangingParty = true;
      refusal = await call(action, values).catch((error) => error.message);
      await load().finally(() => (isChangingParty = false));
      if (!refusal) page.sheet.close();
    });
  }

  function showParties() {
    refusal = null;
    page.sheet.open("parties");
  }

  function show(snapshot) {
    ({ stage } = snapshot);
    const now = JSON.stringify([stage.number, stage.party, Object.values(stage.jobs).map((job) => job.is_running)]);
    // The new party is not shown before its tiles can be tapped.
    if (loadedAt !== now && !isChangingParty) load().catch(fail);
    loadedAt = now;
    draw();
  }

  function fail(error) {
    page.complain(error.message);
  }

  function draw() {
    if (!home) return;
    update(page.tools, [
      tile(home.party.picture, home.party.title, showParties, {
        "aria-label": `${home.party.title}. Bytt følge`,
      }),
      isLeader() && linkTile("tablet", "Enheter", linkTo("enheter")),
      isLeader() && linkTile("settings", "Innstillinger", linkTo("innstillinger")),
    ]);
    page.draw([
      stage.fault && h("p.fault", { role: "alert" }, stage.fault),
      jobs(stage),
      home.saved.length > 0 && section("Spill videre", h("div.shelf", home.saved.map(savedGame))),
      section("Eventyr", h("div.shelf", home.adventures.map(adventure), isLeader() && newAdventure())),
      h(
        "div.side-by-side",
        (isLeader() || home.booklets.length > 0) &&
          section("Hefter", h("div.shelf", home.booklets.map(booklet), isLeader() && dropZone())),
        section("Spill", h("div.shelf", home.games.map(game))),
      ),
      page.sheet.draw("parties", "Hvem spiller?", parties),
      home.booklets.map((each) => page.sheet.draw(`booklet ${each.id}`, each.title, () => uses(each))),
    ]);
  }

  function savedGame({ game: name, recap, players, picture: place }) {
    const { title } = home.games.find((each) => each.name === name);
    return h(
      "button.tile.saved",
      { onclick: () => play(name), "data-key": `saved ${name}` },
      h("span.party", place ? picture(place) : cover(name), recap.figures.map((each) => picture(each))),
      `${title}${recap.place && `: ${recap.place}`}`,
      h("small", players.join(", ")),
    );
  }

  function game({ name, title, about }) {
    const attributes = { onclick: () => play(name), "data-key": `game ${name}` };
    return h("button.tile", attributes, cover(name), title, h("small", about));
  }

  function adventure({ game: name, id, title, picture: art, is_own, has_faults }) {
    const edit = () => page.attempt(() => writeIn(name, id, is_own));
    if (has_faults && !isLeader()) return null;
    return item(
      `adventure ${id}`,
      tile(art, has_faults ? `${title} (må rettes)` : title, has_faults ? edit : () => play(name, id)),
      isLeader() && corner("pencil", `${is_own ? "Skriv videre på" : "Lag din egen kopi av"} ${title}`, edit),
    );
  }

  async function writeIn(name, id, isOwn) {
    go("skriv", name, isOwn ? id : await call("editor/new", { game: name, copy_of: id }));
  }

  function newAdventure() {
    return tile("pencil", "Skriv et eventyr", () => page.attempt(() => writeIn(home.booklet_game)), {
      class: "tile own",
    });
  }

  function booklet({ id, title, picture: art, file_name, adventure: made, audiobook, job }) {
    const onclick = made ? () => page.sheet.open(`booklet ${id}`) : () => start("home/read", { booklet: id });
    const hasNamesake = home.booklets.some((other) => other.id !== id && other.title === title);
    const notes = [
      hasNamesake && file_name,
      made?.has_faults && "Må rettes",
      audiobookNews(audiobook, stage.jobs[job])?.short,
    ];
    return item(
      `booklet ${id}`,
      h("button.tile", { onclick }, picture(art), title, isLeader() && notes.map((note) => (note ? h("small", note) : null))),
      isLeader() && corner("menu", `Mer om ${title}`, () => go("hefte", id)),
    );
  }

  /** For a booklet that has been played or mended. */
  function uses({ id, adventure: made }) {
    return h(
      "div.shelf",
      !made.has_faults && tile("dice", "Spill heftet", () => play(made.game, made.id)),
      tile("speaking", "Les høyt", () => start("home/read", { booklet: id })),
      isLeader() && tile("pencil", "Rett og skriv om", () => go("skriv", made.game, made.id)),
    );
  }

  function dropZone() {
    const onchange = ({ target }) => bring(target.files[0]).then(() => (target.value = ""));
    const input = h("input.unseen", { type: "file", accept: BOOKLET_TYPES, onchange });
    const limit = `Slipp filen her, eller trykk. Høyst ${home.upload_limit / 1e6} MB.`;
    return h("label.tile.own", picture("booklet"), "Legg til et hefte", h("small", limit), input);
  }

  function bring(file) {
    return page.attempt(async () => {
      if (!file) return;
      if (file.size > home.upload_limit) throw Error(`Filen er for stor. Grensen er ${home.upload_limit / 1e6} MB.`);
      const added = await upload(file);
      await call("home/take_up_mends");
      go("hefte", added);
    }, `Leser ${file?.name}`);
  }

  function parties() {
    const choose = (party) =>
      tile(party.picture, party.title, () => changeParty("home/choose_party", { party: party.name }), {
        "aria-pressed": String(party.name === home.party.name),
        "data-key": `party ${party.name}`,
      });
    const make = ([art, name]) =>
      h(
        "button.tile",
        { onclick: ({ target }) => found(art, target), "aria-label": `Nytt følge: ${name}` },
        picture(art),
      );
    return [
      h("div.tiles", home.parties.map(choose)),
      h("h3", "Lag et nytt følge: velg et bilde"),
      h(
        "label.fill",
        { "data-key": "name" },
        "Navn (kan stå tomt)",
        h("input", { maxlength: 60, "data-typed": true }),
      ),
      refusal && h("p.fault", { role: "alert", "data-key": "refusal" }, refusal),
      h("div.tiles.mascots", Object.entries(home.mascots).map(make)),
    ];
  }

  function found(art, target) {
    const title = target.closest("dialog").querySelector("input").value;
    changeParty("home/new_party", { picture: art, title });
  }

  page.element.addEventListener("drop", (event) => home && isLeader() && bring(event.dataTransfer.files[0]));
  const disconnected = () => (loadedAt = undefined);
  return { element: page.element, show, disconnected };
}

function cover(game) {
  return h("img", { src: `${game}/cover.svg`, alt: "" });
}

function item(key, ...content) {
  return h("div.item", { "data-key": key }, content);
}

function corner(art, label, onclick) {
  return h("button.corner", { onclick, "aria-label": label, title: label }, picture(art));
}
