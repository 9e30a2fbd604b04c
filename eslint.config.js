import js from "@eslint/js"
import { defineConfig } from "eslint/config"
import { builtinModules } from "node:module"
import typescript from "typescript-eslint"

const noNode = {
  regex: `^(node:|(${builtinModules.join("|")})$|@effect/platform-node|gridrules/(node|store|host|cli)$)`,
  message: "This code runs in browsers too.",
}
const noBarrel = { regex: "^(effect|@effect/(cli|platform|platform-node|sql))$", message: "Import one module of it." }
const noOwnName = { regex: "^gridrules($|/)", message: "Inside src, import by relative path." }
const notFrom = (...folders) => ({
  regex: `^(\\.\\./)+(${folders.join("|")})/`,
  message: "Imports point one way: examples → rules → src, by public entry points, and inside src toward the core.",
})
const imports = (files, patterns, ignores = []) => ({
  files,
  ignores,
  rules: { "no-restricted-imports": ["error", { patterns }] },
})
const room = (name, patterns, ...barred) =>
  imports([`src/${name}/**`], [noBarrel, noOwnName, notFrom("rules", "examples", ...barred), ...patterns])

const CORE = ["text", "data", "engine", "notation", "rule", "game"]
const OUTSIDE_CORE = [
  "shell",
  "drawing",
  "search",
  "secrets",
  "session",
  "laws",
  "report",
  "store",
  "node",
  "web",
  "host",
  "cli",
]

export default defineConfig(
  { ignores: [".cache", "dist", "site", "coverage"] },
  js.configs.recommended,
  // The benchmarks are plain JavaScript for Node, in a package of their own.
  { files: ["test/bench/**"], rules: { "no-undef": "off" } },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: "error",
      // Readers of users' text have to name the control characters that they remove.
      "no-control-regex": "off",
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreVoidReturningFunctions: true, ignoreArrowShorthand: true },
      ],
      // `this: void` says that a method may be destructured.
      "@typescript-eslint/no-invalid-void-type": ["error", { allowAsThisParameter: true }],
      // Data-last signatures and phantom types use a type parameter once on purpose.
      "@typescript-eslint/no-unnecessary-type-parameters": "off",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    files: ["{src,rules,examples,scripts}/**/*.ts"],
    // A hook in an object takes its type from there, as a callback does.
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  // Each folder of the core imports only those before it.
  ...CORE.map((name, i) => room(`core/${name}`, [noNode], ...CORE.slice(i + 1), ...OUTSIDE_CORE)),
  room("shell", [noNode], ...OUTSIDE_CORE),
  room("drawing", [noNode], ...OUTSIDE_CORE),
  room("secrets", [noNode], "session", "laws", "report", "store", "node", "web", "host", "cli"),
  room("search", [noNode], "secrets", "session", "laws", "report", "store", "node", "web", "host", "cli"),
  room("session", [noNode], "laws", "report", "store", "node", "web", "host", "cli"),
  room("laws", [noNode], "session", "report", "store", "node", "web", "host", "cli"),
  room("report", [], "store", "web", "host", "cli"),
  room("web", [noNode], "store", "node", "host", "cli"),
  room("store", [], "web", "host", "cli"),
  room("node", [], "store", "host", "cli"),
  room("host", [], "cli"),
  room("cli", []),
  imports(
    ["rules/**"],
    [noBarrel, noNode, notFrom("src", "examples"), { regex: "^gridrules/", message: "Rules import only the core." }],
  ),
  imports(["examples/**"], [notFrom("src", "rules")]),
  imports(["examples/*.ts"], [noBarrel, noNode, notFrom("src", "rules")], ["examples/main.ts", "examples/dialect.ts"]),
)
