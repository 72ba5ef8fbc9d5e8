package source

import (
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// drafts are the chapters and games that say draft: true.
type drafts struct {
	shown   bool            // Drafts are built, as they are in a preview.
	written map[string]bool // It holds the paths of them all.
	missing map[string]bool // It holds the paths at which a published site has no page.
}

// sortOutDrafts takes the drafts out of the pages to build, unless they are to be shown.
// A draft of a page that the site must have gives way to the build's own.
func (s *Site) sortOutDrafts(shown bool) {
	s.drafts = drafts{shown, map[string]bool{}, map[string]bool{}}
	hasGames := slices.ContainsFunc(s.Games, func(p *Page) bool { return !p.Draft })
	sortOut := func(pages []*Page) (kept []*Page) {
		for _, page := range pages {
			needed := page.Path == HomePath || page.Path == GalleryPath && page.Game == nil && hasGames
			wouldBeEmpty := page.File == "" && !needed // The build's own gallery would list nothing.
			if page.Draft {
				s.Drafts = append(s.Drafts, page)
			}
			if page.Draft || wouldBeEmpty {
				s.drafts.written[page.Path] = true
				s.drafts.missing[page.Path] = !needed
			}
			if shown || !s.drafts.written[page.Path] {
				kept = append(kept, page)
			} else if needed {
				kept = append(kept, emptyPage(listedFile{path: page.Path}))
			}
		}
		return kept
	}
	s.Games, s.Chapters = sortOut(s.Games), sortOut(s.Chapters)
}

// CheckDraftLink refuses a link that publishing would break.
func (n Names) CheckDraftLink(from, to string, at fault.Place) error {
	if !n.drafts.missing[to] || n.drafts.written[from] {
		return nil
	}
	return n.UnlessPreviewed(at.Errorf("this links to a draft, which is not published; remove the link, or remove draft: true from that page"))
}

// UnlessPreviewed makes a warning of a fault about drafts in a preview, so that the drafts can be seen.
func (n Names) UnlessPreviewed(err error) error {
	if n.drafts.shown {
		return fault.Soften(err)
	}
	return err
}
