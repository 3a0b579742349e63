/** Runs an action on a world. In Unity it brings the world up to date first, and shows the result after. */
export type Around = (this: void, action: (this: void) => void) => void;
