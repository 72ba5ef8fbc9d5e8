package site

import (
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// drafts are the chapters whose front matter says draft: true.
type drafts struct {
	shown   bool            // as they are in a preview
	written map[string]bool // the paths of them all
	missing map[string]bool // and of those that a published site has no page at
}

// sortOutDrafts returns the chapters to build. A draft of a page that the site must have gives way to the build's own.
func sortOutDrafts(chapters []*pageSource, hasGames, shown bool) ([]*pageSource, drafts) {
	d := drafts{shown, map[string]bool{}, map[string]bool{}}
	var kept []*pageSource
	for _, page := range chapters {
		needed := page.path == homePath || page.path == galleryPath && hasGames
		if page.front.draft {
			d.written[page.path], d.missing[page.path] = true, !needed
		}
		if shown || !page.front.draft {
			kept = append(kept, page)
		} else if needed {
			kept = append(kept, emptyPage(listedFile{path: page.path}))
		}
	}
	return kept, d
}

// checkLink refuses a link that publishing would break. A preview only warns, so that the draft can be seen.
func (d drafts) checkLink(from, to string, at fault.Place) error {
	if !d.missing[to] || d.written[from] {
		return nil
	}
	err := at.Errorf("this links to a draft, which is not published; remove the link, or remove draft: true from that page")
	if d.shown {
		return fault.Soften(err)
	}
	return err
}
