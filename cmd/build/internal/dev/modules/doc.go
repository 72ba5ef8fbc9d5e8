// Package modules tests the scripts in static/js that need no page, with no browser.
// Each function that a file NAME_test.js here exports is a test.
package modules
