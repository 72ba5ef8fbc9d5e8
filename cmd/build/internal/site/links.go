package site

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
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
)

// A link is an author's link to a page or a file of the site.
type link struct {
	target, query, fragment string // the target is "" if the link leads outside
}

// follow works out where a destination in Markdown leads from a page.
func (n names) follow(from, destination string, image bool) (link, error) {
	address, err := url.Parse(destination)
	switch lower := strings.ToLower(destination); {
	case err != nil && !image && (strings.HasPrefix(lower, "https://") || strings.HasPrefix(lower, "http://")):
		return link{}, nil // browsers are more lenient, and it is another site's business
	case strings.HasPrefix(destination, "{{") || strings.HasPrefix(destination, "{%"):
		return link{}, fmt.Errorf("“%s” is an address for another generator to fill in; %s", fault.Clip(destination, 80), markdown.PathAdvice)
	case err != nil:
		return link{}, fmt.Errorf("“%s” is not a valid address; write a %% in a name as %%25", fault.Clip(destination, 80))
	case destination == "":
		return link{}, errors.New("this leads nowhere; give it an address")
	case forbiddenScheme(address.Scheme) || address.Scheme == "data" && !image:
		return link{}, fmt.Errorf("a link may not start with %s:; link to a file in content, or to a web address", address.Scheme)
	case image && address.Scheme != "data" && external(address):
		return link{}, errors.New("an image from outside the site would be missing offline; copy it into content, and link to it there")
	case external(address):
		return link{}, nil
	}
	target, err := n.findTarget(from, address.Path)
	return link{target, address.RawQuery, norm.NFC.String(address.Fragment)}, err
}

// forbiddenScheme also covers a drive's letter on Windows.
func forbiddenScheme(scheme string) bool {
	return len(scheme) == 1 || slices.Contains([]string{"javascript", "vbscript", "file"}, scheme)
}

// address returns the link in a form that works from disk and under any path.
func (l link) address(from string) string {
	suffix := (&url.URL{RawQuery: l.query, Fragment: l.fragment}).String()
	if l.target == from && l.fragment != "" {
		return suffix
	}
	return relative(from, l.target) + suffix
}

func external(address *url.URL) bool { return address.Scheme != "" || address.Host != "" }

// rooted returns the path, from the site's root, of a link's path on the page from.
func rooted(from, to string) string {
	switch {
	case to == "":
		return from
	case strings.HasPrefix(to, "/"):
		return path.Join(".", to)
	}
	return path.Join(path.Dir(from), to)
}

// target returns the file of the site that a link means, or "". Letter case matters, as it does on Pages.
func (n names) target(from, to string) string {
	name := norm.NFC.String(rooted(from, to))
	return cmp.Or(n.targets[name], n.targets[path.Join(name, "index.html")])
}

// findTarget is like target, but says why there is none.
func (n names) findTarget(from, to string) (string, error) {
	if target := n.target(from, to); target != "" {
		return target, nil
	}
	if err := n.checkSkipped(from, to); err != nil {
		return "", err
	}
	var known []string
	for name := range n.targets {
		if !strings.HasPrefix(name, "static/") {
			known = append(known, unescaped(relative(from, name)))
		}
	}
	return "", fault.Unknown("page or file", to, known)
}

// checkSkipped refuses a link to a file that is there, but is no part of the site.
func (n names) checkSkipped(from, to string) error {
	target := norm.NFC.String(rooted(from, to))
	for name := target; name != "."; name = path.Dir(name) {
		if why := n.skipped[name]; why != "" {
			return fmt.Errorf("%s is not published, since %s, or remove this link", target, why)
		}
	}
	return nil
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

// namedGame starts a fragment that stands for a game's piles, as in #game=puzzle&first=opponent.
const namedGame = "game="

// sharePiles turns such a fragment into the one that a play figure reads.
func sharePiles(fragment string, s scope, at fault.Place) (string, error) {
	name, rest, _ := strings.Cut(strings.TrimPrefix(fragment, namedGame), "&")
	game, err := s.game(s.find(name, at))
	if err != nil {
		return "", err
	}
	return sharedGame + figure.SharedPiles(game.Start()) + "&" + cmp.Or(rest, "first=you"), nil
}

// gamePage starts a fragment that stands for a game's page, as in #page=this.
const gamePage = "page="

func (x *index) pageOf(name string, s scope, at fault.Place) (link, error) {
	setup, err := s.find(name, at)
	if err != nil {
		return link{}, err
	}
	for _, page := range x.games {
		if page.own == setup.File {
			return link{target: page.path}, nil
		}
	}
	return link{}, errors.New("a game that is given in a figure has no page; move it to a file in content/games, or remove this link")
}
