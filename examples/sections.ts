/** The families of the built-in games, as the menu and the gallery show them. */
export const sections = {
  "Start here": ["tic-tac-toe", "candy", "match3"],
  Lines: ["mnk", "misere", "wild", "connect-four", "gomoku"],
  "Matching and merging": ["candy-arcade", "same-game", "2048"],
  "Moving pieces": ["chess", "draughts", "amazons"],
  Stones: ["reversi", "go", "hex"],
  Puzzles: ["peg-solitaire", "sokoban", "minesweeper"],
}
