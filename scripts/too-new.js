/**
 * Finds the browser features that static/js uses and one of the README's oldest browsers lacks,
 * going by MDN's tables. ESLint does the same for syntax.
 */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { relative } from "node:path";

import ts from "typescript";

const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** What the code does without, where it is missing. */
const OPTIONAL = [
  /^Touch(Event|List)?\./, // A Mac has no touch screen, and fires none of these.
  /^MouseEvent\.movement[XY]$/, // A click also shows that the mouse is in use.
  /^CanvasRenderingContext2D\.letterSpacing$/, // The letters are set closer.
  /^HTMLElement\.(popover|hidePopover)$/, // Then no popover is ever open.
];

const readme = readFileSync("README.md", "utf8").replace(/\s+/g, " ");
const named = /Chrome or Edge (\d+), Firefox (\d+) or Safari (\d+\.\d+)/.exec(readme);
if (!named) throw new Error("README.md no longer names the oldest browsers in the words expected.");
const [chrome, firefox, safari] = named.slice(1).map(Number);
const OLDEST = { chrome, chrome_android: chrome, firefox, safari, safari_ios: safari };

/** @param {ts.Program} program */
export function tooNew(program) {
  const checker = program.getTypeChecker();
  const missing = missingFeatures();
  const complaints = [];

  function visit(node, file) {
    ts.forEachChild(node, (child) => visit(child, file));
    if (!ts.isIdentifier(node) || !missing.has(node.text)) return;
    const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
    const sources = declarations.map((one) => one.getSourceFile());
    if (!sources.some(program.isSourceFileDefaultLibrary)) return;
    const owners = ownersOf(node, checker);
    for (const { owner, browsers } of missing.get(node.text)) {
      const feature = owner === node.text ? owner : `${owner}.${node.text}`;
      if (!owners.includes(owner) || OPTIONAL.some((each) => each.test(feature))) continue;
      const { line } = file.getLineAndCharacterOfPosition(node.getStart(file));
      const where = `${relative(".", file.fileName)}:${line + 1}`;
      complaints.push(`${where}: ${feature} is missing from ${browsers.join(", ")}.`);
    }
  }

  for (const file of program.getRootFileNames().map(program.getSourceFile)) visit(file, file);
  return complaints;
}

/** By name, each interface or member that is too new, and for which browsers. */
function missingFeatures() {
  const missing = new Map();
  for (const [owner, whole] of Object.entries({ ...tables.api, ...tables.javascript.builtins })) {
    for (const [key, { __compat }] of [[owner, whole], ...Object.entries(whole)]) {
      const browsers = Object.entries(OLDEST)
        .filter(([browser, version]) => __compat && !supports(__compat.support[browser], version))
        .map((browser) => browser.join(" "));
      const name = key.replace(/_static$/, "");
      if (browsers.length) missing.set(name, [...(missing.get(name) ?? []), { owner, browsers }]);
    }
  }
  return missing;
}

function supports(statements, version) {
  const reached = (release) => parseFloat(String(release).replace("≤", "")) <= version;
  return [statements]
    .flat()
    .filter(({ prefix, alternative_name, flags }) => !(prefix || alternative_name || flags))
    .some((one) => reached(one.version_added) && !reached(one.version_removed));
}

/** The interfaces under which MDN may list a name. */
function ownersOf(name, checker) {
  const { parent } = name;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== name) return ["Window", name.text];
  const lineage = (type) => {
    if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
    const bases = type.isClassOrInterface() ? checker.getBaseTypes(type) : [];
    return [type.symbol?.name.replace(/^Readonly/, ""), ...bases.flatMap(lineage)];
  };
  const type = checker.getApparentType(checker.getTypeAtLocation(parent.expression));
  return [parent.expression.getText(), ...lineage(type)];
}
