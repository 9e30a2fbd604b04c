import { Rule } from "gridrules"
import { does } from "../facets/effects.js"
import { Suicide } from "../errors.js"
import { Place } from "../marks/place.js"
import { nameOf } from "../nameOf.js"
import { needsPlayers } from "../needs.js"
import { Captured } from "../pieces/troops.js"
import { ownerTable } from "../traits.js"
import { afterCaptures } from "./captureSurrounded.js"
import { foresightOf } from "./strategy/Foresight.js"
import { groupsOf } from "./Groups.js"
import { isSurrounded } from "./liberties.js"

const keepsOwn: Rule.Law = {
  name: "no move leaves a group of the mover's with no liberty",
  on: "move",
  holds: ({ before, after, events, parts }) =>
    !after.positions.some(
      (at) => before.isEmpty(at) && after.kindAt(at).owner === before.player && isSurrounded(after, at),
    ) &&
    !events.some(
      ({ _tag, cell }) =>
        _tag === Captured.name && parts.cells.some((it) => it.value === cell && it.owner === before.player),
    ),
}

const suicide = (draft: Rule.Draft, at: number): Suicide =>
  new Suicide({
    message: `That would leave your group on ${nameOf(draft, at)} with no liberty: no empty cell beside it.`,
  })

/** Makes the move, and looks at what has come of it. */
const afterwards = (draft: Rule.Draft, linker: Rule.Linker): Rule.CheckHook<Suicide> => {
  const [groups, owners] = [groupsOf(linker), ownerTable(linker)]
  const taken = linker.giversOf(Captured.name).length > 0 ? linker.listen(Captured) : undefined
  let lost = -1
  const holds = (): boolean => {
    lost = -1
    while (taken?.next()) if (owners[taken.code] === draft.turn) lost = taken.at
    groups.sync()
    for (let i = 0; i < draft.changedCount; i++) {
      const at = draft.changedAt(i)
      if (groups.sides[at] === draft.turn && groups.contacts[groups.heads[at]] === 0) lost = at
    }
    return lost < 0
  }
  return { holds, refuse: () => suicide(draft, lost) }
}

/**
 * No move may leave the group that it joins with no liberty. The liberties that it gains by capturing count, so this
 * belongs after the rules that change the board.
 *
 * @category groups
 */
export const noSuicide: Rule.Rule<never, Suicide, "players" | "prisoners"> = Rule.make("noSuicide", {
  needs: [needsPlayers, afterCaptures],
  says: does("nothing"),
  laws: [keepsOwn],
  link: (draft, linker) => {
    const foresight = foresightOf(draft, linker)
    return foresight
      ? { guard: { on: Place, allows: (at) => foresight.breathes(at), refuse: (at) => suicide(draft, at) } }
      : { check: afterwards(draft, linker) }
  },
})
