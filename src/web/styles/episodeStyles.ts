const mask = (path: string): string =>
  `url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'%3E%3Cpath d='${path}'/%3E%3C/svg%3E") center / contain no-repeat`

const LOCK = "M7 10V7a5 5 0 0 1 10 0v3h2v11H5V10zm2.5 0h5V7a2.5 2.5 0 0 0-5 0z"
const BACK = "M15 4l2 2-6 6 6 6-2 2-8-8z"
const HORN = "M2 9h4l6-5v16l-6-5H2z"
const WAVES = "M14 8a5 5 0 0 1 0 8zM15 3a9.5 9.5 0 0 1 0 18v-2.2a7.4 7.4 0 0 0 0-13.6z"
const CROSS = "M16 8l2.5 2.5L21 8l1.5 1.5L20 12l2.5 2.5L21 16l-2.5-2.5L16 16l-1.5-1.5L17 12l-2.5-2.5z"
const STAR = "polygon(50% 2%, 66% 32%, 99% 38%, 76% 63%, 80% 97%, 50% 82%, 20% 97%, 24% 63%, 1% 38%, 34% 32%)"

/** On a phone the figures share one row, and so do the boosters. */
const COMPACT = `
  .episode .scores .figure[data-figure] { flex: 1 1 0; min-width: 50px; padding: 4px 3px; grid-template-columns: minmax(0, 1fr) }
  .episode .scores .figure[data-figure=score] { min-width: 72px }
  .episode .figure .label { max-width: 100%; overflow: hidden; font-size: 11px; text-overflow: ellipsis }
  .episode .scores b { gap: 2px; font-size: 17px; line-height: 24px }
  .episode .boosters { margin-top: 0 }
  .episode .boosters button { padding-inline: 4px; font-size: 12px }
  .episode .boosters .icon { width: 22px; height: 22px }`

/** The map, the bar over a level, and its result. Words stand on cards, so that they can be read on any background. */
export const episodeStyles = `
.episode { --glow: color-mix(in srgb, var(--accent) 26%, transparent);
  min-height: inherit; padding: 0 10px 20px;
  background: radial-gradient(120% 420px at 50% 0, var(--glow), transparent),
    radial-gradient(color-mix(in srgb, var(--accent) 13%, transparent) 2px, transparent 2.5px) 0 0 / 28px 28px }
.episode > * { max-width: 980px; margin-inline: auto }
.bar { display: flex; align-items: center; justify-content: space-between; gap: 8px; padding: 8px 0 }
[data-view=map] .bar { position: sticky; z-index: 3; top: 0; pointer-events: none }
.bar > * { border: 0; border-radius: 22px; background: var(--card); box-shadow: var(--lift); pointer-events: auto }
.bar :is(h1, h2) { flex: 1; display: grid; place-content: center; min-width: 0; min-height: 44px; padding: 2px 14px; font-size: 18px;
  font-weight: 800; letter-spacing: 0; line-height: 1.15; text-align: center }
.bar small { color: var(--soft); font-size: 12px; font-weight: 650 }
.bar bdi { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.bar button { flex: none; display: flex; align-items: center }
.bar button::before { content: ""; width: 22px; height: 22px; background: currentColor; forced-color-adjust: none }
.bar .back { padding: 0 14px 0 6px }
.back::before { mask: ${mask(BACK)} }
.bar .mute { width: 44px; padding: 11px; font-size: 0 }
.mute::before { mask: ${mask(HORN + WAVES)} }
.mute[data-muted]::before { mask: ${mask(HORN + CROSS)} }
.total { display: flex; align-items: center; gap: 6px; height: 44px; padding: 0 16px 0 12px; font-size: 18px; font-weight: 800 }
.earned { display: flex; justify-content: center; filter: drop-shadow(0 1px 0 #5c3c00) drop-shadow(0 0 1px #5c3c00) }
.earned i { width: var(--star, 24px); aspect-ratio: 1; background: #d8d4e2; clip-path: ${STAR}; forced-color-adjust: none }
.earned [data-lit] { background: linear-gradient(#ffe566, #ffb300) }

.masthead { display: grid; justify-items: center; gap: 12px; padding: 4px 0 18px; text-align: center }
.masthead .title { max-width: 100%; font-size: clamp(36px, 9cqw, 64px); font-weight: 900; letter-spacing: -.02em; line-height: 1.05;
  overflow-wrap: anywhere; paint-order: stroke; -webkit-text-stroke: .16em var(--card); filter: drop-shadow(0 3px 2px #0003) }
.masthead p { max-width: 420px; padding: 8px 16px; border-radius: 16px; background: var(--card); box-shadow: var(--lift); font-size: 14px }
.episode .levels { max-width: 520px; padding-bottom: 16px; list-style: none }
.levels li { position: relative; height: 96px }
.road { position: absolute; top: 50%; left: 0; width: 100%; height: 100%; overflow: visible; pointer-events: none }
.road path { fill: none; stroke: var(--card); stroke-width: 20; stroke-linecap: round; vector-effect: non-scaling-stroke }
.road path + path { stroke: var(--edge); stroke-width: 6; stroke-dasharray: 0 13 }
[data-walked] .road path + path { stroke: var(--accent) }
.levels button { position: absolute; z-index: 1; top: 14px; left: calc(var(--across) - 34px); display: flex; align-items: center; gap: 12px;
  max-width: calc(100% - var(--across) + 34px); padding: 0; border: 0; outline: 0; background: none; white-space: normal; scroll-margin: 72px }
.levels [data-side=right] button { left: auto; right: calc(100% - var(--across) - 34px); flex-direction: row-reverse;
  max-width: calc(var(--across) + 34px) }
.levels :disabled { color: inherit; cursor: default }
.disc { position: relative; flex: none; display: grid; place-items: center; width: 68px; height: 68px; border: 4px solid var(--card);
  border-radius: 50%; background: var(--accent); box-shadow: inset 0 -5px 0 #0003, 0 4px 8px #0004; color: var(--on-accent);
  transition: scale .15s }
.disc b { font-size: 25px; font-weight: 900 }
.disc .earned { --star: 23px; position: absolute; bottom: -13px }
.disc em, [data-state=locked] .disc::after { position: absolute; right: -6px; bottom: -6px; width: 26px; height: 26px }
.disc em { border-radius: 50%; background: #14753a; color: #fff; font-style: normal; line-height: 26px }
.disc em::before { content: "✓" }
[data-state=open] ~ [data-state=open] .disc::before { content: none }
:enabled:hover > .disc { scale: 1.08 }
:focus-visible > .disc { outline: 3px solid var(--ink); outline-offset: 1px }
[data-state=open] .disc::before { content: ""; position: absolute; inset: -11px; border: 4px solid var(--accent); border-radius: 50%;
  opacity: .45; animation: beckon 1.6s ease-in-out 3 }
[data-state=locked] .disc { background: var(--edge); box-shadow: 0 2px 5px #0003; color: var(--soft) }
[data-state=locked] .disc::after { content: ""; background: var(--soft); mask: ${mask(LOCK)} }
.plate { display: grid; min-width: 0; max-height: 72px; padding: 5px 12px; overflow: hidden; border-radius: 12px; background: var(--card);
  box-shadow: var(--lift); font-size: 15px; line-height: 1.2; overflow-wrap: anywhere }
.plate small, [data-state=locked] .plate { color: var(--soft) }

.episode .game { gap: 8px }
.episode .banner { min-height: 0 }
.episode :is(.standing, .why, .note:not(:empty), .legend, .prompt:not([data-over]), details, .problem) { justify-self: center; padding: 5px 14px;
  border-radius: 16px; background: var(--card); box-shadow: var(--lift) }
.episode .controls details[open] { justify-self: stretch; padding: 4px 10px 10px }
.episode .frame[data-status] .standing { font-size: 15px }
[data-told]:not(:has(.boosters .primary)) .standing { display: none }
.episode .note { min-height: 31px }
.episode .play:has(.note:empty) :is(.letters, .numbers) { visibility: hidden }
.episode .scores { gap: 6px }
.episode .stars { margin: 9px 14px 7px 6px; box-shadow: 0 0 0 3px var(--card) }
.episode .stars i:not([data-earned]) { width: 26px; border-radius: 50%; background: var(--card); font-size: 22px; line-height: 26px; text-align: center }
.episode .play .board[class] { --tall: max(240px, 100svh - var(--taken, 290px) - var(--below, 0px)) }
.episode .play:has(.moves > *, .boosters > *) { --below: 56px }
@container (max-width: 719px) { ${COMPACT} }
@container (min-width: 720px) {
  .episode .game { --taken: 160px; grid-template-rows: auto 1fr; gap: 12px 24px }
  .episode .play { grid-area: 1 / 1 / 3 }
  .episode .scores { margin-top: 8px }
}
@media (max-height: 500px) { @container (min-width: 560px) {
  [data-view=level] .bar { width: 290px; margin: 0 max(0px, 50% - 490px) -60px auto; position: relative; z-index: 1 }
  .episode .game { --taken: 22px; grid-template: auto 1fr / minmax(0, 1fr) 290px; gap: 8px 12px }
  .episode .play { grid-area: 1 / 1 / 3 }
  .episode .scores { margin-top: 60px }
  ${COMPACT}
} }
.result { width: min(340px, 100vw - 24px); text-align: center; animation: arrive .35s }
.result .foot { border: 0 }
.result .earned { --star: 72px; gap: 4px }
.result [data-lit] { animation: arrive .45s .25s backwards }
.result [data-lit]:nth-child(2) { animation-delay: .5s }
.result [data-lit]:nth-child(n + 3) { animation-delay: .75s }
.sum { font-size: 22px; font-weight: 800 }
@keyframes beckon { 50% { scale: 1.12; opacity: .1 } }
@media (prefers-reduced-motion: reduce) { .disc::before { animation: none !important } }
`
