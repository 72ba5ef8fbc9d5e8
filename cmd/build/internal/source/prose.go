package source

import (
	"errors"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
)

// Prose is some Markdown that has been parsed, with the figures in it and the Markdown in those.
type Prose struct {
	Document *markdown.Document // It is nil if there is no text.
	Figures  []*Figure          // They are in order.
	Broken   bool               // There is text, but it could not be parsed.
}

// A Figure is a figure as it was typed.
type Figure struct {
	Node  *markdown.Figure
	Spec  *figure.Spec // It is nil if even the figure's kind is not known.
	Inner []Prose      // This is the Markdown under its keys, such as a question and its answer.
	Sound bool         // Its keys have no fault.
}

// parseProse takes nil for no text.
func parseProse(text *fault.Source) (Prose, error) {
	if text == nil {
		return Prose{}, nil
	}
	return NewProse(markdown.Parse(text))
}

// NewProse takes a document with the error from parsing it, and adds the faults in its figures to that.
func NewProse(document *markdown.Document, parseErr error) (Prose, error) {
	if document == nil {
		return Prose{Broken: true}, parseErr
	}
	p := Prose{Document: document}
	errs := []error{parseErr}
	for _, node := range document.Figures {
		f, err := parseFigure(node)
		p.Figures = append(p.Figures, f)
		errs = append(errs, err)
	}
	if document.HasConditions() {
		return p, fault.Faults(errors.Join(errs...)) // Warnings wait for the branches that are taken.
	}
	return p, errors.Join(errs...)
}

func parseFigure(node *markdown.Figure) (*Figure, error) {
	if node.YAML == nil {
		return &Figure{Node: node, Spec: figure.Image(), Sound: true}, nil
	}
	spec, err := figure.Read(node.YAML)
	f := &Figure{Node: node, Spec: spec, Sound: !fault.Fatal(err)}
	errs := []error{node.Place.Locate(err)}
	if spec != nil {
		for _, text := range spec.Passages {
			inner, err := parseProse(text)
			f.Inner = append(f.Inner, inner)
			errs = append(errs, err)
		}
	}
	return f, errors.Join(errs...)
}

// Holds reports whether a place is in the figure's fence or in its caption.
func (f *Figure) Holds(at fault.Place) bool {
	return comment.Span{From: f.Node.Place.InFile().Offset, To: f.Node.End.InFile().Offset}.Holds(at)
}

// AllFigures returns the figures at any depth, each after those inside it.
func (p Prose) AllFigures() (all []*Figure) {
	for _, f := range p.Figures {
		for _, inner := range f.Inner {
			all = append(all, inner.AllFigures()...)
		}
		all = append(all, f)
	}
	return all
}

// Documents returns the Markdown at any depth.
func (p Prose) Documents() (all []*markdown.Document) {
	if p.Document != nil {
		all = append(all, p.Document)
	}
	for _, f := range p.Figures {
		for _, inner := range f.Inner {
			all = append(all, inner.Documents()...)
		}
	}
	return all
}

// HasMath reports whether there is a formula at any depth.
func (p Prose) HasMath() bool {
	return slices.ContainsFunc(p.Documents(), func(d *markdown.Document) bool { return d.HasMath })
}
