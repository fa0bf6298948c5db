import type { Job } from "../../../base/slices.js";
import type { TableOptions } from "../options.js";
import { readError } from "../problems.js";
import type { Table } from "../table/table.js";
import { type TextFile, textFile } from "../text.js";
import { arff } from "./arff.js";
import { arrows } from "./arrows.js";
import { delimited } from "./delimited.js";
import { foreignBytes, refuseForeignText } from "./foreign.js";
import type { Format } from "./format.js";
import { latex } from "./latex.js";
import { libsvm } from "./libsvm.js";
import { literal } from "./literal.js";
import { matlabDisplay } from "./matlab-display.js";
import { namedRows } from "./named-rows.js";
import { npy, npz } from "./numpy.js";
import { oneLine } from "./one-line.js";
import { printedFrame } from "./printed-frame.js";
import { quotedRows } from "./quoted-rows.js";
import { rPrintout } from "./r-printout.js";
import { xlsx } from "./xlsx.js";

// In each list, the first format that recognises a file reads it.
const binaryFormats: readonly Format<Uint8Array>[] = [npy, npz, xlsx, foreignBytes];
const textFormats: readonly Format<TextFile>[] = [
  arff,
  libsvm,
  rPrintout,
  printedFrame,
  latex,
  quotedRows,
  matlabDisplay,
  literal,
  oneLine,
  namedRows,
  arrows,
];

export function binaryFormatOf(bytes: Uint8Array): Format<Uint8Array> | undefined {
  return binaryFormats.find((format) => format.recognises(bytes));
}

export function* tableFromText(input: Uint8Array | string, options: TableOptions): Job<Table> {
  const decoder = new TextDecoder(options.encoding);
  const isText = typeof input === "string";
  refuseForeignText(isText ? input.slice(0, 1000) : decoder.decode(input.subarray(0, 1000)));

  const file = yield* textFile(input, options.encoding);
  const format = textFormats.find((each) => each.recognises(file)) ?? delimited;
  if (options.sheet !== undefined && format !== literal) {
    throw readError("bad-read-option", { name: "sheet" });
  }
  const table = yield* format.read(file, options);
  // With the spread first, V8 gives every table a shape of its own, and compiles its readers again.
  return isText ? table : { encoding: decoder.encoding, ...table };
}
