// A class, on a student's phone.
import { device, get, post, remember, remembered, watch } from "../api";
import { type Child, figure, h, redraw } from "../dom";
import { field } from "../form";
import { action, announce, go, goInstead, page, type Visit } from "../shell";
import { Board, pictureWidth, type SeatView } from "../table/board";
import { rulesText } from "../table/gallery";

export interface RoomView {
  code: string;
  title: string;
  rules: string;
  round: number;
  rounds: number;
  seconds: number;
  keeps_tables: boolean;
  is_ended: boolean;
}

interface State extends RoomView {
  name: string;
  has_left: boolean;
  payoffs: (number | null)[];
  table?: SeatView;
}

export function codeForm(): HTMLElement {
  const code = h("input", { required: true, pattern: "\\s*[A-Za-z]{5}\\s*", title: "Five letters", placeholder: "CODE", "aria-label": "The room's code", autocapitalize: "characters", autocomplete: "off", spellcheck: "false" });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    go("join/" + code.value.trim().toUpperCase());
  };
  return h("form.code-form", { onsubmit }, code, h("button.primary", "Join a class"));
}

page({
  path: "join",
  title: "Join",
  listed: (about) => !about.is_host,
  show({ main }) {
    main.append(h("section.card.lone", h("h1", "Join a class"), h("p.lead", "Type the code on the projector."), codeForm()));
  },
});

page({
  path: "join/*",
  title: "Join",
  async show({ main, parts }) {
    const code = parts[0].toUpperCase();
    const { title } = await get<{ title: string }>("join/" + code);
    const known = remembered("room " + code);
    if (known) return goInstead("class/" + known);
    const name = h("input", { maxlength: 30, autocomplete: "nickname", value: remembered("name") });
    const outlet = h("div");
    const onsubmit = action(outlet, async () => {
      const { key } = await post<{ key: string }>("join/" + code, { name: name.value, device: device() });
      remember("name", name.value);
      remember("room " + code, key);
      goInstead("class/" + key);
    });
    main.append(h("form.card.lone", { onsubmit }, h("p.aside", "Room ", code), h("h1", title),
      field("Your name", name, "Optional. It shows on the projector and in the host's data. Nobody learns whom they play."),
      outlet, h("button.primary", "Join")));
  },
});

function totalOf({ payoffs }: State): string {
  return figure(payoffs.reduce<number>((sum, payoff) => sum + (payoff ?? 0), 0));
}

function terms({ rounds, seconds, keeps_tables }: State): string {
  const company = rounds === 1 ? "One round." : `${rounds} rounds, ${keeps_tables ? "all at the same table" : "each at a table drawn anew"}.`;
  return company + (seconds > 0 ? ` You have ${seconds} seconds for each move.` : "");
}

/** In place of a match. */
function interlude(state: State, comeBack: (event: Event) => void): Child {
  const card = (...children: Child[]) => h("section.card.interlude", children);
  if (state.is_ended) return card(h("h2", "The class is over"), h("p.aside", "Your total"), h("p.huge", totalOf(state)));
  if (state.has_left) return card(h("h2", "You have left"), h("p", "A bot plays in your place."), h("button.primary", { onclick: comeBack }, "Come back"));
  return card(h("h2", "You're in, ", state.name), h("p.pulse", state.round === 0 ? "Waiting for the host to start" : "You play from the next round"), h("p.aside", terms(state)));
}

async function showClass({ main, parts: [key], leaving }: Visit) {
  const [heading, stage, story, rules, record, outlet] = [h("div.title-row"), h("div"), h("div"), h("div"), h("div"), h("div")];
  const leave = action(outlet, async () => {
    if (confirm("Leave, and let a bot play for you?")) await post("class/leave", {}, key);
  });
  const comeBack = action(outlet, () => post("class/return", {}, key));
  const leaveButton = h("button.quiet", { onclick: leave }, "Leave the class");
  main.append(heading, outlet, h("div.columns", stage,
    h("div.stack", h("details.card", { open: true }, h("summary", "Rules"), rules), story, record, h("div", leaveButton))));

  let board: Board;
  let boardsEnd = new AbortController();
  leaving.addEventListener("abort", () => boardsEnd.abort());
  await watch<State>("class/feed/" + pictureWidth(), key, leaving, (state) => {
    const { title, round, rounds, payoffs } = state;
    const table = state.is_ended || state.has_left ? undefined : state.table;
    document.title = `${table?.is_to_move ? "Your move · " : ""}${title} · agon`;
    leaveButton.hidden = state.is_ended || state.has_left;
    redraw(heading, [round, rounds], () => [h("h1", title), round > 0 && h("span.aside", `Round ${round} of ${rounds}`)]);
    redraw(rules, state.rules, () => rulesText(state.rules));
    redraw(record, payoffs, () => payoffs.length > 0 && h("section.card", h("h2", "Your total: ", totalOf(state)),
      h("ul.payoffs", payoffs.map((payoff, i) => payoff !== null && h("li", `Round ${i + 1}: `, h("b", figure(payoff)))))));
    redraw(stage, table ? round : [state.is_ended, state.has_left, round, payoffs], () => {
      boardsEnd.abort();
      if (!table) {
        story.replaceChildren();
        if (state.is_ended) announce("The class is over");
        return interlude(state, comeBack);
      }
      boardsEnd = new AbortController();
      board = new Board((turn, move) => post("class/move", { round, turn, move }, key), boardsEnd.signal);
      story.replaceChildren(board.history);
      scrollTo(0, 0);
      return board.element;
    });
    if (!table) return;
    board.show(table);
    redraw(board.footer, [table.is_away, table.payoffs], () => {
      if (table.payoffs) return h("p.pulse.aside", round < rounds ? "Waiting for the next round" : "That was the last round. Look at the projector.");
      return table.is_away && [h("p.aside", "While you are away, a bot moves for you after a few seconds."), h("button.primary", { onclick: comeBack }, "I'm back")];
    });
  });
}

page({ path: "class/*", title: "Class", show: showClass });
