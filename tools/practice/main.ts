import { practiceCommand } from "./command.ts";

await practiceCommand(process.argv.slice(2), {
  usage: "Options: --system DIR [--port N] [--world DIR] [--module DIR]... [--seed FILE] [--empty]",
});
