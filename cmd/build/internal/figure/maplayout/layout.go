// Package maplayout lays out the map of a small game. The positions stand in one column, in rows by their measure.
// Each move is an arc beside the column, so no arrow can meet a card. Sizes are whole pixels of a phone's screen.
package maplayout

import (
	"fmt"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/reach"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A map is drawn only within these limits.
const (
	mostPositions = 14
	MostLevel     = 15 // The level is M over the factor, so this also limits the stones.
	mostInPile    = 7
)

const (
	width      = 328
	middle     = 177 // The column is centred in what the scale leaves.
	halfHeight = 17  // This is half the height of a card.
	cardGap    = 5   // Cards with the same measure stand this far apart.
	rowMargin  = 7
	mostBulge  = 92
)

// A Map is what templates/figures/map.html draws.
type Map struct {
	Width, Height int
	Cards         []*Card // The lowest comes first.
	Arrows        []*Arrow
	Rows          []Row
}

// A Row holds the positions that have one measure.
type Row struct{ Top, Middle, Measure int }

// A Card shows a position. X and Y are its middle, and Half is half its width.
type Card struct {
	*reach.Position
	Index, X, Y, Half int
	Stones            []Point
	Floors            []Floor
}

// A Floor is the line on which one pile stands.
type Floor struct{ X, Width int }

// A Point is a place on the map, or on a card.
type Point struct{ X, Y int }

// An Arrow shows a move. Those that empty a pile go down the left of the column, and the rest down the right.
type Arrow struct {
	From, To       *Card
	Explodes, Wins bool
	Path           string
	Tip            Point
	Angle          int // The head points this many degrees clockwise from the right.
}

// Of returns the map of a position, or nil if it is too large.
func Of(start engine.Position) *Map {
	positions := reach.From(start, mostPositions, MostLevel)
	tooTall := func(pos *reach.Position) bool { return len(pos.Piles) > 0 && slices.Max(pos.Piles) > mostInPile }
	if positions == nil || slices.ContainsFunc(positions, tooTall) {
		return nil
	}
	m := &Map{Width: width}
	half := 0
	for i, pos := range positions {
		m.Cards = append(m.Cards, &Card{Position: pos, Index: i, X: middle})
		half = max(half, halfWidth(pos.Piles))
	}
	m.stack(start.Factor())
	for _, card := range m.Cards {
		card.Half = half
		card.heap()
	}
	for _, card := range m.Cards {
		for _, move := range card.Moves {
			arrow := &Arrow{From: card, To: m.Cards[slices.Index(positions, move.To)], Wins: !move.To.Won}
			arrow.Explodes = start.Factor() > 1 && arrow.empties()
			arrow.curve(len(m.Cards))
			m.Arrows = append(m.Arrows, arrow)
		}
	}
	return m
}

// stack gives the cards and their rows their heights, from the top down.
func (m *Map) stack(factor int) {
	for _, card := range slices.Backward(m.Cards) {
		measure := card.Level * factor
		if len(m.Rows) > 0 && m.Rows[len(m.Rows)-1].Measure == measure {
			m.Height += cardGap - 2*rowMargin
		} else {
			m.Rows = append(m.Rows, Row{Top: m.Height, Measure: measure})
		}
		card.Y = m.Height + rowMargin + halfHeight
		m.Height = card.Y + halfHeight + rowMargin
		row := &m.Rows[len(m.Rows)-1]
		row.Middle = (row.Top + m.Height) / 2
	}
}

func (a *Arrow) empties() bool { return len(a.To.Piles) < len(a.From.Piles) }

// curve draws the arrow. A longer one leaves higher, bulges further and arrives lower, so that one card's arrows never cross.
func (a *Arrow) curve(cards int) {
	side := 1
	a.Angle = 180
	if a.empties() {
		side, a.Angle = -1, 0
	}
	const endRoom = 2*halfHeight - 10
	longest := max(cards-2, 1)
	length := a.From.Index - a.To.Index - 1
	shift := endRoom/2 - endRoom*length/longest
	edge := middle + side*a.From.Half
	handle := edge + side*(26+(mostBulge-26)*length/longest)*4/3 // A curve goes three quarters of the way to its handles.
	from, to := a.From.Y+shift, a.To.Y-shift
	a.Path = fmt.Sprintf("M%d %dC%d %d %d %d %d %d", edge, from, handle, from, handle, to, edge+side*6, to)
	a.Tip = Point{edge + side, to}
}

// Name writes a card's piles. That of the empty table is "".
func (c *Card) Name() string { return strings.ReplaceAll(engine.Of(c.Piles...).String(), ",", ", ") }

// Width is the card's whole width.
func (c *Card) Width() int { return 2 * c.Half }

// On a card the piles stand on the left, in columns of stones, and the words on the right.
const (
	stoneWidth  = 10
	columnOf    = 3
	pileGap     = 6
	leastWords  = 34
	wordsToPile = 13
)

func pileWidth(pile int) int { return (pile + columnOf - 1) / columnOf * stoneWidth }

func halfWidth(piles []int) int {
	across := pileGap + max(leastWords, wordsToPile*len(piles))
	for _, pile := range piles {
		across += pileWidth(pile) + pileGap
	}
	return max(across/2, 36)
}

// heap places a card's stones.
func (c *Card) heap() {
	x := pileGap - c.Half
	for _, pile := range c.Piles {
		for i := range pile {
			c.Stones = append(c.Stones, Point{x + i/columnOf*stoneWidth + stoneWidth/2, 8 - i%columnOf*(stoneWidth-1)})
		}
		c.Floors = append(c.Floors, Floor{x - 1, pileWidth(pile) + 2})
		x += pileWidth(pile) + pileGap
	}
}
