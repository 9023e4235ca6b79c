/** The package ships no types. These are the parts that the build, the tests and the practice table use. */
declare module "@foundryvtt/foundryvtt-cli" {
  interface ExtractOptions {
    /** Giving false keeps the entry from being written. */
    transformEntry?: (entry: object) => false | void;
  }

  export function compilePack(source: string, destination: string): Promise<void>;
  export function extractPack(source: string, destination: string, options?: ExtractOptions): Promise<void>;
}
