// A room, on the projector.
import "./classroom.css";
import { download, get, post, remember, remembered, watch } from "../api";
import { type Child, counted, drawing, figure, fill, h, redraw } from "../dom";
import { menu } from "../form";
import { action, announce, failure, go, page, type Visit } from "../shell";
import { rulesText } from "../table/gallery";
import type { RoomView } from "./join";
import { resultsView } from "./results";

interface Person {
  number: number;
  name: string;
  /** "playing" stands for thinking or waiting, where it would give something away to say which. */
  doing: "unseated" | "thinking" | "waiting" | "playing" | "done" | "left";
  total: number;
}

interface State extends RoomView {
  seats: number;
  is_locked: boolean;
  tables: number;
  tables_playing: number;
  thinking: number;
  trouble: string;
  has_theory: boolean;
  people: Person[];
}

type Act = (work: () => Promise<unknown>) => (event: Event) => void;

const present = ({ people }: State) => people.filter(({ doing }) => doing !== "left");

function names(people: Person[]): Child {
  const most = 60;
  return h("ul.names", { class: people.length > 24 && "many" }, people.slice(-most).map(({ name }) => h("li", name)),
    people.length > most && h("li.more", `and ${people.length - most} more`));
}

function arrivals(state: State): Child {
  const people = present(state);
  const tables = Math.ceil(people.length / state.seats);
  const bots = tables * state.seats - people.length;
  return [
    h("p.count", h("b", people.length), people.length === 1 ? " person is in" : " people are in"),
    people.length > 0 && h("p.aside", `That makes ${counted(tables, "table")} of ${state.seats}${bots > 0 ? `, with ${counted(bots, "bot")}` : ""}.`),
    names(people),
  ];
}

function progress({ people, tables, tables_playing, thinking }: State): Child {
  const seated = people.filter(({ doing }) => doing !== "unseated" && doing !== "left");
  // In the order of the names, two dots that change together would be two partners.
  const dots = seated.map(({ doing }) => doing).sort();
  return [
    thinking > 0 ? h("p.count", h("b", thinking), " still thinking")
      : h("p.count", h("b", tables_playing), tables_playing === 1 ? " table is playing" : " tables are playing"),
    h("div.dots", { "aria-hidden": "true", class: seated.length > 80 && "many" }, dots.map((doing) => h("i", { class: doing }))),
    h("p.aside", `${tables - tables_playing} of ${counted(tables, "table")} finished`),
    names(seated.filter(({ doing }) => doing === "thinking")),
  ];
}

function peopleTable(state: State, act: Act): Child {
  const remove = ({ number, name }: Person) => act(async () => {
    if (confirm(`Take ${name} out of the room? A bot takes the seat.`)) await post(`rooms/${state.code}/remove`, { person: number });
  });
  const row = (person: Person) => h("tr", h("td.word", person.name, person.doing === "left" && h("small", " has left")), h("td", figure(person.total)),
    h("td", !state.is_ended && h("button.quiet", { onclick: remove(person), "aria-label": "Remove " + person.name }, "Remove")));
  return h("table", h("thead", h("tr", h("th.word", "Name"), h("th", "Total"), h("td"))),
    h("tbody", [...state.people].sort((a, b) => b.total - a.total).map(row)));
}

function nextStep(state: State, act: Act): Child {
  const { code, round, rounds } = state;
  if (state.is_ended) return h("span.aside", "The room has ended");
  if (state.tables_playing > 0) {
    return h("button", { onclick: act(async () => confirm("Let bots make all the moves that are left?") && post(`rooms/${code}/hurry`, { round })) }, "Finish the round");
  }
  const next = { onclick: act(() => post(`rooms/${code}/round`, { round: round + 1 })), disabled: present(state).length === 0 };
  if (round < rounds) return h("button.primary", next, round === 0 ? "Start" : "Next round");
  return [h("button", next, "One more round"), h("button.primary", { onclick: act(() => post(`rooms/${code}/end`)) }, "End the class")];
}

function tools({ code, round, is_locked, is_ended }: State, act: Act): Child {
  const button = (label: string, work: () => Promise<unknown>) => h("button.quiet", { onclick: act(work) }, label);
  return [
    round > 0 && ["matches", "moves"].map((sheet) => button(`Download ${sheet}.csv`, () => download(`rooms/${code}/${sheet}.csv`, `${code}-${sheet}.csv`))),
    !is_ended && button(is_locked ? "Open the door" : "Close the door", () => post(`rooms/${code}/lock`, { is_locked: !is_locked })),
    !is_ended && button("End the class now", async () => confirm("End the class for everyone? The data stays.") && post(`rooms/${code}/end`)),
    is_ended && button("Delete the room", async () => {
      if (!confirm("Delete this room, with its names and all its data?")) return;
      await post(`rooms/${code}/delete`);
      go("rooms");
    }),
  ];
}

/** The results, under a choice of the round and of whether theory shows. Until the end it would spoil the rounds to come. */
function resultsStage({ code, round: lastRound, rounds, is_ended }: State): Child {
  const outlet = h("div.stack");
  const round = menu(Array.from({ length: lastRound }, (_, i) => [String(i + 1), `After round ${i + 1}`]), String(lastRound));
  round.setAttribute("aria-label", "Results");
  const wish = remembered("theory " + code);
  const theory = h("input", { type: "checkbox", checked: wish ? wish === "shown" : is_ended || lastRound === rounds });
  theory.oninput = () => remember("theory " + code, theory.checked ? "shown" : "hidden");
  const refresh = () => {
    resultsView(code, Number(round.value), theory.checked).then((view) => fill(outlet, view), (error) => fill(outlet, failure(error)));
  };
  round.onchange = theory.onchange = refresh;
  refresh();
  return [h("div.row.choices", round, h("label.row", theory, "Show theory")), outlet];
}

async function showRoom({ main, parts: [code], about, leaving }: Visit) {
  const { link, qr } = await get<{ link: string; qr: string }>(`rooms/${code}/door`);
  const address = about.url.replace(/^http:\/\/|\/$/g, "");
  const [heading, step, outlet, trouble, stage] = [h("div.title-row"), h("div.row"), h("div"), h("div"), h("div")];
  const [crowd, toolbar, people] = [h("div.crowd"), h("div.row"), h("div.scroll")];
  const peopleCard = h("details.card", h("summary", "People and their totals"), people);
  const act: Act = (work) => action(outlet, work);
  const door = h("section.card.door", drawing(qr), h("div", h("p", "Scan, or go to"), h("a", { href: link, target: "_blank" }, address), h("p", "and type"), h("p.room-code", code)));
  const isPrivate = /^(127\.|\[::1\])/.test(address);
  main.classList.add("projector");
  main.append(h("header", heading, step), outlet, trouble, stage, h("div.stack.desk", peopleCard, toolbar));

  let latest: State | undefined;
  const showPeople = () => latest && peopleCard.open && redraw(people, latest.people.map(({ number, total, doing }) => [number, total, doing === "left"]), () => latest && peopleTable(latest, act));
  peopleCard.ontoggle = showPeople;
  await watch<State>(`rooms/${code}/feed`, undefined, leaving, (state) => {
    latest = state;
    const { title, round, rounds, is_locked, is_ended } = state;
    const phase = round === 0 ? "lobby" : state.tables_playing > 0 ? "playing" : "results";
    document.title = `${title} · agon`;
    redraw(heading, [round, rounds, phase, is_locked, is_ended], () => [h("h1", title), round > 0 && h("span.aside", `Round ${round} of ${rounds}`),
      is_locked ? h("span.aside", "The door is closed") : phase === "results" && !is_ended && h("span.aside", `${address} · `, h("b", code))]);
    redraw(step, [round, phase, is_ended, present(state).length === 0], () => nextStep(state, act));
    redraw(trouble, state.trouble, () => state.trouble && failure("play cannot go on: " + state.trouble));
    redraw(toolbar, [round > 0, is_locked, is_ended], () => tools(state, act));
    redraw(stage, [phase, round, phase === "results" && [state.has_theory, is_ended]], () => {
      if (round > 0) announce(`Round ${round} ${phase === "results" ? "is over" : "has begun"}`);
      if (phase === "results") return resultsStage(state);
      const rules = h("section.card.rules", rulesText(state.rules));
      if (phase === "playing") return h("div.columns.playing", h("section.card", crowd), h("div.stack", door, rules));
      return [isPrivate && h("p.notice.warning", "Only this machine can join. For phones, start with ", h("code", "agon serve --listen 0.0.0.0"), "."),
        h("div.columns.lobby", h("div.stack", door, rules), h("section.card", crowd))];
    });
    if (phase !== "results") fill(crowd, phase === "lobby" ? arrivals(state) : progress(state));
    showPeople();
  });
}

page({ path: "room/*", title: "Room", show: showRoom });
