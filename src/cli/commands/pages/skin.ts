import * as Effect from "effect/Effect"
import { printable } from "../../../core/text/wording.js"
import { writeStarter } from "../../../node/skin/starter.js"
import { PAGE_COLORS, PAINT_COLORS } from "../../../web/skin/colors.js"
import { slotsAmong, soundsAmong } from "../../../web/skin/misfits.js"
import type { Action } from "../../running/command.js"
import { print, printJson } from "../../output/output.js"
import { draftOf, type PageValues } from "./gamePage.js"

/** Lists the names that a skin can fill, or writes our pictures under them. */
export const skin = (values: PageValues & { readonly out: string | undefined; readonly json: boolean }): Action =>
  Effect.gen(function* () {
    const { games } = yield* draftOf(values)
    const slots = slotsAmong(games)
    if (values.out !== undefined) {
      const files = yield* writeStarter(values.out, slots)
      const told =
        files.length > 0 ? files.map((file) => `Wrote ${printable(file)}`) : `${printable(values.out)} lacks nothing.`
      return yield* values.json ? printJson({ files }) : print(told)
    }
    const pictures = slots.map(({ name, about, ours }) => ({ name, about, optional: ours === undefined }))
    const [sounds, colors] = [soundsAmong(games), [...Object.keys(PAGE_COLORS), ...PAINT_COLORS]]
    if (values.json) return yield* printJson({ pictures, sounds, colors })
    const width = Math.max(...pictures.map(({ name }) => name.length))
    const row = ({ name, about, optional }: (typeof pictures)[number]): string => {
      const words = [about.toLowerCase() !== name.replaceAll("-", " ") && about, optional && "optional"]
      return printable(`  ${name.padEnd(width)}  ${words.filter(Boolean).join("; ")}`.trimEnd())
    }
    yield* print([
      "Pictures, as NAME.png or NAME.svg:",
      ...pictures.map(row),
      "Sounds, as NAME.mp3 or NAME.wav, all optional:",
      `  ${sounds.join(", ")}`,
      "Colours, in skin.json, all optional:",
      `  ${colors.join(", ")}`,
    ])
  })
