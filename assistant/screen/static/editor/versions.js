// The earlier versions of an adventure: the list, and a look at one before it is brought back.

import { h } from "../dom.js";
import { button } from "../home/frame.js";

export function versionRows(versions, { show, restore }) {
  const row = ({ time, words, line }) =>
    h(
      "li",
      h("p", `${when(time)}, ${words} ord`, line ? h("small", `«${line}»`) : null),
      button("Vis", () => show(time)),
      button("Hent tilbake", () => restore(time)),
    );
  return h("ul.rows", versions.map(row));
}

export function preview({ time, text }, present, { restore, back }) {
  const kept = new Set(present.split("\n"));
  const lines = text.split("\n").map((line) => [kept.has(line) ? line : h("mark", line), "\n"]);
  return [
    h("p", `${when(time)}. Linjer som ikke står slik i teksten nå, er merket.`),
    h("div.chips", button("Hent tilbake", () => restore(time)), button("Alle utgaver", back)),
    h("div.preview", lines),
  ];
}

function when(time) {
  return new Date(time).toLocaleString("nb", { dateStyle: "medium", timeStyle: "medium" });
}
