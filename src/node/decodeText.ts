import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js"
import { isUtf8 } from "node:buffer"

/** Without a BOM, UTF-16 shows in its zero bytes: the high half of every ASCII character. */
export const wideEncoding = (bytes: Uint8Array): string | undefined => {
  const sample = bytes.subarray(0, 512)
  const lean = sample.reduce((sum, byte, at) => (byte === 0 ? sum + (at % 2 === 1 ? 1 : -1) : sum), 0)
  return Math.abs(lean) * 4 <= sample.length ? undefined : lean > 0 ? "utf-16le" : "utf-16be"
}

export const narrowEncoding = (bytes: Uint8Array): string => (isUtf8(bytes) ? "utf-8" : "windows-1252")

/** The text in some bytes. A BOM overrules the encoding that they seem to have. */
export const decodeText = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes, wideEncoding(bytes) ?? narrowEncoding(bytes))
