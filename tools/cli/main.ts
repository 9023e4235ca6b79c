#!/usr/bin/env node
/** The `plerion` command. See docs/installing.md. */
import path from "node:path";
import { runCommand } from "../build/problems.ts";
import { installCommand } from "./install-command.ts";
import { SYSTEM } from "../build/packages.ts";
import { DIST, versionIn } from "./places.ts";

const USAGE = `Usage:
  plerion install     Copy the system into Foundry's data folder
    --data DIR        The folder that holds Data/. By default it is found as Foundry finds it
    --extras          Install the add-on too

  plerion practice    Serve the practice table, to try Plerion without Foundry
    --extras          Turn the add-on on
    --port N          30000 by default; 0 takes any free port
    --world DIR       Where the world is saved; .practice/world by default
    --empty           Start a new world with no crew, ship or foes
    --module DIR      Turn another module on. May be repeated
    --system DIR      Serve another build
    --seed FILE       Fill a new world with this script

  plerion --version`;

const [command, ...args] = process.argv.slice(2);

if ([command, ...args].some((arg) => arg === "--help" || arg === "-h")) console.log(USAGE);
else if (command === "--version") console.log(versionIn(path.join(DIST, SYSTEM.id), SYSTEM) ?? "not built");
else if (command === "install") await runCommand("install", () => installCommand(args));
else if (command === "practice") await (await import("./practice.ts")).practice(args, USAGE);
else {
  console.error(command === undefined ? USAGE : `There is no command "${command}".\n${USAGE}`);
  process.exitCode = 1;
}
