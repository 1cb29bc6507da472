// Pairing a tablet or a phone, and withdrawing a pairing.

import { call } from "../api.js";
import { h, picture, tile } from "../dom.js";
import { button, frame, section } from "./frame.js";

const ROLES = {
  table: ["dice", "Bordet", "Ser spillet og kan velge eventyr. Får aldri notater eller hemmeligheter."],
  leader: ["krone", "Spilleder", "Ser alt, og kan legge til hefter, skrive og endre innstillinger."],
  player: ["secret", "Spiller", "Ser spillet og sine egne hemmeligheter."],
};
// Who is connected changes without a word from the game.
const LOOK_AGAIN_MS = 2000;

export function open() {
  const page = frame("Enheter", draw);
  let known;
  let code;

  async function load() {
    known = await call("devices/overview");
    draw();
  }
  const look = () => load().catch(() => {});
  const act = (work) => () => page.attempt(() => work().then(load));

  async function showCode(device) {
    code = await call("devices/code", { device });
    page.sheet.open("code");
  }

  function draw() {
    if (!known) return;
    page.draw([
      section(
        "Koble til et nettbrett eller en telefon",
        h("p", "Enheten må være på det samme nettet som denne maskinen. Hvem skal bruke den?"),
        h(
          "div.shelf",
          offer("table"),
          offer("leader"),
          known.players.map((player) => offer("player", player)),
        ),
      ),
      known.devices.length > 0 && section("Disse er koblet til", h("ul.rows", known.devices.map(row))),
      page.sheet.draw("code", "Skann koden med enheten", () => [
        h("img.code", { src: code.picture, alt: "QR-kode" }),
        h("p.url", code.url),
        h("p", "Lagre siden som bokmerke, så finner enheten tilbake. Alle som har adressen, slipper inn."),
      ]),
    ]);
  }

  function offer(role, player) {
    const [art, name, about] = ROLES[role];
    const pair = act(async () => showCode(await call("devices/pair", { role, player })));
    const offered = tile(art, player ?? name, pair);
    offered.append(h("small", about));
    return offered;
  }

  function row({ id, role, player, is_connected, is_elsewhere }, index) {
    const [art, name] = ROLES[role];
    const label = `${index + 1}. ${player ?? name}`;
    const use = is_connected ? " er i bruk nå" : " er ikke i bruk nå";
    const action = (text, work) => button(text, act(work), { "aria-label": `${text}: ${label}` });
    return h(
      "li",
      { "data-key": id },
      picture(art),
      h("p", h("strong", label), is_elsewhere ? " hører til et annet følge eller spill" : use),
      action("Vis koden", () => showCode(id)),
      action("Koble fra", () => call("devices/withdraw", { device: id })),
    );
  }

  look();
  const looking = setInterval(look, LOOK_AGAIN_MS);
  return { element: page.element, show() {}, leave: () => clearInterval(looking) };
}
