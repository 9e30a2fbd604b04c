// Turns what SQLite and the file system throw into errors that a player can read.
import { hasProperty } from "effect/Predicate"
import { messageOf, printable } from "../core/text/wording.js"
import { NotAStore, StoreDamaged, type StoreError, StoreTooNew, StoreUnavailable } from "./errors.js"

const UNTOUCHED = "It was left untouched."

export const notOurs = (file: string): NotAStore =>
  new NotAStore({ message: `${printable(file)} is not a gridrules database. ${UNTOUCHED} Choose another file.` })

export const damaged = (file: string, how: string): StoreDamaged =>
  new StoreDamaged({
    message: `The database ${printable(file)} is damaged (${printable(how)}). ${UNTOUCHED} Restore it from a backup, or choose another file.`,
  })

export const tooNew = (file: string, version: number): StoreTooNew =>
  new StoreTooNew({
    message: `The database ${printable(file)} has format version ${version}, from a newer gridrules. ${UNTOUCHED} Update gridrules, or choose another file.`,
  })

export const unavailable = (file: string, why: string): StoreUnavailable =>
  new StoreUnavailable({ message: `The database ${printable(file)} cannot be used: ${printable(why)}.` })

const REASONS: ReadonlyArray<readonly [code: RegExp, why: string]> = [
  [/^(SQLITE_READONLY|SQLITE_PERM|EACCES|EPERM|EROFS)|readonly database/, "it or its folder is read-only"],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, "the disk is full"],
  [/^SQLITE_IOERR/, "the disk is full, or refuses to read or write"],
  [/^SQLITE_(BUSY|LOCKED|PROTOCOL)/, "another program keeps it locked"],
  [/^(ENOTDIR|EEXIST)/, "a part of its path is a file, not a folder"],
  [/^SQLITE_CANTOPEN/, "it cannot be opened or created, as happens in a read-only folder"],
]

/** The driver's error lies under the one that Effect's client wraps it in. */
const rootOf = (thrown: unknown): unknown =>
  !hasProperty(thrown, "code") && hasProperty(thrown, "cause") && thrown.cause ? rootOf(thrown.cause) : thrown

const codeOf = (thrown: unknown): string => {
  const root = rootOf(thrown)
  return hasProperty(root, "code") && typeof root.code === "string" && root.code !== "" ? root.code : messageOf(root)
}

export const isBusy = (thrown: unknown): boolean => /^SQLITE_(BUSY|PROTOCOL)/.test(codeOf(thrown))

export const explain = (file: string, thrown: unknown): StoreError => {
  const code = codeOf(thrown)
  const message = messageOf(rootOf(thrown)).replace(/^\w+: /, "")
  if (code === "SQLITE_NOTADB") return notOurs(file)
  if (/^SQLITE_(CORRUPT|CONSTRAINT)/.test(code) || /no such (table|column)|has no column/.test(message)) {
    return damaged(file, message)
  }
  return unavailable(file, REASONS.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1] ?? message)
}
