package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

const (
	maxDepth = 64
	// The parser's time grows with the square of the brackets and emphasis marks in a paragraph.
	maxMarks = 10_000

	tooDeep = "this is nested more than %d deep, which is the limit"
)

var container = regexp.MustCompile(`^[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])[ \t]|\[\^[^\]]+\]:)`)

// checkSource refuses what would be costly to parse, before parsing.
func checkSource(source *fault.Source) error {
	offset, marks := 0, 0
	for line := range strings.Lines(source.Text) {
		depth := 0
		for rest := line; container.MatchString(rest) && strings.Trim(line, "-* \t\n") != ""; depth++ {
			if depth == maxDepth {
				return source.At(offset).Errorf(tooDeep, maxDepth)
			}
			rest = rest[len(container.FindString(rest)):]
		}
		if strings.TrimSpace(line) == "" {
			marks = 0
		}
		for _, mark := range []string{"[", "*", "_", "~", "`", "<", "$"} {
			marks += strings.Count(line, mark)
		}
		if marks > maxMarks {
			return source.At(offset).Errorf("this block has more than 10,000 brackets and other marks, which is the limit; break it up with blank lines")
		}
		offset += len(line)
	}
	return nil
}

func (p *passage) checkDepth(document ast.Node) error {
	depth := 0
	return ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			depth--
		} else if depth++; depth > maxDepth {
			return ast.WalkStop, p.place(node).Errorf(tooDeep, maxDepth)
		}
		return ast.WalkContinue, nil
	})
}
