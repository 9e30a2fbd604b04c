/** The theme, the layout and the controls. Nothing is in `rem`, which would let the host's font size in. */
export const frameStyles = `
:host { display: block }
.root { all: initial; display: block; container-type: inline-size; color-scheme: light dark; direction: ltr;
  --ink: light-dark(#241f38, #f0edfa); --soft: light-dark(#5d5775, #b0aac9); --card: light-dark(#fff, #252239);
  --edge: light-dark(#dcd7ea, #423d5e); --accent: light-dark(#5b3fd6, #b3a1ff); --on-accent: light-dark(#fff, #1a1433);
  --bad: light-dark(#b81f38, #ff9aa6); --good: light-dark(#14753a, #74e29a);
  --lift: 0 1px 2px #1b123014, 0 4px 14px #1b123012;
  color: var(--ink); font: 16px/1.4 ui-rounded, system-ui, sans-serif; -webkit-tap-highlight-color: transparent }
.root[data-theme=light] { color-scheme: light }
.root[data-theme=dark] { color-scheme: dark }
.root * { box-sizing: border-box }
:where(.root *:not(dialog)) { margin: 0; padding: 0 }
[hidden], .moves:empty, .tally:empty, .problem:empty, .scores:empty { display: none !important }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px }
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
.controls { display: grid; align-content: start; gap: 12px }
@container (min-width: 720px) {
  .game { grid-template: auto auto 1fr / minmax(0, 1fr) 290px; gap: 16px 32px }
  .play { grid-area: 1 / 1 / 4 }
  header { padding-top: 52px }
  header h2 { font-size: 32px }
  .about { font-size: 15px }
  .scores .player { flex-basis: 100% }
  .scores .figure { flex-basis: 40%; padding: 10px 6px }
  .controls .buttons > * { flex-basis: 40% }
}

.banner { display: flex; align-items: center; justify-content: center; gap: 14px; min-height: 44px }
.standing { display: flex; align-items: center; gap: 8px; min-width: 0; font-size: 18px; font-weight: 700;
  overflow-wrap: anywhere }
.game:not([data-status=playing]) .standing { font-size: 20px; font-weight: 800; animation: arrive .45s }
.game[data-status=won] .standing { color: var(--good) }
.note { min-height: 24px; color: var(--soft); font-size: 15px; text-align: center; overflow-wrap: anywhere }
.note[data-mood=bad], .problem { color: var(--bad); font-weight: 600 }
.problem { padding: 8px 0; white-space: pre-wrap; overflow-wrap: anywhere }

.scores { display: flex; flex-wrap: wrap; gap: 8px }
.figure, .player, .line { padding: 8px 12px; border-radius: 14px; background: var(--card); box-shadow: var(--lift) }
.figure { flex: 1 1 auto; display: grid; justify-items: center; align-content: center; padding: 6px; text-align: center }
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
.quiet button { min-height: 36px; border-color: transparent; background: none; color: var(--soft); font-size: 14px }
.quiet button:hover { color: var(--accent) }
.opponent { display: flex; align-items: center; gap: 12px; color: var(--soft); font-weight: 600 }
.opponent select { flex: 1; min-width: 0; color: var(--ink) }
.moves { display: flex; flex-wrap: wrap; justify-content: center; gap: 8px; margin-top: 6px }
.moves button { display: grid; place-items: center; min-width: 56px }
.moves [aria-pressed=true] { border-color: var(--accent); box-shadow: 0 0 0 2px var(--accent) }
.line { display: grid; gap: 8px; padding: 12px; font-size: 14px }
.line ol { display: flex; flex-wrap: wrap; gap: 4px; max-height: 80px; overflow: auto; list-style: none }
.line li { padding: 2px 8px; border-radius: 8px; background: var(--edge) }
.line li:first-child { background: var(--accent); color: var(--on-accent) }

dialog { width: min(460px, 100vw - 24px); max-width: none; padding: 20px; border: 0; border-radius: 20px;
  background: var(--card); color: inherit; box-shadow: 0 20px 60px #0006 }
dialog::backdrop { background: #120e24a6 }
form { display: grid; gap: 12px }
.field-row { display: grid; grid-template-columns: 1fr 150px; align-items: center; gap: 4px 12px; font-weight: 650 }
.field-row:has(textarea) { grid-template-columns: 1fr }
.field-row small { display: block; color: var(--soft); font-size: 13px; font-weight: 400 }
.field-row input { min-width: 0 }
.field-row [type=checkbox] { justify-self: end; width: 24px; accent-color: var(--accent) }
textarea { padding: 8px 12px; font: 14px/1.35 ui-monospace, monospace; resize: vertical }

@keyframes arrive { from { scale: .6; opacity: 0 } 60% { scale: 1.1; opacity: 1 } }
@media (prefers-reduced-motion: reduce) { .root * { animation: none !important; transition: none !important } }
`
