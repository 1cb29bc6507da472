// The text of an adventure, in CodeMirror.

import * as cm from "../vendor/codemirror.js";

const PHRASES = { Diagnostics: "Merknader", close: "lukk", "No diagnostics": "Ingen merknader" };

export function textEditor(parent, { text, keywords, changed, moved }) {
  const view = new cm.EditorView({
    parent,
    doc: text,
    extensions: [
      cm.EditorView.cspNonce.of(document.querySelector("[name=style-nonce]").content),
      cm.EditorView.contentAttributes.of({ "aria-label": "Eventyret", spellcheck: "true", tabindex: "0" }),
      cm.EditorState.phrases.of(PHRASES),
      cm.EditorView.lineWrapping,
      cm.lineNumbers(),
      cm.lintGutter(),
      cm.history(),
      cm.highlightActiveLine(),
      cm.keymap.of([...cm.defaultKeymap, ...cm.historyKeymap]),
      marking(/^#.*/g, "heading"),
      marking(/^notat\b.*/gi, "secret"),
      marking(new RegExp(`^(?:${keywords.join("|")})[^:]{0,30}:|->|\\{[^}]*\\}`, "gi"), "keyword"),
      cm.EditorView.updateListener.of((update) => {
        if (update.docChanged) changed(update.state.doc.toString());
        if (update.selectionSet) moved();
      }),
    ],
  });
  const lineAt = (number) => view.state.doc.line(Math.min(number, view.state.doc.lines));

  return {
    text: () => view.state.doc.toString(),
    line: () => view.state.doc.lineAt(view.state.selection.main.head).number,
    undo: () => cm.undo(view),
    destroy: () => view.destroy(),
    goTo(number) {
      const anchor = lineAt(number).from;
      view.dispatch({ selection: { anchor }, effects: cm.EditorView.scrollIntoView(anchor, { y: "start" }) });
      view.focus();
    },
    replace(insert) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    },
    /** On a new line after the one with the caret. */
    add(lines) {
      const { to } = view.state.doc.lineAt(view.state.selection.main.head);
      const insert = `\n${lines}`;
      view.dispatch({ changes: { from: to, insert }, selection: { anchor: to + insert.length }, scrollIntoView: true });
      view.focus();
    },
    mark(remarks) {
      const diagnostic = ({ line, text: message, is_fault }) => {
        const { from, to } = lineAt(line);
        return { from, to, message, severity: is_fault ? "error" : "warning" };
      };
      view.dispatch(cm.setDiagnostics(view.state, remarks.map(diagnostic)));
    },
  };
}

function marking(regexp, name) {
  const matcher = new cm.MatchDecorator({ regexp, decoration: cm.Decoration.mark({ class: `mark-${name}` }) });
  return cm.ViewPlugin.define(
    (view) => ({
      marks: matcher.createDeco(view),
      update(update) {
        this.marks = matcher.updateDeco(update, this.marks);
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
}
