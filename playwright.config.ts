import { defineConfig } from "@playwright/test";
import type { TableChoices } from "./test/browser/support/table.ts";
import { findChromium } from "./tools/chromium.mjs";

// Every test runs twice: with the practice table imitating Foundry 13, and 14.
export default defineConfig<TableChoices>({
  testDir: "test",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--font-render-hinting=none"] },
  },
  projects: [
    { name: "v13", use: { generation: 13 } },
    { name: "v14", use: { generation: 14 } },
  ],
});
