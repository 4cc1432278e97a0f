// A seat in a match that a visitor has set up.
import { device, post, remember, remembered, watch } from "../api";
import { fill, h, redraw } from "../dom";
import { action, go, goInstead, linkToShare, page, type Visit } from "../shell";
import { Board, pictureWidth, type SeatView } from "../table/board";
import { botName, rulesText } from "../table/gallery";

interface State {
  title: string;
  rules: string;
  bot: string;
  bot_has_failed: boolean;
  has_left: boolean;
  free_seats: number;
  invitation: string | null;
  /** Once it is over. */
  link: string | null;
  table: SeatView;
}

interface Recent {
  key: string;
  title: string;
  isOver: boolean;
}

export function recentMatches(): Recent[] {
  return JSON.parse(remembered("matches") ?? "[]") as Recent[];
}

async function showSeat({ main, parts: [key], about, leaving }: Visit) {
  const board = new Board((turn, move) => post("seat/move", { turn, move }, key), leaving);
  const [heading, invitation, rules, leave, outlet] = [h("div.title-row"), h("div"), h("div"), h("div"), h("div", { role: "status" })];
  main.append(heading, h("div.columns", h("div.stack", invitation, board.element),
    h("div.stack", board.history, h("details.card", { open: innerWidth > 760 }, h("summary", "Rules"), rules), leave)));

  const askForHint = action(outlet, async () => {
    const { hint } = await post<{ hint: string }>("seat/hint", {}, key);
    fill(outlet, h("p.notice", "Hint: ", h("b", hint)));
  });
  const handOver = action(outlet, async () => {
    if (confirm("Let a bot finish this match for you?")) await post("seat/leave", {}, key);
  });
  const hint = h("button.quiet", { onclick: askForHint }, "Hint");

  await watch<State>("seat/feed/" + pictureWidth(), key, leaving, (state) => {
    const { title, table, link, free_seats } = state;
    const hasBots = table.seats.some((seat) => seat.is_bot);
    document.title = `${table.is_to_move ? "Your move · " : ""}${title} · agon`;
    board.show(table);
    hint.disabled = !table.is_to_move;
    redraw(heading, hasBots, () => [h("h1", title), hasBots && h("span.aside", `against the bot “${botName(state.bot)}”`)]);
    redraw(rules, state.rules, () => rulesText(state.rules));
    redraw(outlet, table.turn, () => state.bot_has_failed && h("p.notice.warning", "A bot found no move within the server's limits, and moved at random."));
    redraw(invitation, free_seats, () => state.invitation && h("section.card",
      h("h2", free_seats === 1 ? "Send a friend this link" : `Send ${free_seats} friends this link`),
      linkToShare("Invitation", `${about.url}#/invitation/${state.invitation}`),
      h("button.quiet", { onclick: action(outlet, () => post("seat/fill", {}, key)) }, "Play with bots instead")));
    redraw(leave, [link, state.has_left], () => !link && !state.has_left && h("button.quiet", { onclick: handOver }, "Let a bot finish for me"));
    redraw(board.footer, link, () => {
      const others = recentMatches().filter((match) => match.key !== key);
      remember("matches", JSON.stringify([{ key, title, isOver: link !== null }, ...others].slice(0, 10)));
      if (!link) return [hint, outlet];
      const again = action(outlet, async () => go("seat/" + (await post<{ key: string }>("seat/again", {}, key)).key));
      return [h("button.primary", { onclick: again }, "Play again"), h("a.button", { href: "#/match/" + link }, "Review the match"), outlet];
    });
  });
}

page({ path: "seat/*", title: "Match", show: showSeat });

page({
  path: "invitation/*",
  title: "Invitation",
  async show({ main, parts: [invitation] }) {
    // Only a tap takes the seat, so that a messenger's preview or the sender's own look does not.
    const outlet = h("div");
    const accept = async () => {
      const { key } = await post<{ key: string }>("invitation", { device: device() }, invitation);
      remember("invitation " + invitation, key);
      goInstead("seat/" + key);
    };
    if (remembered("invitation " + invitation)) return accept();
    main.append(h("section.card.lone", h("h1", "You are invited"), h("p.lead", "A friend has kept a seat for you."),
      outlet, h("button.primary", { onclick: action(outlet, accept) }, "Take the seat")));
  },
});
