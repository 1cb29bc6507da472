// The story's map: a button for each section, laid out by dagre, with the ways drawn between them.

import { h } from "../dom.js";
import { Graph, layout } from "../vendor/dagre.js";

const SVG = "http://www.w3.org/2000/svg";
const PLACE = { width: 132, height: 48 };
const LABEL = { letter: 6.2, height: 14, longest: 20 };
// Laying out more takes seconds, in which nothing can be typed.
const MOST_PLACES = 250;

/** Gives the map as an element, whose buttons have `data-line`. */
export function storyMap({ places, edges }, goTo) {
  if (places.length > MOST_PLACES) return h("p", `Kartet tegnes bare for inntil ${MOST_PLACES} deler.`);
  const graph = new Graph({ multigraph: true }).setGraph({ nodesep: 14, ranksep: 26, marginx: 8, marginy: 8 });
  for (const { id } of places) graph.setNode(`#${id}`, { ...PLACE });
  edges.forEach(({ source, target, kind, label }, index) => {
    const text = kind === "onward" ? "" : shortened(label);
    const room = text && { width: text.length * LABEL.letter, height: LABEL.height, labelpos: "c" };
    graph.setEdge(`#${source}`, `#${target}`, { text, kind, ...room }, index);
  });
  layout(graph);
  const { width, height } = graph.graph();
  const tip = shape("marker", { id: "tip", viewBox: "0 0 8 8", refX: 8, refY: 4, orient: "auto" });
  tip.append(shape("path", { d: "M0 0 L8 4 L0 8 Z" }));
  const lines = shape("svg", { width, height, "aria-hidden": true });
  lines.append(tip, ...graph.edges().flatMap((edge) => way(graph.edge(edge))));

  const titles = new Map(places.map((place) => [place.id, place.title]));
  const button = (place) => {
    const { x, y } = graph.node(`#${place.id}`);
    const onward = edges.filter((edge) => edge.source === place.id).map((edge) => titles.get(edge.target));
    const attributes = {
      onclick: () => goTo(place.line),
      title: onward.length ? `Fører til ${onward.join(", ")}` : place.title,
      "data-line": place.line,
      "data-state": place.is_unreachable || place.is_dead_end ? "lost" : place.is_ending && "ending",
      "--x": `${x - PLACE.width / 2}px`,
      "--y": `${y - PLACE.height / 2}px`,
    };
    return h("button.place", attributes, h("span", place.title), h("small", kindOf(place)));
  };
  return h("div.map", lines, places.map(button));
}

function kindOf({ is_unreachable, is_dead_end, is_ending, challenge }) {
  if (is_unreachable) return "kan ikke nås";
  if (is_dead_end) return "blindvei";
  return is_ending ? "slutt" : challenge;
}

function way({ points, text, kind, x, y }) {
  const through = points.map((point) => `${point.x},${point.y}`).join(" ");
  const line = shape("polyline", { points: through, class: kind, "marker-end": "url(#tip)" });
  return text ? [line, Object.assign(shape("text", { x, y }), { textContent: text })] : [line];
}

function shortened(text) {
  return text.length > LABEL.longest ? `${text.slice(0, LABEL.longest - 1)}…` : text;
}

function shape(tag, attributes) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
