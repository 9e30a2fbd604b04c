/** A list of 32-bit integers that grows, and is reused so that hot loops allocate nothing. */
export class IntList {
  items = new Int32Array(64)
  length = 0

  push(item: number): void {
    if (this.length === this.items.length) this.items = grown(this.items, 2 * this.length)
    this.items[this.length++] = item
  }
}

/** A longer array that starts with the same items. */
export const grown = (items: Int32Array, length: number): Int32Array<ArrayBuffer> => {
  const longer = new Int32Array(length)
  longer.set(items)
  return longer
}
