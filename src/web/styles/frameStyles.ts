/**
 * The theme, the layout and the controls. Nothing is in `rem`, which would let the host's font size in. A container has
 * no width of its own, so the root names one for a parent that shrinks to fit, and the host's column lets it give way.
 */
export const frameStyles = `
:host { display: grid; grid-template-columns: minmax(0, 1fr); flex: 1 1 auto }
.root { all: initial; display: block; container-type: inline-size; contain-intrinsic-inline-size: 880px;
  color-scheme: light dark; direction: ltr;
  --ink: light-dark(#241f38, #f0edfa); --soft: light-dark(#5d5775, #b0aac9); --card: light-dark(#fff, #252239);
  --edge: light-dark(#dcd7ea, #423d5e); --accent: light-dark(#5b3fd6, #b3a1ff); --on-accent: light-dark(#fff, #1a1433);
  --bad: light-dark(#b81f38, #ff9aa6); --good: light-dark(#14753a, #74e29a);
  --lift: 0 1px 2px #1b123014, 0 4px 14px #1b123012;
  color: var(--ink); font: 16px/1.4 ui-rounded, system-ui, sans-serif; -webkit-tap-highlight-color: transparent }
.root[data-theme=light] { color-scheme: light }
.root[data-theme=dark] { color-scheme: dark }
.root * { box-sizing: border-box }
:where(.root *:not(dialog)) { margin: 0; padding: 0 }
[hidden], .moves:empty, .blind:empty, .tally:empty, .problem:empty, .scores:empty, details:has(.tips:empty), :is(.prompt, .boosters, .legend, .why, .warning, .question, .offer):empty { display: none !important }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px }
.frame { outline: 0 }
a { color: var(--accent) }
h2 { font-size: 24px; font-weight: 800; letter-spacing: -.02em; line-height: 1.15 }
.about { margin-top: 4px; color: var(--soft); font-size: 14px }
.label { color: var(--soft); font-size: 13px; font-weight: 600 }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
.icon { display: inline-block; flex: none; width: 30px; height: 30px }
.icon[data-color=white] { filter: drop-shadow(0 0 1px #0007) }
.icon[data-color=black] { border-radius: 50%; background: light-dark(transparent, #b0aac9) }
.icon > svg { display: block }

.game { display: grid; gap: 12px; grid-template-columns: minmax(0, 1fr) }
.play { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 8px }
.stage { display: grid; justify-items: safe center; overflow: auto; margin: -8px -8px -14px; padding: 8px 8px 14px }
.controls { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 12px }
@container (min-width: 720px) {
  .game { grid-template: auto auto 1fr / minmax(0, 1fr) 290px; gap: 16px 32px }
  .play { grid-area: 1 / 1 / 4 }
  header { padding-top: 52px }
  header h2 { font-size: 32px }
  .about { font-size: 15px }
  .scores .player { flex-basis: 100% }
  .scores .figure[data-figure] { flex: 1 1 40%; padding: 10px 6px }
  .controls .buttons:not(.quiet) > * { flex-basis: 40% }
}

.banner { display: flex; align-items: center; justify-content: center; gap: 14px; min-height: 44px }
.standing { display: flex; align-items: center; gap: 8px; min-width: 0; font-size: 18px; font-weight: 700;
  overflow-wrap: anywhere }
.frame:not([data-status=playing]) .standing { font-size: 20px; font-weight: 800; animation: arrive .45s }
.frame[data-status=won] .standing { color: var(--good) }
.standing button { font-size: 16px }
.why, .note { min-height: 24px; color: var(--soft); font-size: 15px; text-align: center; overflow-wrap: anywhere }
.why { color: var(--ink); font-weight: 600 }
.warning { display: block; color: light-dark(#8a4b00, #ffc46b); font-size: 14px; font-weight: 600 }
.note[data-mood=bad], .problem { color: var(--bad); font-weight: 600 }
.problem { padding: 8px 0; white-space: pre-wrap; overflow-wrap: anywhere }

.scores { display: flex; flex-wrap: wrap; gap: 8px }
.figure, .player, .line { padding: 8px 12px; border-radius: 14px; background: var(--card); box-shadow: var(--lift) }
.figure { flex: 1 1 64px; display: grid; place-content: space-between center; justify-items: center;
  padding: 6px 4px; text-align: center }
.figure[data-figure=score] { flex-grow: 1.4; min-width: 100px }
.figure .label { line-height: 1.2 }
.figure .icon { width: 24px; height: 24px }
.scores b { display: flex; align-items: center; gap: 4px; font-size: 22px; font-weight: 800; line-height: 28px;
  font-variant-numeric: tabular-nums }
[data-mood=low] b { color: var(--bad) }
[data-mood=met] b { color: var(--good) }
.player { flex: 1 1 130px; display: flex; align-items: center; gap: 10px; min-width: 0; border: 2px solid transparent }
.player[data-active] { border-color: var(--accent) }
.who { flex: 1; display: grid; min-width: 0; line-height: 1.25 }
.who bdi { overflow: hidden; font-weight: 700; text-overflow: ellipsis; white-space: nowrap }
.tally { color: var(--soft); font-size: 14px; text-align: center }

button, select, input, textarea { min-height: 44px; padding: 0 14px; border: 1px solid var(--edge); border-radius: 12px;
  background: var(--card); color: inherit; font: inherit }
button { font-weight: 650; cursor: pointer; white-space: nowrap; touch-action: manipulation }
button:hover { border-color: var(--accent) }
button:active { translate: 0 1px }
button[aria-disabled=true] { opacity: .5; cursor: default; border-color: var(--edge) }
button.primary { border-color: transparent; background: var(--accent); color: var(--on-accent) }
.buttons { display: flex; flex-wrap: wrap; gap: 8px }
.buttons > * { flex: 1 1 28%; padding: 0 6px }
.buttons:has(> :nth-child(4):last-child) > * { flex-basis: 40% }
.quiet { gap: 0 }
.quiet button { flex-basis: auto; min-height: 36px; padding: 0 3px; border-color: transparent; background: none; color: var(--soft); font-size: 14px }
.quiet button:hover { color: var(--accent) }
.picker { display: flex; align-items: center; gap: 12px; color: var(--soft); font-weight: 600 }
.picker select { flex: 1; min-width: 0; color: var(--ink) }
.question { display: grid; gap: 8px; margin-top: 8px; font-size: 14px }
.offer { position: sticky; z-index: 4; bottom: 8px; display: flex; align-items: center; gap: 8px; width: fit-content;
  margin: 12px 0 0 auto; padding: 6px 6px 6px 14px; border: 1px solid var(--accent); border-radius: 16px;
  background: var(--card); box-shadow: var(--lift); font-size: 14px }
.offer button:last-child { border: 0; font-size: 20px }
.moves, .blind { display: flex; flex-wrap: wrap; justify-content: center; gap: 8px; margin-top: 6px }
.moves button { display: grid; place-items: center; min-width: 56px }
.boosters { display: flex; flex-wrap: wrap; justify-content: center; gap: 6px; margin-top: 6px }
.boosters button { display: flex; align-items: center; justify-content: center; gap: 0 4px; padding: 2px 7px; font-size: 14px }
@container (max-width: 440px) {
  .boosters button { flex: 1; flex-wrap: wrap; max-width: 120px; font-size: 13px }
  .boosters button > span:not(.icon) { order: 1; flex-basis: 100% }
}
.boosters button > * { pointer-events: none }
.boosters b { padding: 0 6px; border-radius: 10px; background: var(--accent); color: var(--on-accent) }
.boosters .primary b { background: var(--on-accent); color: var(--accent) }
.stars { position: relative; flex: 1 1 90%; height: 10px; margin: 9px 14px 9px 2px; border-radius: 5px;
  background: linear-gradient(90deg, #f5b400 var(--filled), var(--edge) 0) }
.stars i { position: absolute; top: 50%; translate: -50% -54%; color: var(--soft); font: 28px/1 sans-serif }
.stars [data-earned] { color: #ffc81f; -webkit-text-stroke: 1.5px #8a5a00 }
.tips { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr)); gap: 6px 16px; font-size: 14px; line-height: 1.25 }
summary { padding: 6px 0 10px; cursor: pointer }
.tips svg { overflow: visible }
.tips li { display: flex; align-items: center; gap: 10px }
.tips .icon { width: 44px; height: 44px; padding: 3px; border-radius: 8px; background: #4a3f88; color: #fff }
:is(.moves, .blind, .boosters) [aria-pressed=true] { border-color: var(--accent); box-shadow: 0 0 0 2px var(--accent) }
.standing .alert { padding: 1px 10px; border-radius: 10px; background: #c4162a; color: #fff; font-size: 15px }
.legend { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 14px }
.legend i { display: inline-block; width: 12px; height: 12px; margin-right: 5px; border-radius: 3px; background: #edd6ae }
.prompt { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 8px; font-weight: 600 }
.prompt:not(:empty, [data-over]) ~ .note:empty { display: none }
.prompt:not([data-over]) { margin-bottom: -10px }
.prompt:not([data-over]) button { min-height: 34px }
.prompt button:has(.icon) { padding: 4px; background: #edd6ae }
.prompt .icon { display: block; width: 54px; height: 54px; background: none }
.prompt[data-over] { position: absolute; z-index: 3; grid-area: 2 / 1 / 3; inset: 0; width: min-content; min-width: min(100%, 308px); height: fit-content;
  margin: auto; padding: 12px; border-radius: 18px; background: var(--card); box-shadow: 0 8px 30px #0008 }
.prompt[data-over] p { flex-basis: 100%; text-align: center }
.record { display: grid; grid-template-columns: auto auto minmax(0, 1fr) auto auto; border-radius: 14px; background: var(--card); box-shadow: var(--lift) }
.record ol { position: relative; grid-area: 1 / 3; display: flex; align-items: center; overflow: auto; list-style: none; scrollbar-width: thin }
.record ol:empty::before { content: "Nothing played yet"; margin: auto; color: var(--soft); font-size: 14px }
.record li { white-space: nowrap }
.record .label { margin: 0 3px 0 6px }
.record button { border-color: transparent; background: none }
.record > button { padding: 0 13px; font-size: 22px }
.record > button[aria-disabled=true] { border-color: transparent }
.record li button { min-height: 32px; padding: 0 5px; border-radius: 8px; font-size: 14px }
.record li [aria-current] { background: var(--accent); color: var(--on-accent) }
@container (min-width: 720px) {
  .record { grid-template-columns: repeat(4, 1fr) }
  .record ol { grid-area: 1 / 1 / 2 / 5; flex-wrap: wrap; align-content: start; height: 92px; padding: 6px; border-bottom: 1px solid var(--edge) }
  .record li button { min-height: 26px }
  .record > button { min-height: 36px }
}
.line { display: grid; gap: 8px; padding: 12px; font-size: 14px }
.line ol { display: flex; flex-wrap: wrap; gap: 4px; max-height: 80px; overflow: auto; list-style: none }
.line li { padding: 2px 8px; border-radius: 8px; background: var(--edge) }
.line li:first-child { background: var(--accent); color: var(--on-accent) }

dialog { width: min(460px, 100vw - 24px); max-width: none; padding: 20px 20px 0; border: 0; border-radius: 20px;
  background: var(--card); color: inherit; box-shadow: 0 20px 60px #0006 }
dialog::backdrop { background: #120e24a6 }
dialog { scroll-padding-bottom: 140px }
form, .foot { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px }
.foot { position: sticky; bottom: 0; gap: 8px; padding: 12px 0 20px; border-top: 1px solid var(--edge); background: var(--card) }
.foot p { max-height: 25svh; overflow: auto }
.earlier li { display: flex; flex-wrap: wrap; gap: 6px 8px; padding: 8px 0 }
.earlier p { flex-basis: 100%; font-weight: 650; overflow-wrap: anywhere }
.field-row { display: grid; grid-template-columns: 1fr 150px; align-items: center; gap: 4px 12px; font-weight: 650 }
.field-row:has(textarea) { grid-template-columns: 1fr }
dialog small { display: block; color: var(--soft); font-size: 13px; font-weight: 400 }
.field-row input { min-width: 0 }
.field-row [type=checkbox] { justify-self: end; width: 24px; accent-color: var(--accent) }
textarea { padding: 8px 12px; font: 14px/1.35 ui-monospace, monospace; resize: vertical }

@keyframes arrive { from { scale: .6; opacity: 0 } 60% { scale: 1.1; opacity: 1 } }
@media (prefers-reduced-motion: reduce) { .root * { animation: none !important; transition: none !important } }
`
