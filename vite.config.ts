import path from "node:path";
import { defineConfig } from "vite";
import { notices } from "./tools/build/notices.ts";
import { stylesheet } from "./tools/build/stylesheet.ts";

// Foundry builds sheet ids and render hooks from class names.
const keepNames = { class: true, function: false };

/** Left alone, the bundler cuts a hundred small files, which a browser finds one import at a time. */
const groups = [
  { name: "start", tags: ["$initial" as const] },
  {
    name: "sheets",
    test: /src[\\/]sheets[\\/](views[\\/](character|creature|fields)|parts|watch|active-effects|item-menu|dragging)\.ts/,
  },
  { name: "ships", test: /src[\\/]sheets[\\/]ships[\\/]seats/ },
  {
    name: "play",
    test: /src[\\/](registry-operations|(sheets|chat|operations|actions[\\/](combat|saves|inventory|cybernetics|psionics|ships|time))[\\/])/,
  },
  { name: "prompts", test: /src[\\/]apps[\\/]prompts[\\/]/ },
  { name: "galaxy", test: /src[\\/]actions[\\/](galaxy|trade)[\\/]/ },
];

export default defineConfig({
  base: "./",
  publicDir: false,
  plugins: [stylesheet()],
  build: {
    target: "es2023",
    sourcemap: true,
    minify: false,
    reportCompressedSize: false,
    lib: { entry: "src/plerion.ts", formats: ["es"], fileName: () => "plerion.mjs" },
    rolldownOptions: {
      plugins: [notices("THIRD-PARTY.md")],
      // An import() of something in the same group is how the start reaches it.
      checks: { ineffectiveDynamicImport: false },
      output: {
        minify: { compress: { keepNames }, mangle: { keepNames } },
        codeSplitting: { groups },
        chunkFileNames: "chunks/[name]-[hash].mjs",
        assetFileNames: "[name][extname]",
        // Otherwise the maps would name the temporary folder's depth.
        sourcemapPathTransform: (source) => source.replaceAll(path.sep, "/").replace(/^(\.\.\/)+/, ""),
      },
    },
  },
});
