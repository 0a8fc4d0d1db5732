/**
 * The milliseconds that one call of each piece of work takes. After a warm-up they take turns,
 * so that a busy moment hits all alike, and the best round of each counts.
 */
export function timeInTurns(works: (() => unknown)[], { rounds = 9, roundMs = 250 } = {}) {
  const timeOnce = (work, duration) => {
    const began = performance.now();
    let calls = 0;
    do {
      work();
      calls++;
    } while (performance.now() - began < duration);
    return (performance.now() - began) / calls;
  };
  for (const work of works) timeOnce(work, 6 * roundMs);
  const best = works.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    works.forEach((work, index) => (best[index] = Math.min(best[index], timeOnce(work, roundMs))));
  }
  return best;
}

export function micros(milliseconds: number) {
  return `${Number((milliseconds * 1000).toPrecision(3))} µs`;
}

/** In the page: the frames drawn in a second, and the longest wait for one. */
export async function watchFrames(duration) {
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1) - times[0] < duration) times.push(await new Promise(requestAnimationFrame));
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  return { rate: (1000 * gaps.length) / (times.at(-1) - times[0]), longest: Math.max(...gaps) };
}
