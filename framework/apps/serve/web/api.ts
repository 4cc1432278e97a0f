// Talks to the server. A link's secret travels in a header, so it is in no log and no cookie.
import { save } from "./dom";

export class Refused extends Error {
  /** 0 if the server cannot be reached. */
  constructor(message: string, readonly status: number) {
    super(message);
  }

  /** Whether the same request may yet succeed. */
  get isPassing(): boolean {
    return this.status === 0 || this.status === 429 || this.status > 500;
  }
}

/** What this browser keeps between visits. Where it may keep nothing, that lasts until a reload. */
const unsaved = new Map<string, string>();
export function remembered(name: string): string | undefined {
  try {
    return localStorage.getItem(location.pathname + name) ?? undefined;
  } catch {
    return unsaved.get(name);
  }
}
export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(location.pathname + name, value);
  } catch {
    unsaved.set(name, value);
  }
}

/** A secret by which the server knows a request that this browser sends twice. */
export function device(): string {
  const secret = remembered("device") ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  remember("device", secret);
  return secret;
}

let serverAhead = 0;
/** The clock of deadlines, which feeds keep right. */
export function serverSeconds(): number {
  return performance.now() / 1000 + serverAhead;
}

async function send(path: string, key: string | undefined, init: RequestInit): Promise<Response> {
  key ??= remembered("host");
  let response: Response;
  try {
    response = await fetch("api/" + path, { ...init, headers: key ? { Authorization: "Bearer " + key } : {} });
  } catch {
    throw new Refused("the server cannot be reached", 0);
  }
  if (response.ok) return response;
  const said = (await response.json().catch(() => ({}))) as { error?: string };
  throw new Refused(said.error ?? `the server answers with error ${response.status}`, response.status);
}

// `path` follows "api/". Without a `key`, the host's is sent if this browser has it.

export async function get<T>(path: string, key?: string): Promise<T> {
  return (await send(path, key, {})).json() as Promise<T>;
}

/** A file goes as it is, and all else as JSON. */
export async function post<T>(path: string, body: object = {}, key?: string): Promise<T> {
  const init = { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  return (await send(path, key, init)).json() as Promise<T>;
}

export async function download(path: string, fileName: string, key?: string): Promise<void> {
  save(await (await send(path, key, {})).blob(), fileName);
}

export function pause(seconds: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, seconds * 1000));
}

/** Until it ends, falls silent or is hidden: a browser has only six connections for all its tabs. */
async function listen<T>(path: string, key: string | undefined, leaving: AbortSignal, show: (state: T) => void) {
  const ending = new AbortController();
  const end = () => ending.abort();
  leaving.addEventListener("abort", end, { signal: ending.signal });
  document.addEventListener("visibilitychange", end, { signal: ending.signal });
  let silence = setTimeout(end, 25_000);
  try {
    const response = await send(path, key, { signal: ending.signal });
    const reader = response.body?.getReader();
    const decoder = new TextDecoder();
    let text = "";
    for (;;) {
      const chunk = await reader?.read().catch(() => undefined);
      if (!chunk || chunk.done) return;
      clearTimeout(silence);
      silence = setTimeout(end, 25_000);
      const events = (text + decoder.decode(chunk.value, { stream: true })).split("\n\n");
      text = events.pop() ?? "";
      const clock = events.filter((event) => event.startsWith(":")).pop();
      if (clock) serverAhead = Number(clock.slice(1)) - performance.now() / 1000;
      const latest = events.filter((event) => event.startsWith("data: ")).pop();
      if (latest) show(JSON.parse(latest.slice(6)) as T);
    }
  } finally {
    clearTimeout(silence);
    end();
  }
}

/** Shows each state of a feed until the page is left, and mends the connection by itself. */
export async function watch<T>(path: string, key: string | undefined, leaving: AbortSignal, show: (state: T) => void) {
  const setOffline = (isOffline: boolean) => document.body.classList.toggle("offline", isOffline);
  try {
    while (!leaving.aborted) {
      if (document.hidden) {
        await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));
        continue;
      }
      try {
        await listen<T>(path, key, leaving, (state) => {
          setOffline(false);
          show(state);
        });
      } catch (error) {
        if (!(error instanceof Refused && error.isPassing)) throw error;
        setOffline(!leaving.aborted && !document.hidden);
      }
      if (!document.hidden) await pause(0.3 + Math.random());
    }
  } finally {
    setOffline(false);
  }
}
