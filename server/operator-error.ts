/** A problem that whoever runs the site can put right. The command line prints its message as one line, with no stack. */
export class OperatorError extends Error {}
