import { isRecord } from "effect/Predicate"
import type { Game } from "../../../core/game/definition.js"
import type { Dialect } from "./Dialect.js"
import { fieldsIn } from "./fields.js"
import { type Legend, lookUp } from "./legend.js"
import { type Conversion, levelOf } from "./levelOf.js"
import type { Words } from "./sheet.js"
import { sourceOf } from "./source.js"

const wordsOf = (legend: Legend, dialect: Dialect): Words => {
  const given = lookUp(legend)
  const usual = (word: string): ReturnType<typeof given> => dialect.meaningOf(word, new Set())
  return {
    isKnown: (word) => given(word) !== undefined || usual(word) !== undefined,
    layerNamed: (title) => {
      const meaning = usual(title.replace(/:$/, ""))
      return dialect.layers.find((name) => isRecord(meaning) && name in meaning)
    },
  }
}

/** The level in the text of the file at `path`. It rejects with an `InvalidLevel`. */
export const conversionOf = async (
  text: string,
  path: string,
  legend: Legend,
  dialect: Dialect,
  game: Game,
): Promise<Conversion> => {
  const plot = await sourceOf(text, path).read(wordsOf(legend, dialect))
  const [[fields, strays], drawn] = [fieldsIn(plot, game, dialect), levelOf(plot, legend, dialect)]
  const defaults = dialect.defaultsFor(new Set(String(drawn.fields.board).split(/[ ,]/)))
  const { goals, ...others } = fields
  return {
    fields: { ...defaults, ...others, ...drawn.fields, ...(goals !== undefined && { goals }) },
    legend: drawn.legend,
    leftOut: [...drawn.leftOut, ...plot.leftOut, ...strays],
  }
}
