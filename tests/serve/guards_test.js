import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { agon, Server } from "./server.js";

const server = await Server.start();
after(() => server.stop());
const statusOf = async (path, headers) => (await server.request("GET", path, { headers })).status;
const refusalOf = (...words) => spawnSync(agon, ["serve", ...words], { encoding: "utf8", timeout: 60_000 });

test("it listens on this machine alone, and its data is its owner's alone", () => {
  assert.match(server.hostLink, /^http:\/\/127\.0\.0\.1:\d+\/#\/host\/[0-9a-f]{32}$/);
  assert.equal(statSync(server.data).mode & 0o077, 0);
});

test("only the host's link hosts", async () => {
  assert.equal((await server.get("about", server.hostKey)).is_host, true);
  const nearly = server.hostKey.slice(0, -1) + (server.hostKey.endsWith("0") ? "1" : "0");
  for (const key of [undefined, nearly, server.hostKey.slice(0, 20)]) {
    assert.equal((await server.get("about", key)).is_host, false);
  }
});

test("a page loads nothing from elsewhere, and no other site can frame it", async () => {
  const { headers } = await server.request("GET", "/");
  assert.match(headers["content-security-policy"], /default-src 'none'; script-src 'self';.*frame-ancestors 'none'/);
  assert.equal(await statusOf("/", { "if-none-match": headers.etag }), 304);
  assert.equal(await statusOf("/../server.sqlite"), 404);
});

test("other sites cannot act through a browser", async () => {
  assert.equal(await statusOf("/api/about", { origin: server.url.slice(0, -1) }), 200);
  assert.equal(await statusOf("/api/about", { host: "localhost:1" }), 200);
  for (const headers of [{ origin: "http://other.example" }, { origin: "null" }, { origin: "http://127.0.0.1:1" },
    { "sec-fetch-site": "cross-site" }, { host: "other.example" }, { host: "127.0.0.1.other.example" }]) {
    assert.equal(await statusOf("/api/about", headers), 403, JSON.stringify(headers));
  }
});

test("a form is offered no parameter that is a path", async () => {
  const { parameters } = await server.get("components/game/matrix");
  assert.ok(parameters.some(({ name }) => name === "payoffs"));
  assert.ok(!parameters.some(({ name }) => name === "file"));
});

test("a port or a data folder serves one server at a time", () => {
  assert.match(refusalOf("--port", "0", "--data", server.data).stderr, /open in another program/);
  assert.match(refusalOf("--port", server.port, "--data", new Server().data).stderr, /cannot listen .* --port/);
});

test("behind a proxy it goes by its public name, and a newer agon's database is refused", async () => {
  const other = await Server.start();
  const { hostKey } = other;
  assert.equal(await other.stop(), 0);
  await other.start("--url", "https://games.example/agon");
  try {
    assert.equal(other.hostLink, "https://games.example/agon/#/host/" + hostKey);
    const headers = { host: "games.example", origin: "https://games.example" };
    assert.equal((await other.request("GET", "/api/about", { headers })).status, 200);
  } finally {
    await other.stop();
  }
  const age = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute('PRAGMA user_version = 99')";
  execFileSync("python3", ["-c", age, join(other.data, "server.sqlite")]);
  const { status, stderr } = refusalOf("--port", "0", "--data", other.data);
  assert.match(stderr, /format 99, from a newer agon/);
  assert.equal(status, 2);
});
