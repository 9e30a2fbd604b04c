// The test for k in a row that the plain and the boardgame.io games share.
const DIRS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
]
export function winsAt(cells, w, h, k, at) {
  const y0 = Math.floor(at / w),
    x0 = at % w
  const run = (dy, dx) => {
    let n = 0,
      y = y0 + dy,
      x = x0 + dx
    while (y >= 0 && y < h && x >= 0 && x < w && cells[y * w + x] === cells[at]) (n++, (y += dy), (x += dx))
    return n
  }
  return DIRS.some(([dy, dx]) => 1 + run(dy, dx) + run(-dy, -dx) >= k)
}
