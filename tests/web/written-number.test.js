import fc from "fast-check";
import { expect, test } from "vitest";
import { finish } from "../../web/base/slices.js";
import { isDecimal, partsOf } from "../../web/base/written-number.js";
import { claimsOf } from "../../web/engine/claims.js";
import { parseLiterals } from "../../web/io/literals.js";
import { numbersOf, plainLines } from "../../web/io/log/plain.js";
import { isNumber, parseCell } from "../../web/io/read/table/cell.js";
import { typedNumber } from "../../web/io/typed.js";

const seeded = { seed: Number(process.env.FUZZ_SEED ?? 7), numRuns: 1000 };

const claimOf = (b) => finish(claimsOf({ b }, 1, 1)).result.weights.b;
const inLog = (text) => numbersOf(finish(plainLines([`b = ${text}`], 1))[0]);

/** Each gives the value of a text that is one number, and otherwise nothing or an error. */
const contexts = {
  field: typedNumber,
  cell: (text) => (isNumber(parseCell(text)) ? parseCell(text).value : undefined),
  code(text) {
    const [first, second] = finish(parseLiterals(text));
    return first?.kind === "number" && !second ? Number(first.text) : undefined;
  },
  log: (text) => (inLog(text).length === 1 ? Number(inLog(text)[0]) : undefined),
  answer: (text) => claimOf(text).value,
};

function valueIn(context, text) {
  try {
    const value = contexts[context](text);
    // −0 is 0.
    return value === undefined ? undefined : value + 0;
  } catch (error) {
    expect(error.name).toBe("LabError");
  }
}

const digits = (minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(..."0123456789"), minLength, maxLength });
const sign = fc.constantFrom("", "-", "+");
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(""));
const mantissa = fc.oneof(
  digits(1, 20),
  joined(digits(1, 20), fc.constant("."), digits(0, 20)),
  joined(fc.constant("."), digits(1, 20)),
);
const exponent = joined(fc.constantFrom("e", "E"), sign, digits(1, 2));
const decimal = joined(sign, mantissa, fc.oneof(fc.constant(""), exponent));

const fullWidth = (text) =>
  text.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
const typesetting = fc.constantFrom(
  fullWidth,
  ...["−", "–", "‐"].map((minus) => (text) => text.replaceAll("-", minus)),
);

test("every context reads a decimal as Number does", () => {
  const check = (text) => {
    for (const context of Object.keys(contexts))
      expect(valueIn(context, text), context).toBe(Number(text) + 0);
  };
  fc.assert(fc.property(decimal, check), seeded);
});

test("full-width characters and typeset minus signs change no value that people write", () => {
  const check = (text, typeset) => {
    for (const context of ["field", "cell", "code", "log"])
      expect(valueIn(context, typeset(text)), context).toBe(Number(text) + 0);
  };
  fc.assert(fc.property(decimal, typesetting, check), seeded);
});

test("a jumble of digits and signs is a number in every context, or in none", () => {
  const jumble = fc.string({ unit: fc.constantFrom(..."0011..e-+"), minLength: 1, maxLength: 6 });
  const check = (text) => {
    fc.pre(Math.abs(Number(text)) !== Infinity && !/e-\d{3}/.test(text));
    const expected = Number.isNaN(Number(text)) ? undefined : Number(text) + 0;
    expect(isDecimal(text)).toBe(expected !== undefined);
    // A log is searched for its numbers, and so may find one among other signs.
    for (const context of ["field", "cell", "code", "answer"])
      expect(valueIn(context, text), context).toBe(expected);
  };
  fc.assert(fc.property(jumble, check), seeded);
});

test("a field and a log take the same fractions", () => {
  const check = (top, bottom) => {
    expect(typedNumber(`${top} / ${bottom}`)).toBe(top / bottom);
    expect(inLog(`${top} / ${bottom}`)).toEqual([`${top}/${bottom}`]);
  };
  const tops = fc.integer({ min: -999, max: 999 });
  fc.assert(fc.property(tops, fc.constantFrom(1, 2, 4, 5, 8, 10, 125), check), seeded);
});

test.each([
  ["2,5", 2.5],
  ["0,125", 0.125],
  ["-1,234,567", -1_234_567],
])("a field and a cell both read %s as %d", (text, value) => {
  expect([valueIn("field", text), valueIn("cell", text)]).toEqual([value, value]);
});

test("the digits that were written say how close an answer is", () => {
  expect(partsOf("-1.50E3")).toEqual({ whole: "-1", decimals: "50", exponent: 3 });
  expect(["3", "3.", "0.5", "0.50", "1.5e3"].map((text) => claimOf(text).lastPlace)).toEqual([
    undefined,
    undefined,
    -1,
    -2,
    2,
  ]);
});
