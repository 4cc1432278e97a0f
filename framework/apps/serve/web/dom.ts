// Elements in which text stays text: h("p.note", { title: "…" }, "Won by ", h("b", name)).

export type Child = Node | string | number | false | null | undefined | Child[];
/** `onclick` and the like take a function. False and undefined leave an attribute out. */
export type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

type Tag = keyof HTMLElementTagNameMap;
type ElementOf<S> = S extends `${infer T extends Tag}.${string}` ? HTMLElementTagNameMap[T]
  : S extends Tag ? HTMLElementTagNameMap[S] : never;

function nodesOf(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  if (child instanceof Node) return [child];
  return child === false || child === null || child === undefined ? [] : [String(child)];
}

function isChild(part: Attributes | Child): part is Child {
  return typeof part !== "object" || part === null || part instanceof Node || Array.isArray(part);
}

/** `selector` is an element's name, and a dot before each class. */
export function h<S extends Tag | `${Tag}.${string}`>(selector: S, ...parts: (Attributes | Child)[]): ElementOf<S> {
  const [name, ...classes] = selector.split(".");
  const element = document.createElement(name);
  if (classes.length > 0) element.classList.add(...classes);
  for (const part of parts) {
    if (isChild(part)) {
      element.append(...nodesOf(part));
      continue;
    }
    for (const [key, value] of Object.entries(part)) {
      if (value === false || value === undefined) continue;
      if (typeof value === "function") element.addEventListener(key.slice(2), value as EventListener);
      else if (key === "class") element.classList.add(String(value));
      else element.setAttribute(key, value === true ? "" : String(value));
    }
  }
  return element as ElementOf<S>;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...nodesOf(children));
}

/** Only for SVG that the server itself has laid out. */
export function drawing(svg: string): Element {
  const holder = document.createElement("template");
  holder.innerHTML = svg;
  return holder.content.querySelector("svg") ?? h("span");
}

/** "Kuhn poker", of "kuhn_poker". */
export function inWords(name: string): string {
  const words = name.slice(name.indexOf(".") + 1).replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The engine's prose, in which `this` is code. */
export function prose(text: string): Child[] {
  return text.split("`").map((part, index) => (index % 2 === 1 ? h("code", part) : part));
}

const drawnFor = new WeakMap<Element, string>();

/** Fills an element anew only when `reason` has changed, so that it keeps focus and selection. */
export function redraw(element: Element, reason: unknown, draw: () => Child): void {
  const key = JSON.stringify([reason]);
  if (drawnFor.get(element) === key) return;
  drawnFor.set(element, key);
  fill(element, draw());
}

export function figure(number: number, places = 2): string {
  return number.toLocaleString("en", { maximumFractionDigits: places }).replace("-", "−");
}

export function counted(count: number, singular: string, plural = singular + "s"): string {
  return `${count.toLocaleString("en")} ${count === 1 ? singular : plural}`;
}

/** Has the browser save it as a file. */
export function save(content: Blob, fileName: string): void {
  const link = h("a", { href: URL.createObjectURL(content), download: fileName });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** "a, b and c" */
export function listed(words: string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}
