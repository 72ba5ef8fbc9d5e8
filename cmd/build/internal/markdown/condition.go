package markdown

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// Conditions work on the text. The branches that are not taken are cut out, and what is left is parsed again,
// so a condition may stand around anything: a word, a table's row, a figure.

// A marker is a comment that starts, divides or ends a condition.
type marker struct {
	word     string // if, else or endif
	test     *Statement
	from, to int
	inline   bool
	node     ast.Node
	live     bool // its condition is left to the reader's browser
}

var (
	markerText = regexp.MustCompile(`(?i)^[\s\pZ]*(?:(?:(else)[\s\pZ]+)?(if)[\s\pZ]*:|(else|end ?if)[\s\pZ:]*$)`)
	// nearMarker is checked only inside a condition, where a marker that is missed would publish two branches.
	nearMarker = regexp.MustCompile(`(?i)^\W*(?:el(?:se?)?[ _-]?if|else|otherwise|end|fi|if)\b`)
)

// readMarker returns "" for any other comment.
func readMarker(comment *fault.Source) (word string, condition *fault.Source) {
	parts := markerText.FindStringSubmatch(comment.Text)
	if parts == nil {
		return "", nil
	} else if parts[2] != "" {
		condition = comment.Cut(len(parts[0]), len(comment.Text))
	}
	return strings.ToLower(strings.ReplaceAll(cmp.Or(parts[1], parts[2], parts[3]), " ", "")), condition
}

// findMarkers lists the markers in order, and checks that they fit together.
func (d *Document) findMarkers() (markers []marker, err error) {
	for _, node := range descendants[ast.Node](d.root) {
		for _, comment := range d.comments(node) {
			m := marker{inline: node.Type() == ast.TypeInline, node: node}
			var condition *fault.Source
			if m.word, condition = readMarker(comment); m.word == "" && !nearMarker.MatchString(comment.Text) {
				continue
			} else if condition != nil {
				m.test = &Statement{exact.Statement{Kind: exact.Condition, Source: condition}, d, node}
			}
			start := comment.At(0).In(d.source).Offset
			m.from, m.to = strings.LastIndex(d.source.Text[:start], "<!--"), start+strings.Index(d.source.Text[start:], "-->")+len("-->")
			markers = append(markers, m)
		}
	}
	slices.SortFunc(markers, func(a, b marker) int { return a.from - b.from }) // footnotes have been moved to the end
	var open []marker                                                          // the latest of each condition that has not ended
	for i, m := range markers {
		last := len(open) - 1
		m.live = m.test != nil && isLive(m.test.Source) || m.word != "if" && last >= 0 && open[last].live
		markers[i] = m
		switch at := d.source.At(m.from); {
		case m.word == "if":
			open = append(open, m)
		case m.live && m.test != nil:
			return nil, at.Errorf("live cannot be chained with other conditions; write a plain else, and put this if inside it")
		case m.word == "" && last >= 0:
			return nil, at.Errorf("this would be read as an ordinary comment; write “if: …”, “else if: …”, “else” or “endif”, or start it with “note:”")
		case m.word == "":
		case last < 0:
			return nil, at.Errorf("this %s has no if before it; start the condition with <!-- if: … -->", m.word)
		case m.word == "endif":
			open = open[:last]
		case open[last].test == nil:
			return nil, at.Errorf("this comes after the else, so it could never be taken; end that condition with <!-- endif --> first")
		default:
			open[last].test = m.test
		}
	}
	if len(open) > 0 {
		return nil, d.source.At(open[len(open)-1].from).Errorf("this if is never ended; put <!-- endif --> after the words that it governs")
	}
	markers = slices.DeleteFunc(markers, func(m marker) bool { return m.word == "" })
	if slices.ContainsFunc(markers, func(m marker) bool { return !m.live }) { // the live ones wait for what is left
		return slices.DeleteFunc(markers, func(m marker) bool { return m.live }), nil
	}
	return nil, d.markLive(markers)
}

// HasConditions reports whether there is anything to [Document.Choose].
func (d *Document) HasConditions() bool { return len(d.markers) > 0 }

// Choose returns the text of the branches that are taken. It tests only the conditions that it has to.
func (d *Document) Choose(holds func(Statement) bool) *fault.Source {
	type branch struct{ taken, decided bool }
	open := []branch{{true, true}}
	var cuts []marker
	for _, m := range d.markers {
		last := len(open) - 1
		if n := len(cuts) - 1; !open[last].taken || n >= 0 && d.nothingBetween(cuts[n], m) {
			cuts[n].to = m.to
		} else {
			cuts = append(cuts, m)
		}
		if m.word == "endif" {
			open = open[:last]
			continue
		} else if m.word == "if" {
			open, last = append(open, branch{decided: !open[last].taken}), last+1
		}
		taken := !open[last].decided && (m.test == nil || holds(*m.test))
		open[last] = branch{taken, taken || open[last].decided}
	}
	var spans [][]int
	for _, cut := range cuts {
		spans = append(spans, d.withLine(cut))
	}
	return d.source.Replace(spans, func([]int) string { return "" })
}

const margin = " \t>"

func (d *Document) nothingBetween(a, b marker) bool {
	between := d.source.Text[a.to:b.from]
	return between == "" || !a.inline && !b.inline && strings.Trim(between, margin) == "\n"
}

var rowOrItem = regexp.MustCompile(`^[ \t>]*(?:\||(?:[-+*]|\d+[.)])\s)`)

// withLine returns what to cut. If that leaves a line blank, the line goes too, unless it is there to part two blocks.
func (d *Document) withLine(cut marker) []int {
	before, after := strings.TrimRight(d.source.Text[:cut.from], margin), strings.TrimLeft(d.source.Text[cut.to:], " \t")
	next, endsLine := strings.CutPrefix(after, "\n")
	if (before == "" || strings.HasSuffix(before, "\n")) && endsLine && (cut.inline || rowOrItem.MatchString(next)) {
		return []int{len(before), len(d.source.Text) - len(next)}
	}
	return []int{cut.from, cut.to}
}
