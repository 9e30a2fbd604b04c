import { runCli } from "gridrules/cli"
import { games } from "gridrules/games"

// Not awaited, since this is bundled as a plain script.
void runCli({ games, module: import.meta.resolve("gridrules/games") })
