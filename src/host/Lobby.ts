// The rooms that are in memory, and the conversation that leads a client into one.
import * as Effect from "effect/Effect"
import * as FiberMap from "effect/FiberMap"
import type { Scope } from "effect/Scope"
import { createHash } from "node:crypto"
import type { Refusal } from "../core/data/errors.js"
import { HEARTBEAT, type Request } from "../web/room/messages.js"
import type { Line } from "./line.js"
import { type Dismissal, forGood, forNow, isDismissal } from "./refusals.js"
import { type Guest, Room, type Staff } from "./Room.js"

export interface Lobby {
  readonly converse: (id: string, line: Line) => Effect.Effect<never, Dismissal, Scope>
  /** How many rooms are in memory. */
  readonly size: Effect.Effect<number>
}

/** Asking to open a room counts as so many requests. */
const OPENING_WORTH = 10

const OUT_OF_ORDER = forGood("BadMessage", "A client begins with Join, and sends it once.")

const answer = (line: Line, granting: Effect.Effect<void, Refusal>): Effect.Effect<void, Dismissal> =>
  Effect.matchEffect(granting, {
    onSuccess: () => Effect.sync(() => line.send({ _tag: "Done" })),
    onFailure: (why) =>
      isDismissal(why)
        ? Effect.fail(why)
        : Effect.sync(() => line.send({ _tag: "Refused", error: why._tag, message: why.message })),
  })

export const makeLobby = (house: Omit<Staff, "inBackground">): Effect.Effect<Lobby, never, Scope> =>
  Effect.gen(function* () {
    const { limits } = house
    const [working, expiring] = [yield* FiberMap.make<Room>(), yield* FiberMap.make<string>()]
    const staff: Staff = {
      ...house,
      inBackground: (room, work) => FiberMap.run(working, room, Effect.interruptible(work)),
    }
    const used = new Map<string, { readonly room: Room; users: number }>()
    /** The one that has been empty for longest comes first. */
    const empty = new Map<string, Room>()

    const drop = (id: string): Effect.Effect<void> =>
      Effect.suspend(() => {
        const room = empty.get(id)
        empty.delete(id)
        return room?.close() ?? Effect.void
      })

    const take = (id: string): Effect.Effect<Room, Dismissal> =>
      Effect.suspend(() => {
        if (!used.has(id) && used.size >= limits.rooms)
          return Effect.fail(forNow("OverLimit", `This host is full: it takes ${limits.rooms} rooms at a time.`))
        const entry = used.get(id) ?? { room: empty.get(id) ?? new Room(staff, id), users: 0 }
        entry.users++
        used.set(id, entry)
        empty.delete(id)
        const [oldest] = used.size + empty.size > limits.rooms ? empty.keys() : []
        return Effect.as(oldest ? drop(oldest) : Effect.void, entry.room)
      })

    const leave = (id: string): Effect.Effect<void> =>
      Effect.suspend(() => {
        const entry = used.get(id)
        if (entry === undefined || --entry.users > 0) return Effect.void
        used.delete(id)
        if (!entry.room.isLoaded) return Effect.void
        empty.set(id, entry.room)
        const wait = Effect.interruptible(Effect.sleep(`${limits.idleSeconds} seconds`))
        return FiberMap.run(expiring, id, Effect.zipRight(wait, drop(id)))
      })

    const converse: Lobby["converse"] = (id, line) =>
      Effect.gen(function* () {
        const first: Request = yield* Effect.timeoutFail(line.next, {
          duration: `${HEARTBEAT} seconds`,
          onTimeout: () => forNow("Silent", "The host has waited too long for Join."),
        })
        if (first._tag !== "Join") return yield* Effect.fail(OUT_OF_ORDER)
        if (first.wish) line.spend(OPENING_WORTH)
        const key = createHash("sha256").update(first.token).digest("base64url")
        const guest: Guest = { key, seen: first.seen, send: line.send, dismiss: line.dismiss }
        const room = yield* Effect.acquireRelease(take(id), (it) => Effect.zipRight(it.part(guest), leave(id)))
        const admitted = room.admit(guest, first.wish)
        yield* answer(
          line,
          Effect.mapError(admitted, (why) => (isDismissal(why) ? why : forGood(why._tag, why.message))),
        )
        return yield* Effect.forever(
          Effect.flatMap(line.next, (request) =>
            request._tag === "Join" ? Effect.fail(OUT_OF_ORDER) : answer(line, room.grant(guest, request)),
          ),
        )
      })

    return { converse, size: Effect.sync(() => used.size + empty.size) }
  })
