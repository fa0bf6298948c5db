import { nextTask } from "../../base/slices.js";
import { note, readError } from "./problems.js";
import { excerpt } from "./table/cell.js";
import type { Table } from "./table/table.js";

/** The encodings that are recognised, for a menu. Any name that TextDecoder knows may be given. */
export const encodings = ["utf-8", "gb18030", "utf-16le", "utf-16be", "windows-1252"] as const;

/** The detector's names that TextDecoder lacks, or takes for something else. */
const decoderNames: Record<string, string> = {
  ascii: "utf-8",
  "UTF-8-SIG": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
};

/** The same bytes are often valid in both. Mistakes were measured only below these confidences. */
const sureFrom: Record<string, number> = { gb18030: 0.013, "windows-1252": 0.004 };

/** A column of more words holds names, whose order decides nothing. */
const mostOrderedWords = 10;

const passageLength = 20_000;
const lineFeed = 10;

export interface Guess {
  readonly encoding?: string;
  readonly confidence: number;
}

/** The detector's best match. */
export async function guessEncoding(bytes: Uint8Array): Promise<Guess> {
  // Loading it and unpacking its tables are slow, so they wait for bytes, and get a task each.
  const { detect } = await import("jschardet");
  await nextTask();
  const detectEncodings = [...encodings, "ascii", "utf-8-sig", "utf-16"];
  const { encoding: name, confidence } = detect(bytes, { detectEncodings });
  await nextTask();
  // It gives one name to both orders of the byte order mark.
  if (name === "UTF-16")
    return { encoding: bytes[0] === 0xfe ? "utf-16be" : "utf-16le", confidence };
  return { encoding: name ? (decoderNames[name] ?? name.toLowerCase()) : undefined, confidence };
}

/** Whether an encoding is one of those that the bytes alone never prove. */
export function isLegacy(encoding = ""): boolean {
  return encoding in sureFrom;
}

/** Files that come together and are not Unicode share one guess: labels alone are too few words. */
export async function guessEncodings(
  files: readonly Uint8Array[],
): Promise<Map<Uint8Array, Guess>> {
  const guesses = new Map<Uint8Array, Guess>();
  for (const file of files) guesses.set(file, await guessEncoding(file));
  if (files.length < 2 || ![...guesses.values()].every(({ encoding }) => isLegacy(encoding)))
    return guesses;
  const shared = await guessEncoding(
    Uint8Array.from(files.flatMap((file) => [...passageOf(file)])),
  );
  return new Map(files.map((file) => [file, shared]));
}

/** Whole lines, from the first that is not ASCII: there the encodings differ. */
export function passageOf(bytes: Uint8Array): Uint8Array {
  const first = Math.max(
    bytes.findIndex((byte) => byte > 127),
    0,
  );
  const lineStart = (at: number): number => bytes.lastIndexOf(lineFeed, at) + 1;
  const [start, end] = [lineStart(first), first + passageLength];
  const cut = end < bytes.length && lineStart(end) > start ? lineStart(end) : end;
  // UTF-16 is cut between its pairs of bytes.
  return bytes.subarray(start - (start % 2), cut);
}

/**
 * A table that was read by a guess, with a note if that was a weak one. No class may owe its side
 * to windows-1252, in which any bytes are text: 男 and 女 become ÄÐ and Å®, and sort the other way.
 */
export function readByGuess(table: Table, { encoding = "", confidence }: Guess): Table {
  if (encoding === "windows-1252") {
    for (const { words } of table.columns.filter((each) => each.words.length <= mostOrderedWords)) {
      const tied = words.filter((a) => words.some((b) => differBeyondAscii(a, b)));
      if (tied.length > 0) throw readError("ambiguous-encoding", { words: tied.map(excerpt) });
    }
  }
  if (confidence >= (sureFrom[encoding] ?? 0)) return table;
  return { ...table, notes: [note("encoding", { encoding }), ...table.notes] };
}

/** Whether the first letters in which two words differ are both outside ASCII. */
function differBeyondAscii(a: string, b: string): boolean {
  const at = a.split("").findIndex((letter, place) => letter !== b[place]);
  return a.charCodeAt(at) > 127 && b.charCodeAt(at) > 127;
}
