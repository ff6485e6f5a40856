// Says where Node really is, and where `npm install -g` puts packages.
console.log(process.execPath);
console.log(`libraries=${require("node:path").resolve(process.execPath, "../../lib/node_modules")}`);
