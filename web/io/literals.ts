/**
 * Nested brackets as Python, NumPy, MATLAB, R, C and JSON write them. Nothing is evaluated and
 * only comments are dropped: what a call, an operator or a stray bracket means is for the caller.
 */
import type { Job } from "../base/slices.js";
import { decimal, evenedOut, minusSigns } from "../base/written-number.js";
import { readError, readLimits } from "./read/problems.js";

/** What may stand between two items, from the weakest to the strongest. */
const separators = ["", " ", "\n", ",", ";"] as const;
type Separator = (typeof separators)[number];

interface Item {
  /** Offsets into the text, and the line that it starts on, counted from 1. */
  readonly start: number;
  end: number;
  readonly line: number;
  /** The strongest separator since the item before. */
  after: Separator;
  /** Inside brackets, the name before `:` or `=`, as in {"w": 1} and dtype=int. */
  key?: string;
}

export interface Atom extends Item {
  /** A mark is any other character, or one of `...`, `<-` and `->`. */
  readonly kind: "number" | "string" | "word" | "mark";
  /** `Number` reads a number's text. A string's is without its quotes and escapes. */
  readonly text: string;
}

export interface List extends Item {
  readonly kind: "list";
  readonly bracket: string;
  /** The word that touches an opening parenthesis, as in np.array(…). */
  readonly call?: string;
  readonly items: Literal[];
  closed: boolean;
}

export type Literal = Atom | List;

export const isList = (item?: Literal): item is List => item?.kind === "list";

const closers: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

const patterns = {
  // The suffixes are C's, Java's and R's: 3.0f, 3d, 3L.
  number: new RegExp(String.raw`${decimal}(?:[fFdL]\b)?`, "y"),
  // Chinese has no spaces, so its words end where a number or a Latin name begins.
  word: /\p{sc=Han}+|(?!\p{sc=Han})[\p{L}_](?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}_]|[-.](?=[a-zA-Z_])){0,200}/uy,
  // After a value, an apostrophe is a prime or MATLAB's transpose.
  string: /"(?:[^"\\\n]|\\.){0,2000}"|(?<![\w)\]}.])'(?:[^'\\\n]|\\.){0,2000}'/y,
  mark: /\.{3,}|<-|->|./suy,
} as const;
const kinds = Object.keys(patterns) as Atom["kind"][];
/** C's and MATLAB's blocks, or from `#`, `%` or `//` to the end of the line. */
const comment = /\/\*.*?(?:\*\/|$)|%\{ *\n.*?(?:%\}|$)|(?:[#%]|\/\/)[^\r\n]*/sy;

/** The items of a text, in order. Whatever is outside brackets is there too, as atoms. */
export function* parseLiterals(source: string): Job<Literal[]> {
  const text = withAsciiMarks(source);
  const top: Literal[] = [];
  const open: List[] = [];
  let after: Separator = "\n";
  let key: string | undefined;
  let line = 1;
  let count = 0;

  const items = (): Literal[] => open.at(-1)?.items ?? top;
  const add = (item: Literal): void => {
    if (++count > readLimits.literalItems) {
      throw readError("too-many-items", { line, limit: readLimits.literalItems });
    }
    items().push(item);
    after = "";
    key = undefined;
  };
  const separate = (separator: Separator): void => {
    if (separators.indexOf(separator) > separators.indexOf(after)) after = separator;
  };
  /** Takes back the last atom, which turns out to be a key or the name of a call. */
  const takeName = (): Atom => {
    const name = items().pop() as Atom;
    after = name.after;
    return name;
  };

  for (let at = 0, steps = 0; at < text.length; ) {
    if (++steps % 4096 === 0) yield at / text.length;
    const start = at++;
    const letter = text[start] as string;
    const list = open.at(-1);
    const last = items().at(-1);

    if (letter === "," || letter === ";") separate(letter);
    else if (letter === "\n" || (letter === "\r" && text[at] !== "\n")) {
      separate("\n");
      line++;
    } else if (letter.trim() === "") separate(" ");
    else if (letter in closers) {
      if (open.length === readLimits.bracketDepth) {
        throw readError("nested-too-deep", { line, limit: readLimits.bracketDepth });
      }
      const called = letter === "(" && last?.kind === "word" && last.end === start;
      const name = called ? takeName() : undefined;
      const inner: List = {
        kind: "list",
        bracket: letter,
        call: name?.text,
        items: [],
        closed: false,
        start: name?.start ?? start,
        end: text.length,
        line,
        after,
        key: name ? name.key : key,
      };
      add(inner);
      open.push(inner);
    } else if (list && letter === closers[list.bracket]) {
      Object.assign(open.pop() as List, { closed: true, end: at });
      after = "";
      key = undefined;
    } else if (list && (letter === ":" || letter === "=") && !key && mayBeKey(last)) {
      key = takeName().text;
    } else if (match(comment, text, start)) {
      at = comment.lastIndex;
      line += text.slice(start, at).split("\n").length - 1;
    } else {
      const kind = kinds.find((each) => match(patterns[each], text, start)) as Atom["kind"];
      at = patterns[kind].lastIndex;
      const written = (kind === "string" ? source : text).slice(start, at);
      add({ kind, text: contentOf(kind, written), start, end: at, line, after, key });
    }
  }
  return top;
}

function match(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

function mayBeKey(item: Literal | undefined): boolean {
  return (item?.kind === "word" || item?.kind === "string") && item.key === undefined;
}

function contentOf(kind: Atom["kind"], written: string): string {
  if (kind === "number") return written.replace(/[fFdL]$/, "");
  if (kind !== "string") return written;
  return written.slice(1, -1).replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code, letter) => {
    if (code) return String.fromCharCode(Number.parseInt(code, 16));
    return "nrt".includes(letter) ? " " : letter;
  });
}

const twins: Record<string, string> = {
  "、": ",",
  "【": "[",
  "】": "]",
  "“": '"',
  "”": '"',
  "‘": "'",
  "’": "'",
};
const foreignMarks = new RegExp(`[！-～${minusSigns}${Object.keys(twins).join("")}]`, "g");

/** Evens out what Chinese keyboards and PDFs give. One character for one, so that offsets hold. */
export function withAsciiMarks(text: string): string {
  return text.replace(foreignMarks, (mark) => twins[mark] ?? evenedOut(mark));
}
