import { type Drawable, svgOf } from "../drawing/art.js"

type Attributes = Readonly<Record<string, string | number | boolean | undefined>>

/** What can go inside an element. A string is always text, and never markup. */
export type Child = Node | string | false | undefined

/** Replaces what is inside an element. */
export const fill = (parent: Element, ...children: ReadonlyArray<Child>): void => {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined))
}

/** A new element. An attribute that is `false` or `undefined` is left out. */
export const element = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: ReadonlyArray<Child>
): HTMLElementTagNameMap[Tag] => {
  const made = document.createElement(tag)
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) made.setAttribute(name, value === true ? "" : String(value))
  }
  fill(made, ...children)
  return made
}

/** A button that does something. */
export const button = (label: Child, press: () => void, attributes: Attributes = {}): HTMLButtonElement => {
  const made = element("button", { type: "button", ...attributes }, label)
  made.addEventListener("click", press)
  return made
}

/** A place for what has gone wrong, which a screen reader says at once. */
export const problem = (words = ""): HTMLElement => element("p", { class: "problem", role: "alert" }, words)

const parsed = new WeakMap<Drawable, Element>()

/** The only markup that the page parses is that of `src/drawing`, which escapes what it takes from a game. */
export const drawn = (svg: string): Element => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement

/** The picture of a cell. */
export const picture = (kind: Drawable): Node => {
  const svg = parsed.get(kind) ?? drawn(svgOf(kind))
  svg.setAttribute("data-art", kind.label ?? "")
  parsed.set(kind, svg)
  return document.importNode(svg, true)
}

/** A picture that stands in a line of text. */
export const icon = (kind: Drawable): HTMLElement =>
  element("span", { class: "icon", "data-color": kind.look.color }, picture(kind))
