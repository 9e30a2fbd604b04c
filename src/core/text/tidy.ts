/**
 * Undoes what editors, word processors and spreadsheets do to text: compatibility forms and odd spaces, invisible
 * characters, typographic quotes and dashes, and every kind of line end. Titles, and the `sep=;` line of a
 * spreadsheet, are left out.
 */
export const tidyLines = (text: string): Array<string> =>
  text
    .normalize("NFKC")
    .replace(/[\p{Cf}\0]|\x1a$/gu, "")
    .replace(/["'`‘’‚“”„«»]/g, "")
    .replace(/[‐-―−]/g, "-")
    .split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/)
    .filter((line) => !/^[\s,;]*\/\/|^\s*sep=/i.test(line))
