import { describe, expect, it } from "@effect/vitest"
import { Game } from "gridrules"
import { candy, connectFour, reversi, ticTacToe, twentyFortyEight } from "gridrules/games"
import { after, left, rows } from "../../playing.js"

const read = (game: Game.Game, board: string) => rows(after(game, "", { board }))

describe("a typed board", () => {
  it.each(
    Object.entries({
      "slashes, and one at the end": "X../.O./.../",
      "lower case, and a zero for O": "x../.0./...",
      "CRLF and a BOM": "\ufeffX..\r\n.O.\r\n...\r\n",
      "bare CRs": "X..\r.O.\r...",
      "indentation and blank lines": "\n\n   X..\n\n\t.O.\n   ...\n \n",
      "a title and a comment": "// a/b, my game\nX.. // top\n.O.\n...",
      "odd spaces": "X\u00a0.\u2003.\n.\u200b O  .\n.\u3000. .",
      "full-width letters": "Ｘ．．/．Ｏ．/．．．",
      "a word processor's ellipsis, quotes and dashes": "“X––/.O./…”",
      tabs: "X\t.\t.\n.\tO\t.\n.\t.\t.",
      "quoted fields": '"X",".","."\n".","O","."\n".",".","."',
      "a sep= line and a padded title": "sep=;\n// mine;;\nX;.;.\n.;O;.\n.;.;.",
      "trailing separators and empty rows": "X,.,.,\n,,,\n.,O,.,\n.,.,.,\n,,,\n,,,",
      "an empty first column": ";X;.;.\n;.;O;.\n;.;.;.",
      "a row in each field of the first column": "X..;;\n.O.;;\n...;;",
      "blank fields for empty cells": "X,,\n,O,\n,,",
      coordinates: "  a b c\n1 X . .\n2 . O .\n3 . . .",
      "coordinates with no spaces": "  ABC\n1 X..\n2 .O.\n3 ...",
      "coordinates round blank fields": ",a,b,c\n1,X,,\n2,,O,\n3,,,",
      "a drawn grid": "X| | \n-+-+-\n |O| \n-+-+-\n | | ",
      "a Markdown fence": "```csv\r\nX,.,.\r\n.,O,.\r\n.,.,.\r\n```",
      "a Markdown table": "| X | . | . |\n|---|---|---|\n| . | O | . |\n| . | . | . |",
      "a JSON list of rows": '["X..", ".O.", "..."]',
      "a JSON list over several lines": '[\n  "X..",\n  ".O.",\n  "..."\n]',
      "a JSON list of lists": '[["X",".","."],[".","O","."],[".",".","."]]',
      "a thousand empty rows below": `X,.,.\n.,O,.\n.,.,.\n${",,\n".repeat(1000)}`,
    }),
  )("reads the same with %s", (_, board) => {
    expect(read(ticTacToe, board)).toBe("X../.O./...")
  })

  it("keeps the empty rows and columns of a sheet that is mostly blank", () => {
    expect(read(ticTacToe, ",,\n,X,\n,,")).toBe(".../.X./...")
    expect(read(ticTacToe, ",,\n,,\n,,")).toBe(".../.../...")
    expect(read(connectFour, `${",,,,,,\n".repeat(5)},,X,O,,,`)).toBe(`${"......./".repeat(5)}..XO...`)
  })

  it("drops the padding of a full board, even where that makes up the game's own size", () => {
    const board = ["o*#@o", "*#@o*", "o*#@o", "*#@o*", "o*#@o"]
    expect(read(candy, `${board.map((row) => `${Array.from(row).join(";")};\n`).join("")};;;;;`)).toBe(board.join("/"))
  })

  it("reads a row of dashes as empty cells where no grid is drawn", () => {
    expect(read(reversi, "----/-OX-/-XO-/----")).toBe("..../.OX./.XO./....")
  })

  it("reads symbols of several characters, spaced or not", () => {
    expect(read(twentyFortyEight, "  16 0 1024\n2 . 4")).toBe("16 . 1024/2 . 4")
    expect(read(twentyFortyEight, "16/2")).toBe("16/2")
  })

  it.each([
    ["X../.Z./...", 'Row 2, column 2 (b2) holds "Z"'],
    ["X../.O/...", "Row 2 has 2 cells, but row 1 has 3"],
    ["My game\nX../.O./...", "A title must start with //."],
    ["// only a title", "blank"],
    ["X../.\u001b./...", String.raw`"\u001b"`],
  ])("is refused when it is %j, with the place and the cause", (board, cause) => {
    expect(left(Game.start(ticTacToe, { board }))).toMatchObject({
      _tag: "InvalidBoard",
      message: expect.stringContaining(cause) as string,
    })
  })

  it("may have 128 rows and columns, and no more", () => {
    const blank = (rows: number, columns: number) => `${".".repeat(columns)}\n`.repeat(rows)
    expect(String(after(connectFour, "", { board: blank(128, 128) }).board.size)).toBe("128x128")
    expect(left(Game.start(connectFour, { board: blank(129, 1) }))._tag).toBe("InvalidSize")
    expect(left(Game.start(connectFour, { board: blank(1, 129) }))._tag).toBe("InvalidSize")
  })

  it.each(["X", "X/", ",\n", " ", "\u0301\u0323"])("is refused when it is megabytes of %j", (unit) => {
    expect(left(Game.start(ticTacToe, { board: unit.repeat(2_000_000) }))._tag).toMatch(/^Invalid(Size|Board)$/)
  })
})
