// The first page, and setting up a match.
import "./play.css";
import { post } from "../api";
import { codeForm } from "../classroom/join";
import { h } from "../dom";
import { field, menu, refill } from "../form";
import { action, go, page } from "../shell";
import { cards, offerAt, offers, setupForm } from "../table/gallery";
import { recentMatches } from "./seat";

page({
  path: "",
  title: "Play",
  listed: () => true,
  async show({ main, about }) {
    const recent = recentMatches().filter((match) => !match.isOver);
    main.append(
      h("div.hero",
        h("div", h("h1", "Pick a game"), h("p.lead", "Play against bots that know the odds, or send friends a link."),
          recent.length > 0 && h("div.row", recent.slice(0, 3).map(({ key, title }) => h("a.button", { href: "#/seat/" + key }, "Go on with ", title)))),
        about.is_host ? h("a.button.primary", { href: "#/rooms" }, "Open a room for a class") : codeForm()));
    const { classics, games, own } = await offers();
    const isNew = ({ classic }: { classic?: string }) => !games.some(({ game }) => game.type === classic) && classic !== "dilemma";
    main.append(h("div", cards("Games", games, "play"), cards("Experiments", classics.filter(isNew), "play"), cards("Make your own", own, "play")));
  },
});

page({
  path: "play/*/*",
  title: "Set up a match",
  async show({ main, parts: [kind, name] }) {
    const offer = await offerAt(kind, name);
    const seat = menu([]);
    const friends = menu([]);
    const form = await setupForm(offer, (names) => {
      refill(seat, [["", "Any, by lot"], ...names.map((one, i): [string, string] => [String(i), one])]);
      refill(friends, names.map((_, count) => [String(count), ["Bots only", "A friend, by link"][count] ?? `${count} friends, by link`]));
    });
    const outlet = h("div");
    const onsubmit = action(outlet, async () => {
      const seating = { seat: seat.value ? Number(seat.value) : undefined, friends: Number(friends.value) };
      go("seat/" + (await post<{ key: string }>("matches", { ...form.setup(), ...seating })).key);
    });
    main.append(h("h1", offer.title), h("div.columns.setup",
      h("form.card", { onsubmit },
        h("div.fields", field("Against", friends), form.botField, field("Your seat", seat)),
        form.options, outlet, h("button.primary", "Play")),
      form.preview));
  },
});
