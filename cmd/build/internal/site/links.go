package site

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// A link is an author's link to an anchor, which can be checked only when every page is laid out.
type link struct {
	at               fault.Place
	target, fragment string
}

// Link turns a destination in Markdown into an address that works from disk and under any path.
func (w *writer) Link(destination string, image bool, at fault.Place) (string, error) {
	address, err := url.Parse(destination)
	switch lower := strings.ToLower(destination); {
	case err != nil && !image && (strings.HasPrefix(lower, "https://") || strings.HasPrefix(lower, "http://")):
		return destination, nil // browsers are more lenient, and it is another site's business
	case err != nil:
		return "", fmt.Errorf("“%s” is not a valid address; write a %% in a name as %%25", fault.Clip(destination, 80))
	case destination == "":
		return "", errors.New("this link leads nowhere; put an address between its brackets")
	case slices.Contains([]string{"javascript", "vbscript", "file"}, address.Scheme) || len(address.Scheme) == 1 || address.Scheme == "data" && !image:
		return "", fmt.Errorf("a link may not start with %s:; link to a file in content, or to a web address", address.Scheme)
	case image && address.Scheme != "data" && external(address):
		return "", errors.New("an image from outside the site would be missing offline; copy it into content, and link to it there")
	case external(address):
		return destination, nil
	}
	target, err := w.build.findTarget(w.page.Path, address.Path)
	if err != nil {
		return "", err
	}
	if image && w.build.pageAt[target] != nil {
		return "", errors.New("this is a page, not an image; remove the ! to link to it")
	}
	address.Fragment, address.RawFragment = norm.NFC.String(address.Fragment), ""
	if address.Fragment != "" {
		w.page.links = append(w.page.links, link{at, target, address.Fragment})
	}
	suffix := (&url.URL{RawQuery: address.RawQuery, Fragment: address.Fragment}).String()
	if address.Path == "" && suffix != "" {
		return suffix, nil
	}
	return relative(w.page.Path, target) + suffix, nil
}

func external(address *url.URL) bool { return address.Scheme != "" || address.Host != "" }

// resolve returns the path, from the site's root, of a link's path on the page from.
func resolve(from, to string) string {
	switch {
	case to == "":
		return from
	case strings.HasPrefix(to, "/"):
		return path.Join(".", to)
	}
	return path.Join(path.Dir(from), to)
}

// findTarget returns the file of the site that a link means. Letter case matters, as it does on Pages.
func (b *build) findTarget(from, to string) (string, error) {
	name := norm.NFC.String(resolve(from, to))
	for _, candidate := range []string{name, path.Join(name, "index.html")} {
		if target, ok := b.targets[candidate]; ok {
			return target, nil
		}
	}
	var known []string
	for name := range b.targets {
		if !strings.HasPrefix(name, "static/") {
			known = append(known, unescaped(relative(from, name)))
		}
	}
	return "", fault.Unknown("page or file", to, known)
}

// relative returns the address of one file of the site as seen from another.
func relative(from, to string) string {
	up := ""
	folder := path.Dir(from) + "/"
	for folder != "./" && !strings.HasPrefix(to, folder) {
		up, folder = up+"../", path.Dir(path.Dir(folder))+"/"
	}
	return (&url.URL{Path: up + strings.TrimPrefix(to, folder)}).String()
}

func unescaped(address string) string {
	text, _ := url.PathUnescape(address) // relative escaped it
	return text
}

// sharedGame starts the fragment with which a play figure shares a position.
const sharedGame = "piles="

// lacks reports whether a fragment is known to lead nowhere on the page.
func (p *page) lacks(fragment string) bool {
	switch {
	case p.ids == nil || p.ids[fragment] || fragment == "top":
		return false
	case strings.HasPrefix(fragment, sharedGame):
		return !p.faulty && !slices.Contains(p.Scripts, "js/play.js")
	}
	// A fault may have cost the page a figure, or all of its body.
	return !p.faulty || p.Body != "" && !strings.Contains(fragment, ":")
}

// checkLinks checks the anchors that the author linked to, and the files that the templates did.
func (b *build) checkLinks(p *page) error {
	var errs []error
	for _, link := range p.links {
		target := b.pageAt[link.target]
		if target != nil && target.lacks(link.fragment) {
			ids := slices.DeleteFunc(slices.Collect(maps.Keys(target.ids)), func(id string) bool { return id == "page:main" })
			errs = append(errs, link.at.Locate(fault.Unknown("anchor", link.fragment, ids)))
		}
	}
	for _, raw := range p.urls {
		if address, err := url.Parse(raw); err == nil && !external(address) && address.Path != "" {
			const mend = `link with {{.Link "name.html"}}`
			if name := norm.NFC.String(resolve(p.Path, address.Path)); b.targets[name] != name {
				errs = append(errs, fault.File("templates").Errorf("a template links to “%s”, which is not in the site; %s", raw, mend))
			} else if !norm.NFC.IsNormalString(address.Path) {
				errs = append(errs, fault.File("templates").Warnf("a template links to “%s” with an accent typed apart from its letter; %s", raw, mend))
			}
		}
	}
	return errors.Join(errs...)
}
