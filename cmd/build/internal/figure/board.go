package figure

import "html/template"

// A board shows the stones after each of a few moves.
var boardKind = kind{draw: drawBoard, keys: []string{"after"}}

func drawBoard(s *spec) (drawing, error) {
	moves, err := s.moments(mostFrames)
	if err != nil {
		return drawing{}, err
	}
	return drawStrip(s.game, moves, func(p *pen, scene object) template.HTML { return p.draw("board", scene) })
}
