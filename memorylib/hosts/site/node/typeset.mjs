// Replaces each [TeX, whether it is displayed] in formulas.json with its HTML.

import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const { renderToString } = await import(pathToFileURL(resolve("dist", "katex.mjs")));
const macros = {}; // shared, so that one formula can define a command for the next
const formulas = JSON.parse(readFileSync("formulas.json", "utf8")).map(([tex, displayMode]) =>
  renderToString(tex, {
    displayMode,
    macros,
    globalGroup: true,
    throwOnError: false,
    strict: false,
  }),
);
writeFileSync("formulas.json", JSON.stringify(formulas));
