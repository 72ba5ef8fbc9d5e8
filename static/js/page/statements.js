// Finds what a link cites: on this page, or among the statements that the build has copied from others.
import * as Stills from './stills.js';

/** @type {(link: HTMLAnchorElement) => Element | null} It returns a copy, whose addresses work from here. */
export function citedBy(link) {
  const address = link.getAttribute('href') ?? '';
  if (address.startsWith('#')) {
    const target = document.getElementById(decodeURIComponent(address.slice(1)))?.closest('figure, .callout, .equation');
    return target ? /** @type {Element} */ (Stills.of(target).cloneNode(true)) : null;
  }
  const holder = document.createElement('template');
  holder.innerHTML = JSON.parse(document.querySelector('[data-statements]')?.textContent ?? '{}')[address] ?? '';
  for (const name of ['href', 'src']) {
    for (const part of holder.content.querySelectorAll(`[${name}]`)) {
      part.setAttribute(name, new URL(part.getAttribute(name) ?? '', link.href).href);
    }
  }
  return holder.content.firstElementChild;
}
