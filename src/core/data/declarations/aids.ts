import { type Aid, aid } from "./Declare.js"
import type { Parts } from "./Parts.js"

/** What the rules have said of a kind of move, if it is an aid. */
export const aidOf = ({ facts }: Parts, name: string): Aid | undefined =>
  aid.in(facts).findLast(({ kind }) => kind.name === name)
