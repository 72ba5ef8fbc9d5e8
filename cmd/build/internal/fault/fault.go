// Package fault reports mistakes in authors' files: where each is, what is wrong, and how to mend it.
//
// A fault is an error. Callers gather them with errors.Join and carry on, so that one run finds
// them all, and [Report] prints them in file order.
package fault

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// A Fault is a mistake at a place in a file.
type Fault struct {
	Place   Place
	Message string
	Warning bool
}

// ErrReported stands for a consequence of a fault that is reported elsewhere. Reports leave it out.
var ErrReported = errors.New("another fault is the cause")

func (f *Fault) Error() string { return f.heading("") }

func (f *Fault) heading(dir string) string {
	where := f.Place.Source.Name
	if dir != "" {
		where = filepath.Join(dir, where)
	}
	if f.Place.Offset >= 0 {
		line, before, _ := f.Place.Line()
		where += fmt.Sprintf(":%d:%d", line, 1+utf8.RuneCountInString(before))
	}
	if f.Warning {
		where += ": warning"
	}
	return printable(where + ": " + f.Message)
}

// Locate gives err the place p, unless it already has one.
func (p Place) Locate(err error) error {
	if _, placed := errors.AsType[*Fault](err); placed || err == nil || errors.Is(err, ErrReported) {
		return err
	}
	return p.Errorf("%v", err)
}

// Reason returns the system's own words for a failed file operation, without the call that failed.
func Reason(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return Reason(failure.Err)
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}

// Fatal reports whether err holds anything worse than warnings.
func Fatal(err error) bool {
	return slices.ContainsFunc(flatten(err), func(err error) bool {
		f, ok := err.(*Fault)
		return !ok || !f.Warning
	})
}

// Soften makes each fault in err a warning.
func Soften(err error) error { return grade(err, func(f *Fault) { f.Warning = true }) }

// Harden makes each warning in err a fault, and says why.
func Harden(err error, why string) error {
	return grade(err, func(f *Fault) {
		if f.Warning {
			f.Warning, f.Message = false, f.Message+" ("+why+")"
		}
	})
}

func grade(err error, change func(*Fault)) error {
	errs := flatten(err)
	for i, err := range errs {
		if f, ok := err.(*Fault); ok {
			changed := *f
			change(&changed)
			errs[i] = &changed
		}
	}
	return errors.Join(errs...)
}

// MostPerFile is the most faults reported for one file. A reader may stop looking after that many.
const MostPerFile = 100

// Report lists the faults in err in file order, each with its line and a caret.
// File names are given as seen from outside dir, the folder that they are relative to.
func Report(err error, dir string) string {
	var out strings.Builder
	var faults []*Fault
	for _, err := range flatten(err) {
		if f, ok := err.(*Fault); ok {
			faults = append(faults, f)
		} else if err != ErrReported {
			fmt.Fprintln(&out, err)
		}
	}
	order := func(a, b *Fault) int {
		return cmp.Or(cmp.Compare(a.Place.Source.Name, b.Place.Source.Name),
			cmp.Compare(a.Place.Offset, b.Place.Offset), cmp.Compare(a.Message, b.Message))
	}
	slices.SortFunc(faults, order)
	counts := map[string]int{}
	for _, f := range slices.CompactFunc(faults, func(a, b *Fault) bool { return order(a, b) == 0 }) {
		name := f.Place.Source.Name
		if counts[name]++; counts[name] <= MostPerFile {
			fmt.Fprintf(&out, "%s\n%s", f.heading(dir), f.Place.quote())
		} else if counts[name] == MostPerFile+1 {
			fmt.Fprintf(&out, "%s: more faults follow; mend these %d first\n", filepath.Join(dir, name), MostPerFile)
		}
	}
	return out.String()
}

func flatten(err error) []error {
	if err == nil {
		return nil
	}
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		return []error{err}
	}
	var all []error
	for _, err := range joined.Unwrap() {
		all = append(all, flatten(err)...)
	}
	return all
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
