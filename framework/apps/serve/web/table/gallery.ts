// The games to choose from, and the form that sets one up.
import "./gallery.css";
import { get, post } from "../api";
import { type Child, drawing, fill, h, inWords, prose } from "../dom";
import { asTyped, describe, field, menu, parameterForm, refill, type Spec } from "../form";
import { failure } from "../shell";

export interface Offer {
  title: string;
  about: string;
  game: Spec;
  picture: string | null;
  /** These three only for a classic. */
  classic?: string;
  options?: string[] | null;
  rounds?: string;
}

interface Gallery {
  classics: Offer[];
  games: Offer[];
}

/** Something to start from, for the games that are nothing without their parameters. */
const examples: Record<string, Omit<Spec, "type"> | undefined> = {
  matrix: { payoffs: "[[[4, 4], [0, 3]], [[3, 0], [3, 3]]]", moves: "[stag, hare]" },
  formula: { moves: "{from: 0, to: 30}", payoff: "own * max(0, 30 - sum)" },
  tree: { root: "{seat: 0, moves: {out: [0, 2], in: {seat: 1, moves: {fight: [-1, -1], yield: [1, 1]}}}}" },
};

let gallery: Gallery | undefined;

export async function offers(): Promise<Gallery & { own: Offer[] }> {
  gallery ??= await get<Gallery>("gallery");
  const isOwn = ({ game }: Offer) => game.type in examples;
  return {
    classics: gallery.classics,
    games: gallery.games.filter((offer) => !isOwn(offer) && offer.game.type !== "efg"),
    own: gallery.games.filter(isOwn),
  };
}

/** `kind` and `name` are as in the address that `cards` links to. */
export async function offerAt(kind: string, name: string): Promise<Offer> {
  const { classics, games, own } = await offers();
  const offer = kind === "classic" ? classics.find((one) => one.classic === name)
    : [...games, ...own].find((one) => one.game.type === name);
  if (!offer) throw new Error("there is no such game");
  return offer;
}

export function cards(heading: string, all: Offer[], page: string): Child {
  const card = ({ title, about, picture, classic, game }: Offer) =>
    h("li", h("a.offer", { href: `#/${page}/${classic ? "classic/" + classic : "game/" + game.type}` },
      picture && h("div.thumb", { inert: true, "aria-hidden": "true" }, drawing(picture)),
      h("div.words", h("strong", title), h("small", prose(about.split(/(?<=\.) /)[0])))));
  return [h("h2", heading), h("ul.offers", all.map(card))];
}

export function rulesText(rules: string): Child {
  return rules.split("\n\n").map((paragraph) => h("p", prose(paragraph)));
}

export function botName(strategy: string): string {
  return ["cfr", "mcts"].includes(strategy) ? strategy.toUpperCase() : inWords(strategy);
}

export interface SetupForm {
  options: HTMLElement;
  /** The rules and the start, as the options make them. */
  preview: HTMLElement;
  botField: HTMLElement;
  /** What the server takes. */
  setup(): object;
}

/** `onSeats` gets the seats' names, whenever the options have changed. */
export async function setupForm(offer: Offer, onSeats: (names: string[]) => void): Promise<SetupForm> {
  const description = await describe("game", offer.game.type);
  if (offer.classic) {
    description.parameters = description.parameters
      .filter(({ name }) => offer.options?.includes(name))
      .map((one) => ({ ...one, default: asTyped(offer.game[one.name]) || one.default }));
  }
  const form = parameterForm(description, { ...examples[offer.classic ? "" : offer.game.type], type: description.name });
  const strategies = (description.strategies ?? []).filter((name) => name !== "best").map((name): [string, string] => [name, botName(name)]);
  const bot = menu([]);
  const offerBots = (unfit: string[]) =>
    refill(bot, [["", offer.classic ? "The usual" : "The strongest"], ...strategies.filter(([name]) => !unfit.includes(name))]);
  offerBots([]);
  const game = () => ({ classic: offer.classic, game: form.spec() });

  const preview = h("section.card.preview", { "aria-label": "Rules" });
  const outlet = h("div");
  let latest = 0;
  async function refresh() {
    const number = ++latest;
    try {
      const { seats, rules, picture } = await post<{ seats: string[]; rules: string; picture: string }>("preview", game());
      if (number !== latest) return;
      fill(outlet);
      fill(preview, h("h2", "Rules"), rulesText(rules), h("div.sample", { inert: true }, drawing(picture)));
      onSeats(seats);
      // A busy server leaves the list whole, and refuses an unfit one later.
      void post<string[]>("unfit", game()).catch(() => []).then((unfit) => number === latest && offerBots(unfit));
    } catch (error) {
      if (number === latest) fill(outlet, failure(error));
    }
  }
  form.element.addEventListener("change", () => void refresh());
  fill(preview, h("h2", "Rules"), rulesText(description.about));
  await refresh();
  const isOpen = offer.classic !== undefined || offer.picture === null || offer.game.type in examples;
  return {
    options: h("div", description.parameters.length > 0 && h("details", { open: isOpen }, h("summary", "The game's options"), form.element), outlet),
    preview,
    botField: field("Bots", bot),
    setup: () => ({ ...game(), bot: bot.value }),
  };
}
