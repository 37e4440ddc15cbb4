// node batches.js BUILD < FILES: prints the fewest sources of a build that hold all those files,
// and leaves one compile command for each. It fails if a file is in none.
const fs = require("node:fs");
const path = require("node:path");

/** @typedef {{ directory: string, file: string, command: string }} Entry */

const build = path.resolve(process.argv[2]);
const database = path.join(build, "compile_commands.json");
const alone = path.join(build, "alone.cpp");

/**
 * @param {{ file: string }} entry
 * @returns {string[]} its file, or those that it includes if it is a batch
 */
function filesIn({ file }) {
  if (!file.startsWith(build) || !fs.existsSync(file)) return [file];
  const includes = fs.readFileSync(file, "utf8").matchAll(/^#include "(.*\.cpp)"/gm);
  return [...includes].flatMap((match) => filesIn({ file: path.resolve(match[1]) }));
}

/** @type {Entry[]} */
const entries = JSON.parse(fs.readFileSync(database, "utf8"));
const command = `c++ -std=c++17 -DBFS_COURSE -Isteps/06_grids -c "${alone}"`;
entries.push({ directory: process.cwd(), file: alone, command });
entries.sort((a, b) => filesIn(b).length - filesIn(a).length);

const names = fs.readFileSync(0, "utf8").split("\n").filter(Boolean);
const left = new Set(names.map((name) => path.resolve(name)));
const chosen = entries.filter((entry) => filesIn(entry).filter((f) => left.delete(f)).length > 0);
if (left.size > 0) throw new Error(`No target compiles ${[...left].join(", ")}`);
fs.writeFileSync(database, JSON.stringify(chosen));
console.log(chosen.map((entry) => entry.file).join("\n"));
