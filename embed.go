// Package explosivenim holds the files that are built into the command, so that it works outside
// a checkout: the explainer's content, the templates, the static files, and the engine's source,
// which pages quote. The game itself is in package engine.
package explosivenim

import "embed"

// Files holds the folders content, templates, static and engine.
//
//go:embed content templates static engine/*.go
var Files embed.FS
