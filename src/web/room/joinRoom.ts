import { roomStyles } from "../styles/roomStyles.js"
import { type Visit, visit, type Visitor } from "./visit.js"

const RoomTypeId: unique symbol = Symbol.for("gridrules/Room")

/**
 * A host's room, for the option `room` of {@link mount}.
 *
 * @category models
 */
export interface Room {
  /** Marks a room. */
  readonly [RoomTypeId]: true
  /** @internal */
  readonly styles: string
  /** @internal */
  readonly enter: (visitor: Visitor, closed: AbortSignal) => Visit
}

/**
 * The room of a link such as `https://games.example.org/#room=…`, which may be relative to the page. A page that does not
 * call this carries no code for rooms.
 *
 * @category mounting
 */
export const joinRoom = (link: string | URL): Room => ({
  [RoomTypeId]: true,
  styles: roomStyles,
  enter: (visitor, closed) =>
    visit(new URL(URL.canParse(link, location.href) ? link : "#", location.href), visitor, closed),
})
