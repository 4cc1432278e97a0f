import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Browser, phone } from "./browser.js";
import { Server } from "./server.js";

const browser = await Browser.start();
const server = await Server.start();
after(async () => {
  await server.stop();
  await browser.stop();
});
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const markup = "<img src=x onerror=alert(1)>";

test("a lecturer opens a classic, two phones play it, and the projector sets them beside theory", async () => {
  const host = await browser.open(server.hostLink);
  await host.getByRole("link", { name: "Open a room for a class" }).click();
  assert.ok(!host.url().includes(server.hostKey));
  await host.getByRole("link", { name: /^Beauty contest/ }).click();
  await host.getByLabel("Players").fill("2");
  await host.getByLabel("Seconds for a move").fill("0");
  await press(host, "Open the room");
  const code = await host.locator(".room-code").innerText();
  const scanned = (await host.getByRole("img", { name: "QR code" }).getAttribute("aria-label")).split(" ").at(-1);

  const ada = await browser.open(server.url, phone);
  await ada.getByLabel("The room's code").fill(code.toLowerCase());
  await press(ada, "Join a class");
  const eve = await browser.open(scanned, phone);
  for (const [page, name] of [[ada, "Ada"], [eve, markup]]) {
    await page.getByLabel("Your name").fill(name);
    await press(page, "Join");
    await host.getByText(name, { exact: true }).waitFor();
  }
  assert.equal(await host.locator("main img").count(), 0);

  const guess = async (page, number) => {
    await page.getByRole("spinbutton", { name: "Your number" }).fill(String(number));
    await press(page, "Choose");
  };
  await press(host, "Start");
  await guess(ada, 20);
  await host.getByText("1 still thinking").waitFor();
  assert.deepEqual(await host.locator(".names li").allInnerTexts(), [markup]);
  await ada.reload();
  await ada.getByText("You chose 20").waitFor();
  await guess(eve, 60);
  await ada.getByRole("heading", { name: "You get 10" }).waitFor();
  await host.getByText(/Mean guess\s*40/).waitFor();
  assert.doesNotMatch(await host.locator(".tiles").innerText(), /theory|equilibrium/);
  await host.getByLabel("Show theory").check();
  await host.getByText(/Mean guess\s*40\s*theory 0/).waitFor();

  await press(host, "Next round");
  await guess(ada, 10);
  host.once("dialog", (dialog) => dialog.accept());
  await host.getByText("1 still thinking").waitFor();
  await press(host, "Finish the round");
  await host.getByText(/Mean guess\s*10\s*theory 0/).waitFor();
  await host.getByRole("figure", { name: "Mean guess, round by round" }).waitFor();
  const [download] = await Promise.all([host.waitForEvent("download"), press(host, "Download moves.csv")]);
  const sheet = readFileSync(await download.path(), "utf8");
  assert.match(sheet, /^1,1,\d,1,Ada,1,20,person/m);
  assert.match(sheet, /^2,1,\d,2,<img.*,2,\d+,stand_in/m);
});
