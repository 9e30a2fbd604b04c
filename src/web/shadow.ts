import { element } from "./element.js"
import { boardStyles } from "./styles/boardStyles.js"
import { frameStyles } from "./styles/frameStyles.js"

/** A place in a host's page that no style leaves or enters. */
export interface Shadow {
  readonly root: HTMLElement
  readonly remove: () => void
}

/** Adds such a place to an element. Its sheet is made by script, which a host's Content Security Policy allows. */
export const addShadow = (parent: Element, theme: "light" | "dark" | undefined, more = ""): Shadow => {
  const host = element("div")
  const root = element("div", { class: "root", "data-theme": theme, lang: "en", dir: "ltr" })
  const sheet = new CSSStyleSheet()
  const shadow = host.attachShadow({ mode: "open" })
  sheet.replaceSync(frameStyles + boardStyles + more)
  shadow.adoptedStyleSheets = [sheet]
  shadow.append(root)
  parent.append(host)
  return { root, remove: () => host.remove() }
}
