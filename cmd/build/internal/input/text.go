// Package input reads files as people type and save them: their text, their YAML, their numbers.
// An ordinary file gives what its author meant, and an ambiguous one a fault that says why.
package input

import (
	"io"
	"io/fs"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

const maxFileSize = 2 << 20

// ReadFile reads a text file from a folder. See [Read].
func ReadFile(folder fs.FS, name string) (*fault.Source, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, Unreadable(name, err)
	}
	defer file.Close()
	return Read(name, file)
}

// Read returns a file's text as UTF-8 with LF line ends. It takes UTF-8, or UTF-16 with a BOM.
func Read(name string, file io.Reader) (*fault.Source, error) {
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil {
		return nil, Unreadable(name, err)
	}
	if len(data) > maxFileSize {
		return nil, fault.File(name).Errorf("the file is over the limit of 2 MB; split it or shorten it")
	}
	if err := CheckFetched(name, data); err != nil {
		return nil, err
	}
	source := &fault.Source{Name: name, Text: decodeText(data)}
	bad := "\x00\uFFFD" // The second of these also matches any byte that is not UTF-8.
	if utf8.Valid(data) {
		bad = "\x00"
	}
	if i := strings.IndexAny(source.Text, bad); i >= 0 {
		return nil, source.At(i).Errorf("this is not UTF-8 text; save the file with the UTF-8 encoding")
	}
	return source, nil
}

func decodeText(data []byte) string {
	decoded, _, _ := transform.Bytes(xunicode.BOMOverride(encoding.Nop.NewDecoder()), data) // It replaces, and never fails.
	return lineEnds.Replace(string(decoded))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Unreadable returns the fault for a file that the system would not read.
func Unreadable(name string, err error) error {
	return fault.File(name).Errorf("cannot read this: %v", fault.Reason(err))
}

// FoldPath drops what some systems ignore in a name: its letter case, and whether its accents are composed.
func FoldPath(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// Fold returns the form in which names are compared: "Max-Moves" and "max moves" are max_moves.
func Fold(name string) string {
	words := strings.FieldsFunc(FoldPath(name), func(r rune) bool {
		return r == '-' || r == '_' || unicode.IsSpace(r)
	})
	return strings.Join(words, "_")
}

// TitleFrom makes a title of a file's name: "alpha-wins" gives "Alpha wins".
func TitleFrom(name string) string {
	words := strings.NewReplacer("-", " ", "_", " ").Replace(name)
	first, size := utf8.DecodeRuneInString(words)
	return string(unicode.ToTitle(first)) + words[size:]
}
