import { defineConfig } from "@playwright/test";
import config from "../../playwright.config.ts";

export default defineConfig({
  ...config,
  testDir: ".",
  testMatch: "pictures.ts",
  outputDir: "../../test-results",
  projects: [{ name: "pictures", use: { viewport: { width: 1440, height: 900 }, timezoneId: "UTC" } }],
});
