// Sheets lie over the table, one at a time, with what is seldom needed.

import { h, tile } from "../dom.js";

export function sheets(redraw) {
  let opened = null;

  function open(name) {
    if (name === opened) return;
    opened = name;
    redraw();
  }
  const close = () => open(null);

  /** Gives the focus back. The `close` event may come late, and a redraw before it would open the sheet again. */
  function dismiss(dialog) {
    if (!dialog.isConnected) return;
    dialog.close();
    close();
  }

  return {
    open,
    close,
    dismiss,
    /** `content` is called only while the sheet is open. */
    draw(name, title, content) {
      if (name !== opened) return null;
      const onclose = (event) => event.target === event.currentTarget && dismiss(event.target);
      const onclick = (event) => event.target === event.currentTarget && dismiss(event.target);
      const shut = tile("no", "Lukk", (event) => dismiss(event.target.closest("dialog")));
      return h(
        "dialog.sheet",
        { "aria-label": title, "data-key": `sheet ${name}`, onclose, oncancel: onclose, onclick },
        h("div.title", h("h2", title), shut),
        h("div.content", { tabindex: 0, role: "group", "aria-label": title }, content()),
      );
    },
    showIn(root) {
      // One that a redraw has moved is still open, but no longer lies on top.
      const dialog = root.querySelector("dialog:not(:modal)");
      dialog?.removeAttribute("open");
      dialog?.showModal();
    },
  };
}
