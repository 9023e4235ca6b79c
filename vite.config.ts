import path from "node:path";
import { defineConfig } from "vite";
import { notices } from "./tools/build/notices.ts";
import { stylesheet } from "./tools/build/stylesheet.ts";

// Foundry builds sheet ids and render hooks from class names.
const keepNames = { class: true, function: false };

export default defineConfig({
  base: "./",
  publicDir: false,
  plugins: [stylesheet("plerion.css")],
  build: {
    target: "es2023",
    sourcemap: true,
    minify: false,
    reportCompressedSize: false,
    lib: { entry: "src/plerion.ts", formats: ["es"], fileName: () => "plerion.mjs" },
    rolldownOptions: {
      plugins: [notices("THIRD-PARTY.md")],
      output: {
        minify: { compress: { keepNames }, mangle: { keepNames } },
        chunkFileNames: "chunks/[name]-[hash].mjs",
        assetFileNames: "[name][extname]",
        // Otherwise the maps would name the temporary folder's depth.
        sourcemapPathTransform: (source) => source.replaceAll(path.sep, "/").replace(/^(\.\.\/)+/, ""),
      },
    },
  },
});
