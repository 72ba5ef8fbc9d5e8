package bundle

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// A MissingImport names a file that something imports, and that is not there. It lets a caller ask with errors.Is.
// Reports leave it out, since a fault at the import says the same.
type MissingImport string

func (m MissingImport) Error() string {
	return "cannot import " + string(m) + "; add that file, or correct this address"
}

func (m MissingImport) Unwrap() error { return fault.ErrReported }

var missingExport = regexp.MustCompile(`^(?:No matching export in "source:(\S+)\.mjs" for import "(.+)"|Import "(.+)" will always be undefined because .*"source:(\S+)\.mjs".*)$`)

// explainAll turns esbuild's errors into faults. A missing export is reported in the author's
// replacement, and not in the built-in file that imports it.
func (f *Files) explainAll(messages []api.Message) (errs []error) {
	lacking := map[string][]string{}
	for _, message := range messages {
		parts := missingExport.FindStringSubmatch(message.Text)
		if parts != nil && !f.authors(fileOf(message)) {
			lacking[parts[1]+parts[4]] = append(lacking[parts[1]+parts[4]], parts[2]+parts[3])
		} else {
			errs = append(errs, f.explain(message))
		}
		if missing, ok := message.Detail.(MissingImport); ok {
			errs = append(errs, missing)
		}
	}
	for _, file := range slices.Sorted(maps.Keys(lacking)) {
		names := slices.Compact(slices.Sorted(slices.Values(lacking[file])))
		errs = append(errs, f.place(file, 1, 0).Errorf("this replaces a built-in ES module, but does not export %s; "+
			"start again from a copy of the generator's file, or rename yours if it is a script of your own", fault.Clip(strings.Join(names, ", "), 60)))
	}
	return errs
}

func (f *Files) authors(name string) bool {
	_, found := f.own[name]
	return found
}

func fileOf(message api.Message) string {
	return strings.TrimSuffix(strings.TrimPrefix(message.Location.File, fileSpace+":"), moduleEnding)
}

func (f *Files) explain(message api.Message) error {
	if message.Location == nil {
		return errors.New(message.Text)
	}
	text := strings.NewReplacer(fileSpace+":", "", moduleEnding+`"`, `"`).Replace(message.Text)
	return f.place(fileOf(message), message.Location.Line, message.Location.Column).Errorf("%s", text)
}

func (f *Files) place(name string, line, column int) fault.Place {
	text, _ := f.read(name)
	source := &fault.Source{Name: name, Text: text}
	return source.At(min(source.LineStart(line)+column, len(text)))
}

var stackFrame = regexp.MustCompile(`(static/js/\S+?)\.mjs:(\d+):`)

// Blame finds the line of an author's that a script's stack passes through, or else the first module that is replaced.
func (f *Files) Blame(stack string) (at fault.Place, found bool) {
	for _, frame := range stackFrame.FindAllStringSubmatch(stack, -1) {
		if f.authors(frame[1]) {
			line, _ := strconv.Atoi(frame[2])
			return f.place(frame[1], line, 0), true
		}
	}
	for _, name := range Ours("static/js/draw/*", "static/js/*.js") {
		if f.authors(name) {
			return f.place(name, 1, 0), true
		}
	}
	return at, false
}
