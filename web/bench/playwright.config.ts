import tests from "../playwright.config";

export default {
  ...tests,
  testDir: ".",
  outputDir: "../target/test-results",
  workers: 1,
  timeout: 900_000,
};
