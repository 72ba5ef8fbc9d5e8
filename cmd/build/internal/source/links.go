package source

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/advice"
)

// A Link is an author's link to a page or a file of the site.
type Link struct {
	Target, Query, Fragment string // The target is "" if the link leads outside.
}

// Follow works out where a destination in Markdown leads from a page.
func (n Names) Follow(from, destination string, image bool) (Link, error) {
	address, err := url.Parse(destination)
	switch lower := strings.ToLower(destination); {
	case err != nil && !image && (strings.HasPrefix(lower, "https://") || strings.HasPrefix(lower, "http://")):
		return Link{}, nil // Browsers are more lenient, and it is another site's business.
	case strings.HasPrefix(destination, "{{") || strings.HasPrefix(destination, "{%"):
		return Link{}, fmt.Errorf("“%s” is an address for another generator to fill in; %s", fault.Clip(destination, 80), advice.WritePath)
	case err != nil:
		return Link{}, fmt.Errorf("“%s” is not a valid address; write a %% in a name as %%25", fault.Clip(destination, 80))
	case destination == "":
		return Link{}, errors.New("this leads nowhere; give it an address")
	case forbiddenScheme(address.Scheme) || address.Scheme == "data" && !image:
		return Link{}, fmt.Errorf("a link may not start with %s:; link to a file in content, or to a web address", address.Scheme)
	case image && address.Scheme != "data" && isExternal(address):
		return Link{}, errors.New("an image from outside the site would be missing offline; copy it into content, and link to it there")
	case isExternal(address):
		return Link{}, nil
	}
	target, err := n.findTarget(from, address.Path)
	return Link{target, address.RawQuery, norm.NFC.String(address.Fragment)}, err
}

// forbiddenScheme also covers a drive's letter on Windows.
func forbiddenScheme(scheme string) bool {
	return len(scheme) == 1 || slices.Contains([]string{"javascript", "vbscript", "file"}, scheme)
}

// Address returns the link in a form that works from disk and under any path.
func (l Link) Address(from string) string {
	suffix := (&url.URL{RawQuery: l.Query, Fragment: l.Fragment}).String()
	if l.Target == from && l.Fragment != "" {
		return suffix
	}
	return Relative(from, l.Target) + suffix
}

func isExternal(address *url.URL) bool { return address.Scheme != "" || address.Host != "" }

// Local reads an address as a browser would, and reports whether it stays within the site.
func Local(raw string) (address *url.URL, ok bool) {
	address, err := url.Parse(strings.TrimSpace(raw))
	return address, err == nil && !isExternal(address)
}

// Rooted returns the path, from the site's root, of a link's path on the page from.
func Rooted(from, to string) string {
	switch {
	case to == "":
		return from
	case strings.HasPrefix(to, "/"):
		return path.Join(".", to)
	}
	return path.Join(path.Dir(from), to)
}

// Target returns the file of the site that a link means, or "". Letter case matters, as it does on Pages.
func (n Names) Target(from, to string) string {
	name := norm.NFC.String(Rooted(from, to))
	return cmp.Or(n.targets[name], n.targets[path.Join(name, "index.html")])
}

// findTarget is like Target, but says why there is none.
func (n Names) findTarget(from, to string) (string, error) {
	if target := n.Target(from, to); target != "" {
		return target, nil
	}
	if err := n.CheckSkipped(from, to); err != nil {
		return "", err
	}
	var known []string
	for name := range n.targets {
		if !strings.HasPrefix(name, "static/") {
			known = append(known, unescaped(Relative(from, name)))
		}
	}
	slices.Sort(known)
	guess, ok := fault.Guess(to, known)
	if i := slices.IndexFunc(known, func(name string) bool { return path.Base(name) == path.Base(to) }); !ok && i >= 0 {
		guess, ok = known[i], true // It is in another folder.
	}
	if ok {
		return "", fmt.Errorf("there is no page or file “%s”; did you mean “%s”?", fault.Clip(to, 60), guess)
	}
	return "", fmt.Errorf("there is no page or file “%s”; add it under content, or correct this address", fault.Clip(to, 60))
}

// CheckSkipped refuses a link to a file that is there, but is no part of the site.
func (n Names) CheckSkipped(from, to string) error {
	target := norm.NFC.String(Rooted(from, to))
	if why := cmp.Or(whyIgnored(n.ignores, "content/"+target), whyIgnored(n.ignores, target)); why != "" {
		return fmt.Errorf("%s is not published, since %s, or else remove this link", target, why)
	}
	for name := target; name != "."; name = path.Dir(name) {
		if why := n.skipped[name]; why != "" {
			return fmt.Errorf("%s is not published, since %s, or remove this link", target, why)
		}
	}
	return nil
}

// Relative returns the address of one file of the site as seen from another.
func Relative(from, to string) string {
	up := ""
	folder := path.Dir(from) + "/"
	for folder != "./" && !strings.HasPrefix(to, folder) {
		up += "../"
		folder = path.Dir(path.Dir(folder)) + "/"
	}
	return (&url.URL{Path: up + strings.TrimPrefix(to, folder)}).String()
}

func unescaped(address string) string {
	text, _ := url.PathUnescape(address) // Relative escaped it.
	return text
}
