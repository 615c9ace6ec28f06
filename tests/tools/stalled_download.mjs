// Runs the page's files.js against a server on loopback and a made-up clock. Prints what became of each download.

import { once } from "node:events";
import { createServer } from "node:http";
import { build } from "esbuild";

const SIZE = 3;
const server = createServer().listen(0, "127.0.0.1");
await once(server, "listening");
const manifest = { files: { "bot.bin": { url: "bot.bin", size: SIZE } } };
const { outputFiles } = await build({ entryPoints: ["assets/js/files.js"], bundle: true, format: "esm", write: false });

let now = 0;
let alarm;
let onAlarmSet = () => {};
const page = {
  document: { getElementById: () => ({ text: JSON.stringify(manifest) }) },
  location: { href: `http://127.0.0.1:${server.address().port}/` },
  clearTimeout: () => (alarm = undefined),
  setTimeout(ring, ms) {
    alarm = { ring, at: now + ms };
    onAlarmSet();
  },
};
globalThis.self = globalThis;
globalThis.page = page;
const source = `const { ${Object.keys(page)} } = page;\n${outputFiles[0].text}`;
const { readUnlessStalled } = await import(`data:text/javascript;base64,${Buffer.from(source).toString("base64")}`);

function pass(seconds) {
  now += seconds * 1000;
  if (alarm?.at <= now) alarm.ring();
}

/** The server sends `bytes` bytes, 20 seconds apart, and falls silent unless they are the whole file. */
async function download(bytes) {
  const reading = readUnlessStalled("bot.bin").then(({ length }) => length, (error) => error.constructor.name);
  const [, response] = await once(server, "request");
  for (let sent = 0; sent < bytes; sent += 1) {
    pass(20);
    await Promise.race([reading, new Promise((heard) => ((onAlarmSet = heard), response.write("x")))]);
  }
  if (bytes === SIZE) response.end();
  else pass(30);
  return reading;
}

console.log(JSON.stringify({ unanswered: await download(0), stalled: await download(1), slow: await download(SIZE) }));
process.exit();
