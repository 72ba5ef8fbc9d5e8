package source

import (
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// drafts are the chapters whose front matter says draft: true.
type drafts struct {
	shown   bool            // Drafts are built, as they are in a preview.
	written map[string]bool // It holds the paths of them all.
	missing map[string]bool // It holds the paths at which a published site has no page.
}

// sortOutDrafts returns the chapters to build. A draft of a page that the site must have gives way to the build's own.
func sortOutDrafts(chapters []*Page, hasGames, shown bool) ([]*Page, drafts) {
	d := drafts{shown, map[string]bool{}, map[string]bool{}}
	var kept []*Page
	for _, page := range chapters {
		needed := page.Path == HomePath || page.Path == GalleryPath && hasGames
		if page.Front.draft {
			d.written[page.Path] = true
			d.missing[page.Path] = !needed
		}
		if shown || !page.Front.draft {
			kept = append(kept, page)
		} else if needed {
			kept = append(kept, emptyPage(listedFile{path: page.Path}))
		}
	}
	return kept, d
}

// CheckDraftLink refuses a link that publishing would break. A preview only warns, so that the draft can be seen.
func (n Names) CheckDraftLink(from, to string, at fault.Place) error {
	d := n.drafts
	if !d.missing[to] || d.written[from] {
		return nil
	}
	err := at.Errorf("this links to a draft, which is not published; remove the link, or remove draft: true from that page")
	if d.shown {
		return fault.Soften(err)
	}
	return err
}
