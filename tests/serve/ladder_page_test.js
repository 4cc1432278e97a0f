// The ladder and Ask share a browser, which is slow to start.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Browser, phone } from "./browser.js";
import { always, dilemma, written } from "./course.js";
import { Server } from "./server.js";

const server = await Server.start(written(dilemma));
const browser = await Browser.start();
after(() => browser.stop().finally(() => server.stop()));
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const fitsWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path(), "utf8");
}

test("a lecturer makes links, and a student sends bots and watches a replay", async () => {
  const host = await browser.open(server.hostLink);
  await host.getByRole("link", { name: "Ladder", exact: true }).click();
  await host.getByLabel("Names").fill("<b>Ada</b>\nLin");
  await press(host, "Make links");
  const [link] = (await saved(host, "Links as CSV")).match(/http\S+/);

  const student = await browser.open(link, phone);
  await student.getByText("<b>Ada</b>, the class sees you as").waitFor();
  await student.getByLabel("Your bot").setInputFiles(written("def choose(view, moves):\n    return 1 / 0\n", undefined, "mine.py"));
  await press(student, "Send and play");
  await student.getByRole("region", { name: "Fault" }).getByText("ZeroDivisionError").waitFor();
  await student.getByLabel("Your bot").setInputFiles(written("from helpers import choose\n", undefined, "mine.py"));
  await press(student, "Send and play");
  await student.getByText("send a zip of your bot's folder").waitFor();
  await student.getByRole("radio", { name: "Paste code" }).check();
  await student.getByLabel("Code", { exact: true }).fill(always("defect"));
  await student.reload();
  await press(student, "Send and play");
  await student.getByRole("table", { name: "Payoffs" }).getByRole("row", { name: /tit_for_tat 14.00/ }).waitFor();
  await student.getByRole("table", { name: "Leaderboard" }).getByRole("row", { name: /you 11.33/ }).waitFor();
  await press(student, "Its first match against tit_for_tat");
  await student.frameLocator("iframe").getByText("your bot 14").waitFor();
  assert.ok(await fitsWidth(student));

  await host.getByRole("row", { name: /<b>Ada<\/b>.*No faults/ }).waitFor();
  assert.match(await saved(host, "Latest entries as zip"), /^PK/);
});

test("a visitor asks about a table, mends a slip, and asks about another game", async () => {
  const page = await browser.open(server.url + "#/ask", phone);
  const report = page.frameLocator("iframe").locator("main");
  await page.getByLabel("Payoffs").fill("L R\nUp 2,1 0,0\nDown 0,0");
  await press(page, "Ask");
  await page.getByRole("alert").getByText("Line 3: column 3 is empty").waitFor();
  await page.getByLabel("Payoffs").fill("L R\nUp 2,1 0,0\nDown 0,0 1,2");
  await page.reload();
  await press(page, "Ask");
  assert.match(await report.innerText(), /Up \(2\/3\)/);
  assert.match(await saved(page, "Save the YAML"), /moves: \[\[Up, Down\], \[L, R\]\]/);
  assert.ok(await fitsWidth(page));

  await page.getByLabel("Question", { exact: true }).last().selectOption("cfr");
  await page.getByRole("radio", { name: "Any game" }).check();
  await page.getByLabel("Target").fill("0.0001");
  await press(page, "Ask");
  // Kuhn poker is worth −1/18 to the first player.
  await report.getByText(/0\.055[56]/).first().waitFor();
});
