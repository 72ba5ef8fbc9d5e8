package figure

import (
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// A challenge is a position to play, and to pass on by a link.
type challenge struct {
	Scene       scene
	Board, Link template.HTML
}

func readChallenge(s *Spec) ([]*fault.Source, error) { return readPassages(s.root, s.keys, "link") }

func drawChallenge(s *subject) drawing {
	if !s.HasLink {
		s.fail(s.keys["link"].Errorf("this holds no link for a reader to copy; write one such as “[Play it](index.md#game=this)”"))
	}
	return drawing{data: challenge{s.scene(0), s.arena(), s.Rendered[0]}, position: new(s.Game.Start())}
}
