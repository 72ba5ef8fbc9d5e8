// Package sample turns a game file into a game that has been played once and checked,
// and answers for the values that pages quote from it.
package sample

import (
	"cmp"
	"errors"
	"maps"
	"math/big"
	"path"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/engine"
)

const (
	defaultMaxMoves = 10_000
	mostMoves       = 100_000
	largestFactor   = 10
)

// Keys lists the keys of a game file.
var Keys = []string{"title", "about", "piles", "moves", "alpha", "beta", "seed", "factor", "max_moves", "expect"}

// A strategy is a name that a game file may give a player, and how a page describes it.
type strategy struct {
	make  func(seed uint64) engine.Strategy
	words string
}

func always(s engine.Strategy) func(uint64) engine.Strategy {
	return func(uint64) engine.Strategy { return s }
}

var strategies = map[string]strategy{
	"perfect":  {func(uint64) engine.Strategy { return engine.Perfect() }, "plays perfectly"},
	"largest":  {always(engine.Largest), "empties the largest pile"},
	"smallest": {always(engine.Smallest), "empties the smallest pile"},
	"slowest":  {always(engine.Slowest), "takes one stone from the smallest pile"},
	"random":   {engine.Random, "moves at random"},
}

// A file is what a game file asks for.
type file struct {
	keys     map[string]input.Node
	start    engine.Position
	opening  []scripted
	players  [2]string // names of strategies
	seed     uint64
	maxMoves int

	unsound bool // a fault leaves it open what game is meant
	canOpen bool // even so, the scripted moves can be tried
}

// A scripted move is one from the file's moves. A nil take is the whole pile.
type scripted struct {
	keys map[string]input.Node
	pile int // counted from 1
	take *big.Int
}

// read parses a game file. It returns nil if the file is not YAML.
func read(source *fault.Source) (*file, error) {
	root, err := input.ParseYAML(source)
	if !root.Given() {
		return nil, err
	}
	keys, keysErr := root.Map(Keys...)
	f := &file{keys: keys}
	var errs [6]error
	var factor int
	factor, errs[0] = keys["factor"].Int(1, largestFactor, engine.Doubling)
	f.maxMoves, errs[1] = keys["max_moves"].Int(0, mostMoves, defaultMaxMoves)
	f.seed, errs[2] = readSeed(keys["seed"])
	f.players, errs[3] = readPlayers(keys["alpha"], keys["beta"])
	f.opening, errs[4] = readOpening(keys["moves"])
	if keys["piles"].Given() {
		f.start, errs[5] = readPiles(keys["piles"], factor)
	} else if root.Empty() || root.IsMap() {
		errs[5] = root.Errorf("the game has no piles; add a line such as “piles: 1, 2, 3”")
	}
	gameErr := errors.Join(append(errs[:], keysErr)...)
	f.unsound = gameErr != nil || !keys["piles"].Given()
	f.canOpen = keys["piles"].Given() && cmp.Or(errs[0], errs[1], errs[4], errs[5]) == nil
	return f, errors.Join(err, gameErr)
}

func readPiles(node input.Node, factor int) (engine.Position, error) {
	piles, err := node.Integers()
	if err != nil {
		return engine.Position{}, err
	}
	if !slices.ContainsFunc(piles, func(pile *big.Int) bool { return pile.Sign() > 0 }) {
		return engine.Position{}, node.Errorf("there is no stone to take; give at least one pile a stone")
	}
	return engine.New(piles, factor)
}

func readSeed(node input.Node) (uint64, error) {
	if !node.Given() {
		return 1, nil
	}
	seed, err := node.Integer()
	if err != nil {
		return 0, err
	}
	if !seed.IsUint64() {
		return 0, node.Errorf("the seed is too large; it must be less than 2^64")
	}
	return seed.Uint64(), nil
}

func readPlayers(nodes ...input.Node) ([2]string, error) {
	players := [2]string{"perfect", "perfect"}
	var errs [2]error
	for i, node := range nodes {
		if node.Given() {
			players[i], errs[i] = node.Choice("strategy", slices.Sorted(maps.Keys(strategies)))
		}
	}
	return players, errors.Join(errs[:]...)
}

func readOpening(node input.Node) ([]scripted, error) {
	var moves []scripted
	var errs []error
	for _, item := range node.List() {
		move, err := readMove(item)
		moves = append(moves, move)
		if err != nil {
			if errs = append(errs, err); len(errs) > fault.MostPerFile {
				break
			}
		}
	}
	return moves, errors.Join(errs...)
}

func readMove(item input.Node) (move scripted, err error) {
	const form = "a move needs a pile and an amount; write it as {pile: 2, take: 1} or {pile: 2, take: all}"
	if !item.IsMap() {
		return move, item.Errorf(form)
	}
	if move.keys, err = item.Map("pile", "take"); err != nil {
		return move, err
	}
	if len(move.keys) < 2 {
		return move, item.Errorf(form)
	}
	var takeErr error
	if word, _ := move.keys["take"].Text(); input.Fold(word) != "all" {
		if move.take, takeErr = move.keys["take"].Integer(); takeErr != nil {
			takeErr = move.keys["take"].Errorf("take is a whole number of stones, or the word all")
		}
	}
	pile, err := move.keys["pile"].Integer()
	if err == nil && pile.BitLen() < 31 { // a larger one stays 0, which is no pile either
		move.pile = int(pile.Int64())
	}
	return move, errors.Join(err, takeErr)
}

// Name returns the name by which pages know the game in a file: the file's name without its ending.
func Name(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }
