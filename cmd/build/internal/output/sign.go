package output

import (
	"bytes"
	"fmt"
	"net/url"
	"strings"
)

// Sign ends a page with a comment that holds its path and its hash.
// By that a later build knows the page as its own, whatever has become of the manifest.
// Like append, it may use the spare room after the page.
func Sign(name string, page []byte) []byte {
	if !bytes.HasSuffix(page, []byte("\n")) {
		page = append(page, '\n')
	}
	return fmt.Appendf(page, "%s%s -->\n", signatureStart(name), hash(page))
}

func signatureStart(name string) []byte {
	address := (&url.URL{Path: name}).EscapedPath()
	return []byte("<!-- built as " + strings.ReplaceAll(address, "--", "-%2D") + " sha256:") // A comment may not hold "--".
}

// signature reports whether a file was signed for this very path, and whether it is still as it was then.
func signature(name string, data []byte) (signed, intact bool) {
	at := bytes.LastIndex(data, signatureStart(name))
	return at >= 0, at >= 0 && bytes.Equal(data, Sign(name, data[:at:at]))
}
