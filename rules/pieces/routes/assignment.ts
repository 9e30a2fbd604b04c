/**
 * Gives the function that finds the least total cost of giving each of `rows` things its own one of `columns` places, of
 * which there are at least as many. The costs are listed row by row. It is the Hungarian method: the rows come in one at
 * a time, each by the cheapest chain of others that move over for it.
 */
export const assigning = (rows: number, columns: number): ((costs: Int32Array) => number) => {
  // One more column stands for the row that is coming in.
  const [holders, before, isVisited] = [0, 0, 0].map(() => new Int32Array(columns + 1))
  const [rowPrices, prices, slack] = [rows, columns + 1, columns].map((length) => new Float64Array(length))
  return (costs) => {
    holders.fill(-1)
    rowPrices.fill(0)
    prices.fill(0)
    for (let row = 0; row < rows; row++) {
      slack.fill(Infinity)
      isVisited.fill(0)
      let at = columns
      for (holders[at] = row; holders[at] >= 0;) {
        const holder = holders[at]
        let least = Infinity
        let next = 0
        isVisited[at] = 1
        for (let column = 0; column < columns; column++) {
          if (isVisited[column] === 1) continue
          const cost = costs[holder * columns + column] - rowPrices[holder] - prices[column]
          if (cost < slack[column]) {
            slack[column] = cost
            before[column] = at
          }
          if (slack[column] < least) least = slack[(next = column)]
        }
        for (let column = 0; least !== 0 && column <= columns; column++) {
          if (isVisited[column] === 0) slack[column] -= least
          else {
            rowPrices[holders[column]] += least
            prices[column] -= least
          }
        }
        at = next
      }
      for (; at !== columns; at = before[at]) holders[at] = holders[before[at]]
    }
    return 0 - prices[columns]
  }
}
