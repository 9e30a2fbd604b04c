// What the editor reads from the JSON Schema of a game's options.
import { isRecord, isString } from "effect/Predicate"
import type { Game } from "../../../core/game/definition.js"
import { optionSchemas } from "../../../core/game/options.js"

export interface Keywords {
  readonly type?: string
  /** `layers` are an underlay's rows of digits, a `cell` is the name of one, and a `piece` is the symbol of a kind. */
  readonly format?: string
  readonly description?: string
  readonly enum?: ReadonlyArray<unknown>
  readonly items?: Keywords
  readonly properties?: Readonly<Record<string, Keywords>>
  readonly required?: ReadonlyArray<string>
  readonly minimum?: number
  readonly maximum?: number
  readonly minItems?: number
  readonly maxItems?: number
  readonly readOnly?: boolean
  readonly default?: unknown
  readonly examples?: ReadonlyArray<unknown>
}

/** Their type is a union with a member for each kind of schema, and each keyword is just absent from the others. */
export const keywordsOf = (game: Game): Readonly<Record<string, Keywords>> =>
  optionSchemas(game) as Readonly<Record<string, Keywords>>

export const itemsOf = (value: unknown): ReadonlyArray<unknown> => (Array.isArray(value) ? value : [])

/** A value to start from. */
export const sampleOf = (schema: Keywords): unknown => {
  const given = schema.examples?.at(0) ?? schema.default ?? schema.enum?.at(0)
  if (given !== undefined) return given
  const { type, required = [], properties = {}, items = {}, minItems = 0, minimum = 0 } = schema
  if (type === "object") return Object.fromEntries(required.map((name) => [name, sampleOf(properties[name])]))
  if (type === "array") return Array.from({ length: minItems }, () => sampleOf(items))
  return type === "string" ? "" : type === "boolean" ? false : minimum
}

/** An option that lists things on cells: single cells, objects that name some, or paths. */
export interface Placing {
  readonly field: string
  readonly about: string | undefined
  /** The least and the most cells that one thing has. */
  readonly least: number
  readonly most: number
  /** What each of those is for. */
  readonly steps: ReadonlyArray<string | undefined>
  readonly sample: unknown
  readonly namesIn: (item: unknown) => Array<string>
  /** The same thing on other cells. */
  readonly moved: (item: unknown, names: ReadonlyArray<string>) => unknown
}

const isCell = (schema: Keywords | undefined): boolean => schema?.format === "cell"

export const placingOf = (field: string, { items, description: about }: Keywords): Placing | undefined => {
  if (items === undefined) return undefined
  const common = { field, about, sample: sampleOf(items), steps: [] }
  const namesIn = (item: unknown): Array<string> => [item].flat().filter(isString)
  if (isCell(items)) return { ...common, least: 1, most: 1, namesIn, moved: (_, [name]) => name }
  if (isCell(items.items))
    return { ...common, least: items.minItems ?? 1, most: items.maxItems ?? Infinity, namesIn, moved: (_, all) => all }
  const ends = Object.entries(items.properties ?? {}).filter(([, it]) => isCell(it))
  if (ends.length === 0) return undefined
  return {
    ...common,
    least: ends.length,
    most: ends.length,
    steps: ends.map(([name, it]) => it.description ?? name),
    namesIn: (item) => (isRecord(item) ? namesIn(ends.map(([name]) => item[name])) : []),
    moved: (item, names) => ({
      ...(isRecord(item) && item),
      ...Object.fromEntries(ends.map(([name], i) => [name, names[i]])),
    }),
  }
}
