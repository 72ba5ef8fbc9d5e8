package fault

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Report lists the faults in err, then its warnings, then its notices, each in file order with its line and a caret.
// File names are given as seen from outside dir, the folder that they are relative to.
func Report(err error, dir string) string {
	var out strings.Builder
	var faults []*Fault
	for _, err := range flatten(err) {
		if f, ok := err.(*Fault); ok {
			faults = append(faults, f)
		} else if !errors.Is(err, ErrReported) {
			fmt.Fprintln(&out, err)
		}
	}
	if Fatal(err) { // A notice is about the finished site, and there is none.
		faults = slices.DeleteFunc(faults, func(f *Fault) bool { return f.Level == Notice })
	}
	order := func(a, b *Fault) int {
		return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(a.Place.Source.Name, b.Place.Source.Name),
			cmp.Compare(a.Place.Offset, b.Place.Offset), cmp.Compare(a.Message, b.Message))
	}
	slices.SortFunc(faults, order)
	faults = slices.CompactFunc(faults, func(a, b *Fault) bool { return order(a, b) == 0 })
	count := 0 // This counts the messages of one level in one file.
	for i, f := range faults {
		name := f.Place.Source.Name
		if count++; i > 0 && (f.Level != faults[i-1].Level || name != faults[i-1].Place.Source.Name) {
			count = 1
		}
		if count <= MostPerFile {
			fmt.Fprintf(&out, "%s\n%s%s", f.heading(dir), f.Place.quote(), f.details(dir, "  "))
		} else if count == MostPerFile+1 {
			fmt.Fprintf(&out, "%s: more like these follow; mend these %d first\n", filepath.Join(dir, name), MostPerFile)
		}
	}
	// A terminal shows only the end of a long report.
	if len(faults) > 0 && faults[0].Level < Warning && faults[len(faults)-1].Level >= Warning {
		fmt.Fprintf(&out, "What stopped the build comes first, at %s.\n", printable(faults[0].where(dir)))
	}
	return out.String()
}

func (f *Fault) details(dir, indent string) (text string) {
	for _, cause := range f.Causes {
		text += indent + cause.heading(dir) + "\n" + cause.details(dir, indent+"  ")
	}
	for _, line := range f.Lines {
		text += indent + printable(line) + "\n"
	}
	return text
}

func (f *Fault) where(dir string) string {
	where := f.Place.Source.Name
	if dir != "" {
		where = filepath.Join(dir, where)
	}
	if f.Place.Offset >= 0 {
		line, before, _ := f.Place.Line()
		where += fmt.Sprintf(":%d:%d", line, 1+utf8.RuneCountInString(before))
	}
	return where
}

func (f *Fault) heading(dir string) string {
	return printable(f.where(dir) + map[Level]string{Warning: ": warning", Notice: ": notice"}[f.Level] + ": " + f.Message)
}

// quote shows the place's line, or the nearby part of a long one, with a caret under the place.
func (p Place) quote() string {
	if p.Offset < 0 {
		return ""
	}
	const reach = 60
	line, before, after := p.Line()
	if runes := []rune(before); len(runes) > reach {
		before = "…" + string(runes[len(runes)-reach:])
	}
	before, after = printable(before), printable(Clip(after, reach))
	indent := 0
	for _, r := range before {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			indent += 2
		case !unicode.Is(unicode.Mn, r):
			indent++
		}
	}
	return fmt.Sprintf("%5d | %s\n      | %s^\n", line, before+after, strings.Repeat(" ", indent))
}

// printable keeps an author's control characters away from the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Clip shortens text to at most length characters and an ellipsis.
func Clip(text string, length int) string {
	for i := range text {
		if length--; length < 0 {
			return text[:i] + "…"
		}
	}
	return text
}
