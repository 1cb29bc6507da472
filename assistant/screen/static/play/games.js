// A game's part of the page is a module that exports `draw(view, page)`, and may export `styles`.

const games = new Map();

export function loadGame({ game, page = `${game}/${game}.js` }) {
  if (!games.has(page)) games.set(page, load(new URL(page, document.baseURI)));
  return games.get(page);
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
