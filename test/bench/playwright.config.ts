import { defineConfig } from "@playwright/test";
import base, { BROWSER } from "../../playwright.config.ts";

// One measurement at a time, so that none takes a core from another.
export default defineConfig({
  ...base,
  testDir: ".",
  testMatch: "*.bench.ts",
  workers: 1,
  timeout: 900_000,
  reporter: "./reporter.ts",
  use: { ...base.use, launchOptions: BROWSER },
  projects: base.projects?.slice(0, 1),
});
