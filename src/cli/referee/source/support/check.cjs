// Checks that packages are installed, without running any: check.cjs MAIN NAME...
const [main, ...names] = process.argv.slice(2);
const { resolve } = require("node:module").createRequire(main);
for (const name of names.filter((name) => !/^[./]/.test(name))) {
  try {
    resolve(name);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "MODULE_NOT_FOUND") {
      console.log(`missing: ${name}`);
      process.exitCode = 1;
    }
  }
}
