/** What some files say in each encoding, so that a reader can pick the one that makes sense. */
import { rollups } from "d3-array";
import { encodings, passageOf } from "./encoding.js";
import { checkedContent, isEncoded } from "./open.js";
import type { Input } from "./options.js";
import { excerpt } from "./table/cell.js";

export interface Specimen {
  readonly encoding: string;
  /** Words of every file that are not ASCII, the commonest first. */
  readonly words: readonly string[];
}

const wordsOfAFile = 5;

/** One for each encoding in which all the files are text. */
export function specimensOf(inputs: readonly Input[]): Specimen[] {
  const passages = inputs.map(checkedContent).filter(isEncoded).map(passageOf);
  return encodings.flatMap((encoding) => {
    // As a stream, so that a character cut in two at the end is no error.
    const texts = passages.map((bytes) =>
      new TextDecoder(encoding).decode(bytes, { stream: true }),
    );
    return texts.every(isLegible) ? { encoding, words: texts.flatMap(tellingWords) } : [];
  });
}

/** Almost any bytes are valid UTF-16, but other text then loses its digits and its line ends. */
function isLegible(text: string): boolean {
  return /[\d\r\n]/.test(text) && !text.includes("\ufffd") && !text.includes("\0");
}

function tellingWords(text: string): string[] {
  const words = text.split(/[\s,;"]+/).filter((word) => /[^ -~]/.test(word));
  const counts = rollups(words, ({ length }) => length, excerpt);
  return counts
    .sort(([, a], [, b]) => b - a)
    .slice(0, wordsOfAFile)
    .map(([word]) => word);
}
