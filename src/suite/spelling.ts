const VERSION_KEY = /(^|_)(version|ref|rev|revision|release|tag|commit|sha|python|node)$/i;

/**
 * Whether text that reads as a number is a name that the number would misspell: the version 1.10, the id 007, or more
 * digits than a number holds. A temperature of 0.70 is a number.
 */
export function isMisspeltAsNumber(key: string, written: string): boolean {
  if (String(Number(written)) === written) return false;
  return VERSION_KEY.test(key.replace(/(?<=[a-z])(?=[A-Z])/g, '_')) || /^(0\d+|\d{16,})$/.test(written);
}
