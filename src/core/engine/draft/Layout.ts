import * as Equal from "effect/Equal"
import * as Inspectable from "effect/Inspectable"
import { hasProperty, isTagged } from "effect/Predicate"
import { type Counter, secrets, type Underlay } from "../../data/declarations/Declare.js"
import type { Parts } from "../../data/declarations/Parts.js"
import { listed } from "../../text/wording.js"

/**
 * Where each declared thing stands in a draft. Asking for one that the game lacks throws, as the asking rule's fault.
 */
export class Layout {
  /** The scores come first, and then the counters. */
  readonly slotCount: number
  /** The names of the statistics that no rule has read yet. Only those can be left out of a position's key. */
  readonly unread: Set<string>
  readonly hasSecrets: boolean
  private readonly slots = new Map<string, number>()
  private readonly codes: ReadonlyMap<unknown, number>

  constructor(readonly parts: Parts) {
    let next = parts.hasScore ? parts.players.length : 0
    for (const counter of parts.counters) {
      this.slots.set(counter.name, next)
      next += this.widthOf(counter)
    }
    this.slotCount = next
    this.hasSecrets = parts.features.includes(secrets.name)
    this.unread = new Set(parts.counters.filter(({ role }) => role === "statistic").map(({ name }) => name))
    this.codes = new Map(parts.cells.map(({ value }, code) => [value, code]))
  }

  noteRead({ name }: Counter): void {
    if (this.unread.size > 0) this.unread.delete(name)
  }

  widthOf(counter: Counter): number {
    return counter.perPlayer ? this.parts.players.length : 1
  }

  slotsOf(counter: Counter): Array<number> {
    return Array.from({ length: this.widthOf(counter) }, (_, i) => this.slot(counter) + i)
  }

  /** -1 if the value is no cell of this game. */
  findCode(cell: unknown): number {
    return this.codes.get(cell) ?? this.parts.cells.findIndex(({ value }) => Equal.equals(value, cell))
  }

  code(cell: unknown): number {
    const code = this.findCode(cell)
    if (code >= 0) return code
    // A declaration stands for its cell, as it does for counters and moves.
    if (isTagged(cell, "CellKind") && hasProperty(cell, "value")) return this.code(cell.value)
    const known = this.parts.cells.map(({ value }) => Inspectable.toStringUnknown(value, 0))
    const given = Inspectable.toStringUnknown(cell, 0)
    throw new Error(`${given} is no cell of this game. Its cells are ${listed(known, "and")}; Rule.cells adds more.`)
  }

  slot({ name }: Counter): number {
    const slot = this.slots.get(name)
    if (slot === undefined) throw new Error(`no rule gives the counter "${name}". List it in \`gives\`.`)
    return slot
  }

  /** The cells are plane 0. */
  plane({ name }: Underlay): number {
    const found = this.parts.underlays.findIndex((underlay) => underlay.name === name)
    if (found < 0) throw new Error(`no rule gives the underlay "${name}". List it in \`gives\`.`)
    return found + 1
  }

  player(name: string): number {
    const player = this.parts.players.indexOf(name)
    if (player < 0) throw new Error(`"${name}" is no player. The players are ${listed(this.parts.players, "and")}.`)
    return player
  }
}
