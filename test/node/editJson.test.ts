import { expect, it } from "vitest"
import { decodeText, encodeLike } from "../../src/node/decodeText.js"
import { withValueAt } from "../../src/node/editJson.js"

it.each([
  ['{ "moves":    20 /* few */, }', '{ "moves":    7 /* few */, }'],
  ["{ “name”: “A”, “moves”: 20 }", "{ “name”: “A”, “moves”: 7 }"],
  ["{}", '{"moves": 7}'],
  ['{ "a": 1 }', '{ "a": 1, "moves": 7 }'],
  ['{ "goals": [] }', '{ "moves": 7, "goals": [] }'],
  ['{\r\n\t"a": 1,\r\n\t"goals": []\r\n}', '{\r\n\t"a": 1,\r\n\t"moves": 7,\r\n\t"goals": []\r\n}'],
  ['{\n    "a": 1, // one\n    "b": []\n}', '{\n    "a": 1, // one\n    "moves": 7,\n    "b": []\n}'],
  ['{\n  "a": 1 // one\n}', '{\n  "a": 1, // one\n  "moves": 7\n}'],
])("sets a value in %j, and changes nothing else", (before, after) => {
  expect(withValueAt(before, ["moves"], 7)).toBe(after)
})

it("writes a list on one line", () => {
  expect(withValueAt('{ "a": [{ "b": 1 }] }', ["a", 0, "b"], [1, { c: "x,\n y" }])).toBe(
    '{ "a": [{ "b": [1, {"c": "x,\\n y"}] }] }',
  )
})

const TEXT = '{ "name": "Café" }'
it.each([
  Buffer.from(TEXT),
  Buffer.from(`\ufeff${TEXT}`),
  Buffer.from(TEXT, "latin1"),
  Buffer.from(TEXT, "utf16le"),
  Buffer.from(`\ufeff${TEXT}`, "utf16le"),
  Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16(),
])("writes text back in the encoding that it was read in (%#)", (bytes) => {
  expect(Buffer.from(encodeLike(bytes, decodeText(bytes)))).toEqual(bytes)
})
