// Package explosivenim holds the files that are built into the command, so that it works outside
// a checkout: the templates, the static files, and the engine's source and proofs, which pages quote.
// The game itself is in package engine.
package explosivenim

import (
	"embed"
	"io/fs"
	"iter"
)

// Files holds the folders templates, static and engine. Go refuses to embed many ordinary file
// names, so these patterns reach nowhere that the site's owner adds files.
//
//go:embed templates engine/*.go engine/proof/ExplosiveNim/*.lean
//go:embed static/css static/js static/third_party static/favicon.svg static/icon.png static/preview.png
var Files embed.FS

// Texts yields the name and the text of each file that matches a pattern, in order.
func Texts(pattern string) iter.Seq2[string, string] {
	return func(yield func(name, text string) bool) {
		names, _ := fs.Glob(Files, pattern) // A malformed pattern matches nothing.
		for _, name := range names {
			text, _ := Files.ReadFile(name) // What is built in can always be read.
			if !yield(name, string(text)) {
				return
			}
		}
	}
}
