/**
 * The notations and files of other programs, such as FEN and PGN. A format is a value that a game lists in `formats`.
 * `Game.start`, `Game.play` and `Game.playAll` then read it wherever they take text.
 *
 * @module
 */
export type { Listed } from "./definition.js"
export type { Context, Diagram, Format, Heading, Played, Token, Transcript } from "./formatModel.js"
