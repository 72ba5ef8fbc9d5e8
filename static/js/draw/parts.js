// Tells the build which parts a picture has, so that its caption explains only those.

/** @type {Set<string>} */
export const noted = new Set();

/** @type {(name: string) => string} A drawing calls this for the class of a part that a caption may explain. */
export function note(name) {
  noted.add(name);
  return name;
}
