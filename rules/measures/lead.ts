/** How far a player's worth is ahead of the best of the others. */
export const leadOf = (worths: ArrayLike<number>, player: number): number => {
  let rival = -Infinity
  for (let other = 0; other < worths.length; other++) if (other !== player) rival = Math.max(rival, worths[other])
  return worths[player] - rival
}
