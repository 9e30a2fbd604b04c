import { Either, Equal, Schema } from "effect"
import { Game, GameRecord, PlayerView, State } from "gridrules"
import { games, ticTacToe, twentyFortyEight } from "gridrules/games"
import { expect, test } from "vitest"

const sent = (encoded: PlayerView.Encoded) =>
  Schema.decodeUnknownSync(PlayerView.Encoded)(JSON.parse(JSON.stringify(encoded)))

test.each(games.map((game) => [game.name, game] as const))(
  "a view of %s survives JSON, whole or move by move",
  (_, game) => {
    const [viewer] = game.parts.players
    let replay = Either.getOrThrow(GameRecord.make(game, { seed: 7 }))
    let kept = Either.getOrThrow(PlayerView.decode(game, sent(PlayerView.encode(PlayerView.of(replay, viewer)))))
    for (let ply = 0; ply < 8 && replay.state.status === "playing"; ply++) {
      const legal = Game.legalMoves(replay.state)
      replay = GameRecord.append(replay, Either.getOrThrow(Game.trace(replay.state, legal[(7 * ply) % legal.length])))
      const view = PlayerView.of(replay, viewer)
      kept = Either.getOrThrow(PlayerView.decode(game, sent(PlayerView.encode(view, ply)), kept))
      expect(Equal.equals(kept.state, view.state)).toBe(true)
      expect(kept.traces.at(-1)?.state).toBe(kept.state)
    }
    const whole = Schema.encodeSync(PlayerView.schema(game))(PlayerView.of(replay, viewer))
    expect(PlayerView.encode(kept)).toEqual(whole)
    expect(PlayerView.encode(Schema.decodeSync(PlayerView.schema(game))(sent(whole)))).toEqual(whole)
  },
)

test("a view has none of the game's chance", () => {
  const [one, other] = [1, 2].map((seed) => Game.unsafeStart(twentyFortyEight, { board: "2./..", seed }))
  expect(Equal.equals(one, other)).toBe(false)
  expect(Equal.equals(PlayerView.of(one, "player").state, PlayerView.of(other, "player").state)).toBe(true)
  expect(Schema.encodeSync(State.schema(twentyFortyEight))(PlayerView.of(one).state).chance).toEqual([0, 0])
})

test("only the player to move has legal moves", () => {
  const state = Game.unsafeStart(ticTacToe)
  expect(["X", "O", undefined].map((viewer) => PlayerView.of(state, viewer).legalMoves.length)).toEqual([9, 0, 0])
})

test("a game that was given up keeps its last move's position", () => {
  const replay = GameRecord.forfeit(Either.getOrThrow(GameRecord.make(ticTacToe, { moves: "b2" })), "It resigns.")
  const view = Either.getOrThrow(PlayerView.decode(ticTacToe, PlayerView.encode(PlayerView.of(replay))))
  expect([view.traces[0].state.status, view.state.status]).toEqual(["playing", "won"])
})

test("what is no view of the game is refused", () => {
  const encoded = PlayerView.encode(PlayerView.of(Game.unsafeStart(ticTacToe)))
  const wrong = [
    { ...encoded, start: 3 },
    { ...encoded, position: { ...encoded.position, board: ["Q"] } },
  ]
  expect(wrong.map((it) => Either.isLeft(PlayerView.decode(ticTacToe, it)))).toEqual([true, true])
})
