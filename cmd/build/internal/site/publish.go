package site

import (
	"bytes"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/bundle"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/theme/asset"
)

// askedByName are the files that hosts, crawlers and browsers fetch with no link to follow.
var askedByName = []string{"CNAME", "robots.txt", "favicon.ico", source.SitemapPath, source.HomePath, savedPath}

// publish adds to the build's own files the plain ones that they lead to, by any number of steps,
// and those that site.yaml lists. An author's file takes the place of any that has its name.
func publish(sources *source.Site, built map[string][]byte, d *documents) (map[string][]byte, error) {
	files := maps.Clone(built)
	waiting := maps.Clone(sources.PlainFiles)
	listed, listErr := sources.Settings.Publish.Find(slices.Collect(maps.Keys(waiting)))
	errs := []error{listErr}
	queue := slices.Concat(slices.Collect(maps.Keys(built)), d.named, askedByName, listed)
	follow := func(from string, addresses []string) {
		for _, raw := range addresses {
			if address, ok := source.Local(raw); ok {
				queue = append(queue, sources.Target(from, address.Path))
			}
		}
	}
	for _, page := range d.pages {
		follow(page.Path, page.addresses)
	}
	if sources.Theme.Replaced { // An author's template may have addresses where ours have none, as in a style.
		for _, name := range d.generated() {
			follow(name, addressesIn(name, built[name]))
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		name := queue[0]
		data, found := waiting[name]
		if !found {
			continue
		}
		files[name] = data
		delete(waiting, name)
		errs = append(errs, input.CheckFetched(sources.SourceOf(name), data))
		addresses := addressesIn(name, data)
		if !isOurs(sources, name) {
			file := &fault.Source{Name: sources.SourceOf(name), Text: string(data)}
			errs = append(errs, input.CheckConflict(file), checkNeeds(sources, name, file, addresses))
		}
		follow(name, addresses)
	}
	var leftOut []string
	for name := range waiting {
		if isOurs(sources, name) {
			continue
		} else if meant := bundle.Namesakes(name); len(meant) > 0 {
			errs = append(errs, fault.File(name).Warnf("nothing uses this; to replace the built-in file of its name, move it to %s", strings.Join(meant, " or ")))
		} else {
			leftOut = append(leftOut, sources.SourceOf(name))
		}
	}
	return files, errors.Join(append(errs, nameLeftOut(append(leftOut, sources.LeftOut...)))...)
}

// checkNeeds refuses a copied file that refers to one which is kept out of the site.
func checkNeeds(s *source.Site, name string, file *fault.Source, addresses []string) error {
	var errs []error
	for _, raw := range addresses {
		if address, ok := source.Local(raw); ok && s.Target(name, address.Path) == "" {
			errs = append(errs, file.At(strings.Index(file.Text, raw)).Locate(s.CheckSkipped(name, address.Path)))
		}
	}
	return errors.Join(errs...)
}

// isOurs reports whether a file of the site is built in, or takes the place of one that is.
func isOurs(s *source.Site, name string) bool {
	name, static := strings.CutPrefix(name, "static/")
	return static && s.Assets.Ours(name)
}

func nameLeftOut(files []string) error {
	const mostNamed = 30
	if len(files) == 0 {
		return nil
	}
	files = slices.Compact(slices.Sorted(slices.Values(files)))
	names := strings.Join(files[:min(len(files), mostNamed)], ", ")
	if len(files) > mostNamed {
		names += " and " + number.Count(len(files)-mostNamed, "other")
	}
	return fault.File("content").Noticef("not published: %s; to publish a file, link to it or list it under publish in site.yaml", names)
}

// addressesIn returns what a page, a picture or a style sheet refers to.
func addressesIn(name string, data []byte) (addresses []string) {
	switch strings.ToLower(path.Ext(name)) {
	case ".css":
		return asset.Addresses(string(data))
	case ".html", ".htm", ".svg":
	default:
		return nil
	}
	inStyle := false
	for tokens := html.NewTokenizer(bytes.NewReader(data)); tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		if inStyle && token.Type == html.TextToken {
			addresses = append(addresses, asset.Addresses(token.Data)...)
		}
		if inStyle = token.Type == html.StartTagToken && token.Data == "style"; token.Data == "noscript" {
			tokens.NextIsNotRawText()
		}
		for _, a := range token.Attr {
			switch a.Key {
			case "href", "xlink:href", "src", "poster", "data":
				addresses = append(addresses, a.Val)
			case "srcset":
				addresses = append(addresses, strings.Fields(strings.ReplaceAll(a.Val, ",", " "))...)
			case "style":
				addresses = append(addresses, asset.Addresses(a.Val)...)
			}
		}
	}
	return addresses
}
