import * as Effect from "effect/Effect"
import type { Counts } from "../../search/Count.js"
import { type CliCommand, command } from "../running/command.js"
import { json, memory, toggle, wholeNumber } from "../input/flags.js"
import { print, printJson } from "../output/output.js"
import { loadPosition, positionFlags, seedMatters } from "../input/position.js"
import { progress } from "../output/progress.js"
import { table } from "../output/table.js"

export const count: CliCommand = command(
  "count",
  "Count the move sequences and the distinct positions at each ply",
  {
    ...positionFlags,
    depth: wholeNumber("depth", "How many plies to count", { min: 0, max: 10_000 }),
    pathsOnly: toggle("paths-only", "Count only the sequences, which needs no memory"),
    memory,
    json,
  },
  (values) =>
    Effect.gen(function* () {
      const Count = yield* Effect.promise(() => import("../../search/Count.js"))
      const position = yield* loadPosition(values)
      const { paths, positions }: { readonly paths: Counts["paths"] } & Partial<Counts> = values.pathsOnly
        ? { paths: yield* Count.paths(position.state, values.depth) }
        : yield* Effect.scoped(
            Effect.flatMap(progress, (show) => {
              const onProgress = (done: Counts): Effect.Effect<void> =>
                Effect.sync(() => show(`Counting ply ${done.paths.length} of ${values.depth}`))
              return Count.count(position.state, values.depth, { memory: values.memory, onProgress })
            }),
          )
      if (values.json) return yield* printJson({ paths, positions, seed: position.seed })
      const columns = positions ? { paths, positions } : { paths }
      const rows = paths.map((_, ply) => [ply, ...Object.values(columns).map((it) => it[ply].toLocaleString("en"))])
      yield* print([
        ...table(rows, ["ply", ...Object.keys(columns)]),
        ...(seedMatters(position) ? [`Seed: ${position.seed}`] : []),
      ])
    }),
)
