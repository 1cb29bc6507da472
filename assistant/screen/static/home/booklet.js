// One booklet: what was found in it, and what can be done with it.

import { go } from "../address.js";
import { call, downloadLink } from "../api.js";
import { h, linkTile, tile } from "../dom.js";
import { job } from "../jobs.js";
import { button, frame, reallyDelete, section } from "./frame.js";

export function open(booklet) {
  const page = frame("Hefte", draw);
  let shelved;
  let stage;
  let wasRecording;

  const recording = () => stage.jobs[shelved?.job];
  const act = (work, waitingFor) => () => page.attempt(work, waitingFor);
  const asAdventure = () => call("booklets/adventure", { booklet });

  async function load() {
    shelved = await call("booklets/overview", { booklet });
    page.heading.textContent = shelved.title;
    draw();
  }

  function show(snapshot) {
    ({ stage } = snapshot);
    const state = JSON.stringify([recording()?.is_running, recording()?.percent === 100]);
    if (state !== wasRecording) load().catch((error) => page.complain(error.message));
    wasRecording = state;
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
    const { sections, counts, remarks, unplayable } = shelved.found;
    const remove = act(() => call("booklets/remove", { booklet }).then(() => go("hjem")));
    page.draw([
      h(
        "div.shelf",
        !unplayable && tile("dice", "Spill heftet", act(play, "Gjør klart …")),
        tile(
          "speaking",
          "Les høyt",
          act(() => call("home/read", { booklet }).then(() => go("")), "Gjør klart …"),
        ),
        audiobook(),
        !unplayable && tile("pencil", "Rett og skriv om", act(edit)),
      ),
      recording() && job(recording()),
      section("Dette fant Bordvenn", unplayable ? h("p", unplayable) : list("ul.counts", counts)),
      remarks.length > 0 && section("Dette bør du se på", list("ul.lines", remarks)),
      section("Delene i heftet", list("ul.columns", sections)),
      h("div.chips", button("Slett heftet", () => page.sheet.open("remove"))),
      reallyDelete(
        page.sheet,
        "remove",
        "Slette heftet?",
        "Bare kopien i Bordvenn forsvinner. Filen din, og eventyret som er laget av den, blir liggende.",
        remove,
      ),
    ]);
  }

  function audiobook() {
    const isRecording = Boolean(recording()?.is_running);
    const make = act(() => call("booklets/make_audiobook", { booklet }));
    return [
      tile("headphones", shelved.has_audiobook ? "Lag lydbok på nytt" : "Lag lydbok", make, {
        disabled: isRecording,
      }),
      shelved.has_audiobook &&
        !isRecording &&
        linkTile("save", "Last ned lydboka", downloadLink("audiobook", { booklet }), { download: true }),
    ];
  }

  return { element: page.element, show };
}

function list(selector, lines) {
  return h(
    selector,
    lines.map((line) => h("li", line)),
  );
}
