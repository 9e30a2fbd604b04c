import * as Data from "effect/Data"
import type { Explained } from "../core/data/errors.js"

/**
 * A file that is missing, is a folder, may not be read, or is larger than 8 MB.
 *
 * @category errors
 */
export class UnreadableFile extends Data.TaggedError("UnreadableFile")<Explained> {}

/**
 * A file that cannot be written, or that somebody else has changed since it was read.
 *
 * @category errors
 */
export class UnwritableFile extends Data.TaggedError("UnwritableFile")<Explained> {}

/**
 * A game's file that does not compile, throws while it loads, or exports no game.
 *
 * @category errors
 */
export class InvalidGameFile extends Data.TaggedError("InvalidGameFile")<Explained> {}

/**
 * A level file that is not a JSON object, or that gives a field twice.
 *
 * @category errors
 */
export class InvalidLevel extends Data.TaggedError("InvalidLevel")<Explained> {}

/**
 * A skin's folder with a file that is not what it should be, is not only data, or is past a limit.
 *
 * @category errors
 */
export class InvalidSkin extends Data.TaggedError("InvalidSkin")<Explained> {}

/**
 * A name that no game of the catalogue has.
 *
 * @category errors
 */
export class UnknownGame extends Data.TaggedError("UnknownGame")<Explained> {}

/**
 * A bot's file that cannot be read, does not compile, throws or hangs while it loads, or exports no function.
 *
 * @category errors
 */
export class InvalidBotFile extends Data.TaggedError("InvalidBotFile")<Explained> {}

/**
 * A worker thread that could not start, or that died.
 *
 * @category errors
 */
export class WorkerFailed extends Data.TaggedError("WorkerFailed")<Explained> {}
