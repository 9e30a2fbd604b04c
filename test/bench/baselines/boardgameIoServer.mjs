// boardgame.io's own server for Connect Four, with its default store, which is in memory. It prints its URL.
import { createRequire } from "node:module"
import { ConnectFour } from "./boardgameIoGames.mjs"

const { Server } = createRequire(import.meta.url)("boardgame.io/server")

const server = Server({ games: [{ ...ConnectFour, name: "four" }], origins: [] })
// It has no option for the address, and would listen on every one.
const listen = server.app.listen.bind(server.app)
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready)
const { appServer } = await server.run(0)
console.log(`http://127.0.0.1:${appServer.address().port}/`)
process.on("SIGINT", () => process.exit())
