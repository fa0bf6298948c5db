import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LabError } from "../../web/base/errors.js";
import { mostUnpackedBytes, packState, unpackState } from "../../web/io/link.js";
import { looksLikeState, parseState, stateText } from "../../web/io/state-format.js";
import { fixture, modelOf, refusal } from "./support/examples.js";

const released = JSON.parse(fixture("states/version-1.json"));
const pack = (text) => deflateSync(text).toString("base64url");

const states = [1, 2, 3].flatMap((version) =>
  JSON.parse(fixture(`states/version-${version}.json`)),
);

// Readers keep these. If this fails, write a migration: the fixtures must never change.
test.each(states)("version $file.version opens whole: $name", async ({ file, link, expected }) => {
  for (const snapshot of [parseState(JSON.stringify(file)), await unpackState(link)]) {
    const model = modelOf(snapshot);
    await model.transport.settled();
    expect(model.notices.all).toEqual([]);
    expect(model.run.inspector.state()).toMatchObject(expected);
    const { format: _, version: __, ...content } = file;
    expect(JSON.parse(stateText(model.work.snapshot))).toMatchObject(content);
    expect(await unpackState(await packState(model.work.snapshot))).toEqual(model.work.snapshot);
  }
});

test("a newer link, a cut link and a link that inflates without end each say so", async () => {
  const [{ file, link }] = released;
  const codeOf = (packed) => unpackState(packed).catch(({ code }) => code);
  expect(await codeOf(pack(JSON.stringify({ ...file, version: 99 })))).toBe("newer-state");
  expect(await codeOf(link.slice(0, -8))).toBe("damaged-state");
  expect(await codeOf(pack(Buffer.alloc(mostUnpackedBytes + 1, " ")))).toBe("state-too-large");
});

test("a damaged file is recognised, and what is wrong with it is said in our words", () => {
  const text = JSON.stringify(released[0].file);
  const damaged = [
    [text.slice(0, 18), /ends too soon/],
    [text.slice(0, -20), /ends too soon/],
    [`x${text.slice(14)}`, /is damaged or incomplete/],
    [text.replace(",", " "), /is damaged or incomplete/],
    [text.replace('"picks"', '"pics"'), /“position.picks” is missing/],
  ];
  for (const [file, words] of damaged) {
    expect(looksLikeState(file)).toBe(true);
    expect(refusal(() => parseState(file)).message).toMatch(words);
  }
  expect(looksLikeState('{"format":"rows","x":[[1]],"y":[1]}')).toBe(false);
});

async function expectOpenedOrRefused(packed) {
  const snapshot = await unpackState(packed).catch((error) => {
    expect(error).toBeInstanceOf(LabError);
  });
  if (!snapshot) return;
  const model = modelOf(snapshot);
  expect(model.run.now.updates).toBeGreaterThanOrEqual(0);
  model.dispose();
}

test("a damaged link gives a state or a coded error", async () => {
  const damage = fc.tuple(
    fc.constantFrom(...released),
    fc.nat(),
    fc.nat(5),
    fc.string({ maxLength: 4 }),
  );
  const property = fc.asyncProperty(damage, ([{ link }, place, cut, text]) => {
    const at = place % link.length;
    return expectOpenedOrRefused(link.slice(0, at) + text + link.slice(at + cut));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a state with any one value replaced opens or gives a coded error", async () => {
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.integer({ min: -2, max: 40 }),
    fc.double(),
  );
  const property = fc.asyncProperty(
    fc.constantFrom(...states),
    fc.nat(),
    values,
    ({ file }, place, value) => {
      let count = 0;
      JSON.stringify(file, (_, old) => ++count && old);
      let left = place % count;
      return expectOpenedOrRefused(
        pack(JSON.stringify(file, (_, old) => (left-- === 0 ? value : old)) ?? ""),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 600 });
});
