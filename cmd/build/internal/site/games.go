package site

import (
	"errors"
	"fmt"
	"html/template"
	"math/big"
	"slices"
	"strconv"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure/plot"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A gameView is what the templates game.html and gallery.html know of a game.
type gameView struct {
	game *sample.Game

	Title, URL                 string
	About, Replay, Table, File template.HTML // These and Chapters are set only on the game's own page.
	Chapters                   []appearance
}

// An appearance is a chapter, with the address of its first figure of a game.
type appearance struct{ Title, URL string }

func (w *writer) appearances(game *sample.Game) (all []appearance) {
	for _, chapter := range w.index.chapters {
		figures := chapter.checked.Prose.AllFigures()
		i := slices.IndexFunc(figures, func(f *source.Figure) bool { return chapter.checked.Figure(f.Node).Game == game })
		if i >= 0 {
			first := source.Link{Target: chapter.Path, Fragment: chapter.labels.byKey[figures[i].Node.Key()].IDs[0]}
			all = append(all, appearance{chapter.title, first.Address(w.page.Path)})
		}
	}
	return all
}

// A slip is the first move that throws away a win.
type slip struct {
	engine.Turn
	Pile     int  // Piles count from 1.
	Returned bool // Its player wins all the same.
}

// Judged reports whether it is known which moves keep a win.
func (v gameView) Judged() bool {
	_, err := v.game.Value("slip")
	return err == nil
}

// Slip returns nil if there is none.
func (v gameView) Slip() *slip {
	value, _ := v.game.Value("slip")
	if move, _ := value.Exact.(*big.Int); move != nil && move.Sign() > 0 {
		turn := v.game.Turn(int(move.Int64()))
		winner, finished := v.game.Winner()
		return &slip{turn, turn.Move.Pile + 1, finished && winner == turn.Player}
	}
	return nil
}

// Start returns the position before the first move.
func (v gameView) Start() engine.Position { return v.game.Start() }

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
func (v gameView) Scripted() int    { return v.game.Scripted() }
func (v gameView) PlayedOn() bool   { return v.game.Len() > v.game.Scripted() }
func (v gameView) Alpha() string    { return v.game.Strategy(engine.Alpha) }
func (v gameView) Beta() string     { return v.game.Strategy(engine.Beta) }
func (v gameView) Alike() bool      { return v.game.Alike() }
func (v gameView) Piles() int       { return v.game.Start().Len() }
func (v gameView) FileName() string { return v.game.Source.Name }

func (v gameView) Name() string { return v.game.Name }

// Thumbnail returns the steps of M over the game.
func (v gameView) Thumbnail() (plot.Thumbnail, error) { return plot.NewThumbnail(v.game) }

// Saves reports whether the page holds the game's moves, from which a script can make files.
func (v gameView) Saves() bool { return figure.Replayable(v.game) }

// SavesMoves reports whether the CSV is small enough for a phone to make. A row has about three numbers as long as M.
func (v gameView) SavesMoves() bool {
	const mostBytes = 50e6
	return 3*v.game.Points[0].LogMeasure*float64(v.game.Len()) <= mostBytes
}

// mostBars is the most piles that a game's page draws as weight bars. More get a skyline.
const mostBars = 16

// gamePage returns the body of a game's page.
func (w *writer) gamePage(about template.HTML) (template.HTML, error) {
	game := w.figures.Games.Of(w.page.Game)
	if game == nil {
		return "", fault.ErrReported
	}
	w.body.description = fmt.Sprintf("Explosive Nim on piles %s: %s.", sample.PileList(game.Start()).Text, game.Result())
	view := gameView{game: game, Title: w.page.title, About: about, Chapters: w.appearances(game)}
	view.File = markdown.Highlight(fault.Clip(game.Listing(), 4000), "yaml")

	number := w.page.labels.counts["Figure"]
	draw := func(kind, show string) (template.HTML, error) {
		number++
		caption, captionErr := w.figures.Theme.Render(kind+":caption", view)
		html, err := w.draw(figure.Request{
			Spec: figure.Plain(kind, show), Game: game, Caption: caption, Number: strconv.Itoa(number), IDs: []string{fmt.Sprint("figure:", number)},
		})
		return html, errors.Join(captionErr, fault.File(w.page.File).Locate(err))
	}
	var replayErr, tableErr, notice error
	if game.Start().Len() <= mostBars {
		view.Replay, replayErr = draw("replay", "")
	} else {
		skyline, skylineErr := draw("skyline", "game")
		replay, err := draw("replay", "board, binary, measure, stones")
		view.Replay = skyline + replay
		replayErr = errors.Join(skylineErr, err)
	}
	view.Table, tableErr = draw("table", "")
	if !view.Saves() {
		notice = fault.File(w.page.File).Noticef("the moves of %s are over the 1 MB that a page carries, "+
			"so its figures are still pictures; to replay it, lower its max_moves or use smaller piles", game.Name)
	}
	html, err := w.figures.Theme.Render("game.html", view)
	return html, errors.Join(replayErr, tableErr, notice, err)
}

// gallery returns the list of games, after whatever content/games/index.md says.
func (w *writer) gallery(introduction template.HTML) (template.HTML, error) {
	var views []gameView
	for _, page := range w.index.games {
		if game := w.figures.Games.Of(page.Game); game != nil {
			views = append(views, gameView{game: game, Title: page.title, URL: source.Relative(w.page.Path, page.Path)})
		}
	}
	list, err := w.figures.Theme.Render("gallery.html", views)
	return introduction + list, err
}
