import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Motion } from "../../web/model/motion.js";
import { Task } from "../../web/model/task.js";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => vi.useRealTimers());

const [table, arithmetic] = [{}, {}];

test("changes that come one by one delay nothing", () => {
  const rested = vi.fn();
  const motion = new Motion(rested);
  for (let change = 0; change < 3; change++) {
    motion.stir();
    expect([motion.admits(table), motion.admits(arithmetic), motion.pause]).toEqual([
      true,
      true,
      0,
    ]);
    vi.advanceTimersByTime(100);
  }
  expect(rested).not.toHaveBeenCalled();
});

test("in a movement the views take turns, and all are drawn when it rests", () => {
  const rested = vi.fn();
  const motion = new Motion(rested);
  motion.stir();
  const frames = Array.from({ length: 60 }, () => {
    vi.advanceTimersByTime(16);
    motion.stir();
    return [table, arithmetic].filter((view) => motion.admits(view));
  });
  expect(frames.every((drawn) => drawn.length <= 1)).toBe(true);
  expect(frames.filter(([view]) => view === table)).toHaveLength(8);
  expect(frames.filter(([view]) => view === arithmetic)).toHaveLength(8);
  expect(rested).not.toHaveBeenCalled();

  vi.advanceTimersByTime(50);
  expect(rested).toHaveBeenCalledOnce();
  expect([motion.admits(table), motion.admits(arithmetic)]).toEqual([true, true]);
});

test("a long task waits out its pause after one slice, and a cancelled one goes no further", async () => {
  const resumed = [];
  function* job(name) {
    vi.advanceTimersByTime(5);
    yield 0;
    resumed.push(name);
    return name;
  }
  const [dropped, kept] = ["dropped", "kept"].map((name) => new Task(job(name), () => {}, 50));
  await vi.advanceTimersByTimeAsync(40);
  dropped.cancel();
  expect(resumed).toEqual([]);
  await vi.advanceTimersByTimeAsync(10);
  await Promise.all([dropped.settled, kept.settled]);
  expect([resumed, kept.result]).toEqual([["kept"], "kept"]);
});
