export { fen } from "./fen.js"
export { san } from "./san.js"
