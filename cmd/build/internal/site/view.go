package site

import (
	"fmt"
	"html/template"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A view is what the templates for whole pages see.
type view struct {
	Site     settings
	Page     *page
	Chapters []*page
	Games    []*page

	gallery *page // nil if there is none
	baseURL string
	assets  *assets
	alone   bool // the file must work with no other beside it
}

func (b *build) view(p *page) view {
	return view{Site: b.settings, Page: p, Chapters: b.chapters, Games: b.gamePages, gallery: b.pageAt[galleryPath], baseURL: b.BaseURL, assets: b.layout.assets}
}

// Link returns the address of a file of the site, as seen from this page.
func (v view) Link(target string) string { return relative(v.Page.Path, norm.NFC.String(target)) }

// Address returns the full address of a file of the site, or "" if the site's own is not known.
func (v view) Address(target string) string {
	if v.baseURL == "" {
		return ""
	}
	if path.Base(target) == "index.html" {
		target = strings.TrimSuffix(target, "index.html")
	}
	return v.baseURL + "/" + strings.TrimPrefix(relative("", norm.NFC.String(target)), "./")
}

// Current reports whether this page is a chapter, or one of the games in it.
func (v view) Current(chapter *page) bool {
	return chapter == v.Page || v.Page.game && chapter.Path == galleryPath
}

// mostListed is the most chapters that every page lists. A larger site would grow with their square.
const mostListed = 12

// Contents returns the page that lists every chapter, or nil if each page does.
func (v view) Contents() *page {
	if len(v.Chapters) <= mostListed {
		return nil
	}
	return v.Chapters[0]
}

// Nearby returns the chapters to list on this page: all of a few, or else its neighbours and the gallery.
func (v view) Nearby() []*page {
	const listed = 5
	if v.Contents() == nil {
		return v.Chapters
	}
	here := v.Page
	if here.game {
		here = v.gallery
	}
	first := max(0, min(here.rank-listed/2, len(v.Chapters)-listed))
	nearby := slices.Clone(v.Chapters[first : first+listed])
	if v.gallery != nil && !slices.Contains(nearby, v.gallery) {
		nearby = append(nearby, v.gallery)
	}
	return nearby
}

// Asset returns the address of a static file: one that changes with the file, or the file itself.
func (v view) Asset(name string) (template.URL, error) {
	name = norm.NFC.String(name)
	if _, ok := v.assets.files[name]; !ok {
		return "", fmt.Errorf("there is no file static/%s", name)
	}
	if v.alone {
		return template.URL(dataURL(name, v.assets.files[name])), nil
	}
	return template.URL(v.Link("static/"+name) + v.assets.versions[name]), nil
}

// Style returns the element that brings in a style sheet.
func (v view) Style(name string) (template.HTML, error) {
	if _, ok := v.assets.files[name]; ok && v.alone {
		code, err := v.assets.inline(name)
		return template.HTML("<style>" + code + "</style>"), err
	}
	address, err := v.Asset(name)
	return template.HTML(`<link rel="stylesheet" href="` + template.HTMLEscapeString(string(address)) + `">`), err
}

// Script returns the element that runs a script without holding up the text. Put it after the figures.
func (v view) Script(name string) (template.HTML, error) {
	if _, ok := v.assets.files[name]; ok && v.alone {
		code, err := v.assets.inline(name)
		return template.HTML("<script>" + code + "</script>"), err
	}
	address, err := v.Asset(name)
	return template.HTML(`<script defer src="` + template.HTMLEscapeString(string(address)) + `"></script>`), err
}

// Text returns a static file's text.
func (v view) Text(name string) string { return string(v.assets.files[name]) }
