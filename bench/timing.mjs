/** A contestant that runs here. Processor time, unlike the clock, leaves out other programs. */
export function local(work) {
  return async () => {
    const before = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  };
}

function median(values) {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

/**
 * The median milliseconds of each contestant. They take turns, so that a busy spell falls on all,
 * and the first round only warms up the compilers.
 */
export async function race(contestants, rounds = 5) {
  const times = Object.entries(contestants).map(([name, run]) => ({ name, run, taken: [] }));
  for (let round = 0; round <= rounds; round++) {
    for (const { run, taken } of times) taken.push(await run());
  }
  return Object.fromEntries(times.map(({ name, taken }) => [name, median(taken.slice(1))]));
}

export function rounded(value) {
  return Number(value.toPrecision(3));
}
