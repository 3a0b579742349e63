const BURST = 50;
const MILLISECONDS_TO_A_LINE = 2000;

/** Prints a burst of lines in full, and after that one now and then, with the number that were left out. */
export function quietLog(print: (line: string) => void): (line: string) => void {
  let [credit, last, leftOut] = [BURST, performance.now(), 0];
  return (line) => {
    const now = performance.now();
    credit = Math.min(credit + (now - last) / MILLISECONDS_TO_A_LINE, BURST);
    last = now;
    if (credit < 1) return void leftOut++;
    credit--;
    print(leftOut === 0 ? line : `${line} (Lines left out before this: ${leftOut}.)`);
    leftOut = 0;
  };
}
