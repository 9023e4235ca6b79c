/** Prints the figures as the table in docs/performance.md. */
import { cpus, totalmem } from "node:os";
import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

export default class Figures implements Reporter {
  onBegin() {
    const memory = Math.round(totalmem() / 2 ** 30);
    console.log(`${cpus().length} × ${cpus()[0]?.model}, ${memory} GiB, Node ${process.versions.node}\n`);
    console.log("| What | Measured | Target |\n| --- | --- | --- |");
  }

  onTestEnd(test: TestCase, { annotations, errors }: TestResult) {
    for (const { description } of annotations) console.log(description);
    for (const { message } of errors) console.error(`\n${test.title}: ${message}\n`);
  }
}
