import { finish } from "../../web/base/slices.js";
import { printing } from "../../web/io/coursework/sheets/sheets.js";

const tracing = { name: "Week 1", questions: [{ kind: "trace", worth: 4 }] };

/** Sheets or their key, of a run to trace unless the terms ask for more. */
export const printed = (what) => (lab, terms, students, lang) =>
  finish(printing(lab, { ...tracing, ...terms }, students, what, lang));
