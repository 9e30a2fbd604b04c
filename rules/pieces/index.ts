export { army, type ArmyOptions, type ArmyRule, March, type PieceOf, type ShotOf } from "./army.js"
export {
  captureByBracketing,
  captureBySurrounding,
  Converted,
  convertNeighbors,
  leaveBehind,
  type Victims,
} from "./captures.js"
export { Castled, castling } from "./castling.js"
export { enPassant } from "./enPassant.js"
export { Lift, lift } from "./lift.js"
export { mustCapture } from "./mustCapture.js"
export { promote, Promoted } from "./promote.js"
export type { PieceOptions, Roster } from "./roster.js"
export { royal } from "./royal.js"
export { Captured, Dropped } from "./troops.js"
