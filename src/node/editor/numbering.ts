// An episode is in the order of its files' names, so a level is moved by giving its file another number.
import { lstat, rename } from "node:fs/promises"
import { join, parse } from "node:path"

const NUMBER = /^\d+(?:[-_ ]+|(?=\.\w+$))/

/** A name with a number before it, as wide as those of the other names are. */
const numbered = (name: string, number: number, others: ReadonlyArray<string>): string => {
  const width = Math.max(1, ...others.map((it) => /^0\d+/.exec(it)?.[0].length ?? 0))
  const rest = name.replace(NUMBER, "")
  return String(number).padStart(width, "0") + (rest.startsWith(".") ? "" : "-") + rest
}

/** The file for a level of some name, with a higher number than any of the others. */
export const nameAfter = (others: ReadonlyArray<string>, title: string): string => {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["level"]
  const last = Math.max(others.length, ...others.map((it) => Number(/^\d{1,9}/.exec(it)?.[0] ?? 0)))
  return numbered(`0-${Array.from(words.join("-")).slice(0, 50).join("")}.json`, last + 1, others)
}

/**
 * Numbers the files of a folder in the order given, and gives their new names. No file is ever replaced, and each is under
 * a level's name at every moment: if this is cut short, only the order is off.
 */
export const renumber = async (
  folder: string,
  names: ReadonlyArray<string>,
  move: (from: string, to: string) => Promise<void> = rename,
): Promise<Array<string>> => {
  const [now, wanted] = [[...names], names.map((name, i) => numbered(name, i + 1, names))]
  const isTaken = async (name: string): Promise<boolean> =>
    (await lstat(join(folder, name)).catch(() => undefined)) !== undefined
  const moveTo = async (i: number, name: string): Promise<void> => {
    if (await isTaken(name)) throw new Error(`${now[i]} cannot be renamed, since ${name} is there already.`)
    await move(join(folder, now[i]), join(folder, name))
    now[i] = name
  }
  for (const [i, name] of wanted.entries()) {
    if (now[i] === name) continue
    const inTheWay = now.indexOf(name)
    if (inTheWay >= 0) await moveTo(inTheWay, `${parse(name).name}-moving${parse(name).ext}`)
    await moveTo(i, name)
  }
  return now
}
