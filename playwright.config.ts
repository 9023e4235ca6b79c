import { defineConfig } from "@playwright/test";
import type { TableChoices } from "./test/browser/support/table.ts";
import { findChromium } from "./tools/chromium.mjs";

/**
 * Every test on both versions would take CI past 20 minutes. All run as Foundry 14, which the types do not cover. The tag
 * marks those that also run as 13, because they reach a difference between the two.
 */
const ALSO_ON_13 = /@v13/;

/** A few long tests go over the same ground as others, and run only before a release. */
const ONLY_IN_FULL = /@full/;

export const BROWSER = { executablePath: findChromium(), args: ["--disable-gpu", "--font-render-hinting=none"] };

// A test's tabs live for seconds, so more processes and an optimising compiler cost more than they give.
const THRIFT = ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2", "--js-flags=--max-opt=1"];

// A full Chromium draws a tab that is behind another once a second, and every click waits for two frames.
const UNTHROTTLED = BROWSER.executablePath?.includes("headless") === false ? ["--disable-frame-rate-limit"] : [];

export default defineConfig<TableChoices>({
  testDir: "test",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  forbidOnly: true,
  ...(!process.env.PLERION_FULL && { grepInvert: ONLY_IN_FULL }),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    launchOptions: {
      ...BROWSER,
      args: [...BROWSER.args, ...UNTHROTTLED, ...(process.platform === "linux" ? THRIFT : [])],
    },
  },
  projects: [
    { name: "v14", use: { generation: 14 } },
    { name: "v13", use: { generation: 13 }, ...(!process.env.PLERION_FULL && { grep: ALSO_ON_13 }) },
  ],
});
