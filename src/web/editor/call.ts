import { type Calls, KEY_HEADER } from "./protocol.js"

const UNREACHABLE =
  "The editor's server does not answer. Start gridrules edit again, and open the address that it prints."

/** Asks the server. It rejects with the reason in words. */
export const call = async <K extends keyof Calls>(name: K, asked: Calls[K][0]): Promise<Calls[K][1]> => {
  const headers = { "content-type": "application/json", [KEY_HEADER]: location.hash.slice(1) }
  const reply = await fetch(name, { method: "POST", headers, body: JSON.stringify(asked) }).catch(() => undefined)
  if (!reply?.ok) throw new Error(reply ? (await reply.text()).trim() : UNREACHABLE)
  return (await reply.json()) as Calls[K][1]
}
