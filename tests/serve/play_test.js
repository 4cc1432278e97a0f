import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { after, test } from "node:test";
import { deviceSecret, movesIn, Server } from "./server.js";

const server = await Server.start();
after(() => server.stop());

async function sit(key) {
  const feed = await server.watch("seat/feed/narrow", key);
  const play = async (choose) => {
    const { table } = await feed.until(({ table }) => table.is_to_move || table.payoffs);
    if (table.payoffs) return false;
    await server.post("seat/move", { turn: table.turn, move: choose(movesIn(table), table) }, key);
    await feed.until((state) => state.table.turn > table.turn);
    return true;
  };
  const playOut = async (choose = (moves) => moves[0]) => {
    while (await play(choose));
    return feed.latest;
  };
  await feed.until();
  return { key, feed, play, playOut };
}
const begin = async (form) => sit((await server.post("matches", { hurry: true, seat: 0, ...form })).key);
const accept = async (invitation, device = deviceSecret()) => (await server.post("invitation", { device }, invitation)).key;

test("every game of the gallery can be played to its end against a bot", async () => {
  const { classics, games } = await server.get("gallery");
  const offers = [...classics, ...games].filter(({ picture }) => picture);
  assert.ok(classics.every(({ picture }) => picture) && offers.length >= 19);
  for (const { classic, game } of offers) {
    const seat = await begin({ classic, game: classic ? {} : game, bot: "random" });
    await seat.play((moves) => moves.at(-1));
    await server.post("seat/leave", {}, seat.key);
    const { table, bot_has_failed } = await seat.feed.until(({ table }) => table.payoffs);
    assert.equal(table.payoffs.length, table.seats.length, game.type);
    assert.equal(bot_has_failed, false, game.type);
  }
});

test("the hints win Nim, and a review marks the one move that threw it away", async () => {
  const guided = await begin({ game: { type: "nim" } });
  while (!(await guided.feed.until(({ table }) => table.is_to_move || table.payoffs)).link) {
    const { hint } = await server.post("seat/hint", {}, guided.key).catch(() => ({}));
    if (hint) await guided.play(() => hint.split(",")[0]);
    else await new Promise((resume) => setTimeout(resume, 500));
  }
  assert.deepEqual(guided.feed.latest.table.payoffs, [1, 0]);

  // In 1-2-3-4-5 only a row's odd coin wins.
  const careless = await begin({ game: { type: "nim" } });
  await careless.play(() => "take 2 from 2");
  const { link, table } = await careless.playOut();
  assert.deepEqual(table.payoffs, [0, 1]);
  const { marks } = await server.get("match/verdict", link);
  assert.deepEqual(marks, [{ cost: 1, better: "take 1 from 1", step: 0 }]);
  assert.match((await server.get("match/pictures/0/narrow", link)).picture, /^<svg/);
  await assert.rejects(server.get("match/pictures/99/narrow", link), { status: 404 });
});

test("a move that is sent twice is played once, and another in its place not at all", async () => {
  const { key, feed } = await begin({ game: { type: "prisoners_dilemma", rounds: "3" }, bot: "cooperator" });
  const send = (turn, move) => server.post("seat/move", { turn, move }, key);
  await Promise.all([send(0, "defect"), send(0, "defect")]);
  await feed.until(({ table }) => table.turn === 1 && table.is_to_move);
  await send(0, "defect");
  await assert.rejects(send(0, "cooperate"), { status: 409 });
  await assert.rejects(send(2, "cooperate"), { status: 409 });
  await assert.rejects(send(1, "resign"), /no legal move/);
  const { table } = await (await sit(key)).playOut(() => "cooperate");
  assert.deepEqual(table.payoffs, [5 + 3 + 3, 0 + 3 + 3]);
});

test("a review has a joint turn as one, in the order of the seats, also if nobody had a choice", async () => {
  const turnsOf = async (payoffs, moves) => {
    const { link } = await (await begin({ game: { type: "matrix", payoffs, moves }, bot: "random", seat: 1 })).playOut();
    return (await server.get("match", link)).turns.map((turn) => turn.moves.map(({ seat }) => seat));
  };
  assert.deepEqual(await turnsOf("[[[1, 1], [0, 0]], [[0, 0], [1, 1]]]", "[a, b]"), [[], [0, 1]]);
  assert.deepEqual(await turnsOf("[[[1, 1]]]", "[a]"), [[], [0, 1]]);
});

test("a table's rules are sentences, and a symmetric one's name each pair of moves once", async () => {
  const rulesOf = async (form) => (await server.post("preview", form)).rules.split("\n").slice(2);
  assert.deepEqual(await rulesOf({ classic: "dilemma" }), ["If both choose “cooperate”, each gets 3.",
    "If one chooses “defect” and the other “cooperate”, the first gets 5 and the other 0.", "If both choose “defect”, each gets 1."]);
  const [, second] = await rulesOf({ game: { type: "matrix", moves: "[a, b]", payoffs: "[[[3, 0], [0, 1]], [[0, 2], [1, 0]]]" } });
  assert.equal(second, "If they choose “b” and “a”, they get 0 and 2.");
});

test("an accent in a large table takes none of the memory that a game may use", async (t) => {
  const fresh = await Server.start();
  t.after(() => fresh.stop());
  const places = [...Array(100).keys()];
  const moves = `[café, ${places.slice(1).map((place) => `m${place}`)}]`;
  const payoffs = JSON.stringify(places.map((row) => places.map((column) => [row % 3, column % 5])));
  assert.equal(typeof (await fresh.post("preview", { game: { type: "matrix", moves, payoffs } })).rules, "string");
});

test("a form learns which strategies cannot play its game", async () => {
  const unfit = await server.post("unfit", { game: { type: "kuhn_poker" } });
  assert.ok(unfit.includes("minimax") && !unfit.includes("cfr") && !unfit.includes("random"));
});

test("an invitation seats each device once, and opens nobody else's seat", async () => {
  const first = await begin({ game: { type: "kuhn_poker" }, friends: 1 });
  const { invitation } = first.feed.latest;
  const device = deviceSecret();
  const key = await accept(invitation, device);
  assert.equal(await accept(invitation, device), key);
  await assert.rejects(accept(invitation), /all seats are taken/);
  assert.equal((await sit(key)).feed.latest.table.seat, 1);
  for (const other of [invitation, server.hostKey]) await assert.rejects(sit(other), { status: 403 });
  await assert.rejects(server.get("match", key), { status: 403 });
});

test("what a seat is sent does not depend on another's secrets", async () => {
  // Both the card of the friend, and a move that the friend has sealed.
  const byOwnCard = new Map();
  const deals = new Set();
  while (deals.size < 6) {
    const own = await begin({ game: { type: "kuhn_poker" }, friends: 1 });
    const friend = await sit(await accept(own.feed.latest.invitation));
    const seen = JSON.stringify(await own.feed.until(({ free_seats }) => free_seats === 0));
    const [card, friendsCard] = [own, friend].map(({ feed }) => feed.latest.table.log[0].text);
    assert.equal(seen, byOwnCard.get(card) ?? seen);
    byOwnCard.set(card, seen);
    deals.add(card + friendsCard);
    for (const { feed } of [own, friend]) feed.close();
  }
  const seenAfter = async (move) => {
    const own = await begin({ classic: "dilemma", friends: 1 });
    await (await sit(await accept(own.feed.latest.invitation))).play(() => move);
    return own.feed.until(({ table }) => !table.seats[1].is_thinking);
  };
  assert.deepEqual(await seenAfter("cooperate"), await seenAfter("defect"));
});

test("a killed server goes on with the match, and its bot remembers", async () => {
  const before = await begin({ game: { type: "prisoners_dilemma", rounds: "4" }, bot: "grudger" });
  await before.play(() => "defect");
  await before.play(() => "cooperate");
  await server.stop("SIGKILL");
  await server.start();
  const { table } = await (await sit(before.key)).playOut(() => "cooperate");
  assert.deepEqual(table.payoffs, [5, 15]);
});

test("nothing from a browser names a file, or takes the machine", async () => {
  const file = fileURLToPath(import.meta.url);
  const refused = (form, why) => assert.rejects(server.post("matches", form), why);
  await refused({ game: { type: "efg", file: file } }, /no file can be named/);
  await refused({ game: { type: "matrix", file: `{name: "${file}"}` } }, /no file can be named/);
  await refused({ game: { type: "nim", plugins: "x.so" } }, /no parameter "plugins"/);
  await refused({ game: { type: "nim" }, bot: "{type: mcts, simulations: 100000000}" }, { status: 400 });
  await refused({ game: { type: "prisoners_dilemma", rounds: "1000000" } }, /server's limit/);
  await refused({ classic: "public_good", game: { payoff: "own" } }, /no option "payoff"/);
  await refused({ game: { type: "nim", rows: "x".repeat(70_000) } }, { status: 413 });
  for (const body of ["", "[]", "{}", '{"game": 3}', "[".repeat(1000), '{"game": {"type": "nim"}, "seat": 2}']) {
    await refused(Buffer.from(body), { status: 400 });
  }
});

test("a link that asks too often is slowed, and no other", async () => {
  const [greedy, other] = [await begin({ classic: "dilemma" }), await begin({ classic: "dilemma" })];
  const flood = async () => {
    for (let i = 0; i < 5000; ++i) await server.get("about", greedy.key);
  };
  await assert.rejects(Promise.all([flood(), flood(), flood(), flood()]), { status: 429 });
  assert.ok((await other.playOut()).link);
});
