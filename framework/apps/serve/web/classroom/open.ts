// The host chooses a game, and opens a room for it.
import { get, post } from "../api";
import { h } from "../dom";
import { field, menu } from "../form";
import { action, go, page } from "../shell";
import { cards, offerAt, offers, setupForm } from "../table/gallery";

interface Listing {
  code: string;
  title: string;
  opened: number;
  is_ended: boolean;
  people: number;
}

function roomTable(rooms: Listing[]) {
  const row = ({ code, title, opened, is_ended, people }: Listing) => h("tr",
    h("td.word", h("a", { href: "#/room/" + code }, title)), h("td.word", h("code", code)), h("td", people),
    h("td.word", new Date(opened * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })), h("td.word", is_ended ? "ended" : "open"));
  return h("div.scroll", h("table", h("thead", h("tr", h("th.word", "Game"), h("th.word", "Code"), h("th", "People"), h("th.word", "Opened"), h("th.word", "State"))), h("tbody", rooms.map(row))));
}

page({
  path: "rooms",
  title: "Class",
  listed: (about) => about.is_host,
  async show({ main }) {
    const [rooms, { classics, games, own }] = await Promise.all([get<Listing[]>("rooms"), offers()]);
    main.append(h("div", h("h1", "Let a class play"),
      h("p.lead", "People join on their phones, with no account. The projector shows what they did, beside what theory says."),
      rooms.length > 0 && h("details.card", { open: rooms.some((room) => !room.is_ended) }, h("summary", `Your rooms (${rooms.length})`), roomTable(rooms)),
      cards("The classics", classics, "rooms"), cards("Any other game", games, "rooms"), cards("Make your own", own, "rooms")));
  },
});

page({
  path: "rooms/*/*",
  title: "Open a room",
  async show({ main, parts: [kind, name] }) {
    const offer = await offerAt(kind, name);
    const seats = h("p.aside");
    const form = await setupForm(offer, (names) => (seats.textContent = `Each table has ${names.length} seats. Bots fill the gaps.`));
    const rounds = h("input", { type: "number", min: 1, max: 100, required: true, value: offer.rounds ?? 3 });
    const tables = menu([["anew", "Drawn anew"], ["same", "The same"]]);
    const seconds = h("input", { type: "number", min: 0, max: 3600, required: true, value: 60 });
    const outlet = h("div");
    const onsubmit = action(outlet, async () => {
      const terms = { rounds: Number(rounds.value), seconds: Number(seconds.value), keeps_tables: tables.value === "same" };
      go("room/" + (await post<{ code: string }>("rooms", { ...form.setup(), ...terms })).code);
    });
    main.append(h("h1", offer.title), h("div.columns.setup",
      h("form.card", { onsubmit },
        h("div.fields", field("Rounds for the class", rounds, "Each is one match"), field("Tables in each round", tables),
          field("Seconds for a move", seconds, "Then a bot moves. 0 is no clock"), form.botField),
        form.options, seats, outlet, h("button.primary", "Open the room")),
      form.preview));
  },
});
