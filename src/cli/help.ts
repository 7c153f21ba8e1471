/** `outputClosed` is what a shell reports for any program that a closed pipe has ended. */
export const EXIT = {
  done: 0,
  solved: 0,
  unwinnable: 1,
  badInput: 2,
  unknown: 3,
  failed: 4,
  outputClosed: 141,
} as const;

export const HELP = `Usage: spider-solitaire <command> [options] <what>

Commands:
  solve                 find a win, seeing every card
  hint                  advise on a position, seeing only what a player can;
                        write ?? for a card that you do not know
  review                judge each decision of a saved game

What to work on:
  1234                  a numbered deal (or --deal 1234)
  1-1000                for solve, a range of deals, on all cores (or --deal 1-1000)
  position.txt          position text, position JSON or a saved game (or --file NAME)
  -                     standard input, which is also the default

Options:
  --suits N             1 to 4, for numbered deals (default 4)
  --face-up             lay a numbered deal out with every card face up
  --relaxed             allow a row to be dealt while a column is empty
  --max-positions N     give up after N positions (default 20000000; 40000 for each hint)
  --time-limit-ms N     for solve: give up after N milliseconds, in place of that default
  --no-shorten          for solve: print the first line found
  --json                print one JSON object a line; its columns count from 0
  --jobs N              threads for a range (default: one for each core)
  --progress            show a range's progress bar even when not in a terminal
  -h, --help            show this
  --version             show the version

Exit codes:
  0    solved, advised or reviewed; for a range, every deal was solved
  1    proved unwinnable; for a range, some deal was and none is unknown
  2    bad arguments or input
  3    unknown: the budget ran out, or no hint was found
  4    the engine failed, or the output could not be written
  141  the reader of the output, such as head, stopped before the end
`;
