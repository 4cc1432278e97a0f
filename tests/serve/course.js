// A course for the ladder's tests, and its students.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "./server.js";

/** Neither its seed nor its hand-ins exist. */
export const dilemma = `
title: Dilemma
seed_file: final.seed
tournaments:
  - name: marks
    game: {type: prisoners_dilemma, rounds: 10}
    self_play: true
    deals: 2
    entrants: [{submissions: handins}, tit_for_tat, defector]
grading: {rules: [{tournament: marks, rank: 1, points: 10}]}
`;

export function written(text, folder = temporaryFolder(), name = "course.yaml") {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

export const always = (move) => `def choose(view, moves):\n    return "${move}"\n`;

/** The whole class, by name. */
export async function enrol(server, list) {
  await server.post("ladder/class", Buffer.from(list), server.hostKey);
  const feed = await server.watch("ladder/class", server.hostKey);
  const { students } = await feed.until();
  feed.close();
  return Object.fromEntries(students.map((student) => [student.name, student]));
}

export const send = (server, { key }, bot, file = "bot.py") =>
  server.post("ladder/entry/" + encodeURIComponent(file), Buffer.from(bot), key);

/** The student's state, once their latest upload has played. */
export async function settled(server, { key }) {
  const feed = await server.watch("ladder/me", key);
  const state = await feed.until(({ uploads }) => !["waiting", "playing"].includes(uploads.at(-1).status));
  feed.close();
  return state;
}

export async function resultOf(server, student, bot, file) {
  if (bot) await send(server, student, bot, file);
  await settled(server, student);
  return (await server.get("ladder/result", student.key)).tournaments[0];
}
