package figure

import "github.com/explosive-nim/explosive-nim/engine"

func pilesText(pos engine.Position) string { return positionData(pos).Piles }
