package markdown

import (
	"html/template"
	"strings"

	"github.com/alecthomas/chroma/v2"
	chromahtml "github.com/alecthomas/chroma/v2/formatters/html"
	"github.com/alecthomas/chroma/v2/lexers"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

// Highlight returns a block of code. Code in a language that chroma does not know stays plain.
func Highlight(code, language string) template.HTML {
	block, _ := highlighted(snippet{code, language}) // it cannot fail
	return block
}

type snippet struct{ code, language string }

var highlighted = memo.Func(func(s snippet) (template.HTML, error) { return highlight(s.code, s.language), nil })

// The colours are in the style sheet, so that they follow the colour scheme.
var (
	formatter = chromahtml.New(chromahtml.WithClasses(true), chromahtml.PreventSurroundingPre(true))
	noStyle   = chroma.MustNewStyle("none", nil)
)

func highlight(code, language string) template.HTML {
	const block = `<pre class="chroma" tabindex="0"><code>%s</code></pre>`
	if language != "" {
		if lexer := lexers.Get(language); lexer != nil {
			var out strings.Builder
			tokens, err := chroma.Coalesce(lexer).Tokenise(nil, code)
			if err == nil && formatter.Format(&out, noStyle, tokens) == nil {
				return markup(block, template.HTML(out.String()))
			}
		}
	}
	return markup(block, code)
}
