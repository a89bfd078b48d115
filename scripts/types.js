/** What `tsc` checks, and what the oldest browsers lack. Both need the types, which are slow. */

import ts from "typescript";

import { tooNew } from "./too-new.js";

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { fileNames, options, errors } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
const program = ts.createProgram(fileNames, options);

const host = ts.createCompilerHost(options);
const complaints = [
  ...[...errors, ...ts.getPreEmitDiagnostics(program)].map((one) => ts.formatDiagnostic(one, host)),
  ...tooNew(program),
];
for (const complaint of complaints) console.error(complaint.trim());
process.exitCode = complaints.length ? 1 : 0;
