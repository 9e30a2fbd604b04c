import ts from "typescript"

const CLAIM = /^;?\s*\/\/ => (.*)/

/** JavaScript for a snippet, in which each `expression // => value` calls the runner's `claim`. */
export const withAssertions = (code: string) => {
  const file = ts.createSourceFile("snippet.ts", code, ts.ScriptTarget.Latest, true)
  const claims: Array<{ readonly node: ts.Expression; readonly value: string }> = []
  const visit = (node: ts.Node) => {
    const value = ts.isExpressionStatement(node) ? CLAIM.exec(code.slice(node.expression.end))?.[1] : undefined
    if (value !== undefined && ts.isExpressionStatement(node)) claims.push({ node: node.expression, value })
    else ts.forEachChild(node, visit)
  }
  visit(file)
  const rewritten = claims.reduceRight(
    (text, { node, value }, i) =>
      `${text.slice(0, node.getStart())};claim(${i}, (${node.getText()}), (${value}\n))${text.slice(node.end)}`,
    code,
  )
  return toJavaScript(rewritten)
}

/** Counted in the text, so that a claim which follows no expression, or is never reached, is noticed. */
export const claimsIn = (code: string) => code.match(/\/\/ =>/g)?.length ?? 0

export const toJavaScript = (code: string) =>
  ts.transpileModule(code, { compilerOptions: { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2023 } })
    .outputText
