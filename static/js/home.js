// Finds the way home from a missing page, when the build did not know the site's address.
// Home is the nearest folder above that holds our manifest, which a saved copy has too: the root may be another site's.

/** @returns {Promise<string | undefined>} */
async function findHome() {
  if (location.protocol === 'file:') return 'index.html';
  const folders = location.pathname.split('/').slice(0, -1);
  for (; folders.length; folders.pop()) {
    const home = `${location.origin}${folders.join('/')}/`;
    const response = await fetch(`${home}saved-site.webmanifest`).catch(() => null);
    if ((await response?.json().catch(() => null))?.start_url) return home;
  }
  return undefined;
}

findHome().then((home) => {
  if (!home) return;
  for (const link of document.querySelectorAll('[data-home]')) Object.assign(link, { href: home, hidden: false });
  document.querySelector('[data-climb]')?.remove();
});
