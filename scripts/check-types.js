// Type-checks only the files that a tsconfig.json includes. tsc would also check what they import,
// and the tests' helpers have no annotations.
import { dirname } from 'node:path';
import ts from 'typescript';

const [project] = process.argv.slice(2);
const { config } = ts.readConfigFile(project, ts.sys.readFile);
const { fileNames, options, errors } = ts.parseJsonConfigFileContent(
  config,
  ts.sys,
  dirname(project),
);
const program = ts.createProgram(fileNames, options);
const faults = fileNames.flatMap((name) =>
  ts.getPreEmitDiagnostics(program, program.getSourceFile(name)),
);

const host = ts.createCompilerHost(options);
process.stderr.write(ts.formatDiagnostics([...errors, ...faults], host));
process.exitCode = errors.length + faults.length > 0 ? 1 : 0;
