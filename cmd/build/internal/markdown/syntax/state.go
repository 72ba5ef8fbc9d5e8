package syntax

import (
	"github.com/yuin/goldmark/parser"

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
