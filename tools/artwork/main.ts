/** Renders the pictures of Foundry's Setup screen. They are committed, so that the build needs no browser. */
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import type { Page } from "@playwright/test";
import { findChromium } from "../chromium.mjs";
import { COOL, WARM } from "./paint.ts";
import { backdrop, tile } from "./scene.ts";

interface Picture {
  file: string;
  svg: string;
  width: number;
  quality: number;
}

const FOLDER = new URL("../../assets/artwork/", import.meta.url);
const FONT = new URL(import.meta.resolve("@fontsource/oxanium/files/oxanium-latin-600-normal.woff2"));

// The qualities keep the four files under 300 kB together.
const cover = tile(COOL);
const PICTURES: Picture[] = [
  { file: "cover.webp", svg: cover, width: 1280, quality: 93 },
  { file: "thumbnail.webp", svg: cover, width: 640, quality: 90 },
  { file: "background.webp", svg: backdrop(COOL), width: 1920, quality: 94 },
  { file: "extras.webp", svg: tile(WARM, "EXTRAS"), width: 640, quality: 90 },
];

async function render(page: Page, { svg, width, quality }: Picture): Promise<Buffer> {
  const font = await readFile(FONT, "base64");
  await page.setViewportSize({ width, height: (width * 9) / 16 });
  await page.setContent(`<style>
    @font-face { font-family: Oxanium; font-weight: 600; src: url(data:font/woff2;base64,${font}); }
    body { margin: 0; }
    svg { display: block; will-change: transform; }
  </style>${svg}`);
  await page.evaluate(() => document.fonts.load("600 1em Oxanium"));
  return page.screenshot({ type: "webp", quality, timeout: 120_000 });
}

const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage();
  await mkdir(FOLDER, { recursive: true });
  for (const picture of PICTURES) {
    const image = await render(page, picture);
    await writeFile(new URL(picture.file, FOLDER), image);
    console.log(`assets/artwork/${picture.file}: ${Math.round(image.length / 1000)} kB`);
  }
} finally {
  await browser.close();
}
