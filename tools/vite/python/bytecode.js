import { zipSync } from "fflate";
import { loadPyodide } from "pyodide";
import { fingerprint } from "../layout.js";

// Each annotated function would carry a second one that gives its annotations. Pyodide reads its own.
// A dataclass without a docstring would write one from its signature, which is slow.
// In the standard library, a traceback names a function's first line: each 0xE8 + N, 0 in a line table means
// "N + 1 more instructions on the same line", which compresses to nothing.
// Flags of 1 mean "do not look for the source".
const COMPILER = `
import ast, marshal
from _frozen_importlib_external import MAGIC_NUMBER
def on_first_lines(code):
    whole, rest = divmod(len(code.co_code) // 2, 8)
    table = bytes([0xEF, 0] * whole + [0xE7 + rest, 0] * bool(rest))
    inner = (on_first_lines(one) if isinstance(one, type(code)) else one for one in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))
def to_pyc(source, path):
    tree = ast.parse(source.to_bytes(), path)
    for node in ast.walk(tree) if path.startswith("playbench/") else ():
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.ClassDef) and node.decorator_list:
            node.body += ast.increment_lineno(ast.parse("__doc__ = ' '"), node.lineno - 1).body
    code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
    if not path.startswith("playbench/"):
        code = on_first_lines(code)
    return MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8) + marshal.dumps(code)
to_pyc`;
/** A traceback keeps its lines. Its columns would be a quarter of the download. */
const WITHOUT_COLUMNS = { PYTHONNODEBUGRANGES: "1" };

const EMPTY_WASM = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

/** Changes whenever the same sources would give another file. */
export const COMPILATION = fingerprint(COMPILER, JSON.stringify([WITHOUT_COLUMNS, EMPTY_WASM]));

/**
 * A zip that Python can import from.
 * @param {Record<string, Uint8Array>} files
 */
export function importableZip(files) {
  return zipSync(files, { level: 0, mtime: "2026-01-01T12:00" });
}

/** @type {Promise<{toPyc: any}> | undefined} One serves the whole build, since each takes seconds to start. */
let compiler;

/**
 * Compiles sources with the very Python that will run them.
 * @param {Record<string, Uint8Array>} sources by path
 */
export async function compiledLibrary(sources) {
  compiler ??= loadPyodide({ env: WITHOUT_COLUMNS }).then((pyodide) => ({
    toPyc: pyodide.runPython(COMPILER),
  }));
  const { toPyc } = await compiler;
  const compiled = Object.entries(sources).map(([path, source]) => [
    `${path}c`,
    toPyc(new Uint8Array(source), path).toJs(),
  ]);
  return asWasm(importableZip(Object.fromEntries(compiled)));
}

/**
 * Few hosts compress a zip, and deflating its files one by one leaves it half as large again as brotli does.
 * Hosts do compress wasm, so the zip goes as an empty module's custom section. Python reads a zip from its end.
 * @param {Uint8Array} zip
 */
function asWasm(zip) {
  const section = Buffer.concat([Buffer.from("\x03zip"), zip]);
  const leb128 = [0, 7, 14, 21].map((shift) => ((section.length >> shift) & 0x7f) | (shift < 21 ? 0x80 : 0));
  return Buffer.concat([Buffer.from([...EMPTY_WASM, 0, ...leb128]), section]);
}
