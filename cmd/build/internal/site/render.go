package site

import (
	"cmp"
	"context"
	"errors"
	"html/template"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/check"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/theme/asset"
)

// A body is a page's own part, rendered, and what it asks of the page around it.
type body struct {
	html           template.HTML
	tags           []tag // These tags in the html have an id or an address.
	description    string
	hasMath        bool
	plots          bool           // A figure needs ECharts.
	playable       string         // The figure with this id, if any, takes the piles in an address.
	follows        []*sample.Game // The page must hold the records of these games.
	anchors        []anchor
	cites          []source.Link               // These links lead to what other pages state.
	statements     map[string]markdown.Citable // These are what the page itself states, by id.
	answers        template.HTML               // This list follows the html on paper.
	untakenAnchors []anchor
	possibleIDs    []string // The branches that are not taken would have these ids.
	faulty         bool     // Some of the body may be missing.
}

// An anchor is an author's link to a part of a page, which can be checked only when every page is laid out.
type anchor struct {
	source.Link
	at fault.Place
}

// render returns each page's body, by its path.
func (b *Builder) render(ctx context.Context, sources *source.Site, games sample.Games, index *index) (map[string]*body, error) {
	const perCore = 8 // Most pages wait for a formula or a plot.
	figures := figure.Site{
		Theme: sources.Theme, Scripts: sources.Assets.Modules, Games: games,
		Checks: figure.Checks{Claims: index.counts.Claims, Equations: index.counts.Equations, LeftAlone: index.counts.LeftAlone},
	}
	figures.Checks.Search = func() check.Report {
		report, _ := search(theorems) // The build ends with its fault.
		return report
	}
	entries := append(index.entries(), index.footer)
	list, err := parallel.Each(entries, perCore, func(page *entry) (*body, error) {
		w := &writer{ctx: ctx, sources: sources, index: index, figures: figures, page: page}
		return w.write()
	})
	bodies := map[string]*body{}
	for i, page := range entries {
		bodies[page.Path] = list[i]
	}
	return bodies, err
}

// A writer writes one page's body. It is that page's markdown.Hooks.
type writer struct {
	ctx     context.Context
	sources *source.Site
	index   *index
	figures figure.Site
	page    *entry

	markdown markdown.Page
	body     body
	answers  []answer
}

func (w *writer) write() (*body, error) {
	w.markdown = markdown.Page{Values: w.page.checked.Values, Hooks: w, Labels: w.page.labels.byKey, Macros: w.sources.Settings.Macros, Titled: w.page.hasHeading}
	if w.page.Game == nil && w.page.Path != source.GalleryPath && w.page.Path != source.HomePath {
		w.markdown.Outline = w.outline
	}
	w.body.description = markdown.Plain(w.page.Front.Description, w.page.checked.Values)
	w.body.hasMath = w.page.checked.Prose.HasMath()
	html, textErr := w.prose(w.page.checked.Prose, w.markdown.Render)
	var err error
	switch {
	case w.page.Game != nil:
		html, err = w.gamePage(html)
	case w.page.Path == source.GalleryPath:
		html, err = w.gallery(html)
	}
	answers, answersErr := w.listAnswers()
	err = errors.Join(textErr, err, answersErr, w.checkUntaken())
	w.body.html, w.body.tags = html, tagsOf(html).tags
	w.body.answers = answers
	w.body.statements = w.markdown.Statements
	w.body.faulty = fault.Fatal(err) || !w.page.checked.Holds()
	return &w.body, err
}

// longChapter is the number of sections at which a chapter shows its outline.
const longChapter = 5

// An outline is what outline.html sees.
type outline struct {
	Title    string
	Sections []markdown.Section
}

func (w *writer) outline(sections []markdown.Section) (template.HTML, error) {
	if len(sections) < longChapter {
		return "", nil
	}
	return w.figures.Theme.Render("outline.html", outline{w.page.title, sections})
}

func (w *writer) prose(p source.Prose, render func(context.Context, *markdown.Document) (template.HTML, error)) (template.HTML, error) {
	switch {
	case p.Broken:
		return "", fault.ErrReported
	case p.Document == nil:
		return "", nil
	}
	return render(w.ctx, p.Document)
}

func (w *writer) Figure(node *markdown.Figure, label markdown.Label, picture, caption template.HTML) (template.HTML, error) {
	f := w.page.checked.Figure(node)
	request := figure.Request{Spec: f.Spec, Game: f.Game, Offered: f.Offered, Number: label.Number, IDs: label.IDs, Caption: caption}
	if picture != "" {
		request.Rendered = append(request.Rendered, picture)
	}
	var errs []error
	for i, inner := range f.Inner {
		render := w.markdown.Render
		if f.Spec.IsPhrase(i) {
			render = w.markdown.RenderPhrase
		}
		request.HasLink = request.HasLink || inner.Document != nil && inner.Document.HasLink()
		html, err := w.prose(inner, render)
		request.Rendered, errs = append(request.Rendered, html), append(errs, err)
	}
	if !f.Drawable {
		return "", errors.Join(append(errs, fault.ErrReported)...)
	}
	html, err := w.draw(request)
	return html, errors.Join(append(errs, node.Place.Locate(err))...)
}

func (w *writer) draw(request figure.Request) (template.HTML, error) {
	drawn, err := w.figures.Draw(w.ctx, request)
	w.body.plots = w.body.plots || drawn.Plots
	if drawn.Live && request.Kind == "play" {
		w.body.playable = request.IDs[0]
	}
	if drawn.Answer != "" {
		w.answers = append(w.answers, answer{request.Label, request.Number, drawn.Answer})
	}
	if drawn.Follows != nil && !slices.Contains(w.body.follows, drawn.Follows) {
		w.body.follows = append(w.body.follows, drawn.Follows)
	}
	return drawn.HTML, err
}

func (w *writer) Link(destination string, image bool, at fault.Place) (markdown.Target, error) {
	l, err := w.sources.Follow(w.page.Path, destination, image)
	switch {
	case err != nil:
		return markdown.Target{}, err
	case l.Target == "":
		return markdown.Target{Address: destination}, nil
	case image && w.index.at[l.Target] != nil:
		err = errors.New("this is a page, not an image; remove the ! to link to it")
	case strings.HasPrefix(l.Fragment, namedGame):
		l.Fragment, err = sharePiles(l.Fragment, w.page.checked, at)
	case strings.HasPrefix(l.Fragment, gamePage):
		l, err = w.index.pageOf(gameIn(l.Fragment), w.page.checked, at)
	}
	target := w.linkTo(l, at)
	if image {
		target.Size.Width, target.Size.Height, target.Size.Fills = asset.ImageSize(l.Target, w.sources.PlainFiles[l.Target])
	}
	return target, cmp.Or(err, w.sources.CheckDraftLink(w.page.Path, l.Target, at))
}

func (w *writer) Equation(name string, at fault.Place) (markdown.Target, error) {
	page, err := w.index.findEquation(w.page, name)
	if err != nil {
		return markdown.Target{}, err
	}
	return w.linkTo(source.Link{Target: page.Path, Fragment: "equation:" + name}, at), w.sources.CheckDraftLink(w.page.Path, page.Path, at)
}

// linkTo notes what a link within the site asks of later steps.
func (w *writer) linkTo(l source.Link, at fault.Place) markdown.Target {
	target := markdown.Target{Address: l.Address(w.page.Path)}
	if l.Fragment != "" {
		w.body.anchors = append(w.body.anchors, anchor{l, at})
	}
	if page := w.index.at[l.Target]; page != nil {
		if label, ok := page.labels.byID[l.Fragment]; ok {
			target.Label = &label
			if spec := page.checked.Figure(label.Figure).Spec; spec != nil {
				target.Choice = spec.Right
			}
			if page != w.page {
				target.Chapter = cmp.Or(page.heading, page.title)
				w.body.cites = append(w.body.cites, l)
			}
		}
	}
	return target
}
