/** The editor: one column on a phone, and on a laptop four, which scroll by themselves. */
export const editorStyles = `
.root { font-size: 14px; --warn: light-dark(#8a4b00, #ffc46b); --high: 32px }
@media (pointer: coarse) { .root { --high: 40px } }
button, select, input { min-height: var(--high); padding: 0 10px; border-radius: 8px }
select, input { min-width: 0; padding: 0 6px; border-color: light-dark(#b9b1d3, #5d5780) }
button[aria-pressed=true] { border-color: var(--accent); background: var(--accent); color: var(--on-accent) }
small, .soft { color: var(--soft); font-size: 12px; font-weight: 400 }
small { display: block }
.soft:empty, .status:empty, .notes:empty, .tuner > :empty, .card:has(> .options:empty), .editor:not([data-absent]) > .absence,
[data-absent] > :is(.kit, .easel, .side) { display: none }
.editor { display: grid; grid-template-columns: minmax(0, 1fr); grid-template-areas: "top" "easel" "kit" "side" "levels";
  gap: 12px; padding: 0 12px 12px }
.card { padding: 12px; border-radius: 14px; background: var(--card); box-shadow: var(--lift) }
.card h2 { flex: none; line-height: 1.3; overflow: hidden; color: var(--soft); font-size: 13px; font-weight: 700; letter-spacing: 0; text-overflow: ellipsis; white-space: nowrap }
.absence { grid-area: easel; align-self: start; padding: 24px }
.actions { display: flex; flex-wrap: wrap; gap: 6px }

.top { grid-area: top; display: flex; flex-wrap: wrap; align-items: center; gap: 6px 16px; padding-top: 10px }
.title { flex: 0 1 auto; min-width: 0; max-width: 100%; margin-right: auto }
.title > * { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
h1 { font-size: 20px; font-weight: 800; line-height: 1.2 }
.status { position: fixed; z-index: 5; bottom: 12px; left: 50%; translate: -50%; width: max-content; max-width: min(640px, 100vw - 24px);
  padding: 8px 14px; border-radius: 10px; background: var(--ink); color: var(--card); font-weight: 600; overflow-wrap: anywhere; pointer-events: none }
.status[data-bad] { background: var(--bad) }

.levels { grid-area: levels; display: flex; flex-direction: column; gap: 8px; min-height: 0 }
.levels ol { position: relative; margin: 0 -6px; padding: 4px; overflow: auto; list-style: none; scrollbar-width: thin }
.levels li > button { position: relative; display: flex; align-items: center; gap: 6px; width: 100%; padding: 0 6px 3px;
  border-color: transparent; background: none; font-weight: 500; outline-offset: 0 }
.levels li > button > * { pointer-events: none }
.levels li > [aria-current] { border-color: var(--accent); font-weight: 750 }
.levels bdi { overflow: hidden; text-overflow: ellipsis }
.place, .rate { flex: none; color: var(--soft); font-size: 12px; font-variant-numeric: tabular-nums }
.rate { margin-left: auto }
.dot { flex: none; width: 8px; height: 8px; border-radius: 50%; background: var(--warn) }
.length { position: absolute; bottom: 2px; height: 3px; border-inline: 6px solid transparent; background: var(--accent) padding-box; opacity: .55 }
.levels .actions > * { flex: 1 1 40%; padding: 0 4px; font-size: 13px }

.kit { grid-area: kit; scrollbar-width: thin }
.palette { display: grid; gap: 3px }
.palette h2:not(:first-child) { margin-top: 7px }
.tools { display: flex; flex-wrap: wrap; gap: 3px }
.tools label { position: relative; display: grid; justify-items: center; align-content: start; border-radius: 9px; cursor: pointer }
.tools input { position: absolute; z-index: 1; inset: 0; width: 100%; height: 100%; min-height: 0; opacity: 0; cursor: inherit }
.named label { width: 54px; padding: 2px 0; font-size: 10px; line-height: 1.15; letter-spacing: -.02em; text-align: center }
.named label > [aria-hidden] { max-width: 58px; max-height: 35px; overflow: hidden; text-overflow: ellipsis }
.swatch[data-hole] { border: 1.5px dashed var(--soft); background: none }
.swatch { position: relative; flex: none; display: block; width: 35px; height: 35px; border-radius: 8px; background: #4a3f88; color: #fff }
.swatch > svg { position: absolute; inset: 2px; overflow: visible }
.named .swatch { margin-bottom: 2px }
.tools label:hover .swatch { background: #6658b4 }
.tools :checked + .swatch { box-shadow: 0 0 0 2px var(--card), 0 0 0 4px var(--accent); z-index: 0 }
.tools :checked ~ [aria-hidden] { color: var(--accent) }
.tools :focus-visible + .swatch { outline: 3px solid var(--ink); outline-offset: 4px }

.easel { grid-area: easel; display: flex; flex-direction: column; gap: 8px; min-width: 0; min-height: 0 }
.board-bar, .board-bar > * { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 4px }
.board-bar { gap: 6px 16px }
.board-bar input { width: 52px }
.board-bar button { width: var(--high); padding: 0 }
.canvas { display: grid; justify-items: safe center; overflow: auto }
.canvas .board { touch-action: none; box-shadow: none }
.canvas .board [role=gridcell][data-cell] { cursor: crosshair }
.canvas .board [role=gridcell][data-hole] { border: 1px dashed #ffffff30 }
.canvas svg[data-blank] { opacity: .45; scale: .7 }
.mark { position: absolute; z-index: 3; inset: 0; display: grid; border-radius: 14%; font-size: 12px; font-weight: 800; line-height: 16px; pointer-events: none }
.mark::before { min-width: 16px; padding: 0 3px; box-sizing: border-box; border-radius: 8px; text-align: center }
.noted { z-index: 4; place-content: start end; box-shadow: inset 0 0 0 3px var(--tone); --tone: #ffc21a }
.noted::before { background: var(--tone); color: #241f38 }
.canvas[data-error] .noted { --tone: #ff7b8a }
.unsigned { place-content: start }
.unsigned::before { background: #fff; color: #241f38 }
.heat { place-content: center; background: color-mix(in oklab, #fff6c9, #d3200c calc(var(--heat) * 100%)); opacity: .8 }
.heat::before { background: #241f38; color: #fff }
.under { display: flex; flex-wrap: wrap; align-items: center; gap: 0 16px }
.held, .about-brush { display: flex; align-items: center; gap: 10px }
.held { flex: 1 1 45%; min-height: 50px; line-height: 1.2 }
.held select { flex: none }
.guide { flex: 1 1 45%; display: flex; align-items: center; justify-content: end; gap: 6px; height: 50px; overflow: hidden;
  color: var(--soft); font-size: 12px; line-height: 1.25; text-align: right }
.notes { display: grid; align-content: start; gap: 4px; list-style: none }
.notes li { display: flex; align-items: center; justify-content: space-between; gap: 8px; padding: 4px 4px 4px 10px; border-left: 4px solid var(--warn);
  border-radius: 8px; background: var(--card); font-size: 13px; overflow-wrap: anywhere; min-height: 40px }
.notes b { color: var(--warn) }
.notes [data-error] { --warn: var(--bad) }

.side { grid-area: side; display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 12px; scrollbar-width: thin }
.survey, .figures, .tuner, .options, .items { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px }
.gauge { position: relative }
.figures { gap: 4px; align-content: start }
.survey:has(.tuner:not([hidden])) .figures { min-height: 140px }
[data-state=stale] :is(.scale, b), [data-state=measuring] .scale { opacity: .6 }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 8px }
.pair > :only-child { grid-column: span 2 }
.pair b { display: block; font-size: 30px; font-weight: 800; line-height: 1.05; font-variant-numeric: tabular-nums }
.pair small { font-size: 11px }
.now b { color: var(--accent) }
.saved b { color: var(--soft) }
.scale { position: relative; height: 12px; margin: 4px 0; border-radius: 6px; background: var(--edge) }
.scale i { position: absolute; top: 0; bottom: 0; min-width: 3px; border-radius: 3px }
.scale .new { background: var(--accent); transition: left .2s, width .2s }
.scale .old { top: -3px; bottom: -3px; border: 2px solid var(--soft) }
.scale .aim { top: -5px; bottom: -5px; background: var(--good) }
.change { font-weight: 700 }
.tune { display: flex; align-items: center; gap: 6px }
.tune input { width: 58px }
.tune select { flex: 1 }
.tuner > div > button:only-child { width: 100%; font-size: 13px; white-space: normal }
.row { display: grid; grid-template-columns: minmax(0, 1fr) 92px; align-items: center; gap: 8px; font-weight: 650 }
.row:has(select, input:not([type])) { grid-template-columns: minmax(0, 1fr) 164px }
.row:has([type=checkbox]) { grid-template-columns: minmax(0, 1fr) auto }
.row > :not(:first-child), .parts { font-weight: 400 }
.row > small { grid-column: 1 / -1 }
.row > small:empty { display: none }
.options [type=checkbox] { width: 24px; min-height: 24px; accent-color: var(--accent) }
fieldset { min-width: 0; border: 0 }
fieldset > small { margin-bottom: 4px }
legend { font-weight: 650 }
.items { gap: 4px }
.items.short { display: flex; flex-wrap: wrap }
.item { display: flex; align-items: end; gap: 4px; padding: 4px; border-radius: 10px; background: light-dark(#f3f0fb, #1b192c) }
.item > :is(.parts, .long), .fixed > input { flex: 1; width: 0 }
.parts, .adders, .piece-choice { display: flex; flex-wrap: wrap; gap: 4px }
.parts > label { flex: 1 1 30%; display: grid; grid-template-columns: minmax(0, 1fr); min-width: 0 }
.parts > label > span:first-child { color: var(--soft); font-size: 11px }
.parts > label:has(.piece-choice) { flex-basis: 60% }
.piece-choice > :first-child { flex: 1; width: 0 }
input[data-format=cell] { min-width: 100%; width: 44px }
.short input[data-format=cell] { min-width: 0 }
.remove { width: var(--high); padding: 0; border-color: transparent; background: none; font-size: 18px }
.adders button { flex: 1; font-size: 13px }

.asked { display: grid; gap: 4px; font-weight: 650 }
dialog .actions > * { flex: 1 }
dialog :is(th, td) { padding: 4px 8px 4px 0; font-size: 13px; text-align: left; vertical-align: top }
dialog.trial { width: min(1040px, 100vw - 12px); max-height: calc(100svh - 12px); padding: 12px; background: light-dark(#f5f2fc, #151324) }

@media (min-width: 760px) {
  .editor { grid-template: "top top" auto "kit easel" auto "levels side" auto / 250px minmax(0, 1fr); align-items: start }
}
@media (min-width: 1000px) {
  .editor { grid-template: "top top top" auto "kit easel side" minmax(0, 1fr) "levels easel side" fit-content(32%) / 250px minmax(0, 1fr) 310px;
    align-items: stretch; height: 100svh; min-height: 560px }
  .kit, .side { overflow: auto }
  .side { margin: -6px; padding: 6px }
  .canvas { flex: 1; container-type: size; min-height: 200px }
  .canvas .board { --tall: 100cqh; align-self: start; width: min(100%, (100cqh - 26px) * var(--columns) / var(--rows) + 26px, var(--columns) * 90px); padding: 13px }
  .canvas .letters { height: 13px }
  .canvas .numbers { width: 13px }
  .notes, .notes:empty { display: grid; flex: none; height: 66px; overflow: auto; scrollbar-width: thin }
}
@media (min-width: 1240px) {
  .editor { grid-template: "top top top top" auto "levels kit easel side" minmax(0, 1fr) / 196px 250px minmax(0, 1fr) 310px }
}
`
