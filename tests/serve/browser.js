// Chromium, for the tests of pages. Without one, they are skipped.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
if (!executablePath) process.exit(77);
const { chromium } = await import("playwright-core");

export const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const projector = { viewport: { width: 1280, height: 720 } };

export class Browser {
  #complaints = [];

  static async start() {
    const browser = new Browser();
    browser.chromium = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
    return browser;
  }

  /** A page on a device of its own. */
  async open(url, device = projector) {
    const page = await this.chromium.newPage({ reducedMotion: "reduce", ...device });
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => this.#complaints.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.#complaints.push(message.text());
    });
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) this.#complaints.push("loads " + request.url());
    });
    await page.goto(url);
    return page;
  }

  /** Fails if any page threw, broke its security policy or loaded from elsewhere. */
  async stop() {
    await this.chromium.close();
    assert.deepEqual(this.#complaints, []);
  }
}
