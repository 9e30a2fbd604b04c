// The controls of a form, each made from the JSON Schema of an option.
import * as Either from "effect/Either"
import type { JsonSchema7 } from "effect/JSONSchema"
import { InvalidOption } from "../../core/data/errors.js"
import { messageOf, quote } from "../../core/text/wording.js"
import { element } from "../element.js"
import { wordsOf } from "./narration.js"

/** A labelled control, and a way to read it. One that is left empty reads as `undefined`. */
export interface Field<A = unknown> {
  readonly row: HTMLElement | undefined
  readonly read: () => Either.Either<A | undefined, InvalidOption>
}

const labelled = (label: string, control: HTMLElement, about?: string): HTMLElement =>
  element("label", { class: "field-row" }, element("span", {}, label, about && element("small", {}, about)), control)

/** What goes in a list to choose from, given values and their words. */
export const choicesOf = (choices: ReadonlyArray<readonly [string, string]>, chosen: string): Array<HTMLElement> =>
  choices.map(([value, words]) => element("option", { value, selected: value === chosen }, words))

/** One of some values. */
export const choiceField = <A>(
  name: string,
  values: ReadonlyArray<A>,
  value: unknown,
  about?: string,
  wordsFor: (value: A) => string = String,
): Field<A> => {
  const choices = values.map((it, i) => [String(i), it === undefined ? "(not set)" : wordsFor(it)] as const)
  const control = element("select", { name }, ...choicesOf(choices, String(values.findIndex((it) => it === value))))
  return { row: labelled(wordsOf(name), control, about), read: () => Either.right(values[control.selectedIndex]) }
}

/** A line of text. */
export const textField = (name: string, label: string, value: string, about?: string): Field<string> => {
  const control = element("input", { name, value, autocomplete: "off", spellcheck: "false" })
  return { row: labelled(label, control, about), read: () => Either.right(control.value.trim() || undefined) }
}

/** A number. Its bounds guide the arrows, and the game's own Schema does the checking. */
export const numberField = (
  name: string,
  value: unknown,
  about?: string,
  bounds: Readonly<Record<string, number | string | undefined>> = {},
): Field<number> => {
  const control = element("input", { name, type: "number", value: typeof value === "number" && value, ...bounds })
  const unreadable = (): InvalidOption => new InvalidOption({ message: `The option ${quote(name)} is not a number.` })
  return {
    row: labelled(wordsOf(name), control, about),
    read: () =>
      control.validity.badInput
        ? Either.left(unreadable())
        : Either.right(control.value === "" ? undefined : control.valueAsNumber),
  }
}

const flagField = (name: string, value: unknown, about?: string): Field => {
  const control = element("input", { name, type: "checkbox", checked: value === true })
  return { row: labelled(wordsOf(name), control, about), read: () => Either.right(control.checked) }
}

/** Rows of text, such as a board, stand a row to a line. Anything else is JSON. */
const blockField = (name: string, isRows: boolean, value: unknown, about?: string): Field => {
  const lines = value === undefined ? [] : isRows ? [value].flat().map(String) : [JSON.stringify(value)]
  const rows = Math.min(9, Math.max(2, lines.length))
  const control = element("textarea", { name, rows, spellcheck: "false" }, lines.join("\n"))
  const parse = (text: string): unknown => (isRows ? text.split(/\s*\n\s*/) : JSON.parse(text))
  return {
    row: labelled(wordsOf(name), control, about),
    read: () =>
      Either.try({
        try: () => (control.value.trim() === "" ? undefined : parse(control.value.trim())),
        catch: (cause) => new InvalidOption({ message: `The option ${quote(name)} is not JSON: ${messageOf(cause)}.` }),
      }),
  }
}

/** The keywords of JSON Schema that choose a control. */
interface Keywords {
  readonly type?: string
  readonly description?: string
  readonly enum?: ReadonlyArray<unknown>
  readonly anyOf?: ReadonlyArray<Keywords>
  readonly items?: Keywords
  readonly minimum?: number
  readonly maximum?: number
}

const holdsRows = ({ anyOf, items }: Keywords): boolean =>
  anyOf?.some(holdsRows) ?? (items?.anyOf ?? [items]).some((it) => it?.type === "string")

const controlFor = (name: string, declared: JsonSchema7, value: unknown): Field => {
  // Its type is a union with a member for each kind of schema, and each keyword is just absent from the others.
  const schema = declared as Keywords
  const about = schema.description
  // An option with only one value, such as the version of a format, is nothing to ask about.
  if (schema.minimum !== undefined && schema.minimum === schema.maximum)
    return { row: undefined, read: () => Either.right(value) }
  if (schema.enum)
    return choiceField<unknown>(name, value === undefined ? [value, ...schema.enum] : schema.enum, value, about)
  switch (schema.type) {
    case "boolean":
      return flagField(name, value, about)
    case "integer":
    case "number":
      return numberField(name, value, about, {
        min: schema.minimum,
        max: schema.maximum,
        step: schema.type === "integer" ? 1 : "any",
      })
    case "string":
      return textField(name, wordsOf(name), typeof value === "string" ? value : "", about)
    default:
      return blockField(name, holdsRows(schema), value, about)
  }
}

/** The control that suits an option. */
export const optionField = (name: string, declared: JsonSchema7, value: unknown): Field => {
  const { row, read } = controlFor(name, declared, value)
  // A control cannot show every value as it is, such as no value, or text with spaces at its ends.
  let isEdited = false
  row?.addEventListener("input", () => (isEdited = true))
  return { row, read: () => (isEdited ? read() : Either.right(value)) }
}
