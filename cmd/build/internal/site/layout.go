package site

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"slices"
	"strings"
	"sync"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/bundle"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure/plot"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/theme"
)

// A page is what templates know of one HTML file of the site.
type page struct {
	Path        string
	Title       string
	Heading     string // The words at its top may be longer than its title.
	Description string
	Body        template.HTML
	HasHeading  bool // The body has its own level-1 heading.
	HasMath     bool
	AtFoot      bool     // It is listed at the foot of pages, and not at the top.
	Scripts     []string // These paths are under static, in order.

	Previous, Next *page

	body    *body // The offline copy and the page for missing addresses have none.
	game    bool
	printed bool // It is in the handout.
	rank    int  // This is its place among the chapters, or among the games.
}

// documents are the files that templates make.
type documents struct {
	pages             []*document
	footer            *page
	offline, notFound []byte
	extras            map[string][]byte // Each gives way to an author's file of the same path.
	named             []string          // The templates asked for the addresses of these files.
}

// A document is a page as it was laid out.
type document struct {
	*page
	html      []byte // It is nil if the template failed.
	ids       map[string]bool
	addresses []string
}

func (d *documents) generated() []string {
	paths := []string{source.OfflinePath, source.NotFoundPath}
	for _, page := range d.pages {
		paths = append(paths, page.Path)
	}
	return paths
}

func (b *Builder) layOut(sources *source.Site, index *index, bodies map[string]*body) (*documents, error) {
	footer := &page{Path: index.footer.Path, body: bodies[index.footer.Path]}
	chapters, chaptersErr := newPages(sources, index.chapters, bodies, footer)
	games, gamesErr := newPages(sources, index.games, bodies, footer)
	site := view{
		Site: sources.Settings, Chapters: chapters, Games: games,
		baseURL: b.BaseURL, assets: sources.Assets, files: sources.PlainFiles, footer: footer.body.html, named: new(sync.Map),
	}
	site.Site.Title = index.title
	if i := slices.IndexFunc(chapters, func(p *page) bool { return p.Path == source.GalleryPath }); i >= 0 {
		site.gallery = chapters[i]
	}

	// The offline copy takes as long as all the other pages, so it starts first.
	offline := parallel.Start(func() ([]byte, error) { return layOutOffline(sources, site, footer) })
	pages, pagesErr := parallel.Each(slices.Concat(chapters, games), 1, func(p *page) (*document, error) {
		html, err := sources.Theme.Render("page.html", site.of(p))
		if err != nil {
			return &document{page: p}, err
		}
		return scan(p, string(html)), nil
	})
	whole, offlineErr := offline()
	// Pages serves this at whatever address was missing, so it can have no relative links.
	notFound, notFoundErr := sources.Theme.RenderFile("404.html", site.alone(&page{Path: source.NotFoundPath, Title: "Page not found", HasMath: footer.body.hasMath}))
	unsourced := extras(site)
	var named []string
	for name := range site.named.Range {
		named = append(named, name.(string))
	}
	return &documents{pages, footer, whole, notFound, unsourced, named},
		errors.Join(chaptersErr, gamesErr, pagesErr, offlineErr, notFoundErr)
}

// newPages makes a run of pages, each linked to its neighbours.
func newPages(sources *source.Site, entries []*entry, bodies map[string]*body, footer *page) ([]*page, error) {
	var pages []*page
	var errs []error
	for i, e := range entries {
		body := bodies[e.Path]
		answers, answersErr := renderAnswers(sources.Theme, body.answers)
		records, err := renderRecords(sources.Theme, body.follows)
		cited, citesMath, citedErr := renderCited(sources.Theme, e.Path, bodies)
		p := &page{
			Path: e.Path, Title: e.title, Heading: cmp.Or(e.heading, e.title), Description: body.description, Body: body.html + answers + records + cited,
			HasHeading: e.hasHeading, HasMath: body.hasMath || footer.body.hasMath || citesMath,
			Scripts: scripts(body.plots), AtFoot: e.Front.AtFoot,
			body: body, game: e.Game != nil, printed: e.Game == nil && e.Path != source.GalleryPath && !e.Front.Unprinted, rank: i,
		}
		pages, errs = append(pages, p), append(errs, answersErr, err, citedErr)
	}
	chain(pages)
	return pages, errors.Join(errs...)
}

// chain links each page of a run to its neighbours.
func chain(pages []*page) {
	for i := 1; i < len(pages); i++ {
		pages[i-1].Next, pages[i].Previous = pages[i], pages[i-1]
	}
}

// scripts lists those of a page. ECharts comes last: it is large, and nothing waits for it.
func scripts(plots bool) []string {
	if plots {
		return []string{bundle.Script, plot.Library}
	}
	return []string{bundle.Script}
}

// extras are the files that no source is named after.
func extras(site view) map[string][]byte {
	files := deviceFiles(site)
	if site.baseURL != "" {
		files[source.SitemapPath] = sitemap(site)
	}
	return files
}

func renderRecords(t *theme.Theme, games []*sample.Game) (all template.HTML, err error) {
	for _, game := range games {
		record, err := figure.Record(t, game)
		if err != nil {
			return "", err
		}
		all += record
	}
	return all, nil
}

// renderCited returns what a page cites from others.
func renderCited(t *theme.Theme, path string, bodies map[string]*body) (html template.HTML, hasMath bool, err error) {
	statements := map[string]template.HTML{}
	for _, l := range bodies[path].cites {
		cited := bodies[l.Target].statements[l.Fragment]
		statements[l.Address(path)] = cited.HTML
		hasMath = hasMath || cited.HasMath
	}
	if len(statements) > 0 {
		html, err = t.Render("statements.html", statements)
	}
	return html, hasMath, err
}

// scan notes the ids and the addresses in a page.
func scan(p *page, html string) *document {
	before, after, hasBody := strings.Cut(html, string(p.body.html))
	tags := findTags(before + after).tags
	if hasBody {
		tags = append(tags, p.body.tags...)
	}
	d := &document{page: p, html: []byte(html), ids: map[string]bool{}}
	for key, value := range attributes(tags) {
		switch key {
		case "id":
			d.ids[value] = true
		case "href", "src":
			d.addresses = append(d.addresses, value)
		case "srcset":
			first, _, _ := strings.Cut(value, " ") // Only a template can list more.
			d.addresses = append(d.addresses, strings.TrimSuffix(first, ","))
		}
	}
	return d
}

func sitemap(site view) []byte {
	xml := []byte(`<?xml version="1.0" encoding="UTF-8"?>` + "\n" + `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">` + "\n")
	for _, p := range slices.Concat(site.Chapters, site.Games) {
		xml = fmt.Appendf(xml, "<url><loc>%s</loc></url>\n", template.HTMLEscapeString(site.Address(p.Path)))
	}
	return append(xml, "</urlset>\n"...)
}
