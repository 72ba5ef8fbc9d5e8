package input

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

const maxDepth = 32

// ParseYAML parses one YAML document, and refuses whatever YAML would change or drop in silence.
// If the text could be parsed at all, the node is [Node.Given] even with faults.
func ParseYAML(source *fault.Source) (Node, error) {
	root, _, err := ParseYAMLExcept(source, func(_, _ string, _ bool) bool { return false })
	return root, err
}

// ParseYAMLExcept is like ParseYAML, but first takes out some keys, and returns them. Their values may be any YAML.
func ParseYAMLExcept(source *fault.Source, ignore func(key, value string, holdsKeys bool) bool) (root Node, ignored []Node, err error) {
	if root, err = parseDocument(source); err != nil {
		return Node{}, nil, err
	}
	if root.IsMap() {
		var kept []*yaml.Node
		for pair := range slices.Chunk(root.yaml.Content, 2) {
			if key := pair[0]; key.Kind == yaml.ScalarNode && ignore(key.Value, pair[1].Value, pair[1].Kind == yaml.MappingNode) {
				ignored = append(ignored, root.child("a key", key))
			} else {
				kept = append(kept, pair...)
			}
		}
		root.yaml.Content = kept
	}
	return root, ignored, root.vet(0)
}

func parseDocument(source *fault.Source) (Node, error) {
	if err := CheckConflict(source); err != nil {
		return Node{}, err
	}
	if i := strings.IndexAny(source.Text, "\u0085\u2028\u2029"); i >= 0 {
		return Node{}, source.At(i).Errorf("YAML reads the invisible character here as a line break; delete it")
	}
	documents, err := decode(source.Text)
	if err != nil {
		return Node{}, explain(source, err)
	}
	root := Node{source: source, yaml: &yaml.Node{Kind: yaml.ScalarNode}}
	for _, document := range documents {
		next := root.child("", document.Content[0])
		switch {
		case next.Empty():
		case root.Empty():
			root = next
		default:
			return Node{}, next.Errorf("a second document starts here, after ---; remove that line, or move the rest to a file of its own")
		}
	}
	return root, nil
}

var blankLine = regexp.MustCompile(`(?m)^[ \t\x{a0}]+$`)

func decode(text string) ([]*yaml.Node, error) {
	if strings.ContainsAny(text, "\t\u00a0") { // YAML refuses these even on a blank line.
		text = blankLine.ReplaceAllString(text, "")
	}
	var documents []*yaml.Node
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		document := new(yaml.Node)
		if err := decoder.Decode(document); err == io.EOF {
			return documents, nil
		} else if err != nil {
			return nil, err
		}
		documents = append(documents, document)
	}
}

const (
	tooDeep   = "this is nested more than %d deep, which is the limit"
	quoteIt   = "put the text in single quotes, '…'"
	backslash = "in double quotes a backslash starts an escape, which would change this text; use single quotes, '…'"
	noAliases = "YAML anchors and aliases (& and *) are not allowed; write the value out, or if it is text, " + quoteIt
)

// vet looks for valid YAML that does not mean what its author would think.
func (n Node) vet(depth int) error {
	y := n.yaml
	switch {
	case depth > maxDepth:
		return n.Errorf(tooDeep, maxDepth)
	case y.Anchor != "" || y.Kind == yaml.AliasNode:
		return n.Errorf(noAliases)
	case y.Style&yaml.TaggedStyle != 0:
		return n.Errorf("a word that starts with ! is a YAML tag, and would be lost; " + quoteIt)
	case y.Style&yaml.DoubleQuotedStyle != 0 && strings.Contains(n.source.Text, `\`):
		if at := mistakenEscape(n.source.Text, n.Place().Offset); at >= 0 {
			return n.source.At(at).Errorf(backslash)
		}
	}
	var errs []error
	for _, child := range y.Content {
		if err := n.child("", child).vet(depth + 1); err != nil {
			if errs = append(errs, err); len(errs) > fault.MostPerFile {
				break
			}
		}
	}
	return errors.Join(errs...)
}

// texCommand matches the escapes that nobody means. \n may be meant, unless it starts a command.
var texCommand = regexp.MustCompile(`^\\(?:[abtvfreNLP0_ ]|n(?:e|eq|eg|u|i|ot|otin|abla|leq?|geq?|less|gtr|mid|sim|cong|exists|ewline|earrow|subseteq)(?:[^A-Za-z]|$))`)

// mistakenEscape returns the offset of a TeX command in the double-quoted string at start, or -1.
func mistakenEscape(text string, start int) int {
	for i := start + 1; i+1 < len(text) && text[i] != '"'; i++ {
		if text[i] == '\\' {
			if texCommand.MatchString(text[i:min(i+16, len(text))]) {
				return i
			}
			i++
		}
	}
	return -1
}

var (
	yamlError  = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)`)
	afterKey   = regexp.MustCompile(`^[\s-]*(?:[\w -]+:\s+)?`)
	oddSpace   = regexp.MustCompile(`^ *[\t\x{a0}]|^[\w -]+:\x{a0}`)
	fenceLine  = regexp.MustCompile("(?m)^(?:```|~~~)")
	tightColon = regexp.MustCompile(`^\s*[\w-]+\s*(:\S|=)`)
)

// explain words the parser's complaint for an author, at the line that caused it.
func explain(source *fault.Source, err error) error {
	if fence := fenceLine.FindStringIndex(source.Text); fence != nil {
		return source.At(fence[0]).Errorf("this is a Markdown fence, and no part of the YAML; " +
			"remove this line, and any other like it")
	}
	line, problem := complaint(err)
	// The parser often names the start of the enclosing block, or no line at all.
	// The culprit is the first line with which the same complaint appears.
	for last, budget := max(line, 1), 8*maxFileSize; budget > 0; last++ {
		end := source.LineStart(last + 1)
		if end == source.LineStart(last) {
			end = len(source.Text)
		}
		budget -= end
		if _, err := decode(source.Text[:end]); err != nil {
			if _, same := complaint(err); same == problem {
				line = last
				break
			}
		}
	}
	start := source.At(source.LineStart(line))
	_, _, text := start.Line()
	value := source.At(start.Offset + len(afterKey.FindString(text)))
	has := func(words string) bool { return strings.Contains(problem, words) }
	// A key with no plain space after its colon is only noticed at the next key.
	above := source.At(source.LineStart(line - 1))
	if _, _, previous := above.Line(); has("mapping values") && tightColon.MatchString(previous) {
		start, text = above, previous
	}

	switch {
	case oddSpace.MatchString(text) || has("tab character") || has("control characters"):
		return start.Errorf("this line has a tab, a no-break space or another invisible character; retype it with plain spaces")
	case tightColon.MatchString(text) || has("expected ':'"):
		return start.Errorf(keyAndValue)
	case has("mapping values") && strings.Contains(text[value.Offset-start.Offset:]+" ", ": "):
		return value.Errorf("a colon and a space in this value would start another key; " + quoteIt +
			", or put several keys in braces")
	case has("escape") || has("hexdecimal"):
		return value.Errorf(backslash)
	case has("max depth"):
		return value.Errorf(tooDeep, maxDepth)
	case has("',' or") || has("node content") || has("end of stream") || has("document indicator"):
		return value.Errorf("a bracket or a quote here is not closed, or a comma is missing; if it is text, " + quoteIt)
	case strings.ContainsAny(fault.Clip(text[value.Offset-start.Offset:], 1), "\"'[{>|-!&*@%`"):
		return value.Errorf("YAML cannot read this value; if it is a list, put all of it inside the brackets, " +
			"and if it is text, put all of it in single quotes, and type any ' inside it twice")
	}
	return start.Errorf("this line does not fit with those above it; write “key: value”, and line keys up with one another")
}

const keyAndValue = "expected “key: value”, with a colon and then a space"

func complaint(err error) (line int, problem string) {
	parts := yamlError.FindStringSubmatch(err.Error())
	if parts == nil {
		return 0, err.Error()
	}
	line, _ = strconv.Atoi(parts[1])
	return line, parts[2]
}
