export const STYLE = `
body { margin: 0; background: #f4f6fa; color: #1d2333; font: 15px/1.45 system-ui, sans-serif }
main { max-width: 1140px; margin: auto; padding: 16px; overflow-wrap: anywhere }
section { margin: 20px 0; padding: 4px 20px 16px; background: #fff; border: 1px solid #dde3ef; border-radius: 12px }
h2 small { font-size: 13px; font-weight: 400; color: #59627a }
h3 { margin: 20px 0 8px; padding-top: 14px; border-top: 1px solid #dde3ef }
.note, .warning { padding: 10px 14px; border-left: 4px solid #2563c9; background: #e6eefb; border-radius: 4px }
.warning { border-color: #c2570c; background: #fdf0e3 }
.row { display: flex; flex-wrap: wrap; gap: 8px 24px }
figure { flex: 0 1 auto; min-width: 0; margin: 8px 0 }
figcaption { margin-bottom: 4px; font-weight: 600 }
figure p { width: 0; min-width: 100%; margin: 4px 0 0; font-size: 13px; color: #59627a }
.board { display: block; width: 380px; max-width: 100%; max-height: 480px }
.board .hexagons { fill: #e9edf5; stroke: #b8c1d6 }
.swatch { display: inline-block; width: .75em; height: .75em; margin-right: .4em; border-radius: 3px }
.key { margin-right: 10px; color: #1d2333; white-space: nowrap }
dl { display: grid; grid-template-columns: fit-content(35%) 1fr; gap: 3px 20px; margin: 0 0 8px }
dt { grid-column: 1; color: #59627a }
dd { grid-column: 2; margin: 0 }
code { display: block; font-size: 12.5px; user-select: all }
.wide { overflow-x: auto }
table { border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; overflow-wrap: normal }
th, td { padding: 4px 14px 4px 0; border-bottom: 1px solid #dde3ef; text-align: left }
td:not(:last-child) { white-space: nowrap }
.scale { display: block; margin-bottom: 2px }
.narrow { display: none }
@media screen and (max-width: 640px) {
  main { padding: 8px }
  section { padding: 4px 12px 12px }
  .roomy, thead, td:empty { display: none }
  .narrow, table, tbody, dl { display: block }
  dd { margin-bottom: 6px }
  tr { display: grid; grid-template-columns: repeat(3, 1fr); gap: 4px 10px; padding: 10px 0;
    border-top: 1px solid #dde3ef }
  tr td:nth-child(n) { padding: 0; border: 0; font-size: 14px; white-space: normal; overflow-wrap: anywhere }
  td:first-child { grid-column: 1 / -1; font-weight: 700 }
  td:last-child { grid-column: span 2 }
  td + td::before { content: attr(data-heading); display: block; font-size: 12px; color: #59627a }
}
@media print { body { background: none } section { border: 0; padding: 0 } figure { break-inside: avoid } }
`
