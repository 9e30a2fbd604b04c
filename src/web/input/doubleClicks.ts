/** A second tap comes within this many milliseconds and pixels. Not every browser counts taps as it counts clicks. */
const DOUBLE_TAP = { time: 400, distance: 24 }

const CONTROLS = "button, a, label, [role=gridcell]"

/**
 * Drops the second click of a double click where the first has changed what it would do: another control has come under
 * the pointer, or the board has passed to another player. `turn` tells whose it is.
 */
export const guardDoubleClicks = (area: HTMLElement, turn: () => unknown): void => {
  let first: { readonly event: MouseEvent; readonly control: Element; readonly turn: unknown } | undefined
  let isTouch = false

  const isStray = (event: MouseEvent): boolean => {
    const root = area.getRootNode()
    if (first === undefined || event.detail === 0 || !(root instanceof ShadowRoot)) return false
    const { clientX: x, clientY: y, timeStamp } = first.event
    const isNear = Math.hypot(event.clientX - x, event.clientY - y) < DOUBLE_TAP.distance
    const isSecond = event.detail > 1 || (isTouch && isNear && event.timeStamp - timeStamp < DOUBLE_TAP.time)
    const hasPassed = first.control.role === "gridcell" && first.turn !== turn()
    return isSecond && (hasPassed || root.elementFromPoint(x, y)?.closest(CONTROLS) !== first.control)
  }
  const guard = (event: MouseEvent): void => {
    if (isStray(event)) {
      event.preventDefault()
      event.stopPropagation()
    } else if (event.type === "click") {
      const control = event.target instanceof Element && event.target.closest(CONTROLS)
      first = control && event.detail > 0 ? { event, control, turn: turn() } : undefined
    }
  }
  area.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), true)
  // The press alone would move the focus.
  area.addEventListener("mousedown", guard, true)
  area.addEventListener("click", guard, true)
}
