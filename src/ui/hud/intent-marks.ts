export function mountIntentMarks(..._: unknown[]): void {}
