package output

import (
	"bytes"
	"regexp"
)

// conflict matches what a merge could not settle: one side, perhaps the common ancestor, and the other side.
var conflict = regexp.MustCompile(`(?ms)^<{7} [^\n]*\n(.*?)(?:^\|{7}.*?)?^={7}\r?\n(.*?)^>{7} [^\n]*\n`)

func conflicted(data []byte) bool {
	return bytes.Contains(data, []byte("<<<<<<< ")) && conflict.Match(data) // The first test spares most files the slower pattern.
}

// sides returns both versions of a file that has conflict markers, or else the file alone.
func sides(data []byte) [][]byte {
	if !conflicted(data) {
		return [][]byte{data}
	}
	return [][]byte{conflict.ReplaceAll(data, []byte("$1")), conflict.ReplaceAll(data, []byte("$2"))}
}

// beforeCheckout returns what a file may have been before Git, as it does on Windows, changed its line endings.
func beforeCheckout(data []byte) [][]byte {
	if !bytes.Contains(data, []byte("\r\n")) {
		return [][]byte{data}
	}
	return [][]byte{data, bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))}
}
