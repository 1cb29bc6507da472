// Choosing heroes, at the start and for whoever comes later, and who leads.

import { h, tile } from "../dom.js";
import { tap } from "../link.js";

export function seats(offered, choose = tap) {
  const tiles = offered.map((seat) => tile(seat.kind, seat.label, (event) => choose(seat.command, event)));
  const group = { role: "group", "aria-label": "Velg en helt", "data-next": "seat" };
  return tiles.length > 0 && h("div.tiles.seats", group, tiles);
}

export function partySheet(view, sheet) {
  const send = (command) => {
    sheet.close();
    tap(command);
  };
  const seat = (command, { target }) => {
    const name = target.closest("dialog").querySelector("input").value.trim();
    send({ ...command, newcomer: name });
  };
  const leader = (art, label, who) =>
    tile(art, label, () => send({ intent: "lead", leader: who }), {
      "aria-pressed": String(view.leads === (who === "bordvenn")),
    });
  return [
    view.seats.length > 0 && [
      h("h3", "Ny helt"),
      h("label.fill", "Spillerens navn (kan stå tomt)", h("input", { maxlength: 30, "data-typed": true })),
      seats(view.seats, seat),
    ],
    h("h3", "Hvem leder spillet?"),
    h("div.tiles", leader("krone", "En voksen", "adult"), leader("speaking", "Bordvenn", "bordvenn")),
  ];
}
