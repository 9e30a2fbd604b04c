import { Position, type Rule } from "gridrules"

/** What a message calls a cell of a draft. */
export const nameOf = (draft: Rule.Draft, at: number): string =>
  Position.toText(Position.unsafeMake(draft.size, draft.grid.rowOf[at], draft.grid.columnOf[at]))
