// A page of the report's, set into this one.
import { h, save } from "./dom";
import "./sheet.css";

/** It runs no script, and is as tall as what it holds. */
export function sheet(title: string, html: string): HTMLElement {
  const frame = h("iframe.sheet", { title, sandbox: "allow-same-origin", srcdoc: html });
  frame.onload = () => {
    const root = frame.contentDocument?.documentElement;
    if (!root) return;
    root.style.fontSize = getComputedStyle(document.documentElement).fontSize;
    new ResizeObserver(() => (frame.style.height = `${Math.ceil(root.getBoundingClientRect().height)}px`)).observe(root);
  };
  return frame;
}

/** A button that saves a text as a file. */
export function saver(label: string, fileName: string, text: string): HTMLElement {
  return h("button", { type: "button", onclick: () => save(new Blob([text]), fileName) }, label);
}

export interface Tabs<T> {
  element: HTMLElement;
  chosen(): T;
}

/** Radio buttons that look like tabs. `on` hears each choice, the first too. */
export function tabs<T extends string>(label: string, options: Record<T, string>, first: T, on: (chosen: T) => void): Tabs<T> {
  let chosen = first;
  const element = h("div.switch", { role: "radiogroup", "aria-label": label }, (Object.keys(options) as T[]).map((value) =>
    h("label", h("input", { type: "radio", name: label, checked: value === first, onchange: () => on((chosen = value)) }), options[value])));
  on(first);
  return { element, chosen: () => chosen };
}
