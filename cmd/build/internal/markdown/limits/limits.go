// Package limits refuses Markdown that would take too long to parse or to render.
package limits

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

const (
	maxCells     = 100_000
	maxFootnotes = 2_000 // This counts marks and notes together.
	maxFormulas  = 5_000
	maxFigures   = 200
	maxLinked    = 16 << 20 // This is in bytes. One long address can be referred to again and again.
)

var (
	container = regexp.MustCompile(`^[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])[ \t]|\[\^[^\]]+\]:)`)
	codeFence = regexp.MustCompile("^(?:`{3,}|~{3,})")
)

func overLimit(most int, what, mend string) error {
	return fmt.Errorf("this makes more than %s %s, which is the limit; %s", number.Int(most), what, mend)
}

// CheckSource refuses what would be costly to parse, before parsing.
func CheckSource(source *fault.Source) error {
	var offset, footnotes int
	var block struct{ marks, rows, columns int }
	fence := "" // This is the mark that opened the present block of code, if there is one.
	for line := range strings.Lines(source.Text) {
		here := source.At(offset)
		offset += len(line)
		switch mark := codeFence.FindString(line); {
		case fence != "":
			if rest := strings.TrimSpace(line); strings.HasPrefix(rest, fence) {
				fence = ""
			}
			continue
		case mark != "" && !strings.Contains(line[len(mark):], "`"):
			fence = mark
		case strings.TrimSpace(line) == "":
			block.marks, block.rows, block.columns = 0, 0, 0
		}
		for _, mark := range []string{"[", "*", "_", "~", "`", "<", "$"} {
			block.marks += strings.Count(line, mark)
		}
		block.rows++
		block.columns = max(block.columns, strings.Count(line, "|"))
		footnotes += strings.Count(line, "[^")
		switch {
		case nesting(line) > syntax.MaxDepth:
			return here.Errorf(syntax.TooDeep, syntax.MaxDepth)
		case block.marks > syntax.MaxMarks:
			return here.Locate(overLimit(syntax.MaxMarks, "brackets and other marks in one block",
				"break it up with blank lines"))
		case block.rows*block.columns > maxCells:
			return here.Locate(overLimit(maxCells, "cells in one table", "split it"))
		case footnotes > maxFootnotes:
			return here.Locate(overLimit(maxFootnotes, "footnotes and their marks", "split the page"))
		}
	}
	return nil
}

// nesting counts the quotations and lists that a line opens, up to one past the limit.
func nesting(line string) (depth int) {
	if strings.Trim(line, "-* \t\n") == "" && (!strings.Contains(line, "-") || !strings.Contains(line, "*")) {
		return 0 // The line is a rule.
	}
	for ; depth <= syntax.MaxDepth && container.MatchString(line); depth++ {
		line = line[len(container.FindString(line)):]
	}
	return depth
}

// CheckTree refuses what would be costly to render, before rendering.
func CheckTree(tree *syntax.Tree) error {
	var depth, formulaCount, figureCount int
	return ast.Walk(tree.Root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			depth--
			return ast.WalkContinue, nil
		}
		if formulas.Is(tree, node) {
			formulaCount++
		} else if tree.Language(node) == "figure" {
			figureCount++
		}
		var err error
		depth++
		switch {
		case depth > syntax.MaxDepth:
			err = fmt.Errorf(syntax.TooDeep, syntax.MaxDepth)
		case formulaCount > maxFormulas:
			err = overLimit(maxFormulas, "formulas", "split the page")
		case figureCount > maxFigures:
			err = overLimit(maxFigures, "figures", "split the page")
		}
		return ast.WalkContinue, tree.Place(node).Locate(err)
	})
}

// Links counts the bytes in a document's addresses and titles. Its zero value has counted none.
type Links struct{ bytes int }

// Add counts one more link, and reports whether it fits. Only the first that does not has an error.
func (l *Links) Add(address, title []byte) (fits bool, err error) {
	before := l.bytes
	l.bytes += len(address) + len(title)
	if before <= maxLinked && l.bytes > maxLinked {
		err = overLimit(maxLinked>>20, "MB of addresses", "shorten them")
	}
	return l.bytes <= maxLinked, err
}
