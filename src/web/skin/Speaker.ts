import * as Either from "effect/Either"
import { button } from "../element.js"
import { slugOf } from "./slots.js"

/** One choice for all the games of a site. */
const MUTED = "gridrules:muted"

/** Plays a skin's sounds as the board gives their cues. */
export class Speaker {
  readonly mute: HTMLElement
  private isMuted = false
  private output: AudioContext | undefined
  private readonly buffers = new Map<string, AudioBuffer>()

  constructor(sounds: ReadonlyMap<string, string>, root: HTMLElement, closed: AbortSignal) {
    this.mute = button("", () => this.toggle(), { class: "mute" })
    // A browser lets nothing sound before a gesture, but it decodes at any time.
    const decoder = new OfflineAudioContext(1, 1, 44100)
    for (const [name, url] of sounds) {
      fetch(url)
        .then(async (reply) => this.buffers.set(name, await decoder.decodeAudioData(await reply.arrayBuffer())))
        .catch(() => console.warn(`gridrules: this browser cannot play the sound "${name}".`))
    }
    for (const type of ["pointerup", "keydown"])
      addEventListener(type, () => this.wake(), { capture: true, signal: closed })
    // Only the board makes events of this type.
    root.addEventListener("cue", (event) => this.play((event as CustomEvent<ReadonlyArray<string>>).detail))
    addEventListener("storage", () => this.recall(), { signal: closed })
    closed.addEventListener("abort", () => void this.output?.close())
    this.recall()
  }

  private wake(): void {
    if (!this.isMuted) void (this.output ??= new AudioContext()).resume()
  }

  private play(cues: ReadonlyArray<string>): void {
    const { output } = this
    // A tab in the background only follows the one that is played in.
    if (output === undefined || this.isMuted || document.hidden) return
    for (const cue of new Set(cues)) {
      const buffer = this.buffers.get(slugOf(cue))
      if (buffer === undefined) continue
      const source = new AudioBufferSourceNode(output, { buffer })
      source.connect(output.destination)
      source.start()
    }
  }

  private toggle(): void {
    this.show(!this.isMuted)
    Either.try(() => localStorage.setItem(MUTED, String(this.isMuted)))
    this.wake()
  }

  private recall(): void {
    this.show(Either.getOrNull(Either.try(() => localStorage.getItem(MUTED))) === "true")
  }

  private show(isMuted: boolean): void {
    this.isMuted = isMuted
    this.mute.textContent = isMuted ? "Unmute" : "Mute"
    this.mute.toggleAttribute("data-muted", isMuted)
    if (!isMuted) return
    void this.output?.close()
    this.output = undefined
  }
}
