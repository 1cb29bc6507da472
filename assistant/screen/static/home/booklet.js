// One booklet: what was found in it, and what can be done with it.

import { go } from "../address.js";
import { call, downloadLink } from "../api.js";
import { h, linkTile, tile } from "../dom.js";
import { job } from "../jobs.js";
import { audiobookNews } from "./audiobook.js";
import { button, frame, list, reallyDelete, section } from "./frame.js";
import { drawReading } from "./reading.js";

const REPLACED = {
  file: "Heftet er oppdatert med den nye filen.",
  mends:
    "Heftet er oppdatert med den nye filen. Teksten du hadde rettet, er tatt vare på som en tidligere utgave. " +
    "Du finner den under «Rett og skriv om» og «Mer».",
};

export function open(booklet) {
  const page = frame("Hefte", draw);
  let shelved;
  let reading;
  let stage;
  let running;
  let losses;

  const recording = () => stage.jobs[shelved?.job];
  const act = (work, waitingFor) => () => page.attempt(work, waitingFor);
  const asAdventure = () => call("booklets/adventure", { booklet });

  async function load() {
    shelved = await call("booklets/overview", { booklet });
    page.heading.textContent = shelved.title;
    draw();
    if (!shelved.found.unplayable) await turnTo(reading?.page ?? 0);
  }

  async function turnTo(number) {
    reading = await call("booklets/reading", { booklet, page: number });
    draw();
  }

  function show(snapshot) {
    ({ stage } = snapshot);
    const state = Object.values(stage.jobs).filter((each) => each.is_running).length;
    if (state !== running) load().catch((error) => page.complain(error.message));
    running = state;
    draw();
  }

  async function play() {
    await call("home/play", await asAdventure());
    go("");
  }

  async function edit() {
    const { game, adventure } = await asAdventure();
    go("skriv", game, adventure);
  }

  function draw() {
    if (!shelved) return;
    const { sections, remarks, unplayable } = shelved.found;
    const remove = act(() => call("booklets/remove", { booklet }).then(() => go("hjem")));
    page.draw([
      edition(),
      h(
        "div.shelf",
        { "data-key": "uses" },
        !unplayable && tile("dice", "Spill heftet", act(play, "Gjør klart …")),
        tile(
          "speaking",
          "Les høyt",
          act(() => call("home/read", { booklet }).then(() => go("")), "Gjør klart …"),
        ),
        !unplayable && tile("pencil", "Rett og skriv om", act(edit)),
        audiobook(),
      ),
      recording() && job(recording()),
      aboutAudiobook(),
      shelved.is_mended && h("p", "Heftet er rettet. Spillet, opplesingen og lydboka bruker den rettede teksten."),
      reading
        ? drawReading(reading, remarks, (number) => page.attempt(() => turnTo(number)))
        : list("ul.lines", [unplayable, ...remarks].filter(Boolean)),
      section("Delene i heftet", list("ul.columns", sections)),
      h("div.chips", button("Slett heftet", act(askToRemove))),
      reallyDelete(page.sheet, "remove", "Slette heftet?", losses, remove),
    ]);
  }

  async function askToRemove() {
    losses = await call("booklets/losses", { booklet });
    page.sheet.open("remove");
  }

  /** What became of a file that is like one that was here before. */
  function edition() {
    const seen = act(() => call("booklets/note_as_seen", { booklet }).then(load));
    const update = act(async () => go("hefte", await call("booklets/take_as_new_edition", { booklet })));
    const news = (text, ...buttons) =>
      h("div.news", { "data-key": "edition" }, h("p", { role: "status" }, text), h("div.chips", buttons));
    if (shelved.replaced) return news(REPLACED[shelved.replaced], button("Greit", seen));
    if (!shelved.resembles) return null;
    return news(
      `Er dette en ny utgave av «${shelved.resembles}»? Da tar den plassen til den gamle. ` +
        "Tekst du har rettet der, blir en tidligere utgave.",
      button("Ja, oppdater heftet", update),
      button("Nei, behold begge", seen),
    );
  }

  function audiobook() {
    const isRecording = Boolean(recording()?.is_running);
    const { is_current, is_outdated } = shelved.audiobook;
    const make = act(() => call("booklets/make_audiobook", { booklet }).then(load));
    return [
      tile("headphones", is_current || is_outdated ? "Lag lydbok på nytt" : "Lag lydbok", make, {
        disabled: isRecording,
      }),
      is_current &&
        !isRecording &&
        linkTile("save", "Last ned lydboka", downloadLink("audiobook", { booklet }), { download: true }),
    ];
  }

  function aboutAudiobook() {
    const news = audiobookNews(shelved.audiobook, recording());
    if (!news) return null;
    const { warning } = shelved.audiobook;
    return h(
      news.isGood && !warning ? "div.news.good" : "div.news",
      { role: "status", "data-key": "audiobook" },
      h("p", news.long),
      warning ? h("p", warning) : null,
    );
  }

  // Bordvenn may have been started again meanwhile.
  const disconnected = () => (running = undefined);
  return { element: page.element, show, disconnected };
}
