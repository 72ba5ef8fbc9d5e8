// Finds the way home from a missing page, when the build did not know the site's address.
// Home is the nearest folder above that holds our manifest, which a saved copy has too: the root may be another site's.

async function findHome() {
  if (location.protocol === 'file:') return;
  const folders = location.pathname.split('/').slice(0, -1);
  for (; folders.length; folders.pop()) {
    const home = `${location.origin}${folders.join('/')}/`;
    const response = await fetch(`${home}saved-site.webmanifest`).catch(() => null);
    if (!(await response?.json().catch(() => null))?.start_url) continue;
    for (const link of document.querySelectorAll('[data-home]')) link.setAttribute('href', home);
    document.querySelector('[data-climb]')?.remove();
    return;
  }
}

findHome();
