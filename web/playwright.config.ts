import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const executablePath =
  process.env.CHROMIUM ??
  execSync("command -v chromium || command -v chromium-browser || command -v google-chrome")
    .toString()
    .trim();

export default defineConfig({
  testDir: "tests",
  outputDir: "target/test-results",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // Nothing here is a test of speed, so a busy machine must not fail it.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { launchOptions: { executablePath }, serviceWorkers: "block" },
});
