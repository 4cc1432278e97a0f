// The server's data outlasts a change of game, course or release.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { always, dilemma, enrol, resultOf, written } from "./course.js";
import { Hall } from "./hall.js";
import { agon, Server } from "./server.js";

/** On the data of a server that has stopped. */
function sql(server, statement) {
  const script = "import json, sqlite3, sys\nwith sqlite3.connect(sys.argv[1]) as db: print(json.dumps(db.execute(sys.argv[2]).fetchall()))";
  return JSON.parse(execFileSync("python3", ["-c", script, join(server.data, "server.sqlite"), statement]));
}

async function started(context, server, ...words) {
  await server.start(...words);
  context.after(() => server.stop());
  return server;
}

test("the second release's data opens whole", async (context) => {
  const server = new Server();
  mkdirSync(server.data);
  copyFileSync(new URL("../released/2/stored/server.sqlite", import.meta.url), join(server.data, "server.sqlite"));
  const [[seat, link, code, student]] = sql(server, `SELECT match_seats.key, link, code, ladder_students.key
    FROM match_seats, matches, rooms, ladder_students`);
  await started(context, server, written(dilemma, dirname(server.data)));

  const { table, bot } = await (await server.watch("seat/feed/narrow", seat)).until();
  assert.deepEqual([table.payoffs, bot], [[5 + 0 + 5, 0 + 5 + 0], "matrix.tit_for_tat"]);
  assert.deepEqual((await server.get("match", link)).turns.map(({ moves }) => moves[0]?.text), [undefined, "defect", "cooperate", "defect"]);
  const again = await server.watch("seat/feed/narrow", (await server.post("seat/again", {}, seat)).key);
  assert.equal((await again.until()).table.seat, 0);

  const [room] = await server.get("rooms", server.hostKey);
  assert.deepEqual([room.code, room.title, room.people, room.is_ended], [code, "Beauty contest", 3, true]);
  const hall = Object.assign(new Hall(), { server, code });
  await hall.connect();
  const sheet = (await hall.sheet("matches")).map((row) => [row.round, row.name, row.first_move, row.payoff, row.target].join()).sort();
  assert.deepEqual(sheet, ["1,Ada,15,10,20", "1,Lin,30,0,20", "1,Zoë,45,0,20", "2,Ada,18,0,8", "2,Lin,6,10,8", "2,Zoë,12,0,8"]);
  assert.equal((await hall.sheet("moves")).length, 6);
  assert.deepEqual((await hall.results(2))["Mean guess"], [12, 0]);

  const { against } = await resultOf(server, { key: student });
  assert.deepEqual(against.map(({ mean }) => mean), [14, 10, 10]);
  assert.match((await server.request("GET", "/api/ladder/links.csv", { key: server.hostKey })).text, /^Ada,101,/m);
});

test("a match and a room hold every parameter of their game and bot, and nothing else that a page sent", async (context) => {
  const server = await started(context, new Server());
  await server.post("matches", { classic: "public_good", note: "from the page" });
  await Hall.open(server, { game: { type: "prisoners_dilemma" }, bot: "best" }, 0);
  await server.stop();
  const [match, room] = sql(server, "SELECT matches.terms, rooms.terms FROM matches, rooms")[0].map((terms) => JSON.parse(terms));
  assert.deepEqual([match.setup.classic.title, match.setup.game.rounds, match.bot.type], ["Public good", "1", "mcts"]);
  assert.ok(Object.keys(match.bot).length > 1 && !JSON.stringify(match).includes("from the page"));
  assert.deepEqual([room.setup.game.reward, room.bot.type], ["3", "matrix.tit_for_tat"]);
});

for (const [change, path, value] of [["pays otherwise", "reward", "4"], ["is gone", "type", "gone"]]) {
  test(`if a game ${change}, its room keeps its results and can be deleted, and its match is refused`, async (context) => {
    const server = await started(context, new Server());
    const hall = await Hall.open(server, { classic: "dilemma" }, 2);
    for (const round of [1, 2]) await hall.play(round, () => "cooperate");
    const all = async () => [await hall.sheet("matches"), await hall.sheet("moves"),
      await server.get(`rooms/${hall.code}/results/2/alone/wide`, server.hostKey)];
    const before = await all();
    const { key } = await server.post("matches", { classic: "dilemma", bot: "cooperator" });
    await server.post("seat/move", { turn: 0, move: "cooperate" }, key);
    const { link } = await (await server.watch("seat/feed/narrow", key)).until((state) => state.link);
    await server.stop("SIGKILL");
    for (const table of ["rooms", "matches"]) sql(server, `UPDATE ${table} SET terms = json_set(terms, '$.setup.game.${path}', '${value}')`);
    await server.start();

    assert.deepEqual(await all(), before);
    await hall.connect();
    assert.deepEqual((await hall.people[0].feed.until()).payoffs, [3, 3]);
    for (const refused of [() => server.get("match", link), () => hall.host("round", { round: 3 })]) await assert.rejects(refused, /missing or has changed/);
    await hall.host("delete");
    await server.stop();
    assert.deepEqual(sql(server, "SELECT name FROM room_people"), []);
  });
}

test("a measure never hides a column", async (context) => {
  const server = await started(context, new Server());
  const hall = await Hall.open(server, { game: { type: "matrix", moves: "[a, b]", payoffs: "[[[3, 0], [0, 1]], [[0, 1], [1, 0]]]" } }, 2);
  await hall.play(1, () => "a");
  const [row] = await hall.sheet("matches");
  assert.deepEqual([row.first_move, row.measure_first_move, row.first_move_is_own, row.bot_moves], ["a", "1", "true", "0"]);
});

test("a ladder is one course's, wherever the two are moved, and ranks only those who played every deal", async (context) => {
  const server = new Server();
  const folder = dirname(server.data);
  await started(context, server, written(dilemma, folder));
  const { Ada: ada, Lin: lin } = await enrol(server, "Ada\nLin");
  await Promise.all([resultOf(server, ada, always("defect")), resultOf(server, lin, always("cooperate"))]);
  await server.stop();
  const other = spawnSync(agon, ["serve", written(dilemma, folder, "other.yaml"), "--port", "0", "--data", server.data], { encoding: "utf8", timeout: 60_000 });
  assert.match(other.stderr, /holds the ladder of \S+course.yaml; give \S+other.yaml a folder of its own/);
  assert.equal(other.status, 2);

  sql(server, `UPDATE ladder_uploads SET summary = json_set(summary, '$.scores[0].deals', 1) WHERE student = ${lin.number}`);
  renameSync(server.data, (server.data += "-moved"));
  await server.start(join(folder, "course.yaml"));
  const [board] = await server.get("ladder/boards", ada.key);
  assert.deepEqual(board.map(({ rank, alias }) => [rank, alias]), [[1, ada.alias], [null, lin.alias]]);
  assert.ok(board[1].mean > board[0].mean);
});
