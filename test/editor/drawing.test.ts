import { Either } from "effect"
import { match3, sokoban } from "gridrules/games"
import { readdirSync, readFileSync } from "node:fs"
import { describe, expect, it } from "vitest"
import chocolate from "../../examples/variants/chocolate.js"
import { withChanges } from "../../src/node/files/editJson.js"
import { parseFields } from "../../src/node/files/level.js"
import { Draft } from "../../src/web/editor/sheet/Draft.js"
import { type Kit, kitOf } from "../../src/web/editor/sheet/Kit.js"
import { copied, pasted } from "../../src/web/editor/sheet/pasting.js"
import { Pen } from "../../src/web/editor/sheet/Pen.js"
import type { Fields } from "../../src/web/editor/protocol.js"
import { cellNamed, resized, type Sheet, shifted } from "../../src/web/editor/sheet/Sheet.js"
import { cellTools, ERASER, layerTools, signTools } from "../../src/web/editor/sheet/tools.js"
import { notesOf } from "../../src/web/editor/sheet/Verdict.js"

const KIT = kitOf(match3)

const opened = (fields: Fields, kit: Kit = KIT) => {
  const draft = new Draft(kit, { id: "a.json", stamp: "1", fields })
  const brushes = [...cellTools(kit), ...layerTools(kit), ...signTools(kit)].flat()
  const sheet = () => draft.sheet as Sheet
  let brush = ERASER
  const pen = new Pen({ kit, sheet, brush: () => brush, edit: (it, stroke) => draft.edit(it, stroke) })
  /** Strokes are split by spaces, and the cells of a drag by hyphens. */
  const draw = (tool: string, strokes: string, how = {}) => {
    brush = brushes.find(({ label, kind }) => label === tool || kind?.symbol === tool) ?? ERASER
    for (const stroke of strokes.split(" ")) {
      const [first, ...rest] = stroke.split("-").map((name) => cellNamed(kit, sheet(), name))
      pen.press(first, how)
      for (const at of rest) pen.drag(at)
      pen.release()
    }
  }
  const verdict = () => draft.verdictOn(sheet())
  const saved = () => Either.getOrThrowWith(verdict(), (it) => new Error(it.message)).fields
  return { draft, pen, sheet, draw, verdict, saved, brushes }
}

const BLANK = { board: ["? ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"] }

describe("the palette", () => {
  it("offers what no level uses yet, and a variant's own cell", () => {
    expect([...layerTools(KIT), ...signTools(KIT)].map(([{ label }]) => label)).toEqual([
      "Jelly",
      "Cage",
      "Exits",
      "Portals",
      "Conveyors",
      "Spawners",
    ])
    const own = opened(BLANK, kitOf(chocolate))
    own.draw("c", "a4")
    expect(own.saved()).toEqual({ board: [...BLANK.board.slice(1), "c ? ? ?"] })
  })
})

describe("a level", () => {
  const shipped = ["levels", "episode"].flatMap((folder) =>
    readdirSync(`examples/${folder}`).flatMap((name) => (/^\d/.test(name) ? `examples/${folder}/${name}` : [])),
  )

  it("that is shifted there and back is saved as it was", () => {
    expect(shipped.length).toBeGreaterThan(20)
    for (const file of shipped) {
      const fields = Either.getOrThrow(parseFields(readFileSync(file, "utf8"), file))
      const { draft, sheet, saved } = opened(fields)
      for (const by of [1, -1]) draft.edit(shifted(KIT, sheet(), { rows: by, columns: by }))
      expect([draft.isEdited, saved()]).toEqual([false, fields])
    }
  })

  it("has its version raised only while it needs that", () => {
    const { draw, saved, draft } = opened(BLANK)
    draw("Jelly", "a1")
    expect(saved().version).toBeUndefined()
    draw("Cage", "b2")
    expect(saved()).toMatchObject({ version: 2, cages: [". . . .", ". 1 . .", ". . . .", ". . . ."] })
    draw("Cage", "b2")
    expect(Object.keys(saved())).toEqual(["board", "jelly"])
    draw("i", "b1")
    expect(saved().version).toBe(2)
    draft.undo()
    expect(saved().version).toBeUndefined()
    expect(opened({ version: 2 }).saved()).toEqual({ version: 2 })
  })

  it("keeps its comments, and the manner of its rows", () => {
    const text = (row: string, jelly: string, more: string) =>
      `{ // Mine\n  "board": [\n    "???", // top\n    "${row}", // middle\n    "???"\n  ],\n  "jelly": ["000", "${jelly}", "001"]${more}\n}`
    const fields = Either.getOrThrow(parseFields(text("???", "000", ""), ""))
    const { draw, saved, draft, sheet } = opened(fields)
    draw("2", "b2")
    draw("Jelly", "a2")
    draft.edit({ ...sheet(), options: { moves: 20, goals: [{ clear: "jelly" }] } })
    expect(withChanges(text("???", "000", ""), fields, saved())).toBe(
      text("?2?", "100", ',\n  "goals": [{ "clear": "jelly" }]'),
    )
  })

  it("of Sokoban is written in XSB, and is drawn while it cannot be played", () => {
    const { draw, saved, verdict } = opened({ board: ["######", "#@$ .#", "#    #", "######"] }, kitOf(sokoban))
    draw("crate", "b3")
    expect(notesOf(verdict())[0].message).toContain("as many crates as goals")
    draw("Goal", "b2")
    expect(saved()).toEqual({ board: ["######", "#+$ .#", "#$   #", "######"] })
    expect(notesOf(verdict())).toMatchObject([{ cells: ["b3"] }])
  })
})

describe("the pen", () => {
  it("mirrors, fills rectangles, and makes one step of a drag", () => {
    const { draw, pen, saved, draft } = opened(BLANK)
    pen.mirrors.across = true
    draw("1", "a1-a3")
    expect(saved().board).toEqual(["1 ? ? 1", "1 ? ? 1", "1 ? ? 1", "? ? ? ?"])
    draft.undo()
    expect(draft.isEdited).toBe(false)
    pen.mirrors.across = false
    draw("Jelly", "a1")
    draw("Jelly", "b2", { spans: true })
    draw("_", "a1")
    expect(saved().jelly).toEqual([". 1 . .", "1 1 . .", ". . . .", ". . . ."])
  })

  it("draws signs by clicks or by drags, and they follow the board", () => {
    const { draw, saved, draft, sheet } = opened(BLANK)
    draw("Portals", "a2 c1 b2-d1")
    draw("Conveyors", "a3-d3-c3 a4 b4 b4")
    draw("Spawners", "a1")
    draw("Exits", "c4 d4 c4")
    expect(saved()).toMatchObject({
      portals: [
        { from: "a2", to: "c1" },
        { from: "b2", to: "d1" },
      ],
      conveyors: [
        ["a3", "b3", "c3"],
        ["a4", "b4"],
      ],
      spawners: [{ at: "a1", drops: "i", every: 5, most: 2 }],
      exits: ["d4"],
    })
    draft.edit(resized(KIT, sheet(), { rows: 5, columns: 3 }))
    draft.edit(shifted(KIT, sheet(), { rows: 1, columns: 0 }))
    draw("Conveyors", "b4", { erases: true })
    expect(saved()).toMatchObject({ portals: [{ from: "a3", to: "c2" }], conveyors: [["a5", "b5"]] })
    expect(saved().exits).toBeUndefined()
  })
})

describe("pasting", () => {
  const none = () => Promise.reject(new Error("It is no sheet."))

  it("takes a board with empty cells, or the layer in hand, and gives back what it copies", async () => {
    const { sheet, brushes } = opened({ ...BLANK, jelly: ["1000", "0000", "0000", "0001"] })
    const board = (await pasted(KIT, sheet(), ERASER, "_\t\to-\r\n\t2\t\r\n", none)).sheet
    expect(board).toMatchObject({ cells: ["_", "?", "o-", "?", "2", "?"], layers: { jelly: [1, 0, 0, 0, 0, 0] } })
    expect((await pasted(KIT, sheet(), ERASER, copied(board, ERASER), none)).sheet).toEqual(board)
    const [cages] = brushes.filter(({ layer }) => layer === "cages")
    expect((await pasted(KIT, board, cages, "\t2\n1\t", none)).sheet.layers.cages).toEqual([0, 2, 0, 1, 0, 0])
    await expect(pasted(KIT, board, ERASER, "Dear Ann", none)).rejects.toThrow("Nothing was pasted")
  })
})
