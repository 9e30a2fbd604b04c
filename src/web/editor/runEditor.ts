// The script of the page that `edit` serves. The same file is its workers.
import type { Game } from "../../core/game/definition.js"
import { element, fill, problem } from "../element.js"
import { explain } from "../faults.js"
import { addShadow } from "../shadow.js"
import { runWorker } from "../table/thinking.js"
import { call } from "./call.js"
import { Editor } from "./Editor.js"
import { editorStyles } from "./editorStyles.js"
import { Episode } from "./Episode.js"
import { kitOf } from "./sheet/Kit.js"
import { MEASURER, runMeasurer } from "./measuring/measuring.js"

export const runEditor = (game: Game): void => {
  if (typeof document === "undefined") return self.name === MEASURER ? runMeasurer(game) : runWorker(game)
  const script = document.currentScript?.getAttribute("src") ?? ""
  const { root } = addShadow(document.body, undefined, editorStyles)
  // A server that has been started again has another key, and perhaps other levels.
  addEventListener("hashchange", () => location.reload())
  const kit = kitOf(game)
  call("list", {})
    .then((listing) => new Editor(root, kit, new Episode(kit, listing), script))
    .catch((thrown: unknown) =>
      fill(
        root,
        element("main", { class: "absence" }, element("h1", {}, "The editor cannot start"), problem(explain(thrown))),
      ),
    )
}
