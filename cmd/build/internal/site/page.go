package site

import (
	"cmp"
	"errors"
	"html/template"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
)

// A page is one HTML file of the site. Templates see its exported fields.
type page struct {
	Path        string
	Title       string
	Description string
	Body        template.HTML
	HasHeading  bool // the body has its own level-1 heading
	HasMath     bool
	Scripts     []string // under static

	Previous, Next *page

	source  string // "" for a page that the build adds
	game    bool
	play    func() *sample.Game
	weight  int
	records []template.HTML // which end the body
	rank    int             // among the chapters, or among the games
	faulty  bool
	links   []link
	html    []byte
	ids     map[string]bool
	urls    []string
}

// render makes a page's body.
func (b *build) render(p *page) (err error) {
	w := newWriter(b, p)
	p.weight = unweighted
	if p.game {
		err = w.gamePage()
	} else if p.source != "" {
		defer b.begin("writing " + p.source)()
		err = w.markdownPage()
	}
	if p.Path == galleryPath && !p.game {
		err = errors.Join(err, w.gallery())
	}
	p.HasMath, p.Scripts, p.faulty = w.markdown.HasMath, w.figures.Scripts(), err != nil
	p.records = w.figures.Records
	for _, record := range p.records {
		p.Body += record
	}
	return err
}

func (w *writer) markdownPage() error {
	source, err := input.ReadFile(w.build.source, w.page.source)
	if err != nil {
		return err
	}
	front, body, splitErr := markdown.SplitFrontMatter(source)
	frontErr := w.page.readFrontMatter(front)
	w.page.Body, err = w.markdown.Render(body)
	w.page.HasHeading = w.markdown.Titled || w.page.Title == "" && w.markdown.Title != ""
	w.page.Title = cmp.Or(w.page.Title, w.markdown.Title)
	return errors.Join(splitErr, frontErr, err)
}

// arrange names the pages that have no title, and puts chapters and games in their reading order.
func (b *build) arrange() {
	if home := b.pageAt[homePath]; home != nil {
		home.Title = cmp.Or(home.Title, b.settings.Title, "Home")
		home.weight = -unweighted
		b.settings.Title = cmp.Or(b.settings.Title, home.Title)
	}
	if gallery := b.pageAt[galleryPath]; gallery != nil {
		gallery.Title = cmp.Or(gallery.Title, "Games")
	}
	for _, p := range b.pages() {
		p.Title = cmp.Or(p.Title, input.TitleFrom(sample.Name(p.Path)))
	}
	last := map[string]int{galleryPath: 1}
	slices.SortStableFunc(b.chapters, func(p, q *page) int {
		return cmp.Or(cmp.Compare(p.weight, q.weight), last[p.Path]-last[q.Path])
	})
	for _, run := range [][]*page{b.chapters, b.gamePages} {
		for i := 1; i < len(run); i++ {
			run[i-1].Next, run[i].Previous, run[i].rank = run[i], run[i-1], i
		}
	}
}
