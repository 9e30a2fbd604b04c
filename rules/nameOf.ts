import { Position, type Rule } from "gridrules"

/** What a message calls a cell of a draft. */
export const nameOf = (draft: Rule.Draft, at: number): string =>
  Position.toText(Position.unsafeMake(draft.size, draft.grid.rowOf[at], draft.grid.columnOf[at]))

const MOST_LISTED = 12

/** `a, b or c`. A long list is cut short. */
export const listed = (items: ReadonlyArray<string>): string => {
  const shown =
    items.length > MOST_LISTED
      ? [...items.slice(0, MOST_LISTED - 1), `${items.length - MOST_LISTED + 1} others`]
      : items
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} or ${shown[shown.length - 1]}`
}
