package site

import (
	"bytes"
	"errors"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site/asset"
)

// askedByName are the files that hosts, crawlers and browsers fetch with no link to follow.
var askedByName = []string{"CNAME", "robots.txt", "favicon.ico", sitemapPath, homePath, savedPath}

// publish adds to the build's own files those of the author's that they lead to, by any number of steps,
// and those that site.yaml lists. An author's file takes the place of any that has its name.
func publish(sources *sources, built map[string][]byte, named []string) (map[string][]byte, error) {
	files, waiting := maps.Clone(built), sources.authorsFiles()
	queue := slices.Concat(slices.Collect(maps.Keys(built)), named, askedByName)
	listed, listErr := sources.settings.publish.find(slices.Collect(maps.Keys(waiting)))
	errs := []error{listErr}
	seen := map[string]bool{}
	for queue = append(queue, listed...); len(queue) > 0 && len(waiting) > 0; queue = queue[1:] {
		name := queue[0]
		if seen[name] {
			continue
		}
		seen[name] = true
		if data, authors := waiting[name]; authors {
			files[name] = data
			delete(waiting, name)
			errs = append(errs, input.CheckConflict(&fault.Source{Name: sources.sourceOf(name), Text: string(data)}))
		}
		for _, raw := range addressesIn(name, files[name]) {
			if address, err := url.Parse(strings.TrimSpace(raw)); err == nil && !external(address) {
				queue = append(queue, sources.target(name, address.Path))
			}
		}
	}
	var leftOut []string
	for name := range waiting {
		leftOut = append(leftOut, sources.sourceOf(name))
	}
	for _, file := range sources.duplicates {
		leftOut = append(leftOut, file+" (named like a copy, so rename it)")
	}
	return files, errors.Join(append(errs, nameLeftOut(leftOut))...)
}

func nameLeftOut(files []string) error {
	const mostNamed = 30
	if len(files) == 0 {
		return nil
	}
	slices.Sort(files)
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
