import type { Job } from "../../base/slices.js";
import { readError, readLimits } from "./problems.js";
import { type Source, sampleOf } from "./progress.js";

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

/** Text as the formats see it. */
export interface TextFile {
  /** The lines that are not blank. */
  readonly lines: Source<Line>;
  /** The first of them that are no comments, by which a format knows its own. */
  readonly sample: readonly string[];
  /** All of it, for the formats that do not go by lines. */
  whole(): Job<string>;
}

const chunkSize = 32_768;

/** Decodes a piece at a time, so that a large file never exists as one string. */
function chunksOf(input: Uint8Array | string, encoding?: string): Source<string> {
  return function* (visit, done) {
    const decoder = new TextDecoder(encoding, { fatal: true });
    const decode = (start: number, end: number): string => {
      if (typeof input === "string") return input.slice(start, end);
      try {
        const text = decoder.decode(input.subarray(start, end), { stream: true });
        return end < input.length ? text : text + decoder.decode();
      } catch {
        const line = firstBadLine(input.subarray(0, end), decoder.encoding);
        throw readError("bad-encoding", { encoding: decoder.encoding, line });
      }
    };

    let afterReturn = false;
    for (let start = 0; start < input.length && !done?.(); start += chunkSize) {
      const chunk = decode(start, start + chunkSize);
      const repeated: boolean =
        start === 0 ? chunk[0] === "\ufeff" : afterReturn && chunk[0] === "\n";
      afterReturn = chunk.endsWith("\r");
      const text = chunk.slice(Number(repeated));
      visit(text.includes("\r") ? text.replaceAll("\r\n", "\n").replaceAll("\r", "\n") : text);
      yield start / input.length;
    }
  };
}

function firstBadLine(bytes: Uint8Array, encoding: string): number {
  const text = new TextDecoder(encoding).decode(bytes);
  const lineEnd = /\r\n?|\n|\ufffd/g;
  let line = 1;
  while (lineEnd.test(text) && text[lineEnd.lastIndex - 1] !== "\ufffd") line++;
  return line;
}

export function* wholeText(input: Uint8Array | string, encoding?: string): Job<string> {
  const pieces: string[] = [];
  yield* chunksOf(input, encoding)((chunk) => pieces.push(chunk));
  return pieces.join("");
}

function refuseLongLine({ number }: Line): never {
  throw readError("line-too-long", { line: number, limit: readLimits.lineLength });
}

function linesOf(chunks: Source<string>, tooLong: (line: Line) => void): Source<Line> {
  return function* (visit, done) {
    let number = 1;
    let rest = "";
    const end = (text: string): void => {
      if (text.length > readLimits.lineLength) tooLong({ number, text });
      else if (text.trim()) visit({ number, text });
    };
    yield* chunks((chunk) => {
      let start = 0;
      for (let at = chunk.indexOf("\n"); at >= 0; at = chunk.indexOf("\n", start)) {
        if (done?.()) return;
        if (rest || at > start) end(rest + chunk.slice(start, at));
        rest = "";
        start = at + 1;
        number++;
      }
      rest += chunk.slice(start);
      if (rest.length > readLimits.lineLength) end(rest);
    }, done);
    if (!done?.()) end(rest);
  };
}

export function* textFile(input: Uint8Array | string, encoding?: string): Job<TextFile> {
  const chunks = chunksOf(input, encoding);
  // JSON may be one long line, so the sample ends at such a line and leaves refusing to `lines`.
  const opening: Source<Line> = (visit, done) => {
    let cut = false;
    const last = (line: Line): void => {
      cut = true;
      visit(line);
    };
    return linesOf(chunks, last)(visit, () => cut || done?.() === true);
  };
  return {
    lines: linesOf(chunks, refuseLongLine),
    sample: yield* firstLines(opening),
    whole: () => wholeText(input, encoding),
  };
}

/** The same file with each line replaced by any number of others. */
export function* rewritten(file: TextFile, rewrite: (text: string) => string[]): Job<TextFile> {
  const lines: Source<Line> = (visit, done) =>
    file.lines(({ number, text }) => {
      for (const each of rewrite(text)) visit({ number, text: each });
    }, done);
  return { ...file, lines, sample: yield* firstLines(lines) };
}

function* firstLines(lines: Source<Line>): Job<string[]> {
  const weigh = ({ text }: Line): number => (isComment(text) && !mayBeId(text) ? 0 : text.length);
  return (yield* sampleOf(lines, weigh)).map(({ text }) => text);
}

/** #N/A and #DIV/0! are a spreadsheet's missing values, not comments. */
const commentMark = /^\s*(?:#(?!N\/A|[A-Z/0]+[!?])|%|\/\/|```)/;

export function isComment(text: string): boolean {
  return commentMark.test(text);
}

/** A line that starts as #1 or #A12 does: a row with an id, or one that was commented out. */
export function mayBeId(text: string): boolean {
  return /^#[a-z]{0,9}\d\w{0,20}[,;|\s]/i.test(text);
}

export function singleSpaced(text: string): string {
  return text.trim().replace(/\s{2,}|[^\S ]/g, " ");
}

export function withoutCommentMark(text: string): string {
  return text.replace(commentMark, "");
}
