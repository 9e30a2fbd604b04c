#!/usr/bin/env node
import { runCli } from "gridrules/cli"
import { games } from "gridrules/games"

// Not awaited: lazy chunks of the bundle import this module, and would wait for it to finish.
void runCli({ games, module: import.meta.resolve("gridrules/games") })
