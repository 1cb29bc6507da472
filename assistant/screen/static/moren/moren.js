// Reisen til Morens indre: where the journey stands, the roles, and the narrator's tools.

import { view as askedView } from "../address.js";
import { capital, h, picture } from "../dom.js";
import { contestPanel, keepTicked } from "./contest.js";
import { keepDraftsOf } from "./drafts.js";
import { PLACES, REWARDS, chip, field, fold, form, select, skillField, steadyForm } from "./forms.js";
import { isPlaying, nameOf, roleCards, roleNames } from "./roles.js";
import { seating } from "./seating.js";
import { passTheDevice } from "./secrets.js";

export const styles = ["moren.css"];
export const hasPrivateView = true;

const PHASES = {
  setup: "Før avreise",
  entry: "Inngangen",
  journey: "Reisen",
  finale: "Finalen",
  ended: "Reisen er slutt",
};

export function draw(view, page) {
  keepDraftsOf(view, page.stage.party);
  if (askedView === "private" && page.stage.device !== "table") return h("div.moren", passTheDevice(view, page));
  return h(
    "div.moren",
    h("div.now", question(view), scene(view, page), contestPanel(view, page), rewards(view)),
    roleCards(view),
    h("div.folds", achievements(view), isPlaying(view) && tools(view), seating(view)),
  );
}

export function yes(view) {
  return view.asking ? null : keepTicked(view.contest);
}

/** The last piece of a command. Yes and no are the table's own buttons. */
function question({ asking }) {
  const answers = asking?.answers.filter(({ command }) => command.intent === "answer") ?? [];
  if (!answers.length && !asking?.entry) return null;
  const { label, most } = asking.entry ?? {};
  const kind = most ? { type: "number", min: 1, max: most } : {};
  return h(
    "section.panel",
    { "data-next": "answer", "data-key": "question", role: "group", "aria-label": "Svar" },
    h(
      "div.chips",
      answers.map((answer) => chip(capital(answer.label), answer.command)),
      chip("Avbryt", { intent: "cancel" }),
    ),
    label && form({ intent: "answer" }, "Svar", field(label, "value", { required: true, ...kind })),
  );
}

function scene(view, page) {
  const title = isPlaying(view) ? `${PHASES[view.phase]} · runde ${view.round}` : PHASES[view.phase];
  const isWaiting = !view.difficulty && !view.contest && !view.owed.length && !view.ties.length;
  return h(
    "section.scene.panel",
    h(
      "div.heading",
      picture("moren"),
      h("div", h("h2", title), h("p", view.warned ? "Fortelleren har varslet kutt." : view.section?.title)),
      view.difficulty && h("p.difficulty", "Skummelhet ", h("strong", view.difficulty)),
    ),
    view.card && h("p", view.card),
    view.finale?.text && h("p", view.finale.text),
    h(
      "div.chips",
      { "data-next": isWaiting && "scene" },
      view.entrances.map(entrance),
      view.phase === "finale" && view.finale.challenges.map((each) => challenge(each, view)),
    ),
    h("div.chips", { "data-next": isWaiting && `round ${view.round}` }, sceneButtons(view, page)),
    view.phase === "setup" &&
      view.free_roles.length > 0 &&
      view.may.seat &&
      form({ intent: "deal" }, "Trekk en rolle", field("Spiller", "player", { required: true })),
    isOnPaper(view) &&
      form(
        { intent: "set_difficulty" },
        "Bruk",
        field("Skummelhet", "difficulty", { type: "number", min: 1, required: true }),
      ),
    !view.contest && ownWords(view),
  );
}

/** What the table has made up or has on paper. */
function ownWords(view) {
  if (view.phase === "entry") {
    const place = field("Hvor vil dere inn?", "own", { required: true });
    return fold("Egen inngang", form({ intent: "choose_entrance" }, "Gå inn", place));
  }
  if (view.phase === "journey" && view.may.narrate) {
    const cards = Object.fromEntries(view.deck.map(({ id, name }) => [id, capital(name)]));
    return fold("Kort fra papirbunken", form({ intent: "name_card" }, "Legg fram", select("Moren-kort", "shows", cards)));
  }
  if (view.phase !== "finale" || view.finale.text) return null;
  const standing = view.finale.challenges.filter((each) => !each.beaten);
  const name = ({ difficulty }) =>
    form({ intent: "name_challenge", difficulty }, "Noter", field(`Utfordringen på ${difficulty}`, "text", { required: true }));
  return fold("Hva går utfordringene ut på?", standing.map(name));
}

function isOnPaper(view) {
  return view.phase === "journey" && !view.difficulty;
}

function entrance({ id, name, is_own, failed, chosen }) {
  const label = failed ? h("s", capital(name), h("span.unseen", " (prøvd)")) : capital(name);
  return chip(
    label,
    { intent: "choose_entrance", [is_own ? "own" : "entrance"]: id },
    { disabled: failed, "aria-pressed": String(chosen) },
  );
}

function challenge({ difficulty, beaten, text }, view) {
  const attributes = { disabled: beaten, "aria-pressed": String(difficulty === view.difficulty) };
  const label = [beaten && "✓ ", h("strong", difficulty), text && ` ${text}`];
  return chip(label, { intent: "set_difficulty", difficulty }, attributes);
}

function sceneButtons(view, page) {
  const isFaceDown = (view.phase === "journey" && !view.card) || (view.phase === "finale" && !view.finale.text);
  const isUnread = isFaceDown && view.may.narrate;
  const hasUnreadCard = isUnread && view.has_card;
  const mayLook = page.stage.device !== "table";
  return [
    view.pages.includes("previous") && chip("Forrige", { intent: "previous" }),
    view.pages.includes("next") && chip(view.section ? "Neste" : "Les innledningen", { intent: "next" }),
    view.can_start && chip("Start spillet", { intent: "start" }, { class: "chip main" }),
    view.can_start && mayLook && h("a.chip", { href: "?view=private" }, "Skriv hemmelige kort"),
    isUnread &&
      !view.has_card &&
      chip(view.phase === "finale" ? "Trekk en finale" : "Trekk et kort", { intent: "draw_card" }),
    hasUnreadCard && mayLook && h("a.chip", { href: "?view=private" }, "Se kortet i skjul"),
    hasUnreadCard && chip("Les kortet høyt", { intent: "read_card" }),
    view.phase === "journey" &&
      (view.warned ? chip("Kutt", { intent: "cut" }) : chip("Varsle kutt", { intent: "warn" })),
    view.phase === "ended" && [
      chip(view.epilogues_left > 0 ? "Neste epilog" : "Hør slutten", { intent: "next" }),
      authors(view).map((role) => chip(`Vis kortene til ${role.player}`, { intent: "reveal_cards", author: role.id })),
      page.stage.device !== "player" && chip("Nytt spill", { intent: "new_game" }),
    ],
  ];
}

function rewards(view) {
  if (!view.owed.length && !view.ties.length) return null;
  const owed = ({ role, chooser, points, skills }) => {
    const question =
      points > 0
        ? `${nameOf(view, role)} får +${points} i`
        : `${nameOf(view, chooser)} tar ${-points} fra ${nameOf(view, role)} i`;
    const command = points > 0 ? { intent: "raise_skill", role, points } : { intent: "lower_skill", role };
    return h(
      "div.chips",
      h("p", `${question}:`),
      skills.map((skill) => chip(capital(skill), { ...command, skill })),
    );
  };
  const tie = ({ prize, roles }) => {
    const question = prize === "point" ? "Hvem får poenget?" : "Hvem blir Hjelperen?";
    return h(
      "div.chips",
      h("p", question),
      roles.map((role) => chip(nameOf(view, role), { intent: "settle", prize, role })),
    );
  };
  return h("section.rewards.panel", { "data-next": "point" }, h("h2", "Poeng som venter"), view.ties.map(tie), view.owed.map(owed));
}

function achievements(view) {
  const line = ({ title, deed, reward, holder }) =>
    h("p", h("strong", title, holder && ` (${nameOf(view, holder)})`), `: ${deed} ${reward}`);
  const free = view.open_achievements.filter((each) => !each.holder);
  const titles = Object.fromEntries(free.map((each) => [each.id, each.title]));
  return fold(
    "Åpne prestasjoner",
    view.open_achievements.map(line),
    isPlaying(view) &&
      free.length > 0 &&
      form(
        { intent: "award" },
        "Del ut",
        select("Prestasjon", "achievement", titles),
        select("Til", "role", roleNames(view)),
      ),
  );
}

function tools(view) {
  const roles = roleNames(view);
  const second = view.roles[1].id;
  return [
    fold(
      "Duell",
      form(
        { intent: "duel" },
        "Start duellen",
        select("Utfordrer", "role", roles),
        select("Motstander", "opponent", roles, second),
      ),
    ),
    giveCard(view),
    fold(
      "Står dere fast?",
      h(
        "div.chips",
        chip("Ta en ekstra runde", { intent: "extra_round" }),
        chip("Gi opp", { intent: "give_up" }),
      ),
    ),
  ];
}

/** Those whose cards this device may read out. A player's has only its own. */
function authors(view) {
  return view.roles.filter((role) => view.may.give_from.includes(role.id));
}

function giveCard(view) {
  const givers = authors(view);
  if (!givers.length) return null;
  const others = view.roles.filter((role) => role !== givers[0]);
  return fold(
    "Gi et prestasjonskort",
    steadyForm(
      { intent: "give_card" },
      "Gi kortet",
      select("Fra", "author", roleNames(view, givers)),
      select("Til", "role", roleNames(view, givers.length > 1 ? view.roles : others), others[0].id),
      select("Kort", "card", { "": "Det som passer", ...PLACES }),
      select("Belønning", "reward", { "": "Som skrevet på skjermen", ...REWARDS }),
      skillField(
        "Ferdighet (hvis ikke valgfri)",
        "all-skills",
        view.roles.flatMap((role) => role.skills),
      ),
    ),
  );
}
