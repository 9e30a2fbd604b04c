// From the pieces of an army, as its author writes them, to cells with symbols and looks.
import { Cell } from "gridrules"
import { eachOf, type Movements } from "../words/movements.js"
import type { Troop } from "./troops.js"

/**
 * A piece that says more than how it goes: its symbols, and a look other than the one that its name suggests.
 *
 * @category pieces
 */
export interface PieceOptions<Player extends string = string> extends Cell.Look {
  /** How it goes. */
  readonly moves: Movements<unknown>
  /**
   * How it is written: a character for each player, in their order, as in `"bw"`; or a symbol for just the players who
   * have it, as in `{ Defenders: "K" }`.
   */
  readonly symbols?: string | Readonly<Partial<Record<Player, string>>>
}

/**
 * The pieces of an army by name, each with its movements.
 *
 * @category pieces
 */
export type Roster<Player extends string = string> = Readonly<Record<string, Movements<unknown> | PieceOptions<Player>>>

const FIGURES: ReadonlyArray<Cell.Figure> = ["king", "queen", "rook", "bishop", "knight", "pawn"]
const COLORS: ReadonlyArray<Cell.Color> = ["white", "black", "red", "blue", "green", "yellow", "purple", "orange"]

const optionsOf = (piece: Roster[string]): PieceOptions => ("moves" in piece ? piece : { moves: piece })

/** A player who is named after a colour has it. The others take the colours that are left, white first. */
const colorsOf = (players: ReadonlyArray<string>): Array<Cell.Color> => {
  const named = players.map((player) => COLORS.find((color) => color === player.toLowerCase()))
  const free = COLORS.filter((color) => !named.includes(color))
  return named.map((color) => color ?? free.shift() ?? "gray")
}

/** The first letter of a name that is still free: with K taken by the king, the knight is N. */
const claim = (name: string, taken: Set<string>): string => {
  const letter =
    Array.from(`${name.toUpperCase()}ABCDEFGHIJKLMNOPQRSTUVWXYZ`).find((it) => /\p{L}/u.test(it) && !taken.has(it)) ??
    name
  taken.add(letter)
  return letter
}

export const troopsOf = (
  players: ReadonlyArray<string>,
  roster: Roster,
  colors: ReadonlyArray<Cell.Color> = colorsOf(players),
): Array<Troop> => {
  const pieces = Object.entries(roster).map(([name, piece]) => {
    const { moves, symbols, ...look } = optionsOf(piece)
    const given = typeof symbols === "string" ? Array.from(symbols) : symbols && players.map((it) => symbols[it])
    return {
      name,
      movements: eachOf(moves),
      given,
      look,
      figure: look.figure ?? FIGURES.find((it) => it === name && !look.shape),
    }
  })
  const taken = new Set(pieces.flatMap(({ given = [] }) => given.flatMap((symbol) => symbol?.toUpperCase() ?? [])))
  const isUniform = pieces.length === 1 && players.length > 1
  // Plain discs of several sorts could not be told apart.
  const areLettered = pieces.filter(({ figure, look }) => !figure && !look.shape).length > 1

  return pieces.flatMap(({ name, movements, given, look, figure }) => {
    const letter =
      given?.find((symbol) => symbol !== undefined)?.toUpperCase() ?? claim(name, isUniform ? new Set() : taken)
    return players.flatMap((owner, i): Array<Troop> => {
      const symbol = given
        ? given.at(i)
        : isUniform
          ? claim(owner, taken)
          : ([letter, letter.toLowerCase()].at(i) ?? `${letter}${i + 1}`)
      if (symbol === undefined) return []
      const label = players.length > 1 ? `${owner} ${name}` : name
      const text = areLettered && !figure && !look.shape ? letter : undefined
      const drawn: Cell.Look = {
        shape: "disc",
        color: colors[i],
        ...(figure && { figure }),
        ...(text && { text }),
        ...look,
      }
      const aliases = symbol === "O" && isUniform ? ["0"] : []
      const kind = Cell.kind(isUniform ? owner : label, { symbol, aliases, label, owner, look: drawn, traits: [name] })
      return [{ name, letter, kind, movements }]
    })
  })
}
