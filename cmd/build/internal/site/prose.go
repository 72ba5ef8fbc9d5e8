package site

import (
	"errors"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
)

// prose is some Markdown that has been parsed, with the figures in it and the Markdown in those.
type prose struct {
	document *markdown.Document // nil if there is none
	fences   []*fence           // in order
	broken   bool               // there is text, but it could not be parsed
}

// A fence is a figure as it was typed.
type fence struct {
	node     *markdown.Figure
	spec     *figure.Spec // nil if even its kind is not known
	passages []prose
	sound    bool
}

// parseProse takes nil for no text.
func parseProse(source *fault.Source) (prose, error) {
	if source == nil {
		return prose{}, nil
	}
	return newProse(markdown.Parse(source))
}

// newProse takes a document with the error from parsing it, and adds the faults in its figures to that.
func newProse(document *markdown.Document, err error) (prose, error) {
	if document == nil {
		return prose{broken: true}, err
	}
	p, errs := prose{document: document}, []error{err}
	for _, node := range document.Figures {
		f, err := parseFence(node)
		p.fences, errs = append(p.fences, f), append(errs, err)
	}
	if document.HasConditions() { // warnings wait for the branches that are taken
		return p, fault.Faults(errors.Join(errs...))
	}
	return p, errors.Join(errs...)
}

func parseFence(node *markdown.Figure) (*fence, error) {
	if node.YAML == nil {
		return &fence{node: node, spec: figure.Image(), sound: true}, nil
	}
	spec, err := figure.Read(node.YAML)
	f := &fence{node: node, spec: spec, sound: !fault.Fatal(err)}
	errs := []error{node.Place.Locate(err)}
	if spec != nil {
		for _, source := range spec.Passages {
			passage, err := parseProse(source)
			f.passages, errs = append(f.passages, passage), append(errs, err)
		}
	}
	return f, errors.Join(errs...)
}

// holds reports whether a place is in the fence or in its caption.
func (f *fence) holds(at fault.Place) bool {
	offset := at.InFile().Offset
	return f.node.Place.InFile().Offset <= offset && offset < f.node.End.InFile().Offset
}

// allFences returns the figures at any depth, each after those inside it.
func (p prose) allFences() (all []*fence) {
	for _, f := range p.fences {
		for _, passage := range f.passages {
			all = append(all, passage.allFences()...)
		}
		all = append(all, f)
	}
	return all
}

// items returns what is to be numbered at any depth, in order.
func (p prose) items(values markdown.Values) (all []markdown.Item) {
	if p.document == nil {
		return nil
	}
	for _, item := range p.document.Items(values) {
		if i := slices.IndexFunc(p.fences, func(f *fence) bool { return f.node == item.Figure }); i >= 0 && p.fences[i].spec != nil {
			spec := p.fences[i].spec
			for _, passage := range p.fences[i].passages {
				all = append(all, passage.items(values)...)
			}
			if item.Kind = spec.Label; spec.Name != "" {
				item.Names = []markdown.Name{{Text: spec.Name, Place: spec.NamePlace}}
			}
		}
		all = append(all, item)
	}
	return all
}

// documents returns the Markdown at any depth.
func (p prose) documents() (all []*markdown.Document) {
	if p.document != nil {
		all = append(all, p.document)
	}
	for _, f := range p.fences {
		for _, passage := range f.passages {
			all = append(all, passage.documents()...)
		}
	}
	return all
}

func (p prose) hasMath() bool {
	return slices.ContainsFunc(p.documents(), func(d *markdown.Document) bool { return d.HasMath })
}

// statements returns all that may rest on the games, at any depth.
func (p prose) statements() (all []markdown.Statement) {
	for _, document := range p.documents() {
		all = append(all, document.Statements()...)
	}
	for _, f := range p.allFences() {
		if f.spec != nil {
			all = slices.Concat(all, wordless(f.spec.Expect), wordless(f.spec.Conditions))
		}
	}
	return all
}

func wordless(statements []exact.Statement) (all []markdown.Statement) {
	for _, statement := range statements {
		all = append(all, markdown.Statement{Statement: statement})
	}
	return all
}

// reparsed returns the number of bytes that choosing its branches parses again.
func (p prose) reparsed() (size int) {
	for _, document := range p.documents() {
		if document.HasConditions() {
			size += document.Len()
		}
	}
	return size
}
