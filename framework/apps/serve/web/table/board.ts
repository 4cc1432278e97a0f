// One seat's side of a match: whose turn it is, the picture, its moves and what has happened.
import "./board.css";
import { pause, Refused, serverSeconds } from "../api";
import { type Child, drawing, figure, fill, h, listed } from "../dom";
import { announce, failure } from "../shell";
import { moveControls } from "./moves";

export interface Line {
  seat: number | null;
  text: string;
  is_move: boolean;
}

export interface SeatView {
  seat: number;
  /** How often the seat has moved. */
  turn: number;
  is_to_move: boolean;
  seats: { name: string; is_bot: boolean; is_thinking: boolean }[];
  picture: string;
  other_moves: string[];
  /** The end of it. */
  log: Line[];
  log_length: number;
  /** On the server's clock; 0 for none. */
  deadline: number;
  is_away: boolean;
  last_move: { name: string; is_own: boolean } | null;
  trouble: string;
  payoffs?: number[];
  is_won_or_lost?: boolean;
}

export function pictureWidth(): string {
  return innerWidth > 760 ? "wide" : "narrow";
}

export function lineText({ seat, text, is_move }: Line, names: string[]): Child {
  return seat === null ? text : [h("b", names[seat]), is_move ? ": " : " ", text];
}

/** Whether a line only says again what the seat's move has said. */
export function isEcho({ seat, text, is_move }: Line, move?: { seat: number | null; text: string }): boolean {
  return !is_move && seat === move?.seat && text === "plays " + move.text;
}

function headline(view: SeatView): string {
  if (view.payoffs) {
    const own = view.payoffs[view.seat];
    if (!view.is_won_or_lost) return `You get ${figure(own)}`;
    return own === 1 ? "You win!" : own === 0 ? "You lose" : `You get ${figure(own)} of the win`;
  }
  if (view.is_to_move) return "Your move";
  const thinking = view.seats.filter((one) => one.is_thinking).map((one) => one.name);
  if (thinking.length === 0) return "Waiting for the others";
  return `Waiting for ${thinking.length > 2 ? `${thinking.length} others` : listed(thinking)}`;
}

/** A second tap this soon was meant for the turn before. */
const doubleTapSeconds = 0.35;

export class Board {
  /** For the page's own buttons and notes, below the moves. */
  readonly footer = h("div.board-footer");
  private readonly status = h("h2");
  private readonly aside = h("span.aside");
  private readonly clock = h("span.clock", { role: "timer" });
  private readonly payoffs = h("ul.payoffs", { "aria-label": "Payoffs" });
  private readonly picture = h("div.picture-frame");
  private readonly controls = h("div");
  private readonly notices = h("div");
  private readonly lines = h("ol.log", { tabindex: 0, "aria-label": "What has happened" });
  private readonly surface = h("div.surface", { tabindex: -1 }, this.picture, this.controls);
  readonly element = h("section.card.board", h("header", this.status, this.aside, this.clock), this.payoffs, this.notices, this.surface, this.footer);
  readonly history = h("section.card", { hidden: true }, h("h2", "What has happened"), this.lines);
  private view?: SeatView;
  private sentTurn = -1;
  private sentAt = 0;

  /** `send` may be called again with the same move. */
  constructor(private readonly send: (turn: number, move: string) => Promise<unknown>, private readonly leaving: AbortSignal) {
    const touch = (event: Event) => {
      const move = (event.target as Element).closest("[data-move]")?.getAttribute("data-move");
      if (typeof move !== "string") return;
      event.preventDefault();
      void this.play(move);
    };
    this.surface.addEventListener("click", touch);
    this.picture.addEventListener("keydown", (event) => {
      if (!event.repeat && (event.key === "Enter" || event.key === " ")) touch(event);
    });
    const ticking = setInterval(() => this.tick(), 250);
    leaving.addEventListener("abort", () => clearInterval(ticking));
  }

  private async play(move: string): Promise<void> {
    const turn = this.view?.turn ?? -1;
    const now = performance.now() / 1000;
    if (!this.view?.is_to_move || turn === this.sentTurn || now - this.sentAt < doubleTapSeconds) return;
    [this.sentTurn, this.sentAt] = [turn, now];
    this.surface.setAttribute("aria-busy", "true");
    while (!this.leaving.aborted && this.view.turn === turn) {
      try {
        await this.send(turn, move);
        return;
      } catch (error) {
        if (error instanceof Refused && error.isPassing) {
          await pause(1);
          continue;
        }
        this.sentTurn = -1;
        this.surface.removeAttribute("aria-busy");
        return fill(this.notices, failure(error));
      }
    }
  }

  private tick(): void {
    const deadline = this.view?.is_to_move ? this.view.deadline : 0;
    const left = Math.max(0, Math.ceil(deadline - serverSeconds()));
    const text = deadline ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "";
    if (text === this.clock.textContent) return;
    this.clock.textContent = text;
    this.clock.classList.toggle("short", left <= 10);
    if (deadline && left === 10) announce("10 seconds left");
  }

  /** It leaves alone what has not changed, so that an open menu and a typed number stay. */
  show(view: SeatView): void {
    const before = this.view;
    this.view = view;
    const hadFocus = this.surface.contains(document.activeElement);
    const isNewTurn = before?.turn !== view.turn || before.is_to_move !== view.is_to_move;
    if (before?.picture !== view.picture) fill(this.picture, drawing(view.picture));
    if (isNewTurn) fill(this.controls, view.is_to_move && moveControls(view.other_moves, (move) => void this.play(move)));
    if (hadFocus && !this.surface.contains(document.activeElement)) this.surface.focus({ preventScroll: true });
    if (view.turn !== this.sentTurn) this.surface.removeAttribute("aria-busy");

    const names = view.seats.map(({ name, is_bot }, seat) => name + (seat === view.seat ? " (you)" : is_bot ? " (bot)" : ""));
    const own = view.payoffs?.[view.seat];
    this.element.dataset.state = own === undefined ? (view.is_to_move ? "move" : "wait") : view.is_won_or_lost && own === 1 ? "won" : "over";
    this.status.textContent = headline(view);
    this.aside.textContent = !view.is_to_move && !view.payoffs && view.last_move?.is_own ? `You chose ${view.last_move.name}` : "";
    fill(this.payoffs, !view.is_won_or_lost && view.payoffs?.map((payoff, seat) => h("li", names[seat], " ", h("b", figure(payoff)))));
    if (isNewTurn || before.trouble !== view.trouble) {
      fill(this.notices, view.trouble && failure("this match cannot go on for now: " + view.trouble),
        view.is_away && view.last_move?.is_own === false && h("p.notice.warning", `Your time ran out, so a bot chose ${view.last_move.name} for you.`));
    }
    this.tick();
    this.tell(view, before, names);
  }

  private tell(view: SeatView, before: SeatView | undefined, names: string[]): void {
    const fresh = view.log_length - (before?.log_length ?? 0);
    const moves = new Map<number | null, Line>();
    const items = view.log.flatMap((line, i) => {
      const move = moves.get(line.seat);
      if (line.is_move) moves.set(line.seat, line);
      else moves.delete(line.seat);
      return isEcho(line, move) ? [] : [h("li", { class: i >= view.log.length - fresh && "fresh" }, lineText(line, names))];
    });
    this.history.hidden = items.length === 0;
    if (fresh > 0) {
      fill(this.lines, items);
      requestAnimationFrame(() => (this.lines.scrollTop = this.lines.scrollHeight));
    }
    if (fresh === 0 && before?.is_to_move === view.is_to_move) return;
    const news = items.filter((item) => item.matches(".fresh")).slice(-8).map((item) => item.textContent);
    announce([...news, headline(view)].join(". "));
  }
}
