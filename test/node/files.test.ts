import { Effect, Either } from "effect"
import { readLevel, readText } from "gridrules/node"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { folderWith } from "../cli/gridrules.js"

const reading =
  <A, E>(read: (path: string) => Effect.Effect<A, E>) =>
  async (content: string | Buffer) =>
    Either.merge(await Effect.runPromise(Effect.either(read(join(folderWith({ file: content }), "file")))))
const [text, level] = [reading(readText), reading(readLevel)]

describe("readText", () => {
  const sample = "Café “XO”\r\n"
  const wide = (it: string) => Buffer.from(it, "utf16le")

  it.each([
    ["UTF-8", Buffer.from(sample)],
    ["UTF-8 with a BOM", Buffer.from(`\ufeff${sample}`)],
    ["UTF-16LE", wide(sample)],
    ["UTF-16LE with a BOM", wide(`\ufeff${sample}`)],
    ["UTF-16BE", wide(sample).swap16()],
    ["UTF-16BE with a BOM", wide(`\ufeff${sample}`).swap16()],
    ["Windows-1252", Buffer.from("Caf\xe9 \x93XO\x94\r\n", "latin1")],
  ])("reads %s", async (_, bytes) => {
    expect(await text(bytes)).toBe(sample)
  })

  it("takes 8 MB, and not a byte more", async () => {
    expect(await text("x".repeat(2 ** 23))).toHaveLength(2 ** 23)
    expect(await text("x".repeat(2 ** 23 + 1))).toMatchObject({ _tag: "UnreadableFile" })
  })

  it.each([
    ["", "it is a folder"],
    ["nothing.txt", "there is no such file"],
  ])("names the cause when it cannot read %j", async (name, cause) => {
    const { message } = await Effect.runPromise(Effect.flip(readText(join(folderWith(), name))))
    expect(message).toContain(cause)
  })
})

it("says so when the name of a file is empty", async () => {
  expect((await Effect.runPromise(Effect.flip(readLevel("")))).message).toContain("The name of a file is empty")
})

describe("readLevel", () => {
  it.each([
    ["plain JSON", '{"size": "4x5", "seed": 3, "name": "a // b"}'],
    ["comments and trailing commas", '// mine\n{"size": "4x5", /* "a" */ "seed": 3, "name": "a // b",}'],
    ["a BOM and CRLF", '\ufeff{\r\n"size": "4x5",\r\n"seed": 3,\r\n"name": "a // b"\r\n}\r\n'],
    ["typographic quotes and spaces", "{“size”:\u00a0“4x5”, “seed”: 3, “name”: “a // b”}"],
    ["a Markdown fence", '```json\n{"size": "4x5", "seed": "3", "name": "a // b"}\n```'],
    [
      "long blanks, and old Mac line ends",
      `{${" \t".repeat(3000)}"size": "4x5", // c\r"seed": 3, "name": "a // b"}\x1a`,
    ],
    ["a $schema", '{"$schema": "x.json", "size": "4x5", "seed": 3, "name": "a // b"}'],
  ])("reads %s", async (_, content) => {
    expect(await level(content)).toEqual({ size: "4x5", seed: 3, options: { name: "a // b" } })
  })

  it("leaves typographic quotes alone inside text", async () => {
    expect(await level('{"name": "the “big” one"}')).toEqual({ options: { name: "the “big” one" } })
  })

  it.each([
    ['{\n  "a": 1\n  "b": 2\n}', "line 3, column 3: a comma is missing"],
    ['{"goals": [{"a": 1,\n "a": 2}]}', 'line 2, column 2: "a" is given twice'],
    ["[1]", "is no level"],
    [" \n", "is empty"],
    ["// nothing", "a value is missing"],
    ["[".repeat(100_000), "nested more than 64 deep"],
    ["[}".repeat(100_000), "column 2: a value is missing"],
    [`{${" ".repeat(5000)}\r\n${"\u00a0".repeat(5000)}x}`, "line 2, column 5001: this is not JSON"],
    ['{"__proto__": {"size": "4x4"}}', "cannot be a name"],
    [`{"a": "${'\\"'.repeat(1e6)}`, "a closing quote is missing"],
    [`{"a": "${'\\"'.repeat(4e6)}"}`, "a text in it is too long"],
    ['{"board": 7}', '"board" must be a list of rows'],
  ])("says what is wrong, and where (%#)", async (content, message) => {
    expect(await level(content)).toHaveProperty("message", expect.stringContaining(message))
  })
})

it("refuses a level with more values than any board has, before parsing it", async () => {
  const folder = folderWith({ "level.json": `{"goals":[${"{},".repeat(50_000)}{}]}` })
  const error = await Effect.runPromise(Effect.flip(readLevel(join(folder, "level.json"))))
  expect([error._tag, error.message]).toEqual(["InvalidLevel", expect.stringContaining("more than 40,000 values")])
})
