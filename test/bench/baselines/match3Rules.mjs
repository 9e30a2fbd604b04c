// Match-3 on 8x8, with six colours, 20 moves and no specials, as the plain and the boardgame.io games share it.
export const N = 8
export const COLOURS = 6
export const MOVES = 20

export const PAIRS = []
for (let i = 0; i < N * N; i++) {
  if (i % N < N - 1) PAIRS.push([i, i + 1])
  if (i < N * (N - 1)) PAIRS.push([i, i + N])
}
function matchAt(cells, at) {
  const c = cells[at],
    row = at - (at % N)
  let h = 1,
    v = 1
  for (let i = at - 1; i >= row && cells[i] === c; i--) h++
  for (let i = at + 1; i < row + N && cells[i] === c; i++) h++
  for (let i = at - N; i >= 0 && cells[i] === c; i -= N) v++
  for (let i = at + N; i < N * N && cells[i] === c; i += N) v++
  return h >= 3 || v >= 3
}
export const exchange = (cells, a, b) => ([cells[a], cells[b]] = [cells[b], cells[a]])
function makesMatch(cells, a, b) {
  exchange(cells, a, b)
  const ok = matchAt(cells, a) || matchAt(cells, b)
  exchange(cells, a, b)
  return ok
}
export function legalSwaps(cells) {
  const scratch = [...cells]
  return PAIRS.filter(([a, b]) => makesMatch(scratch, a, b))
}
export function deal(roll) {
  const cells = Array(N * N).fill(0)
  for (let i = 0; i < N * N; i++)
    do cells[i] = roll()
    while (matchAt(cells, i))
  return legalSwaps(cells).length > 0 ? cells : deal(roll)
}
export function cascade(cells, roll) {
  for (let score = 0; ;) {
    const hit = cells.map((_, i) => i).filter((i) => matchAt(cells, i))
    if (hit.length === 0) return score
    score += hit.length
    for (const i of hit) cells[i] = 0
    for (let x = 0; x < N; x++) {
      let to = N * (N - 1) + x
      for (let from = to; from >= 0; from -= N) if (cells[from]) ((cells[to] = cells[from]), (to -= N))
      for (; to >= 0; to -= N) cells[to] = roll()
    }
  }
}
export const canSwap = (cells, a, b) => PAIRS.some((p) => p[0] === a && p[1] === b) && makesMatch(cells, a, b)
export const hasSwap = (cells) => PAIRS.some(([a, b]) => makesMatch(cells, a, b))

export function swapped(s, a, b, roll) {
  let cells = [...s.cells]
  exchange(cells, a, b)
  const score = s.score + cascade(cells, roll)
  if (!hasSwap(cells)) cells = deal(roll)
  return { cells, score, left: s.left - 1, result: s.left === 1 ? score : null }
}
