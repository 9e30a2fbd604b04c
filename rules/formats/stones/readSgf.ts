// What the properties of one game in SGF mean.
import { chunksOf } from "effect/Array"
import * as Either from "effect/Either"
import { type BoardSize, type Format, Game, State } from "gridrules"
import { headingOf, isMove, type Property, refused, type Tree, valueIn } from "./gameTree.js"
import { GO, GOMOKU, HEX, LONGEST_SIDE, readPoint } from "./sgfPoints.js"
import { stonesOf } from "./stones.js"
import { quoted } from "../text.js"

/** What the standard calls each game, and the size that it has where a file gives none. */
const KNOWN = new Map([
  [GO, { name: "Go", side: 19 }],
  [GOMOKU, { name: "gomoku", side: 15 }],
  [HEX, { name: "Hex", side: 11 }],
])

const isSetUp = ({ name }: Property): boolean => /^A[BWE]$/.test(name)
const shown = ({ name, value }: Property): string => quoted(`${name}[${value}]`)
const faultAt = ({ line }: Property, text: string): Format.Token => ({ text, line })

/** `SZ[19]`, or the columns and then the rows, as in `SZ[9:5]`. */
const sizeOf = (
  { properties }: Tree,
  usual: BoardSize.Dimensions,
): Either.Either<BoardSize.Dimensions, Format.Token> => {
  const all = properties.filter(({ name, value }) => name === "SZ" && value !== "")
  if (all.length === 0) return Either.right(usual)
  const other = all.find(({ value }) => value !== all[0].value)
  if (other) return Either.left(faultAt(other, `The game has two sizes, ${shown(all[0])} and ${shown(other)}.`))
  const [, across, down = across] = /^(\d+)(?: ?[:x] ?(\d+))?$/i.exec(all[0].value) ?? ["", "0"]
  const [rows, columns] = [Number(down), Number(across)]
  return [rows, columns].every((side) => side >= 1 && side <= LONGEST_SIDE)
    ? Either.right({ rows, columns })
    : Either.left(faultAt(all[0], `${shown(all[0])} is no size. A side is from 1 to ${LONGEST_SIDE}.`))
}

/** The board after some `AB`, `AW` and `AE`, each of a point or of a rectangle. */
const boardOf = (
  stones: ReadonlyArray<Property>,
  gameType: number,
  game: Game.Game,
  size: BoardSize.Dimensions,
): Either.Either<string, Format.Token> => {
  const [black, white] = stonesOf(game)
  // Whatever else the rules put on a board, such as the walls of its outline, stays.
  const cells = Either.match(Game.start(game, { size }), {
    onLeft: () => new Array<string>(size.rows * size.columns).fill("."),
    onRight: (start) =>
      Array.from(start.board, (cell) => State.kindOf(start, cell)).map(({ owner, symbol }) => (owner ? "." : symbol)),
  })
  for (const stone of stones) {
    const corners = stone.value.split(":", 3).map((it) => readPoint(it.trim(), gameType) ?? [-1, -1])
    const [rows, columns] = [corners.map(([row]) => row), corners.map(([, column]) => column)]
    const [top, bottom, left, right] = [rows, columns].flatMap((it) => [Math.min(...it), Math.max(...it)])
    if (corners.length > 2 || top < 0 || bottom >= size.rows || right >= size.columns)
      return Either.left(faultAt(stone, `${shown(stone)} is no point of a board of ${size.rows}x${size.columns}.`))
    const symbol = stone.name === "AE" ? "." : stone.name.endsWith("B") ? black : white
    for (let row = top; row <= bottom; row++)
      cells.fill(symbol, row * size.columns + left, row * size.columns + right + 1)
  }
  return Either.right(
    chunksOf(cells, size.columns)
      .map((row) => row.join(" "))
      .join("\n"),
  )
}

/** How many of the first moves are a handicap: a run of black stones, each on a point of its own. */
const handicapIn = (moves: ReadonlyArray<Property>, stones: ReadonlyArray<Property>): number => {
  const taken = new Set(stones.map(({ value }) => value))
  const end = moves.findIndex(
    ({ name, value }) => name !== "B" || !/^[a-z]{2}$/i.test(value) || taken.size === taken.add(value).size,
  )
  const run = end < 0 ? moves.length : end
  return run > 1 ? run : 0
}

/** The komi and the like, as far as the game has such options. What cannot be followed gets a warning. */
const optionsOf = (
  tree: Tree,
  game: Game.Game,
  size: BoardSize.Dimensions,
  isCounted: boolean,
): Pick<Format.Transcript, "options" | "warnings"> => {
  if ("exact" in game.options && /^(1|standard)$/i.test(valueIn(tree, "RU") ?? "")) return { options: { exact: true } }
  if (!("komi" in game.options)) return {}
  const given = tree.properties.find(({ name }) => name === "KM")
  if (!given) return isCounted ? { warnings: ["The record has no KM, so the komi is the game's own."] } : {}
  const komi = /^[-+]?(\d+[.,]?\d*|[.,]\d+)$/.test(given.value.slice(0, 40))
    ? Number(given.value.replace(",", "."))
    : NaN
  if (komi === game.options.komi) return {}
  return Math.abs(komi) <= size.rows * size.columns && Either.isRight(Game.configure(game, { komi }))
    ? { options: { komi } }
    : { warnings: [`${shown(given)} is no komi for this board, so the komi is the game's own.`] }
}

/**
 * Where the players swap sides and not stones, the same colour moves again, and nothing has happened on the board. Some
 * programs call that `swap-pieces` too, so the next move is asked before the name.
 */
const isIdleSwap = ({ name, value }: Property, next: Property | undefined): boolean =>
  /^swap/i.test(value) && (next?.name === name || /sides$/i.test(value))

const otherColor = (name: string): string => (name === "B" ? "W" : "B")

export const readSgf = (gameType: number, tree: Tree, context: Format.Context): Format.Transcript => {
  const { game, isSized } = context
  const { players } = game.parts
  const markOf = (color = ""): string | undefined =>
    /^[b1]/i.test(color) ? players[0] : /^[w2]/i.test(color) ? players[1] : undefined
  const warnings = [...tree.warnings]

  const stated = valueIn(tree, "GM") ?? (/^hex\./.test(valueIn(tree, "EV") ?? "") ? String(HEX) : undefined)
  if (stated !== undefined && Number(stated) !== gameType) {
    const what = KNOWN.get(Number(stated))?.name ?? quoted(`GM[${stated}]`)
    return refused(`This is a game of ${what}, but ${game.name} reads GM[${gameType}].`, tree.line)
  }
  if (stated === undefined && gameType !== GO && !tree.fault)
    warnings.push(`The record has no GM, which in SGF means Go. It is read as ${game.name}.`)

  const side = isSized ? undefined : KNOWN.get(gameType)?.side
  const sized = sizeOf(tree, side ? { rows: side, columns: side } : context.size)
  if (Either.isLeft(sized)) return { line: tree.line, moves: [], fault: sized.left }
  const size = sized.right

  const deeds = tree.properties.filter((it) => isMove(it) || (isSetUp(it) && it.value !== ""))
  const opening = deeds.some(isMove) ? deeds.findIndex(isMove) : deeds.length
  const [stones, rest] = [deeds.slice(0, opening), deeds.slice(opening)]
  const stopping = rest.findIndex((it) => isSetUp(it) || /^(resign|forfeit)/i.test(it.value))
  const stop = stopping < 0 ? undefined : rest[stopping]
  const edit = stop && isSetUp(stop) && faultAt(stop, `${shown(stop)} changes the board after the first move.`)
  if (stop && !edit && stopping < rest.length - 1) warnings.push(`The moves after ${shown(stop)} are skipped.`)

  // Little Golem writes Hex with two letters to a point, and calls the moves of its Black, who starts, W.
  const isTurned = gameType === HEX && opening === 0 && rest.at(0)?.name === "W" && /^[a-z]{2}$/.test(rest[0].value)
  if (isTurned && !/littlegolem/i.test(valueIn(tree, "SO") ?? ""))
    warnings.push(`W starts, so it is taken to be ${players[0]}, as in Little Golem's files.`)
  const colorOf = (name: string): string => (isTurned ? otherColor(name) : name)
  const isPass = (value: string): boolean =>
    /^(pass)?$/i.test(value) || (value === "tt" && Math.max(size.rows, size.columns) <= 19)
  const all = rest
    .slice(0, stop && stopping)
    .filter((it, i) => !isIdleSwap(it, rest.at(i + 1)))
    .map((it) => ({ ...it, name: colorOf(it.name), value: isPass(it.value) ? "" : it.value }))
  const handicap = gameType === GO ? handicapIn(all, stones) : 0
  const [placed, moves] = [[...stones, ...all.slice(0, handicap)], all.slice(handicap)]
  const board = placed.length > 0 ? boardOf(placed, gameType, game, size) : undefined
  if (board?._tag === "Left") return { line: tree.line, moves: [], fault: board.left }
  if (Number(valueIn(tree, "HA")) > 1 && placed.length === 0)
    warnings.push("The record has a handicap, HA, but does not say where its stones are, so none are set.")

  const lastMove = tree.properties.findLastIndex(isMove)
  const due = markOf(tree.properties.findLast(({ name }, i) => name === "PL" && i > lastMove)?.value)
  if (due !== undefined && due === markOf(moves.at(-1)?.name))
    warnings.push("The PL after the last move is passed over, since that colour has just moved.")
  const isHandicap = placed.length > 0 && placed.every(({ name }) => name.endsWith("B"))
  const first = markOf(moves.at(0)?.name) ?? due ?? players[isHandicap ? 1 : 0]

  const isCounted = moves.length > 1 && moves.slice(-2).every(({ value }) => value === "")
  const { options, warnings: doubts = [] } = optionsOf(tree, game, size, isCounted)
  const result = valueIn(tree, "RE") ?? ""
  const resigned = stop && !edit ? markOf(otherColor(colorOf(stop.name))) : undefined
  return {
    ...headingOf(tree, players),
    winner: markOf(/^(?:b|w|black|white)(?![a-z])/i.exec(result)?.[0]) ?? resigned,
    isDrawn: /^(0|draw|jigo)$/i.test(result),
    line: tree.line,
    size,
    board: board?.right,
    first: board || first !== players[0] ? first : undefined,
    options,
    fallback: { superko: false, exact: true },
    moves: moves.map(({ name, value, line }) => ({ text: `${name}[${value}]`, line, isSpare: value === "" })),
    warnings: [...warnings, ...doubts],
    fault: edit || tree.fault,
  }
}
