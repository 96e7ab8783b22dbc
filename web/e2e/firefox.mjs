// Has Firefox open each lab that is named, finish its run, and change it by pointer and key. Then it follows a link and runs a script.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import process from 'node:process';

const puppeteer = createRequire(new URL('../../.ci/', import.meta.url))('puppeteer-core');
const [, , executablePath, url, ...labs] = process.argv;
const browser = await puppeteer.launch({ browser: 'firefox', executablePath, defaultViewport: { width: 1440, height: 900 } });
try {
  const page = await browser.newPage(), faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  const until = (condition, ...args) => page.waitForFunction(condition, { timeout: 60_000, polling: 100 }, ...args);
  await page.goto(url);
  for (const lab of labs) {
    console.log(lab);
    await page.locator(`nav a[href='#${lab}']`).click();
    await page.waitForSelector(`nav a[href='#${lab}'][aria-current=page]`);
    await page.waitForSelector('main[aria-busy=false]');
    await page.keyboard.press('End');
    await until(() => {
      const stage = document.querySelector('#stage');
      return new Set(new Uint32Array(stage.getContext('2d').getImageData(0, 0, stage.width, stage.height).data.buffer)).size > 2;
    });
    if (lab === 'experiment') {
      await until(() => /All [\d,]+ runs done/.test(document.querySelector('.progress').textContent));
      continue;
    }
    const before = await page.evaluate(() => location.hash), { x, y, width, height } = await (await page.$('#stage')).boundingBox();
    await page.mouse.move(x + 0.45 * width, y + 0.5 * height);
    await page.mouse.down();
    await page.mouse.move(x + 0.55 * width, y + 0.55 * height, { steps: 4 });
    await page.mouse.up();
    await page.keyboard.press('2');
    await until((hash) => location.hash !== hash, before);
  }
  const [link, status] = await page.evaluate(() => [location.href, document.title]);
  await page.goto('about:blank');
  await page.goto(link);
  await until((title) => document.title === title, status);
  const size = await page.evaluate(async () => (await (await (await import('./collapselab.js')).load()).export({ lab: 'tiled' }, {}, 'png')).length);
  assert.ok(size > 100);
  assert.deepEqual(faults, []);
} finally {
  await browser.close();
}
