// This file keeps the site's files out of the generator's Go module, which
// could not be downloaded if it held a name such as "bouton's.md".
module site
