// The frame around every page, and which page an address means.
import { get, remember } from "./api";
import { type Child, fill, h } from "./dom";

/** What the server says of itself. Parts of it may add members. */
export interface About {
  url: string;
  version: string;
  is_host: boolean;
}

export interface Visit {
  main: HTMLElement;
  /** What stood at each `*` of the page's path. */
  parts: string[];
  about: About;
  /** Aborted when the visitor goes to another page. */
  leaving: AbortSignal;
}

export interface Page {
  /** Such as "seat/*", for the address "#/seat/KEY". */
  path: string;
  title: string;
  /** Whether the bar links to it, by its title. */
  listed?: (about: About) => boolean;
  /** What it throws is shown. */
  show(visit: Visit): void | Promise<void>;
}

const pages: Page[] = [];
const announcer = h("div.unseen", { role: "status" });

export function page(added: Page): void {
  // The start leads the bar, whatever order the imports run in.
  pages.splice(added.path === "" ? 0 : pages.length, 0, added);
}

export function go(path: string): void {
  location.hash = "#/" + path;
}

/** Like `go`, but the Back button skips the present page. */
export function goInstead(path: string): void {
  location.replace("#/" + path);
}

/** For screen readers. */
export function announce(words: string): void {
  announcer.textContent = words;
}

export function failure(error: unknown): HTMLElement {
  const text = error instanceof Error ? error.message : String(error);
  return h("p.notice.failure", { role: "alert" }, text.charAt(0).toUpperCase() + text.slice(1));
}

/** A listener that ignores a second tap while it works, and shows in `outlet` what it throws. */
export function action(outlet: Element, work: () => Promise<unknown>): (event: Event) => void {
  let isWorking = false;
  return (event) => {
    event.preventDefault();
    if (isWorking) return;
    isWorking = true;
    const source = event.currentTarget as Element;
    source.setAttribute("aria-busy", "true");
    fill(outlet);
    work().catch((error: unknown) => fill(outlet, failure(error))).finally(() => {
      isWorking = false;
      source.removeAttribute("aria-busy");
    });
  };
}

/** A link to pass on, in a field beside a button that copies it. */
export function linkToShare(label: string, url: string): Child {
  const field: HTMLInputElement = h("input", { readonly: true, value: url, "aria-label": label, onfocus: () => field.select() });
  const copy = h("button", { type: "button" }, "Copy");
  copy.onclick = () => {
    field.select();
    // The newer way needs HTTPS, which a lecture hall seldom has.
    if (document.execCommand("copy")) copy.textContent = "Copied";
  };
  return h("div.share", field, copy);
}

function partsIn(address: string[], { path }: Page): string[] | undefined {
  const pattern = path.split("/");
  const fits = pattern.length === address.length && pattern.every((part, i) => part === "*" || part === address[i]);
  return fits ? address.filter((_, i) => pattern[i] === "*") : undefined;
}

export async function start(): Promise<void> {
  const links = h("nav", { "aria-label": "Pages" });
  let main = h("main");
  document.body.append(
    h("header.bar", h("a.brand", { href: "#/" }, h("img", { src: "icon.svg", alt: "" }), "agon"), links),
    h("p.offline-notice", { role: "status" }, "Reconnecting… Nothing is lost."),
    main,
    announcer,
  );
  let about: About | undefined;
  let visit: AbortController | undefined;

  async function show() {
    const isFirst = !visit;
    visit?.abort();
    const leaving = (visit = new AbortController()).signal;
    const fresh = h("main", { tabindex: -1 });
    main.replaceWith(fresh);
    main = fresh;
    const address = location.hash.replace(/^#\/?/, "").split("/");
    try {
      if (address[0] === "host" && address.length === 2) {
        about = await get<About>("about", address[1]);
        if (!about.is_host) throw new Error("this is not the host's link of this server");
        // The address bar may be on a projector.
        remember("host", address[1]);
        return goInstead("");
      }
      const known = (about ??= await get<About>("about"));
      const found = pages.find((one) => partsIn(address, one));
      fill(links, pages.filter((one) => one.listed?.(known)).map((one) =>
        h("a", { href: "#/" + one.path, "aria-current": one === found && "page" }, one.title)));
      if (!found) throw new Error("there is no such page");
      document.title = found.title + " · agon";
      scrollTo(0, 0);
      if (!isFirst) fresh.focus({ preventScroll: true });
      await found.show({ main: fresh, parts: partsIn(address, found) ?? [], about: known, leaving });
    } catch (error) {
      fill(fresh, failure(error), h("p", h("a", { href: "#/" }, "To the start")));
    }
  }
  addEventListener("hashchange", () => void show());
  await show();
}
