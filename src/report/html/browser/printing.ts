/** Paper has nothing to click. `expand` shows all before the page is printed, and returns what undoes that. */
export function whilePrinting(expand: () => () => void): void {
  let undo: (() => void) | undefined;
  addEventListener('beforeprint', () => {
    undo ??= expand();
  });
  addEventListener('afterprint', () => {
    undo?.();
    undo = undefined;
  });
}
