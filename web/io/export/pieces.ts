import type { Job } from "../../base/slices.js";

/** A Blob is slow to make of a million short texts, and one long text is slow to join. */
const pieceLength = 10_000;

/** The lines numbered from 0, joined into pieces for a Blob, with a pause after each piece. */
export function* inPieces(count: number, lineAt: (at: number) => string): Job<string[]> {
  const pieces: string[] = [];
  for (let at = 0; at < count; ) {
    const lines: string[] = [];
    for (let length = 0; at < count && length < pieceLength; at++) {
      const line = lineAt(at);
      lines.push(line);
      length += line.length;
    }
    pieces.push(lines.join(""));
    yield at / count;
  }
  return pieces;
}
