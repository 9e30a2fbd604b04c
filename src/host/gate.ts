// Who may connect, and how much each client may ask.
import * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"
import { BlockList, isIP, isIPv6 } from "node:net"
import type { Limits } from "./limits.js"
import { type Dismissal, forNow } from "./refusals.js"

const BURST_SECONDS = 4

const nearby = new BlockList()
for (const range of ["127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1/128", "fc00::/7"]) {
  const [address, prefix] = range.split("/")
  nearby.addSubnet(address, Number(prefix), isIPv6(address) ? "ipv6" : "ipv4")
}

/** A client's address. Only a peer on this machine or its private network is believed to be a proxy. */
export const clientOf = (peer: string, forwardedFor: string | undefined): string =>
  (nearby.check(peer, isIPv6(peer) ? "ipv6" : "ipv4") && forwardedFor?.split(",").at(-1)?.trim()) || peer

/**
 * Whether a page from an origin may connect. Any site can point its own name at this machine, so a page counts as the
 * host's own only under an address or `localhost`. What sends no origin is no browser, and acts for nobody but itself.
 */
export const isWelcome = (
  origin: string | undefined,
  host: string | undefined,
  named: ReadonlySet<string>,
): boolean => {
  if (origin === undefined || named.has(origin)) return true
  if (!URL.canParse(origin)) return false
  const url = new URL(origin)
  return url.host === host && (url.hostname === "localhost" || isIP(url.hostname.replace(/^\[|\]$/g, "")) > 0)
}

/** Takes some requests' worth from a client's allowance, and says whether there was any left to take from. */
export type Spend = (requests: number) => boolean

/** Counts a connection for as long as the scope lasts. */
export type Gate = (client: string) => Effect.Effect<Spend, Dismissal, Scope>

interface Account {
  connections: number
  /** The time at which all that was spent is earned back, in milliseconds. */
  settled: number
}

export const tooFast = ({ rate }: Limits): Dismissal =>
  forNow("OverLimit", `Too many requests: this host takes ${rate} a second from one address.`)

export const makeGate = (limits: Limits): Effect.Effect<Gate, never, Scope> =>
  Effect.gen(function* () {
    const accounts = new Map<string, Account>()
    const forget = Effect.sync(() => {
      for (const [client, { connections, settled }] of accounts)
        if (connections === 0 && settled < performance.now()) accounts.delete(client)
    })
    yield* forget.pipe(Effect.delay("10 seconds"), Effect.forever, Effect.interruptible, Effect.forkScoped)

    const admit = (client: string): Effect.Effect<Account, Dismissal> =>
      Effect.suspend(() => {
        const account = accounts.get(client) ?? { connections: 0, settled: 0 }
        if (account.connections >= limits.connections) {
          const message = `Too many connections: this host takes ${limits.connections} from one address.`
          return Effect.fail(forNow("OverLimit", message))
        }
        account.connections++
        accounts.set(client, account)
        return Effect.succeed(account)
      })

    return (client) =>
      Effect.map(
        Effect.acquireRelease(admit(client), (account) => Effect.sync(() => account.connections--)),
        (account) => (requests) => {
          const now = performance.now()
          if (account.settled > now + 1000 * BURST_SECONDS) return false
          account.settled = Math.max(now, account.settled) + (1000 * requests) / limits.rate
          return true
        },
      )
  })
