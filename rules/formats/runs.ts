// The run-length form that XSB and LURD share.

const DEEPEST = 100

/** Spells out `3r` and `2(ul)`. It gives nothing if the brackets do not match, or if the result is longer than `most`. */
export const spelledOut = (text: string, most: number): string | undefined => {
  const outer: Array<readonly [before: string, times: number]> = []
  let spelled = ""
  for (const [, digits, symbol] of text.matchAll(/(\d*)(\D|$)/g)) {
    const times = digits === "" ? 1 : Number(digits)
    if (times === 0 || times > most || (digits !== "" && /^\)?$/.test(symbol))) return undefined
    if (symbol === "(") {
      if (outer.push([spelled, times]) > DEEPEST) return undefined
      spelled = ""
      continue
    }
    const group = symbol === ")" ? outer.pop() : ([spelled, times] as const)
    const unit = symbol === ")" ? spelled : symbol
    if (group === undefined || group[0].length + unit.length * group[1] > most) return undefined
    spelled = group[0] + unit.repeat(group[1])
  }
  return outer.length === 0 ? spelled : undefined
}
