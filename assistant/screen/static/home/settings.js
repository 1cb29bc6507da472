// The settings. Each is saved as soon as it is changed.

import { call, downloadLink } from "../api.js";
import { h } from "../dom.js";
import { jobs } from "../jobs.js";
import { button, frame, reallyDelete, section } from "./frame.js";
import { levelMeter } from "./sound-check.js";

const LISTENING = {
  "": "Slik det passer for spillet",
  open: "Hele tiden",
  wake: "Etter vekkeordet",
  button: "Mens noen holder knappen inne",
};

export function open() {
  const page = frame("Innstillinger", draw);
  const meter = levelMeter((reading) => {
    level = reading;
    draw();
  }, page.complain);
  let known;
  let stage;
  let level = null;
  let finishedJobs;
  let losses;
  let saving = Promise.resolve();

  async function load() {
    known = await call("settings/overview");
    draw();
  }
  const act = (action, values, waitingFor) => () =>
    page.attempt(() => call(`settings/${action}`, values).then(load), waitingFor);

  function show(snapshot) {
    ({ stage } = snapshot);
    const finished = Object.values(stage.jobs).filter((job) => !job.is_running).length;
    if (finished !== finishedJobs) load().catch((error) => page.complain(error.message));
    finishedJobs = finished;
    draw();
  }

  /** In turn, and never dropped. A value that is refused springs back. */
  function change(name, value, field) {
    const before = known.values[name];
    known.values[name] = value;
    const refused = (error) => {
      known.values[name] = before;
      // A redraw leaves what has been typed or dragged alone.
      if (field) field.value = before;
      page.complain(error.message);
      draw();
    };
    const mine = (saving = saving
      .then(() => call("settings/change", { changes: { [name]: value } }))
      .then(() => page.complain(null), refused)
      .then(() => mine === saving && load().catch(() => {})));
  }

  /** Bordvenn may end before it has answered. The page tells which it was: a goodbye, or no contact. */
  function quit() {
    call("settings/quit").catch(() => {});
  }

  function draw() {
    if (!known) return;
    page.draw([
      jobs(stage),
      h("div.panels", microphone(), voice(), listening(), games(), models(), parties()),
      h("div.chips", button("Avslutt Bordvenn", quit)),
    ]);
  }

  function microphone() {
    return section(
      "Mikrofon",
      choice("Lytt med", "microphone", named(known.microphones)),
      h(
        "div.chips",
        level ? button("Stopp prøven", meter.stop) : button("Prøv mikrofonen", meter.start),
        button("Se etter nytt utstyr", act("find_devices")),
      ),
      level && h("meter", { value: level.share, "aria-label": "Lydnivå" }),
      level && h("p", { role: "status" }, level.verdict),
    );
  }

  function voice() {
    const ready = known.voices.filter((each) => each.is_fetched).map((each) => each.name);
    return section(
      "Stemme",
      choice("Høyttaler", "speaker", named(known.speakers)),
      choice("Forteller", "voice", { ...named(ready), system: "Maskinens egen stemme" }),
      slider("Fart", "speed"),
      slider("Lydstyrke", "volume"),
      tick("Figurene har hver sin stemme", "cast"),
      h("div.chips", button("Hør stemmen", act("try_voice", {}, "Bordvenn snakker"))),
    );
  }

  function listening() {
    const onchange = ({ target }) => change("wake_word", target.value.trim(), target);
    const word = h("input", { value: known.values.wake_word, maxlength: 30, onchange, "data-typed": true });
    return section("Lytting", choice("Bordvenn lytter", "listening", LISTENING), h("label", "Vekkeord", word));
  }

  function games() {
    const cards = ({ name, title }) =>
      h("a.chip", { href: downloadLink("cards", { game: name }), download: true }, `Kort til ${title} (PDF)`);
    const rules = known.games.flatMap((game) => Object.entries(game.house_rules));
    return section(
      "Husregler og kort",
      rules.map(([name, label]) => tick(label, name)),
      h("div.chips", known.games.map(cards)),
    );
  }

  function models() {
    const ready = known.recognisers.filter((each) => each.is_fetched).map((each) => each.name);
    const row = ({ name, about, megabytes, licence, is_fetched }) =>
      h(
        "li",
        h("p", h("strong", name), h("small", `${about}. ${megabytes} MB. Lisens: ${licence}.`)),
        is_fetched ? "Hentet" : button("Hent", act("fetch", { name }), { "aria-label": `Hent ${name}` }),
      );
    return section(
      "Modeller",
      choice("Talegjenkjenning", "model", named(ready)),
      h("div.chips", button("Hent det som mangler", act("fetch_defaults"))),
      h("details", h("summary", "Alle modeller"), h("ul.rows", [...known.recognisers, ...known.voices].map(row))),
    );
  }

  function parties() {
    const ask = (party) =>
      page.attempt(async () => {
        losses = await call("settings/losses", { party });
        page.sheet.open(party);
      });
    const row = ({ name, title }) =>
      h(
        "li",
        h("p", title),
        button("Slett", () => ask(name), { "aria-label": `Slett ${title}` }),
        reallyDelete(page.sheet, name, `Slette ${title}?`, losses, act("delete_party", { party: name })),
      );
    return known.parties.length > 0 && section("Følger", h("ul.rows", known.parties.map(row)));
  }

  /** A value from the settings file is kept, also when it is not among the options. */
  function choice(label, name, options) {
    const chosen = known.values[name] ?? "";
    const option = ([value, text]) => h("option", { value, selected: value === chosen }, text);
    const onchange = ({ target }) => change(name, target.value || null);
    const all = Object.entries(Object.hasOwn(options, chosen) ? options : { ...options, [chosen]: chosen });
    return h("label", label, h("select", { onchange, "data-key": name }, all.map(option)));
  }

  function slider(label, name) {
    const [min, max] = known.ranges[name];
    const value = known.values[name];
    const onchange = ({ target }) => change(name, target.valueAsNumber, target);
    const input = h("input", { type: "range", min, max, step: 0.1, value, onchange, "data-typed": true });
    return h("label", `${label}: ${Math.round(value * 100)} %`, input);
  }

  function tick(label, name) {
    const onchange = ({ target }) => change(name, target.checked);
    return h("label.check", h("input", { type: "checkbox", checked: known.values[name], onchange }), label);
  }

  return { element: page.element, show, leave: meter.stop };
}

function named(names) {
  return { "": "Standard", ...Object.fromEntries(names.map((name) => [name, name])) };
}
