import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { after, test } from "node:test";
import { Browser, phone } from "./browser.js";
import { Server } from "./server.js";

const browser = await Browser.start();
const server = await Server.start();
after(async () => {
  await server.stop();
  await browser.stop();
});
const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const piece = (page, move) => page.locator(`.surface [data-move="${move}"]`).first();
const seatPage = async (form, device) =>
  browser.open(`${server.url}#/seat/${(await server.post("matches", { hurry: true, seat: 0, ...form })).key}`, device);
/** A page takes a tap sooner than this after the last for a double one. */
const betweenTaps = (page) => page.waitForTimeout(400);

test("on a phone: choose a game, read its rules, take a hint, lose, and see why", async () => {
  const page = await browser.open(server.url, phone);
  await page.getByRole("link", { name: /^Nim Two/ }).tap();
  assert.equal(await page.locator("nav a").first().innerText(), "Play");
  assert.equal(await page.getByLabel("Against").inputValue(), "0");
  assert.equal(await page.getByLabel("Your seat").inputValue(), "");
  await page.getByText("The game's options").tap();
  await page.getByLabel("Rows").fill("1, 2");
  await page.getByLabel("Your seat").selectOption("0");
  assert.match(await page.getByRole("region", { name: "Rules" }).innerText(), /last/);
  await page.getByRole("button", { name: "Play", exact: true }).tap();
  await heading(page, "Your move");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
  await page.getByRole("button", { name: "Hint" }).tap();
  await page.getByText("Hint: take 1 from 2").waitFor();
  await piece(page, "take 2 from 2").tap();
  await heading(page, "You lose");
  await page.getByRole("link", { name: "Review the match" }).tap();
  const link = await page.getByLabel("Link to this match").inputValue();
  await page.close();

  const stranger = await browser.open(link);
  await stranger.getByRole("button", { name: /take 2 from 2.*Better: take 1 from 2/ }).click();
  await heading(stranger, "The start");
  await stranger.close();
});

test("a double tap, a reload and a killed server lose nothing and play nothing twice", async () => {
  const page = await seatPage({ game: { type: "prisoners_dilemma", rounds: "3" }, bot: "cooperator" }, phone);
  await piece(page, "defect").dblclick();
  await page.locator(".log li").first().waitFor();
  await page.reload();
  await heading(page, "Your move");
  await server.stop("SIGKILL");
  await page.getByText("Reconnecting").waitFor();
  await piece(page, "cooperate").tap();
  await server.start();
  await page.locator(".surface:not([aria-busy])").waitFor();
  await betweenTaps(page);
  await piece(page, "cooperate").tap();
  await heading(page, `You get ${5 + 3 + 3}`);
  assert.equal(await page.locator(".log li").count(), 3 * 2);
  await page.close();
});

test("friends play by a link, one of them by keyboard and screen reader", async () => {
  const first = await seatPage({ game: { type: "kuhn_poker" }, friends: 1 });
  const second = await browser.open(await first.getByLabel("Invitation").inputValue(), phone);
  await second.getByRole("button", { name: "Take the seat" }).tap();
  await heading(second, "Waiting for Seat 0");
  assert.equal(await second.locator(".surface [data-move]").count(), 0);
  while (await first.evaluate(() => document.activeElement.getAttribute("data-move")) !== "bet") await first.keyboard.press("Tab");
  await first.keyboard.press("Enter");
  await piece(second, "fold").tap();
  await first.locator(".unseen[role=status]").getByText(/fold.*You get 1/).waitFor();
  await heading(second, "You get −1");
  for (const page of [first, second]) await page.close();
});

test("another site's page cannot act through the browser", async () => {
  const site = http.createServer((_, response) => response.end("Another site")).listen(0, "127.0.0.1");
  await once(site, "listening");
  const page = await browser.chromium.newPage();
  await page.goto(`http://127.0.0.1:${site.address().port}/`);
  const { code } = await server.post("rooms", { classic: "dilemma", bot: "random", rounds: 1, seconds: 0 }, server.hostKey);
  const request = { method: "POST", mode: "no-cors", body: JSON.stringify({ name: "Nobody", device: "0123456789abcdef" }) };
  await page.evaluate(([url, init]) => fetch(url, init).catch(() => {}), [`${server.url}api/join/${code}`, request]);
  assert.equal((await server.get("rooms", server.hostKey))[0].people, 0);
  await server.post("join/" + code, Buffer.from(request.body));
  assert.equal((await server.get("rooms", server.hostKey))[0].people, 1);
  await page.close();
  site.close();
});
