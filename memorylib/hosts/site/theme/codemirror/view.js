// CodeMirror, set up for Python. The build bundles this file with the packages in package.json.

import {
  history,
  historyKeymap,
  indentLess,
  indentMore,
  insertNewlineAndIndent,
  isolateHistory,
  standardKeymap,
  toggleComment,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, EditorState, Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const INDENT = "    ";
const fromOutside = Annotation.define();

// Pygments' classes, so that the code has the same colours before and after the editor arrives.
const colours = HighlightStyle.define([
  { tag: tags.comment, class: "c1" },
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: [tags.string, tags.escape], class: "s2" },
  { tag: tags.number, class: "mi" },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))], class: "nf" },
  { tag: [tags.definition(tags.className), tags.meta], class: "nf" },
]);

/**
 * Tab indents once the reader is at work in the code, and until they press Esc. So Tab can take
 * them down the page through every cell, and change none.
 */
function tabKey(told) {
  let indents = false;
  const set = (now) => void told((indents = now));
  return [
    EditorView.updateListener.of(({ transactions }) => {
      const acts = ["input", "delete", "undo", "redo", "select.line"];
      if (transactions.some((each) => acts.some((act) => each.isUserEvent(act)))) set(true);
    }),
    EditorView.domEventObservers({
      mousedown: () => set(true),
      keydown: ({ key }) => /^(Arrow|Home$|End$)/.test(key) && set(true),
      // Going to another window does not count as leaving.
      blur: (_, view) => document.activeElement !== view.contentDOM && set(false),
    }),
    keymap.of([
      { key: "Escape", run: () => (set(false), true) },
      {
        key: "Tab",
        run: (view) => indents && indentMore(view),
        shift: (view) => indents && indentLess(view),
      },
    ]),
  ];
}

/** Put an editor into `parent`. Return {set, goTo, focus}. */
export function createView(parent, text, { label, changed, run, tabIndents }) {
  const runs = ["Shift-Enter", "Ctrl-Enter", "Meta-Enter"];
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      keymap.of([
        ...runs.map((key) => ({ key, run: () => (run(), true) })),
        { key: "Enter", run: insertNewlineAndIndent },
        { key: "Mod-/", run: toggleComment },
        ...standardKeymap,
        ...historyKeymap,
      ]),
      tabKey(tabIndents),
      history(),
      lineNumbers(),
      highlightSpecialChars(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of(INDENT),
      EditorState.tabSize.of(INDENT.length),
      pythonLanguage,
      syntaxHighlighting(colours),
      // Python refuses both in an indent, and code that is copied from a web page may have either.
      EditorView.clipboardInputFilter.of((pasted) =>
        pasted.replace(/^[ \t\u00a0]+/gm, (space) => space.replace(/\t/g, INDENT).replace(/\u00a0/g, " ")),
      ),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromOutside)))
          changed(state.doc.toString());
      }),
    ],
  });
  return {
    /** Replace the text. With `undoable`, that is one step that Ctrl+Z takes back. */
    set(insert, undoable) {
      const step = undoable ? isolateHistory.of("full") : Transaction.addToHistory.of(false);
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, annotations: [fromOutside.of(true), step] });
    },
    /** Put the cursor at the end of a line. */
    goTo(line) {
      const { doc } = view.state;
      const anchor = doc.line(Math.min(line, doc.lines)).to;
      view.focus();
      view.dispatch({ selection: { anchor }, scrollIntoView: true, userEvent: "select.line" });
    },
    focus: () => view.focus(),
  };
}
