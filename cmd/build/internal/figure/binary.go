package figure

import (
	"html/template"

	"github.com/explosive-nim/explosive-nim/engine"
)

// A binary figure writes a position in binary columns. With its controls, the reader may edit it.
type binary struct {
	Scene          scene
	Piles          string
	Controls, Wins bool
	Flips          *flips // If there are any, they take the place of all the rest.
}

// flips are the board of bundles, turned into digits that the reader flips.
type flips struct {
	Picture, Sentence, Solution template.HTML
	Live                        bool
}

func drawBinary(s *subject) drawing {
	move := s.moment()
	shown := s.show("columns", "advice", "controls", "flips")
	pos := s.Game.At(move)
	if shown["flips"] && !s.keys["show"].Empty() { // They are there only if asked for.
		return drawFlips(s, pos)
	}
	b := binary{Scene: s.scene(move), Controls: shown["controls"]}
	b.Scene.Advise = shown["advice"] || b.Controls
	if b.Controls {
		b.Scene.Width = roomToDouble(pos)
		b.Piles = pilesText(pos)
		b.Wins = pos.NimSumDecides() && pos.NimSum().Sign() != 0
	}
	return drawing{data: b, still: !b.Controls, position: &pos}
}

func drawFlips(s *subject, pos engine.Position) drawing {
	start := positionData(pos)
	f := &flips{
		Picture:  s.script("balance.draw", start, object{"look": "both"}),
		Sentence: s.script("balance.reading", start),
		Solution: s.script("balance.flips", start),
		Live:     fitsInHand(pos),
	}
	return drawing{data: binary{Flips: f}, still: !f.Live, position: &pos}
}
