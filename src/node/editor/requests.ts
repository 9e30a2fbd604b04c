// Answers the editor's page, and nobody else.
import { HttpServerRequest, withMaxBodySize } from "@effect/platform/HttpServerRequest"
import * as Response from "@effect/platform/HttpServerResponse"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Option from "effect/Option"
import * as Schema from "effect/Schema"
import { createHash, timingSafeEqual } from "node:crypto"
import type { Game } from "../../core/game/definition.js"
import { start } from "../../core/game/start.js"
import { messageOf } from "../../core/text/wording.js"
import { type Calls, type Fields, KEY_HEADER } from "../../web/editor/protocol.js"
import { parseLevel } from "../files/level.js"
import { type Poster, refuse } from "../page/server.js"
import type { Levels } from "./Levels.js"

/** The largest board takes a tenth of this. */
const MOST_BYTES = 1024 * 1024

export interface Desk {
  readonly game: Game
  readonly levels: Levels
  readonly convert: (text: string) => Promise<Calls["convert"][1]>
}

const fields = Schema.Record({ key: Schema.String, value: Schema.Unknown })

/** It throws for a level that the other commands would refuse. */
const playable = (game: Game, level: Fields): Fields => {
  const started = Either.flatMap(parseLevel(JSON.stringify(level), "The level"), (setup) => start(game, setup))
  if (Either.isLeft(started))
    throw new Error(`The level is not saved, since it cannot be played. ${started.left.message}`)
  return level
}

const taking =
  <A, B>(schema: Schema.Schema<A>, answer: (asked: A) => Promise<B>) =>
  (body: unknown): Promise<B> =>
    Schema.is(schema)(body) ? answer(body) : Promise.reject(new Error("The request is not one that the editor makes."))

const answersOf = ({
  game,
  levels,
  convert,
}: Desk): { [K in keyof Calls]: (body: unknown) => Promise<Calls[K][1]> } => ({
  list: levels.list,
  save: taking(Schema.Struct({ id: Schema.String, stamp: Schema.String, fields }), async (asked) => {
    const { level, write } = await levels.open(asked.id)
    if (level.stamp !== asked.stamp) return { isSaved: false, level }
    await write(playable(game, asked.fields))
    return { isSaved: true, level: (await levels.open(asked.id)).level }
  }),
  create: taking(Schema.Struct({ name: Schema.String, fields }), async (asked) => {
    const id = await levels.create(asked.name, playable(game, asked.fields))
    return (await levels.open(id)).level
  }),
  order: taking(Schema.Struct({ ids: Schema.Array(Schema.String) }), ({ ids }) => levels.order(ids)),
  convert: taking(Schema.Struct({ text: Schema.String }), ({ text }) => convert(text)),
})

const hashOf = (text = ""): Buffer => createHash("sha256").update(text).digest()

/** Another site cannot forge the origin, and another user of this machine has not seen the key. */
export const poster = (desk: Desk, key: string): Poster => {
  const answers = new Map<string, (body: unknown) => Promise<unknown>>(Object.entries(answersOf(desk)))
  const inTurn = Effect.unsafeMakeSemaphore(1).withPermits(1)
  return Effect.gen(function* () {
    const { url, headers, json } = yield* HttpServerRequest
    if (headers.origin !== `http://${headers.host}`) return refuse(403, "This server listens only to its own page.")
    if (!timingSafeEqual(hashOf(headers[KEY_HEADER]), hashOf(key)))
      return refuse(403, "Open the whole address that gridrules edit has printed, which ends in its key.")
    const answer = answers.get(url.slice(1))
    if (answer === undefined) return refuse(404, "There is nothing here.")
    if (Number(headers["content-length"]) > MOST_BYTES)
      return refuse(413, "That is more than 1 MB, which is the limit.")
    const body = yield* Effect.option(withMaxBodySize(json, Option.some(MOST_BYTES)))
    if (Option.isNone(body)) return refuse(400, "The request is not JSON of at most 1 MB.")
    // A save or an ordering is finished, even if the page is closed or the server is stopped meanwhile.
    const work = Effect.uninterruptible(Effect.tryPromise({ try: () => answer(body.value), catch: messageOf }))
    return yield* Effect.match(inTurn(work), { onSuccess: Response.unsafeJson, onFailure: (why) => refuse(422, why) })
  })
}
