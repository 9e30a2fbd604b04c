import { Rule } from "gridrules"
import { NoChange } from "../errors.js"

/**
 * A move must have changed the board by this rule's place in the list.
 *
 * @category tiles
 */
export const mustChange: Rule.Rule<never, NoChange> = Rule.make("mustChange", {
  link: (draft) => ({
    check: {
      holds: (): boolean => {
        for (let i = 0; i < draft.changedCount; i++) {
          const at = draft.changedAt(i)
          if (draft.cells[at] !== draft.before(at)) return true
        }
        return false
      },
      refuse: () => new NoChange({ message: "That move changes nothing. Choose one that does." }),
    },
  }),
})
