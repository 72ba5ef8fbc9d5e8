package site

import (
	"html/template"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
)

// An offlineView is what offline.html sees: every page, with a body that fits in one document.
type offlineView struct {
	view
	Images template.CSS
}

// layOutOffline returns the whole site as one file. A page's id is its path, and its ids get that as a prefix.
func layOutOffline(sources *sources, site view) ([]byte, error) {
	pages := slices.Concat(site.Chapters, site.Games)
	in := newInliner(sources.plainFiles(), pages)
	whole := &page{Path: offlinePath, Title: site.Site.Title}
	var scripts []string
	var chapters, games []*page
	held := map[*sample.Game]bool{}
	for _, p := range pages {
		follows := slices.DeleteFunc(slices.Clone(p.body.follows), func(game *sample.Game) bool { return held[game] })
		for _, game := range follows {
			held[game] = true
		}
		records, err := renderRecords(sources.theme, follows)
		if err != nil {
			return nil, err
		}
		part := *p
		part.Path, part.Body = offlineID(p.Path, ""), in.inline(p)+records
		if p.game {
			games = append(games, &part)
		} else {
			chapters = append(chapters, &part)
		}
		whole.HasMath, scripts = whole.HasMath || p.HasMath, append(scripts, p.body.scripts...)
	}
	if len(in.shared) > 0 {
		list, err := sources.theme.Render("offline-files.html", in.shared)
		if err != nil {
			return nil, err
		}
		games, scripts = append(games, &page{Path: "page:files", Title: "Files", Body: list}), append(scripts, "js/files.js")
	}
	whole.Scripts, site.Chapters, site.Games = sources.assets.Order(scripts...), chapters, games
	html, err := sources.theme.Render("offline.html", offlineView{site.alone(whole), template.CSS(in.sheet.String())})
	return []byte(html), err
}

// offlineID returns the id, in the one file, of a page or of something on it.
func offlineID(page, id string) string {
	page = strings.NewReplacer("%", "%25", " ", "%20").Replace(page) // an id has no spaces
	if id == "" {
		return page
	}
	return page + ":" + id
}
