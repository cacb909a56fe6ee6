/** Far above real use; docs/limits.md lists them for users. */
export const LIMITS = {
  fileCharacters: 10_000_000,
  nesting: 200,
  syntaxErrors: 50,
  moduleDepth: 32,
  instancesOfBlock: 5_000,
  instancesOfRoot: 50_000,
  /** A chain of `for_each` needs most of the stack for this. */
  evaluationDepth: 500,
  valueSize: 2_000_000,
  stepsOfArgument: 2_000_000,
  stepsOfRoot: 20_000_000,
  failedAttempts: 60,
} as const;
