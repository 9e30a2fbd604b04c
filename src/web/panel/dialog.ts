import { type Child, element } from "../element.js"

/** Shows a modal dialog, which leaves the page when it is closed. Its foot stays in view while the rest scrolls. */
export const showDialog = (
  parent: Element,
  title: string,
  body: ReadonlyArray<Child>,
  foot: ReadonlyArray<Child>,
): HTMLDialogElement => {
  const form = element(
    "form",
    { novalidate: true },
    element("h2", {}, title),
    ...body,
    element("div", { class: "foot" }, ...foot),
  )
  const dialog = element("dialog", { "aria-label": title }, form)
  dialog.addEventListener("close", () => dialog.remove())
  parent.append(dialog)
  dialog.showModal()
  return dialog
}
