// How soon a hall's moves are shown, while the ladder plays. See docs/performance.md.
// usage: node hall_benchmark.js [--people 300] [--think SECONDS] [--seconds 20] [CLASSIC...]
import { parseArgs } from "node:util";
import { enrol, send, settled, written } from "./course.js";
import { Hall } from "./hall.js";
import { movesIn, Server } from "./server.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { people: { type: "string" }, think: { type: "string" }, seconds: { type: "string" } },
});
const [people, think, seconds] = [options.people ?? 300, options.think ?? 1, options.seconds ?? 20].map(Number);
const classics = positionals.length > 0 ? positionals : ["dilemma", "beauty_contest", "bluff", "werewolf"];
const targetMilliseconds = 200;
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

const course = `
title: Benchmark
tournaments:
  - name: marks
    game: {type: prisoners_dilemma, rounds: 200}
    deals: 20
    entrants: [{submissions: handins}, tit_for_tat, defector, random]
`;

/** Students hand in again as soon as they have a result. Returns what ends that, with their count. */
async function keepLadderBusy(server) {
  const students = Object.values(await enrol(server, Array.from({ length: 20 }, (_, i) => `Student${i}\n`).join("")));
  let [isOn, uploads, played] = [true, 0, 0];
  for (const student of students) {
    void (async () => {
      while (isOn) {
        await send(server, student, `def choose(view, moves):\n    return moves[sum(range(${2000 + ++uploads})) % 2]\n`);
        await settled(server, student);
        ++played;
      }
    })().catch((error) => {
      if (isOn) throw error;
    });
  }
  return { played: () => played, stop: () => (isOn = false) };
}

/** Adds each move's delay: until the mover sees it made, and until each at the table sees its news. */
async function playRound(hall, round, delays) {
  const records = new Map();
  await hall.host("round", { round });
  await Promise.all(hall.people.map(async ({ name, key, feed }) => {
    const record = { sent: [], news: [] };
    records.set(name, record);
    let known;
    const over = feed.until(({ round: now, table }) => {
      if (now !== round) return false;
      if (known !== undefined && table.log_length > known) record.news.push(performance.now());
      known = table.log_length;
      return table.payoffs;
    });
    for (;;) {
      const { table } = await feed.until((state) => state.round === round && (state.table.is_to_move || state.table.payoffs));
      if (table.payoffs) return over;
      await pause(Math.random() * 2000 * think);
      const moves = movesIn(table);
      const start = performance.now();
      record.sent.push(start);
      const shown = feed.until((state) => state.table.turn > table.turn).then(() => delays.own.push(performance.now() - start));
      await hall.server.post("class/move", { round, turn: table.turn, move: moves[Math.floor(Math.random() * moves.length)] }, key);
      await shown;
      feed.states.splice(0, feed.states.length - 1);
    }
  }));
  await hall.projector.until((state) => state.round === round && state.tables_playing === 0);
  await hall.results(round);

  // Only the data tells who sat together.
  const rows = (await hall.sheet("matches")).filter((row) => row.round === String(round));
  for (const table of new Set(rows.map((row) => row.table))) {
    const company = rows.filter((row) => row.table === table).map(({ name }) => records.get(name));
    if (company.includes(undefined)) continue; // A bot's move has no time of sending.
    const sent = company.flatMap((record) => record.sent);
    for (const at of company.flatMap((record) => record.news)) {
      const before = sent.filter((start) => start < at);
      if (before.length > 0) delays.others.push(at - Math.max(...before));
    }
  }
}

function percentile(numbers, share) {
  return Math.round(numbers.toSorted((a, b) => a - b)[Math.ceil(share * numbers.length) - 1]);
}

const server = await Server.start(written(course));
const ladder = await keepLadderBusy(server);
const report = {};
try {
  for (const classic of classics) {
    const hall = await Hall.open(server, { classic, game: classic === "werewolf" ? { players: "10" } : {} }, people);
    await hall.projector.until(({ has_theory }) => has_theory);
    const delays = { own: [], others: [] };
    const [end, playedBefore] = [performance.now() + 1000 * seconds, ladder.played()];
    for (let round = 1; round <= 100 && performance.now() < end; ++round) await playRound(hall, round, delays);
    report[classic] = {
      moves: delays.own.length,
      "median ms": percentile(delays.own, 0.5),
      "99% ms": percentile(delays.own, 0.99),
      "slowest ms": percentile(delays.own, 1),
      "99% ms, at the table": percentile(delays.others, 0.99),
      "ladder's bots": ladder.played() - playedBefore,
    };
    for (const { feed } of hall.people) feed.close();
  }
} finally {
  ladder.stop();
  await server.stop();
}
console.table(report);
const isMet = Object.values(report).every((row) => row["99% ms"] <= targetMilliseconds && !(row["99% ms, at the table"] > targetMilliseconds));
console.log(`${people} people; 99% within ${targetMilliseconds} ms: ${isMet ? "yes" : "no"}`);
process.exit(isMet ? 0 : 1);
