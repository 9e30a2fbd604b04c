// The controls of a level's options, made from their JSON Schema, however deep it goes.
import { dedupeWith } from "effect/Array"
import * as Either from "effect/Either"
import { isNumber, isRecord, isString } from "effect/Predicate"
import type { Options } from "../../../core/game/definition.js"
import type { Path } from "../../../search/tuning/knobs.js"
import { button, type Child, element, fill } from "../../element.js"
import { choicesOf, optionField } from "../../panel/fields.js"
import { wordsOf } from "../../panel/narration.js"
import { itemsOf, type Keywords, sampleOf } from "../sheet/keywords.js"
import type { Kit } from "../sheet/Kit.js"
import { cellTools, labelOf, type Tool, usualOf } from "../sheet/tools.js"

export interface Clerk {
  readonly kit: Kit
  /** The edits that are typed into one control share a `key`. */
  readonly change: (options: Options, key?: string) => void
  /** How much the rules have against some options. */
  readonly faults: (options: Options) => number
}

const SEED: Keywords = { type: "integer", minimum: 0, description: "With one, every player gets the same deal" }

/** The value `undefined` takes a field or an item out. */
const withValue = (json: unknown, [key, ...rest]: Path, value: unknown): unknown => {
  const old: unknown = Array.isArray(json) ? json[Number(key)] : isRecord(json) ? json[key] : undefined
  const next = rest.length === 0 ? value : withValue(old, rest, value)
  if (isNumber(key)) return itemsOf(json).toSpliced(key, 1, ...(next === undefined ? [] : [next]))
  const fields = Object.entries({ ...(isRecord(json) && json), [key]: next })
  return Object.fromEntries(fields.filter(([, it]) => it !== undefined))
}

const isShort = ({ type = "" }: Keywords): boolean => ["string", "number", "integer", "boolean"].includes(type)

const keysOf = (value: unknown): Array<string> => (isRecord(value) ? Object.keys(value) : [])

export class Form {
  readonly element = element("div", { class: "options" })
  private options: Options = {}
  private readonly tools: ReadonlyArray<Tool>

  constructor(private readonly clerk: Clerk) {
    this.tools = cellTools(clerk.kit)
  }

  /** The control that has the focus keeps it. */
  show(options: Options): void {
    if (options !== this.options) this.draw(options, this.element.querySelector<HTMLElement>(":focus")?.dataset.key)
  }

  private draw(options: Options, focus: string | undefined): void {
    this.options = options
    const { schemas, placings, rich } = this.clerk.kit
    const isShown = ([name, { format, readOnly }]: [string, Keywords]): boolean =>
      format !== "layers" &&
      !readOnly &&
      (placings.every(({ field }) => field !== name) || itemsOf(options[name]).length > 0)
    const all = Object.entries(schemas).filter(isShown)
    const ordered = [false, true].flatMap((isLast) => all.filter(([, { type }]) => (type === "boolean") === isLast))
    if (rich.parts.hasChance) ordered.push(["seed", SEED])
    const strangers = Object.keys(options).filter((name) => !(name in schemas) && !/^(\$schema|seed|first)$/.test(name))
    fill(
      this.element,
      ...strangers.map((name) => element("div", { class: "item" }, `Unknown: ${name}`, this.remover([name], name))),
      ...ordered.map(([name, schema]) => this.option(name, schema)),
    )
    const keyed = Array.from(this.element.querySelectorAll<HTMLElement>("[data-key]"))
    const near = (key: string): HTMLElement | undefined =>
      keyed.find((it) => `${it.dataset.key}.`.startsWith(`${key}.`))
    if (focus !== undefined) (near(focus) ?? near(focus.split(".")[0]) ?? keyed.at(0))?.focus()
  }

  private set(path: Path, value: unknown, redraws = false): void {
    const [name] = path
    const whole = { [name]: this.clerk.kit.game.options[name], ...this.options }
    // An object's fields make an object.
    this.options = withValue(path.length > 1 ? whole : this.options, path, value) as Options
    this.clerk.change(this.options, redraws ? undefined : path.join("."))
    if (redraws) this.draw(this.options, path.join("."))
  }

  /** A cell's symbol goes by its label. */
  private words(value: unknown): string {
    const kind = isString(value) ? this.clerk.kit.rich.parts.cells.find(({ symbol }) => symbol === value) : undefined
    return kind?.label ?? String(value)
  }

  /** Of the values that go by the same words, one that is in use, or else the first. */
  private distinct<A>(values: ReadonlyArray<A>, used: ReadonlyArray<unknown>): Array<A> {
    const alike = (a: unknown, b: unknown): boolean => this.words(a) === this.words(b)
    return dedupeWith(values, alike).map((first) => values.find((it) => used.includes(it) && alike(it, first)) ?? first)
  }

  private option(name: string, schema: Keywords): HTMLElement {
    const [label, value] = [wordsOf(name), this.options[name] ?? this.clerk.kit.game.options[name]]
    const about = element("small", {}, schema.description)
    if (isShort(schema) || schema.enum)
      return element(
        "label",
        { class: "row" },
        element("span", {}, label, about),
        this.control(schema, [name], label, value),
      )
    if (schema.items === undefined && schema.properties === undefined) return this.asText(name, schema, value)
    return element("fieldset", {}, element("legend", {}, label), about, this.control(schema, [name], label, value))
  }

  /** What no control suits is typed as JSON. */
  private asText(name: string, schema: Keywords, value: unknown): HTMLElement {
    // They are the keywords of a JSON Schema.
    const { row = element("div"), read } = optionField(name, schema as Parameters<typeof optionField>[1], value)
    row.addEventListener("input", () => Either.map(read(), (it) => this.set([name], it)))
    return row
  }

  private control(schema: Keywords, path: Path, label: string, value: unknown): HTMLElement {
    const { type, minimum: min, maximum: max, items, description: title } = schema
    const named = { "aria-label": label, "data-key": path.join("."), title }
    const input = (attributes: object, read: (it: HTMLInputElement) => unknown): HTMLElement => {
      const made = element("input", { ...named, autocomplete: "off", spellcheck: "false", ...attributes })
      // An item of a list that is emptied keeps its place.
      made.addEventListener("input", () => this.set(path, read(made) ?? (isNumber(path.at(-1)) ? null : undefined)))
      return made
    }
    if (schema.format === "piece") return this.piece(path, named, value)
    if (schema.enum) {
      const values = this.distinct(schema.enum.includes(value) ? schema.enum : [value, ...schema.enum], [value])
      const words = values.map((it) => (it === undefined ? "(not set)" : this.words(it)))
      return this.choice(named, words, values.indexOf(value), (i) => this.set(path, values[i]))
    }
    if (type === "boolean") {
      const isOptional = path.length === 1 && this.clerk.kit.game.options[path[0]] === undefined
      return input(
        { type: "checkbox", checked: value === true },
        (it) => it.checked || (isOptional ? undefined : false),
      )
    }
    if (type === "integer" || type === "number") {
      const bounds = { min, max, step: type === "integer" ? 1 : "any", value: isNumber(value) && value }
      return input({ type: "number", ...bounds }, (it) => (it.value === "" ? undefined : it.valueAsNumber))
    }
    if (items?.format === "cell" && path.length > 1)
      return input({ value: itemsOf(value).join(" "), class: "long" }, (it) => it.value.match(/\w+/g) ?? [])
    if (items) return this.list(schema, items, path, label, value)
    if (schema.properties) return this.fields(schema, path, label, value)
    return input({ value: isString(value) && value, "data-format": schema.format }, (it) => it.value || undefined)
  }

  private choice(
    named: object,
    words: ReadonlyArray<string>,
    chosen: number,
    choose: (i: number) => void,
  ): HTMLElement {
    const made = element(
      "select",
      { ...named },
      ...choicesOf(
        words.map((it, i) => [String(i), it]),
        String(chosen),
      ),
    )
    made.addEventListener("change", () => choose(made.selectedIndex))
    return made
  }

  private piece(path: Path, named: Readonly<Record<"aria-label" | "data-key", string>>, value: unknown): HTMLElement {
    const { tools } = this
    const tool = tools.find((it) => it.some(({ kind }) => kind?.symbol === value)) ?? tools[0]
    const [number, sort] = [tool.findIndex(({ kind }) => kind?.symbol === value), tools.indexOf(tool)]
    const labels = tools.map(labelOf)
    const counted = { "aria-label": `${named["aria-label"]} number`, "data-key": `${named["data-key"]}.number` }
    const amounts = tool.map(({ amount }) => String(amount))
    return element(
      "span",
      { class: "piece-choice" },
      this.choice(named, labels, sort, (i) => this.set(path, usualOf(tools[i]).kind?.symbol, true)),
      tool.length > 1 && this.choice(counted, amounts, number, (i) => this.set(path, tool[i].kind?.symbol)),
    )
  }

  /** If its examples have different fields, they are the sorts that it comes in, and a value has the fields of its sort. */
  private fields({ properties = {}, examples = [] }: Keywords, path: Path, label: string, value: unknown): HTMLElement {
    const given = keysOf(value)
    const sort =
      examples.length > 1 ? examples.map(keysOf).find((keys) => keys.some((it) => given.includes(it))) : undefined
    const names = Object.keys(properties).filter((name) => !sort || sort.includes(name) || given.includes(name))
    const field = (name: string): Child => {
      const words = wordsOf(this.words(name))
      const control = this.control(
        properties[name],
        [...path, name],
        `${label} ${words}`,
        isRecord(value) ? value[name] : undefined,
      )
      return element("label", {}, element("span", {}, words), control)
    }
    return element("div", { class: "parts" }, ...this.distinct(names, given).map(field))
  }

  private remover(path: Path, label: string): HTMLElement {
    const named = {
      class: "remove",
      "aria-label": `Remove ${label}`,
      title: "Remove",
      "data-key": `${path.join(".")}.remove`,
    }
    return button("×", () => this.set(path, undefined, true), named)
  }

  private list(schema: Keywords, items: Keywords, path: Path, label: string, value: unknown): HTMLElement {
    const all = itemsOf(value)
    const controls = all.map((item, i) => this.control(items, [...path, i], `${label} ${i + 1}`, item))
    const adder = (words: string, add: () => void, i = 0): HTMLElement =>
      button(`+ ${words}`, add, { "aria-label": `Add to ${label}: ${words}`, "data-key": `${path.join(".")}.add${i}` })
    if (schema.minItems !== undefined && schema.minItems === schema.maxItems) {
      if (all.length > 0) return element("div", { class: "item fixed" }, ...controls, this.remover(path, label))
      return element(
        "div",
        { class: "adders" },
        adder(label, () => this.set(path, sampleOf(schema), true)),
      )
    }
    const isDrawn = this.clerk.kit.placings.some(({ field }) => field === path[0])
    const samples = isDrawn ? [] : (items.examples ?? [sampleOf(items)])
    const adders = samples.map((sample, i) => {
      const words = samples.length > 1 ? wordsOf(keysOf(sample).at(0) ?? this.words(sample)) : "Add"
      return adder(words, () => this.add([...path, all.length], items, sample), i)
    })
    return element(
      "div",
      { class: isShort(items) ? "items short" : "items" },
      ...controls.map((it, i) =>
        element("div", { class: "item" }, it, this.remover([...path, i], `${label} ${i + 1}`)),
      ),
      adders.length > 0 && element("div", { class: "adders" }, ...adders),
    )
  }

  /** Where a sample has a choice in it, the first that the rules have least against is taken, so a new goal suits the level. */
  private add(path: Path, { properties = {} }: Keywords, sample: unknown): void {
    const key = keysOf(sample).find((name) => name in properties && properties[name].enum)
    const others =
      key === undefined ? [] : this.distinct(properties[key].enum ?? [], []).map((it) => withValue(sample, [key], it))
    const faultsOf = (item: unknown): number => this.clerk.faults(withValue(this.options, path, item) as Options)
    const before = this.clerk.faults(this.options)
    const tried: Array<readonly [unknown, number]> = []
    for (const item of [sample, ...others]) if (tried.every(([, it]) => it > before)) tried.push([item, faultsOf(item)])
    this.set(path, tried.reduce((best, it) => (it[1] < best[1] ? it : best))[0], true)
  }
}
