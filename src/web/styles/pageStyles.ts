/** A whole page, and the way back from it. */
export const pageStyles = `
nav, main { max-width: 1080px; margin: 0 auto; padding: 16px 12px }
nav { padding: 6px 12px 0 }
nav + main { padding-top: 0 }
nav a { display: inline-block; padding: 8px 0; color: var(--soft); font-weight: 600; text-decoration: none }
nav a:hover { color: var(--accent) }
h1 { margin-top: 12px; font-size: 40px; font-weight: 800; letter-spacing: -.03em }
`

/** The cards of a gallery. */
export const galleryStyles = `
.families { display: flex; flex-wrap: wrap; column-gap: 36px }
.family { flex: 1 1 calc(var(--cards) * 164px); max-width: calc(var(--cards) * 352px) }
.family > h2 { margin-top: 32px; font-size: 24px }
.gallery { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(150px, 45%), 1fr)); gap: 12px;
  margin-top: 12px; list-style: none }
.gallery a { display: block; height: 100%; padding: 12px; border-radius: 18px; background: var(--card);
  box-shadow: var(--lift); color: inherit; text-decoration: none; transition: translate .15s }
.gallery a:hover { translate: 0 -3px }
.gallery h3 { margin-top: 10px; font-size: 18px }
.gallery p { margin-top: 4px; color: var(--soft); font-size: 14px }
.sample { display: grid; place-items: center; aspect-ratio: 1 }
.sample .board { width: min(100%, 100% * var(--columns) / var(--rows)); min-width: 0; padding: 5px; box-shadow: none }
.sample :is(.letters, .numbers) { display: none }
`
