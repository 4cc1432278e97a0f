// A question about a game, and the report that answers it.
import { post, remember, remembered } from "./api";
import { formulas, questions, tables, trees } from "./ask_examples";
import { fill, h, inWords, prose } from "./dom";
import { catalogue, describe, type Description, field, type Form, gameChooser, menu, parameterForm, type Shape, type Spec } from "./form";
import { saver, sheet, tabs } from "./sheet";
import { action, announce, page } from "./shell";
import "./ask.css";

declare module "./shell" {
  interface About {
    ask: { seconds: number; megabytes: number };
  }
}

const kinds = { table: "Table", tree: "Tree", formula: "Formula", any: "Any game" };
type Kind = keyof typeof kinds;

/** What is in the form. It outlasts a reload. */
interface Draft {
  kind: Kind;
  table: { cells: string; text: string };
  tree: string;
  formula: Spec;
  any: Spec;
  analysis: Spec;
}

interface Reply {
  verdict: string;
  report: string;
  yaml: string;
}

function firstDraft(): Draft {
  return {
    kind: "table",
    table: Object.values(tables)[0],
    tree: Object.values(trees)[0],
    formula: Object.values(formulas)[0],
    any: { type: "kuhn_poker" },
    analysis: { type: "nash" },
    ...(JSON.parse(remembered("ask") ?? "{}") as Partial<Draft>),
  };
}

/** One way to give the game. */
interface Pane {
  element: HTMLElement;
  /** Writes its part of the draft. */
  keep(): void;
}

function examples<T>(all: Record<string, T>, take: (example: T) => void): HTMLElement {
  return h("div.examples", { role: "group", "aria-label": "Examples" }, h("span.aside", "Try"),
    Object.entries(all).map(([name, example]) => h("button", { type: "button", onclick: () => take(example) }, name)));
}

function textPane(rows: number, text: string): HTMLTextAreaElement {
  return h("textarea.code", { rows, wrap: "off", spellcheck: "false", autocapitalize: "off", autocorrect: "off" }, text);
}

function tablePane(draft: Draft): Pane {
  const text = textPane(6, draft.table.text);
  text.style.tabSize = "12";
  const cells = menu([["pairs", "both payoffs, as in 3, 2"], ["zero_sum", "what the column pays the row"],
    ["symmetric", "the row's payoff, in a symmetric game"]], draft.table.cells);
  const element = h("div.stack",
    field("Payoffs", text, "Type them, or paste from a spreadsheet, a problem sheet or LaTeX. Seat 0 picks the row."),
    field("Each cell holds", cells),
    examples(tables, (example) => ([text.value, cells.value] = [example.text, example.cells])));
  return { element, keep: () => (draft.table = { cells: cells.value, text: text.value }) };
}

function treePane(draft: Draft): Pane {
  const text = textPane(10, draft.tree);
  const help = "A node is payoffs `[0, 2]`, a `seat` with its `moves`, or `chance`. A seat cannot tell apart its nodes with the same `knows`. Gambit's .efg will do too.";
  return { element: h("div.stack", field("Nodes", text, help), examples(trees, (example) => (text.value = example))), keep: () => (draft.tree = text.value) };
}

function formulaPane(draft: Draft, description: Description): Pane {
  const outlet = h("div");
  let form: Form;
  const take = (spec: Spec) => fill(outlet, (form = parameterForm(description, spec)).element);
  take(draft.formula);
  return { element: h("div.stack.formula", examples(formulas, take), outlet), keep: () => (draft.formula = form.spec()) };
}

function anyPane(draft: Draft): Pane {
  const chooser = gameChooser(draft.any);
  return { element: field("Game", chooser.element), keep: () => (draft.any = chooser.spec()) };
}

const takesGame = ({ name, shape }: { name: string; shape: Shape }) => name === "game" && shape.kind === "game";
const isOf = (kind: string, shape: Shape) => (shape.item ?? shape).kind === kind;

/** Those that need no file or tournament, with the usual ones first. */
async function analyzers(): Promise<Description[]> {
  const all = await Promise.all((await catalogue()).analyzers.map(({ name }) => describe("analyzer", name)));
  const usual = Object.keys(questions);
  const place = ({ name }: Description) => (usual.includes(name) ? usual.indexOf(name) : usual.length);
  return all.filter((one) => !one.needs_file && !one.parameters.some(({ shape, required }) => required && isOf("tournament", shape)))
    .sort((a, b) => place(a) - place(b));
}

function analyzerMenu(all: Description[], chosen: string): HTMLSelectElement {
  const group = (label: string, isUsual: boolean, title: (name: string) => string) =>
    h("optgroup", { label }, all.filter(({ name }) => name in questions === isUsual)
      .map(({ name }) => h("option", { value: name, selected: name === chosen }, title(name))));
  return h("select", group("Of many games", true, (name) => `${questions[name]} (${name})`),
    group("More", false, (name) => inWords(name.replace(".", ": "))));
}

function shownReply({ report, yaml }: Reply): HTMLElement[] {
  return [
    h("div.card.paper", sheet("Report", report)),
    h("section.card", h("h2", "The same as a scenario"),
      h("p.aside", prose("`agon run question.yaml` gives this report, and its tables as CSV, with no limit on time.")),
      h("pre", { tabindex: 0, role: "region", "aria-label": "YAML" }, yaml),
      h("div.row", saver("Save the YAML", "question.yaml", yaml), saver("Save the report", "report.html", report))),
  ];
}

page({
  path: "ask",
  title: "Ask",
  listed: () => true,
  async show({ main, about, leaving }) {
    const draft = firstDraft();
    const [all, formula] = await Promise.all([analyzers(), describe("game", "formula")]);
    const panes: Record<Kind, Pane> = { table: tablePane(draft), tree: treePane(draft), formula: formulaPane(draft, formula), any: anyPane(draft) };
    const pane = h("div");
    const kind = tabs("How the game is given", kinds, draft.kind, (chosen) => fill(pane, panes[chosen].element));
    const game = h("div.stack", kind.element, pane);

    const choice = analyzerMenu(all, draft.analysis.type);
    const details = h("div");
    const strategies = h("p.aside");
    let form: Form;
    const analyzer = () => all.find(({ name }) => name === choice.value) ?? all[0];
    const showAnalyzer = () => {
      const { name, about, parameters } = analyzer();
      game.hidden = !parameters.some(takesGame);
      const own = parameters.filter((one) => !takesGame(one) && !isOf("tournament", one.shape));
      form = parameterForm({ name, about, parameters: own }, name === draft.analysis.type ? draft.analysis : undefined);
      fill(details, own.length > 0 && form.element);
      fill(help, prose(about));
    };
    const question = field("Question", choice, "…");
    const help = question.lastElementChild as Element;
    choice.onchange = showAnalyzer;
    showAnalyzer();

    const keep = () => {
      panes[kind.chosen()].keep();
      Object.assign(draft, { kind: kind.chosen(), analysis: form.spec() });
      remember("ask", JSON.stringify(draft));
    };
    const listStrategies = async () => {
      const type = { table: "matrix", tree: "tree", formula: "formula", any: draft.any.type }[draft.kind];
      const wanted = !game.hidden && analyzer().parameters.some(({ shape }) => isOf("strategy", shape));
      const names = wanted ? (await describe("game", type)).strategies : undefined;
      fill(strategies, names && prose(`Strategies: ${names.map((name) => `\`${name.replace(type + ".", "")}\``).join(", ")}. Give several as \`[a, b]\`.`));
    };
    const changed = () => {
      keep();
      listStrategies().catch(() => fill(strategies));
    };
    const request = () => {
      const { analysis, table, tree } = draft;
      if (game.hidden) return { analysis };
      if (draft.kind === "table") return { analysis, pasted: table.cells, text: table.text };
      if (draft.kind === "tree") return { analysis, pasted: "tree", text: tree };
      return { analysis: { ...analysis, game: draft[draft.kind] } };
    };

    const heading = h("h2.unseen", { tabindex: -1 }, "Answer");
    const problem = h("div");
    const answer = h("div.stack", h("div.blank", h("b", "The report appears here."), h("span", "With it comes the YAML that gives it on your own machine.")));
    const ask = action(problem, async () => {
      keep();
      answer.classList.add("outdated");
      announce("Working it out");
      fill(problem, h("p.aside.working", `Working it out. An analysis may take ${about.ask.seconds} seconds of work and ${about.ask.megabytes} MB.`));
      const reply = await post<Reply>("ask", request());
      if (leaving.aborted) return;
      fill(problem);
      fill(answer, shownReply(reply));
      answer.classList.remove("outdated");
      announce(reply.verdict || "The report is ready");
      heading.focus({ preventScroll: true });
      // Beside the form it is in sight already.
      answer.scrollIntoView({ block: answer.offsetTop > editor.offsetTop + 1 ? "start" : "nearest" });
    });
    const editor: HTMLFormElement = h("form.card.stack", {
      "aria-label": "Question",
      onsubmit: ask,
      oninput: keep,
      onchange: changed,
      onkeydown: (event: KeyboardEvent) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && editor.requestSubmit(),
    }, question, game, details, strategies, h("div", h("button.primary", "Ask"), problem));
    listStrategies().catch(() => fill(strategies));
    main.classList.add("ask");
    main.append(h("h1", "Ask"), h("p.lead", "Give a game, and ask what theory says of it."), h("div.columns", editor, h("div", heading, answer)));
  },
});
