// Every route gets requests that are nearly right. None may fail on the server's side.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { always, dilemma, enrol, written } from "./course.js";
import { Hall } from "./hall.js";
import { deviceSecret, Server } from "./server.js";

const server = await Server.start(written(dilemma));
after(() => server.stop());

let luck = 1;
const pick = (items) => items[(luck = (luck * 48271) % 2147483647) % items.length];
const wrongValues = [null, true, -1, 0.5, 2 ** 31, 2 ** 63, 1e308, "", " ", "\0", "[", "{a: *b}", "ä".repeat(20_000), [], [[]], {}, { type: 3 }];
const wrongBodies = ["", "null", "[]", "3", "{", '{"a": "\xff"}', "[".repeat(500)].map((text) => Buffer.from(text, "latin1"));
const wrongParts = ["", "0", "-1", "1.5", "1e9", "nan", "1/0", "9".repeat(30), "%", "%00", "%ff.py", "..", "x".repeat(2_000)];

/** Each member at any depth is left out once, and is twice of the wrong kind or size. */
function mutants(body) {
  return Object.entries(body).flatMap(([name, value]) =>
    [undefined, pick(wrongValues), pick(wrongValues), ...(typeof value === "object" ? mutants(value) : [])]
      .map((other) => ({ ...body, [name]: other })));
}

async function statusOf(method, path, key, body) {
  for (;;) {
    const { status, text } = await server.request(method, "/api/" + path, { key, body });
    assert.ok(status < 500, `${method} ${path.slice(0, 80)} ${String(body).slice(0, 200)}: ${status} ${text}`);
    // An upload's allowance takes too long to come back.
    if (status !== 429 || path.startsWith("ladder/entry") || /hint|verdict/.test(path)) return status;
    await new Promise((resume) => setTimeout(resume, 200));
  }
}

const host = server.hostKey;
const game = { type: "nim", rows: "[1, 2]" };
const match = { game, bot: "random", seat: 0, friends: 0, hurry: true };
const begin = async (form) => {
  const { key } = await server.post("matches", { ...match, ...form });
  return { key, feed: await server.watch("seat/feed/narrow", key) };
};
const seat = await begin({ friends: 1 });
const { invitation } = await seat.feed.until();
const finished = await begin();
await server.post("seat/leave", {}, finished.key);
const { link } = await finished.feed.until((state) => state.link);
const hall = await Hall.open(server, { classic: "dilemma" }, 2);
await hall.play(1, () => "defect");
const [{ key: person }] = hall.people;
const { code } = hall;
const students = await enrol(server, "Ada\nLin\nMax");

/** As the server's source spells it, its key, what stands at each `*`, and a right body if it is a POST. */
const routes = [
  ["about"], ["gallery"], ["components"], ["components/*/*", undefined, ["game", "nim"]],
  ["preview", undefined, [], { classic: "public_good", game: { players: "2" } }],
  ["unfit", undefined, [], { game }],
  ["ask", undefined, [], { analysis: { type: "nash" }, pasted: "pairs", text: "1,1 0,0\n0,0 1,1" }],
  ["ask", undefined, [], { analysis: { type: "solve", game } }],
  ["matches", undefined, [], match],
  ["invitation", invitation, [], { device: deviceSecret() }],
  ["seat/feed/*", seat.key, ["wide"]],
  ["seat/hint", seat.key, [], {}],
  ["seat/move", seat.key, [], { turn: 0, move: "take 1 from 2" }],
  ...["again", "fill", "leave"].map((verb) => ["seat/" + verb, seat.key, [], {}]),
  ["match", link], ["match/pictures/*/*", link, ["1", "wide"]], ["match/verdict", link],
  ["rooms", host],
  ["rooms", host, [], { classic: "dilemma", game: { rounds: "2" }, bot: "random", rounds: 1, seconds: 0, keeps_tables: true }],
  ...["door", "feed", "matches.csv", "moves.csv"].map((tail) => ["rooms/*/" + tail, host, [code]]),
  ["rooms/*/results/*/*/*", host, [code, "1", "theory", "wide"]],
  ["join/*", undefined, [code]], ["join/*", undefined, [code], { name: "Ada", device: deviceSecret() }],
  ["rooms/*/round", host, [code], { round: 2 }],
  ["class/feed/*", person, ["wide"]],
  ["class/move", person, [], { round: 2, turn: 0, move: "defect" }],
  ["class/leave", person, [], {}], ["class/return", person, [], {}],
  ["rooms/*/hurry", host, [code], { round: 2 }], ["rooms/*/lock", host, [code], { is_locked: true }],
  ["rooms/*/remove", host, [code], { person: 1 }], ["rooms/*/end", host, [code], {}], ["rooms/*/delete", host, [code], {}],
  ...["boards", "course", "me", "result"].map((tail) => ["ladder/" + tail, students.Ada.key]),
  ["ladder/replays/*", students.Ada.key, ["0"]],
  ["ladder/entry/*", students.Ada.key, ["bot.py"], Buffer.from(always("defect"))],
  ...["class", "links.csv", "entries.zip"].map((tail) => ["ladder/" + tail, host]),
  ["ladder/class", host, [], Buffer.from("Eve")],
  ["ladder/class/*/renew", host, [students.Lin.number], {}], ["ladder/class/*/remove", host, [students.Max.number], {}],
];

test("the list has every route that the source spells out", () => {
  const folder = new URL("../../framework/apps/serve/", import.meta.url);
  const paths = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".cpp"))
    .flatMap((name) => [...readFileSync(new URL(name, folder), "utf8").matchAll(/(?:get|post|for_class)\(\s*"(?:\/api)?\/?([^"]+)",/g)].map((found) => found[1]));
  assert.ok(paths.length > 40);
  assert.deepEqual(paths.filter((path) => !routes.some(([known]) => known.endsWith(path))), []);
});

test("no wrong path or body is the server's fault, and it goes on answering", async () => {
  for (const [pattern, key, parts = [], body] of routes) {
    const method = body ? "POST" : "GET";
    const pathWith = (words) => words.reduce((path, word) => path.replace("*", word), pattern);
    const bytesOf = (one) => (Buffer.isBuffer(one) ? one : JSON.stringify(one));
    const status = await statusOf(method, pathWith(parts), key, bytesOf(body));
    assert.equal(status, /^ladder\/re(sult|plays)/.test(pattern) ? 404 : 200, pattern);
    for (const at of parts.keys()) {
      const words = parts.length > 1 && at > 0 ? wrongParts : [pick(wrongParts), pick(wrongParts), pick(wrongParts)];
      for (const word of words) await statusOf(method, pathWith(parts.with(at, word)), key, bytesOf(body));
    }
    if (!body) continue;
    for (const wrong of [pick(wrongBodies), pick(wrongBodies), ...(Buffer.isBuffer(body) ? [] : mutants(body))]) {
      await statusOf(method, pathWith(parts), key, bytesOf(wrong));
    }
  }
  const last = await begin();
  assert.equal((await last.feed.until()).table.is_to_move, true);
  assert.equal(server.process.exitCode, null);
});
