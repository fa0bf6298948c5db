import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { LabError } from "../../base/errors.js";
import type { Job } from "../../base/slices.js";
import { readError, readLimits } from "./problems.js";
import type { Source } from "./progress.js";

/** Deflate expands a thousandfold at most, so one step yields no more than 2 MB. */
const packedStep = 2048;
const unpackedStep = 32_768;
const mostEntries = 10_000;

type Entry = { name: string; size: number };

export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 2)) === "PK" && (bytes[2] ?? 9) < 9;
}

/** Office ignores letter case in a path, and some of its writers use backslashes. */
function keyOf(path: string): string {
  return path.replaceAll("\\", "/").replace(/^\//, "").toLowerCase();
}

/** A zip's files, streamed. Only fflate's synchronous half is used: the rest starts workers. */
export class Zip {
  readonly entries: Entry[] = [];

  constructor(private readonly bytes: Uint8Array) {
    const list = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      if (this.entries.push({ name, size: originalSize }) > mostEntries) {
        throw readError("not-a-table", { kind: "archive" });
      }
      return false;
    };
    guarded(() => unzipSync(bytes, { filter: list }));
  }

  find(path: string): Entry | undefined {
    const key = keyOf(path);
    const exact = this.entries.find(({ name }) => name === path);
    return exact ?? this.entries.find(({ name }) => keyOf(name) === key);
  }

  refuseOversized(): void {
    if (this.entries.reduce((sum, { size }) => sum + size, 0) > readLimits.bytes) {
      throw readError("workbook-too-large", { limit: readLimits.bytes });
    }
  }

  *whole({ name, size }: Entry): Job<Uint8Array> {
    const unpacked = new Uint8Array(size);
    let length = 0;
    yield* this.pieces(name)((piece) => {
      unpacked.set(piece, length);
      length += piece.length;
    });
    return unpacked;
  }

  /** A file's bytes, in short pieces. */
  pieces(path: string): Source<Uint8Array> {
    const { bytes } = this;
    const entry = this.find(path);
    if (!entry) throw readError("bad-workbook");
    return function* (visit, done) {
      const chunks: Uint8Array[] = [];
      let ended = false;
      const unzip = new Unzip((file) => {
        if (file.name !== entry.name) return;
        file.ondata = (error, chunk, final) => {
          if (error) throw error;
          chunks.push(chunk);
          ended = final;
        };
        file.start();
      });
      unzip.register(UnzipInflate);

      let unpacked = 0;
      for (let start = 0; start < bytes.length && !ended; start += packedStep) {
        const end = start + packedStep;
        guarded(() => unzip.push(bytes.subarray(start, end), end >= bytes.length));
        for (const chunk of chunks.splice(0)) {
          for (let at = 0; at < chunk.length; at += unpackedStep) {
            const piece = chunk.subarray(at, at + unpackedStep);
            unpacked += piece.length;
            // The limit was checked against the declared size, so the declaration must hold.
            if (unpacked > entry.size) throw readError("bad-workbook");
            visit(piece);
            if (done?.()) return;
            yield unpacked / entry.size;
          }
        }
        yield unpacked / (entry.size || 1);
      }
      if (unpacked !== entry.size) throw readError("bad-workbook");
    };
  }
}

/** Whatever the libraries throw means a damaged file. */
export function guarded<Result>(step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw error instanceof LabError ? error : readError("bad-workbook");
  }
}
