package figure

import (
	"context"
	"fmt"
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/bundle"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/theme"
)

// A Site is what figures draw on.
type Site struct {
	Theme   *theme.Theme
	Scripts *bundle.Files
	Games   sample.Games
	Checks  Checks
}

// A Request is one figure in its place on a page.
type Request struct {
	*Spec
	Game     *sample.Game   // It is nil if the figure has no game.
	Offered  []*sample.Game // These are the games that the spec's Offers name.
	Number   string
	IDs      []string
	Caption  template.HTML
	Rendered []template.HTML // These are the spec's Passages, as HTML.
	HasLink  bool            // One of those passages holds a link.
}

// A Figure is markup, and what the page must hold for it to come alive.
type Figure struct {
	HTML    template.HTML
	Answer  template.HTML // The template "KIND:answer" makes this, to be printed apart from the figure.
	Live    bool          // A script brings the figure to life.
	Plots   bool          // That script needs ECharts.
	Follows *sample.Game  // The script replays this game's [Record]. It may be nil.
}

// A frame is what figures/frame.html sees.
type frame struct {
	content
	Kind, Label, Number string
	IDs                 []string
	CaptionFirst        bool
	Caption             template.HTML
	Follows             *sample.Game // Its script replays this game.
}

// content is the part of a figure that does not depend on its caption or its place in the page.
type content struct {
	Body, Note, Answer template.HTML
	Wide, Live, Plots  bool
	Position           *gameData // Its script starts from here. If this is nil, the script replays the game.
}

// Draw draws a figure.
func (site Site) Draw(ctx context.Context, r Request) (Figure, error) {
	s := &subject{Request: r, site: site, pen: &pen{ctx: ctx, scripts: drawingScripts(site.Scripts)}}
	c, err := s.keptContent()
	if err != nil {
		return Figure{}, err
	}
	f := frame{
		content: c, Kind: r.Kind, Label: r.Label, Number: r.Number, IDs: r.IDs,
		CaptionFirst: r.kind.label != "", Caption: r.Caption,
	}
	if c.Live && c.Position == nil {
		f.Follows = r.Game
	}
	html, err := site.Theme.Render("figures/frame.html", f)
	return Figure{html, c.Answer, c.Live, c.Plots, f.Follows}, err
}

// keptContent returns the content from the cache if it can. The key spells out all that a kind may use.
func (s *subject) keptContent() (content, error) {
	if s.kind.ofWholeSite {
		return s.content()
	}
	key := []any{s.site.Theme.Digest, s.site.Scripts.Digest, s.Kind, s.text, s.Right, s.Rendered}
	for _, game := range append([]*sample.Game{s.Game}, s.Offered...) {
		if game != nil {
			key = append(key, game.Source.Name, game.Source.Text, game.Digest)
		}
	}
	return memo.Keep(fmt.Sprintf("figure %q", key), s.content)
}

// content has the figure's kind draw it, and fills that kind's templates.
func (s *subject) content() (content, error) {
	d := s.kind.draw(s)
	c := content{Wide: d.wide, Live: live(s.Kind) && !d.still && (d.position != nil || s.replayable())}
	c.Body = s.fill("figures/"+s.Kind+".html", d.data)
	if note := s.Kind + ":note"; s.site.Theme.Has(note) {
		c.Note = s.fill(note, d.data)
	}
	if answer := s.Kind + ":answer"; s.site.Theme.Has(answer) {
		c.Answer = s.fill(answer, d.data)
	}
	c.Plots = c.Live && d.plots
	if c.Live && d.position != nil {
		c.Position = new(positionData(*d.position))
	}
	return c, s.failure
}

// fill fills a template, unless something has failed and left the data incomplete.
func (s *subject) fill(name string, data any) template.HTML {
	if s.failure != nil {
		return ""
	}
	html, err := s.site.Theme.Render(name, data)
	s.fail(err)
	return html
}
