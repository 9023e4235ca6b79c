/** A fault in the project's files or in a command's options. Its message says it all, so no stack is shown. */
export class BuildError extends Error {
  override name = "BuildError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Runs a step, and puts the place in front of whatever it throws. */
export function at<T>(place: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw new BuildError(`${place}: ${messageOf(error)}`);
  }
}

/** Gathers faults, so that one run reports them all. */
export class Problems {
  readonly #found = new Set<string>();

  add(problem: string): void {
    this.#found.add(problem);
  }

  attempt(place: string, step: () => void): void {
    try {
      at(place, step);
    } catch (error) {
      this.add(messageOf(error));
    }
  }

  throwIfAny(): void {
    if (this.#found.size > 0) throw new BuildError([...this.#found].join("\n"));
  }
}

/** Runs a command-line tool, and turns a failure into a message and an exit code. */
export async function runCommand(name: string, command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    const plain = error instanceof BuildError || codeOf(error).startsWith("ERR_PARSE_ARGS");
    console.error(`The ${name} failed.`);
    console.error(plain ? messageOf(error) : error);
    process.exitCode = 1;
  }
}
