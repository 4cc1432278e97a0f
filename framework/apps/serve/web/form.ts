// A form made from a component's parameters.
import { get } from "./api";
import { fill, h, inWords, prose } from "./dom";
import { failure } from "./shell";

export interface Shape {
  kind: string;
  lowest?: number;
  highest?: number;
  options?: string[];
  item?: Shape;
  alternatives?: Shape[];
}

export interface Parameter {
  name: string;
  help: string;
  shape: Shape;
  default: unknown;
  required: boolean;
}

/** As `agon describe --json` gives it, without the parameters that are paths. */
export interface Description {
  name: string;
  about: string;
  parameters: Parameter[];
  needs_file?: boolean;
  strategies?: string[];
  facts?: { seats: number };
  moves_about?: string;
}

export type Catalogue = Record<"games" | "strategies" | "analyzers", { name: string; about: string }[]>;

/** A `type`, and only what was changed. Each text is a value as on the command line. */
export interface Spec {
  type: string;
  [parameter: string]: string | Spec;
}

export interface Form {
  /** It sends `change` events. */
  element: HTMLElement;
  spec(): Spec;
}

export const catalogue = () => get<Catalogue>("components");
export const describe = (kind: "game" | "strategy" | "analyzer", name: string) =>
  get<Description>(`components/${kind}/${name}`);

/** As YAML on one line. */
export function asTyped(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (Array.isArray(value)) return `[${value.map(asTyped).join(", ")}]`;
  if (typeof value !== "object") return typeof value === "string" ? value : JSON.stringify(value);
  return `{${Object.entries(value).map(([key, item]) => `${key}: ${asTyped(item)}`).join(", ")}}`;
}

/** `3, 2, 1` for a list and `A B: 90, A C: 80` for a map get their brackets. */
function bracketed(text: string, shape: Shape): string {
  const takes = (...kinds: string[]) => (shape.alternatives ?? [shape]).some(({ kind }) => kinds.includes(kind));
  if (/^[[{"']/.test(text)) return text;
  if (takes("map", "record") && text.includes(":")) return `{${text}}`;
  // A formula has commas of its own, and "0,5" or "1,000,000" may be one number.
  const isList = text.includes(",") && !text.includes("(") && !/^-?\d+(,\d+|(,\d{3})+)$/.test(text);
  return takes("list") && isList ? `[${text}]` : text;
}

interface Control {
  element: HTMLElement;
  /** Undefined for the default. */
  value(): string | Spec | undefined;
}

let fieldCount = 0;

/** A label, a control and its help, tied together for screen readers. */
export function field(label: string, control: HTMLElement, help = ""): HTMLElement {
  const id = `field-${++fieldCount}`;
  const input = control.matches("div") ? control.querySelector("input, select") : control;
  input?.setAttribute("id", id);
  if (help) input?.setAttribute("aria-describedby", id + "-help");
  return h("div.field", h("label", { for: id }, label), control, help && h("small", { id: id + "-help" }, prose(help)));
}

export function menu(options: [value: string, label: string][], chosen?: string): HTMLSelectElement {
  const list = h("select");
  refill(list, options, chosen);
  return list;
}

/** The choice stays if it is still offered, and else falls to the first. */
export function refill(list: HTMLSelectElement, options: [value: string, label: string][], chosen = list.value): void {
  fill(list, options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)));
}

/** A choice among all games, and below it the chosen one's own form. */
export function gameChooser(given?: Spec): Form {
  const choice = menu([]);
  const outlet = h("div.nested");
  let form: Form | undefined;
  const load = async () => {
    if (choice.length === 0) {
      const { games } = await catalogue();
      refill(choice, games.map(({ name }) => [name, inWords(name)]), given?.type);
    }
    const name = choice.value;
    const description = await describe("game", name);
    if (name !== choice.value) return;
    form = parameterForm(description, name === given?.type ? given : undefined);
    fill(outlet, description.needs_file ? failure("this game needs a file, which a page cannot give") : form.element);
    outlet.dispatchEvent(new Event("change", { bubbles: true }));
  };
  const reload = () => {
    form = undefined;
    load().catch((error: unknown) => fill(outlet, failure(error)));
  };
  choice.onchange = reload;
  reload();
  return { element: h("div.wide", choice, outlet), spec: () => form?.spec() ?? { type: choice.value || (given?.type ?? "") } };
}

function controlFor({ name, shape, required, default: usual }: Parameter, given?: string | Spec): Control {
  if (shape.kind === "game") {
    const chooser = gameChooser(typeof given === "string" ? { type: given } : given);
    return { element: chooser.element, value: () => chooser.spec() };
  }
  const fallback = asTyped(usual);
  const text = asTyped(given);
  const options = shape.kind === "flag" ? ["false", "true"] : shape.options;
  const words: Record<string, string> = shape.kind === "flag" ? { false: "no", true: "yes" } : {};
  let input: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
  if (options) {
    const all = fallback ? options : ["", ...options];
    input = menu(all.map((option) => [option, words[option] ?? option.replaceAll("_", " ")]), text || fallback);
  } else if (shape.kind === "integer") {
    input = h("input", { type: "number", min: shape.lowest, max: shape.highest, placeholder: fallback, value: text });
  } else if (text.length > 40 || fallback.length > 40) {
    input = h("textarea.wide", { rows: 3, spellcheck: "false", placeholder: fallback }, text);
  } else {
    input = h("input", { autocapitalize: "off", spellcheck: "false", placeholder: fallback, value: text });
  }
  input.name = name;
  input.required = required;
  // A default may depend on other parameters, so what was typed is sent even if it looks the same.
  const isUsual = () => input.value.trim() === "" || (options && input.value === fallback);
  return { element: input, value: () => (isUsual() ? undefined : bracketed(input.value.trim(), shape)) };
}

/** `given` fills it in. */
export function parameterForm(description: Description, given?: Spec): Form {
  const controls = description.parameters.map((one) => controlFor(one, given?.[one.name]));
  return {
    element: h("div.fields", description.parameters.map(({ name, help }, i) => field(inWords(name), controls[i].element, help))),
    spec() {
      const spec: Spec = { type: description.name };
      description.parameters.forEach(({ name }, i) => {
        const value = controls[i].value();
        if (value !== undefined) spec[name] = value;
      });
      return spec;
    },
  };
}
