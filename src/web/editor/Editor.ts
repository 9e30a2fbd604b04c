// Puts the editor's parts together, and keeps them in step with the level that is open.
import * as Either from "effect/Either"
import type { Options } from "../../core/game/definition.js"
import { button, element, fill, problem } from "../element.js"
import { explain } from "../faults.js"
import { type BoardBar, boardBar } from "./panels/boardBar.js"
import { call } from "./call.js"
import { Canvas } from "./panels/Canvas.js"
import { ask, help, play } from "./panels/dialogs.js"
import type { Draft } from "./sheet/Draft.js"
import type { Episode } from "./Episode.js"
import { Filing } from "./Filing.js"
import { Form } from "./panels/Form.js"
import type { Kit } from "./sheet/Kit.js"
import { LevelList } from "./panels/LevelList.js"
import { MEASURER } from "./measuring/measuring.js"
import { Palette } from "./panels/Palette.js"
import { copied, pasted } from "./sheet/pasting.js"
import type { Easel } from "./sheet/Pen.js"
import type { Sheet } from "./sheet/Sheet.js"
import { Survey } from "./measuring/Survey.js"
import { notesOf, type Verdict } from "./sheet/Verdict.js"

/** How many milliseconds the rules wait after an edit, so that they do not hold up a drag or a typist. */
const PAUSE_MS = 120
/** An error counts for more than any number of warnings. */
const ERROR = 1000

const NO_SHEET: Sheet = { rows: 1, columns: 1, cells: ["."], layers: {}, options: {} }

export class Editor {
  private current: Draft | undefined
  private timer: ReturnType<typeof setTimeout> | undefined
  private readonly palette: Palette
  private readonly canvas: Canvas
  private readonly bar: BoardBar
  private readonly form: Form
  private readonly survey: Survey
  private readonly list: LevelList
  private readonly filing: Filing
  private readonly page = element("main", { class: "editor" })
  private readonly title = element("h1")
  private readonly file = element("small")
  private readonly status = element("p", { class: "status", role: "status" })
  private readonly notes = element("ul", { class: "notes", "aria-live": "polite", "aria-label": "Errors and warnings" })
  private readonly absence = element("div", { class: "absence card" })
  private readonly buttons = {
    undo: button("Undo", () => this.change((it) => it.undo())),
    redo: button("Redo", () => this.change((it) => it.redo())),
    revert: button("Revert", () => this.change((it) => it.edit(it.saved.sheet)), {
      title: "Go back to the saved version",
    }),
    paste: button("Paste…", () => this.askForPaste()),
    play: button("▶ Play", () => void this.play(), { "aria-label": "Play" }),
    save: button("Save", () => this.save(), { class: "primary" }),
  }

  constructor(
    private readonly root: HTMLElement,
    private readonly kit: Kit,
    private readonly episode: Episode,
    private readonly script: string,
  ) {
    const edit = (sheet: Sheet, stroke?: unknown): void => this.change((it) => it.edit(sheet, stroke))
    const withOptions = (options: Options): Sheet => ({ ...this.sheet, options })
    const easel: Easel = { kit, edit, sheet: () => this.sheet, brush: () => this.palette.brush }
    this.palette = new Palette(kit, () => {
      this.canvas.pen.cancel()
      this.canvas.showPen()
    })
    this.canvas = new Canvas(easel, (digit) => this.palette.count(digit))
    this.bar = boardBar(easel, this.canvas.pen)
    this.form = new Form({
      kit,
      change: (options, key) => edit(withOptions(options), key),
      faults: (options) => {
        const verdict = this.current?.verdictOn(withOptions(options))
        return verdict && Either.isRight(verdict) ? notesOf(verdict).length : ERROR
      },
    })
    this.survey = new Survey({
      kit,
      hire: () => new Worker(script, { name: MEASURER }),
      warm: (heat) => this.canvas.warm(heat),
      set: (options) => edit(withOptions({ ...this.sheet.options, ...options })),
      found: () => this.list.show(this.current),
    })
    this.filing = new Filing({
      kit,
      episode,
      root,
      say: (...said) => this.say(...said),
      changed: (it) => this.open(it),
    })
    this.list = new LevelList({
      episode,
      measureOf: (draft) => this.survey.measureOf(draft),
      open: (draft) => this.open(draft),
      move: (draft, place) => this.filing.move(draft, place),
      add: (copies) => this.filing.add(copies ? this.current : undefined),
    })
    this.layOut()
    this.listen()
    this.open(episode.last)
    if (episode.drafts.some(({ isEdited }) => isEdited)) this.say("Your unsaved work is back.")
    if (episode.drafts.length === 0) this.filing.add(undefined)
  }

  private get sheet(): Sheet {
    return this.current?.sheet ?? NO_SHEET
  }

  private get verdict(): Verdict | undefined {
    return this.current?.sheet && this.current.verdictOn(this.current.sheet)
  }

  private layOut(): void {
    const { canvas, palette, form } = this
    const helper = button("?", () => help(this.root), { "aria-label": "How to draw", title: "How to draw" })
    const actions = element("div", { class: "actions" }, helper, ...Object.values(this.buttons))
    const options = element("section", { class: "card", "aria-label": "Options" }, form.element)
    fill(
      this.page,
      element("div", { class: "top" }, element("div", { class: "title" }, this.title, this.file), this.status, actions),
      this.list.element,
      this.absence,
      element("section", { class: "kit card", "aria-label": "Tools" }, palette.element),
      element(
        "section",
        { class: "easel", "aria-label": "Board" },
        this.bar.element,
        canvas.element,
        element("div", { class: "under" }, palette.bar, canvas.guide),
        this.notes,
      ),
      element("div", { class: "side" }, this.survey.element, options),
    )
    fill(this.root, this.page)
  }

  private listen(): void {
    const isAsking = (): boolean => this.root.querySelector("dialog") !== null
    const isTyping = (): boolean =>
      isAsking() || this.root.querySelector("input:focus:not([type=radio], [type=checkbox]), textarea:focus") !== null
    addEventListener("keydown", (event) => {
      const { undo, redo, save } = this.buttons
      const meant = new Map(Object.entries({ z: event.shiftKey ? redo : undo, y: redo, s: save })).get(
        event.key.toLowerCase(),
      )
      if (!meant || !(event.ctrlKey || event.metaKey) || event.altKey || isAsking()) return
      event.preventDefault()
      meant.click()
    })
    document.addEventListener("paste", ({ clipboardData }) => {
      const text = clipboardData?.getData("text/plain")
      if (text && !isTyping()) this.paste(text).catch((thrown: unknown) => this.say(explain(thrown), true))
    })
    document.addEventListener("copy", (event) => {
      if (!this.canvas.element.matches(":focus-within")) return
      event.preventDefault()
      event.clipboardData?.setData("text/plain", copied(this.sheet, this.palette.brush))
      this.say("Copied, ready for a spreadsheet.")
    })
    addEventListener("focus", () => this.filing.refresh())
  }

  private say(words: string, isBad = false): void {
    this.status.textContent = words
    this.status.toggleAttribute("data-bad", isBad)
  }

  /** With no level given, the open one stays open if it is still there. */
  private open(wanted?: Draft): void {
    const { drafts } = this.episode
    const draft = wanted ?? drafts.find((it) => it === this.current) ?? drafts.at(0)
    if (draft !== this.current) this.say("")
    this.current = draft
    history.replaceState(draft?.stored.id, "")
    this.canvas.pen.cancel()
    this.draw()
    this.review()
  }

  private change(act: (draft: Draft) => void): void {
    const { current } = this
    if (current === undefined) return
    act(current)
    const isKept = this.episode.keep(current)
    this.say(isKept ? "" : "This browser will not keep unsaved work. Save before you leave.", true)
    this.draw()
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.review(), PAUSE_MS)
  }

  /** Shows all that needs no word from the rules. */
  private draw(): void {
    const { current, buttons } = this
    const [isEdited, isOpen] = [current?.isEdited === true, current?.sheet !== undefined]
    const name = current?.name ?? "No levels yet"
    document.title = `${isEdited ? "● " : ""}${name} · ${this.kit.game.name} editor`
    fill(this.title, name)
    fill(
      this.file,
      current && `${current.stored.id} · ${isEdited || current.stored.stamp === "" ? "unsaved" : "saved"}`,
    )
    const able = {
      undo: current?.canUndo,
      redo: current?.canRedo,
      revert: isEdited,
      paste: isOpen,
      play: isOpen,
      save: isOpen,
    }
    for (const [key, it] of Object.entries(buttons)) it.ariaDisabled = String(!Reflect.get(able, key))
    this.page.toggleAttribute("data-absent", !isOpen)
    if (current?.problem === undefined) fill(this.absence, "Choose New level to make the first one.")
    else fill(this.absence, problem(current.problem), "Mend the file in a text editor, and come back to this tab.")
    this.survey.outdate()
    this.canvas.show()
    this.bar.show()
    this.form.show(this.sheet.options)
    this.list.show(current)
  }

  private review(): void {
    clearTimeout(this.timer)
    const { verdict, current } = this
    const [notes, isError] = [verdict ? notesOf(verdict) : [], verdict?._tag === "Left"]
    const items = notes.map(({ message, cells }) =>
      element(
        "li",
        { "data-error": isError },
        element("span", {}, element("b", {}, isError ? "Error: " : "Warning: "), message),
        cells.length > 0 && button("Show", () => this.canvas.goTo(cells[0]), { "aria-label": `Show ${cells[0]}` }),
      ),
    )
    // A screen reader would say them all again.
    if (items.map((it) => it.textContent).join("") !== this.notes.textContent) fill(this.notes, ...items)
    this.canvas.note(notes, isError)
    if (current) void this.survey.run(current, this.episode.drafts)
  }

  private save(): void {
    if (this.current) this.filing.save(this.current)
  }

  private async play(): Promise<void> {
    const { verdict } = this
    if (verdict === undefined) return
    if (Either.isLeft(verdict)) {
      this.say(`It cannot be played. ${verdict.left.message}`, true)
      return
    }
    clearTimeout(this.timer)
    this.survey.stop()
    await play(this.root, this.kit.game, verdict.right.setup, () => new Worker(this.script))
    this.review()
  }

  private async paste(text: string): Promise<void> {
    const { current } = this
    if (current?.sheet === undefined) return
    const convert = (it: string): ReturnType<typeof call<"convert">> => call("convert", { text: it })
    const { sheet, account } = await pasted(this.kit, current.sheet, this.palette.brush, text, convert)
    if (current !== this.current) return
    this.change((it) => it.edit(sheet))
    this.say(account)
  }

  private askForPaste(): void {
    const about = element(
      "p",
      {},
      "It replaces the board, and Undo brings that back. With a layer in hand, digits replace that layer.",
    )
    const terms = { title: "Paste a board", label: "Cells from a spreadsheet, or rows of text", action: "Paste", about }
    ask(this.root, terms, element("textarea", { rows: 9, spellcheck: "false" }), (text) => this.paste(text))
  }
}
