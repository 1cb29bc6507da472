// A game's part of the page is a module that exports `draw(view, page)`, and may export `styles`,
// `yes(view)`, `hasPrivateView` and `isForChildren`.

import { load } from "../modules.js";

const games = new Map();

export function loadGame({ game }) {
  if (!games.has(game)) games.set(game, loadWithStyles(new URL(`${game}/${game}.js`, document.baseURI)));
  return games.get(game);
}

async function loadWithStyles(url) {
  const module = await load(url);
  await Promise.all((module.styles ?? []).map((name) => loadStyle(new URL(name, url))));
  return module;
}

function loadStyle(href) {
  return new Promise((done) => {
    const link = { rel: "stylesheet", href, onload: done, onerror: done };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}
