import { defineConfig } from "vitest/config";

// Playwright owns *.spec.ts. Some tests build or start a server, hence the long time limits.
export default defineConfig({
  test: { include: ["test/**/*.test.ts"], testTimeout: 30_000, hookTimeout: 60_000, maxWorkers: "100%" },
});
