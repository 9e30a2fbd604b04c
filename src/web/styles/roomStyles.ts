/** A room's seats, its link and the state of its connection. */
export const roomStyles = `
.lobby { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; max-width: 460px; margin: 0 auto }
.lobby small { display: block; color: var(--soft); font-size: 13px; font-weight: 400 }
.company { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; padding: 12px; border-radius: 14px;
  background: var(--card); box-shadow: var(--lift); font-size: 15px }
.company p:empty, .connection:empty { display: none }
.company ul { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; list-style: none }
.company li { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 8px }
.company li > :is(button, .buttons) { flex-basis: 100% }
.company bdi { max-width: calc(100% - 20px); overflow: hidden; font-weight: 700; text-overflow: ellipsis; white-space: nowrap }
.company i { width: 10px; height: 10px; border: 2px solid var(--soft); border-radius: 50% }
.company [data-here] { border-color: var(--good); background: var(--good) }
.company .link { display: flex; gap: 8px }
.company .link input { flex: 1; width: 0; color: var(--soft); font-size: 14px }
.room { position: relative; min-height: 44px }
.connection { position: absolute; z-index: 5; inset: 0 0 auto; width: fit-content; margin: 0 auto; padding: 6px 14px;
  border: 1px solid var(--accent); border-radius: 16px; background: var(--card); box-shadow: var(--lift); font-weight: 600 }
`
