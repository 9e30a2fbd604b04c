import type { BoardSize, Game, Rule } from "gridrules"

const stores = new WeakMap<Game.Parts, WeakMap<BoardSize.BoardSize, Map<unknown, unknown>>>()

/**
 * A table that depends only on the game and its size, made once for all its drafts. Each search links the rules anew, and
 * would otherwise fill the same tables again. The key must be used for nothing else.
 */
export const kept = <A>({ size }: Rule.Draft, { parts }: Rule.Linker, key: object, make: () => A): A => {
  const bySize = stores.get(parts) ?? new WeakMap<BoardSize.BoardSize, Map<unknown, unknown>>()
  const store = bySize.get(size) ?? new Map<unknown, unknown>()
  stores.set(parts, bySize.set(size, store))
  if (!store.has(key)) store.set(key, make())
  // Each entry is what its own key's maker gave.
  return store.get(key) as A
}
