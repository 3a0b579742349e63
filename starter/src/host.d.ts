// What PuerTS and OneJS give a script besides the language itself. The DOM's and Node's typings would promise much more.
interface Console {
  log(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
}

// eslint-disable-next-line no-var -- other typings declare it this way, and the two must agree
declare var console: Console;

declare function setTimeout(callback: () => void, milliseconds?: number): number;
declare function clearTimeout(timer: number): void;
declare function setInterval(callback: () => void, milliseconds?: number): number;
declare function clearInterval(timer: number): void;
