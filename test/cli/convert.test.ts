import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { deflateSync, gzipSync } from "node:zlib"
import { Game } from "gridrules"
import { match3 } from "gridrules/games"
import { describe, expect, it } from "vitest"
import { dialect } from "../../examples/dialect.js"
import { conversionOf } from "../../src/cli/commands/convert/conversion.js"
import { legendIn } from "../../src/cli/commands/convert/legend.js"
import { folderWith, gridrules, gridrulesJson } from "./gridrules.js"

const convert = (text: string | object, legend = {}, path = "-") =>
  conversionOf(typeof text === "string" ? text : JSON.stringify(text), path, legendIn(legend), dialect, match3)
const boardOf = async (...given: Parameters<typeof convert>) => (await convert(...given)).fields.board

describe("a spreadsheet", () => {
  it.for([
    "1,2,3/0,1,4",
    "1;2;3\r\n;1;4\r\n",
    "123\n014",
    "Level 1,,,\n,,,\n,1,2,3\n,0,1,4\n,,,\nDrawn on 1/2/2030,,,",
    ",A,B,C\n1,1,2,3\n2,0,1,4",
    ",0,1,2\n0,1,2,3\n1,0,1,4",
    "c1\tc2\tc3\n1.0\t2.0\t3.0\n0.0\t1E+00\t4.0",
    "sep=;\n1,0;2,0;3,0\n0,0;1,0;4,0",
    "| 1 | 2 | 3 |\n|---|---|---|\n| 0 | 1 | 4 |",
    "0,1,2\n-1,0,3",
    "R,Y,G\n,R,B",
    "red,Yellow,green\nhole,o,blue",
  ])("%j is the same board", async (text) => {
    expect(await boardOf(text)).toEqual(["o * #", "_ o @"])
  })

  it("may have fields, and the grid of a layer", async () => {
    expect(await convert("Moves,15\nTarget score,900\nauthor,me\n1,2,6\n2,,1\nJelly\n0,2,1\n,,1")).toMatchObject({
      fields: { moves: 15, colors: 6, goals: [{ score: 900 }], board: ["o * ~", "* _ o"], jelly: ["021", "001"] },
      leftOut: ['the field "author"'],
    })
  })

  it("has what the legend leaves out listed, and dealt at random", async () => {
    const legend = { 7: { cell: "2", jelly: 1 }, 8: { exits: true }, 2: "~" }
    expect(await convert("1,2,9\n7,8,9", legend)).toMatchObject({
      fields: { board: ["o ~ ?", "2 ? ?"], jelly: ["000", "100"], exits: ["b2"] },
      legend: { ...legend, 1: "o" },
      leftOut: ["9, on 2 cells, from c1"],
    })
  })
})

it("a tutorial's tiles are an outline, and its target a goal", async () => {
  const text = '{ "tiles": [[0,1,1],[1,1,1]], "moves": 15, "targetScore": 1000, "version": 7 }'
  expect((await convert(text)).fields).toEqual({
    version: 2,
    colors: 5,
    moves: 15,
    board: ["_ ? ?", "? ? ?"],
    goals: [{ score: 1000 }],
  })
})

describe("a Tiled map", () => {
  const FLIPPED = 0xa0000000
  const [floor, pieces] = [
    [0, 11, 11, 11, 11, 11],
    [0, FLIPPED + 1, 2, 3, 4, 0],
  ]
  const bytes = (ids: Array<number>) => Buffer.from(Uint32Array.from(ids).buffer)
  const TILES = `<tile id="0" type="red"/><tile id="1"><image source="art/candy_blue.png"/></tile><tile id="3" class="tree"/>
    <tile id="2"><properties><property name="cell" value="o-"/><property name="jelly" type="int" value="2"/></properties></tile>`
  const tmx = (
    data: (ids: Array<number>) => string,
    tileset = `<tileset firstgid="1" name="candy">${TILES}</tileset>`,
  ) =>
    `<?xml version="1.0"?><map width="3" height="2"><properties><property name="moves" value="12"/></properties>
    ${tileset}<tileset firstgid="11" name="ground"/><layer name="Floor">${data(floor)}</layer>
    <group><layer name="Pieces">${data(pieces)}</layer><layer name="Old" visible="0">${data(floor)}</layer></group></map>`
  const csv = (ids: Array<number>) => `<data encoding="csv">\n${ids.join()}\n</data>`
  const packed = (how: string, pack: (it: Buffer) => Buffer) => (ids: Array<number>) =>
    `<data encoding="base64" compression="${how}">\n ${pack(bytes(ids)).toString("base64")}\n</data>`
  const json = (layers: Array<object>, more = {}) => ({
    width: 3,
    height: 2,
    tilesets: [{ firstgid: 1, name: "a" }],
    layers,
    ...more,
  })
  const LEVEL = {
    fields: { moves: 12, board: ["_ o @", "o- ? ?"], jelly: ["000", "200"] },
    leftOut: ['4 ("tree", "candy:3"), on 1 cell of "Pieces", from b2', 'the layer "Old", which is hidden'],
  }

  it.for(
    Object.entries({
      csv,
      base64: packed("", (it) => it),
      zlib: packed("zlib", deflateSync),
      gzip: packed("gzip", gzipSync),
      xml: (ids: Array<number>) => `<data>${ids.map((id) => (id ? `<tile gid="${id}"/>` : "<tile/>")).join("")}</data>`,
      chunks: (ids: Array<number>) =>
        `<data encoding="csv"><chunk x="-8" y="-2" width="3" height="3">0,0,0,${ids.join()}</chunk></data>`,
    }),
  )("is read from TMX with %s", async ([, data]) => {
    expect(await convert(tmx(data))).toMatchObject(LEVEL)
  })

  it("has its tileset read from beside it, and says so if that is missing", async () => {
    const map = tmx(csv, '<tileset firstgid="1" source="sets/candy.tsx"/>')
    const folder = folderWith({ "sets/candy.tsx": `<tileset name="candy">${TILES}</tileset>` })
    expect(await convert(map, {}, join(folder, "map.tmx"))).toMatchObject(LEVEL)
    expect((await convert(map, {}, join(folder, "sets/map.tmx"))).leftOut.join()).toMatch(
      /"sets.candy.tsx".*no such file/,
    )
  })

  it("goes by a legend of layers, classes, properties and places in tilesets", async () => {
    const legend = { floor: null, tree: "3", "candy:0": "%", "jelly=2": { cages: 1 } }
    expect((await convert(tmx(csv), legend)).fields).toMatchObject({
      board: ["_ % @", "o- 3 _"],
      cages: ["000", "100"],
    })
  })

  it("goes by numbers where it has no names, and one tile alone is its outline", async () => {
    expect(await boardOf(json([{ data: [1, 2, 3, 0, FLIPPED + 1, 2] }]))).toEqual(["o * #", "_ o *"])
    expect(await boardOf(json([{ data: [9, 9, 9, 0, 9, 9] }]))).toEqual(["? ? ?", "_ ? ?"])
  })

  const far = (x: number) => ({ x, y: 0, width: 1, height: 1, data: [1] })
  it.for([
    [json([{ name: "a", data: [1, 2] }]), 'The layer "a" is damaged'],
    [
      json([{ encoding: "base64", compression: "zlib", data: deflateSync(Buffer.alloc(9e6)).toString("base64") }]),
      "damaged",
    ],
    [json([{ encoding: "base64", compression: "zstd", data: "AA" }]), "Set Tiled's layer format"],
    [json([{ chunks: [far(0), far(1e9)] }]), "more than 128 columns"],
    [json([{ chunks: [{ ...far(0), width: 1e6, height: 1e6 }] }]), "more than 1,000,000 cells"],
    [json([{ data: Array.from({ length: 1600 }, (_, i) => i) }], { width: 40, height: 40 }), "1,000 different tiles"],
    [json([], { orientation: "hexagonal" }), '"hexagonal"'],
    [json([], { width: "wide" }), 'The field "width" is not as Tiled writes it'],
    [json([{ type: "objectgroup", name: "all" }]), 'no tile, apart from the layer "all"'],
    [tmx(csv).slice(0, -40), "cut short"],
  ] as const)("is refused with its cause: %#", async ([map, cause]) => {
    await expect(convert(map)).rejects.toThrow(cause)
  })
})

it.for([
  ["", "no grid"],
  ["1,2,3\n1,2", 'The row "1 2" has 2 cells, but another has 3'],
  ["Level one\n1,2\n2,1\nLevel two\n3,4\n4,3", 'A second grid follows "Level two"'],
  ["1,2\n2,1\njelly\n1,1", "The jelly has 1 row, but the board has 2"],
  ["1,2\n".repeat(5000), "more than 128 rows"],
  ["1,".repeat(5000), "more than 128 columns"],
  ['{ "tiles": [[1, 1], [1]] }', 'Row 2 of "tiles" has 1 cell'],
  ['{ "board": ["o *"] }', "Is it a level already?"],
  ["PK\x03\x04", "Save the level's sheet as CSV"],
])("a file that cannot be converted is refused with its cause: %#", async ([text, cause]) => {
  await expect(convert(text)).rejects.toThrow(cause)
})

it("a board of colour numbers gets a warning with the cure", () => {
  const warnings = (board: string) => Game.warnings(Game.unsafeStart(match3, { board })).join()
  expect(warnings("1,2,3,4,5/2,1,1,5,4/3,4,5,1,2")).toMatch(/nothing but blockers.*gridrules convert/)
  expect(warnings("1,2,o/2,1,1")).not.toContain("convert")
  expect(() => warnings("1,2,6/2,1,0")).toThrow(/"6", which is no cell.*gridrules convert/)
})

describe("the command", () => {
  const FILES = {
    "my pond.csv": "1,2,1,4\n3,1,4,2",
    "tiles.json": '{ "tiles": [[1,1,1],[1,1,1],[1,1,1]] }',
    "map.tmx": '<map width="1" height="1"></map>',
    "map.json": '{ "version": "1.10", "layers": [], "tilesets": [] }',
  }

  it("writes a level that plays, and overwrites only when asked", () => {
    const cwd = folderWith(FILES)
    const level = () => readFileSync(join(cwd, "my pond.level.json"), "utf8")
    const run = (...more: Array<string>) => gridrules(["convert", "my pond.csv", ...more], { cwd })
    expect(run().stdout).toContain("gridrules play match3 --level 'my pond.level.json'")
    expect(gridrulesJson(["run", "match3", "--level", "my pond.level.json"], { cwd })).toMatchObject({
      board: ["o * o @", "# o @ *"],
    })
    expect(run("--set", "moves=7").stderr).toContain("--force")
    expect(level()).not.toContain("moves")
    expect(run("--set", "moves=7", "--force").status).toBe(0)
    expect(level()).toContain('"moves": 7')
    expect(run("--out", "./my pond.csv", "--force").stderr).toContain("the file that is being read")
  })

  it("writes nothing that is no level", () => {
    const cwd = folderWith({ ...FILES, "legend.json": '{ "1": "x" }' })
    expect(gridrulesJson(["convert", "tiles.json", "--legend", "legend.json"], { cwd })).toMatchObject({
      error: { _tag: "InvalidBoard" },
    })
    expect(readdirSync(cwd)).not.toContain("tiles.level.json")
  })

  it.for(Object.keys(FILES))("is what --level gives for %s", (file) => {
    const { stderr } = gridrules(["run", "match3", "--level", file], { cwd: folderWith(FILES) })
    expect(stderr).toMatch(new RegExp(`run: gridrules convert '?${file}`))
  })
})
