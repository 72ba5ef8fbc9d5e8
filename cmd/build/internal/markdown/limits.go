package markdown

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

const (
	maxDepth     = 64
	maxMarks     = 10_000 // in a block; the parser's time grows with their square
	maxCells     = 100_000
	maxFootnotes = 2_000 // marks and notes together
	maxFormulas  = 5_000
	maxFigures   = 200
	maxAhead     = 8_000    // bytes in which to look for a formula's end
	maxLinked    = 16 << 20 // bytes; one long address can be referred to again and again

	tooDeep = "this is nested more than %d deep, which is the limit"
)

var (
	container = regexp.MustCompile(`^[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])[ \t]|\[\^[^\]]+\]:)`)
	codeFence = regexp.MustCompile("^(?:`{3,}|~{3,})")
)

func overLimit(most int, what, mend string) error {
	return fmt.Errorf("this makes more than %s %s, which is the limit; %s", number.Int(most), what, mend)
}

// checkSource refuses what would be costly to parse, before parsing.
func checkSource(source *fault.Source) error {
	var offset, footnotes int
	var block struct{ marks, rows, columns int }
	fence := "" // that opened the code which we are in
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
		block.rows, block.columns = block.rows+1, max(block.columns, strings.Count(line, "|"))
		switch footnotes += strings.Count(line, "[^"); {
		case nesting(line) > maxDepth:
			return here.Errorf(tooDeep, maxDepth)
		case block.marks > maxMarks:
			return here.Locate(overLimit(maxMarks, "brackets and other marks in one block", "break it up with blank lines"))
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
		return 0 // a rule
	}
	for ; depth <= maxDepth && container.MatchString(line); depth++ {
		line = line[len(container.FindString(line)):]
	}
	return depth
}

// checkTree refuses what would be costly to render, before rendering.
func (d *Document) checkTree() error {
	var depth, formulas, figures int
	return ast.Walk(d.root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			depth--
			return ast.WalkContinue, nil
		}
		if d.isFormula(node) {
			formulas++
		} else if d.language(node) == "figure" {
			figures++
		}
		var err error
		switch depth++; {
		case depth > maxDepth:
			err = fmt.Errorf(tooDeep, maxDepth)
		case formulas > maxFormulas:
			err = overLimit(maxFormulas, "formulas", "split the page")
		case figures > maxFigures:
			err = overLimit(maxFigures, "figures", "split the page")
		}
		return ast.WalkContinue, d.place(node).Locate(err)
	})
}

// affordLink reports whether the page has room for one more address and title.
func (p *passage) affordLink(node ast.Node, address, title []byte) bool {
	before := p.linked
	if p.linked += len(address) + len(title); before <= maxLinked && p.linked > maxLinked {
		p.fail(node, overLimit(maxLinked>>20, "MB of addresses", "shorten them"))
	}
	return p.linked <= maxLinked
}
