// Writes examples/levels/level.schema.json:  npx tsx --conditions gridrules-source scripts/level-schema.ts
import { writeFile } from "node:fs/promises"
import { fileURLToPath } from "node:url"
import { Game } from "gridrules"
import { match3 } from "gridrules/games"
import { format, resolveConfig } from "prettier"

const rows = { anyOf: [{ type: "array", items: { type: "string" } }, { type: "string" }] }

const ONE_SORT_OF_GOAL = {
  oneOf: [{ required: ["clear"] }, { required: ["collect"] }, { required: ["score"] }],
  dependencies: { collect: ["count"], count: ["collect"] },
}

/** Effect titles a bound after its filter, as "between(3, 6)", which editors would show in place of the description. */
const untitled = (key: string, value: unknown): unknown => (key === "title" ? undefined : value)

/** The JSON Schema of a level file: the options of `match3`, and the fields of a set-up. */
export const levelSchema = (): unknown => {
  const { goals, ...options } = Game.optionSchemas(match3)
  const properties = {
    $schema: { type: "string", description: "Where an editor finds this schema" },
    ...options,
    goals: { ...goals, items: Object.assign({}, "items" in goals && goals.items, ONE_SORT_OF_GOAL) },
    board: {
      ...rows,
      description:
        "The rows from the top. ? is dealt at random, . is empty, _ is a hole, 1 to 5 are blockers, o * # @ % ~ are candies, o- o| o! are striped and wrapped ones, and b is a colour bomb. Version 2 adds c for chocolate, i for an ingredient, o> for a fish, and o:7 or ?:7 for a timed bomb",
    },
    size: { type: "string", description: "Rows x columns, such as 8x8, for a level with no board and no jelly" },
    seed: { type: "integer", minimum: 0, maximum: Number.MAX_SAFE_INTEGER, description: "Fixes all chance" },
  }
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "A match3 level of gridrules",
    type: "object",
    allowComments: true,
    allowTrailingCommas: true,
    additionalProperties: false,
    properties: JSON.parse(JSON.stringify(properties, untitled)) as unknown,
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const filepath = fileURLToPath(new URL("../examples/levels/level.schema.json", import.meta.url))
  await writeFile(
    filepath,
    await format(JSON.stringify(levelSchema()), { ...(await resolveConfig(filepath)), filepath }),
  )
}
