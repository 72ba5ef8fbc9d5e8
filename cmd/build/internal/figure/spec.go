package figure

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"

	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
)

// A Spec is what one fence asks for.
type Spec struct {
	Kind     string
	Label    string          // what it is numbered as
	Passages []*fault.Source // the Markdown inside it

	Name      string // by which it is cited, or ""
	NamePlace fault.Place

	kind kind
	root input.Node
	keys map[string]input.Node
}

// Plain returns the spec of a figure that has no keys.
func Plain(name string) *Spec {
	return &Spec{Kind: name, Label: cmp.Or(kinds[name].label, "Figure"), kind: kinds[name]}
}

// Read parses a fence's YAML. Even with faults, it returns the spec if its kind is known.
func Read(yaml *fault.Source) (*Spec, error) {
	root, err := input.ParseYAML(yaml)
	if err != nil {
		return nil, err
	}
	name, err := readKind(root)
	if err != nil {
		return nil, err
	}
	s, kind := Plain(name), kinds[name]
	s.root = root
	s.keys, err = root.Map(append([]string{"kind", "game", "expect", "id"}, kind.keys...)...)
	if needsGame := !kind.gameOptional || s.keys["expect"].Given(); err == nil && needsGame && !s.keys["game"].Given() {
		err = errors.New("this figure needs a game; add “game: NAME”, for the file content/games/NAME.yaml")
	}
	if err == nil && kind.passages != nil {
		s.Passages, err = kind.passages(s)
	}
	var nameErr error
	s.Name, s.NamePlace, nameErr = readName(s.keys["id"])
	return s, errors.Join(err, nameErr)
}

var namePattern = regexp.MustCompile(`^[\pL\pM\pN_.:-]*\pL[\pL\pM\pN_.:-]*$`)

// IsName reports whether a figure may be cited by some text. It needs a letter, to be told from a number.
func IsName(text string) bool { return namePattern.MatchString(text) }

func readName(node input.Node) (string, fault.Place, error) {
	name, err := node.Text()
	if !node.Given() || err != nil {
		return "", fault.Place{}, err
	}
	if !IsName(name) {
		return "", fault.Place{}, node.Errorf("an id needs a letter, and no spaces; write one such as first-game")
	}
	return norm.NFC.String(name), node.Place(), nil
}

func readKind(root input.Node) (string, error) {
	pairs, err := root.Pairs()
	if err != nil {
		return "", err
	}
	i := slices.IndexFunc(pairs, func(pair input.Pair) bool { return pair.Value.Key == "kind" })
	if i < 0 {
		return "", errors.New("this figure has no kind; add a line such as “kind: measure”")
	}
	return pairs[i].Value.Choice("kind of figure", slices.Sorted(maps.Keys(kinds)))
}

// FindGame returns the figure's game, or nil if it names none.
func (s *Spec) FindGame(games sample.Games) (*sample.Game, error) {
	if !s.keys["game"].Given() {
		return nil, nil
	}
	return gameNamed(s.keys["game"], games)
}

// Expect checks what the figure's fence claims of its game.
func (s *Spec) Expect(game *sample.Game) (held int, err error) { return game.Expect(s.keys["expect"]) }

func gameNamed(node input.Node, games sample.Games) (*sample.Game, error) {
	name, err := node.Text()
	if err != nil {
		return nil, err
	}
	game, err := games.Find(name)
	return game, node.Place().Locate(err)
}

// readPassages reads keys of owner that must hold Markdown. Even with faults, it returns those that do.
func readPassages(owner input.Node, keys map[string]input.Node, names ...string) (passages []*fault.Source, err error) {
	var errs []error
	for _, name := range names {
		switch passage, err := keys[name].Passage(); {
		case err != nil:
			errs = append(errs, err)
		case passage == nil:
			errs = append(errs, owner.Errorf("this has no %s; add “%[1]s:” and some text", name))
		default:
			passages = append(passages, passage)
		}
	}
	return passages, errors.Join(errs...)
}
