// A bundler keeps every call that a module makes as it loads, unless it is marked as pure. Ours only build values, such
// as Schemas, errors and rules, so all are marked, and a user's bundle holds only those that it uses.
import { readFileSync, writeFileSync } from "node:fs"
import ts from "typescript"
import { builtFiles } from "./built-files.js"

/** Whether evaluating some code comes to a node of some sort. */
const reaches = (node: ts.Node, isSort: (it: ts.Node) => boolean): boolean =>
  !ts.isFunctionLike(node) && (isSort(node) || (ts.forEachChild(node, (child) => reaches(child, isSort)) ?? false))

/** What a statement evaluates in order to declare something: the values of constants, or the base of a class. */
const valuesOf = (statement: ts.Statement): Array<ts.Node> =>
  ts.isVariableStatement(statement)
    ? statement.declarationList.declarations.flatMap(({ initializer }) => initializer ?? [])
    : ts.isClassDeclaration(statement)
      ? (statement.heritageClauses ?? []).flatMap(({ types }) => types)
      : []

for (const file of builtFiles("src", "rules", "examples")) {
  let text = readFileSync(file, "utf8")
  const values = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true).statements.flatMap(valuesOf)
  for (const value of values.reverse()) {
    if (!reaches(value, ts.isCallOrNewExpression) || reaches(value, ts.isAwaitExpression)) continue
    // A mark on the call itself would not cover its arguments.
    text = `${text.slice(0, value.getStart())}/* @__PURE__ */ (() => (${value.getText()}))()${text.slice(value.end)}`
  }
  writeFileSync(file, text)
}
