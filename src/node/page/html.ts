import { escaped } from "../../core/text/wording.js"
import { svgOf } from "../../drawing/art.js"

/** What tells our `index.html` from any other. */
export const GENERATOR = '<meta name="generator" content="gridrules">'

const ICON = encodeURIComponent(svgOf({ symbol: "*", look: { shape: "star", color: "yellow" } }))

/** A page that loads some scripts, or that shows a problem. */
export const html = (title: string, scripts: ReadonlyArray<string>, problem?: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
${GENERATOR}
<title>${escaped(title)}</title>
<link rel="icon" href="data:image/svg+xml,${ICON}">
<style>
body { margin: 0; background: light-dark(#f5f2fc, #151324); font: 16px/1.5 system-ui, sans-serif }
body > main, body > pre, noscript { display: block; max-width: 720px; margin: 48px auto; padding: 0 16px }
pre { color: light-dark(#b81f38, #ff9aa6); white-space: pre-wrap; overflow-wrap: anywhere }
</style>
${scripts.map((script) => `<script defer src="${script}"></script>`).join("\n")}
</head>
<body>${
  problem === undefined
    ? "<noscript>This game needs JavaScript.</noscript>"
    : `<main><h1>${escaped(title)}</h1><pre role="alert">${escaped(problem)}</pre><p>Save a fix, and this page reloads.</p></main>`
}</body>
</html>
`
