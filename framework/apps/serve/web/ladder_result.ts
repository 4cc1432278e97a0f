// How a student's bot did: its check, its payoffs against each opponent, and replays.
import { get } from "./api";
import { type Child, counted, fill, h } from "./dom";
import { type Course, figure, head, type Score, scoreCells, scoreHeads, table, titleOf } from "./ladder_parts";
import { saver, sheet } from "./sheet";
import { action } from "./shell";

interface Fault {
  kind: string;
  matches: number;
  seat: number;
  message: string;
  question: string;
}

interface Played {
  /** As `agon check --json` gives it. */
  check: { problem: string | null; faults: Fault[]; printed: string; against: { opponent: string; matches: number; mean_payoff: number }[] };
  advice: string;
  deals: number;
  score: Score | null;
  out: string;
  against: (Score & { opponent: string; replays: { number: number; payoff: number }[] })[];
  faults: Fault[];
}

export interface Result {
  problem?: string;
  tournaments: Played[];
}

const listing = (label: string, text: string) => h("pre", { tabindex: 0, role: "region", "aria-label": label }, text);

const missingFile = (message: string) => /ModuleNotFoundError|FileNotFoundError|Cannot find module|No such file/.test(message)
  && h("p.notice", "If what is missing is a file of yours, send a zip of your bot's folder.");

function faultNotice({ kind, matches, seat, message, question }: Fault): Child {
  return h("div.fault", h("p", h("b", kind.charAt(0).toUpperCase() + kind.slice(1)), ` in ${counted(matches, "match", "matches")}, first in seat ${seat}`),
    listing("Fault", message), missingFile(message),
    question && h("details", h("summary", "Repeat it on your machine"),
      h("p", "Save what your bot was asked beside it and the kit's agon_bot.py, and run"),
      listing("Command", "python3 agon_bot.py bot.py question.json"), saver("Save question.json", "question.json", question + "\n")));
}

function checkPart({ check, advice, faults, out }: Played): Child {
  if (check.problem) return [h("p.notice.failure", h("b", "Failed: "), "it would lose every match unplayed."), listing("Problem", check.problem), missingFile(check.problem)];
  const found = faults.length > 0 ? faults : check.faults;
  return [
    found.length === 0 ? h("p.notice.success", h("b", "Passed: "), "no faults.")
      : h("p.notice.warning", h("b", "Failed: "), "each fault loses its match.", out && ` It is off the leaderboard, since ${out}.`),
    found.map(faultNotice),
    advice && h("p.notice.warning", h("b", "It does not repeat. "), advice),
  ];
}

function payoffsPart({ against, score, deals }: Played, allDeals: number, key: string): Child {
  if (!score) return null;
  const viewer = h("div.replay");
  const watch = (opponent: string, which: string, { number, payoff }: { number: number; payoff: number }) => {
    const title = `Its ${which} match against ${opponent}`;
    const button: HTMLButtonElement = h("button.quiet", {
      "aria-label": title,
      onclick: action(viewer, async () => {
        const { page } = await get<{ page: string }>(`ladder/replays/${number}`, key);
        const heading = h("h3", { tabindex: -1 }, title, h("small", ` payoff ${+payoff.toFixed(3)}`));
        const close = () => {
          fill(viewer);
          button.focus();
        };
        fill(viewer, h("div.row", heading, h("button.quiet", { onclick: close }, "Close")), sheet(title, page));
        heading.focus({ preventScroll: true });
        viewer.scrollIntoView({ block: "start" });
      }),
    }, which);
    return button;
  };
  const scale = [score, ...against];
  return [
    table("Payoffs", [head("Against", "word"), scoreHeads(), head("Replay", "word")], [
      against.map((row) => h("tr", h("th.word", { scope: "row" }, row.opponent), scoreCells(row, scale),
        h("td.word.replays", row.replays.map((one, i) => watch(row.opponent, row.replays.length === 1 ? "first" : ["worst", "best"][i], one))))),
      h("tr.total", h("th.word", { scope: "row" }, "All"), scoreCells(score, scale), h("td.word.aside", counted(score.matches, "match", "matches"))),
    ]),
    deals < allDeals && h("p.aside", `To let others have their turn, it played only ${deals} of the ${counted(allDeals, "deal")}, and so has no rank.`),
    viewer,
  ];
}

function checkDetails({ check }: Played): Child {
  return [
    check.printed && h("details", h("summary", "What it printed"), listing("Printed", check.printed)),
    check.against.length > 0 && h("details", h("summary", "The short trial of agon check"), h("ul", check.against.map((one) =>
      h("li", `against ${one.opponent}: mean payoff ${figure(one.mean_payoff)} in ${counted(one.matches, "match", "matches")}`)))),
  ];
}

export function resultParts({ problem, tournaments }: Result, course: Course, key: string): Child {
  return [
    problem && h("p.notice.failure", h("b", "Too slow: "), problem, "."),
    tournaments.map((played, i) => [
      tournaments.length > 1 && h("h3", titleOf(course, i)),
      checkPart(played),
      payoffsPart(played, course.tournaments[i].deals, key),
      checkDetails(played),
    ]),
  ];
}
