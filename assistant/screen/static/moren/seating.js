// Putting the seating right: a misspelt name, the wrong chair, or the wrong role.

import { h } from "../dom.js";
import { chip, field, fold, form, select } from "./forms.js";

export function seating(view) {
  if (!view.roles.length || !view.may.seat) return null;
  const players = Object.fromEntries(view.roles.map((role) => [role.id, role.player]));
  const second = view.roles[1]?.id;
  const pair = (intent, submit, one, other) =>
    form({ intent }, submit, select(one, "role", players), select(other, "beside", players, second));
  const isSetup = view.phase === "setup";
  return fold(
    "Navn og plasser",
    h("p", `Med klokka rundt bordet: ${Object.values(players).join(", ")}.`),
    view.may.rename &&
      form(
        { intent: "rename" },
        "Rett navnet",
        select("Feilskrevet navn", "role", players),
        field("Riktig navn", "player", { required: true }),
      ),
    view.roles.length > 2 && pair("move_seat", "Flytt", "Hvem skal flyttes?", "Sitter til venstre for"),
    isSetup && second && pair("swap_roles", "Bytt roller", "Hvem vil bytte rolle?", "Bytter med"),
    isSetup &&
      h(
        "div.chips",
        view.roles.map((role) => chip(`Ta ut ${role.player}`, { intent: "leave", role: role.id })),
      ),
  );
}
