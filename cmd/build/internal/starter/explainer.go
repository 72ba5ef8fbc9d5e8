package starter

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"io/fs"
)

// The explainer is an archive, and not content/ itself, so that no change there can stop the command compiling.
//
//go:generate go run ./pack ../../../.. explainer.zip
//go:embed explainer.zip
var archive []byte

// Explainer returns the built-in site: a folder that holds content.
func Explainer() (fs.FS, error) { return zip.NewReader(bytes.NewReader(archive), int64(len(archive))) }
