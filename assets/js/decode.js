// From a response to what the runtime takes.

export const gunzip = (stream) => stream.pipeThrough(new DecompressionStream("gzip"));

export const bytesOf = async (body) => new Uint8Array(await new Response(body).arrayBuffer());

/** A .pack file is a gzipped zip: its size does not depend on whether the host compresses. */
export const unpack = (response) => bytesOf(gunzip(response.body));

/** Compiles while the file downloads, unless the host has sent it under a wrong type. */
export async function compileWasm(promised) {
  const response = await promised;
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}
