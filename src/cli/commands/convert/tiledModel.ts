// As much of Tiled's JSON formats as a level needs: https://doc.mapeditor.org/en/stable/reference/json-map-format/
import * as Either from "effect/Either"
import { ArrayFormatter } from "effect/ParseResult"
import * as Schema from "effect/Schema"
import { quote } from "../../../core/text/wording.js"
import { refuse } from "./Plot.js"

const text = Schema.optional(Schema.String)
const whole = Schema.Union(Schema.Int, Schema.compose(Schema.NumberFromString, Schema.Int))
const list = <A, I>(item: Schema.Schema<A, I>): Schema.optional<Schema.Array$<Schema.Schema<A, I>>> =>
  Schema.optional(Schema.Array(item))

const Named = Schema.Record({ key: Schema.String, value: Schema.Unknown })

/** Before version 1.2 they were an object. */
const properties = Schema.optional(
  Schema.Union(Schema.Array(Schema.Struct({ name: Schema.String, value: Schema.Unknown })), Named),
)

const data = Schema.Union(Schema.String, Schema.Array(Schema.Number))

/** The layers of a group are read when their turn comes. */
export const TiledLayer = Schema.Struct({
  name: text,
  visible: Schema.optional(Schema.Boolean),
  encoding: text,
  compression: text,
  data: Schema.optional(data),
  chunks: list(Schema.Struct({ x: whole, y: whole, width: whole, height: whole, data })),
  layers: list(Schema.Unknown),
})

export const Tileset = Schema.Struct({
  firstgid: Schema.optional(whole),
  source: text,
  name: text,
  tiles: Schema.optional(
    Schema.Union(Schema.Array(Schema.Struct({ id: whole, type: text, class: text, image: text, properties })), Named),
  ),
})

export const TiledMap = Schema.Struct({
  width: whole,
  height: whole,
  orientation: text,
  layers: Schema.Array(Schema.Unknown),
  tilesets: list(Tileset),
  properties,
})

export const decoded = <A, I>(schema: Schema.Schema<A, I>, json: unknown): A =>
  Either.getOrElse(Schema.decodeUnknownEither(schema)(json), (error) => {
    const [{ path, _tag }] = ArrayFormatter.formatErrorSync(error)
    const field = path.length > 0 ? `The field ${quote(path.join("."))}` : "A part of it"
    return refuse(`${field} is ${_tag === "Missing" ? "missing" : "not as Tiled writes it"}.`)
  })

export const entriesOf = (given: (typeof TiledMap.Type)["properties"]): Array<readonly [string, unknown]> =>
  Array.isArray(given)
    ? given.map(({ name, value }: { name: string; value: unknown }) => [name, value])
    : Object.entries(given ?? {})
