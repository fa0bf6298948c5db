import type { Run } from "../../../model/run.js";
import { indented, type Lines } from "./dialect.js";

const generator = `
def mix(z):  # SplitMix64, as on the page
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
    return z ^ z >> 31

def random(stream, draw):
    return mix((mix((mix(seed) + stream) % 2**64) + draw * 0x9E3779B97F4A7C15) % 2**64)`;

const shuffle = `
def shuffled(stream):
    tour = list(range(n))
    for left in range(n, 1, -1):
        j = random(stream, n - left + 1) % left
        tour[left - 1], tour[j] = tour[j], tour[left - 1]
    return tour`;

/** Defines `shuffled(stream)`, which gives the page's own tours. */
export function seededShuffle(seed: number): Lines {
  return [`\nseed = ${seed}`, generator, shuffle];
}

export interface Ordering {
  /** What comes before the loop. */
  setup: Lines;
  /** Sets `picked` to the points of the next update, and counts the visits that it took. */
  choice: Lines;
}

function goingRound(tour: string, before: Lines = []): Ordering {
  return {
    setup: [...before, `\nvisiting = (i for passes in itertools.count() for i in ${tour})`],
    choice: [
      "for i in visiting:",
      "    visits += 1",
      "    if is_mistake(i):",
      "        break",
      "picked = [i]",
    ],
  };
}

function byName({ options: { order, start, seed } }: Run): Ordering {
  const seeded = [`\nseed = ${seed}`, generator];
  const wrong = "list(filter(is_mistake, range(n)))";
  switch (order) {
    case "cyclic":
      return goingRound(start > 0 ? `[*range(${start}, n), *range(${start})]` : "range(n)");
    case "shuffled":
      return goingRound("shuffled(0)", seededShuffle(seed));
    case "reshuffled":
      return goingRound("shuffled(passes)", seededShuffle(seed));
    case "first":
      return {
        setup: [],
        choice: ["picked = [next(filter(is_mistake, range(n)))]", "visits += picked[0] + 1"],
      };
    case "random":
      return {
        setup: seeded,
        choice: [
          `wrong = ${wrong}`,
          "picked = [wrong[random(updates, 1) % len(wrong)]]",
          "visits += 1",
        ],
      };
    case "batch":
      return { setup: [], choice: [`picked = ${wrong}`, "visits += 1"] };
    default:
      return { setup: [], choice: ["break  # the list has run out"] };
  }
}

/** The run's order, with the points that a list or the reader chose taking precedence. */
export function ordering(run: Run): Ordering {
  const { order } = run.options;
  const { setup, choice } = byName(run);
  const chosen = new Map([...(Array.isArray(order) ? order.entries() : []), ...run.position.picks]);
  if (chosen.size === 0) return { setup, choice };
  const entries = Array.from(chosen, ([update, point]) => `${update}: ${point}`);
  const goesRound = order === "cyclic" || order === "shuffled" || order === "reshuffled";
  const byHand = [
    goesRound
      ? "picked = [next(i for i in visiting if i == chosen[updates])]"
      : "picked = [chosen[updates]]",
    "visits += 1",
  ];
  return {
    setup: [...setup, `\nchosen = {${entries.join(", ")}}  # update: point, from 0`],
    choice: ["if updates in chosen:", ...indented(byHand), "else:", ...indented(choice)],
  };
}
