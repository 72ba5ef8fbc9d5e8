// Package otherbrowsers holds a short test of cmd/build/testdata/site in Firefox and WebKit. Package browser has the
// thorough ones, in Chromium.
//
// It runs on Linux, with Debian's firefox-esr, webkit2gtk-driver, xvfb and xauth. Without them it skips,
// except that under CI=true it fails.
package otherbrowsers
