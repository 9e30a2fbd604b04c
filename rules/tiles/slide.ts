import { Direction, Move, Position, Rule } from "gridrules"
import { type Zone, zoneOf } from "../words/zones.js"

/**
 * Tilting the board, written `up`, `down`, `left` or `right`.
 *
 * @category moves
 */
export const Slide: Move.Kind<"Slide", "direction"> = Move.kind("Slide", "direction")

/**
 * A move is a direction, and runs the rules that are given for that direction.
 *
 * @category moves
 */
export const slide = <R extends Rule.Any>(
  rulesFor: (toward: Direction.Direction) => ReadonlyArray<R>,
): Rule.Combined<R, typeof Slide> => {
  const move = Rule.make("tilt", {
    gives: [Slide],
    link: () => ({ move: { kind: Slide, play: (): void => undefined } }),
  })
  const ways = Direction.all.map((toward, operand) =>
    Rule.scoped(
      toward,
      (draft, linker) => {
        const kind = linker.moveKind(Slide)
        return (): boolean => draft.moveKind === kind && draft.first === operand
      },
      rulesFor(toward),
    ),
  )
  return Rule.all("slide", [move, ...ways])
}

/**
 * After a slide: the last cell, on the side that the tiles have left, of each row or column in which something moved.
 *
 * @category zones
 */
export const behindSlide: Zone = zoneOf((view, at) => {
  const { move } = view
  if (move?.gesture !== "direction" || Position.walk(at, Direction.opposite(move.direction)).length > 1) return false
  const { changed } = view
  return Position.walk(at, move.direction).some((cell) => changed.includes(cell))
})
