package formulas

import (
	"errors"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

var texReference = regexp.MustCompile(`\\(eq)?ref\s*\{([^{}]*)\}`)

// A Reference is \eqref{label} or \ref{label}. It is a node where it stands in prose.
type Reference struct {
	ast.BaseInline
	Typed string
	Label string
	Bare  bool // Bare is set for \ref, which asks for the number without brackets.
}

func (*Reference) Kind() ast.NodeKind { return KindReference }
func (*Reference) Dump([]byte, int)   {}

// ReadReference returns the reference that is the whole of some text, or nil.
func ReadReference(typed string) *Reference {
	parts := texReference.FindStringSubmatch(typed)
	if parts == nil || parts[0] != typed {
		return nil
	}
	return &Reference{Typed: typed, Label: labelName(parts[2]), Bare: parts[1] == ""}
}

// ReferenceParser finds each [Reference] in prose.
type ReferenceParser struct{}

func (ReferenceParser) Trigger() []byte { return []byte{'\\'} }

func (ReferenceParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, _ := reader.PeekLine()
	span := texReference.FindIndex(line[:min(len(line), 200)])
	if span == nil || span[0] > 0 {
		return nil
	}
	reader.Advance(span[1])
	return ReadReference(string(line[:span[1]]))
}

// FillReferences puts the numbers into a formula that refers to others.
func FillReferences(
	formula *fault.Source, number func(*Reference, fault.Place) (string, error),
) (*fault.Source, error) {
	var errs []error
	filled := formula.Replace(texReference.FindAllStringIndex(formula.Text, -1), func(span []int) string {
		text, err := number(ReadReference(formula.Text[span[0]:span[1]]), formula.At(span[0]))
		errs = append(errs, err)
		return `\text{` + text + `}`
	})
	return filled, errors.Join(errs...)
}
