import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { Scorm12API } from "scorm-again/scorm12";
import { expect, test } from "vitest";
import { validateXML } from "xmllint-wasm";
import { checkEndsByHand } from "../../../web/io/coursework/assignment.js";
import { manifest, scormPackage } from "../../../web/io/coursework/scorm/package.js";
import { findApi, longestWork, ScormSession } from "../../../web/io/coursework/scorm/session.js";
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

function courseSystem({ core, ...rest } = {}) {
  const api = new Scorm12API({ logLevel: 5 });
  api.loadFromJSON({ core: { student_id: "s001", ...core }, ...rest }, "cmi");
  return api;
}

const stored = (api) => JSON.parse(api.renderCMIToJSONString()).cmi;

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
});

test("a learner who only looks is incomplete, and may come back", () => {
  const api = courseSystem();
  const session = ScormSession.begin(api);
  expect(session.learner).toBe("s001");
  session.finish();
  expect(stored(api).core).toMatchObject({ lesson_status: "incomplete", exit: "suspend" });
  expect(stored(api).core.session_time).toMatch(/^00:00:\d\d$/);
  expect(api.isTerminated()).toBe(true);
});

test("a later visit resumes, and cannot lower the score or undo completion", () => {
  const first = courseSystem();
  expect(ScormSession.begin(first).report({ completed: true, score: 90, work: "a" })).toBe(true);
  const { core, suspend_data } = stored(first);
  const second = courseSystem({ core, suspend_data });
  const session = ScormSession.begin(second);
  expect(session.savedWork).toBe("a");
  session.report({ completed: false, score: 0, work: "b" });
  expect(stored(second)).toMatchObject({
    suspend_data: "b",
    core: { lesson_status: "completed", score: { raw: "90", min: "0", max: "100" } },
  });
});

test("a review records nothing", () => {
  const api = courseSystem({ core: { lesson_mode: "review" }, suspend_data: "a" });
  ScormSession.begin(api).report({ completed: true, score: 100, work: "b" });
  expect(stored(api)).toMatchObject({ suspend_data: "a", core: { score: { raw: "" } } });
});

test("a report says so when it was not stored whole", () => {
  const api = courseSystem();
  const session = ScormSession.begin(api);
  const report = { completed: true, score: 80, work: "x".repeat(longestWork) };
  expect(session.report(report)).toBe(true);
  expect(session.report({ ...report, score: 85, work: `${report.work}x` })).toBe(false);
  expect(api.cmi.core.score.raw).toBe("85");
  api.LMSCommit = () => "false";
  expect(session.report(report)).toBe(false);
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
  expect(findApi({ parent: foreign })).toBe(API);
  expect(findApi(topWindow({ opener: { parent: topWindow({ API }) } }))).toBe(API);
  expect(findApi(topWindow({}))).toBeUndefined();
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
