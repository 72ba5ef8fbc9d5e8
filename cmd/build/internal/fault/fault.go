// Package fault reports mistakes in authors' files: where each is, what is wrong, and how to mend it.
//
// A fault is an error. Callers gather them with errors.Join and carry on, so that one run finds
// them all, and [Report] prints them with the gravest first.
package fault

import (
	"errors"
	"io/fs"
	"os"
	"slices"
)

// A Fault is a mistake at a place in a file, or at a lower level, a doubt or some advice.
type Fault struct {
	Place   Place
	Message string
	Level   Level
	Causes  []*Fault // This fault stands for these, which are at other places.
	Lines   []string // These are printed beneath the fault and its causes.
}

// A Level is how much a message matters. The gravest is the lowest.
type Level int

const (
	Mistake  Level = iota // The site would be broken, false or too revealing.
	Hardened              // This is a warning on a site that allows none.
	Warning               // The page is as typed, but the author may have meant something else.
	Notice                // This advice is not about a mistake.
)

// ErrReported stands for a consequence of a fault that is reported elsewhere. Reports leave it out.
var ErrReported = errors.New("another fault is the cause")

func (f *Fault) Error() string { return f.heading("") }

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

// Fatal reports whether err holds anything that stops a build.
func Fatal(err error) bool {
	return slices.ContainsFunc(flatten(err), func(err error) bool {
		f, ok := err.(*Fault)
		return !ok || f.Level < Warning
	})
}

// Soften makes each fault in err a warning.
func Soften(err error) error { return grade(err, func(f *Fault) { f.Level = max(f.Level, Warning) }) }

// Faults returns only what in err stops a build.
func Faults(err error) error {
	return errors.Join(slices.DeleteFunc(flatten(err), func(err error) bool { return !Fatal(err) })...)
}

// HasNew reports whether err stops a build at some place where an earlier error did not.
func HasNew(err, earlier error) bool {
	type spot struct {
		file   string
		offset int
		level  Level
	}
	known := map[spot]bool{}
	for _, f := range Each(earlier) {
		known[spot{f.Place.Source.Name, f.Place.Offset, f.Level}] = true
	}
	return slices.ContainsFunc(Each(Faults(err)), func(f *Fault) bool { return !known[spot{f.Place.Source.Name, f.Place.Offset, f.Level}] })
}

// Each returns the messages in err that have a place.
func Each(err error) (faults []*Fault) {
	for _, err := range flatten(err) {
		if f, ok := err.(*Fault); ok {
			faults = append(faults, f)
		}
	}
	return faults
}

// Harden makes each warning in err stop the build, and says why.
func Harden(err error, why string) error {
	return grade(err, func(f *Fault) {
		if f.Level == Warning {
			f.Level, f.Message = Hardened, f.Message+" ("+why+")"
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

// MostPerFile is the most messages of one level that are reported for one file.
const MostPerFile = 100

// A List gathers one file's messages, up to just more than can be reported.
// Warnings have room of their own, so that no number of them can hide a fault.
type List struct{ faults, others []error }

// Add takes nil too.
func (l *List) Add(err error) {
	for _, err := range flatten(err) {
		kind := &l.others
		if Fatal(err) {
			kind = &l.faults
		}
		if len(*kind) <= MostPerFile && (err != ErrReported || !slices.Contains(*kind, err)) {
			*kind = append(*kind, err)
		}
	}
}

// Full reports whether there are so many faults that it is no use looking for more.
func (l *List) Full() bool { return len(l.faults) > MostPerFile }

// Faults returns the messages that stop a build.
func (l *List) Faults() []error { return l.faults }

// Err joins the messages.
func (l *List) Err() error { return errors.Join(slices.Concat(l.faults, l.others)...) }
