// The baselines' random generator: `xorshift(seed)(n)` is from 0 to n - 1.
export function xorshift(seed) {
  const s = Int32Array.of(Math.imul(seed, 0x9e3779b1) | 1)
  return (n) => {
    let x = s[0]
    ;((x ^= x << 13), (x ^= x >>> 17), (x ^= x << 5))
    s[0] = x
    return ((x >>> 16) * n) >>> 16
  }
}
