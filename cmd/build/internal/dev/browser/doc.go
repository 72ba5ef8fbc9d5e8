// Package browser holds the tests that drive cmd/build/testdata/site in a real Chromium.
// The audits, which have Page in their names, also take any other site:
//
//	go test ./cmd/build/internal/dev/browser -run Page -src "$PWD"
//
// The tests look for Chromium in the variable CHROMIUM and then on PATH. Without it, or without
// axe-core in .tools/node_modules, they skip, except that under CI=true they fail.
package browser
