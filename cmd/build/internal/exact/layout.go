package exact

import "slices"

// A space is a set of the kinds of layout that stand between two symbols.
type space int

const (
	narrow space = 1 << iota
	wide
	column
	row
	stop // A stop is punctuation, or a conjunction.
)

var spaces = func() map[string]space {
	all := table(map[string]space{`\, \: \; ~`: narrow, `\quad \qquad \hspace \hspace*`: wide, `&`: column, `\\`: row, `, ; .`: stop})
	all[`\ `] = narrow
	return all
}()

func (s symbol) space() space {
	if s.isConjunction() {
		return stop
	}
	return spaces[s.text]
}

// These symbols take the place of layout, once it has been read.
var (
	unclear   = symbol{text: "unclear"} // A side that holds this is not checked.
	sideEnd   = symbol{text: `\approx`} // This ends a side, and compares nothing.
	thinTimes = symbol{text: "thin"}    // This thin space multiplies, unless a remark in brackets follows it.
)

// A stretch is some symbols, and the space before them.
type stretch struct {
	gap     space
	symbols []symbol
	aligned bool // It has an & before a relation.
}

func (s stretch) compares() bool { return slices.ContainsFunc(s.symbols, symbol.isRelation) }

// chains parts a formula into statements such as a = b < c. Where the layout has two readings, it puts the symbol unclear.
func chains(all []symbol) (chains [][]symbol) {
	parts := stretches(all)
	for i, part := range parts {
		if i == 0 || parts[i-1].compares() && startsAfresh(part) {
			chains = append(chains, nil)
		} else {
			chains[len(chains)-1] = append(chains[len(chains)-1], unclear)
		}
		chains[len(chains)-1] = append(chains[len(chains)-1], part.symbols...)
	}
	return chains
}

// startsAfresh reports whether a stretch is surely no part of the comparison before it.
func startsAfresh(s stretch) bool {
	const indented = row | column | wide
	switch operator := s.symbols[0].isOperator(); { // An operator may start a negative number, or carry on the sum before it.
	case s.gap == narrow || s.gap&indented == indented:
		return false
	case operator && s.gap&row != 0 && s.gap&stop == 0:
		return s.gap == row && s.aligned
	case !operator && s.gap&(wide|column) != 0 && s.gap&row == 0:
		return true
	}
	return s.compares()
}

// stretches cuts a formula at its spaces, except those in the middle of a chain or a sum.
func stretches(all []symbol) (parts []stretch) {
	sideBySide := hasColumns(all)
	var gap space
	var gaps []string
	for _, s := range all {
		if s.space() != 0 {
			gap, gaps = gap|s.space(), append(gaps, s.text)
			continue
		}
		if parts == nil {
			parts, gap = []stretch{{}}, 0
		}
		last, before := &parts[len(parts)-1], symbol{}
		if len(last.symbols) > 0 {
			before = last.symbols[len(last.symbols)-1]
		}
		switch {
		case gap == 0:
		case s.isRelation() && (gap&stop != 0 || sideBySide && len(gaps) > 1 || gap&row != 0 && (sideBySide || len(parts) > 1 && !last.compares())):
			// What comes before is another column, or a note beside one, and not this relation's left side.
			last.symbols = append(last.symbols, sideEnd, unclear)
		case bridges(before, gap, slices.Equal(gaps, []string{`\,`}), s):
			last.aligned = last.aligned || s.isRelation() && gap == column
		case slices.Equal(gaps, []string{`\,`}) && (s.text == "(" || s.isNumber() && (before.text == "^" || before.text == ")")):
			last.symbols = append(last.symbols, thinTimes)
		default:
			parts = append(parts, stretch{gap: gap})
			last = &parts[len(parts)-1]
		}
		last.symbols, gap, gaps = append(last.symbols, s), 0, nil
	}
	return parts
}

// bridges reports whether the symbols on the two sides of a gap surely belong together.
func bridges(before symbol, gap space, thin bool, after symbol) bool {
	switch {
	case gap&stop != 0:
		return false
	case before.isRelation() || after.isRelation() || before.isOperator() && !after.isOperator():
		return true
	case !after.isOperator() || before.isOperator():
		return false
	case after.isSign():
		return thin || gap == row|column|wide && operators[after.text] == '+'
	}
	return gap == narrow || gap&row != 0 // An operator that stands far along its row may only note the next step.
}

// hasColumns reports whether any row has more than one &.
func hasColumns(all []symbol) bool {
	marks := 0
	for _, s := range all {
		if s.space() == row {
			marks = 0
		} else if s.space() == column {
			if marks++; marks > 1 {
				return true
			}
		}
	}
	return false
}
