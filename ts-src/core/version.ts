/** This release. The Unity package and its script bundle refuse to work with another. */
export const VERSION = "0.1.0";
