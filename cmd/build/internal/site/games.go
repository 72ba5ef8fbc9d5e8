package site

import (
	"errors"
	"fmt"
	"html/template"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A gameView is what the templates game.html and gallery.html know of a game.
type gameView struct {
	game *sample.Game

	Title, URL                 string
	About, Replay, Table, File template.HTML // only on the game's own page
}

// Value returns a value by name, as `=game.name` does.
func (v gameView) Value(name string) (template.HTML, error) {
	value, err := v.game.Value(name)
	return value.HTML, err
}

// Decided reports whether the winner under perfect play is known.
func (v gameView) Decided() bool {
	_, err := v.game.Value("perfect_winner")
	return err == nil
}

func (v gameView) Finished() bool   { return v.game.Position().Over() }
func (v gameView) Moves() string    { return number.Count(v.game.Len(), "move") }
func (v gameView) Factor() int      { return v.game.Start().Factor() }
func (v gameView) Scripted() int    { return v.game.Scripted }
func (v gameView) PlayedOn() bool   { return v.game.Len() > v.game.Scripted }
func (v gameView) Alpha() string    { return v.game.Strategy(engine.Alpha) }
func (v gameView) Beta() string     { return v.game.Strategy(engine.Beta) }
func (v gameView) FileName() string { return v.game.Source.Name }

// Outline returns the points of a thumbnail of n over the game, on a log scale, in a box of 100 by 100.
func (v gameView) Outline() string {
	const columns = 60
	points, top := v.game.Points, 1+v.game.Points[v.game.PeakMove].LogStones
	steps := max(min(columns, len(points)-1), 1)
	var outline strings.Builder
	for i := range steps + 1 {
		digits := max(0, 1+points[i*(len(points)-1)/steps].LogStones)
		fmt.Fprintf(&outline, "%.1f,%.1f ", float64(100*i)/float64(steps), 100*(1-digits/top))
	}
	return outline.String()
}

func (w *writer) gamePage() error {
	game := w.page.play()
	if game == nil {
		return errors.Join(fault.ErrReported, w.checkAbout())
	}
	defer w.build.begin("drawing " + w.page.source)()
	w.page.Title = game.Title
	w.page.Description = fmt.Sprintf("Explosive Nim on piles %s: %s.", sample.PileList(game.Start()).Text, game.Result())

	view := gameView{game: game, Title: game.Title}
	view.File = w.build.code.Highlight(fault.Clip(strings.TrimSpace(game.Source.Text), 4000), "yaml")
	draw := func(kind string, caption template.HTML) (template.HTML, error) {
		figure, err := w.figures.DrawGame(&fault.Source{Text: "kind: " + kind}, game, caption)
		return figure, fault.File(w.page.source).Locate(err)
	}
	var errs [5]error
	if game.About != nil {
		view.About, errs[0] = w.markdown.Render(game.About)
	}
	view.Replay, errs[1] = draw("replay", `The piles, their weight bars and their binary columns, above the whole game’s plot. Whatever the stones do, <i class="measure">M</i> falls.`)
	view.Table, errs[2] = draw("table", `Each move and the position that it leaves. A diamond marks an explosion.`)
	w.page.Body, errs[3] = w.build.layout.render("game.html", view)
	if record, _ := w.build.studio.Record(game); record == "" {
		errs[4] = fault.File(w.page.source).Warnf("the moves of %s are over the 1 MB that a page carries, so its figures are still pictures; "+
			"to replay it, lower its max_moves or use smaller piles", game.Name)
	}
	return errors.Join(errs[:]...)
}

// checkAbout finds the faults in the Markdown of a game that cannot be played.
func (w *writer) checkAbout() (err error) {
	if source, _ := input.ReadFile(w.build.source, w.page.source); source != nil { // or that is the game's fault
		if about := sample.About(source); about != nil {
			_, err = w.markdown.Render(about)
		}
	}
	return err
}

// gallery adds the list of games to the page, after whatever content/games/index.md says.
func (w *writer) gallery() error {
	var views []gameView
	for _, p := range w.build.gamePages {
		if game := p.play(); game != nil {
			views = append(views, gameView{game: game, Title: game.Title, URL: relative(w.page.Path, p.Path)})
		}
	}
	list, err := w.build.layout.render("gallery.html", views)
	w.page.Body += list
	return err
}
