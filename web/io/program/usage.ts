/** The lines to copy. They are the same in every language. */
export const usageLines = {
  script: "from perceptron_check import check\ncheck(fit)",
  /** A bare call would be echoed beneath its own report. */
  notebook: "from perceptron_check import check\nreport = check(fit)",
  terminal: "python perceptron_check.py solution.py",
  /** For a program in any language. */
  command: "python perceptron_check.py --command ./a.out",
} as const;
