/** Colours what is not a number, in dice or in a program. The engine alone says what it means. */

import { RangeSetBuilder } from "@codemirror/state";
import {
  Decoration,
  type EditorView,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";

const diceWords = new MatchDecorator({
  regexp: /("[^"]*"?)|(\[[^[\]]*\](?!\])|(?<!\S)#.*)|([a-z]+)|[^\w\s]/gi,
  decoration: ([, outcome, remark, letters]) =>
    Decoration.mark({ class: outcome ? "outcome" : remark ? "remark" : letters ? "word" : "sign" }),
});

export const diceColouring = ViewPlugin.define(
  (view) => ({
    marks: diceWords.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = diceWords.updateDeco(update, this.marks);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

const TOKEN = /(\\[^\\]*\\?)|("[^"]*"?|“[^"”]*["”]?)|([A-Z_]+)|([a-z]+)|[^\w\s]|\n/g;
const KEYWORD = /^(output|named|function|result|if|else|loop|over|set|to)$/;

/** It reads from the very start, since a comment may have been opened on any line above. */
function programMarks({ state, viewport }: EditorView) {
  const marks = new RangeSetBuilder<Decoration>();
  // Any word may be part of a function's name, in its heading or in the brackets of a call.
  let [isHeading, brackets] = [false, 0];
  for (const match of state.sliceDoc(0, viewport.to).matchAll(TOKEN)) {
    const [token, comment, string, variable, word] = match;
    const isKeyword = !isHeading && brackets <= 0 && KEYWORD.test(token);
    if (token === "function" && isKeyword) isHeading = true;
    else if (token === "{") isHeading = false;
    else if (token === "[") brackets++;
    else if (token === "]") brackets--;
    // A bracket that is still to be closed should not change the lines below.
    else if (token === "\n") brackets = 0;
    const end = match.index + token.length;
    if (token === "\n" || end < viewport.from) continue;
    const ofWord = isKeyword ? "word" : word && word !== "d" ? "function" : "sign";
    const kind = comment ? "remark" : string ? "outcome" : variable ? "variable" : ofWord;
    marks.add(match.index, end, Decoration.mark({ class: kind }));
  }
  return marks.finish();
}

export const programColouring = ViewPlugin.define(
  (view) => ({
    marks: programMarks(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged) this.marks = programMarks(update.view);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);
