// Long work that the server is doing.

import { h } from "./dom.js";

export function job({ title, is_running, percent, message, fault }) {
  if (fault) return h("p.fault", { role: "alert", "data-key": title }, `${title}: ${fault}`);
  if (!is_running) return null;
  const bar = h("progress", { max: 100, value: percent, "aria-label": title });
  return h("div.job", { "data-key": title }, h("strong", title), bar, h("span", message));
}

export function jobs(stage) {
  return Object.values(stage.jobs).map(job);
}
