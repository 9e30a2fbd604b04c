// Turns Tiled's XML, a map or a tileset, into the JSON that Tiled would write for it.
import * as Iterable from "effect/Iterable"
import { refuse } from "./Plot.js"

/** Room for six layers of the largest board, with an element for each tile. */
const MOST_ELEMENTS = 100_000
const MOST_NESTED = 64

type Json = Record<string, unknown>

const LAYERS = ["layer", "objectgroup", "imagelayer", "group"]

const within = (parent: Element | undefined, name: string): Array<Element> =>
  Array.from(parent?.children ?? []).filter(({ localName }) => localName === name)

const attributesOf = (element: Element | undefined): Json =>
  Object.fromEntries(Array.from(element?.attributes ?? [], ({ name, value }) => [name, value.trim()]))

const described = (element: Element): Json => ({
  ...attributesOf(element),
  properties: within(within(element, "properties").at(0), "property").map((it) => ({
    value: it.textContent,
    ...attributesOf(it),
  })),
})

const tilesetOf = (tileset: Element): Json => ({
  ...attributesOf(tileset),
  tiles: within(tileset, "tile").map((it) => ({
    ...described(it),
    image: attributesOf(within(it, "image").at(0)).source,
  })),
})

const layersOf = (parent: Element, depth: number): Array<Json> =>
  Array.from(parent.children).flatMap((layer) => {
    if (depth > MOST_NESTED) refuse(`Its groups are nested more than ${MOST_NESTED} deep.`)
    const data = within(layer, "data").at(0)
    const dataIn = (it: Element): unknown =>
      data?.hasAttribute("encoding")
        ? it.textContent
        : within(it, "tile").map((tile) => Number(tile.getAttribute("gid")))
    const chunks = within(data, "chunk").map((it) => ({ ...attributesOf(it), data: dataIn(it) }))
    const tiles = data && (chunks.length > 0 ? { chunks } : { data: dataIn(data) })
    const { name, visible } = attributesOf(layer)
    return LAYERS.includes(layer.localName)
      ? { ...attributesOf(data), ...tiles, name, visible: visible !== "0", layers: layersOf(layer, depth + 1) }
      : []
  })

/** `root` is the element that the file must be. */
export const fromXml = async (text: string, root: "map" | "tileset"): Promise<Json> => {
  for (const [what, sign] of [
    ["elements", /<[^/]/g],
    ["attributes", /=\s?["']/g],
  ] as const) {
    if (Iterable.size(Iterable.take(text.matchAll(sign), MOST_ELEMENTS + 1)) > MOST_ELEMENTS)
      refuse(`It has more than ${MOST_ELEMENTS.toLocaleString("en")} ${what}. Set Tiled's layer format to CSV.`)
  }
  const { DOMParser } = await import("../../../vendored/documents.js")
  // Its documents are the DOM's, as far as they are used here.
  const document = new DOMParser().parseFromString(text, "text/xml") as unknown as Document
  const element = document.querySelector(root) ?? refuse(`It is XML, but no ${root} of Tiled's.`)
  if (root === "tileset") return tilesetOf(element)
  // The parser would close whatever is left open.
  if (!/<\/map\s*>/.test(text)) refuse("It is cut short: the closing </map> is missing.")
  return { ...described(element), tilesets: within(element, "tileset").map(tilesetOf), layers: layersOf(element, 0) }
}
