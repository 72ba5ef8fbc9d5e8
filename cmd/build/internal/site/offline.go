package site

import (
	"html/template"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// An offlineView is what offline.html sees: every page, with a body that fits in one document.
type offlineView struct {
	view
	Images  template.CSS
	Printed []*page // These chapters are on paper.
	Answers []*page // Each holds a chapter's title, and that chapter's answers as its body.
}

// Sheet returns a chapter's index among those on paper, or -1.
func (v offlineView) Sheet(p *page) int { return slices.Index(v.Printed, p) }

// Number returns a chapter's number on paper, which its answers have too.
func (v offlineView) Number(p *page) int {
	return 1 + slices.IndexFunc(v.Printed, func(chapter *page) bool { return chapter.Path == p.Path })
}

// Under returns the id of the chapter that lists a game's page, or "".
func (v offlineView) Under(p *page) string {
	if !p.game || v.gallery == nil {
		return ""
	}
	return source.GalleryPath
}

// layOutOffline returns the whole site as one file. A page's id is its path, and its ids get that as a prefix.
func layOutOffline(sources *source.Site, site view, footer *page) ([]byte, error) {
	pages := slices.Concat(site.Chapters, site.Games)
	in := newInliner(site.files, pages)
	site.footer = in.inline(footer, site.footer)
	whole := &page{Path: source.OfflinePath, Title: site.Site.Title}
	plots := false
	var chapters, games, printed, answers []*page
	held := map[*sample.Game]bool{}
	for _, p := range pages {
		follows := slices.DeleteFunc(slices.Clone(p.body.follows), func(game *sample.Game) bool { return held[game] })
		for _, game := range follows {
			held[game] = true
		}
		records, err := renderRecords(sources.Theme, follows)
		if err != nil {
			return nil, err
		}
		part := *p
		part.Path = offlineID(p.Path, "")
		part.Body = in.inline(p, p.body.html) + records
		if p.game {
			games = append(games, &part)
		} else {
			chapters = append(chapters, &part)
		}
		if p.printed {
			printed = append(printed, &part)
			if p.body.answers != "" {
				answers = append(answers, &page{Path: part.Path, Title: p.Title, Heading: p.Heading, Body: in.inline(p, p.body.answers)})
			}
		}
		whole.HasMath, plots = whole.HasMath || p.HasMath, plots || p.body.plots
	}
	chain(chapters) // Their neighbours are now parts of this file, and not the site's pages.
	chain(games)
	if len(in.shared) > 0 {
		list, err := sources.Theme.Render("offline-files.html", in.shared)
		if err != nil {
			return nil, err
		}
		games = append(games, &page{Path: "page:files", Title: "Files", Body: list})
	}
	whole.Scripts = scripts(plots)
	site.Chapters = chapters
	site.Games = games
	return sources.Theme.RenderFile("offline.html", offlineView{site.alone(whole), template.CSS(in.sheet.String()), printed, answers})
}

// withoutSpaces makes a path fit to be an id.
var withoutSpaces = strings.NewReplacer("%", "%25", " ", "%20")

// offlineID returns the id, in the one file, of a page or of something on it.
func offlineID(page, id string) string {
	page = withoutSpaces.Replace(page)
	if id == "" {
		return page
	}
	return page + ":" + id
}
