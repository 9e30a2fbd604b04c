// From a sheet to the fields of a level, written as those of its saved version are.
import { chunksOf } from "effect/Array"
import * as Either from "effect/Either"
import * as Option from "effect/Option"
import { isRecord, isString } from "effect/Predicate"
import { sameSize, sizeName } from "../../../core/data/board/coordinates.js"
import type { Format } from "../../../core/game/formats/formatModel.js"
import * as State from "../../../core/game/State.js"
import { itemsOf } from "./keywords.js"
import type { Kit } from "./Kit.js"
import type { Fields } from "../protocol.js"
import { depthsIn, typedIn } from "./reading.js"
import { depthsOf, same, type Sheet } from "./Sheet.js"
import { stillOf } from "./still.js"

/** A level as it was read. */
export interface Saved {
  readonly fields: Fields
  readonly sheet: Sheet | undefined
}

const linesIn = (given: unknown): Array<string> => [given].flat().filter(isString)

const showsAs = (kit: Kit, board: ReadonlyArray<string>, sheet: Sheet): boolean =>
  Option.exists(
    Either.getRight(typedIn(kit, { board })),
    (state) =>
      sameSize(state.board.size, sheet) &&
      same(
        Array.from(state.board, (cell) => State.kindOf(state, cell).symbol),
        sheet.cells,
      ) &&
      kit.boardLayers.every(({ name }) => same(Array.from(State.underlay(state, name)), depthsOf(sheet, name))),
  )

/** The ways in which a format's one line may be set out in rows, from the likest to the old rows. */
const inFormat = (format: Format, still: State.State, old: ReadonlyArray<string>): Array<Array<string>> => {
  const line = format.writeBoard?.(still, still.game.parts.players[0]) ?? ""
  const rows = line.split(/[|/]/)
  const filler = ["-", "_"].find((it) => old.some((row) => row.includes(it))) ?? " "
  return [rows.map((row) => row.replaceAll("-", filler).trimEnd()), rows, [line]]
}

/** A row that has not changed stays as it was typed, with its own spacing. */
const inSymbols = (sheet: Sheet, old: ReadonlyArray<string>): Array<Array<string>> => {
  const rows = chunksOf(sheet.cells, sheet.columns)
  const isTight = old.length > 0 && !old.some((row) => /\s/.test(row)) && sheet.cells.every((it) => it.length === 1)
  const kept = rows.map((row, i) => (same(old.at(i)?.trim().split(/\s+/), row) ? old[i] : row.join(isTight ? "" : " ")))
  return [kept, rows.map((row) => row.join(" "))]
}

const boardOf = (kit: Kit, sheet: Sheet, old: ReadonlyArray<string>): ReadonlyArray<string> => {
  const ways = kit.format ? inFormat(kit.format, stillOf(kit, sheet), old) : inSymbols(sheet, old)
  return ways.find((way) => showsAs(kit, way, sheet)) ?? ways[1]
}

const layerOf = (sheet: Sheet, name: string, old: unknown): unknown => {
  const depths = depthsOf(sheet, name)
  if (Option.exists(Either.getRight(depthsIn(old)), (it) => sameSize(it.size, sheet) && same(Array.from(it), depths)))
    return old
  if (depths.every((depth) => depth === 0)) return undefined
  const [rows, lines] = [chunksOf(depths, sheet.columns), linesIn(old)]
  if (Array.isArray(itemsOf(old).at(0))) return rows
  const zero = lines.some((line) => line.includes("0")) ? "0" : "."
  const gap = lines.length > 0 && !lines.some((line) => /\s/.test(line)) ? "" : " "
  const isAs = (line: string | undefined, row: ReadonlyArray<number>): boolean =>
    line?.replace(/\s/g, "").replace(/\D/g, "0") === row.join("")
  return rows.map((row, i) => (isAs(lines.at(i), row) ? lines[i] : row.map((depth) => depth || zero).join(gap)))
}

const isEmpty = (value: unknown): boolean =>
  value === undefined || ((Array.isArray(value) || isRecord(value)) && Object.keys(value).length === 0)

/** The short fields come first, then the board and its layers, and then the lists. */
export const ordered = ({ schemas, fieldLayers }: Kit, fields: Fields): Fields => {
  const short = Object.keys(schemas).filter((name) =>
    /^(string|number|integer|boolean)$/.test(schemas[name].type ?? ""),
  )
  const grids = ["board", ...fieldLayers.map(({ name }) => name)]
  const names = ["$schema", ...short, "seed", "first", "size", ...grids, ...Object.keys({ ...schemas, ...fields })]
  return Object.fromEntries(names.flatMap((name) => (fields[name] === undefined ? [] : [[name, fields[name]]])))
}

/** What has not been edited is just as it was. An option that says nothing new is not added. */
export const fieldsOf = (kit: Kit, sheet: Sheet, { fields: old, sheet: was }: Saved): Fields => {
  const standard = kit.game.options
  const options = Object.entries(sheet.options).filter(([name, value]) => {
    if (same(value, old[name])) return true
    if (isEmpty(value)) return !isEmpty(standard[name])
    return Object.hasOwn(old, name) || !same(value, standard[name])
  })
  // With no board, the layers may be all that gives the level its size.
  const telling = old.board === undefined ? [...kit.boardLayers, ...kit.fieldLayers] : kit.boardLayers
  const isKept =
    was !== undefined &&
    !isEmpty(old) &&
    sameSize(was, sheet) &&
    same(was.cells, sheet.cells) &&
    telling.every(({ name }) => same(depthsOf(was, name), depthsOf(sheet, name)))
  return ordered(kit, {
    ...(kit.versions.length > 0 && { version: old.version }),
    ...Object.fromEntries(options),
    size: isKept || old.size === undefined ? old.size : sizeName(sheet),
    board: isKept ? old.board : boardOf(kit, sheet, linesIn(old.board)),
    ...Object.fromEntries(kit.fieldLayers.map(({ name }) => [name, layerOf(sheet, name, old[name])])),
  })
}
