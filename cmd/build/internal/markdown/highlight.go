package markdown

import (
	"fmt"
	"html/template"
	"strings"

	"github.com/alecthomas/chroma/v2"
	chromahtml "github.com/alecthomas/chroma/v2/formatters/html"
	"github.com/alecthomas/chroma/v2/lexers"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

// Highlight returns a block of code. Code in a language that chroma does not know stays plain.
func Highlight(code, language string) template.HTML {
	block, _ := highlighted(snippet{code, language}) // Highlighting cannot fail.
	return block
}

func isLanguage(name string) bool { return name != "" && lexers.Get(name) != nil }

type snippet struct{ code, language string }

var highlighted = memo.Func(func(s snippet) (template.HTML, error) {
	return memo.Keep(fmt.Sprintf("code %q", s), func() (template.HTML, error) { return highlight(s.code, s.language), nil })
})

// The colours are in the style sheet, so that they follow the colour scheme.
var (
	formatter = chromahtml.New(chromahtml.WithClasses(true), chromahtml.PreventSurroundingPre(true))
	noStyle   = chroma.MustNewStyle("none", nil)
)

func highlight(code, language string) template.HTML {
	const block = `<pre class="chroma" tabindex="0"><code>%s</code></pre>`
	if language != "" {
		if lexer := lexers.Get(language); lexer != nil {
			if tokens, err := chroma.Tokenise(chroma.Coalesce(lexer), nil, code); err == nil {
				return syntax.HTMLf(block, highlightedLines(tokens))
			}
		}
	}
	return syntax.HTMLf(block, code)
}

// highlightedLines gives each line its depth, so that one which has to wrap can hang from its own indentation.
func highlightedLines(tokens []chroma.Token) template.HTML {
	var out strings.Builder
	for _, line := range chroma.SplitTokensIntoLines(tokens) {
		typed := chroma.Stringify(line...)
		fmt.Fprintf(&out, `<span class="line" style="--tabs:%d">`, len(typed)-len(strings.TrimLeft(typed, "\t")))
		_ = formatter.Format(&out, noStyle, chroma.Literator(line...)) // Writing to a Builder cannot fail.
		out.WriteString("</span>")
	}
	return template.HTML(out.String())
}
