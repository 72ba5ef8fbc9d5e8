// Tells the build which parts a picture has, so that its caption explains only those.

/** @type {Set<string>} */
const noted = new Set();

/** @type {(name: string) => string} A drawing calls this for the class of a part that a caption may explain. */
export function note(name) {
  noted.add(name);
  return name;
}

/** @type {(draw: () => string) => string[]} */
export function of(draw) {
  noted.clear();
  draw();
  return [...noted];
}
