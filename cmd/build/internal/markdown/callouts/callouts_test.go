package callouts

import (
	"fmt"
	"testing"

	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

func TestOnlyAQuotationsFirstLineIsATitle(t *testing.T) {
	p := parser.NewParser(
		parser.WithBlockParsers(parser.DefaultBlockParsers()...),
		parser.WithParagraphTransformers(util.Prioritized(Finder{}, 0)),
	)
	for source, want := range map[string]string{
		"> [!lemma] It ends\n> So.": "Lemma true It ends",
		"> [!NOTE]":                 "Note false ",
		"> So.\n>\n> [!NOTE]":       "",
		"[!NOTE]":                   "",
	} {
		got := ""
		for _, title := range syntax.Descendants[*Title](p.Parse(text.NewReader([]byte(source)))) {
			got += fmt.Sprintf("%s %t %s", title.Word(), title.IsResult(), title.Lines().Value([]byte(source)))
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}
