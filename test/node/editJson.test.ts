import { Either } from "effect"
import fc from "fast-check"
import { expect, it } from "vitest"
import { decodeText, encodeLike } from "../../src/node/files/decodeText.js"
import { withChanges, withValueAt } from "../../src/node/files/editJson.js"
import { parseLooseJson } from "../../src/node/files/looseJson.js"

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
    '{ "a": [{ "b": [1, { "c": "x,\\n y" }] }] }',
  )
})

const read = (text: string) => Either.getOrThrow(parseLooseJson(text))

it.each([
  ['{\n  "a": 1, // one\n  "b": 2 // two\n}', '{\n  "a": 1 // one\n  // two\n}'],
  ['{\n  "a": 1,\n  "b": 2,\n}', '{\n  "b": 2,\n}'],
  ['{ "a": [1, 2, 3], "b": 2 }', '{ "a": [1, 3] }'],
  ['{ "a": [\n  1, // one\n  3 // three\n] }', '{ "a": [\n  1, // one\n  2,\n  3 // three\n] }'],
  ['{ "a": { "x": 1 /* , */ } }', '{ "v": 2, "a": { "x": 5 /* , */ } }'],
])("makes %j into %j", (before, after) => {
  expect(withChanges(before, read(before), read(after))).toBe(after)
})

it("makes any object into any other, however it is laid out", () => {
  const { value, fields } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(1, "a, //", null),
      fc.array(tie("value"), { maxLength: 3 }),
      tie("fields"),
    ),
    fields: fc.dictionary(fc.constantFrom("a", "b", "c"), tie("value"), { noNullPrototype: true }),
  }))
  const gap = fc.constantFrom("", " ", "\n", "\r\n\t", " // c,\n", " /* , */ ", "\n// c\n  ")
  const holds = (from: unknown, to: unknown, more: unknown, gaps: Array<string>, hasCommas: boolean) => {
    let i = 0
    const plain = JSON.stringify(from).replace(/(?<![[{])(?=[\]}])/g, hasCommas ? "," : "")
    const text = plain.replace(/"[^"]*"|\w+|./g, (token) => token + gaps[i++ % gaps.length])
    for (const wanted of [to, { ...(from as object), b: more }])
      expect(read(withChanges(text, from, wanted))).toEqual(wanted)
  }
  fc.assert(fc.property(fields, fields, value, fc.array(gap, { minLength: 1 }), fc.boolean(), holds), {
    seed: 1,
    numRuns: 400,
  })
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
