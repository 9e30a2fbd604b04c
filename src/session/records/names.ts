import { isBotName } from "../../search/bots/botModel.js"

/** The most characters in a player's name. */
export const LONGEST_NAME = 100

/** A name as it is kept and shown. */
export const tidyName = (name: string): string =>
  name
    .normalize("NFC")
    .trim()
    .replace(/\p{Zs}+/gu, " ")

/** What two spellings of one player's name have in common. Going through upper case also folds `ß` and `ς`. */
export const nameKey = (name: string): string =>
  tidyName(name.normalize("NFKC").replace(/[\u200b\u2060\ufeff]/g, ""))
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()

/** Several seats may hold the same bot, while a person has one. */
export const isBot = (name: string): boolean => isBotName(nameKey(name))
