// What the editor does to files, and the questions that it asks first.
import * as Either from "effect/Either"
import { element } from "../element.js"
import { explain } from "../faults.js"
import { ask, choose } from "./panels/dialogs.js"
import type { Draft } from "./sheet/Draft.js"
import type { Episode } from "./Episode.js"
import type { Kit } from "./sheet/Kit.js"
import { sheetOf } from "./sheet/reading.js"
import { judge } from "./sheet/Verdict.js"
import { fieldsOf } from "./sheet/writing.js"

export interface Office {
  readonly kit: Kit
  readonly episode: Episode
  /** Where dialogs go. */
  readonly root: Element
  readonly say: (words: string, isBad?: boolean) => void
  /** Shows the levels again, with another one open if it is given. */
  readonly changed: (open?: Draft) => void
}

const [OVERWRITE, LOAD] = ["Overwrite it", "Load it"] as const

/** Its jobs take turns, since each needs the names and the stamps that the one before has left. */
export class Filing {
  private queue: Promise<void> = Promise.resolve()

  constructor(private readonly office: Office) {}

  save(draft: Draft): void {
    this.inTurn(() => this.saving(draft))
  }

  move(draft: Draft, place: number): void {
    const { episode, say, changed } = this.office
    this.inTurn(async () => {
      await episode.move(draft, place).catch(async (thrown: unknown) => {
        await episode.refresh()
        changed()
        throw thrown
      })
      changed()
      say(`${draft.name} is now ${draft.stored.id}.`)
    })
  }

  /** Looks for what has changed on disk. A server that has stopped is told of only when it is needed. */
  refresh(): void {
    const { episode, changed } = this.office
    this.inTurn(async () => {
      if (await episode.refresh().catch(() => false)) changed()
    })
  }

  /** Makes a level: a copy of one, or the game's own. */
  add(original: Draft | undefined): void {
    const { kit, episode, root, say, changed } = this.office
    const value = original ? `${original.name} copy` : `Level ${episode.drafts.length + 1}`
    const terms = { title: original ? "Duplicate the level" : "New level", label: "Name", action: "Create" }
    ask(root, terms, element("input", { value, autocomplete: "off" }), async (name) => {
      const sheet = original?.sheet ?? Either.getOrThrowWith(sheetOf(kit, {}), (it) => new Error(it.message))
      const options = { ...sheet.options, ...("name" in kit.schemas && { name: name.trim() || undefined }) }
      const fields = fieldsOf(kit, { ...sheet, options }, { fields: {}, sheet: undefined })
      const draft = await episode.add(name, Either.getOrUndefined(judge(kit, fields))?.fields ?? fields)
      changed(draft)
      say(`Made ${draft.stored.id}.`)
    })
  }

  private inTurn(job: () => Promise<void>): void {
    this.queue = this.queue.then(job).catch((thrown: unknown) => this.office.say(explain(thrown), true))
  }

  private async saving(draft: Draft): Promise<void> {
    const { episode, root, say, changed } = this.office
    const [{ sheet }, { id, fields: old }] = [draft, draft.stored]
    if (sheet === undefined) return
    const verdict = draft.verdictOn(sheet)
    if (Either.isLeft(verdict)) {
      say(`It is not saved, since it cannot be played. ${verdict.left.message}`, true)
      return
    }
    const { fields } = verdict.right
    const onDisk = await episode.save(draft, fields)
    if (onDisk === undefined) {
      changed()
      say(`Saved ${id}${fields.version === old.version ? "" : `, as version ${String(fields.version)}`}.`)
      return
    }
    const answer = await (onDisk.stamp === ""
      ? choose(root, "The file is gone", `${id} has been renamed or deleted since it was opened.`, ["Write it again"])
      : choose(
          root,
          "The file has changed",
          `${id} has changed on disk since it was opened. If you load it, Undo brings your version back.`,
          [OVERWRITE, LOAD],
        ))
    if (answer === undefined) {
      say("It is not saved.")
      return
    }
    if (answer !== LOAD) {
      draft.rebase(onDisk)
      return this.saving(draft)
    }
    episode.load(draft, onDisk)
    episode.keep(draft)
    changed()
    say(`Loaded ${id}.`)
  }
}
