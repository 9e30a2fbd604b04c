// All the levels in the editor, kept in step with the disk, and their unsaved work with the browser's storage.
import * as Either from "effect/Either"
import * as Schema from "effect/Schema"
import { call } from "./call.js"
import { Draft } from "./sheet/Draft.js"
import type { Kit } from "./sheet/Kit.js"
import type { Fields, Listing, Stored } from "./protocol.js"
import { sheetSchema } from "./sheet/Sheet.js"

/** Unsaved work has the version that it began from, so that a change on disk is still noticed after a reload. */
const Kept = Schema.parseJson(
  Schema.Struct({
    stored: Schema.Struct({
      id: Schema.String,
      stamp: Schema.String,
      fields: Schema.Record({ key: Schema.String, value: Schema.Unknown }),
    }),
    sheet: sheetSchema,
  }),
)

export class Episode {
  drafts: ReadonlyArray<Draft>
  readonly kind: Listing["kind"]
  readonly path: string

  constructor(
    private readonly kit: Kit,
    listing: Listing,
  ) {
    this.kind = listing.kind
    this.path = listing.path
    this.drafts = listing.levels.map((stored) => this.resumed(stored))
  }

  /** The level that this tab had open. */
  get last(): Draft | undefined {
    const id: unknown = history.state
    return this.drafts.find(({ stored }) => stored.id === id) ?? this.drafts.at(0)
  }

  /** Stores a level's unsaved work. It says whether the browser has taken that. */
  keep(draft: Draft): boolean {
    const [{ stored, sheet }, key] = [draft, this.keyOf(draft.stored.id)]
    return Either.isRight(
      Either.try(() =>
        draft.isEdited ? localStorage.setItem(key, JSON.stringify({ stored, sheet })) : localStorage.removeItem(key),
      ),
    )
  }

  /** A level with no unsaved work follows its file. It says whether anything has changed. */
  async refresh(): Promise<boolean> {
    const stamps = (): string => this.drafts.map(({ stored }) => stored.id + stored.stamp).join()
    const { levels } = await call("list", {})
    const before = stamps()
    const listed = levels.map((stored) => {
      const draft = this.drafts.find((it) => it.stored.id === stored.id) ?? this.resumed(stored)
      if (draft.stored.stamp !== stored.stamp && !draft.isEdited) this.load(draft, stored)
      return draft
    })
    this.drafts = [...listed, ...this.drafts.filter((it) => it.isEdited && !listed.includes(it))]
    return stamps() !== before
  }

  /** Shows a version from disk. What was there before is one undo away. */
  load(draft: Draft, stored: Stored): void {
    draft.rebase(stored)
    draft.edit(draft.saved.sheet)
  }

  /** If the file has changed on disk, nothing is written, and this gives what is there now. */
  async save(draft: Draft, fields: Fields): Promise<Stored | undefined> {
    const { id, stamp } = draft.stored
    const { isSaved, level } = await call("save", { id, stamp, fields })
    if (!isSaved) return level
    draft.rebase(level)
    this.keep(draft)
    return undefined
  }

  async add(name: string, fields: Fields): Promise<Draft> {
    const draft = new Draft(this.kit, await call("create", { name, fields }))
    this.drafts = [...this.drafts, draft]
    return draft
  }

  /** Moves a level to another place, which renames files. */
  async move(draft: Draft, place: number): Promise<void> {
    const drafts = this.drafts.filter((it) => it !== draft).toSpliced(place, 0, draft)
    const ids = await call("order", { ids: drafts.map(({ stored }) => stored.id) })
    const edited = drafts.filter(({ isEdited }) => isEdited)
    for (const { stored } of edited) Either.try(() => localStorage.removeItem(this.keyOf(stored.id)))
    for (const [i, it] of drafts.entries()) it.stored = { ...it.stored, id: ids[i] }
    for (const it of edited) this.keep(it)
    this.drafts = drafts
  }

  private keyOf(id: string): string {
    return `gridrules-edit:${this.kit.game.name}:${this.path}:${id}`
  }

  private resumed(stored: Stored): Draft {
    const text = Either.getOrNull(Either.try(() => localStorage.getItem(this.keyOf(stored.id))))
    const kept = Either.getOrUndefined(Schema.decodeUnknownEither(Kept)(text))
    const draft = new Draft(this.kit, kept ? { ...kept.stored, title: stored.title } : stored)
    if (kept) draft.edit(kept.sheet)
    return draft
  }
}
