import * as Data from "effect/Data"
import type { Explained } from "../core/data/errors.js"

/**
 * A game, a level, an option or a bot that the host does not offer.
 *
 * @category errors
 */
export class NotOffered extends Data.TaggedError("NotOffered")<Explained> {}

/**
 * Something that goes past one of the host's limits.
 *
 * @category errors
 */
export class OverLimit extends Data.TaggedError("OverLimit")<Explained> {}
