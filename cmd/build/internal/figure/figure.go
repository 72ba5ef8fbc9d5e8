// Package figure draws the figures that pages ask for. Each kind has a file here, and a line in kinds.
package figure

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"maps"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/check"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/plot"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
)

var kinds = map[string]kind{
	"bars":       barsKind,
	"base":       baseKind,
	"binary":     binaryKind,
	"blocks":     blocksKind,
	"board":      boardKind,
	"candidates": candidatesKind,
	"checks":     checksKind,
	"digits":     digitsKind,
	"exercise":   exerciseKind,
	"grid":       gridKind,
	"grundy":     grundyKind,
	"measure":    measureKind,
	"play":       playKind,
	"quiz":       quizKind,
	"replay":     replayKind,
	"shift":      shiftKind,
	"table":      tableKind,
	"turns":      turnsKind,
}

type kind struct {
	draw    func(*spec) (drawing, error)
	keys    []string // besides kind, game and expect
	scripts []string // under static/js, each after those it uses

	gameOptional bool
	usesSite     bool   // it depends on more than its keys and its game, so it is never remembered
	label        string // what it is numbered as, if not "Figure"
}

type drawing struct {
	body   template.HTML
	note   string        // the build's addition to the caption
	record template.HTML // its game's moves, if it follows them
	plots  bool          // it has a plot
	still  bool          // it does without its kind's scripts
	wide   bool
}

// Keys returns each kind's own keys, by the kind's name, so that tests can cover every kind.
func Keys() map[string][]string {
	keys := map[string][]string{}
	for name, kind := range kinds {
		keys[name] = kind.keys
	}
	return keys
}

// A Site is what figures need from the page and the site around them.
type Site interface {
	Game(name string) (*sample.Game, error)
	Games() []*sample.Game
	Search() (check.Report, error)
	Markdown(*fault.Source) (template.HTML, error)
}

// A Studio remembers drawings. Its zero value is ready, and it is safe for concurrent use.
type Studio struct {
	Plotter  plot.Plotter
	drawings memo.Table[drawingKey, drawing]
	records  memo.Table[*sample.Game, template.HTML]
}

type drawingKey struct {
	yaml string
	game *sample.Game
}

// Sweep forgets what nobody has asked for since the last sweep.
func (s *Studio) Sweep() {
	s.Plotter.Sweep()
	s.drawings.Sweep()
	s.records.Sweep()
}

// A Page draws and numbers the figures of one web page.
type Page struct {
	Studio *Studio
	Site   Site

	Records []template.HTML // of the games that its figures follow, for the page to hold

	scripts []string
	plots   bool
	counts  map[string]int
}

// Scripts returns the scripts that the page's figures need, as paths under static, in order.
func (p *Page) Scripts() []string {
	if p.plots {
		return append(slices.Clip(p.scripts), plot.Library)
	}
	return p.scripts
}

// Draw returns the figure that a fence's YAML describes.
func (p *Page) Draw(source *fault.Source, caption template.HTML) (template.HTML, error) {
	return p.DrawGame(source, nil, caption)
}

// DrawGame is like Draw, with the game to use if the YAML names none.
func (p *Page) DrawGame(source *fault.Source, game *sample.Game, caption template.HTML) (template.HTML, error) {
	s := &spec{page: p, game: game}
	name, err := s.read(source)
	if err != nil {
		return "", err
	}
	kind := kinds[name]
	var d drawing
	if !kind.usesSite {
		d, err = p.Studio.drawings.Get(drawingKey{source.Text, s.game}, func() (drawing, error) { return kind.draw(s) })
	}
	if kind.usesSite || err != nil { // a remembered fault may be at a place that has since moved
		d, err = kind.draw(s)
	}
	if err != nil {
		return "", err
	}
	p.plots = p.plots || d.plots && !d.still
	if d.record != "" && !slices.Contains(p.Records, d.record) {
		p.Records = append(p.Records, d.record)
	}
	for _, script := range kind.scripts {
		if path := "js/" + script + ".js"; !d.still && !slices.Contains(p.scripts, path) {
			p.scripts = append(p.scripts, path)
		}
	}
	return p.frame(name, d, caption)
}

// read fills in a spec from its YAML, and returns the name of its kind.
func (s *spec) read(source *fault.Source) (name string, err error) {
	if s.root, err = input.ParseYAML(source); err != nil {
		return "", err
	}
	pairs, err := s.root.Pairs()
	if err != nil {
		return "", err
	}
	i := slices.IndexFunc(pairs, func(pair input.Pair) bool { return pair.Value.Key == "kind" })
	if i < 0 {
		return "", errors.New("this figure has no kind; add a line such as “kind: measure”")
	}
	if name, err = pairs[i].Value.Choice("kind of figure", slices.Sorted(maps.Keys(kinds))); err != nil {
		return "", err
	}
	var keysErr, gameErr error
	s.keys, keysErr = s.root.Map(append([]string{"kind", "game", "expect"}, kinds[name].keys...)...)
	switch {
	case s.keys["game"].Given():
		s.game, gameErr = s.gameNamed(s.keys["game"])
	case s.game == nil && keysErr == nil && (!kinds[name].gameOptional || s.keys["expect"].Given()):
		gameErr = errors.New("this figure needs a game; add “game: NAME”, for the file content/games/NAME.yaml")
	}
	if gameErr == nil && s.game != nil {
		gameErr = s.game.Expect(s.keys["expect"])
	}
	return name, errors.Join(keysErr, gameErr)
}

var frameTemplate = parse(`<figure class="kind-{{.Kind}}{{if .Wide}} wide{{end}}" id="{{.ID}}">
{{if ne .Label "Figure"}}<figcaption><b>{{.Label}} {{.Number}}.</b> {{.Caption}}</figcaption>{{end}}
{{- .Body}}
{{if eq .Label "Figure"}}<figcaption><b>Figure {{.Number}}.</b> {{.Caption}}{{with .Note}} <span class="note">{{.}}</span>{{end}}</figcaption>{{end -}}
</figure>`)

func (p *Page) frame(name string, d drawing, caption template.HTML) (template.HTML, error) {
	label := cmp.Or(kinds[name].label, "Figure")
	if p.counts == nil {
		p.counts = map[string]int{}
	}
	p.counts[label]++
	return render(frameTemplate, map[string]any{
		"Kind": name, "Wide": d.wide, "Label": label, "Number": p.counts[label], "Body": d.body, "Caption": caption, "Note": d.note,
		"ID": fmt.Sprintf("%s:%d", input.Fold(label), p.counts[label]),
	})
}
