package site

import (
	"fmt"
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/check"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
)

// A writer writes one page's body. It is that page's markdown.Hooks and figure.Site,
// and so the only place where those two packages meet.
type writer struct {
	build    *build
	page     *page
	markdown markdown.Page
	figures  figure.Page
}

func newWriter(b *build, p *page) *writer {
	w := &writer{build: b, page: p}
	w.markdown = markdown.Page{Hooks: w, Abandoned: func() bool { return b.ctx.Err() != nil }, Math: &b.math, Code: &b.code}
	w.figures = figure.Page{Site: w, Studio: &b.studio}
	return w
}

// Game finds a game by its name, or failing that by its name in any letter case.
func (w *writer) Game(name string) (*sample.Game, error) {
	var names []string
	var exact, folded []*page
	for _, p := range w.build.gamePages {
		known := sample.Name(p.source)
		if names = append(names, known); known == name {
			exact = append(exact, p)
		}
	}
	for i := 0; exact == nil && i < len(names); i++ {
		if input.Fold(names[i]) == input.Fold(name) {
			folded = append(folded, w.build.gamePages[i])
		}
	}
	switch found := append(exact, folded...); {
	case len(names) == 0:
		return nil, fmt.Errorf("there is no game “%s”; create content/games/%[1]s.yaml", fault.Clip(name, 60))
	case len(found) == 0:
		return nil, fault.Unknown("game", name, names)
	case len(found) > 1:
		return nil, fmt.Errorf("“%s” may mean %s or %s; rename one of them", name, found[0].source, found[1].source)
	case found[0].play() == nil:
		return nil, fault.ErrReported
	default:
		return found[0].play(), nil
	}
}

func (w *writer) Games() []*sample.Game { return w.build.playedGames() }

func (w *writer) Search() (check.Report, error) {
	report, err := w.build.searchPositions()
	if err != nil {
		return report, fault.ErrReported
	}
	return report, nil
}

func (w *writer) Markdown(source *fault.Source) (template.HTML, error) {
	return w.markdown.Render(source)
}

func (w *writer) Value(gameName, name string) (markdown.Value, error) {
	game, err := w.Game(gameName)
	if err != nil {
		return markdown.Value{}, err
	}
	value, err := game.Value(name)
	return markdown.Value{Text: value.Text, HTML: value.HTML, TeX: value.TeX}, err
}

func (w *writer) Figure(spec *fault.Source, caption template.HTML) (template.HTML, error) {
	return w.figures.Draw(spec, caption)
}

func (w *writer) Source(symbol string) (code, file string, err error) { return quote(symbol) }
