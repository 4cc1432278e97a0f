import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { always, dilemma, enrol, resultOf, send, settled, written } from "./course.js";
import { agon, Server, temporaryFolder } from "./server.js";

const course = written(dilemma);
const server = await Server.start(course);
after(() => server.stop());
const odd = '.<b>O/Neil</b> [50%]';
const { Ada: ada, Lin: lin, [odd]: neil } = await enrol(server, `Ada, 101\nLin\n${odd}\n`);
const run = (...words) => spawnSync(agon, words, { encoding: "utf8", timeout: 120_000 });
const payoffs = ({ against }) => Object.fromEntries(against.map(({ opponent, mean }) => [opponent, mean]));
const hostFile = (name) => server.request("GET", "/api/ladder/" + name, { key: server.hostKey });

async function withServer(scenario, work) {
  const own = await Server.start(scenario);
  try {
    await work(own);
  } finally {
    await own.stop();
  }
}

function zipOf(files) {
  const script = "import io, json, sys, zipfile\nb = io.BytesIO()\nwith zipfile.ZipFile(b, 'w') as z:\n"
    + "  for name, text in json.loads(sys.argv[1]).items(): z.writestr(name, text)\nsys.stdout.buffer.write(b.getvalue())";
  return execFileSync("python3", ["-c", script, JSON.stringify(files)]);
}

test("a bot gets the verdict of agon check, and its payoffs against the course's opponents and itself", async () => {
  const result = await resultOf(server, ada, always("defect"));
  // Ten rounds: 5 + 9 × 1 against tit for tat, and 10 × 1 against those who defect too.
  assert.deepEqual(payoffs(result), { tit_for_tat: 14, defector: 10, "a copy of itself": 10 });
  const checked = run("check", written(always("defect"), undefined, "bot.py"), "--scenario", course, "--json");
  assert.deepEqual(result.check, JSON.parse(checked.stdout).tournaments[0]);
  const { page } = await server.get(`ladder/replays/${result.against[0].replays[0].number}`, ada.key);
  assert.match(page, /your bot[^]*tit_for_tat/);
  assert.deepEqual(readdirSync(dirname(course)), ["course.yaml"]);
});

test("a zip and a notebook play, and the leaderboard ranks the latest bots under aliases", async () => {
  const zip = zipOf({ "mine/bot.py": "from helper import choose\n", "mine/helper.py": always("cooperate") });
  assert.deepEqual(payoffs(await resultOf(server, lin, zip, "my work.zip")), { tit_for_tat: 30, defector: 0, "a copy of itself": 30 });
  const notebook = { nbformat: 4, cells: [{ cell_type: "code", source: [always("defect")] }] };
  await resultOf(server, neil, JSON.stringify(notebook), "a_1_2_Übung.ipynb");
  const [board] = await server.get("ladder/boards", ada.key);
  const tied = [ada.alias, neil.alias].sort();
  assert.deepEqual(board.map(({ rank, alias }) => [rank, alias]), [[1, lin.alias], [2, tied[0]], [2, tied[1]]]);
});

test("a student is sent nothing of a classmate's but an alias and a score", async () => {
  const all = [await settled(server, ada)];
  for (const path of ["boards", "course", "result", "replays/0"]) all.push(await server.get("ladder/" + path, ada.key));
  for (const secret of ['"Lin"', "Neil", "helper", "my work", lin.key]) assert.ok(!JSON.stringify(all).includes(secret), secret);
  for (const path of ["class", "links.csv", "entries.zip"]) await assert.rejects(server.get("ladder/" + path, ada.key), { status: 403 });
  for (const path of ["class", `class/${lin.number}/remove`]) await assert.rejects(server.post("ladder/" + path, {}, ada.key), { status: 403 });
  for (const path of ["boards", "course", "result"]) await assert.rejects(server.get("ladder/" + path), { status: 403 });
  await assert.rejects(send(server, { key: server.hostKey }, always("defect")), { status: 403 });
});

test("submissions takes the latest entries as they are downloaded, with the very names and ids", async () => {
  const folder = temporaryFolder();
  written((await hostFile("entries.zip")).bytes, folder, "entries.zip");
  const final = dilemma.replace("seed_file: final.seed", "seed: 1").replace("handins", "entries.zip")
    .replace("self_play: true", "format: gauntlet\n    against: cooperator").replace(", tit_for_tat, defector", "");
  const { status, stderr } = run("run", written(final, folder), "--out", join(folder, "out"));
  assert.equal(status, 0, stderr);
  const { tournaments, grades } = JSON.parse(readFileSync(join(folder, "out/results.json")));
  assert.deepEqual(Object.fromEntries(tournaments.marks.standings.map((one) => [one.entrant, one.mean_payoff])), { Ada: 50, Lin: 30, [odd]: 50 });
  assert.equal(grades.find(({ entrant }) => entrant === "Ada").id, "101");
});

test("a bot runs in the sandbox, and its faults come back with their line", async () => {
  const bot = `def choose(view, moves):\n    open(${JSON.stringify(course)}).read()\n    return moves[0]\n`;
  const { faults } = await resultOf(server, neil, bot);
  assert.match(faults[0].message, /line 2[^]*(FileNotFound|Permission)Error/);
  assert.match((await resultOf(server, neil, "def choose(:\n")).check.problem, /SyntaxError/);
  assert.deepEqual((await settled(server, neil)).uploads.map(({ status }) => status), ["passed", "faults", "broken"]);
  assert.equal((await server.get("ladder/boards", neil.key))[0].length, 2);
});

test("what is no bot, or too large, or the same again, leaves the latest entry as it is", async () => {
  await assert.rejects(send(server, ada, "%PDF", "report.pdf"), /report.pdf is no bot/);
  await assert.rejects(send(server, ada, " \n"), /bot.py is empty/);
  const headers = { "content-length": 10_000_001, connection: "close" };
  assert.equal((await server.request("POST", "/api/ladder/entry/bot.py", { key: ada.key, headers })).status, 413);
  assert.deepEqual((await send(server, ada, always("defect"))).uploads.map(({ status }) => status), ["passed"]);
  const hurry = async () => {
    for (let i = 0; i < 100; ++i) await send(server, ada, always("defect"));
  };
  await assert.rejects(hurry, { status: 429 });
});

test("a class list may be a platform's roster, and whoever is on it already keeps their link", async () => {
  const lists = {
    "Okafor, Bea\n\nCy Young <cy@example.edu>\r\nDee\t7\n": ['"Okafor, Bea",,', "Cy Young,,cy@example.edu", "Dee,7,"],
    '\ufeffIdentifier,"Full name","Email address"\n"Participant 12","Jörg Müller",jm@example.edu\n': ["Jörg Müller,12,jm@example.edu"],
    "Vorname;Nachname;Matrikelnummer\nEva;Roth;55\nEva;Roth;56\n": ["Eva Roth,55,", "Eva Roth,56,"],
    'Student,ID,Section\n    Points Possible,,\n"Wu, Fay",88,A\n': ['"Wu, Fay",88,'],
    "identifier,github_username,github_id,name\nGus Orr,gorr,5,\n": ["Gus Orr,gorr,"],
    "```\nGames, winter term\n\nName,ID\nHal Ito,9\n```\n": ["Hal Ito,9,"],
    'Ivy "I" Jones, 10\nStudent, Test\n': ["Ivy I Jones,10,", '"Student, Test",,'],
    "Name\n=1+1\nLin, 102": ["'=1+1,,"],
  };
  for (const list of Object.keys(lists)) await enrol(server, list);
  const rows = (await hostFile("links.csv")).text.trim().split("\n").slice(1);
  assert.deepEqual(rows.slice(3).map((row) => row.replace(/[^,]*,[^,]*$/, "").slice(0, -1)), Object.values(lists).flat());
  assert.equal(rows[1], `Lin,102,,${lin.alias},${server.url}#/ladder/${lin.key}`);
  await assert.rejects(enrol(server, "Hal\nIvy\nHal\n"), /line 3: Hal is on line 1 too/);
  await assert.rejects(enrol(server, Array.from({ length: 2000 }, (_, i) => "Student " + i).join("\n")), /limit of 2,000 students/);
});

test("a renewed or removed link is void", async () => {
  await server.post(`ladder/class/${lin.number}/renew`, {}, server.hostKey);
  await server.post(`ladder/class/${ada.number}/remove`, {}, server.hostKey);
  for (const { key } of [lin, ada]) await assert.rejects(server.get("ladder/result", key), { status: 403 });
  const { Lin: renewed } = await enrol(server, "Lin");
  assert.deepEqual((await server.get("ladder/boards", renewed.key))[0].map(({ alias }) => alias), [lin.alias]);
});

test("each student has one place in the queue, which outlasts a killed server and follows a changed course", async () => {
  const scenario = written(dilemma);
  await withServer(scenario, async (own) => {
    const all = Object.values(await enrol(own, "ABCDEFGHIJ".split("").join("\n")));
    let last;
    let state;
    // Sleepers, until one has to wait.
    do state = await send(own, (last = all.shift()), "import time\ntime.sleep(3)\n" + always("defect"));
    while (state.ahead === null);
    const next = all.shift();
    await send(own, next, always("defect"));
    state = await send(own, last, always("cooperate"));
    assert.deepEqual([state.ahead, state.uploads.length], [0, 1]);
    for (let number = 1; number < last.number; ++number) await own.post(`ladder/class/${number}/remove`, {}, own.hostKey);
    await own.stop("SIGKILL");
    await own.start(scenario);
    assert.equal(payoffs(await resultOf(own, last)).tit_for_tat, 30);
    assert.equal(payoffs(await resultOf(own, next)).tit_for_tat, 14);
    await own.stop();
    await own.start(written(dilemma.replace("rounds: 10", "rounds: 5"), dirname(scenario)));
    assert.equal(payoffs(await resultOf(own, next)).tit_for_tat, 9);
  });
});

test("the practice deals owe nothing to the final's seed, and hand-ins are nobody's opponents", async () => {
  const gauntlet = (seed) => `{seed: ${seed}, tournaments: {game: kuhn_poker, format: gauntlet, deals: 20,
    entrants: {submissions: handins}, against: [random, {submissions: last_year}]}}`;
  const scenario = written(gauntlet(1));
  await withServer(scenario, async (own) => {
    const { A: a, B: b } = await enrol(own, "A\nB");
    const bot = "def choose(view, moves):\n    return moves[-1]\n";
    const first = await resultOf(own, a, bot);
    assert.deepEqual(Object.keys(payoffs(first)), ["random"]);
    await own.stop();
    await own.start(written(gauntlet(2), dirname(scenario)));
    assert.deepEqual(await resultOf(own, b, bot), first);
  });
});

test("a course that would hand its seed to the bots is refused at the start", () => {
  const scenario = written(dilemma.replace("final.seed", "staff/final.seed").replace("handins", "handins, provide: [staff]"));
  mkdirSync(join(dirname(scenario), "staff"));
  const { status, stderr } = run("serve", scenario, "--port", "0", "--data", new Server().data);
  assert.match(stderr, /course.yaml:\d+:\d+: staff holds the secret seed/);
  assert.equal(status, 2);
});
