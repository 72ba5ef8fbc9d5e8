package maplayout

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// Positions of one pile can each move to all below, which no straight lines could show. They stand in a column,
// with their arrows nested on its right. A seeded search places the other cards, and bends their arrows.
const (
	column  = 230
	arcRoom = width - column - 36
	stride  = 4 // an arrow is tested at every so many pixels down
	tries   = 9000
)

var seeds = []uint64{1, 2, 3} // each is tried if the last left a collision

// What the search pays for each blemish. Bending an arrow by a pixel costs 1.
const (
	collision = 5000
	crossing  = 45
	crowding  = 14  // for each stride in which two arrows nearly touch
	clash     = 150 // of two arrowheads
)

// arrange places the cards and routes the arrows. It reports whether all of them are clear.
func (m *Map) arrange() bool {
	var s search
	var stacked []*Card
	for _, card := range m.Cards {
		if len(card.Piles) < 2 {
			card.X, stacked = column, append(stacked, card)
		} else {
			card.X, s.free = width/3, append(s.free, card)
		}
	}
	s.cards, s.columnTop = m.Cards, stacked[len(stacked)-1].Y-halfHeight
	for _, arrow := range m.Arrows {
		if len(arrow.From.Piles) > 1 {
			s.arrows = append(s.arrows, arrow)
		}
	}
	if s.free == nil {
		for _, card := range stacked {
			card.X = width / 2
		}
	} else if !slices.ContainsFunc(seeds, s.settle) {
		return false
	}
	for _, arrow := range m.Arrows {
		if len(arrow.From.Piles) > 1 {
			arrow.trace()
		} else {
			arrow.nest(len(stacked))
		}
	}
	return true
}

type search struct {
	cards, free []*Card
	arrows      []*Arrow
	columnTop   int
	courses     [][]Point // kept between tries, to spare their memory
}

// settle nudges one card or arrow at a time, and is ever less willing to keep a change for the worse.
func (s *search) settle(seed uint64) bool {
	random := rand.NewPCG(seed, 0)
	below := func(n int) int { return int(random.Uint64() % uint64(n)) }
	s.courses = make([][]Point, len(s.arrows))
	cost, collisions := s.cost()
	for left := tries; left > 0; left-- {
		value, reach := &s.arrows[below(len(s.arrows))].bend, 40
		if below(3) == 0 {
			value, reach = &s.free[below(len(s.free))].X, 130
		}
		if below(2) == 0 {
			reach /= 6
		}
		old := *value
		*value += below(2*reach+1) - reach
		if tried, hits := s.cost(); tried <= cost+below(1+collision*left/tries*left/tries*left/tries*left/tries) {
			cost, collisions = tried, hits
		} else {
			*value = old
		}
	}
	return collisions == 0
}

func (s *search) cost() (cost, collisions int) {
	outside := func(x, y int) int { // how far off the map, or among the nested arrows
		if y >= s.columnTop {
			return max(scaleRoom-x, x-column-12, 0)
		}
		return max(scaleRoom-x, x-width+4, 0)
	}
	collide := func(depth int) {
		if depth > 0 {
			cost, collisions = cost+collision/5+40*depth, collisions+1
		}
	}
	for _, card := range s.free {
		collide(outside(card.X-card.Half, card.Y) + outside(card.X+card.Half, card.Y))
		for _, other := range s.cards {
			if other != card && other.Y == card.Y {
				collide(card.Half + other.Half + 10 - abs(card.X-other.X))
			}
		}
	}
	for i, arrow := range s.arrows {
		course := arrow.course(s.courses[i][:0])
		s.courses[i] = course
		cost += abs(arrow.bend) + abs(arrow.From.X-arrow.To.X)/5
		if len(course) < 3 {
			collide(10) // it is too short to see
			continue
		}
		stray := 0
		for _, at := range course {
			stray = max(stray, outside(at.X, at.Y))
		}
		collide(stray)
		for _, card := range s.cards {
			if card != arrow.From && card != arrow.To {
				collide(card.depth(course))
			}
		}
		for _, other := range s.courses[:i] {
			cost += tangle(course, other)
		}
	}
	return cost, collisions
}

// depth returns how far a course cuts into a card and the space around it.
func (c *Card) depth(course []Point) (depth int) {
	const space = 6
	first := max(0, (c.Y-halfHeight-stride-course[0].Y)/stride)
	for i := first; i < len(course) && course[i].Y <= c.Y+halfHeight+stride; i++ {
		depth = max(depth, c.Half+space-abs(course[i].X-c.X))
	}
	return depth
}

// tangle returns the cost of two courses' getting in each other's way.
func tangle(a, b []Point) (cost int) {
	if len(b) == 0 {
		return 0
	}
	if p, q := a[len(a)-1], b[len(b)-1]; abs(p.X-q.X)+abs(p.Y-q.Y) < 11 {
		cost += clash
	}
	if a[0].Y > b[0].Y {
		a, b = b, a
	}
	a = a[min(len(a), (b[0].Y-a[0].Y)/stride):]
	for i := range min(len(a), len(b)) {
		apart := a[i].X - b[i].X
		if abs(apart) < 7 {
			cost += crowding
		}
		if i > 0 && (apart < 0) != (a[i-1].X < b[i-1].X) {
			cost += crossing
		}
	}
	return cost
}

// at returns the point at a height on an arrow's parabola, which always falls.
func (a *Arrow) at(y int) Point {
	fall, gone := a.To.Y-a.From.Y, y-a.From.Y
	aim := a.To.X
	if len(a.To.Piles) < 2 {
		aim -= a.To.Half - 4 // the card above hides all but its left side
	}
	return Point{a.From.X + ((aim-a.From.X)*gone*fall+4*a.bend*gone*(fall-gone))/(fall*fall), y}
}

func (c *Card) covers(at Point) bool {
	return abs(at.X-c.X) <= c.Half+1 && abs(at.Y-c.Y) <= halfHeight+1
}

// ends returns the heights at which an arrow leaves one card and meets the other.
func (a *Arrow) ends() (first, last int) {
	first, last = a.From.Y, a.To.Y
	for first < last && a.From.covers(a.at(first)) {
		first++
	}
	for last > first && a.To.covers(a.at(last)) {
		last--
	}
	return first, last
}

// course appends the points at which an arrow is tested.
func (a *Arrow) course(points []Point) []Point {
	first, last := a.ends()
	for y := (first + stride - 1) / stride * stride; y <= last; y += stride {
		points = append(points, a.at(y))
	}
	return points
}

// trace draws an arrow along its parabola.
func (a *Arrow) trace() {
	first, last := a.ends()
	from, middle, to := a.at(first-1), a.at((first-1+last)/2), a.at(last)
	a.curve(from, Point{2*middle.X - (from.X+to.X)/2, (from.Y + to.Y) / 2}, to)
}

// nest draws an arrow within a column of so many cards. Down a card's side, the arrows arrive from ever
// further up, and then leave for ever less far down, so those that share a card never cross.
func (a *Arrow) nest(cards int) {
	from, to := a.From, a.To
	span := from.Level - to.Level
	if span == 1 {
		a.curve(Point{from.X, from.Y + halfHeight}, Point{from.X, (from.Y + to.Y) / 2}, Point{to.X, to.Y - halfHeight - 2})
		return
	}
	port := func(card *Card, i int) Point {
		ports := max(cards-2-card.Level, 0) + max(card.Level-1, 0)
		return Point{card.X + card.Half + 1, card.Y + (2*i+1-ports)*(halfHeight-1)/ports}
	}
	start, end := port(from, max(cards-2-from.Level, 0)+to.Level), port(to, span-2)
	out := start.X + 8 + (arcRoom*4/3-12)*(span-1)/max(cards-2, 4)
	fall := end.Y - start.Y
	a.curve(start, Point{out, start.Y + fall/6}, Point{out, end.Y - fall/5}, end)
}

// curve gives an arrow a Bézier curve. The line stops short, so as not to blunt the head.
func (a *Arrow) curve(points ...Point) {
	tip, before := points[len(points)-1], points[len(points)-2]
	angle := math.Atan2(float64(tip.Y-before.Y), float64(tip.X-before.X))
	a.Tip, a.Angle = tip, int(math.Round(angle*180/math.Pi))
	short := Point{tip.X - int(math.Round(4*math.Cos(angle))), tip.Y - int(math.Round(4*math.Sin(angle)))}
	a.Path = fmt.Sprintf("M%d %d%s", points[0].X, points[0].Y, map[int]string{3: "Q", 4: "C"}[len(points)])
	for _, point := range slices.Concat(points[1:len(points)-1], []Point{short}) {
		a.Path += fmt.Sprintf(" %d %d", point.X, point.Y)
	}
}

func abs(x int) int { return max(x, -x) }
