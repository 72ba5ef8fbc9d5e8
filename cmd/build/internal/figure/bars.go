package figure

import "html/template"

// The weight bars show each pile at its weight, cut into stones, after each of a few moves.
// With "cut: finest" the cells are instead the lightest stones that the game can reach.
var barsKind = kind{draw: drawBars, keys: []string{"after", "cut"}}

func drawBars(s *spec) (drawing, error) {
	moves, err := s.moments(mostFrames)
	if err != nil {
		return drawing{}, err
	}
	cut := "stones"
	if s.keys["cut"].Given() {
		if cut, err = s.keys["cut"].Choice("cut", []string{"stones", "finest"}); err != nil {
			return drawing{}, err
		}
	}
	return drawStrip(s.game, moves, func(p *pen, scene object) template.HTML {
		return p.draw("bars", scene, heaviest(s.game), cut == "finest")
	})
}
