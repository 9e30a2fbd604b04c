import * as Data from "effect/Data"
import type { Explained } from "../core/data/errors.js"

/**
 * A database that cannot be read as it was written. It is left untouched.
 *
 * @category errors
 */
export class StoreDamaged extends Data.TaggedError("StoreDamaged")<Explained> {}

/**
 * A file that is not a gridrules database. It is left untouched.
 *
 * @category errors
 */
export class NotAStore extends Data.TaggedError("NotAStore")<Explained> {}

/**
 * A database from a newer version of gridrules. It is left untouched.
 *
 * @category errors
 */
export class StoreTooNew extends Data.TaggedError("StoreTooNew")<Explained> {}

/**
 * A database that cannot be used just now, as in a read-only folder or on a full disk.
 *
 * @category errors
 */
export class StoreUnavailable extends Data.TaggedError("StoreUnavailable")<Explained> {}

/**
 * What any use of a store can fail with.
 *
 * @category errors
 */
export type StoreError = StoreDamaged | NotAStore | StoreTooNew | StoreUnavailable

/**
 * An id that names no stored game, or whose first letters fit several series.
 *
 * @category errors
 */
export class GameNotFound extends Data.TaggedError("GameNotFound")<Explained> {}

/**
 * A record that departs from the stored game of the same id, which is kept.
 *
 * @category errors
 */
export class RecordConflict extends Data.TaggedError("RecordConflict")<Explained> {}
