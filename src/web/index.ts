/**
 * Any game in a browser, drawn from what its rules declare.
 *
 * @example
 * ```ts
 * import { connectFour } from "gridrules/games"
 * import { mount } from "gridrules/web"
 *
 * export const show = (element: Element): (() => void) => {
 *   const view = mount(element, connectFour, { players: ["Ann", "bot:mcts"] })
 *   view.subscribe((event) => {
 *     if (event._tag === "GameEnded") console.log(event.snapshot.record.moves)
 *   })
 *   return view.unmount
 * }
 * ```
 *
 * @module gridrules/web
 */
export { mount, type Mounted, type MountOptions } from "./mount.js"
export { joinRoom, type Room } from "./room/joinRoom.js"
export { runWorker } from "./table/thinking.js"
export { type Episode, type EpisodeData, makeEpisode } from "./episode/makeEpisode.js"
export type { EpisodeLevel } from "./episode/stops.js"
export { makeSkin, type Skin } from "./skin/makeSkin.js"
export type { SkinColor, SkinData } from "./skin/skinModel.js"
