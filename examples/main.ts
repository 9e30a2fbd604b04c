import { Game } from "gridrules"
import { runCli } from "gridrules/cli"
import { dialect } from "./dialect.js"
import { sections } from "./sections.js"

const names = Object.values(sections).flat()

/** Each game stands in a file of its name. Making all twenty would add a sixth to the time of a short command. */
const load = async (name?: string): Promise<ReadonlyArray<Game.Game>> =>
  name !== undefined && names.includes(name)
    ? Object.values((await import(`./${name}.js`)) as object).filter(Game.isGame)
    : (await import("./index.js")).games

const levels = { match3: new URL(".", import.meta.resolve("gridrules/level.schema.json")) }

// Not awaited, since this is bundled as a plain script.
void runCli({ load, module: import.meta.resolve("gridrules/games"), sections, levels, dialect })
