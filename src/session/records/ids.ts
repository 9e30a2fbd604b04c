// No letter here can be taken for a digit.
const ID_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"

export const drawId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => ID_LETTERS[byte % ID_LETTERS.length]).join("")
