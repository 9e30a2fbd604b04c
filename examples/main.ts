import { runCli } from "gridrules/cli"
import { games } from "gridrules/games"
import { dialect } from "./dialect.js"
import { sections } from "./sections.js"

const levels = { match3: new URL(".", import.meta.resolve("gridrules/level.schema.json")) }

// Not awaited, since this is bundled as a plain script.
void runCli({ games, module: import.meta.resolve("gridrules/games"), sections, levels, dialect })
