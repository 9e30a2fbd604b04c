// The editor's questions, and its trial game.
import type { Game } from "../../../core/game/definition.js"
import type { Setup } from "../../../core/game/start.js"
import { button, type Child, element, problem } from "../../element.js"
import { explain } from "../../faults.js"
import { mount } from "../../mount.js"
import { showDialog } from "../../panel/dialog.js"

/** Asks which of some answers to take, and gives none if it is called off. The focus starts on the harmless one. */
export const choose = <A extends string>(
  parent: Element,
  title: string,
  words: string,
  answers: ReadonlyArray<A>,
): Promise<A | undefined> =>
  new Promise((resolve) => {
    const buttons = [...answers, "Cancel"].map((it) =>
      button(it, () => dialog.close(it), { autofocus: it === "Cancel" }),
    )
    const dialog = showDialog(
      parent,
      title,
      [element("p", {}, words)],
      [element("div", { class: "actions" }, ...buttons)],
    )
    dialog.addEventListener("close", () => resolve(answers.find((it) => it === dialog.returnValue)))
  })

/** Asks for some text, and stays open with the reason if `take` rejects it. */
export const ask = (
  parent: Element,
  terms: Readonly<Record<"title" | "label" | "action", string>> & { readonly about?: Child },
  control: HTMLInputElement | HTMLTextAreaElement,
  take: (text: string) => Promise<void>,
): void => {
  const [refusal, submit] = [problem(), element("button", { class: "primary" }, terms.action)]
  const body = [terms.about, element("label", { class: "asked" }, terms.label, control)]
  const actions = element(
    "div",
    { class: "actions" },
    submit,
    button("Cancel", () => dialog.close()),
  )
  const dialog = showDialog(parent, terms.title, body, [refusal, actions])
  control.select()
  dialog.addEventListener("submit", (event) => {
    event.preventDefault()
    submit.disabled = true
    take(control.value).then(
      () => dialog.close(),
      (thrown: unknown) => {
        refusal.textContent = explain(thrown)
        submit.disabled = false
      },
    )
  })
}

/** Shows the level as a player gets it, until the dialog is closed. */
export const play = (parent: Element, game: Game, setup: Setup, worker: () => Worker): Promise<void> =>
  new Promise((resolve) => {
    const table = element("div")
    const back = button("Back to the editor", () => dialog.close())
    const dialog = element("dialog", { class: "trial", "aria-label": "Play the level" }, back, table)
    parent.append(dialog)
    dialog.showModal()
    const { unmount } = mount(table, game, { ...setup, worker, autofocus: true })
    dialog.addEventListener("close", () => {
      unmount()
      dialog.remove()
      resolve()
    })
  })

const KEYS: ReadonlyArray<readonly [string, string, string]> = [
  ["Paint", "Click or drag", "Arrows, then Enter; Shift and an arrow"],
  ["Fill a rectangle", "Click a corner, and Shift-click the other", "Enter, and Shift+Enter"],
  ["Take off", "Right-click, or paint a layer again", "Delete"],
  ["Choose a number", "The list beside the tool", "1 to 9, on the board"],
  ["Undo, redo", "The buttons", "Ctrl+Z, Ctrl+Shift+Z"],
  ["Copy, paste", "Paste…", "Ctrl+C, Ctrl+V"],
  ["Save", "Save", "Ctrl+S"],
]

export const help = (parent: Element): void => {
  const row = (cells: ReadonlyArray<string>, isHead = false): HTMLElement =>
    element("tr", {}, ...cells.map((it, i) => element(isHead || i === 0 ? "th" : "td", {}, it)))
  const table = element("table", {}, row(["To", "Pointer", "Keyboard"], true), ...KEYS.map((it) => row(it)))
  const dialog = showDialog(parent, "How to draw", [table], [button("Close", () => dialog.close())])
}
