// What the class did, beside what theory says.
import { get } from "../api";
import { type Child, drawing, figure, h } from "../dom";
import { pictureWidth } from "../table/board";

interface Figure {
  name: string;
  is_percent: boolean;
  /** Of the class, and of theory. */
  by_round: [number | null, number | null][];
}

interface Results {
  figures: Figure[];
  charts: { title: string; svg: string }[];
  theory_name: string;
  says: string | null;
  /** People in the round, and those for whom no bot moved. */
  seated: number;
  counted: number;
}

function shown(number: number | null, { is_percent }: Figure): string {
  return number === null ? "–" : is_percent ? `${Math.round(number)}%` : figure(number, Math.abs(number) < 10 ? 2 : 1);
}

export async function resultsView(code: string, round: number, withTheory: boolean): Promise<Child> {
  const { figures, charts, theory_name, says, seated, counted } = await get<Results>(`rooms/${code}/results/${round}/${withTheory ? "theory" : "alone"}/${pictureWidth()}`);
  const tile = (one: Figure) => {
    const [ofClass, ofTheory] = one.by_round[round - 1];
    return h("div.card.tile", h("small", one.name), h("div", h("b", shown(ofClass, one)), ofTheory !== null && h("span", theory_name, " ", h("strong", shown(ofTheory, one)))));
  };
  const cell = (one: Figure, i: number) => {
    const [ofClass, ofTheory] = one.by_round[i];
    return h("td", shown(ofClass, one), ofTheory !== null && h("small", ` (${theory_name} ${shown(ofTheory, one)})`));
  };
  return [
    h("div.tiles", figures.slice(0, 4).map(tile),
      counted < seated && h("div.card.tile", h("small", "Made all their moves"), h("div", h("b", counted), h("span", `of ${seated}`))),
      withTheory && (says ? h("p.notice.theory", says) : h("p.pulse.aside.theory", "Working out what theory says"))),
    h("div.charts", charts.map(({ title, svg }) => h("figure.card", { "aria-label": title }, drawing(svg)))),
    h("details.card", h("summary", "All rounds as a table"), h("div.scroll", h("table",
      h("thead", h("tr", h("th", "Round"), figures.map(({ name }) => h("th", name)))),
      h("tbody", Array.from({ length: round }, (_, i) => h("tr", h("td", i + 1), figures.map((one) => cell(one, i))))))),
    h("p.aside", "Moves that bots made are left out, and so are the payoffs of those for whom a bot moved.")),
  ];
}
