package site

import (
	"fmt"
	"html/template"
	"slices"
	"strings"
)

// collect adds the pages, the static files, and what a published site has besides.
func (b *build) collect(files map[string][]byte) {
	for name, data := range b.layout.files {
		files["static/"+name] = data
	}
	for _, p := range b.pages() {
		files[p.Path] = p.html
	}
	offline, err := b.offline(files)
	b.fail(err)

	// Pages serves this at whatever address was missing, so it can have no relative links.
	v := b.view(&page{Path: notFoundPath, Title: "Page not found"})
	v.alone = true
	notFound, err := b.layout.render("404.html", v)
	b.fail(err)

	files[offlinePath], files[notFoundPath], files[".nojekyll"] = offline, []byte(notFound), []byte{}
	if _, authors := b.owners[sitemapPath]; b.BaseURL != "" && !authors {
		files[sitemapPath] = b.sitemap(v)
	}
}

func (b *build) sitemap(v view) []byte {
	var out strings.Builder
	out.WriteString(`<?xml version="1.0" encoding="UTF-8"?>` + "\n" + `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">` + "\n")
	for _, p := range slices.Concat(b.chapters, b.gamePages) {
		fmt.Fprintf(&out, "<url><loc>%s</loc></url>\n", template.HTMLEscapeString(v.Address(p.Path)))
	}
	return []byte(out.String() + "</urlset>\n")
}
