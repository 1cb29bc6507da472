// How Bordvenn has understood a booklet, for the leader to check against it.

import { h } from "../dom.js";
import { button, list, section } from "./frame.js";

/** `remarks` are about the file itself, and `turnTo` fetches another page of the findings. */
export function drawReading(reading, remarks, turnTo) {
  const toLookAt = [...remarks, ...reading.remarks];
  return [
    section("Dette fant Bordvenn", list("ul.counts", reading.counts)),
    reading.unfollowed.length > 0 && section("Dette kom ikke med", list("ul.lines", reading.unfollowed)),
    toLookAt.length > 0 && section("Dette bør du se på", list("ul.lines", toLookAt)),
    section(
      "Slik leser Bordvenn heftet",
      h("small", "Her står svar og hemmeligheter. Ikke vis dem til barna."),
      pager(reading, turnTo),
      h("div.findings", reading.sections.map(findings)),
    ),
  ];
}

function findings({ title, findings: found }) {
  return h(
    "div",
    h("h3", title),
    h(
      "ul.lines",
      found.map(({ kind, text }) => h(kind === "Usikkert" ? "li.unsure" : "li", h("b", `${kind}: `), text)),
    ),
  );
}

function pager({ page, pages }, turnTo) {
  if (pages === 1) return null;
  return h(
    "div.chips",
    button("Forrige side", () => turnTo(page - 1), { disabled: page === 0 }),
    button("Neste side", () => turnTo(page + 1), { disabled: page === pages - 1 }),
    h("p", { role: "status" }, `Side ${page + 1} av ${pages}`),
  );
}
