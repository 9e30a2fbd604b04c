import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js"
import { windows1252fromString } from "@exodus/bytes/single-byte.js"
import * as Either from "effect/Either"
import { isUtf8 } from "node:buffer"

/** Without a BOM, UTF-16 shows in its zero bytes: the high half of every ASCII character. */
export const wideEncoding = (bytes: Uint8Array): string | undefined => {
  const sample = bytes.subarray(0, 512)
  const lean = sample.reduce((sum, byte, at) => (byte === 0 ? sum + (at % 2 === 1 ? 1 : -1) : sum), 0)
  return Math.abs(lean) * 4 <= sample.length ? undefined : lean > 0 ? "utf-16le" : "utf-16be"
}

/** The encoding that some bytes name for themselves, as an SGF file does with `CA[GB2312]`, if it is a known one. */
export const declaredEncoding = (latin1: string): string | undefined => {
  const label = /(?<![A-Za-z])CA\[\s?([\w-]{2,20})\s?\]/.exec(latin1)?.[1]
  const encoding = label && Either.getOrUndefined(Either.try(() => new TextDecoder(label).encoding))
  // A label that can be read as ASCII is not in UTF-16, and editors that save in Latin-1 leave UTF-8 standing.
  return encoding?.startsWith("utf-") ? undefined : encoding
}

/** Bytes that are good UTF-8 are that, whatever they declare: an editor has saved them again. */
export const decodeNarrow = (bytes: Uint8Array, declared: string | undefined): string =>
  declared === undefined || isUtf8(bytes)
    ? legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252")
    : new TextDecoder(declared).decode(bytes)

/** The text in some bytes. A BOM overrules the encoding that they seem to have. */
export const decodeText = (bytes: Buffer): string => {
  const wide = getBOMEncoding(bytes) ?? wideEncoding(bytes)
  return wide ? legacyHookDecode(bytes, wide) : decodeNarrow(bytes, declaredEncoding(bytes.toString("latin1")))
}

/** Some text in the encoding of some bytes, with their BOM if they have one. It throws if that cannot hold the text. */
export const encodeLike = (bytes: Buffer, text: string): Uint8Array => {
  const marked = getBOMEncoding(bytes) ? `\ufeff${text}` : text
  const encoding = getBOMEncoding(bytes) ?? wideEncoding(bytes) ?? (isUtf8(bytes) ? "utf-8" : undefined)
  if (encoding === undefined) return windows1252fromString(text)
  const encoded = Buffer.from(marked, encoding === "utf-8" ? "utf8" : "utf16le")
  return encoding === "utf-16be" ? encoded.swap16() : encoded
}
