// Package sample turns a game file into a game that has been played once and checked,
// and answers for the values that pages quote from it.
package sample

import (
	"errors"
	"maps"
	"math/big"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/engine"
)

const (
	defaultMaxMoves = 10_000
	mostMoves       = 100_000
	largestFactor   = 10
)

// PlayKeys are the keys that say what game is played.
var PlayKeys = []string{"piles", "moves", "alpha", "beta", "favourite", "underdog", "seed", "factor", "max_moves"}

// Keys lists the keys of a game file.
var Keys = slices.Concat([]string{"title", "about", "draft"}, PlayKeys, []string{"expect"})

// A strategy is a name that a game file may give a player, and how a page describes it.
type strategy struct {
	make  func(seed uint64) engine.Strategy
	words string
}

func always(s engine.Strategy) func(uint64) engine.Strategy {
	return func(uint64) engine.Strategy { return s }
}

const perfect = "perfect"

var strategies = map[string]strategy{
	perfect:    {func(uint64) engine.Strategy { return engine.Perfect() }, "plays perfectly"},
	"largest":  {always(engine.Largest), "empties the largest pile"},
	"smallest": {always(engine.Smallest), "empties the smallest pile"},
	"slowest":  {always(engine.Slowest), "takes one stone from the smallest pile"},
	"random":   {engine.Random, "moves at random"},
}

// StrategyNames lists the strategies.
var StrategyNames = slices.Sorted(maps.Keys(strategies))

// An ID tells one game from another, however often its file is read.
type ID struct {
	file   string
	offset int // This is where its figure starts, and 0 for a game file.
}

// A File is what a game file, or a figure that has piles of its own, asks for. It never changes.
type File struct {
	Source *fault.Source
	Name   string
	ID     ID
	Title  *fault.Source // It is plain text with values, and may be empty.
	About  *fault.Source // It is Markdown, and may be nil.
	Expect []exact.Statement
	Draft  bool

	root      input.Node
	keys      map[string]input.Node
	piles     []*big.Int // They are nil if they are at fault, or come from the game named pilesFrom.
	pilesFrom string
	factor    int
	opening   []scripted
	plans     map[string]string // Each key that gives a strategy, such as alpha, leads to that strategy's name, or to "".
	seed      uint64
	maxMoves  int
	playable  bool // The keys of play have no fault.
}

// A scripted move is one from the file's moves. A nil take is the whole pile.
type scripted struct {
	keys map[string]input.Node
	pile int // Piles count from 1.
	take *big.Int
}

// Read parses a game file. Even with faults, it returns what is sound.
// The same text gives the same File, and so the same Game.
func Read(source *fault.Source) (*File, error) {
	return read(text{source.Name, Name(source.Name), source.Text})
}

// Unreadable stands for a game whose file could not be read.
func Unreadable(name string) *File {
	return &File{Source: &fault.Source{Name: name}, Name: Name(name), ID: ID{file: name}, Title: new(fault.Source)}
}

// Withheld stands for a draft in a build that leaves it out. It has the game's name, and cannot be played.
func (f *File) Withheld() *File {
	withheld := Unreadable(f.Source.Name)
	withheld.Draft = true
	return withheld
}

// SaysDraft reports whether the file says, either way, whether it is a draft.
func (f *File) SaysDraft() bool { return !f.keys["draft"].Empty() }

type text struct{ file, game, text string }

var read = memo.Func(parse)

func parse(t text) (*File, error) {
	f := &File{Source: &fault.Source{Name: t.file, Text: t.text}, Name: t.game, ID: ID{file: t.file}, Title: new(fault.Source)}
	var yamlErr, keysErr, titleErr, aboutErr, expectErr, draftErr error
	if f.root, yamlErr = input.ParseYAML(f.Source); !f.root.Given() {
		return f, yamlErr
	}
	f.keys, keysErr = f.root.Map(Keys...)
	f.Title, titleErr = f.keys["title"].Title()
	f.About, aboutErr = f.keys["about"].Passage()
	f.Expect, expectErr = exact.Expectations(f.keys["expect"])
	f.Draft, draftErr = f.keys["draft"].Bool()
	return f, errors.Join(yamlErr, titleErr, aboutErr, expectErr, draftErr, f.readPlay(keysErr))
}

// readPlay reads the PlayKeys. An unknown key may be one of them misspelt, so after keysErr the game is not played.
func (f *File) readPlay(keysErr error) error {
	boardErr := f.readBoard(f.root)
	err := errors.Join(keysErr, boardErr, f.readPlayers())
	if f.playable = err == nil; !f.playable && boardErr == nil && f.pilesFrom == "" {
		return errors.Join(err, f.tryOpening())
	}
	return err
}

// readBoard reads all that it takes to make the scripted moves.
func (f *File) readBoard(root input.Node) error {
	var factorErr, limitErr, openingErr, pilesErr error
	f.factor, factorErr = f.keys["factor"].Int(1, largestFactor, engine.Doubling)
	f.maxMoves, limitErr = f.keys["max_moves"].Int(0, mostMoves, defaultMaxMoves)
	f.opening, openingErr = readOpening(f.keys["moves"])
	switch text, _ := f.keys["piles"].Text(); {
	case strings.HasPrefix(text, "="):
		f.pilesFrom, pilesErr = readPilesFrom(f.keys["piles"], text)
	case f.keys["piles"].Given():
		f.piles, pilesErr = readPiles(f.keys["piles"])
	case root.Empty() || root.IsMap():
		pilesErr = root.Errorf("the game has no piles; add a line such as “piles: 1, 2, 3”")
	default:
		pilesErr = fault.ErrReported // The file has no keys at all.
	}
	return errors.Join(factorErr, limitErr, openingErr, pilesErr)
}

func readPiles(node input.Node) ([]*big.Int, error) {
	piles, err := node.Integers()
	if err == nil && !slices.ContainsFunc(piles, func(pile *big.Int) bool { return pile.Sign() > 0 }) {
		return nil, node.Errorf("there is no stone to take; give at least one pile a stone")
	}
	return piles, err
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

func (f *File) readPlayers() (err error) {
	f.seed, err = readSeed(f.keys["seed"])
	errs := []error{err}
	f.plans = map[string]string{}
	for _, key := range []string{"alpha", "beta", "favourite", "underdog"} {
		f.plans[key], err = f.keys[key].Choice("strategy", StrategyNames)
		errs = append(errs, err)
	}
	return errors.Join(errs...)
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
	if err == nil && pile.BitLen() < 31 { // A larger number stays 0, so that it is refused as no pile.
		move.pile = int(pile.Int64())
	}
	return move, errors.Join(err, takeErr)
}

// Listing returns the part of the file that says what game is played, for readers. It has no comments.
func (f *File) Listing() string { return f.root.Bare(PlayKeys...) }

// Name returns the name by which pages know the game in a file: the file's name without its ending.
func Name(file string) string { return strings.TrimSuffix(filepath.Base(file), path.Ext(file)) }
