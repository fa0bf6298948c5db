import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { validateXML } from "xmllint-wasm";
import { findHost } from "../../../web/io/coursework/scorm/host.js";
import { manifest, scormPackage } from "../../../web/io/coursework/scorm/package.js";
import { checkEndsByHand } from "../../../web/io/coursework/terms.js";
import { lab } from "../support/examples.js";

function validated(contents) {
  const [schema, ...preload] = ["adlcp_rootv1p2.xsd", "imscp_rootv1p1p2.xsd", "ims_xml.xsd"].map(
    (fileName) => ({
      fileName,
      contents: readFileSync(new URL(`../../fixtures/scorm/${fileName}`, import.meta.url), "utf8"),
    }),
  );
  return validateXML({ xml: { fileName: "imsmanifest.xml", contents }, schema, preload });
}

test.each(["Exercise", '感知机 <b>&"\u0000', "long ".repeat(41)])(
  "the manifest is valid under the standard's schemas, with the title %j",
  async (title) => {
    expect((await validated(manifest(title))).errors).toEqual([]);
  },
);

test("the schemas do refuse a wrong manifest", async () => {
  const wrong = manifest("Exercise").replace('scormtype="sco"', 'scormtype="page"');
  expect((await validated(wrong)).valid).toBe(false);
});

test("the zip has its manifest at the root, and every file that the manifest names", () => {
  const files = unzipSync(scormPackage("Exercise", "<p>页面", "MIT"));
  const named = [...strFromU8(files["imsmanifest.xml"]).matchAll(/<file href="(.*?)"/g)];
  expect(Object.keys(files)).toEqual(["imsmanifest.xml", ...named.map(([, href]) => href)]);
  expect(strFromU8(files["index.html"])).toBe("<p>页面");
  expect(strFromU8(files["LICENSES.txt"])).toBe("MIT");
});

test("the course system is found above a frame of another origin, or through the opener", () => {
  const API = {};
  const topWindow = (fields) => {
    const window = { ...fields };
    return Object.assign(window, { parent: window, top: window });
  };
  const foreign = {
    parent: topWindow({ API }),
    get API() {
      throw new DOMException("Blocked", "SecurityError");
    },
  };
  expect(findHost({ parent: foreign }).API).toBe(API);
  expect(findHost(topWindow({ opener: { parent: topWindow({ API }) } })).API).toBe(API);
  expect(findHost(topWindow({}))).toBeUndefined();
});

test("a run is packaged only if a student can reach its end", () => {
  const xor = {
    x: Float64Array.of(0, 0, 0, 1, 1, 0, 1, 1),
    dimensions: 2,
    y: Int8Array.of(-1, 1, 1, -1),
  };
  const packaging = (options) => () => checkEndsByHand(lab, xor, options);
  expect(packaging({ order: "random" })).toThrow("more than 100 updates");
  expect(packaging({ order: "random", maxUpdates: 100 })).not.toThrow();
  // In cyclic order it ends at a cycle.
  expect(packaging({})).not.toThrow();
});
