package markdown

import (
	"html/template"
	"strings"

	"github.com/alecthomas/chroma/v2"
	chromahtml "github.com/alecthomas/chroma/v2/formatters/html"
	"github.com/alecthomas/chroma/v2/lexers"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

// A Highlighter colours each block of code once. Its zero value is ready, and it is safe for concurrent use.
type Highlighter struct {
	memo.Table[[2]string, template.HTML]
}

// Highlight returns a block of code. Code in a language that chroma does not know stays plain.
func (h *Highlighter) Highlight(code, language string) template.HTML {
	block, _ := h.Get([2]string{code, language}, func() (template.HTML, error) { return highlight(code, language), nil })
	return block
}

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
