// The text box for a program, by CodeMirror. Its colours are in the page's style sheet.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type Extension } from "@codemirror/state";
import {
  Decoration,
  drawSelection,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { detectLanguage } from "./program/text.js";

export interface Shown {
  text: string;
  label: string;
  placeholder: string;
  /** The line that the search is on. */
  current?: number;
  /** The line that the verdict blames. */
  fault?: number;
}

const GRAMMARS = { python: python(), javascript: javascript(), other: [] };
const INDENT = indentUnit.of("    ");

export class Editor {
  readonly #view: EditorView;
  readonly #changing = new Compartment();
  #markedLine?: number;

  constructor(parent: HTMLElement, text: string, on: { edit(text: string): void; run(): void }) {
    const run = () => {
      on.run();
      return true;
    };
    this.#view = new EditorView({
      parent,
      doc: text,
      extensions: [
        history(),
        drawSelection(),
        highlightSpecialChars(),
        indentOnInput(),
        lineNumbers(),
        bracketMatching(),
        INDENT,
        syntaxHighlighting(classHighlighter),
        keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        // A dropped file is the page's to read, as a whole program.
        EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && on.edit(state.doc.toString())),
        this.#changing.of([]),
      ],
    });
  }

  /** New text can be undone like any edit. */
  show({ text, label, placeholder: hint, current, fault }: Shown): void {
    const view = this.#view;
    if (!view.state.doc.eq(view.state.toText(text))) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        annotations: isolateHistory.of("full"),
      });
    }
    const { doc } = view.state;
    const startOf = (line: number) => doc.line(Math.max(1, Math.min(line, doc.lines))).from;
    const marks = Object.entries({ current, fault }).flatMap(([kind, line]) =>
      line ? Decoration.line({ class: `line-${kind}` }).range(startOf(line)) : [],
    );
    const changing: Extension = [
      GRAMMARS[detectLanguage(text)],
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      text ? [] : placeholder(hint),
      EditorView.decorations.of(Decoration.set(marks, true)),
    ];
    view.dispatch({ effects: this.#changing.reconfigure(changing) });
    const marked = current ?? fault;
    // A playing search must not scroll the text from under the reader's pointer.
    const isHeld = current && view.scrollDOM.matches(":hover") && view.hasFocus;
    if (marked && marked !== this.#markedLine && !isHeld) this.#reveal(startOf(marked));
    this.#markedLine = marked;
  }

  /** Scrolls the editor, and never the page, which would take the board out of view. */
  #reveal(at: number): void {
    const { scrollDOM } = this.#view;
    const { top, bottom } = this.#view.lineBlockAt(at);
    const isHidden =
      top < scrollDOM.scrollTop || bottom + (bottom - top) > scrollDOM.scrollTop + scrollDOM.clientHeight;
    if (isHidden) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }

  destroy(): void {
    this.#view.destroy();
  }
}
