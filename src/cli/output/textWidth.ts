const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\uff01-\uff60]|\ufe0f/u

/** How many columns of a terminal some text takes. */
export const widthOf = (text: string): number =>
  /^[ -~]*$/.test(text)
    ? text.length
    : Array.from(new Intl.Segmenter().segment(text)).reduce((sum, it) => sum + (WIDE.test(it.segment) ? 2 : 1), 0)

/** The spaces that bring some text up to a width. */
export const paddingFor = (text: string, width: number): string => " ".repeat(Math.max(0, width - widthOf(text)))
