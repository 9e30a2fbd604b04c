// How everything is timed: contestants take turns in one process, and the median of the rounds counts.
export const cpuSeconds = () => {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1e6
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

export const rounded = (value) => Number(value.toPrecision(3))

/**
 * Runs ever larger batches until some CPU time is spent. `batch(n)` does n units of work, and says how much that was.
 */
const sample = async (batch, seconds) => {
  const started = cpuSeconds()
  let [done, spent] = [0, 0]
  for (let size = 1; spent < seconds; spent = cpuSeconds() - started) {
    done += await batch(size)
    if (spent < seconds / 4) size *= 2
  }
  return done / spent
}

/** The rate of each contestant, per second of CPU time. */
export const race = async (contestants, { seconds = 0.3, rounds = 5 } = {}) => {
  const entries = Object.entries(contestants).map(([name, batch]) => ({ name, batch, rates: [] }))
  for (const { batch } of entries) await sample(batch, seconds)
  for (let round = 0; round < rounds; round++) {
    for (const { batch, rates } of entries) rates.push(await sample(batch, seconds))
  }
  return Object.fromEntries(entries.map(({ name, rates }) => [name, median(rates)]))
}

/** The result of some work, and the CPU time that it took. */
export const timed = async (work) => {
  const started = cpuSeconds()
  const result = await work()
  return { result, seconds: cpuSeconds() - started }
}
