// Package browser holds the tests that drive the built site in a real Chromium.
//
// They look for Chromium in the variable CHROMIUM and then on PATH. Without it, or without
// axe-core in .tools/node_modules, they skip, except that under CI=true they fail.
package browser
