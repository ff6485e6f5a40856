import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** Vite gathers the licences of scripts, but not of what a style sheet brings. */
const fontLicences: Plugin = {
  name: "font-licences",
  async buildStart() {
    for (const font of ["alfa-slab-one", "ibm-plex-mono"]) {
      const source = await this.fs.readFile(`node_modules/@fontsource/${font}/LICENSE`);
      this.emitFile({ type: "asset", fileName: `licence-${font}.txt`, source });
    }
  },
};

export default defineConfig({
  // Relative addresses work under any path.
  base: "./",
  build: { assetsInlineLimit: 0, license: { fileName: "licences.txt" } },
  plugins: [
    fontLicences,
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,woff2,svg}"],
        maximumFileSizeToCacheInBytes: 8_000_000,
        clientsClaim: true,
        // Chats and mail add their own to a link.
        ignoreURLParametersMatching: [/./],
        inlineWorkboxRuntime: true,
        // Every screen is at the one address, and the host may have other pages beside it.
        navigateFallback: null,
      },
      manifest: {
        name: "dragonsmoke",
        short_name: "dragonsmoke",
        description: "Classic number games, played faithfully and solved exactly",
        theme_color: "#1c1a27",
        background_color: "#f7f0de",
        icons: [
          { src: "dragon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "dragon.png", sizes: "192x192", type: "image/png" },
        ],
      },
    }),
  ],
});
