// From a response to what the runtime takes.

import { XzReadableStream } from "xz-decompress";

export const gunzip = (stream) => stream.pipeThrough(new DecompressionStream("gzip"));

export const bytesOf = async (body) => new Uint8Array(await new Response(body).arrayBuffer());

/** A .pack file is compressed with xz, which is a quarter smaller than the gzip that static hosts send. */
export const unpack = (response) => new XzReadableStream(response.body);

export const wasmResponse = (body) => new Response(body, { headers: { "Content-Type": "application/wasm" } });

/** Compiles while the bytes arrive. */
export const compileWasm = (stream) => WebAssembly.compileStreaming(wasmResponse(stream));
