import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Browser, phone } from "./browser.js";
import { written } from "./course.js";
import { agon, temporaryFolder } from "./server.js";

const browser = await Browser.start();
after(() => browser.stop());

test("a report's match is stepped through by touch and by keyboard, without scripts", async () => {
  const out = temporaryFolder();
  const scenario = "tournaments: [{name: t, game: {type: nim, rows: [1, 1, 1]}, deals: 1, entrants: [optimal, random]}]";
  execFileSync(agon, ["run", written(scenario), "--out", out, "--quiet"]);
  const page = await browser.open(pathToFileURL(join(out, "report.html")).href, { ...phone, javaScriptEnabled: false });
  const film = page.locator(".film").first();
  for (const folded of await page.locator("details", { has: page.locator(".film") }).all()) {
    if ((await folded.getAttribute("open")) === null) await folded.locator("summary").first().click();
  }
  const step = film.locator("> div:visible");
  assert.match(await step.innerText(), /1 of 4/);
  await step.getByText("Next").click();
  assert.match(await step.innerText(), /2 of 4/);
  await page.keyboard.press("ArrowRight");
  assert.match(await step.innerText(), /3 of 4/);
  await step.getByText("End", { exact: true }).click();
  assert.match(await step.innerText(), /4 of 4/);
  assert.equal(await step.locator("svg").count(), 1);
});
