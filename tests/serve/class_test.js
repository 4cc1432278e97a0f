import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Hall } from "./hall.js";
import { deviceSecret, Server } from "./server.js";

const server = await Server.start();
after(() => server.stop());
const numberOf = ({ name }) => Number(name.slice("Student".length));
const valueIn = (table) => Number(table.log[0].text.match(/\d+/));
const near = (a, b) => assert.ok(Math.abs(a - b) < 1e-9, `${a} is not ${b}`);

/** Each round's tables, as sorted lists of names. */
async function company(hall, round) {
  const tables = [];
  for (const row of await hall.sheet("matches")) if (row.round === String(round)) (tables[row.table - 1] ??= []).push(row.name);
  return tables.map((names) => names.sort().join()).sort();
}

test("a hall of 300 at one address gets in, plays, and is drawn anew", async () => {
  const hall = await Hall.open(server, { classic: "dilemma" }, 300);
  await hall.play(1, (_, person) => (numberOf(person) < 120 ? "cooperate" : "defect"));
  const results = await hall.results(1);
  assert.deepEqual(results.Cooperate, [40, 0]);
  assert.equal(results["Mean payoff"][1], 1);
  await hall.play(2, () => "defect");
  const [first, second] = [await company(hall, 1), await company(hall, 2)];
  assert.equal(first.length, 150);
  assert.ok(first.filter((table) => second.includes(table)).length < 20);
  for (const { feed } of hall.people) feed.close();
});

test("tables that stay keep their people, and a latecomer takes a bot's seat", async () => {
  const hall = await Hall.open(server, { classic: "public_good", keeps_tables: true, bot: "random" }, 6);
  await hall.play(1, (_, person) => String(2 * numberOf(person)));
  const first = await company(hall, 1);
  assert.deepEqual(first.map((table) => table.match(/Student/g).length), [3, 3]);
  assert.deepEqual((await hall.results(1))["Mean contribution"], [5, 0]);
  await hall.join("Student9");
  await hall.play(2, () => "20");
  assert.match((await hall.results(2)).charts.at(-1).svg, /stroke-dasharray/, "theory's 0 is a dashed line");
  assert.deepEqual((await company(hall, 2)).map((table) => table.replace(/(.*),Student9/, ",$1")).sort(), first);
});

test("theory is asked about the very situations that the class met", async () => {
  const auction = await Hall.open(server, { classic: "first_price_auction", game: { players: "4" } }, 8);
  await auction.play(1, (_moves, _person, table) => String(valueIn(table)));
  const [bid, inTheory] = (await auction.results(1))["Mean bid"];
  near(inTheory, bid * 3 / 4);

  const ultimatum = await Hall.open(server, { classic: "ultimatum" }, 4);
  await ultimatum.play(1, (moves) => (moves.includes("reject") ? "reject" : "offer 3"));
  const results = await ultimatum.results(1);
  assert.deepEqual([results["Proposer: mean offer"], results["Responder: accept"]], [[3, 1], [0, 100]]);

  const pennies = await Hall.open(server, { game: { type: "matrix", moves: "[a, b]", payoffs: "[[[3, 0], [0, 1]], [[0, 1], [1, 0]]]" } }, 2);
  await pennies.play(1, () => "a");
  const mixed = await pennies.results(1);
  assert.deepEqual([mixed["Seat 0: a"], mixed["Seat 1: a"]], [[100, 50], [100, 25]]);
});

test("a bot moves for whoever leaves or runs out of time, and its moves are not the class's", async () => {
  const hall = await Hall.open(server, { classic: "dilemma", seconds: 1 }, 4);
  await hall.host("round", { round: 1 });
  await server.post("class/leave", {}, hall.people[0].key);
  await hall.projector.until(({ round, tables_playing }) => round === 1 && tables_playing === 0);
  assert.deepEqual((await hall.sheet("moves")).map(({ by }) => by), Array(4).fill("stand_in"));
  const results = await hall.results(1);
  assert.deepEqual([results.Cooperate, results["Mean payoff"], results.counted, results.seated], [undefined, [null, null], 0, 4]);
  assert.equal((await hall.people[1].feed.until(({ table }) => table?.payoffs)).table.is_away, true);
  await assert.rejects(server.post("class/move", { round: 1, turn: 0, move: "cooperate" }, hall.people[1].key), { status: 409 });
});

test("the mean payoff is of those who made their own moves", async () => {
  const hall = await Hall.open(server, { classic: "dilemma" }, 4);
  await hall.host("round", { round: 1 });
  await hall.move(hall.people[0], 1, () => "cooperate");
  await hall.host("hurry", { round: 1 });
  await hall.finish(1, undefined, []);
  const results = await hall.results(1);
  assert.deepEqual([results["Mean payoff"], results.counted], [[0, 1], 1]);
});

test("a beauty contest's table fits a small class, and shows its target; namesakes are told apart", async () => {
  const hall = await Hall.open(server, { classic: "beauty_contest" }, 0);
  const guesses = new Map();
  for (const [name, guess] of [["Zoë", "15"], ["Zoë", "30"], ["zoë", "45"]]) guesses.set(await hall.join(name), guess);
  await hall.play(1, (_, person) => guesses.get(person));
  assert.deepEqual(hall.projector.latest.people.map(({ name }) => name), ["Zoë", "Zoë (2)", "zoë (3)"]);
  const results = await hall.results(1);
  assert.deepEqual([results["Mean guess"][0], results.Target[0], results["Winning number"][0]], [30, 20, 15]);
  assert.match(results.charts[0].svg, /10–19/);
});

test("where people take turns, the projector counts those who think and names none, and answers are set against offers", async () => {
  const hall = await Hall.open(server, { classic: "ultimatum" }, 4);
  await hall.host("round", { round: 1 });
  assert.equal((await hall.projector.until(({ round }) => round === 1)).thinking, 2);
  const offers = ["offer 1", "offer 4"];
  await hall.finish(1, (moves) => (moves.includes("accept") ? "accept" : offers.pop()));
  assert.ok(hall.projector.states.every(({ people }) => people.every(({ doing }) => !["thinking", "waiting"].includes(doing))));
  assert.deepEqual((await hall.results(1)).charts.map(({ title }) => title), ["Proposer: offer in round 1", "Responder: accept by offer"]);
});

test("where bots stand in for theory, they play the same matches for every room", async () => {
  const theories = [];
  while (theories.length < 2) {
    const hall = await Hall.open(server, { game: { type: "bluff", players: "3", dice: "2" }, bot: "random" }, 3);
    await hall.play(1, (moves) => moves[0]);
    const results = await hall.results(1);
    theories.push([results.says, results["Seat 0: mean payoff"][1]]);
  }
  assert.match(theories[0][0], /Over 1,000 matches/);
  assert.ok(Math.abs(theories[0][1] - 1 / 3) < 0.1);
  assert.deepEqual(theories[0], theories[1]);
});

test("a server that is killed in mid-round loses nothing and plays nothing twice", async () => {
  const hall = await Hall.open(server, { classic: "beauty_contest", game: { players: "3" } }, 6);
  const guess = (_, person) => String(10 * numberOf(person));
  await hall.play(1, guess);
  await hall.host("round", { round: 2 });
  for (const person of hall.people.slice(0, 4)) await hall.move(person, 2, guess);
  await server.stop("SIGKILL");
  await server.start();
  await hall.connect();
  assert.equal((await hall.projector.until()).people.filter(({ doing }) => doing === "thinking").length, 2);

  const [{ key, device }] = hall.people;
  assert.equal((await server.post("join/" + hall.code, { name: "again", device })).key, key);
  await server.post("class/move", { round: 2, turn: 0, move: "0" }, key);
  await hall.host("round", { round: 2 });
  await hall.finish(2, guess);
  const moves = await hall.sheet("moves");
  assert.equal(moves.length, 12);
  assert.ok(moves.every((row) => row.by === "person" && row.move === guess([], row)));
  near(hall.projector.latest.people.reduce((sum, { total }) => sum + total, 0), 4 * 10);
});

test("nobody learns a classmate's name or link, nor who is awake at night", async () => {
  const hall = await Hall.open(server, { classic: "werewolf" }, 8);
  await hall.host("round", { round: 1 });
  const night = await hall.projector.until(({ round }) => round === 1);
  assert.ok(night.people.every(({ doing }) => doing === "playing"));
  const states = await Promise.all(hall.people.map(({ feed }) => feed.until(({ table }) => table)));
  assert.equal(states.filter(({ table }) => table.is_to_move).length, 2);
  assert.ok(states.every(({ table }) => table.seats.every(({ is_thinking }) => !is_thinking)));
  assert.deepEqual(await hall.sheet("moves"), []);

  await hall.finish(1, (moves) => moves[0]);
  for (const person of hall.people) {
    const sent = JSON.stringify(person.feed.states);
    assert.ok(hall.people.every((other) => other === person || !(sent.includes(other.name) || sent.includes(other.key))));
    assert.ok(!JSON.stringify(hall.projector.states).includes(person.key));
  }
  near((await hall.results(1))["Wolves win"][1], 100 * 27 / 35);
});

test("only the host runs a room, and can close it, take people out and delete it", async () => {
  const hall = await Hall.open(server, { classic: "dilemma" }, 1);
  const rude = await hall.join("=1+1");
  const [{ key }] = hall.people;
  for (const other of [key, undefined]) {
    for (const path of ["", ...["feed", "door", "matches.csv", "moves.csv", "results/1/theory/wide"].map((tail) => `/${hall.code}/${tail}`)]) {
      await assert.rejects(server.get("rooms" + path, other), { status: 403 });
    }
    for (const path of ["", ...["round", "hurry", "lock", "remove", "end", "delete"].map((tail) => `/${hall.code}/${tail}`)]) {
      await assert.rejects(server.post("rooms" + path, { round: 1 }, other), { status: 403 });
    }
  }
  await hall.play(1, () => "defect");
  assert.ok((await hall.sheet("matches")).some(({ name }) => name.includes("'=1+1")));
  await hall.host("remove", { person: 1 });
  await assert.rejects(server.post("class/return", {}, rude.key), /taken you out/);
  await hall.host("lock", { is_locked: true });
  await assert.rejects(server.post("join/" + hall.code, { name: "", device: deviceSecret() }), /closed the door/);
  await hall.host("delete");
  await assert.rejects(server.get("join/" + hall.code), { status: 404 });
  await assert.rejects(server.watch("class/feed/narrow", key), { status: 403 });
});
