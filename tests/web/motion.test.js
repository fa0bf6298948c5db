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

test("a lazy task starts after its pause, and never if it is cancelled first", async () => {
  const started = [];
  function* job(name) {
    started.push(name);
    yield 0;
    return name;
  }
  const [dropped, kept] = ["dropped", "kept"].map(
    (name) => new Task(job(name), () => {}, { pause: 50, lazy: true }),
  );
  await vi.advanceTimersByTimeAsync(49);
  dropped.cancel();
  expect(started).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  await Promise.all([dropped.settled, kept.settled]);
  expect([started, kept.result]).toEqual([["kept"], "kept"]);
});
