/** The board, its surfaces and its marks. A cell's `::before` is its underlay, and its `::after` is its mark. */
export const boardStyles = `
.board { --mark: #fff; --gold: #ffd23e; --tall: max(300px, 100svh - 190px);
  width: min(100%, var(--tall) * var(--columns) / var(--rows), var(--columns) * 150px);
  min-width: calc(var(--columns) * 14px + 26px); padding: clamp(13px, 2cqw, 18px); border-radius: 18px; box-shadow: 0 4px 10px #1b12302e;
  overflow-x: clip; user-select: none; -webkit-user-select: none; touch-action: manipulation }
.board[data-drags] { touch-action: pinch-zoom }
.play:has(.blind > *, .moves > *, .boosters > *) .board { --tall: max(300px, 100svh - 240px) }
.field { position: relative; isolation: isolate; aspect-ratio: var(--columns) / var(--rows) }
[role=grid], .pieces { position: absolute; inset: 0 }
[role=grid] { display: grid; grid-auto-rows: minmax(0, 1fr) }
[role=row] { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr) }
[role=gridcell] { position: relative; outline: 0 }
[data-status=playing].board [role=gridcell] { cursor: pointer }
[role=gridcell]::before, [role=gridcell]::after { position: absolute; inset: 2%; box-sizing: border-box; border-radius: 16% }
.letters, .numbers { position: absolute; display: grid; grid-auto-columns: minmax(0, 1fr); grid-auto-rows: minmax(0, 1fr);
  place-items: center; color: var(--ruler, #fffb); font-size: clamp(9px, 1.3cqw, 11px); font-weight: 600; line-height: 1 }
.letters { inset: auto 0 100%; grid-auto-flow: column; height: clamp(13px, 2cqw, 18px) }
.numbers { inset: 0 100% 0 auto; width: clamp(13px, 2cqw, 18px) }
[data-name]::before { content: attr(data-name); font-style: normal }
.pieces { overflow: hidden; pointer-events: none }
.piece { position: absolute; top: 0; left: 0; width: calc(100% / var(--columns)); height: calc(100% / var(--rows)) }
.piece > div, .ghost { position: absolute; inset: var(--margin, 2%) }
.piece > div > svg, .ghost > svg, .claim > svg { display: block; width: 100%; height: 100% }
.piece:has(> [style*=translate]) { z-index: 1 }
.ghost { opacity: .4; pointer-events: none }
.flash { border-radius: 30%; background: currentColor }
.flown { visibility: hidden }
.aim { border: 4px solid; border-radius: 50% }
.spark { border: 4px dotted; border-radius: 50% }
.cheer { position: absolute; z-index: 3; inset: 0 -40px; display: grid; place-items: center; color: #fff; font-size: 24px;
  font-weight: 800; text-shadow: 0 0 3px #000, 0 2px 5px #000; pointer-events: none }

[data-surface=night] { color: #fff; background: linear-gradient(160deg, #2f2070, #181340) }
[data-surface=night] [role=gridcell] { border-radius: 14%; background: #c9bfff2e padding-box; border: 1px solid transparent }
[data-surface=night] [data-odd] { background-color: #c9bfff45 }
[data-surface=paper] { --ruler: var(--soft); --mark: var(--accent); --margin: 8%; background: light-dark(#ddd6f3, #302b4c) }
[data-surface=tray] { --ruler: transparent; --margin: 2%; --mark: var(--accent); background: light-dark(#9b90bd, #302b4c) }
:is([data-surface=paper], [data-surface=tray]) [role=gridcell]::before { content: ""; inset: 4%; border-radius: 12%;
  background: light-dark(#fff, #191628) }
[data-surface=tray] [role=gridcell]::before { inset: 6%; background: light-dark(#b9b0d4, #191628) }
[data-surface=felt] { color: #fff; background: #14452d }
[data-surface=felt] [role=gridcell] { border: 1px solid #14452d; border-radius: 8%; background: #2a9160 }
[data-surface=wood] { --ruler: #5a3d18; --mark: #5b3fd6; --margin: -9%; color: #241f38; background: linear-gradient(150deg, #ecc583, #d7a35b) }
[data-surface=wood] [role=gridcell] { --rule: linear-gradient(#7b5424 0 0) no-repeat;
  background: var(--rule) var(--x, 50%) 50% / var(--wide, 100%) 1px, var(--rule) 50% var(--y, 50%) / 1px var(--high, 100%) }
[data-surface=wood] [role=gridcell]:first-child { --x: 100%; --wide: 50% }
[data-surface=wood] [role=gridcell]:last-child { --x: 0%; --wide: 50% }
[data-surface=wood] [role=row]:first-child { --y: 100%; --high: 50% }
[data-surface=wood] [role=row]:last-child { --y: 0%; --high: 50% }
[data-surface=checkered] { --mark: #3a22a8; --margin: 3%; color: #241f38; background: #5a3d28 }
[data-surface=checkered] :is([data-form=disc], [data-form=crowned]) > svg { scale: 1.12 }
[data-surface=checkered] [data-form=burst] > svg { scale: .8 }
[data-surface=checkered] [role=gridcell] { background: #edd6ae }
[data-surface=checkered] [role=gridcell][data-odd] { background: #b5865b }
[data-surface=rack] { --margin: 0%; --mark: var(--accent); background: #2459d6 }
[data-surface=rack] .field { background: light-dark(#eef1fb, #12142b) }
[data-surface=rack] [role=grid] { z-index: 1; outline: 1px solid #2459d6; outline-offset: -.5px }
[data-surface=rack] [role=gridcell] { box-shadow: 0 0 0 .5px #2459d6;
  background: radial-gradient(closest-side, transparent 77%, #173e9e 79% 84%, #2459d6 86%) }
[data-surface=rack] [role=gridcell]::after { inset: 6%; border-radius: 50% }
[data-surface=wood] [data-star]::before { content: ""; inset: 41%; border-radius: 50%; background: #7b5424 }
.ground { position: absolute; inset: 0; z-index: -1; width: 100%; height: 100%; overflow: visible; fill: var(--ruler, #fffb); font-weight: 600 }
.hexagons { stroke: var(--line, #0006) }
.hexagons [class] { fill: var(--cell, #c9bfff38) }
[data-surface=paper] { --cell: light-dark(#fff, #191628); --line: light-dark(#b4a9da, #565078) }
[data-surface=felt] { --cell: #2a9160; --line: #14452d }
[data-surface=wood] { --cell: #f3d9a6; --line: #7b5424 }
[data-surface=checkered] { --cell: #edd6ae }
[data-surface=checkered] .tone1 { --cell: #d3ae83 }
[data-surface=checkered] .tone2 { --cell: #b5865b }
.board[data-hexagonal] { --margin: 1%; padding: 4px }
.board[data-hexagonal] [role=row] { display: contents }
.board[data-hexagonal] [role=gridcell] { position: absolute; top: 0; left: 0; width: calc(100% / var(--columns));
  height: calc(100% / var(--rows)); border: 0; border-radius: 50%; background: none; box-shadow: none }
.board[data-hexagonal] [role=gridcell]:not([data-layers], .alert)::before { content: none }
.board[data-hexagonal] [role=gridcell]::before, .board[data-hexagonal] [role=gridcell]::after { border-radius: 50% !important }
[data-outside] { visibility: hidden }
[data-fitting] { position: absolute; z-index: -1; inset: -1px; pointer-events: none }
[data-fitting][data-over] { z-index: 2 }
[data-fitting] > svg { display: block; overflow: visible }
.claim { position: absolute; inset: 26%; pointer-events: none }
.board [role=gridcell][data-hole] { background: none; cursor: default }
.board [role=gridcell][data-hole]::before { content: none }

.board [role=gridcell][data-layers]::before { content: ""; inset: 1%; border: 3px double #fff; border-radius: 18%;
  background: var(--tint); opacity: .95 }
.board [role=gridcell][data-layers="1"]::before { border: 1.5px solid #fff; opacity: .68 }
.board [role=gridcell].last:where(:not(.selected, .passed))::after { content: ""; z-index: 2; inset: 43%; border-radius: 50%; background: #ff5a47;
  box-shadow: 0 0 0 1px #fff9 }
:is([data-surface=paper], [data-surface=checkered]) [role=gridcell].last:not(.won, .hint, .target, .selected, .passed)::after {
  z-index: 0; inset: 4%; border-radius: 12%; background: #8c6bff24; box-shadow: none }
[data-surface=checkered] [role=gridcell].last:not(.won, .hint, .target, .selected, .passed)::after { inset: 0; border-radius: 0;
  background: #ffe14d70 }
[data-surface=rack] [role=gridcell].last::after { background: #fff }
.board [role=gridcell].hover::after { content: ""; background: #fff5 }
.board [role=gridcell].target::after { content: ""; z-index: 0; inset: 2%; border: 2px dashed var(--mark); border-radius: 16%;
  background: #ffffff26; box-shadow: none }
.board [role=gridcell][data-empty].target::after { inset: 37%; border: 0; border-radius: 50%; background: var(--mark); opacity: .5 }
.board [role=gridcell].selected::after { content: ""; border: 3px solid var(--mark); background: #fff5 }
.board [role=gridcell]:is(.hint, .won)::after, .board [role=gridcell][data-empty].hint::after { content: ""; z-index: 0;
  inset: 3%; border: 3px solid var(--gold); border-radius: 14%; background: #ffd23e47; box-shadow: 0 0 10px #ffb800; opacity: 1 }
.board:is([data-surface=rack], [data-surface=wood]) [role=gridcell].won::after { z-index: 2; inset: 4%; border-color: #fff;
  border-radius: 50%; background: none }
.board[data-surface=wood] [role=gridcell].won::after { inset: 0; border-color: #e8243c; box-shadow: none }
.board [role=gridcell][data-cell].aimed::after { content: ""; z-index: 2; inset: -35%; border: 3px solid var(--gold);
  border-radius: 50%; background: none; box-shadow: 0 0 4px #000; opacity: 1; pointer-events: none }
.aimed .ghost { opacity: .85 }
.board [role=gridcell]:focus-visible { outline: 3px solid var(--mark); outline-offset: -3px }
.board[data-surface=rack] [role=gridcell]:focus-visible { outline-color: #fff }
.board[data-quiet] [role=gridcell]:focus-visible { outline-width: 0 }
.board [role=gridcell].alert::before { content: ""; inset: 0; border-radius: 0;
  background: radial-gradient(closest-side, #f01f2f 35%, #f01f2f99 80%, #f01f2f26 130%) }
.board [role=gridcell].passed:not(.target)::after { content: ""; inset: 0; border-radius: 0; background: #6a4be04d }
.pieces .taken { opacity: .3 }
.pieces .selected { scale: 1.08 }
.pieces :is(.hint, .won) { animation: pulse .8s ease-in-out 3 }
@keyframes pulse { 50% { scale: 1.13 } }
@media (forced-colors: active) { .board { forced-color-adjust: none } }
`
