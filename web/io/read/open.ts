/** From one input, or from one with its labels in another, to a table. */
import type { Job } from "../../base/slices.js";
import { type Guess, guessEncodings, readByGuess } from "./encoding.js";
import { binaryFormatOf, tableFromText } from "./formats/index.js";
import { contentOf, type Input, type TableOptions } from "./options.js";
import { type Reader, readPair } from "./pair.js";
import { readError, readLimits } from "./problems.js";
import type { Table } from "./table/table.js";

export function checkedContent(input: Input): Uint8Array | string {
  const content = contentOf(input);
  if (content === undefined) throw readError("not-bytes");
  if (content.length > readLimits.bytes)
    throw readError("file-too-large", { limit: readLimits.bytes });
  return content;
}

/** Whether it is text in an encoding, and so neither a string nor a binary format. */
export function isEncoded(content: Uint8Array | string): content is Uint8Array {
  return typeof content !== "string" && !binaryFormatOf(content);
}

async function readerFor(
  content: Uint8Array | string,
  given?: string,
  guess?: Guess,
): Promise<Reader> {
  const format = typeof content !== "string" && binaryFormatOf(content);
  if (format) {
    await format.prepare?.();
    return (options) => format.read(content, options);
  }
  return function* (options) {
    const table = yield* tableFromText(content, { ...options, encoding: given ?? guess?.encoding });
    return guess ? readByGuess(table, guess) : table;
  };
}

/** Only the detector of encodings needs waiting for. The rest is a job. */
export async function tableJob(input: Input, options: TableOptions): Promise<Job<Table>> {
  const { labels, encoding } = options;
  const contents = (labels === undefined ? [input] : [input, labels]).map(checkedContent);
  const guesses = await guessEncodings(encoding ? [] : contents.filter(isEncoded));
  const [readPoints, readLabels] = (await Promise.all(
    contents.map((content) => readerFor(content, encoding, guesses.get(content as Uint8Array))),
  )) as [Reader, Reader?];
  return readLabels ? readPair(readPoints, readLabels, options) : readPoints(options);
}
