// What a file of a skin may hold. It goes by the content, since a file's ending is often wrong.
import * as Either from "effect/Either"
import { quote } from "../../core/text/wording.js"
import { decodeText } from "../files/decodeText.js"

/** The endings of a skin's files. Of two files with one name, the earlier here is taken: ours are SVG. */
export const ENDINGS = {
  picture: ["png", "webp", "jpg", "jpeg", "svg"],
  sound: ["mp3", "m4a", "ogg", "wav"],
} as const

export type Sort = keyof typeof ENDINGS

/** A larger picture takes a phone over 64 MB to show. */
const LONGEST_SIDE = 4096

/** How each type of file begins. */
const SIGNATURES: Readonly<Record<Sort, Readonly<Record<string, RegExp>>>> = {
  picture: { "image/png": /^\x89PNG\r\n\x1a\n.{16}/s, "image/jpeg": /^\xff\xd8\xff/, "image/webp": /^RIFF.{4}WEBP/s },
  sound: {
    "audio/wav": /^RIFF.{4}WAVE/s,
    "audio/ogg": /^OggS/,
    "audio/mp4": /^.{4}ftyp/s,
    "audio/mpeg": /^(ID3|\xff[\xe0-\xff])/,
  },
}

/** A link may lead to a part of the same picture, or hold a bitmap or a font. */
const OUTSIDE = String.raw`(?!#|data:(?:image/(?:png|jpe?g|webp|gif)|font/|application/(?:x-)?font))`

/**
 * The page shows an SVG as a picture, in which a browser would run and load none of these. So it would not look as it
 * does in the program that drew it, and it is refused.
 */
const ACTIVE: ReadonlyArray<readonly [RegExp, string]> = [
  [/<(?:[\w-]+:)?script\b/i, "a script"],
  [/(?<=[\s"'])on[a-z]{3,30}\s*=\s*["']/i, "a handler"],
  [new RegExp(String.raw`\b(?:href|src)\s*=\s*["']${OUTSIDE}[^"']{1,60}`, "i"), "a link to something outside it"],
  [new RegExp(String.raw`\burl\((?!\s|["']|&quot;)${OUTSIDE}[^)]{1,60}`, "i"), "a link to something outside it"],
  [new RegExp(String.raw`\burl\(\s*(?:["']|&quot;)${OUTSIDE}[^)]{1,60}`, "i"), "a link to something outside it"],
  [/@import|<\?xml-stylesheet|<!ENTITY[^<>]{1,200}\b(?:SYSTEM|PUBLIC)\b/i, "a link to something outside it"],
]

const urlOf = (type: string, bytes: Buffer): string => `data:${type};base64,${bytes.toString("base64")}`

const svgUrl = (bytes: Buffer): Either.Either<string, string> => {
  // It is written again as UTF-8, whatever it said that it was.
  const text = decodeText(bytes).replace(/^\s*<\?xml\s[^>]*>/, "")
  const root = /<(?:\w+:)?svg(?=[\s>])[^<>]*>/.exec(text)?.[0]
  if (root === undefined) return Either.left("it is no PNG, SVG, JPEG or WebP picture")
  for (const [pattern, what] of ACTIVE) {
    const found = pattern.exec(text)?.[0]
    if (found !== undefined)
      return Either.left(
        `it holds ${what}, at ${quote(found)}. A skin is only data: export it as plain SVG, with its images embedded`,
      )
  }
  // One that was copied out of a web page has no namespace, and a browser would then show nothing.
  const whole = /\sxmlns(:svg)?\s*=/.test(root)
    ? text
    : text.replace(/<svg(?=[\s>])/, '<svg xmlns="http://www.w3.org/2000/svg"')
  return Either.right(urlOf("image/svg+xml", Buffer.from(whole)))
}

/** A file as a `data:` URL, or why it cannot be used. */
export const dataUrl = (sort: Sort, bytes: Buffer): Either.Either<string, string> => {
  const head = bytes.toString("latin1", 0, 32)
  const [type] = Object.entries(SIGNATURES[sort]).find(([, signature]) => signature.test(head)) ?? []
  if (type === undefined) return sort === "picture" ? svgUrl(bytes) : Either.left("it is no MP3, M4A, Ogg or WAV sound")
  const sides = type === "image/png" ? [bytes.readUInt32BE(16), bytes.readUInt32BE(20)] : []
  return sides.some((side) => side > LONGEST_SIDE)
    ? Either.left(`it has ${sides.join(" by ")} pixels, and the limit is ${LONGEST_SIDE} a side`)
    : Either.right(urlOf(type, bytes))
}
