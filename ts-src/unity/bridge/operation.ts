/** What C# passes with an operation's name. */
export interface Request {
  readonly handle: number;
  readonly amount: number;
  readonly text: string;
}

/** Answers with a number, with a text, or with nothing. */
export type Operation = (this: void, request: Request) => number | string | undefined;
export type Operations = Readonly<Record<string, Operation | undefined>>;
