/**
 * Signs up, loses a run and erases it in Firefox, and prints what it saw. See test_firefox.py.
 * Puppeteer drives it, because Playwright needs a Firefox of its own making or the very newest.
 */

import { text } from "node:stream/consumers";

import puppeteer from "puppeteer-core";

const PATIENCE = 60_000;

const { firefox, url, deadPort, way } = JSON.parse(process.argv[2]);

/** Firefox calls home as it starts. It gets no names, and a proxy that refuses all but loopback. */
const OFFLINE = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": deadPort,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": deadPort,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
};
/** Without a GPU, WebGL is never used and every frame is dear. */
const THRIFTY = { "webgl.disabled": true, "layout.frame_rate": 20 };

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: firefox,
  extraPrefsFirefox: { ...OFFLINE, ...THRIFTY },
  defaultViewport: { width: 640, height: 360, deviceScaleFactor: 0.5 },
  timeout: 2 * PATIENCE,
});
const [page] = await browser.pages();
const seen = { errors: [] };
page.setDefaultTimeout(PATIENCE);
page.on("pageerror", (error) => seen.errors.push(String(error)));
page.on("console", (message) => message.type() === "error" && seen.errors.push(message.text()));

const view = () => page.evaluate(() => window.memorium?.view() ?? { phase: "left" });
const untilNot = (phase) =>
  page.waitForFunction((gone) => window.memorium?.view().phase !== gone, {}, phase);
const follow = (selector) =>
  Promise.all([page.waitForNavigation(), page.locator(selector).click()]);
const dossier = () => page.$$eval("ol.dossier li", (lines) => lines.map((li) => li.textContent));

const held = new Set();
async function hold(keys) {
  for (const key of ["KeyW", "KeyA", "KeyS", "KeyD"]) {
    if (keys.includes(key) === held.has(key)) continue;
    await (held.delete(key) ? page.keyboard.up(key) : page.keyboard.down(key));
    if (keys.includes(key)) held.add(key);
  }
}

let firing = false;
async function fire(wanted) {
  if (wanted !== firing) await (wanted ? page.mouse.down() : page.mouse.up());
  firing = wanted;
}

let fullMagazine;
/** It fires only to be found, so that the run is lost soon whatever the balance of the game. */
async function seekTheEnemy({ player, enemy }) {
  fullMagazine ??= player.ammo;
  const gaps = way.map(({ x, y }) => Math.hypot(x - player.x, y - player.y));
  const next = way[gaps.indexOf(Math.min(...gaps)) + 3];
  const [x, y] = next && !enemy ? [next.x - player.x, next.y - player.y] : [0, 0];
  const pushes = Object.entries({ KeyD: x, KeyA: -x, KeyS: y, KeyW: -y });
  await hold(pushes.filter(([, push]) => push > 20).map(([key]) => key));
  await fire(!enemy || player.ammo === fullMagazine);
}

function countColours() {
  const canvas = document.querySelector("#stage canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

async function loseTheRun() {
  await page.waitForSelector("#pick:not([hidden])");
  await page.mouse.move(320, 350);
  for (let now = await view(); !["over", "left"].includes(now.phase); now = await view()) {
    seen.transport = now.transport;
    if (now.phase === "playing" && now.player) {
      seen.colours ??= await page.evaluate(countColours);
      await seekTheEnemy(now);
      continue;
    }
    await hold([]);
    await fire(false);
    if (now.phase === "pick") await page.keyboard.press("Digit2");
    // A browser that is starved for a second is paused by the server.
    if (now.phase === "paused") await page.keyboard.press("Enter");
    await untilNot(now.phase);
  }
}

try {
  await page.goto(url);
  await page.type("[name=callsign]", "Vesper");
  await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
  await page.waitForSelector("::-p-text(You are a stranger)");
  await page.locator("label::-p-text(Hard)").click();
  await follow("button::-p-text(Start run)");
  await loseTheRun();
  await page.waitForSelector("a::-p-text(Play again)");
  await follow("a::-p-text(Play again)");
  // The test checks this against the records before they are erased, and then closes our input.
  console.log(JSON.stringify(await dossier()));
  await text(process.stdin);

  await page.goto(url);
  await follow("a::-p-text(Erase enemy memory)");
  await follow("button::-p-text(Erase enemy memory)");
  await page.goto(`${url}/briefing/`);
  await page.waitForSelector("::-p-text(You are a stranger)");
  seen.dossierOnceErased = await dossier();
  console.log(JSON.stringify(seen));
} finally {
  await browser.close();
}
