// An `agon serve` of a test's own, and a client of it.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import http from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const agon = process.env.AGON ?? fileURLToPath(new URL("../../build/bin/agon", import.meta.url));

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "agon-serve-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const deviceSecret = () => randomUUID();

/** A seat's legal moves: those in its picture, and the others. */
export function movesIn({ picture, other_moves }) {
  return [...new Set([...picture.matchAll(/data-move="(.*?)"/g)].map((found) => found[1])), ...other_moves];
}

/** The states that a page would be pushed. */
class Feed {
  states = [];
  #waiting = new Set();

  constructor(response) {
    this.close = () => response.destroy();
    createInterface(response).on("error", () => {}).on("line", (line) => {
      if (!line.startsWith("data: ")) return;
      this.states.push(JSON.parse(line.slice(6)));
      for (const check of this.#waiting) check();
    });
  }

  get latest() {
    return this.states.at(-1);
  }

  /** The latest state, once it passes the test. */
  until(test = () => true) {
    return new Promise((resolve) => {
      const check = () => {
        if (!this.latest || !test(this.latest)) return;
        this.#waiting.delete(check);
        resolve(this.latest);
      };
      this.#waiting.add(check);
      check();
    });
  }
}

export class Server {
  data = join(temporaryFolder(), "data");
  port = 0;

  static async start(...words) {
    const server = new Server();
    await server.start(...words);
    return server;
  }

  /** Again after `stop`, it has the same data and port. */
  async start(...words) {
    this.process = spawn(agon, ["serve", "--port", this.port, "--data", this.data, ...words], { stdio: ["ignore", "pipe", "inherit"] });
    this.exit = once(this.process, "exit");
    const [line] = await Promise.race([once(createInterface(this.process.stdout), "line"), this.exit]);
    if (typeof line !== "string") throw new Error(`agon serve ended with status ${line}`);
    this.hostLink = line.match(/http\S+/)[0];
    this.hostKey = this.hostLink.split("/").at(-1);
    this.port ||= new URL(this.hostLink).port;
    this.url = `http://127.0.0.1:${this.port}/`;
    this.agent = new http.Agent({ keepAlive: true });
  }

  async stop(signal = "SIGTERM") {
    this.process.kill(signal);
    const [status] = await this.exit;
    this.agent.destroy();
    return status;
  }

  #send(method, path, { key, headers = {}, body }) {
    if (key) headers = { ...headers, authorization: "Bearer " + key };
    return new Promise((resolve, reject) => {
      http.request({ host: "127.0.0.1", port: this.port, path, method, headers, agent: this.agent }, resolve)
        .on("error", reject).end(body);
    });
  }

  /** Whatever comes back: {status, headers, bytes, text}. A feed is closed at once. */
  async request(method, path, options = {}) {
    const response = await this.#send(method, path, options);
    const isFeed = response.headers["content-type"] === "text/event-stream";
    if (isFeed) response.destroy();
    const bytes = Buffer.concat(isFeed ? [] : await response.toArray());
    return { status: response.statusCode, headers: response.headers, bytes, text: bytes.toString() };
  }

  async #call(method, path, options) {
    const { status, text } = await this.request(method, "/api/" + path, options);
    if (status !== 200) throw Object.assign(new Error(JSON.parse(text).error), { status });
    return JSON.parse(text);
  }

  // A refusal is thrown, with its `message` and `status`.

  get(path, key) {
    return this.#call("GET", path, { key });
  }

  post(path, body = {}, key = undefined) {
    return this.#call("POST", path, { key, body: Buffer.isBuffer(body) ? body : JSON.stringify(body) });
  }

  async watch(path, key) {
    const response = await this.#send("GET", "/api/" + path, { key });
    if (response.statusCode === 200) return new Feed(response);
    throw Object.assign(new Error(JSON.parse(Buffer.concat(await response.toArray())).error), { status: response.statusCode });
  }
}
