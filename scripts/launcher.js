#!/usr/bin/env node
// Starts the bundled program from V8's code cache, which spares it the parsing and compiling that are half of its
// start-up. The build writes the cache for the Node that ran it. Any other Node just compiles the program.
import { createRequire } from "node:module"

// Importing Node's modules would load all of their lazy parts.
const require = createRequire(import.meta.url)
const { existsSync, readFileSync, writeFileSync } = require("node:fs")
const { Script } = require("node:vm")

const { process, URL } = globalThis
const program = new URL("program.js", import.meta.url)
const cache = new URL(`program-${process.version}-${process.platform}-${process.arch}.cache`, import.meta.url)

const script = new Script(readFileSync(program, "utf8"), {
  filename: program.href,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
})
if (process.env.GRIDRULES_WRITE_CODE_CACHE) process.on("exit", () => writeFileSync(cache, script.createCachedData()))
script.runInThisContext()(require, import.meta, (url) => import(url))
