import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error('Chromium is not on PATH. Install it, or set PAWL_CHROMIUM to its executable.');
  return found;
}

/** The machine's own Chromium, headless. Plain JavaScript, because a benchmark uses it too. */
export function launchChromium() {
  return chromium.launch({ executablePath: process.env.PAWL_CHROMIUM || findChromium(), args: QUIET });
}
