package plot

import (
	"fmt"
	"strings"
	"testing"

	explosivenim "github.com/explosive-nim/explosive-nim"
)

func TestTheStyleSheetHasTheSameMargins(t *testing.T) {
	sheet, err := explosivenim.Files.ReadFile("static/css/plot.css")
	want := fmt.Sprintf("--left: calc(var(--label) * %d / 13); --right: calc(var(--label) * %d / 13);", marginLeft, marginRight)
	if !strings.Contains(string(sheet), want) {
		t.Errorf("plot.css lacks %s (%v)", want, err)
	}
}
