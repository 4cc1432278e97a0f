import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { written } from "./course.js";
import { agon, Server, temporaryFolder } from "./server.js";

const server = await Server.start();
after(() => server.stop());
const ask = (analysis) => server.post("ask", { analysis });
const paste = (text, pasted = "pairs", type = "nash") => server.post("ask", { analysis: { type }, pasted, text });
const squeezed = ({ yaml }) => yaml.replace(/\s+/g, " ");

function analysisFrom(yaml) {
  const file = written(yaml);
  execFileSync(agon, ["run", file, "--out", join(dirname(file), "out")], { stdio: "pipe" });
  return Object.values(JSON.parse(readFileSync(join(dirname(file), "out/results.json"))).analyses)[0];
}

test("a table reads alike from a spreadsheet, a problem sheet, Markdown and LaTeX", async () => {
  const plain = await paste("\tL\tR\nU\t3, 2\t0, -1\nD\t1/2, 0\t2, 3\n");
  assert.match(squeezed(plain), /moves: \[\[U, D\], \[L, R\]\] payoffs: \[\[\[3, 2\], \[0, -1\]\], \[\[1\/2, 0\], \[2, 3\]\]\]/);
  for (const text of [
    "     L       R\nU    3, 2    0, -1\nD    1/2, 0  2, 3",
    "L R\r\nU 3, 2 0, −1\r\nD 0.5, 0 2, 3\r\n",
    "Player 2\nL R\nU (3, 2) (0, -1)\nD ( 1/2 , 0 ) (2,3)",
    "Player 2\nL R\nPlayer 1 U 3, 2 0, -1\nD 1/2, 0 2, 3",
    "```\nL R\nU 3, 2 0, -1\nD 1/2, 0 2, 3\n```",
    "Firm B\nL R\nU 3, 2 0, -1\nFirm A\nD 1/2, 0 2, 3",
    "\t\tPlayer II\t\n\t\tL\tR\nPlayer I\tU\t3, 2\t0, -1\n\tD\t1/2, 0\t2, 3",
    "& & \\multicolumn{2}{c}{Player 2} \\\\\n& & L & R \\\\\n\\multirow{2}{*}{Player 1} & U & 3,2 & 0,-1 \\\\\n& D & 1/2,0 & 2,3",
    ',L,R\nU,"3,2","0,-1"\nD,"1/2,0","2,3"',
    ",L,R\nU,(3, 2),(0, -1)\nD,(1/2, 0),(2, 3)",
    "|   | L | R |\n|---|:-:|---|\n| **U** | 3, 2 | 0, -1 |\n| D | 1/2, 0 | 2, 3 |",
    "\\begin{tabular}{c|cc}\n & $L$ & $R$ \\\\ \\hline\n$U$ & $3,2$ & $0,-1$ \\\\\n$D$ & $\\frac{1}{2},0$ & 2,3\n\\end{tabular}",
  ]) assert.equal((await paste(text)).yaml, plain.yaml, text);
});

test("one number in a cell means what the asker says, and is never guessed at", async () => {
  const table = "a b\na -1 4\nb 0 2";
  assert.match(squeezed(await paste(table, "zero_sum")), /\[\[\[-1, 1\], \[4, -4\]\], \[\[0, 0\], \[2, -2\]\]\]/);
  assert.match(squeezed(await paste(table, "symmetric")), /\[\[\[-1, -1\], \[4, 0\]\], \[\[0, 4\], \[2, 2\]\]\]/);
  await assert.rejects(paste(table), /if each cell is one number, choose/);
  await assert.rejects(paste("1 2 3\n4 5 6", "symmetric"), /square/);
  await assert.rejects(paste("L R\nU 3,2 0,1\nD 1,0 x"), /^Error: line 3: column 3 has "x"/);
  await assert.rejects(paste(" \n"), /is empty/);
});

test("the YAML gives the report's result on the command line, and names stay text", async () => {
  const { yaml, report } = await paste('\t<i>x</i>\tnull\na: {b}\t2, 1\t0, 0\n"""q"" #1"\t0, 0\t1, 2');
  assert.ok(report.includes("&lt;i&gt;x&lt;/i&gt;") && !report.includes("<i>x"));
  const { values, parameters } = analysisFrom(yaml);
  assert.equal(values.count, 3);
  assert.deepEqual(parameters.game.moves, [["a: {b}", '"q" #1'], ["<i>x</i>", "null"]]);
});

test("a tree may be its root, a whole game or a Gambit file", async () => {
  const root = "{seat: 0, moves: {out: [0, 2], in: {seat: 1, moves: {fight: [-1, -1], yield: [1, 1]}}}}";
  const { yaml, verdict } = await paste(root, "tree", "evaluate");
  assert.deepEqual(analysisFrom(yaml).values.payoffs, [0, 1]);
  assert.equal((await paste("type: tree\nroot: " + root, "tree", "evaluate")).yaml, yaml);
  const efg = 'EFG 2 R "" { "A" "B" }\np "" 1 1 "" { "out" "in" } 0\nt "" 1 "" { 0, 2 }\np "" 2 1 "" { "fight" "yield" } 0\n'
    + 't "" 2 "" { -1, -1 }\nt "" 3 "" { 1, 1 }\n';
  assert.equal((await paste(efg, "tree", "evaluate")).verdict, verdict.replace("tree", "efg"));
  await assert.rejects(paste("seat: 0\nmoves: {a: [1, 2]\n", "tree"), /^Error: line \d/);
});

test("no question names, writes or runs a file, at any depth", async () => {
  const folder = temporaryFolder();
  const file = written("\tL\tR\nU\t1,1\t0,0\nD\t0,0\t1,1", folder, "secret.csv");
  const bot = written("def choose(view, moves):\n    return moves[0]\n", folder, "bot.py");
  const game = "kuhn_poker";
  for (const analysis of [
    { type: "nash", game: { type: "matrix", file } },
    { type: "nash", game: `{type: matrix, file: {name: ${file}, sha256: "0"}}` },
    { type: "nash", game: "matrix", sweep: `{game.file: [${file}]}` },
    { type: "cfr", game, save: join(folder, "policy") },
    { type: "simulate", game, strategies: `[{type: cfr, policy: ${file}}]` },
  ]) await assert.rejects(ask(analysis), /no file can be named here/, JSON.stringify(analysis));
  for (const analysis of [
    { type: "exploitability", game, strategy: { file: bot } },
    { type: "exploitability", game, strategy: `{command: [python3, ${bot}]}` },
    { type: "simulate", game, plugins: bot },
    { type: "simulate", game: bot },
  ]) await assert.rejects(ask(analysis), { status: 400 }, JSON.stringify(analysis));
  assert.deepEqual(readdirSync(folder), ["bot.py", "secret.csv"]);
  const text = `{type: efg, file: ${file}, root: [0]}`;
  await assert.rejects(paste(text, "tree"), /no file can be named here/);
});

test("slow questions do not hold up a quick one, and one address has only two", async () => {
  const other = await Server.start();
  try {
    const analysis = { type: "simulate", game: "kuhn_poker", matches: "1e12" };
    const endless = [1, 2, 3].map(() => other.post("ask", { analysis }).catch((error) => error));
    const refusal = await Promise.race(endless);
    assert.match(refusal.message, /this takes long, as do 2 others/);
    const quick = other.post("ask", { analysis: { ...analysis, matches: "10" } });
    assert.ok((await Promise.race([quick, ...endless.filter((_, i) => i < 2)])).report);
  } finally {
    await other.stop();
  }
});
