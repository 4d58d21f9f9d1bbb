import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, undo } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { openSearchPanel, search, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { onLanguage, say } from "../../kit/words/language.js";
import { completion } from "./completion.js";
import { markedLine, markLine } from "./marked-line.js";
import { tabKey } from "./tab-key.js";
import { theme } from "./theme.js";
import { phrases } from "./words.js";

const words = new Compartment();
const currentWords = () => [
  EditorView.contentAttributes.of({ "aria-label": say("editor.name"), tabindex: "0" }),
  EditorState.phrases.of(phrases()),
];

/** The open bot's text. Each bot keeps its own undo history for as long as the page is open. */
export class Editor {
  #lab;
  #view;
  /** @type {Map<string, EditorState>} by the bot's id */
  #states = new Map();

  /**
   * @param {HTMLElement} place
   * @param {import("../lab.js").Lab} lab
   */
  constructor(place, lab) {
    this.#lab = lab;
    // In a shadow root CodeMirror adopts its styles, which a Content-Security-Policy allows.
    this.#view = new EditorView({ parent: place.attachShadow({ mode: "open" }) });
    lab.on("bot", ({ id, source }) => {
      const kept = this.#states.get(id);
      this.#view.setState(kept?.doc.toString() === source ? kept : this.#freshState(source));
      const toCursor = EditorView.scrollIntoView(this.#view.state.selection.main, { y: "center" });
      this.#view.dispatch({ effects: [words.reconfigure(currentWords()), toCursor] });
    });
    lab.on("insert", (text) => {
      this.#view.dispatch(this.#view.state.replaceSelection(text), { scrollIntoView: true });
      this.#view.focus();
    });
    onLanguage(() => this.#view.dispatch({ effects: words.reconfigure(currentWords()) }));
  }

  undo() {
    undo(this.#view);
  }

  search() {
    openSearchPanel(this.#view);
  }

  /** @param {number} [number] of the line with a mistake, or none to clear the mark */
  mark(number) {
    const { doc } = this.#view.state;
    const start = number ? doc.line(Math.min(number, doc.lines)).from : undefined;
    const scroll = start === undefined ? [] : [EditorView.scrollIntoView(start, { y: "center" })];
    this.#view.dispatch({ effects: [markLine.of(start), ...scroll] });
  }

  /** @param {number} number of a line */
  goTo(number) {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(number, doc.lines)).to;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {string} doc */
  #freshState(doc) {
    const extensions = [
      words.of(currentWords()),
      theme,
      lineNumbers(),
      EditorView.lineWrapping,
      highlightActiveLine(),
      highlightSpecialChars(),
      markedLine,
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      completion(() => this.#lab.game),
      search({ top: true }),
      keymap.of([
        // The page runs the bot, wherever the focus is.
        { key: "Mod-Enter", run: () => true },
        { key: "Tab", run: acceptCompletion },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
      ]),
      tabKey,
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        this.#lab.edit({ source: state.doc.toString() });
        this.#states.set(this.#lab.bot.id, state);
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}
