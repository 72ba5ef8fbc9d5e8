package site

import (
	"fmt"
	"html/template"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/bundle"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure/plot"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/theme/asset"
)

// A view is what the templates for whole pages see.
type view struct {
	Site     source.Settings
	Page     *page
	Chapters []*page
	Games    []*page

	gallery *page // It is nil if the site has no games.
	baseURL string
	assets  *asset.Set
	files   map[string][]byte // These are the files that are not pages.
	footer  template.HTML     // Its addresses are as seen from the top of the site.
	named   *sync.Map         // Templates ask for these files, whose addresses may end up in a script or anywhere else.
	inline  bool              // Static files come inside the page.
}

// of returns the view from a page.
func (v view) of(p *page) view {
	v.Page = p
	return v
}

// alone is like of, for a page that must work with no other file beside it.
func (v view) alone(p *page) view {
	v.inline = true
	return v.of(p)
}

// rightToLeft are the scripts of living languages that are written so, by their ISO 15924 codes.
var rightToLeft = strings.Fields("Adlm Arab Aran Hebr Mand Mend Nkoo Rohg Samr Syrc Thaa Yezi")

// Dir returns the direction in which the site's language is written: "ltr" or "rtl".
func (v view) Dir() string {
	script, _ := language.Make(v.Site.Language).Script()
	if slices.Contains(rightToLeft, script.String()) {
		return "rtl"
	}
	return "ltr"
}

// TitleOf returns a page's title as a browser's tab shows it.
func (v view) TitleOf(p *page) string {
	if p.Title == v.Site.Title {
		return p.Title
	}
	return p.Title + " · " + v.Site.Title
}

// Link returns the address of a file of the site, as seen from this page.
func (v view) Link(target string) string { return source.Relative(v.Page.Path, v.name(target)) }

// name notes that a template needs a file, and returns its path in the site.
func (v view) name(target string) string {
	target = norm.NFC.String(target)
	v.named.LoadOrStore(target, true)
	return target
}

// Address returns the full address of a file of the site, or "" if the site's own is not known.
func (v view) Address(target string) string {
	if target = v.name(target); v.baseURL == "" {
		return ""
	}
	if path.Base(target) == "index.html" {
		target = strings.TrimSuffix(target, "index.html")
	}
	return v.baseURL + "/" + strings.TrimPrefix(source.Relative("", target), "./")
}

// Current reports whether this page is a chapter, or one of the games in it.
func (v view) Current(chapter *page) bool {
	return chapter == v.Page || v.Page.game && chapter.Path == source.GalleryPath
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

// Nearby returns the chapters to list on this page: all of a few, or else its neighbours, the gallery and those at the foot.
func (v view) Nearby() []*page {
	const listed = 5
	if v.Contents() == nil {
		return v.Chapters
	}
	here := v.Page
	if here.game && v.gallery != nil {
		here = v.gallery
	}
	first := max(0, min(here.rank-listed/2, len(v.Chapters)-listed))
	return slices.DeleteFunc(slices.Clone(v.Chapters), func(p *page) bool {
		isNeighbour := first <= p.rank && p.rank < first+listed
		return !isNeighbour && p != v.gallery && !p.AtFoot
	})
}

// Asset returns the address of a static file: one that changes with the file, or the file itself.
func (v view) Asset(name string) (template.URL, error) {
	name = norm.NFC.String(name)
	if !v.assets.Has(name) {
		return "", fmt.Errorf("there is no file static/%s", name)
	}
	if v.inline {
		return template.URL(asset.DataURL(name, v.assets.Bytes(name))), nil
	}
	return template.URL(v.Link("static/"+name) + v.assets.Version(name)), nil
}

// pictured is the title that the built-in preview picture shows.
const pictured = "Explosive Nim"

// HasPreview reports whether static/preview.png is a picture of this site.
func (v view) HasPreview() bool { return v.Site.Title == pictured || v.assets.Replaced("preview.png") }

// Sheets returns the names of the style sheets that every page has.
func (v view) Sheets() []string { return []string{bundle.Sheet} }

// Preview returns the full address of the picture for a shared link. It changes with the picture, since other sites keep theirs for long.
func (v view) Preview() string {
	name := "icon.png"
	if v.HasPreview() {
		name = "preview.png"
	}
	return v.Address("static/"+name) + v.assets.Version(name)
}

// Fonts returns the addresses of the fonts that every page is known to need.
func (v view) Fonts() (addresses []string) {
	if v.inline {
		return nil
	}
	for _, name := range v.assets.Fonts() {
		addresses = append(addresses, v.Link("static/"+name)+v.assets.Version(name))
	}
	return addresses
}

// Style returns the element that brings in a style sheet.
func (v view) Style(name string) (template.HTML, error) {
	if v.inline && v.assets.Has(name) {
		return template.HTML("<style>" + v.assets.Inline(name, v.files) + "</style>"), nil
	}
	address, err := v.Asset(name)
	return template.HTML(`<link rel="stylesheet" href="` + template.HTMLEscapeString(string(address)) + `">`), err
}

// Script returns the element that runs a script without holding up the text. Put it after the figures.
func (v view) Script(name string) (template.HTML, error) {
	if strings.HasPrefix(name, "js/") && v.assets.Ours(name) && !slices.Contains(bundle.Names(), name) {
		return "", fmt.Errorf("static/%s is a module in the script that .Page.Scripts lists; remove this line, or rename a file of your own", name)
	}
	inline, linked := "<script>", "<script defer"
	if name == plot.Library && slices.Contains(v.Page.Scripts, name) {
		linked = `<script type="text/plain" data-held`
		inline = linked + ">"
	}
	if v.inline && v.assets.Has(name) {
		return template.HTML(inline + v.assets.Inline(name, v.files) + "</script>"), nil
	}
	address, err := v.Asset(name)
	return template.HTML(linked + ` src="` + template.HTMLEscapeString(string(address)) + `"></script>`), err
}

// Text returns a static file's text.
func (v view) Text(name string) string { return v.assets.Text(name) }
