// A room's link, and what the browser keeps for it.
import * as Either from "effect/Either"
import { drawId } from "../../session/records/ids.js"

/** The id after a link's `#`, which a browser sends to no other site. It may be malformed. */
export const roomIn = (link: URL): string | null => new URLSearchParams(link.hash.slice(1)).get("room")

/** The link to a room that nobody has opened, on the host whose page is at an address. */
export const newLink = (page: string): URL => new URL(`#room=${drawId()}${drawId()}`, page)

/** Where a link's room has its WebSocket. */
export const socketOf = (link: URL): URL => {
  const url = new URL(`${link.pathname.replace(/\/?$/, "/")}rooms/${roomIn(link)}`, link)
  url.protocol = url.protocol.replace("http", "ws")
  return url
}

/** A text in `localStorage`. A browser may refuse both to read and to write. */
export const kept = (
  name: string,
): { readonly read: () => string | null; readonly write: (text: string) => boolean } => ({
  read: () => Either.getOrNull(Either.try(() => localStorage.getItem(`gridrules:${name}`))),
  write: (text) => Either.isRight(Either.try(() => localStorage.setItem(`gridrules:${name}`, text))),
})

/** A secret of 150 bits. */
export const drawToken = (): string => drawId() + drawId() + drawId()
