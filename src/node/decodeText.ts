/** Without a BOM, UTF-16 shows in its zero bytes: the high half of every ASCII character. */
export const wideEncoding = (bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined => {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le"
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be"
  const sample = bytes.subarray(0, 512)
  const zeros = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length
  const [even, odd] = [zeros(0), zeros(1)]
  if (Math.abs(even - odd) * 4 <= sample.length) return undefined
  return odd > even ? "utf-16le" : "utf-16be"
}

// Node's own windows-1252 decoder reads these as Latin-1 control characters, and they hold the quotes and dashes.
const WINDOWS_80_TO_9F = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ"

/** The text in some bytes: UTF-8 or UTF-16, with or without a BOM, or else Latin-1 as Windows extends it. */
export const decodeText = (bytes: Buffer): string => {
  const wide = wideEncoding(bytes)
  if (wide !== undefined) return new TextDecoder(wide).decode(bytes)
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes)
  } catch {
    return bytes
      .toString("latin1")
      .replace(/[\x80-\x9f]/g, (character) => WINDOWS_80_TO_9F[character.charCodeAt(0) - 0x80])
  }
}
