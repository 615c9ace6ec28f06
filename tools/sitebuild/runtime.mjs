// Usage: node runtime.mjs FOLDER. Writes Pyodide's WebAssembly and Emscripten's JavaScript into FOLDER, less two
// things that the page cannot reach: what is there only for compiled packages, and the tables of East Asian codecs.

import assert from "node:assert";
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { trimGlue } from "./glue.mjs";

const [folder] = process.argv.slice(2);
const wasm = readFileSync("node_modules/pyodide/pyodide.asm.wasm");
const [glue, api] = ["asm.mjs", "mjs"].map((end) => readFileSync(`node_modules/pyodide/pyodide.${end}`, "utf8"));
const [EXPORTS, DATA] = [7, 11];

// The address and size of each row of each table, as Modules/cjkcodecs/cjkcodecs.h lays them out.
const CODEC_ROWS = `
import ctypes, struct
pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(("PyCapsule_GetPointer", ctypes.pythonapi))
[
    [row, 2 * (last - first + 1)]
    for region in ("cn", "hk", "jp", "kr", "tw")
    for name, table in vars(__import__(f"_codecs_{region}")).items()
    if name.startswith("__map_") and not name.endswith("_pair")
    for index in struct.unpack("4xII", ctypes.string_at(pointer(table, b"multibytecodec.map"), 12)) if index
    for row, first, last in struct.iter_unpack("IBBxx", ctypes.string_at(index, 256 * 8)) if row
]`;

function reader(bytes) {
  let at = 0;
  const take = (count) => bytes.subarray(at, (at += count));
  const number = (byte = bytes[at++]) => (byte < 128 ? byte : byte - 128 + 128 * number());
  return { take, number, sized: () => take(number()), done: () => at >= bytes.length };
}

const encoded = (number) => (number < 128 ? [number] : [128 + (number % 128), ...encoded(number >> 7)]);
const sized = (bytes) => Buffer.concat([Buffer.from(encoded(bytes.length)), bytes]);

function list(section, readItem) {
  const from = reader(section);
  return Array.from({ length: from.number() }, () => readItem(from));
}

function keepExports(section, isUsed) {
  const all = list(section, (from) => ({ name: from.sized(), kind: from.number(), index: from.number() }));
  const kept = all.filter(({ name }) => isUsed(String(name)));
  const entries = kept.flatMap(({ name, kind, index }) => [sized(name), Buffer.from([kind, ...encoded(index)])]);
  return Buffer.concat([Buffer.from(encoded(kept.length)), ...entries]);
}

function blank(section, ranges) {
  const segments = list(section, (from) => {
    assert.deepEqual([...from.take(2)], [0, 0x41], "a data segment has a constant address");
    const address = from.number();
    from.take(1);
    return { address, bytes: from.sized() };
  });
  for (const [start, size] of ranges) {
    for (const { address, bytes } of segments.filter(({ address }) => address < start + size)) {
      bytes.subarray(Math.max(0, start - address), start + size - address).fill(0);
    }
  }
  return section;
}

const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);
const { code, usedExports } = await trimGlue(glue, api, imported);
writeFileSync(`${folder}/pyodide.asm.js`, code);

const rows = (await loadPyodide()).runPython(CODEC_ROWS).toJs();
const from = reader(wasm);
const parts = [from.take(8)];
while (!from.done()) {
  const id = from.number();
  let section = from.sized();
  if (id === EXPORTS) section = keepExports(section, (name) => usedExports.has(name));
  if (id === DATA) section = blank(section, rows);
  parts.push(Buffer.from([id]), sized(section));
}
writeFileSync(`${folder}/runtime.pack`, Buffer.concat(parts));
