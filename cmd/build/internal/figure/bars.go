package figure

import "html/template"

// The weight bars show each pile at its weight, cut into stones, after each of a few moves.
// With "cut: finest" the cells are instead the lightest stones that the game can reach.
var barsKind = kind{draw: drawBars, keys: []string{"after", "cut"}}

func drawBars(s *spec) (drawing, error) {
	cut := "stones"
	if s.keys["cut"].Given() {
		var err error
		if cut, err = s.keys["cut"].Choice("cut", []string{"stones", "finest"}); err != nil {
			return drawing{}, err
		}
	}
	return drawStrip(s, func(p *pen, scene object) template.HTML {
		return p.draw("bars", scene, heaviest(s.game), cut == "finest")
	})
}
