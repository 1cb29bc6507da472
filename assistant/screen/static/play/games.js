// A game's part of the page is a module that exports `draw(view, page)`, and may export `styles`
// and `yes(view)`.

const games = new Map();

export function loadGame({ game }) {
  if (!games.has(game)) games.set(game, load(new URL(`${game}/${game}.js`, document.baseURI)));
  return games.get(game);
}

async function load(url) {
  const module = await import(url);
  await Promise.all((module.styles ?? []).map((name) => loadStyle(new URL(name, url))));
  return module;
}

function loadStyle(href) {
  return new Promise((done) => {
    const link = { rel: "stylesheet", href, onload: done, onerror: done };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}
