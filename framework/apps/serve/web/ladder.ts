// A student's page of the practice ladder.
import { get, post, watch } from "./api";
import { counted, fill, h } from "./dom";
import { field, menu } from "./form";
import { showClass } from "./ladder_class";
import { badge, type Course, head, leaderboard, scoresOf, table, termsCard, timeOf, type Upload } from "./ladder_parts";
import { type Result, resultParts } from "./ladder_result";
import { tabs } from "./sheet";
import { action, announce, failure, goInstead, page, type Visit } from "./shell";

interface State {
  name: string;
  alias: string;
  uploads: Upload[];
  /** How many wait before the latest upload, if it waits. */
  ahead: number | null;
  /** The upload whose result can be fetched. */
  result: number | null;
  boards: string;
}

const starter = `import random


def choose(view, moves):
    """Returns one of moves. You may print, to see what is going on."""
    return random.choice(moves)
`;

/** For this tab alone, since the machine may be a shared one. */
function forTab(name: string, value?: string): string | undefined {
  try {
    if (value !== undefined) sessionStorage.setItem(name, value);
    return sessionStorage.getItem(name) ?? undefined;
  } catch {
    return undefined;
  }
}

function sendCard(course: Course, key: string, show: (state: State) => void): HTMLElement {
  const file = h("input", { type: "file", required: true });
  const code = h("textarea.code", { rows: 12, wrap: "off", spellcheck: "false", autocapitalize: "off", autocorrect: "off", required: true },
    forTab("code " + key) ?? starter);
  const language = menu([["bot.py", "Python"], ["bot.cpp", "C++"], ["Bot.java", "Java"], ["bot.js", "JavaScript"]], forTab("language"));
  code.oninput = () => forTab("code " + key, code.value);
  language.onchange = () => forTab("language", language.value);
  const panes = {
    file: field("Your bot", h("div.dropzone", file),
      `Choose or drop a program, a notebook, or a zip of several files, of up to ${course.most_bytes / 1e6} MB.`),
    code: h("div.stack", field("Language", language), field("Code", code)),
  };
  const pane = h("div");
  const way = tabs("How to send it", { file: "Upload a file", code: "Paste code" }, forTab("way") === "code" ? "code" : "file", (chosen) => {
    forTab("way", chosen);
    fill(pane, panes[chosen]);
  });
  const outlet = h("div");
  const send = action(outlet, async () => {
    const bot = way.chosen() === "file" ? file.files?.[0] : new File([code.value], language.value);
    if (!bot) return;
    if (bot.size > course.most_bytes) throw new Error(`${bot.name} is past the limit of ${course.most_bytes / 1e6} MB; leave out data and outputs that the bot does not need`);
    const bytes = await bot.arrayBuffer().catch(() => {
      throw new Error(`${bot.name} has changed or is a folder; choose the file again, or a zip`);
    });
    const state = await post<State>(`ladder/entry/${encodeURIComponent(bot.name)}`, new Blob([bytes]), key);
    file.value = "";
    show(state);
    const { status, number } = state.uploads[state.uploads.length - 1];
    if (state.result === number && status !== "playing") fill(outlet, h("p.aside", { role: "status" }, "That is the bot that you sent last, so its result stands."));
  });
  return h("form.card.stack", { onsubmit: send, "aria-label": "Send a bot" },
    h("div.row.spread", h("h2", "Send a bot"), way.element), pane, h("div", h("button.primary", "Send and play"), outlet));
}

function progressWords({ uploads, ahead }: State): string {
  const latest = uploads[uploads.length - 1] as Upload | undefined;
  if (ahead !== null) return `${latest?.file} is ${ahead === 0 ? "next in the queue" : `in the queue, behind ${counted(ahead, "other")}`}. You may close this page.`;
  if (latest?.status === "playing") return `${latest.file} is being checked and played.`;
  return latest?.status === "failed" ? `${latest.file} is kept, but the server could not play it. Send it again, or tell your lecturer.` : "";
}

function historyTable(uploads: Upload[]): HTMLElement {
  return table("Your uploads", [head("No."), head("File", "word"), head("Check", "word"), head("Mean payoff")], [...uploads].reverse().map((one) =>
    h("tr", h("td.rank", one.number), h("th.word", { scope: "row" }, one.file, h("small", timeOf(one))), h("td.word", badge(one)), h("td", scoresOf(one)))));
}

async function showStudent({ main, parts: [key], about, leaving }: Visit) {
  if (!about.has_ladder) throw new Error("this server has no practice ladder at present");
  const course = await get<Course>("ladder/course", key);
  if (!about.is_host) forTab("ladder", key);
  const lead = h("p.lead");
  const progress = h("div", { role: "status" });
  const result = h("section.card", { hidden: true });
  const history = h("section.card", { hidden: true });
  const board = leaderboard(course, key);
  let shown: number | null = null;
  let isFirst = true;

  async function showResult(upload: Upload, isNews: boolean) {
    const found = await get<Result>("ladder/result", key);
    if (shown !== upload.number) return;
    fill(result, h("h2", `Result of ${upload.file} `, h("small", `No. ${upload.number}, ${timeOf(upload)}`)), resultParts(found, course, key));
    result.hidden = false;
    if (isNews) announce(`${upload.file}: ${badge(upload).textContent}. Mean payoff ${scoresOf(upload)}`);
  }
  function show(state: State) {
    fill(lead, `${state.name}, the class sees you as `, h("b", state.alias), ". Keep this page's link to yourself.");
    const words = progressWords(state);
    const hasFailed = state.ahead === null && state.uploads.at(-1)?.status === "failed";
    if (words !== progress.textContent) fill(progress, words && h("p.notice", { class: hasFailed ? "warning" : "working" }, words));
    history.hidden = state.uploads.length === 0;
    fill(history, h("h2", "Your uploads"), historyTable(state.uploads));
    board.show(state.boards, state.alias);
    const upload = state.uploads.find(({ number }) => number === state.result);
    if (state.result !== shown) {
      shown = state.result;
      result.hidden ||= !upload;
      if (upload) {
        showResult(upload, !isFirst).catch((error: unknown) => {
          shown = null;
          fill(result, failure(error));
          result.hidden = false;
        });
      }
    }
    isFirst = false;
  }
  main.classList.add("ladder");
  main.append(h("h1", "Practice ladder ", h("small", course.title)), lead, h("div.columns",
    h("div.stack", sendCard(course, key, show), progress, result), h("div.stack", board.element, history, termsCard(course))));
  await watch<State>("ladder/me", key, leaving, show);
}

page({ path: "ladder/*", title: "Practice ladder", show: showStudent });

page({
  path: "ladder",
  title: "Ladder",
  listed: (about) => about.has_ladder === true,
  show(visit) {
    if (!visit.about.has_ladder) throw new Error("this server has no practice ladder; start it as agon serve course.yaml");
    if (visit.about.is_host) return showClass(visit);
    const key = forTab("ladder");
    if (key) return goInstead("ladder/" + key);
    visit.main.append(h("h1", "Practice ladder"), h("p.lead", "Open the personal link that your lecturer gave you."));
  },
});
