import { GameEvent } from "gridrules"

/**
 * A match left a special piece.
 *
 * @category events
 */
export const Made: GameEvent.Kind<"Made", "put"> = GameEvent.kind("Made", "put")
