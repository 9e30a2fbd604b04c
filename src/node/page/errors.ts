import * as Data from "effect/Data"
import type { Explained } from "../../core/data/errors.js"

/**
 * A port that is in use, or that this user may not listen on.
 *
 * @category errors
 */
export class PortUnavailable extends Data.TaggedError("PortUnavailable")<Explained> {}

/**
 * A folder that a page cannot be written to, or in which it would replace somebody else's file.
 *
 * @category errors
 */
export class UnwritableFolder extends Data.TaggedError("UnwritableFolder")<Explained> {}
