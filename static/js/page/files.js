// The one-file copy holds a shared file once, at its end. A link to it saves it from there, without the jump.

addEventListener('click', (event) => {
  const link = /** @type {Element} */ (event.target).closest('a[href^="#file:"]');
  const file = link && document.getElementById(link.getAttribute('href')?.slice(1) ?? '')?.querySelector('a');
  if (!file) return;
  event.preventDefault();
  file.click();
});
