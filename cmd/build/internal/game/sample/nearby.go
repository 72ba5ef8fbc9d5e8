package sample

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/explosive-nim/explosive-nim/engine"
)

// These list the changes that are worth trying on a game, the nearest first.

// PilesOf takes another game's piles.
func (f *File) PilesOf(other *File) Change { return Change{f, "piles", typePiles(other.piles)} }

// NearPiles changes a pile or two by a little. A run such as 1..9, or any long list, becomes a run of about its length.
func (f *File) NearPiles() (changes []Change) {
	const reach, mostListed = 16, 8
	count := len(f.piles)
	if count == 1 { // A lone number may be the end of a run, such as a year.
		changes = append(changes, Change{f, "piles", fmt.Sprint("1..", f.piles[0])})
	}
	if count > mostListed || count > 3 && isRun(f.piles) {
		for step := range reach {
			changes = append(changes, Change{f, "piles", fmt.Sprint("1..", count+step)}, Change{f, "piles", fmt.Sprint("1..", max(count-step-1, 2))})
		}
		now := typePiles(f.piles)
		changes = slices.DeleteFunc(changes, func(c Change) bool { return c.Value == now })
	}
	if count > mostListed {
		return changes
	}
	const mostRuns = 5 // Only the nearest runs of a short list come before the changes to single piles.
	return append(changes[:min(len(changes), mostRuns)], f.nearList(f.piles, reach)...)
}

func (f *File) nearList(piles []*big.Int, reach int) []Change {
	moved := func(piles []*big.Int, i, by int) []*big.Int {
		piles = slices.Clone(piles)
		piles[i] = new(big.Int).Add(piles[i], big.NewInt(int64(by)))
		return piles
	}
	var all [][]*big.Int
	for i := range slices.Backward(piles) {
		all = append(all, slices.Delete(slices.Clone(piles), i, i+1))
		for by := -reach; by <= reach; by++ {
			all = append(all, moved(piles, i, by))
			for j := range i {
				if -2 <= by && by <= 2 {
					all = append(all, moved(moved(piles, i, by), j, 1), moved(moved(piles, i, by), j, -1))
				}
			}
		}
	}
	for size := range int64(reach) {
		all = append(all, append(slices.Clone(piles), big.NewInt(1+size)))
	}
	return f.byDistance(piles, all)
}

// OrdinaryPiles lists positions that are about the size of an ordinary example, for when nothing near will do.
func (f *File) OrdinaryPiles() []Change {
	const largest, mostPiles, longestRun = 7, 4, 12
	all := [][]*big.Int{nil}
	for i := 0; i < len(all); i++ {
		for size := int64(1); size <= largest && len(all[i]) < mostPiles; size++ {
			if n := len(all[i]); n == 0 || all[i][n-1].Int64() <= size {
				all = append(all, append(slices.Clone(all[i]), big.NewInt(size)))
			}
		}
	}
	var run []*big.Int
	for size := range int64(longestRun) {
		run = append(run, big.NewInt(size+1))
		all = append(all, slices.Clone(run))
	}
	return f.byDistance(run[:min(max(len(f.piles), 2), mostPiles)], all)
}

// byDistance orders some positions by how many stones and piles they differ in from another.
func (f *File) byDistance(from []*big.Int, all [][]*big.Int) (changes []Change) {
	const perPile = 3
	distances := map[string]*big.Int{}
	for _, piles := range all {
		text := typePiles(piles)
		if distances[text] != nil || len(piles) == 0 || slices.ContainsFunc(piles, func(x *big.Int) bool { return x.Sign() <= 0 }) {
			continue
		}
		distance := big.NewInt(int64(perPile * max(len(piles)-len(from), len(from)-len(piles))))
		for i := range min(len(piles), len(from)) {
			gap := new(big.Int).Sub(piles[i], from[i])
			distance.Add(distance, gap.Abs(gap))
		}
		distances[text] = distance
		changes = append(changes, Change{f, "piles", text})
	}
	slices.SortStableFunc(changes, func(a, b Change) int { return distances[a.Value].Cmp(distances[b.Value]) })
	return changes
}

func isRun(piles []*big.Int) bool {
	pos, err := engine.New(piles, engine.Doubling)
	return err == nil && Consecutive(pos)
}

func typePiles(piles []*big.Int) string {
	if len(piles) > 3 && isRun(piles) {
		return fmt.Sprintf("%v..%v", piles[0], piles[len(piles)-1])
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(piles), "[]"), " ", ", ")
}

// otherValues are those to try for each key but piles.
var otherValues = map[string][]string{
	"factor": {"2", "3"}, "max_moves": {strconv.Itoa(defaultMaxMoves), strconv.Itoa(mostMoves)}, "moves": {"[]"}, "seed": {"1", "2", "3", "4", "5"},
	"alpha": quickestFirst, "beta": quickestFirst, "favourite": quickestFirst, "underdog": quickestFirst,
}

var quickestFirst = []string{"largest", "smallest", perfect, "slowest", "random"}

// KeysOf returns the keys that set a value outright, if any do.
func KeysOf(value string) []string {
	switch name := ValueName(value); name {
	case "alpha", "beta", "favourite", "underdog":
		return []string{name, "alpha", "beta", "favourite", "underdog"}
	case "scripted":
		return []string{"moves"}
	case "factor":
		return []string{name}
	}
	return nil
}

// LikeliestKey returns the key to blame for how a game goes, when no search has found one: its moves if it has any.
func (f *File) LikeliestKey() string {
	if f.keys["moves"].Given() {
		return "moves"
	}
	return "piles"
}

// OtherValuesOf changes one of the keys from [KeysOf]. It adds the first if the file lacks it, but none of the others.
func (f *File) OtherValuesOf(keys []string) []Change {
	rest := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return key == keys[0] })
	return append(f.changesTo(keys[0]), f.changesToGiven(rest...)...)
}

// OtherSettings changes any key that the file has but its piles, and its moves, which an author would not want wiped out.
func (f *File) OtherSettings() []Change {
	return f.changesToGiven("factor", "max_moves", "alpha", "beta", "underdog", "favourite", "seed")
}

// changesToGiven passes over the keys that the file does not have.
func (f *File) changesToGiven(keys ...string) (changes []Change) {
	for _, key := range keys {
		if f.keys[key].Given() {
			changes = append(changes, f.changesTo(key)...)
		}
	}
	return changes
}

func (f *File) changesTo(key string) (changes []Change) {
	now, _ := f.keys[key].Text()
	for _, value := range otherValues[key] {
		if value != now {
			changes = append(changes, Change{f, key, value})
		}
	}
	return changes
}
