package input

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// A Node is a YAML value that is still text. YAML's own conversions round large numbers
// and read 010 as 8, so nothing here uses them.
type Node struct {
	Key    string // Faults call the value by this name.
	source *fault.Source
	yaml   *yaml.Node
}

func (n Node) child(key string, y *yaml.Node) Node { return Node{key, n.source, y} }

// Given reports whether the node was in the file. One that was not is the zero Node.
func (n Node) Given() bool { return n.yaml != nil }

// Empty reports whether the node is missing or has nothing after its colon.
func (n Node) Empty() bool {
	return !n.Given() || n.yaml.Kind == yaml.ScalarNode && n.yaml.Value == "" && n.yaml.Style == 0
}

// IsMap reports whether the node holds keys and values.
func (n Node) IsMap() bool { return n.Given() && n.yaml.Kind == yaml.MappingNode }

// Place returns where the node starts.
func (n Node) Place() fault.Place {
	start := n.source.LineStart(n.yaml.Line)
	column := 1
	for i, r := range n.source.Text[start:] {
		if column >= n.yaml.Column || r == '\n' {
			return n.source.At(start + i)
		}
		column++
	}
	return n.source.At(len(n.source.Text))
}

// Errorf returns a fault at the node. Curly quotes are easily missed, so it points out any around the value.
func (n Node) Errorf(format string, args ...any) error {
	if fault.InCurlyQuotes(n.yaml.Value) {
		format += "; " + fault.CurlyAdvice
	}
	return n.Place().Errorf(format, args...)
}

// Text returns the node as it was typed, or "" if it is empty.
func (n Node) Text() (string, error) {
	switch {
	case n.Empty():
		return "", nil
	case n.yaml.Kind == yaml.AliasNode:
		return "", fault.ErrReported
	case n.yaml.Kind != yaml.ScalarNode:
		return "", n.Errorf("%s takes a single value, and YAML reads this as several; if it is text, %s", n.Key, quoteIt)
	}
	return strings.TrimSpace(n.yaml.Value), nil
}

// Prose is like Text for words that readers will see. It refuses "Game #2", which YAML cuts short.
func (n Node) Prose() (string, error) {
	text, err := n.Text()
	if n.Given() && n.yaml.Style == 0 && err == nil {
		_, _, rest := n.typed().At(len(text)).InFile().Line() // This is what follows the value on its last line.
		if _, comment, ok := strings.Cut(" "+rest, " #"); ok && comment != "" && comment[0] != ' ' {
			return "", n.Errorf("# starts a comment, so “#%s” would be lost; %s, or add a space after a # that is a comment", fault.Clip(comment, 20), quoteIt)
		}
	}
	return text, err
}

var htmlComment = regexp.MustCompile(`(?s)<!--.*-->`)

// Title is like Passage for words that are not Markdown, and so cannot hide a comment. It never returns nil.
func (n Node) Title() (*fault.Source, error) {
	text, err := n.Passage()
	if text == nil {
		return new(fault.Source), err
	} else if htmlComment.MatchString(text.Text) {
		return new(fault.Source), n.Errorf("%s is plain text, so this comment would be published; start it with # instead, on a line of its own", n.Key)
	}
	return text.TrimSpace(), err
}

// Passage is like Prose for Markdown, whose own faults will point into this file.
// It returns nil if there is no text.
func (n Node) Passage() (*fault.Source, error) {
	text, err := n.Prose()
	if text == "" {
		return nil, err
	}
	typed := n.typed()
	return typed.Passage(typed.Piece(0, len(text)), fault.Piece{Text: "\n", From: len(text)}), nil
}

// Choice returns the one of names that the node spells, in any letter case.
// What is the kind of thing named, such as "strategy". If the node is missing it returns "".
func (n Node) Choice(what string, names []string) (string, error) {
	text, err := n.Text()
	if err != nil || !n.Given() {
		return "", err
	}
	if text == "" {
		return "", n.Errorf("%s has no value; choose from %s", n.Key, strings.Join(names, ", "))
	}
	if i := slices.IndexFunc(names, func(name string) bool { return Fold(name) == Fold(text) }); i >= 0 {
		return names[i], nil
	}
	return "", n.Place().Locate(fault.Unknown(what, text, names))
}

// Bool reads true or false. If the node is missing it returns false.
func (n Node) Bool() (bool, error) {
	answer, err := n.Choice("setting", []string{"true", "false", "yes", "no"})
	return answer == "true" || answer == "yes", err
}

// List returns the items of a list. A single value counts as a list of one.
func (n Node) List() []Node {
	if n.Empty() {
		return nil
	}
	if n.yaml.Kind != yaml.SequenceNode {
		return []Node{n}
	}
	items := make([]Node, len(n.yaml.Content))
	for i, item := range n.yaml.Content {
		items[i] = n.child(n.Key, item)
	}
	return items
}

// Words is like List, but also splits "a, b" in two.
func (n Node) Words() []Node {
	var words []Node
	for _, item := range n.List() {
		for word := range strings.SplitSeq(item.yaml.Value, ",") {
			part := *item.yaml
			part.Value = word
			words = append(words, n.child(n.Key, &part))
		}
	}
	return words
}

// A Pair is a key and its value. The value's Key is the key, folded.
type Pair struct{ Key, Value Node }

// Pairs returns a map's entries in order. Even with faults, it returns those that are sound.
func (n Node) Pairs() ([]Pair, error) { return n.pairs(Fold) }

// ExactPairs is like Pairs for keys in which letter case matters, and which stay as they were typed.
func (n Node) ExactPairs() ([]Pair, error) { return n.pairs(func(name string) string { return name }) }

func (n Node) pairs(fold func(string) string) ([]Pair, error) {
	if n.Empty() {
		return nil, nil
	}
	if !n.IsMap() {
		return nil, n.Errorf(keyAndValue)
	}
	var pairs []Pair
	var errs []error
	seen := map[string]bool{}
	for i := 0; i < len(n.yaml.Content) && len(errs) <= fault.MostPerFile; i += 2 {
		key := n.child("a key", n.yaml.Content[i])
		name, err := key.Text()
		switch folded := fold(name); {
		case err != nil:
			errs = append(errs, err)
		case seen[folded]:
			errs = append(errs, key.Errorf("%s is given twice; keep one", name))
		case name != "" && strings.Trim(name, "0123456789") == "" && n.yaml.Style == yaml.FlowStyle:
			return nil, key.Errorf("inside { } a comma ends the value; write a number without thousands separators, and a list in [ ]")
		case strings.Contains(name, ":"):
			errs = append(errs, key.Errorf(keyAndValue))
		default:
			seen[folded] = true
			pairs = append(pairs, Pair{key, n.child(folded, n.yaml.Content[i+1])})
		}
	}
	return pairs, errors.Join(errs...)
}

// Map returns a map's values by key. Any key but those given is a fault.
// Even with faults, it returns the values that are sound.
func (n Node) Map(keys ...string) (map[string]Node, error) {
	pairs, err := n.Pairs()
	errs := []error{err}
	values := map[string]Node{}
	for _, pair := range pairs {
		if slices.Contains(keys, pair.Value.Key) {
			values[pair.Value.Key] = pair.Value
		} else if len(errs) <= fault.MostPerFile {
			errs = append(errs, pair.Key.Place().Locate(fault.Unknown("key", pair.Key.yaml.Value, keys)))
		}
	}
	return values, errors.Join(errs...)
}

// Bare writes a map out again without its comments, and with only some of its keys.
func (n Node) Bare(keys ...string) string {
	if !n.IsMap() {
		return ""
	}
	var strip func(y *yaml.Node) *yaml.Node
	strip = func(y *yaml.Node) *yaml.Node {
		bare := &yaml.Node{Kind: y.Kind, Style: y.Style, Value: y.Value}
		for _, child := range y.Content {
			bare.Content = append(bare.Content, strip(child))
		}
		return bare
	}
	root := &yaml.Node{Kind: yaml.MappingNode}
	for pair := range slices.Chunk(n.yaml.Content, 2) {
		if slices.Contains(keys, Fold(pair[0].Value)) {
			root.Content = append(root.Content, strip(pair[0]), strip(pair[1]))
		}
	}
	if len(root.Content) == 0 {
		return ""
	}
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	_ = encoder.Encode(root) // What was parsed can be written.
	return strings.TrimSpace(out.String())
}

// String describes the node for a fault.
func (n Node) String() string { return fmt.Sprintf("“%s”", fault.Clip(n.yaml.Value, 40)) }
