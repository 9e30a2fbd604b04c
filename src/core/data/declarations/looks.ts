// A game file need not be type-checked, so its looks may name what nobody can draw.
import { listed, quote, suggestion } from "../../text/wording.js"

const KNOWN: Readonly<Record<string, ReadonlyArray<string> | undefined>> = {
  shape: "cross ring disc square diamond triangle drop hexagon heart star burst pawn tile block hole".split(" "),
  figure: "king queen rook bishop knight pawn crowned crate person".split(" "),
  color: "red orange yellow green teal blue purple pink brown gray black white".split(" "),
  trim: ["stripes-across", "stripes-down", "wrapper", "sprinkles"],
}

const isDrawable = ([field, value]: readonly [string, unknown]): boolean =>
  value === undefined || (KNOWN[field]?.some((known) => known === value) ?? true)

/** A look without what cannot be drawn, so that the terminal, the page and the reports never meet it. */
export const drawable = <Look extends object>(look: Look): Look =>
  Object.freeze(Object.fromEntries(Object.entries(look).filter(isDrawable))) as Look

/** What `drawable` has left out of a declaration's look, a sentence each. */
interface Flawed {
  readonly flaws?: ReadonlyArray<string>
}

/** The field that a declaration keeps for `Game.warnings`, if its look has flaws. `owner` begins each sentence. */
export const flawsOf = (owner: string, look: object = {}): Flawed => {
  const flaws = Object.entries(look)
    .filter((entry) => !isDrawable(entry))
    .map(([field, value]) => {
      const [typed, known = []] = [String(value), KNOWN[field]]
      const found = `${owner} has the ${field} ${quote(typed)}, which cannot be drawn, so it is drawn plainly.`
      return `${found}${suggestion(typed, known)} Choose ${listed(known, "or")}.`
    })
  return flaws.length > 0 ? { flaws } : {}
}

export const flawsIn = (declaration: object): ReadonlyArray<string> => (declaration as Flawed).flaws ?? []
