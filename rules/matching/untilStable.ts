import { Rule } from "gridrules"

/**
 * `Rule.untilStable`, which is here as well so that a cascade can be written with one import.
 *
 * @category matching
 */
export const untilStable: typeof Rule.untilStable = Rule.untilStable
