#!/usr/bin/env node
// Starts the bundled program from V8's code cache, which spares it the parsing and compiling that are half of its
// start-up. The build writes the cache for the Node that ran it. Any other Node just compiles the program.
import { createRequire } from "node:module"

// Importing Node's modules would load all of their lazy parts.
const require = createRequire(import.meta.url)
const { existsSync, readFileSync, writeFileSync } = require("node:fs")
const { Script } = require("node:vm")
const { crc32 } = require("node:zlib")

const { Buffer, process, URL } = globalThis
const program = new URL("program.js", import.meta.url)
const cache = new URL(`program-${process.version}-${process.platform}-${process.arch}.cache`, import.meta.url)

const source = readFileSync(program)

// V8 checks only a script's length, and crashes on a damaged cache. So the cache ends with a checksum of both.
const checksum = (code) => Buffer.from(Uint32Array.of(crc32(code, crc32(source))).buffer)
const kept = existsSync(cache) ? readFileSync(cache) : Buffer.alloc(0)
const code = kept.subarray(0, -4)

const script = new Script(source.toString("latin1"), {
  filename: program.href,
  cachedData: checksum(code).equals(kept.subarray(-4)) ? code : undefined,
})
if (process.env.GRIDRULES_WRITE_CODE_CACHE) {
  process.on("exit", () => {
    const made = script.createCachedData()
    writeFileSync(cache, Buffer.concat([made, checksum(made)]))
  })
}
script.runInThisContext()(require, import.meta, (url) => import(url))
