// Normalizing takes quadratic time on a run of combining marks, so it is given short stretches.
const NOT_ASCII = /[ -~]?[\u0080-\u{10ffff}]{1,32}/gu
const FENCE = /^[ \t]*```\w*[ \t]*$/gm
const TITLE = /^[ \t,;]*\/\/.*|^[ \t]*sep=.*|[ \t]\/\/.*/gim

/**
 * Undoes what editors, word processors and spreadsheets do to text: compatibility forms and odd spaces, invisible
 * characters, typographic quotes and dashes, and every kind of line end. Titles and comments that start with `//`, the
 * `sep=;` line of a spreadsheet and Markdown fences are left out. It takes linear time.
 */
export const tidy = (text: string): string =>
  text
    .replace(FENCE, "")
    .replace(NOT_ASCII, (stretch) => stretch.normalize("NFKC"))
    // UTF-16 that was read as UTF-8 has NULs, and DOS ends a file with SUB.
    .replace(/[\p{Cf}\0\x1a"'`‘’‚“”„«»]/gu, "")
    .replace(/[‐-―−]/g, "-")
    .replace(/[\r\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(TITLE, "")
