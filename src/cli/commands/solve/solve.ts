import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { Refusal } from "../../../core/data/errors.js"
import { SOLO } from "../../../core/data/Outcome.js"
import { writeMove } from "../../../core/game/play.js"
import * as Solver from "../../../search/Solver.js"
import type { LazyCatalogue } from "../../Catalogue.js"
import { firstCtrlC } from "../../running/ctrlC.js"
import { type Answer, answerEach } from "../../running/each.js"
import { type GamePosition, type PositionValues, seedMatters } from "../../input/position.js"
import { progress } from "../../output/progress.js"
import { table } from "../../output/table.js"

interface SolveValues extends PositionValues {
  readonly for: Solver.Options["for"]
  readonly time: number | undefined
  readonly all: boolean
  readonly memory: number
  readonly each: string | undefined
  readonly json: boolean
}

const lineOf = ({ state }: GamePosition, { line }: Pick<Solver.Solution, "line">): Array<string> =>
  line.map((move) => writeMove(state, move))

const solutionJson = (position: GamePosition, { _tag, ...rest }: Solver.Solution): object => ({
  ...rest,
  line: lineOf(position, rest),
})

const verdict = ({ state }: GamePosition, solution: Solver.Solution): string => {
  const mover = Option.getOrElse(state.turn, () => SOLO)
  const result = Solver.toText(solution)
  if (solution._tag === "Duel") {
    if (solution.value === "unknown") return "The position was not decided."
    return `With best play, ${mover} ${result}${solution.plies !== null && solution.margin === undefined ? " plies" : ""}.`
  }
  if (solution.for === "win") {
    if (solution.status !== "won") return solution.exact ? "No line wins." : "No win was found."
    return `This line ${result}${solution.score === null ? "" : `, and scores ${solution.score}`}.`
  }
  const best = `${solution.exact ? "Best play" : "The best line found"} ${result}`
  if (solution.score !== null && solution.status === "won") return `${best}, and wins.`
  return solution.score !== null && solution.status === "lost" && solution.line.length > 0
    ? `${best}, but loses. It goes for the score alone: to look for a win, add --for win.`
    : `${best}.`
}

const told = (
  position: GamePosition,
  solution: Solver.Solution,
  ratings: ReadonlyArray<Solver.Rating>,
): Array<string> => [
  verdict(position, solution).replace(" 1 plies", " 1 ply"),
  ...(solution.line.length > 0
    ? [
        `${solution._tag === "Duel" && solution.value === "unknown" ? "Best guess" : "Line"}: ${lineOf(position, solution).join(" ")}`,
      ]
    : []),
  ...table(ratings.map(({ move, solution }) => [writeMove(position.state, move), Solver.toText(solution)])),
  `${solution.exact ? "Exact" : "Not exact: the search reached a limit of time, memory or length"}. Positions searched: ${solution.nodes.toLocaleString("en")}.`,
  ...(solution.peeks ? ["The solver peeks: it sees what is hidden from the players. For a fair move, use hint."] : []),
  ...(solution.seeded ? [`The game has chance, so this holds only for the seed ${position.seed}.`] : []),
  ...(!solution.seeded && seedMatters(position) ? [`Seed: ${position.seed}`] : []),
]

/** The first Ctrl-C ends the search with the best that it has found. */
const answer = (values: SolveValues, position: GamePosition, onStop: () => void): Effect.Effect<Answer, Refusal> =>
  Effect.gen(function* () {
    const [signal, show] = [yield* firstCtrlC, yield* progress]
    signal.addEventListener("abort", onStop)
    const started = performance.now()
    const { time, memory, all } = values
    const onProgress = ({ nodes }: Solver.Progress): Effect.Effect<void> =>
      Effect.sync(() => {
        const fraction = time === undefined ? undefined : (performance.now() - started) / (1000 * time)
        show(`${nodes.toLocaleString("en")} positions. Ctrl-C gives the best so far.`, fraction)
      })
    const seconds = all && time !== undefined ? time / 2 : time
    const limits = { for: values.for, seconds, memory, signal, onProgress }
    const ratings = all ? yield* Solver.rateMoves(position.state, limits) : []
    const solution = yield* Solver.solve(position.state, limits)
    const moves = ratings.map((rating) => ({
      move: writeMove(position.state, rating.move),
      ...solutionJson(position, rating.solution),
    }))
    return {
      json: () => ({ ...solutionJson(position, solution), ...(all && { moves }), seed: position.seed }),
      text: () => told(position, solution, ratings),
    }
  }).pipe(Effect.scoped)

export const solvePositions = (values: SolveValues): Effect.Effect<void, Refusal, LazyCatalogue> =>
  Effect.suspend(() => {
    // Under --each, the position that Ctrl-C cut short is the last.
    let stopped = false
    const stop = (): void => {
      stopped = true
    }
    return answerEach(values, (position) => (stopped ? Effect.interrupt : answer(values, position, stop)))
  })
