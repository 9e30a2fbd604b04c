import * as Either from "effect/Either"
import type { Game } from "../../core/game/definition.js"
import { playerNamed } from "../../core/game/start.js"
import { counted, listed, quote } from "../../core/text/wording.js"
import { InvalidPlayers } from "../errors.js"
import { isBot, LONGEST_NAME, nameKey, tidyName } from "../records/names.js"
import type { Seat } from "../records/recordModel.js"

const problemWith = (names: ReadonlyArray<string>): string | undefined => {
  const keys = names.map(nameKey)
  if (keys.includes("")) return "A player's name is empty. Give each player a name."
  const long = names.find((name) => name.length > LONGEST_NAME)
  if (long !== undefined) return `The name ${quote(long)} is too long: the most is ${LONGEST_NAME} characters.`
  const twice = names.find((name, i) => keys.indexOf(keys[i]) < i && !isBot(name))
  return twice && `${quote(twice)} is named twice. Letter case and spaces do not tell players apart.`
}

export const seatsOf = (
  game: Game,
  given: ReadonlyArray<string | Seat> | undefined,
): Either.Either<Array<Seat>, InvalidPlayers> => {
  const marks = game.parts.players
  const players = given ?? marks
  const refuse = (message: string): Either.Either<never, InvalidPlayers> => Either.left(new InvalidPlayers({ message }))
  if (players.length !== marks.length) {
    const named = `${players.length} ${players.length === 1 ? "is" : "are"} named`
    return refuse(`${game.name} is for ${counted(marks.length, "player")}, but ${named}.`)
  }
  const chosen = new Map<number, string>()
  for (const { name, mark } of players.filter((it) => typeof it !== "string")) {
    const index = playerNamed(game, mark)
    if (index < 0) return refuse(`${quote(name)} cannot take ${quote(mark)}. Choose ${listed(marks, "or")}.`)
    if (chosen.has(index)) return refuse(`Two players have chosen ${marks[index]}. Each needs a mark of their own.`)
    chosen.set(index, name)
  }
  const rest = players.filter((it) => typeof it === "string")
  const names = marks.map((mark, i) => tidyName(chosen.get(i) ?? rest.shift() ?? mark))
  const problem = problemWith(names)
  return problem ? refuse(problem) : Either.right(marks.map((mark, i) => ({ name: names[i], mark })))
}
