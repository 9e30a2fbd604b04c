// Tuned, mutable JavaScript on typed arrays, written for one game each.
import { COLOURS, MOVES, N, PAIRS } from "./match3Rules.mjs"

// Padded board, no allocation. `ordered` keeps the list of open moves in board order
// (to replay the same games as the others); otherwise removal is an O(1) swap.
export function tunedLine(w, h, k, gravity, ordered) {
  const W = w + 1,
    board = new Int8Array(W * (h + 2) + 2),
    count = gravity ? w : w * h
  const start = Int16Array.from({ length: count }, (_, i) =>
    gravity ? h * W + i + 1 : (Math.floor(i / w) + 1) * W + (i % w) + 1,
  )
  const open = new Int16Array(count)
  const run = (at, d, p) => {
    let n = 1
    for (let i = at + d; board[i] === p; i += d) n++
    for (let i = at - d; board[i] === p; i -= d) n++
    return n >= k
  }
  return (rand, tally) => {
    board.fill(0)
    open.set(start)
    for (let n = count, p = 1; n > 0; p = 3 - p) {
      const pick = rand(n),
        at = open[pick]
      board[at] = p
      tally.moves++
      if (run(at, 1, p) || run(at, W, p) || run(at, W + 1, p) || run(at, W - 1, p)) return p - 1
      if (gravity && at > 2 * W) open[pick] = at - W
      else if (ordered) open.copyWithin(pick, pick + 1, n--)
      else open[pick] = open[--n]
    }
    return 2
  }
}

export function tunedMatch3() {
  const W = N + 2,
    b = new Int8Array(W * (N + 4) + 4),
    hit = new Uint8Array(b.length)
  const pad = (i) => (Math.floor(i / N) + 2) * W + (i % N) + 2
  const CELLS = Int16Array.from({ length: N * N }, (_, i) => pad(i))
  const A = Int16Array.from(PAIRS, (p) => pad(p[0])),
    B = Int16Array.from(PAIRS, (p) => pad(p[1]))
  const legal = new Int16Array(PAIRS.length)
  // Would colour c, moved along d into `at`, complete a line? e is the cross axis.
  const lands = (at, c, d, e) =>
    (b[at + d] === c && b[at + 2 * d] === c) ||
    (b[at + e] === c && (b[at + 2 * e] === c || b[at - e] === c)) ||
    (b[at - e] === c && b[at - 2 * e] === c)
  const list = () => {
    let n = 0
    for (let m = 0; m < A.length; m++) {
      const p = A[m],
        q = B[m],
        d = q - p,
        e = W + 1 - d
      if (lands(q, b[p], d, e) || lands(p, b[q], -d, e)) legal[n++] = m
    }
    return n
  }
  const fresh = (rand) => {
    for (let j = 0; j < CELLS.length; j++) {
      const i = CELLS[j]
      let c
      do c = 1 + rand(COLOURS)
      while ((b[i - 1] === c && b[i - 2] === c) || (b[i - W] === c && b[i - 2 * W] === c))
      b[i] = c
    }
    return list() || fresh(rand)
  }
  const settle = (rand) => {
    for (let score = 0; ;) {
      let columns = 0
      for (let j = 0; j < CELLS.length; j++) {
        const i = CELLS[j],
          c = b[i]
        if (b[i + 1] === c && b[i + 2] === c) ((hit[i] = hit[i + 1] = hit[i + 2] = 1), (columns |= 7 << (j % N)))
        if (b[i + W] === c && b[i + 2 * W] === c)
          ((hit[i] = hit[i + W] = hit[i + 2 * W] = 1), (columns |= 1 << (j % N)))
      }
      if (columns === 0) return score
      for (let x = 0; x < N; x++) {
        if (!((columns >> x) & 1)) continue
        let to = CELLS[N * (N - 1) + x]
        for (let from = to; from > 2 * W + 1; from -= W) {
          if (hit[from]) ((hit[from] = 0), score++)
          else ((b[to] = b[from]), (to -= W))
        }
        for (; to > 2 * W + 1; to -= W) b[to] = 1 + rand(COLOURS)
      }
    }
  }
  return (rand, tally) => {
    let n = fresh(rand),
      score = 0
    for (let left = MOVES; left > 0; left--) {
      const m = legal[rand(n)],
        c = b[A[m]]
      b[A[m]] = b[B[m]]
      b[B[m]] = c
      score += settle(rand)
      n = list() || fresh(rand)
      tally.moves++
    }
    return score
  }
}
