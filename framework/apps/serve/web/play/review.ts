// A finished match with all its secrets, move by move.
import { get } from "../api";
import { type Child, drawing, figure, fill, h } from "../dom";
import { failure, linkToShare, page, type Visit } from "../shell";
import { isEcho, type Line, lineText, pictureWidth } from "../table/board";
import { botName } from "../table/gallery";

interface Made {
  seat: number;
  text: string;
  /** How many moves came before it. */
  step: number;
}

interface Turn {
  /** The start has none, and a joint turn several. */
  moves: Made[];
  lines: (Line & { is_secret: boolean })[];
  /** How many moves have been made at its end. */
  step: number;
}

interface Course {
  title: string;
  seats: { name: string; is_bot: boolean }[];
  payoffs: number[];
  turns: Turn[];
}

interface Verdict {
  judge: string;
  knows_costs: boolean;
  is_exact: boolean;
  has_opinion: boolean;
  is_whole: boolean;
  marks: { step: number; better: string; cost?: number }[];
}

function verdictText({ judge, knows_costs, is_exact, has_opinion, is_whole, marks }: Verdict, button: (mark: Verdict["marks"][0]) => Child): Child {
  const name = `the bot “${botName(judge)}”`;
  if (!has_opinion) return [h("h2", "Costliest moves"), h("p.aside", "In this game agon cannot tell what a move cost.")];
  return [
    h("h2", knows_costs ? "Costliest moves" : "A second opinion"),
    marks.length > 0 ? h("div.stack.marks", marks.map(button))
      : knows_costs ? h("p.notice.success", `No move lost ${is_exact ? "anything" : "much"}.`)
        : h("p", "It rules out none of the moves, which does not make them good ones."),
    h("p.aside", !knows_costs ? `What a move cost is not known here, only what ${name} would never play.`
      : `Costs are in expected payoff, ${is_exact ? "with best play afterwards" : `as ${name} estimates them`}.`,
    !is_whole && " Only the start of this long match was judged."),
  ];
}

async function showReview({ main, parts: [link], about }: Visit) {
  const { title, seats, payoffs, turns } = await get<Course>("match", link);
  const names = seats.map(({ name, is_bot }) => name + (is_bot ? " (bot)" : ""));
  const last = turns.length - 1;
  const picture = h("div.picture-frame");
  const caption = h("h2", { "aria-live": "polite" });
  const slider: HTMLInputElement = h("input", { type: "range", min: 0, max: last, value: last, "aria-label": "Turn", oninput: () => stepTo(Number(slider.value)) });
  const moveText = (made: Made) => lineText({ ...made, is_move: true }, names);
  const turnText = ({ moves }: Turn) => (moves.length === 0 ? "The start" : moves.length > 3 ? `${moves.length} moves at once` : moves.map((made, i) => [i > 0 && ", ", moveText(made)]));
  const items = turns.map(({ moves, lines }, at) => h("li", { onclick: () => stepTo(at) },
    at === 0 ? h("div.made", "The start") : moves.map((made) => h("div.made", { "data-step": String(made.step) }, moveText(made))),
    lines.filter((line) => !moves.some((made) => isEcho(line, made)))
      .map((line) => h("div", { class: line.is_secret && "secret" }, lineText(line, names), line.is_secret && h("small", " [secret]")))));
  const list = h("ol.log.steps", { tabindex: 0, "aria-label": "All moves" }, items);

  let isFetching = false;
  async function fetchPicture() {
    if (isFetching) return;
    isFetching = true;
    try {
      for (let shown = ""; shown !== slider.value;) {
        shown = slider.value;
        fill(picture, drawing((await get<{ picture: string }>(`match/pictures/${turns[Number(shown)].step}/${pictureWidth()}`, link)).picture));
      }
    } catch (error) {
      fill(picture, failure(error));
    }
    isFetching = false;
  }
  function stepTo(wanted: number) {
    const at = Math.min(Math.max(wanted, 0), last);
    slider.value = String(at);
    fill(caption, at > 0 && h("small", `${at} of ${last} · `), turnText(turns[at]));
    list.querySelector(".fresh")?.classList.remove("fresh");
    items[at].classList.add("fresh");
    list.scrollTop = items[at].offsetTop - list.clientHeight / 2;
    void fetchPicture();
  }
  const stepper = (label: string, sign: string, by: number) =>
    h("button", { "aria-label": label, onclick: () => stepTo(Number(slider.value) + by) }, sign);

  const verdict = h("section.card", h("h2.pulse", "Judging the moves"));
  main.append(h("div.title-row", h("h1", title), h("span.aside", "with all secrets shown")), h("div.columns",
    h("section.card.board", h("header", caption),
      h("div.stepper", stepper("Step back", "‹", -1), slider, stepper("Step forward", "›", 1)), picture,
      h("ul.payoffs", { "aria-label": "Payoffs at the end" }, payoffs.map((payoff, seat) => h("li", names[seat], " ", h("b", figure(payoff)))))),
    h("div.stack", verdict, h("section.card", h("h2", "All moves"), list),
      h("section.card", h("h2", "A link to this match"), linkToShare("Link to this match", `${about.url}#/match/${link}`)))));
  stepTo(last);

  try {
    const found = await get<Verdict>("match/verdict", link);
    for (const { step } of found.marks) list.querySelector(`[data-step="${step}"]`)?.append(h("span.flag", found.knows_costs ? "costly" : "doubtful"));
    fill(verdict, verdictText(found, ({ step, better, cost }) => {
      const at = turns.findIndex((turn) => turn.step > step);
      return h("button", { onclick: () => stepTo(at - 1) },
        h("span", turns[at].moves.filter((made) => made.step === step).map(moveText), h("small", `Turn ${at}. ${found.knows_costs ? "Better" : "The bot plays"}: ${better}`)),
        cost !== undefined && h("span.flag", "−" + figure(cost)));
    }));
  } catch (error) {
    fill(verdict, failure(error));
  }
}

page({ path: "match/*", title: "Review", show: showReview });
