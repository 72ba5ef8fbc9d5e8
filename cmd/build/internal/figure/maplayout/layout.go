// Package maplayout lays out the map of a small game: each position at the height of its measure, and an arrow
// for each move. It works in whole pixels of a phone's screen, so that every machine draws the same map.
package maplayout

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/reach"
	"github.com/explosive-nim/explosive-nim/engine"
)

// The largest map.
const (
	mostPositions = 14
	MostLevel     = 15 // and so the most stones
	mostInPile    = 7
)

// The layout.
const (
	width      = 328
	scaleRoom  = 26
	margin     = 24 // above the highest position's middle, and below the lowest's
	halfHeight = 17 // of a card
	leastPitch = 48 // from one level to the next
	mostPitch  = 62
)

// A Map is what templates/figures/map.html draws.
type Map struct {
	Width, Height int
	Cards         []*Card // from the lowest up
	Arrows        []*Arrow
	Ticks         []Tick
}

// A Card shows a position. X and Y are its middle.
type Card struct {
	*reach.Position
	Index, X, Y, Half int // Half is half its width
	Stones            []Point
	Floors            []Floor
}

// A Floor is the line on which one pile stands.
type Floor struct{ X, Width int }

// A Point is a place on the map, or on a card.
type Point struct{ X, Y int }

// An Arrow shows a move.
type Arrow struct {
	From, To       *Card
	Explodes, Wins bool
	Path           string
	Tip            Point
	Angle          int // of its head, in degrees

	bend int // how far to the right its middle strays from the straight line
}

// A Tick is a height on the scale.
type Tick struct{ Y, Measure int }

// Of returns the map of a position, or nil if it cannot be drawn with every arrow clear of every card.
func Of(start engine.Position) *Map {
	if start.Stones().Cmp(big.NewInt(MostLevel)) > 0 {
		return nil
	}
	positions := reach.From(start, mostPositions, MostLevel)
	if positions == nil {
		return nil
	}
	top := positions[len(positions)-1].Level
	pitch := min(max(400/max(top, 1), leastPitch), mostPitch)
	m := &Map{Width: width, Height: top*pitch + 2*margin}
	for i, pos := range positions {
		if len(pos.Piles) > 0 && slices.Max(pos.Piles) > mostInPile {
			return nil
		}
		card := &Card{Position: pos, Index: i, Y: margin + (top-pos.Level)*pitch}
		card.heap()
		m.Cards = append(m.Cards, card)
		m.Ticks = append(m.Ticks, Tick{card.Y, pos.Level * start.Factor()})
		for _, move := range pos.Moves {
			m.Arrows = append(m.Arrows, &Arrow{
				From: card, To: m.Cards[slices.Index(positions, move.To)],
				Explodes: start.Factor() > 1 && len(move.To.Piles) < len(pos.Piles), Wins: !move.To.Won,
			})
		}
	}
	m.Ticks = slices.Compact(m.Ticks)
	if !m.arrange() {
		return nil
	}
	return m
}

// Name writes a card's piles. That of the empty table is "".
func (c *Card) Name() string {
	var sizes []string
	for _, pile := range c.Piles {
		sizes = append(sizes, strconv.Itoa(pile))
	}
	return strings.Join(sizes, ", ")
}

// Width is the card's whole width.
func (c *Card) Width() int { return 2 * c.Half }

// heap sizes a card and places its stones, leaving room for words on the right.
// Beside others a pile stands in columns of three; alone, it is a mound.
func (c *Card) heap() {
	const stone, edge, wordRoom = 10, 6, 26
	if len(c.Piles) < 2 {
		c.Half = 36
		for _, pile := range c.Piles {
			across := [...]int{1: 1, 2, 2, 3, 3, 3, 4}[pile]
			c.Floors = []Floor{{-15 - across*stone/2, across*stone + 2}}
			for row := 0; pile > 0; row, across = row+1, across-1 {
				for i := range min(across, pile) {
					c.Stones = append(c.Stones, Point{-14 + i*stone - (across-1)*stone/2, 8 - row*(stone-1)})
				}
				pile -= across
			}
		}
		return
	}
	x := edge
	for _, pile := range c.Piles {
		for i := range pile {
			c.Stones = append(c.Stones, Point{x + i/3*stone + stone/2, 8 - i%3*(stone-1)})
		}
		across := (pile + 2) / 3
		c.Floors = append(c.Floors, Floor{x - 1, across*stone + 2})
		x += across*stone + 6
	}
	c.Half = (x + max(wordRoom, 13*len(c.Piles))) / 2
	for i := range c.Stones {
		c.Stones[i].X -= c.Half
	}
	for i := range c.Floors {
		c.Floors[i].X -= c.Half
	}
}
