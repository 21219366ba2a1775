/** A fault in what the user gave. The commands print its message alone, and exit with 2. */
export class UserError extends Error {}
