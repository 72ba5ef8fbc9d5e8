package syntax

import (
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// A State is one run of the parser. Each addition reaches it through the parser's context.
type State struct {
	*Tree
	Faults fault.List
}

var stateKey = parser.NewContextKey()

// NewState prepares a context for parsing a source.
func NewState(pc parser.Context, source *fault.Source) *State {
	s := &State{Tree: &Tree{Source: source, Bytes: []byte(source.Text)}}
	pc.Set(stateKey, s)
	return s
}

// StateOf returns the state that [NewState] put in a context.
func StateOf(pc parser.Context) *State { return pc.Get(stateKey).(*State) }

// Warn records a warning.
func (s *State) Warn(at fault.Place, format string, args ...any) {
	s.Faults.Add(at.Warnf(format, args...))
}

// OnlyAt keeps one of goldmark's parsers to the text that starts with a pattern.
func OnlyAt(pattern string, p parser.InlineParser) parser.InlineParser {
	return onlyAt{p, regexp.MustCompile("^" + pattern)}
}

type onlyAt struct {
	parser.InlineParser
	start *regexp.Regexp
}

func (p onlyAt) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	if line, _ := reader.PeekLine(); !p.start.Match(line) {
		return nil
	}
	return p.InlineParser.Parse(parent, reader, pc)
}
