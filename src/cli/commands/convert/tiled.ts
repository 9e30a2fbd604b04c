// Reads a map of the editor Tiled.
import * as Either from "effect/Either"
import { isNumber, isString } from "effect/Predicate"
import { win32 } from "node:path"
import { unzipSync } from "node:zlib"
import { counted, quote } from "../../../core/text/wording.js"
import { checkSize, type Plot, refuse, type Tile } from "./Plot.js"
import { decoded, entriesOf, TiledLayer, TiledMap, Tileset } from "./tiledModel.js"

const MOST_LAYERS = 64
const MOST_TILESETS = 64
const MOST_SORTS = 1000
const MOST_TILES = 1_000_000
/** The four bits above these say how a tile is flipped. */
const ID_BITS = 0x0fffffff

type Layer = typeof TiledLayer.Type
type Source = typeof Tileset.Type
type Placed = readonly [x: number, y: number, id: number]

const stemOf = (path: string): string => win32.parse(path).name

/** The layers of tiles, out of their groups. */
const tileLayers = (all: ReadonlyArray<unknown>, leftOut: Array<string>): Array<Layer> =>
  all.flatMap((json) => {
    const layer = decoded(TiledLayer, json)
    const { name = "", visible, layers = [] } = layer
    if (visible === false) leftOut.push(`the layer ${quote(name)}, which is hidden`)
    else if (layers.length > 0) return tileLayers(layers, leftOut)
    else if (layer.data !== undefined || layer.chunks) return [layer]
    else leftOut.push(`the layer ${quote(name)}, which is not made of tiles`)
    return []
  })

/** The `count` ids in some data of a layer. */
const idsIn = (data: string | ReadonlyArray<number>, layer: Layer, count: number): ReadonlyArray<number> => {
  const { name = "", encoding, compression = "" } = layer
  const damaged = (): never =>
    refuse(`The layer ${quote(name)} is damaged: it does not hold ${counted(count, "tile")}.`)
  const read = (text: string): Array<number> => {
    if (encoding !== "base64")
      return text.trim() === ""
        ? []
        : text
            .trim()
            .replace(/,$/, "")
            .split(",", count + 1)
            .map(Number)
    if (!["", "zlib", "gzip"].includes(compression))
      refuse(
        `The layer ${quote(name)} is compressed with ${quote(compression)}. Set Tiled's layer format to CSV, zlib or gzip.`,
      )
    const packed = Buffer.from(text, "base64")
    const unpack = (): Buffer => (compression ? unzipSync(packed, { maxOutputLength: 4 * count }) : packed)
    const bytes = Either.getOrElse(Either.try(unpack), damaged)
    return bytes.length === 4 * count ? Array.from({ length: count }, (_, i) => bytes.readUInt32LE(4 * i)) : damaged()
  }
  const ids = isString(data) ? read(data) : data
  return ids.length === count && ids.every((id) => id === id >>> 0) ? ids : damaged()
}

/** Gives the tile of an id. It is named by its picture, its class, its properties, and its place in its tileset. */
const tileFinder = (tilesets: ReadonlyArray<Source>): ((id: number) => Tile) => {
  const known = new Map<number, Tile>()
  const sets = tilesets
    .map(({ firstgid = 1, name = "", tiles }) => {
      const listed: ReadonlyArray<Described> = Array.isArray(tiles) ? tiles : []
      return { firstgid, name, tiles: new Map(listed.map((it) => [it.id, it])) }
    })
    .sort((a, b) => a.firstgid - b.firstgid)
  const make = (id: number): Tile => {
    if (known.size === MOST_SORTS)
      refuse("It uses more than 1,000 different tiles, which is the limit. Hide the layers that are only art.")
    const set = sets.findLast(({ firstgid }) => firstgid <= id)
    const tile = set?.tiles.get(id - set.firstgid)
    const pairs = entriesOf(tile?.properties).flatMap(([name, value]) =>
      isString(value) || isNumber(value) || value === true ? `${name}=${value}` : [],
    )
    const names = [
      win32.basename(tile?.image ?? ""),
      tile?.class ?? tile?.type,
      ...pairs,
      set && `${set.name}:${id - set.firstgid}`,
    ]
    const isDescribed = Boolean(tile?.class ?? tile?.type) || pairs.length > 0
    return { number: id, names: names.filter(isString).filter(Boolean), isDescribed }
  }
  return (id) => {
    const tile = known.get(id) ?? make(id)
    known.set(id, tile)
    return tile
  }
}

type Described = Extract<Source["tiles"], ReadonlyArray<unknown>>[number]

/** `load` gives the JSON of a tileset that is a file of its own, or else says why it cannot. */
export const readTiled = async (
  json: unknown,
  load: (path: string) => Promise<Either.Either<unknown, string>>,
): Promise<Plot> => {
  const { width, height, orientation = "orthogonal", tilesets = [], ...map } = decoded(TiledMap, json)
  if (!["orthogonal", "isometric"].includes(orientation))
    refuse(`Its orientation is ${quote(orientation)}, and a level's cells are squares in rows.`)
  const leftOut: Array<string> = []
  const layers = tileLayers(map.layers, leftOut)
  if (layers.length > MOST_LAYERS) refuse(`It has more than ${MOST_LAYERS} layers, which is the limit.`)
  if (tilesets.length > MOST_TILESETS) refuse(`It has more than ${MOST_TILESETS} tilesets, which is the limit.`)
  const isInfinite = layers.some(({ chunks }) => chunks)
  if (!isInfinite) checkSize(height, width)

  let total = 0
  const placed = layers.map((layer) => {
    const whole = isInfinite ? [] : [{ x: 0, y: 0, width, height, data: layer.data ?? [] }]
    return (layer.chunks ?? whole).flatMap((it) => {
      if (it.width < 1 || it.height < 1) refuse(`The layer ${quote(layer.name ?? "")} has no size.`)
      if ((total += it.width * it.height) > MOST_TILES)
        refuse("Its layers have more than 1,000,000 cells, which is the limit.")
      return idsIn(it.data, layer, it.width * it.height).flatMap((id, i): Array<Placed> =>
        id & ID_BITS ? [[it.x + (i % it.width), it.y + Math.floor(i / it.width), id & ID_BITS]] : [],
      )
    })
  })
  const all = placed.flat()
  if (all.length === 0) refuse(`It has no tile${leftOut.length > 0 ? `, apart from ${leftOut[0]}` : ""}.`)
  // A map with no edges is as large as what is drawn on it.
  const [[left, columns], [top, rows]] = [width, height].map((side, axis) => {
    const [least, most] = [Math.min, Math.max].map((pick) => all.reduce((it, at) => pick(it, at[axis]), all[0][axis]))
    return isInfinite ? [least, most - least + 1] : [0, side]
  })
  checkSize(rows, columns)

  const sources: Array<Source> = []
  for (const tileset of tilesets) {
    const { source, firstgid } = tileset
    const loaded = source === undefined ? Either.right(tileset) : await load(source)
    if (Either.isLeft(loaded))
      leftOut.push(`the names of the tiles in ${quote(source ?? "")}. ${loaded.left.replace(/\.$/, "")}`)
    sources.push({
      name: stemOf(source ?? ""),
      ...decoded(
        Tileset,
        Either.getOrElse(loaded, () => ({})),
      ),
      firstgid,
    })
  }
  const tileOf = tileFinder(sources)
  const laid = layers.map(({ name }, i) => {
    const tiles = new Array<Tile | undefined>(rows * columns).fill(undefined)
    for (const [x, y, id] of placed[i]) tiles[(y - top) * columns + x - left] = tileOf(id)
    return { name, tiles }
  })
  return { rows, columns, layers: laid, fields: entriesOf(map.properties), leftOut, hasIds: true }
}
