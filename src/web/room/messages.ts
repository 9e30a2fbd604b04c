// What a page and a host say to each other, as JSON over one WebSocket at `rooms/ID`.
import * as Schema from "effect/Schema"
import { Place, Progress } from "./progress.js"

/** It goes up when a page of an earlier version could no longer follow. */
export const PROTOCOL = 1

/** A room's id. Whoever opens the room draws it, so that a proxy can route by it from the first request. */
export const ROOM_ID = /^[a-z0-9]{16,40}$/

/** Seconds of silence after which a host asks whether a client is still there. */
export const HEARTBEAT = 10

const Count = Schema.NonNegativeInt

/**
 * What a new room is to play.
 *
 * @category models
 */
export interface Wish {
  /** The name of one of the host's games. */
  readonly game: string
  /** Which of its levels, counted from 0. By default the first. */
  readonly level?: number | undefined
  /** A value for any of the offer's `choices`, such as `{ size: "7x8" }`. */
  readonly choices?: Readonly<Record<string, string | number | boolean>> | undefined
}

const Wish: Schema.Schema<Wish> = Schema.Struct({
  game: Schema.String,
  level: Schema.optional(Count),
  choices: Schema.optional(
    Schema.Record({ key: Schema.String, value: Schema.Union(Schema.String, Schema.Finite, Schema.Boolean) }),
  ),
})

/** A game as a host offers it. */
export interface Listing {
  readonly game: string
  /** The names of its levels. */
  readonly levels: ReadonlyArray<string>
  /** What a client may choose, each with the value that it has otherwise. */
  readonly choices: ReadonlyArray<readonly [name: string, value: unknown]>
}

/** What a client asks. Each is answered in turn, by `Done` or `Refused`, and does no harm if it is sent again. */
export const Request = Schema.Union(
  Schema.TaggedStruct("Join", {
    /** The client's secret. It holds the seat that is taken with it. */
    token: Schema.String.pipe(Schema.pattern(/^[\w-]{20,100}$/)),
    /** Opens the room, if there is none yet. */
    wish: Schema.optional(Wish),
    /** How far the client has followed, so that it is sent only the rest. */
    seen: Schema.optional(Place),
  }),
  Schema.TaggedStruct("Sit", { seat: Count, name: Schema.String }),
  Schema.TaggedStruct("SeatBot", { seat: Count, bot: Schema.String }),
  Schema.TaggedStruct("Play", { ...Place.fields, move: Schema.String }),
  Schema.TaggedStruct("Resign", { round: Count }),
  Schema.TaggedStruct("Rematch", { round: Count }),
).annotations({ identifier: "Request" })
export type Request = typeof Request.Type

/** All that a client says. A `Pong` gets no answer. */
export const FromClient = Schema.parseJson(Schema.Union(...Request.members, Schema.TaggedStruct("Pong", {})))
export type FromClient = typeof FromClient.Type

/** Who is in a room. Seats keep their order, while their marks may change from round to round. */
export const Company = Schema.TaggedStruct("Company", {
  /** The game's name before any options. */
  game: Schema.String,
  seats: Schema.Array(
    Schema.Struct({
      mark: Schema.String,
      /** `null` while the seat is free. */
      name: Schema.NullOr(Schema.String),
      isHere: Schema.Boolean,
      wantsRematch: Schema.Boolean,
    }),
  ),
  /** The client's own seat. */
  you: Schema.NullOr(Count),
  watchers: Count,
  /** The bots that may be given a seat. */
  bots: Schema.Array(Schema.String),
})
export type Company = typeof Company.Type

const Why = { error: Schema.String, message: Schema.String }

/** All that a host says. It begins with `Hello`, and closes the connection after `Dismissed`. */
export const FromHost = Schema.parseJson(
  Schema.Union(
    Schema.TaggedStruct("Hello", { protocol: Count }),
    Company,
    Progress,
    Schema.TaggedStruct("Done", {}),
    Schema.TaggedStruct("Refused", Why),
    Schema.TaggedStruct("Dismissed", { ...Why, mayReturn: Schema.Boolean }),
    Schema.TaggedStruct("Ping", {}),
  ),
)
export type FromHost = typeof FromHost.Type
