/** Uniform in [0, 1): a Weyl sequence through an integer hash. */
function uniform(seed) {
  let state = Math.imul(seed, 0x2545f491);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let z = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    z = Math.imul(z ^ (z >>> 15), 0x735a2d97);
    return ((z ^ (z >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** How a coordinate in [−1, 1] is written down. */
export const written = {
  sixDecimals: (value) => Math.round(value * 1e6) / 1e6,
  allDigits: (value) => value / 1.1,
  third: (value) => Math.round(value * 1.5) / 3,
  smallInteger: (value) => Math.round(value * 1.5),
};

/** Uniform points, split by a random plane, with none within `gap` of it. */
export function splitCube({ points, dimensions, seed, gap = 0, flipped = 0, write }) {
  const next = uniform(seed);
  const coordinate = () => 2 * next() - 1;
  const normal = Array.from({ length: dimensions }, coordinate);
  const length = Math.hypot(...normal);
  const offset = coordinate() / 4;

  const x = new Float64Array(points * dimensions);
  const y = new Int8Array(points);
  for (let point = 0; point < points; ) {
    let distance = offset;
    for (let j = 0; j < dimensions; j++) {
      x[point * dimensions + j] = (write ?? written.sixDecimals)(coordinate());
      distance += (x[point * dimensions + j] * normal[j]) / length;
    }
    if (Math.abs(distance) > gap) y[point++] = distance > 0 === next() >= flipped ? 1 : -1;
  }
  return { x, dimensions, y };
}

/** Labels points by a random plane through their mean, and flips some. */
function labelled(x, dimensions, next, flipped) {
  const normal = Array.from({ length: dimensions }, () => 2 * next() - 1);
  const scores = Array.from({ length: x.length / dimensions }, (_, point) =>
    normal.reduce((sum, weight, j) => sum + weight * x[point * dimensions + j], 0),
  );
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  const y = Int8Array.from(scores, (score) => (score > mean === next() >= flipped ? 1 : -1));
  return { x, dimensions, y };
}

/** Grey levels of 28 × 28 pixels, a fifth of them lit. */
export function images(points, seed) {
  const next = uniform(seed);
  const pixel = () => (next() < 0.2 ? 1 + Math.floor(255 * next()) : 0);
  return labelled(Float64Array.from({ length: points * 784 }, pixel), 784, next, 0.02);
}

/** Documents of 60 words from a vocabulary of 5,000, in which the first are the commonest. */
export function wordCounts(points, seed) {
  const next = uniform(seed);
  const x = new Float64Array(points * 5000);
  for (let word = 0; word < 60 * points; word++) {
    x[Math.floor(word / 60) * 5000 + Math.floor(5000 * next() ** 2)]++;
  }
  return labelled(x, 5000, next, 0);
}

/** Ten smudged patterns of 8 × 8 grey levels from 0 to 16, about half of them blank. */
export function digits(points, seed) {
  const next = uniform(seed);
  const patterns = Array.from({ length: 640 }, () => 10 * next() - 4);
  const y = Int8Array.from({ length: points }, () => 10 * next());
  const x = Float64Array.from({ length: 64 * points }, (_, at) => {
    const level = patterns[64 * y[at >> 6] + (at % 64)] + 24 * (next() - 0.5);
    return Math.min(16, Math.max(0, Math.round(level)));
  });
  return { x, dimensions: 64, y };
}
