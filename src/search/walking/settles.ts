import { isEndless } from "../../core/engine/Chain.js"

/** Makes a move, unless its cascade passes the limit. `Game.play` refuses such a move, so it can be in no line. */
export const settles = (play: () => void): boolean => {
  try {
    play()
    return true
  } catch (thrown) {
    if (isEndless(thrown)) return false
    throw thrown
  }
}
