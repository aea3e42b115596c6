/** On a phone, the table and its verdict are out of sight from the controls that lie below them. */
export function scrollToTable(control: Element): void {
  control.closest('[data-replay]')?.scrollIntoView();
}
