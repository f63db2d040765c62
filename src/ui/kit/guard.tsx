import type { ComponentChildren } from 'preact';
import { useErrorBoundary } from 'preact/hooks';

/** If its children throw as they render, it reports that and shows `instead`, so that the rest of the page goes on. */
export function Guard({
  instead,
  children,
}: {
  instead: ComponentChildren;
  children: ComponentChildren;
}): ComponentChildren {
  const [error] = useErrorBoundary((fault) => reportError(fault));
  return error ? instead : children;
}
