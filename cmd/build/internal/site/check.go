package site

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/output"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

const offlineGoal = 4_000_000

// checkDocuments checks their links and sizes, and returns them, signed, with the other files that are published.
func checkDocuments(sources *source.Site, d *documents) (map[string][]byte, error) {
	files := map[string][]byte{source.OfflinePath: d.offline, source.NotFoundPath: d.notFound, ".nojekyll": {}}
	maps.Copy(files, d.extras)
	at := map[string]*document{}
	for _, page := range d.pages {
		files[page.Path], at[page.Path] = page.html, page
	}
	generated := d.generated()
	signed, _ := parallel.Each(generated, 1, func(name string) ([]byte, error) { return output.Sign(name, files[name]), nil })
	for i, name := range generated {
		files[name] = signed[i]
	}
	files, err := publish(sources, files, d)
	if files[savedPath] == nil { // This comes last, since it holds the hashes of the rest.
		files[savedPath] = listForSaving(files)
	}

	errs := []error{err}
	for _, page := range append(slices.Clip(d.pages), &document{page: d.footer}) {
		for _, anchor := range page.body.anchors {
			errs = append(errs, checkAnchor(anchor, at[anchor.Target]))
		}
		for _, anchor := range page.body.untakenAnchors {
			errs = append(errs, checkUntakenAnchor(anchor, at[anchor.Target]))
		}
		for _, address := range page.addresses {
			errs = append(errs, checkAddress(sources.Names, d.extras, page.Path, address))
		}
	}
	if len(d.offline) > offlineGoal {
		errs = append(errs, fault.File("content").Noticef("%s comes to %.1f MB, over the 4 MB that is easy to hand out; "+
			"use smaller images, or fewer pages", source.OfflinePath, float64(len(d.offline))/1e6))
	}
	return files, errors.Join(errs...)
}

// checkAnchor takes nil for a target that is not a page.
func checkAnchor(a anchor, target *document) error {
	if target == nil || !target.lacks(a.Fragment) {
		return nil
	}
	ids := slices.DeleteFunc(slices.Collect(maps.Keys(target.ids)), func(id string) bool { return id == "page:main" })
	return a.at.Locate(fault.Unknown("anchor", a.Fragment, ids))
}

// lacks reports whether a fragment is known to lead nowhere on the page.
func (d *document) lacks(fragment string) bool {
	switch {
	case d.html == nil || d.ids[fragment] || fragment == "top":
		return false
	case strings.HasPrefix(fragment, sharedGame):
		return !d.body.faulty && d.body.playable == ""
	}
	// A fault may have cost the page a figure, or all of its body.
	return !d.body.faulty || d.Body != "" && !strings.Contains(fragment, ":")
}

// checkAddress checks a link in a laid-out page. Only a template's can be wrong by now.
func checkAddress(n source.Names, extras map[string][]byte, from, raw string) error {
	const mend = `link with {{.Link "name.html"}}`
	address, ok := source.Local(raw)
	if !ok || address.Path == "" {
		return nil
	}
	if name := norm.NFC.String(source.Rooted(from, address.Path)); !n.Has(name) && extras[name] == nil {
		return fault.File("templates").Errorf("a template links to “%s”, which is not in the site; %s", raw, mend)
	}
	if !norm.NFC.IsNormalString(address.Path) {
		return fault.File("templates").Errorf("a template links to “%s” with an accent typed apart from its letter; %s", raw, mend)
	}
	return nil
}
