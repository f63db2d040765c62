export function focusBoard(): void {
  document.querySelector<HTMLElement>('#board')?.focus();
}

/** A button pressed with the mouse would keep the focus, and take the next Space for itself. */
export function keepKeysOnBoard(event: MouseEvent): void {
  if (!(event.target as Element).closest('button, [type="checkbox"]')) return;
  event.preventDefault();
  focusBoard();
}
