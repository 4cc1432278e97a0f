// What the student's and the lecturer's pages of the ladder share.
import { get } from "./api";
import { type Child, counted, fill, h, inWords } from "./dom";
import { failure } from "./shell";
import "./ladder.css";

declare module "./shell" {
  interface About {
    has_ladder?: boolean;
  }
}

export interface Score {
  mean: number;
  low: number;
  high: number;
  matches: number;
}

export interface Upload {
  number: number;
  file: string;
  sent_at: number;
  status: keyof typeof statuses;
  scores: (Score | null)[];
  error?: string | null;
}

export interface Course {
  title: string;
  most_bytes: number;
  tournaments: {
    name: string;
    game: string;
    rules: string;
    opponents: string[];
    deals: number;
    move_seconds: number;
    match_seconds: number;
    memory_mb: number;
  }[];
}

const statuses = {
  waiting: ["Waiting", "quiet"],
  playing: ["Playing", "quiet"],
  passed: ["No faults", "good"],
  faults: ["Faults", "doubtful"],
  broken: ["Cannot play", "bad"],
  slow: ["Too slow", "bad"],
  failed: ["Not played", "doubtful"],
  outdated: ["Earlier rules", "quiet"],
};

export function badge({ status }: Upload): HTMLElement {
  const [words, tone] = statuses[status];
  return h("span.verdict-badge", { "data-tone": tone, class: status === "playing" && "working" }, words);
}

export function figure(number: number): string {
  const places = Math.abs(number) >= 100 ? 1 : Math.abs(number) >= 10 ? 2 : 3;
  return number.toFixed(places).replace("-", "−");
}

export const scoresOf = ({ scores }: Upload) => scores.map((score) => (score ? figure(score.mean) : "–")).join(" / ") || "–";
export const timeOf = ({ sent_at }: Upload) =>
  new Date(sent_at * 1000).toLocaleString(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
export const titleOf = ({ tournaments }: Course, index: number) =>
  inWords(tournaments[index].game) + (tournaments.length > 1 ? `: ${tournaments[index].name}` : "");

export function table(label: string, heads: Child[], rows: Child[]): HTMLElement {
  return h("div.scroll", h("table", { "aria-label": label }, h("thead", h("tr", heads)), h("tbody", rows)));
}
export const head = (words: Child, style?: string) => h("th", { scope: "col", class: style }, words);

/** The mean with its interval, and the same as a bar on a scale that all the `scores` share. */
export function scoreCells(score: Score, scores: Score[]): HTMLElement[] {
  const low = Math.min(0, ...scores.map((one) => one.low));
  const high = Math.max(0, ...scores.map((one) => one.high));
  const span = (from: number, to: number) => {
    const share = (length: number) => `${(100 * length) / (high - low || 1)}%`;
    return `left: ${share(Math.min(from, to) - low)}; width: ${share(Math.abs(to - from))}`;
  };
  return [
    h("td.payoff", h("b", figure(score.mean)), " ", h("small", score.low === score.high ? "" : `${figure(score.low)} to ${figure(score.high)}`)),
    h("td.gauge", { "aria-hidden": "true" }, h("div", h("span", { style: span(0, score.mean) }), h("i", { style: span(score.low, score.high) }))),
  ];
}
export const scoreHeads = () => [head("Mean payoff"), h("td.gauge", { "aria-hidden": "true" })];

type Board = (Score & { rank: number | null; alias: string; deals: number })[];

/** Until all are asked for, it has the first ten, and the rows around one's own. */
function boardTable(board: Board, own: string | undefined, hasAll: boolean): HTMLElement {
  const place = board.findIndex(({ alias }) => alias === own);
  const isShown = (i: number) => hasAll || i < 10 || (place >= 0 && Math.abs(i - place) <= 1);
  return table("Leaderboard", [head("Rank"), head("Alias", "word"), scoreHeads()], board.map((row, i) => {
    const words = row.alias.split(" ");
    return isShown(i) && h("tr", { "aria-current": i === place && "true", class: i > 0 && !isShown(i - 1) && "after-gap" },
      h("td.rank", row.rank ?? "–"),
      h("th.word", { scope: "row" }, words.slice(0, 2).join(" "), " ", h("small", words[2], i === place && h("b", " · you"), row.rank === null && ` · only ${counted(row.deals, "deal")}`)),
      scoreCells(row, board));
  }));
}

/** `show` fetches the boards anew when their hash has changed. */
export function leaderboard(course: Course, key?: string) {
  const tables = h("div");
  const more = h("button.quiet", { hidden: true, "aria-expanded": "false" });
  let hasAll = false;
  let known = "";
  let draw = () => {};
  more.onclick = () => {
    more.setAttribute("aria-expanded", String((hasAll = !hasAll)));
    draw();
  };
  async function load(hash: string, own?: string) {
    const boards = await get<Board[]>("ladder/boards", key);
    if (hash !== known) return;
    draw = () => {
      more.hidden = boards.every((board) => board.length <= 10);
      more.textContent = hasAll ? "Show fewer" : "Show all";
      fill(tables, boards.map((board, i) => [boards.length > 1 && h("h3", titleOf(course, i)),
        board.length === 0 ? h("p.aside", "No bot has played yet.") : boardTable(board, own, hasAll)]));
    };
    draw();
  }
  return {
    element: h("section.card", h("h2", "Leaderboard"), tables, more,
      h("p.aside", "Each student's latest bot, on the same practice deals. One that was too slow to play them all has no rank. Small figures are 95% intervals.")),
    show(hash: string, own?: string) {
      if (hash === known) return;
      load((known = hash), own).catch((error: unknown) => {
        known = "";
        if (!tables.firstChild) fill(tables, failure(error));
      });
    },
  };
}

export function termsCard(course: Course): HTMLElement {
  return h("section.card", course.tournaments.map((one, i) => [
    h("h2", titleOf(course, i)),
    h("dl.terms",
      h("dt", "Opponents"), h("dd", one.opponents.join(", ")),
      h("dt", "Deals"), h("dd", `${one.deals.toLocaleString("en")} against each, from every seat. The final has others.`),
      h("dt", "Limits"), h("dd", `${one.move_seconds} s a move, ${one.match_seconds} s a match, ${one.memory_mb} MB`)),
    h("details", h("summary", "Rules"), one.rules.split("\n\n").map((paragraph) => h("p", paragraph))),
  ]));
}
