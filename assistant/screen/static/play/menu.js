// The way out of the game, the other views, and a line to type on.

import { VIEWS, linkTo } from "../address.js";
import { h, linkTile, tile } from "../dom.js";
import { jobs } from "../jobs.js";
import { tap, typeLine } from "../link.js";

const VIEW_PICTURES = { common: "dice", leader: "krone", private: "secret" };

export function menu({ stage, game, hasPrivateView }, sheet) {
  const then = (command) => () => {
    sheet.close();
    tap(command);
  };
  const views = { leader: ["common", "leader"], player: ["common"], table: [] }[stage.device];
  if (hasPrivateView && stage.device !== "table") views.push("private");
  const step = (label, name, intent) => tile(name, label, () => tap({ intent }));
  return [
    stage.fault && h("p.fault", stage.fault),
    jobs(stage),
    h(
      "nav.tiles",
      { "aria-label": "Gå til" },
      stage.device !== "player" && linkTile("home", "Hjem", linkTo("hjem")),
      views.length > 1 && views.map((name) => linkTile(VIEW_PICTURES[name], VIEWS[name], `?view=${name}`)),
    ),
    game &&
      h(
        "div.tiles",
        stage.device === "leader" && [step("Saktere", "previous", "slower"), step("Fortere", "next", "faster")],
        tile("hint", "Hjelp", then({ intent: "help" })),
        stage.device !== "player" && tile("bin", "Nytt spill", then({ intent: "new_game" })),
      ),
    game && stage.device === "leader" && typing(sheet),
  ];
}

function typing(sheet) {
  const onsubmit = (event) => {
    event.preventDefault();
    typeLine(event.target.elements.line.value);
    sheet.close();
  };
  const field = h("input", { name: "line", required: true, maxlength: 1000, "data-typed": true });
  return h(
    "form",
    { onsubmit, autocomplete: "off" },
    h("label.fill", "Skriv det du ellers ville sagt", field),
    h("button.chip.main", "Send"),
  );
}
