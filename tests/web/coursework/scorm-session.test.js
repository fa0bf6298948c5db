import { Scorm12API } from "scorm-again/scorm12";
import { expect, test } from "vitest";
import { noMarks } from "../../../web/io/coursework/scorm/attempt.js";
import { longestWork, ScormSession } from "../../../web/io/coursework/scorm/session.js";
import { seedFor } from "../../../web/io/coursework/students.js";
import { lessonMarks } from "../../../web/lessons/progress.js";
import { Moodle, playerApi } from "../../support/moodle.js";

/** As much of a browser's tab as a session uses, with one learner at it. */
class Tab {
  navigator = { onLine: true };
  /** False where the browser believes that it is online, and is not. */
  reachesServer = true;
  #stored = new Map();
  sessionStorage = {
    getItem: (key) => this.#stored.get(key) ?? null,
    setItem: (key, text) => this.#stored.set(key, text),
  };
  #pages = [];

  constructor(moodle = new Moodle(), learner = "ada") {
    Object.assign(this, { moodle, learner });
  }

  get record() {
    return this.moodle.record(this.learner);
  }

  launch(button) {
    this.#pages.push(this.moodle.launch(this.learner, button));
    return this.#play(this.#pages.at(-1), "navigate");
  }

  /** Replays the page of a launch, counted from 0, from the browser's cache. */
  backTo(launch) {
    return this.#play(this.#pages[launch], "back_forward");
  }

  begin(API, type = "navigate") {
    const { navigator, sessionStorage } = this;
    const performance = { getEntriesByType: () => [{ type }] };
    const location = { pathname: "/package/index.html" };
    return ScormSession.begin({
      API,
      navigator,
      sessionStorage,

      performance,
      location,
    });
  }

  #play({ attempt, values }, type) {
    const post = (changed) => {
      if (!this.navigator.onLine || !this.reachesServer) throw new Error("No network.");
      return this.moodle.store(this.learner, attempt, changed);
    };
    return this.begin(playerApi(values, post), type);
  }
}

const solved = (score) => [{ completed: true, score }, { step: "last" }];
const halfway = [noMarks, { step: 2 }];
const incomplete = { status: "incomplete", grade: undefined };
const completed = (grade) => ({ status: "completed", grade });

/** One whole visit. */
function visit(session, ...reports) {
  for (const report of reports) session.report(...report);
  session.finish();
  return session;
}

test("the mock locks out a learner whose preview sets no status, as Moodle does", () => {
  const moodle = new Moodle();
  const { values } = moodle.launch("ada", "Preview");
  const api = playerApi(values, (changed) => moodle.store("ada", 0, changed));
  api.LMSInitialize("");
  api.LMSFinish("");
  expect(moodle.record("ada")).toEqual(completed(0));
  expect(moodle.launch("ada").values["cmi.core.lesson_mode"]).toBe("review");
});

test("there is no grade until one is earned", () => {
  const tab = new Tab();
  visit(tab.launch(), halfway);
  expect(tab.record).toEqual(incomplete);
});

test("a preview records nothing, before, during or after the attempt, and never has its problem", () => {
  const tab = new Tab();
  const preview = () => visit(tab.launch("Preview"), solved(100));
  const before = preview();
  expect([before.standing, tab.record]).toEqual(["browse", { status: "browsed" }]);
  const { seed } = visit(tab.launch(), halfway).attempt;
  const during = preview();
  expect([during.attempt.records, tab.record]).toEqual([{}, incomplete]);
  expect([before.attempt.seed, during.attempt.seed]).not.toContain(seed);
  visit(tab.launch(), solved(80));
  preview();
  expect(tab.record).toEqual(completed(80));
});

test("an attempt keeps its problem on any computer, a review shows it, and a new attempt has another", () => {
  const moodle = new Moodle();
  const { seed } = visit(new Tab(moodle).launch()).attempt;
  const tab = new Tab(moodle);
  expect(visit(tab.launch(), solved(70)).attempt.seed).toBe(seed);
  const review = visit(tab.launch(), solved(100));
  expect(review).toMatchObject({ standing: "review", attempt: { seed, score: 70 } });
  expect(tab.record).toEqual(completed(70));
  const { attempt } = tab.launch("New attempt");
  expect(attempt.seed).not.toBe(seed);
  expect([attempt.records, attempt.score]).toEqual([{}, 0]);
});

test.each(["ada", "202300100200300"])("work with no seed keeps the problem of %s", (learner) => {
  const moodle = new Moodle();
  moodle.store(learner, 0, { "cmi.suspend_data": "{}", "cmi.core.lesson_status": "incomplete" });
  for (let launch = 0; launch < 2; launch++)
    expect(visit(new Tab(moodle, learner).launch()).attempt.seed).toBe(seedFor(learner));
});

test("starting the problem again takes back neither the score nor completion", () => {
  const tab = new Tab();
  visit(tab.launch(), solved(90), halfway, solved(60));
  expect(tab.record).toEqual(completed(90));
});

test("lessons that are only read stay open, so the score can still rise", () => {
  const tab = new Tab();
  const progress = (done, solved) => [lessonMarks({ done, solved }, 2, 3), { done, solved }];
  visit(tab.launch(), progress([1, 2, 3], [1]));
  expect(tab.record).toEqual({ status: "incomplete", grade: 50 });
  visit(tab.launch(), progress([2, 3], [2, 3]));
  expect(tab.record).toEqual(completed(100));
});

const outages = {
  offline: (tab, out) => Object.assign(tab.navigator, { onLine: !out }),
  refused: (tab, out) => Object.assign(tab.moodle, { refusing: out }),
};
const recoveries = {
  Retry: (session) => session.retry(),
  "the next change": (session) => session.report(...halfway),
  leaving: (session) => session.finish(),
};

for (const [standing, cut] of Object.entries(outages)) {
  test.each(Object.keys(recoveries))(`a last answer that is ${standing} is sent by %s`, (way) => {
    const tab = new Tab();
    const session = tab.launch();
    cut(tab, true);
    session.report(...solved(90));
    session.retry();
    expect([session.standing, tab.record]).toEqual([standing, incomplete]);
    cut(tab, false);
    recoveries[way](session);
    expect(tab.record).toEqual(completed(90));
    expect(new Tab(tab.moodle).launch().attempt).toEqual(session.attempt);
  });
}

test("an answer that was lost unnoticed is sent at the next launch in that tab", () => {
  const tab = new Tab();
  const session = tab.launch();
  tab.reachesServer = false;
  visit(session, solved(90));
  expect(tab.record).toEqual(incomplete);
  tab.reachesServer = true;
  tab.launch();
  expect(tab.record).toEqual(completed(90));
});

test("later work from another computer outranks the tab's copy", () => {
  const tab = new Tab();
  visit(tab.launch(), halfway);
  visit(new Tab(tab.moodle).launch(), [noMarks, { step: 3 }]);
  expect(tab.launch().attempt.records).toEqual({ step: 3 });
});

test("the next learner at the tab gets nothing of the last one's", () => {
  const tab = new Tab();
  for (const learner of ["1", "01"]) tab.moodle.store(learner, 0, { "cmi.suspend_data": "{}" });
  tab.learner = "1";
  visit(tab.launch(), solved(100));
  tab.learner = "01";
  expect([tab.launch().attempt.records, tab.record]).toEqual([{}, incomplete]);
});

test("going back through every earlier launch changes no attempt", () => {
  const tab = new Tab();
  visit(tab.launch("Preview"));
  visit(tab.launch(), halfway);
  visit(tab.launch(), solved(100));
  visit(tab.launch("New attempt"), solved(60));
  const attempts = () =>
    tab.moodle.attemptsOf("ada").map((values) => ({ ...values, "cmi.core.session_time": "" }));
  const before = attempts();
  for (const launch of [3, 2, 1, 0]) {
    visit(tab.backTo(launch));
    expect(attempts()).toEqual(before);
  }
});

test("the replay of a first launch resumes its attempt, or records nothing if it could be of two", () => {
  const tab = new Tab();
  const { attempt } = visit(tab.launch(), halfway);
  const replay = tab.backTo(0);
  expect([replay.standing, replay.attempt]).toEqual(["credit", attempt]);
  visit(replay, solved(100));
  visit(tab.launch("New attempt"));
  const doubtful = tab.backTo(0);
  expect(doubtful.standing).toBe("ended");
  visit(doubtful, solved(10));
  expect(tab.record).toEqual({ status: "incomplete", grade: 100 });
});

test("a page that was kept alive takes up what a later page has done", () => {
  const tab = new Tab();
  const kept = tab.launch();
  visit(tab.launch(), solved(100));
  kept.catchUp();
  visit(kept, solved(50));
  expect(tab.record).toEqual(completed(100));
});

test("the grade is stored where the browser stores nothing", () => {
  const tab = new Tab();
  const refuse = () => {
    throw new DOMException("Blocked", "SecurityError");
  };
  tab.sessionStorage = { getItem: refuse, setItem: refuse };
  visit(tab.launch(), solved(100));
  expect(tab.record).toEqual(completed(100));
});

/** scorm-again, which holds every call to the standard. */
function strictSystem(core = {}) {
  const api = new Scorm12API({ logLevel: 5 });
  api.loadFromJSON({ core: { student_id: "s001", ...core } }, "cmi");
  const stored = () => JSON.parse(api.renderCMIToJSONString()).cmi;
  return { api, stored, session: new Tab().begin(api) };
}

test("a system that keeps to the standard takes every value, until the visit has ended", () => {
  const { api, stored, session } = strictSystem();
  session.report(...solved(90));
  expect(session.standing).toBe("credit");
  session.finish();
  expect(stored().core).toMatchObject({
    lesson_status: "completed",
    exit: "suspend",
    score: { raw: "90", min: "0", max: "100" },
    session_time: expect.stringMatching(/^\d\d:\d\d:\d\d$/),
  });
  expect([api.isTerminated(), session.standing]).toEqual([true, "ended"]);
});

test("a launch without credit is a trial, and records no work or score", () => {
  const { stored, session } = strictSystem({ credit: "no-credit" });
  visit(session, solved(100));
  expect(session).toMatchObject({ standing: "no-credit", isTrial: true });
  expect(stored()).toMatchObject({ suspend_data: "", core: { score: { raw: "" } } });
});

test("work that is too long is said not to be stored, and its score still is", () => {
  const { stored, session } = strictSystem();
  session.report({ completed: true, score: 85 }, { long: "x".repeat(longestWork) });
  expect([session.standing, stored().core.score.raw]).toEqual(["refused", "85"]);
});
