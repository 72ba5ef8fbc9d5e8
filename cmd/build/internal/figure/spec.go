package figure

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"

	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// A Spec is what one fence asks for.
type Spec struct {
	Kind     string
	Label    string          // It is numbered under this word, such as "Exercise".
	Passages []*fault.Source // This is the Markdown inside the fence.

	Name string       // Name is the first of the IDs, by which its game is quoted. It may be "".
	IDs  []fault.Name // A figure that replaces others can keep theirs, so that old links still work.

	// It has a game by name, or one of its own, or neither.
	GameName input.Node
	OwnGame  *sample.File
	Offers   []input.Node // These name further games, for the reader to choose.

	Expect     []exact.Statement
	Conditions []exact.Statement // [Spec.Decide] asks about these.
	Right      string            // In a quiz, this letter is right. If there are Conditions, it is known once they are decided.

	text       string // This is all that the fence says.
	kind       kind
	phrases    []*fault.Source // These passages stand inside a line.
	mayBeRight []string        // Each of the Conditions has its letter here.
	root       input.Node
	keys       map[string]input.Node
}

// Plain returns the spec of a figure that the build adds by itself. It shows some parts, or all for "".
func Plain(name, show string) *Spec {
	spec := &Spec{Kind: name, Label: cmp.Or(kinds[name].label, "Figure"), text: show, kind: kinds[name]}
	if show != "" {
		parts, _ := input.ParseYAML(&fault.Source{Text: show}) // The build's own YAML has no fault.
		spec.keys = map[string]input.Node{"show": parts}
	}
	return spec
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
	s := Plain(name, "")
	kind := kinds[name]
	s.root, s.text = root, yaml.Text
	var expectErr error
	s.keys, err = root.Map(slices.Concat([]string{"kind", "game", "expect", "id"}, sample.PlayKeys, kind.keys)...)
	s.Expect, expectErr = exact.Expectations(s.keys["expect"])
	if s.Offers = s.keys["offer"].Words(); err == nil {
		err = s.readGame()
	}
	if err == nil && kind.passages != nil {
		s.Passages, err = kind.passages(s)
	}
	return s, errors.Join(err, expectErr, s.readIDs())
}

func (s *Spec) readGame() (err error) {
	i := slices.IndexFunc(sample.PlayKeys, func(key string) bool { return s.keys[key].Given() })
	switch s.GameName = s.keys["game"]; {
	case i >= 0 && s.GameName.Given():
		return s.keys[sample.PlayKeys[i]].Errorf("this figure names a game, so it cannot give its own %s too; "+
			"remove one of them, or in place of the game, take its piles with “piles: =NAME.piles”", sample.PlayKeys[i])
	case i >= 0:
		s.OwnGame, err = sample.ReadFigure(s.root, s.keys)
	case !s.GameName.Given() && (!s.kind.gameOptional || s.keys["expect"].IsMap()):
		return errors.New("this figure needs a game; add “game: NAME”, for the file content/games/NAME.yaml, or a line such as “piles: 1, 2, 3”")
	}
	return err
}

// IsPhrase reports whether one of the Passages stands inside a line, and so should be no paragraph of its own.
func (s *Spec) IsPhrase(i int) bool { return slices.Contains(s.phrases, s.Passages[i]) }

// HasGame reports whether the figure names a game or gives one.
func (s *Spec) HasGame() bool { return s.GameName.Given() || s.OwnGame != nil }

// ShowsPlay reports whether the figure would change if its game were played further.
func (s *Spec) ShowsPlay() bool {
	value, _ := s.keys["value"].Text()
	return s.kind.showsPlay || sample.IsOfPlay(value)
}

// Fits refuses a game that the figure cannot show. It is quick, since it runs no script and fills no template.
func (s *Spec) Fits(game *sample.Game) error {
	subject := &subject{Request: Request{Spec: s, Game: game}, pen: new(pen)}
	if err := subject.checkMoments(); err != nil || s.kind.fits == nil {
		return err
	}
	return s.kind.fits(subject)
}

// gameKey returns the key that gives the game, for a fault in it.
func (s *Spec) gameKey() input.Node {
	if s.GameName.Given() {
		return s.GameName
	}
	return s.keys["piles"]
}

var namePattern = regexp.MustCompile(`^[\pL\pM\pN_.:-]*\pL[\pL\pM\pN_.:-]*$`)

// IsName reports whether a figure may be cited by some text. It needs a letter, to be told from a number.
func IsName(text string) bool { return namePattern.MatchString(text) }

func (s *Spec) readIDs() error {
	for _, item := range s.keys["id"].List() {
		name, err := item.Text()
		if err != nil {
			return err
		}
		if !IsName(name) {
			return item.Errorf("an id needs a letter, and no spaces; write one such as first-game")
		}
		s.IDs = append(s.IDs, fault.Name{Text: norm.NFC.String(name), Place: item.Place()})
		s.Name = s.IDs[0].Text
	}
	return nil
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
	kind := pairs[i].Value
	if name, _ := kind.Text(); slices.Contains([]string{"plot", "chart", "graph"}, input.Fold(name)) { // By spelling alone, the suggestion would be play.
		return "", kind.Errorf("there is no kind of figure “%s”; for the plot of a game, write “kind: measure”", name)
	}
	return kind.Choice("kind of figure", slices.Sorted(maps.Keys(kinds)))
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
